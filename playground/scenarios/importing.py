"""Makes a scenario of the files that a visitor brings. A large import runs in the engine's pool."""

from typing import NamedTuple

from playground.engine import compute
from playground.scenarios.scenario_text import LARGE_TEXT
from simulator.importing.documents import GZIP, text_of, too_large
from simulator.importing.dump import read_dump
from simulator.importing.layout import Imported, lay_out
from simulator.importing.renaming import with_names_replaced
from simulator.kube.objects import Key
from simulator.limits import WEB
from simulator.messages import Message, Plural
from simulator.scenario import ScenarioError
from simulator.simulation import Simulation


class Upload(NamedTuple):
    name: str
    data: bytes


class Import(NamedTuple):
    imported: Imported
    notices: tuple[Message, ...]
    legend: list[tuple[Key, Key]]


def import_uploads(uploads: list[Upload], replace_names: bool) -> Import:
    is_large = sum(len(data) for _, data in uploads) > LARGE_TEXT or any(data.startswith(GZIP) for _, data in uploads)
    return compute(read_uploads, uploads, replace_names, heavy=is_large)


def read_uploads(uploads: list[Upload], replace_names: bool) -> Import:
    texts: list[str] = []
    for name, data in uploads:
        try:
            texts.append(text_of(data, WEB))
        except ScenarioError as error:
            raise ScenarioError(Message("{file}: {problem}", file=name, problem=str(error))) from error
        if sum(map(len, texts)) > WEB.dump_bytes:  # before the next is unpacked
            raise too_large(WEB)
    dump = read_dump(texts, WEB, [name for name, _ in uploads])
    dump, legend = with_names_replaced(dump) if replace_names else (dump, [])
    return Import(lay_out(dump), dump.notices, legend)


def cluster_summary(simulation: Simulation) -> Message:
    store = simulation.api.store
    pending = sum(pod["status"].get("phase") == "Pending" for pod in store.all("Pod"))
    return Message(
        "{nodes} and {pods}, {pending} of them Pending",
        nodes=Plural("{count} node", "{count} nodes", count=store.count("Node")),
        pods=Plural("{count} pod", "{count} pods", count=store.count("Pod")),
        pending=pending,
    )
