"""The sheets that answer "why here, and not there?". Each function is a question for the engine."""

from django.template.loader import render_to_string

from playground.core.errors import RefusalError
from playground.stage.board import tried_on
from playground.stage.card_body import card_body
from playground.stage.cluster_cursor import ClusterCursor
from playground.stage.forms import STRATEGIES, Tuning
from playground.stage.scene import render_moment
from playground.stage.viewpoint import Viewpoint, not_revealed
from simulator.explain.narration.comparison import best_other_node, compare
from simulator.explain.narration.cycle_beats import cycle_beats
from simulator.explain.narration.moments import last_cycle_frame
from simulator.explain.narration.pod_summaries import why_unscheduled
from simulator.explain.narration.seeds import SEEDS, try_seeds
from simulator.explain.narration.story import Story
from simulator.explain.narration.wording import amounts_text
from simulator.kube.objects import Key
from simulator.kube.pod_resources import pod_requests
from simulator.kube.resizing import pending_reason
from simulator.messages import Message, listed, paragraph
from simulator.scheduler.config import load_config
from simulator.scheduler.replay import explain_cycle
from simulator.scheduler.tuning import with_weights
from simulator.simulation import Simulation


def cursor_at(simulation: Simulation, story: Story) -> ClusterCursor:
    cursor = ClusterCursor(story.store, simulation.api.store.log)
    cursor.advance(story.beat.revision)
    return cursor


def render_pod(simulation: Simulation, viewpoint: Viewpoint, key: Key) -> str:
    """The moment of the pod's cycle, or a sheet that says why it had none."""
    simulation = simulation.during(viewpoint.frame.step)
    story = viewpoint.story(simulation)
    store = cursor_at(simulation, story).store
    pod = store.pod(key) if key.kind == "Pod" else None
    if not pod:
        raise RefusalError(404, Message("There is no pod {pod} at this point.", pod=key))
    if frame := last_cycle_frame(simulation, pod, story.frame, viewpoint.until):
        return render_moment(simulation, viewpoint._replace(frame=frame))
    is_original = story.store.at(simulation.timeline[0].revision_before).get(key) is not None
    needs: str = Message("It requests no CPU or memory.")
    if requests := listed(amounts_text(pod_requests(pod["spec"]))):
        needs = Message("It requests {requests}.", requests=requests)
    if reason := pending_reason(pod):
        needs = paragraph(
            needs, Message("That resize is `{reason}`, so it still runs with its old size.", reason=reason)
        )
    context = {"key": key, "pod": pod, "answer": paragraph(why_unscheduled(store, pod, is_original), needs)}
    return render_to_string("stage/sheets/_pod.html", context)


def render_node(simulation: Simulation, viewpoint: Viewpoint, name: str, other: str) -> str:
    """A node in full and, in a cycle, how it compares with another."""
    simulation = simulation.during(viewpoint.frame.step)
    story = viewpoint.story(simulation)
    cursor, detail = cursor_at(simulation, story), story.detail if story.whole else None
    nodes = {node["metadata"]["name"]: node for node in cursor.store.all("Node")}
    name = name or (detail and detail.cycle.node) or next(iter(nodes), "")
    if name not in nodes:
        raise RefusalError(404, Message("There is no node {node} at this point.", node=name))
    compared = (other if other in nodes and other != name else best_other_node(detail, name)) if detail else None
    bodies = {
        shown: card_body(cursor, nodes[shown], story.beat, tried_on(story, story.beat, shown), whole=True)
        for shown in filter(None, (name, compared))
    }
    comparison = compare(detail, name, compared) if detail and compared else None
    context = {"viewpoint": viewpoint, "names": list(nodes), "name": name, "compared": compared, "bodies": bodies}
    return render_to_string("stage/sheets/_node.html", context | {"comparison": comparison})


def render_weights(simulation: Simulation, viewpoint: Viewpoint, tuning: Tuning) -> str:
    """The same cycle under other weights. With none given, also the sliders."""
    simulation = simulation.during(viewpoint.frame.step)
    story = viewpoint.story(simulation)
    if not story.whole:
        raise not_revealed()
    actual = story.detail
    if not actual or not actual.scores:
        raise RefusalError(404, Message("No nodes are scored at this point."))
    profile = load_config(actual.cycle.config, simulation.start.kubernetes, simulation.start.version)[actual.profile]
    weights = {name: weight for name, weight in tuning.weights.items() if name in profile.weights}
    config = with_weights(actual.cycle.config, actual.profile, weights, tuning.strategy)
    trial = explain_cycle(simulation.api, actual.cycle, config)
    context = {
        "viewpoint": viewpoint,
        "actual": actual,
        "trial": trial,
        "scores": cycle_beats(trial, story.store)[-1].scores,
        "strategy": profile.strategy,
        "strategies": STRATEGIES,
    }
    template = "stage/sheets/_weighed_again.html" if tuning.weights else "stage/sheets/_weights.html"
    return render_to_string(template, context)


def render_seeds_waiting(viewpoint: Viewpoint) -> str:
    return render_to_string("stage/sheets/_seeds.html", {"viewpoint": viewpoint})


def render_seeds(simulation: Simulation, viewpoint: Viewpoint) -> str:
    if not viewpoint.sees_result(simulation):
        raise not_revealed()
    return render_to_string("stage/sheets/_seed_trials.html", {"trials": try_seeds(simulation), "wanted": SEEDS})
