"""The images that a scenario declares under `images`."""

from __future__ import annotations

from simulator.kube.objects import Manifest
from simulator.runtime.images.image import Image, Requirement, ServerProgram
from simulator.runtime.images.userlands import ALPINE

TOOLS = frozenset({"bash", "curl"})


def declared_image(repository: str, entry: Manifest) -> Image:
    """Its program is named after it, and runs on Alpine."""
    name = repository.rpartition("/")[2]
    server = ServerProgram(
        name,
        tuple(entry.get("ports", ())),
        "".join(f"{as_written(line)}\n" for line in entry.get("log", ())),
        needs=tuple(
            Requirement((variable,), f"{name}: {as_written(variable)} is not set\n")
            for variable in entry.get("needs", ())
        ),
        speaks_http=True,
        pages=entry.get("pages"),
        start_seconds=entry.get("startSeconds", 0),
    )
    tags = tuple(entry["tags"]) if entry.get("tags") else None
    return Image(
        repository,
        ALPINE,
        tags[-1] if tags else "latest",
        tags,
        command=("sh", "-c", entry["script"]) if "script" in entry else (name,),
        programs=TOOLS | {name},
        server=server,
        files={f"/{path.lstrip('/')}": text for path, text in entry.get("files", {}).items()},
        user=entry.get("user", 0),
    )


def as_written(text: str) -> str:
    """A server's texts go through strftime."""
    return text.encode(errors="replace").decode().replace("%", "%%")
