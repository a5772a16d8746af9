"""The sheets that answer "why here, and not there?". Each function is a question for the engine."""

from django.template.loader import render_to_string

from playground.core.errors import RefusalError
from playground.stage.board import wanted_on
from playground.stage.census import Census
from playground.stage.faces import face_of
from playground.stage.forms import STRATEGIES, Tuning
from playground.stage.scene import render_moment
from playground.stage.viewpoint import Viewpoint, not_revealed
from simulator.explain.narration.comparison import compare, rival_of
from simulator.explain.narration.cycle_beats import cycle_beats
from simulator.explain.narration.luck import SEEDS, try_seeds
from simulator.explain.narration.moments import last_cycle_frame
from simulator.explain.narration.pod_news import why_unscheduled
from simulator.explain.narration.story import Story
from simulator.explain.narration.wording import amounts_text
from simulator.kube.objects import Key
from simulator.kube.pod_resources import pod_requests
from simulator.messages import listed
from simulator.scheduler.config import load_config
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.tuning import with_weights
from simulator.simulation import Simulation


def census_at(simulation: Simulation, story: Story) -> Census:
    census = Census(story.store, simulation.api.store.log)
    census.advance(story.beat.revision)
    return census


def render_pod(simulation: Simulation, viewpoint: Viewpoint, key: Key) -> str:
    """The moment of the pod's cycle, or a sheet that says why it had none."""
    story = viewpoint.story(simulation)
    pod = census_at(simulation, story).store.get(key)
    if not pod:
        raise RefusalError(404, f"There is no pod {key} at this point.")
    if frame := last_cycle_frame(simulation, pod, story.frame, viewpoint.until):
        return render_moment(simulation, viewpoint._replace(frame=frame))
    is_original = story.store.at(simulation.timeline[0].revision_before).get(key) is not None
    requests = listed(amounts_text(pod_requests(pod["spec"])))
    context = {"key": key, "pod": pod, "why": why_unscheduled(pod, is_original), "requests": requests}
    return render_to_string("stage/sheets/_pod.html", context)


def render_node(simulation: Simulation, viewpoint: Viewpoint, name: str, other: str) -> str:
    """A node in full and, in a cycle, how it compares with another."""
    story = viewpoint.story(simulation)
    census, detail = census_at(simulation, story), story.detail if story.whole else None
    nodes = {node["metadata"]["name"]: node for node in census.store.all("Node")}
    name = name or (detail and detail.cycle.node) or next(iter(nodes), "")
    if name not in nodes:
        raise RefusalError(404, f"There is no node {name} at this point.")
    rival = (other if other in nodes and other != name else rival_of(detail, name)) if detail else None
    faces = {
        shown: face_of(census, nodes[shown], story.beat, wanted_on(story, story.beat, shown), whole=True)
        for shown in filter(None, (name, rival))
    }
    comparison = compare(detail, name, rival) if detail and rival else None
    context = {"viewpoint": viewpoint, "names": list(nodes), "name": name, "rival": rival, "faces": faces}
    return render_to_string("stage/sheets/_node.html", context | {"comparison": comparison})


def render_weights(simulation: Simulation, viewpoint: Viewpoint, tuning: Tuning) -> str:
    """The same cycle under other weights. With none given, also the sliders."""
    story = viewpoint.story(simulation)
    if not story.whole:
        raise not_revealed()
    actual = story.detail
    if not actual or not actual.scores:
        raise RefusalError(404, "No nodes are scored at this point.")
    profile = load_config(simulation.start.scheduler, simulation.start.kubernetes)[actual.profile]
    weights = {name: weight for name, weight in tuning.weights.items() if name in profile.weights}
    config = with_weights(simulation.start.scheduler, actual.profile, weights, tuning.strategy)
    trial = explain_cycle(simulation.api, actual.cycle, config)
    context = {
        "viewpoint": viewpoint,
        "actual": actual,
        "trial": trial,
        "scores": cycle_beats(trial, story.store)[-1].scores,
        "strategy": profile.strategy,
        "strategies": STRATEGIES,
    }
    return render_to_string("stage/sheets/_what_if.html" if tuning.weights else "stage/sheets/_weights.html", context)


def render_seeds_waiting(viewpoint: Viewpoint) -> str:
    return render_to_string("stage/sheets/_seeds.html", {"viewpoint": viewpoint})


def render_seeds(simulation: Simulation, viewpoint: Viewpoint) -> str:
    if not viewpoint.sees_result(simulation):
        raise not_revealed()
    return render_to_string("stage/sheets/_luck.html", {"luck": try_seeds(simulation), "wanted": SEEDS})
