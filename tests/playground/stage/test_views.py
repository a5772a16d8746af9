import re

import pytest
from django.utils.html import strip_tags

from playground.core.sources import Source
from playground.stage.templatetags.stage import prose
from simulator.limits import WEB
from simulator.scenario_file import scenario_from_data
from tests.stage_scenarios import APPLY, many, needs_a_label, preempts, prefers_ssd


@pytest.fixture
def stage(client, monkeypatch):
    """`stage(data, **source)` gives a function that asks one of the stage's routes about that scenario."""

    def open_stage(data, **fields):
        source = Source("example-test", scenario_from_data(data, WEB), **fields)
        monkeypatch.setattr("playground.core.sources.open_source", lambda request, ref: source)
        return lambda route, **query: client.get(f"/stage/example-test/{route}", query, headers={"HX-Request": "true"})

    return open_stage


def test_a_cycle_is_rendered_once_with_all_its_stages(stage):
    html = stage(prefers_ssd(APPLY))("moment", frame="1.1.0").text

    for words in (
        "is next in the queue",
        "strikes out worker-1",
        "PodFitsResources",
        "LeastRequestedPriority",
        "posts a Binding",
    ):
        assert words in html


MARKED_TAGS = {
    "a new label": (many(1, 0, "k label node n0 a=b c=d", "k label node n0 e=f"), "3", {"Label e=f"}),
    "a new taint": (many(2, 0, "k taint nodes --all a=b:NoSchedule"), "2", {"Taint a=b:NoSchedule"}),
    "a filter's reason": (needs_a_label(), "1.1.0", {"Taint gpu=true:NoSchedule"}),
    "a score's reason": (prefers_ssd(APPLY), "1.1.0", {"Label disk=ssd"}),
}


@pytest.mark.parametrize(("data", "frame", "tags"), MARKED_TAGS.values(), ids=MARKED_TAGS)
def test_the_labels_and_taints_that_a_headline_names_are_marked(stage, data, frame, tags):
    html = stage(data)("moment", frame=frame).text

    assert tags <= set(re.findall(r'class="tag[^"]* marked"[^>]* title="([^"]*)"', html))


def test_a_held_back_cycle_looks_the_same_whatever_comes_of_it(stage):
    """The seed decides this tie, and the later steps differ."""
    pages, winners = set(), set()
    for seed in range(4):
        data = {**many(3, 2, f"k scale deploy web --replicas={seed}"), "seed": seed}
        pages.add(stage(data, until="1.1.0")("moment", frame="2").text)
        winners.add(stage(data)("moment", frame="1.1").text.partition(" goes to ")[2][:2])

    assert len(winners) > 1
    assert len(pages) == 1


@pytest.mark.parametrize("route", ["weights", "pending", "fixes"])
def test_no_sheet_gives_a_held_back_answer_away(stage, route):
    assert stage(needs_a_label(), until="1.1.0")(route, frame="1", name="default/web").status_code == 403


def test_a_held_back_node_is_shown_without_its_verdict(stage):
    html = stage(needs_a_label(), until="1.1.0")("node", frame="1", name="node02").text

    assert "gpu=true:NoSchedule" in html
    assert "struck out" not in html


@pytest.mark.parametrize("route", ["moment", "pod", "node", "weights", "seeds", "pending", "fixes"])
def test_an_exam_has_no_stage(stage, route):
    assert stage(needs_a_label(), assisted=False)(route, name="default/web").status_code == 403


REFUSALS = {
    "no such pod": ("pod", {"name": "default/nope"}, 404),
    "no name": ("pending", {}, 400),
    "no such node": ("node", {"name": "nope"}, 404),
    "a running pod": ("pending", {"name": "default/db"}, 200),
    "a pod that never was": ("pending", {"name": "default/nope"}, 404),
    "no cycle to weigh": ("weights", {"frame": "0"}, 404),
    "a weight in words": ("weights", {"frame": "1.1", "weight-NodeAffinity": "much"}, 400),
    "an unknown strategy": ("weights", {"frame": "1.1", "strategy": "Random"}, 400),
    "a frame that is none": ("moment", {"frame": "<b>"}, 200),
    "a frame past the end": ("moment", {"frame": "99.99.99"}, 200),
}


@pytest.mark.parametrize(("route", "query", "status"), REFUSALS.values(), ids=REFUSALS)
def test_odd_requests(stage, route, query, status):
    assert stage(prefers_ssd(APPLY))(route, **query).status_code == status


WHAT_IFS = {
    "as it was": ({"weight-NodeAffinity": 2}, "worker-3 wins, as it did"),
    "no preference": ({"weight-NodeAffinity": 0}, "worker-2 wins instead of worker-3"),
    "no preference, but packing": ({"weight-NodeAffinity": 0, "strategy": "MostAllocated"}, "worker-3 wins, as it did"),
}


@pytest.mark.parametrize(("query", "words"), WHAT_IFS.values(), ids=WHAT_IFS)
def test_weights(stage, query, words):
    assert words in stage(prefers_ssd(APPLY))("weights", frame="1.1", **query).text


def test_a_pod_that_was_only_pending_in_mid_step_is_explained_by_that_cycle(stage):
    html = stage(preempts())("pending", frame="1.1.2", name="default/web").text

    assert "In this cycle no node took" in html
    assert "Fixes" not in html


def test_in_a_large_cluster_one_row_stands_for_like_nodes(stage):
    ask = stage(many(40, 1, nodeSelector={"disk": "ssd"}))
    name = ask("moment").text.partition('data-kind="Pod" data-name="')[2].partition('"')[0]

    assert "and 39 like it" in ask("pending", name=name).text


def test_a_node_may_be_named_like_a_method_of_a_mapping(stage):
    assert "kubernetes.io/hostname=items" in stage({"nodes": [{"name": "items"}]})("node", name="items").text


SENTENCES = {
    "backticks": ("`a` b", "<code>a</code> b"),
    "a label": ("It has disk=ssd.", "It has <code>disk=ssd</code>."),
    "markup stays text": ("<b>`<i>`", "&lt;b&gt;<code>&lt;i&gt;</code>"),
    "a lone backtick": ("a ` b", "a ` b"),
}


@pytest.mark.parametrize(("sentence", "html"), SENTENCES.values(), ids=SENTENCES)
def test_prose(sentence, html):
    assert prose(sentence) == html


def test_fixes_for_a_wait_that_is_over_are_shown_but_cannot_be_applied(stage):
    html = stage(needs_a_label("k delete pod web"))("fixes", frame="1", name="default/web").text

    assert "<h4>Label node01 with <code>disk=ssd</code>" in html
    assert "kubectl label node node01 disk=ssd" in html
    assert "data-steps" not in html


def test_fixes_belong_to_the_step_that_is_shown(stage):
    ask = stage(needs_a_label("k label node node02 disk=ssd", "k cordon node01"))

    earlier, latest = (ask("fixes", frame=frame, name="default/web").text for frame in "13")

    assert ("uncordon" in earlier, "data-steps" in earlier) == (False, False)
    assert ("uncordon" in latest, "data-steps" in latest) == (True, True)


def test_steps_that_only_look_leave_the_fixes_ready_to_apply(stage):
    assert "data-steps" in stage(needs_a_label("k get pods"))("fixes", frame="1", name="default/web").text


def test_pods_of_one_name_show_their_namespaces(stage):
    steps = ["k create ns dev", "k run web --image=x", "k run web --image=x -n dev", "k run db --image=x"]

    html = stage({"nodes": [{"name": "a"}], "steps": steps})("moment").text

    labels = {strip_tags(label) for label in re.findall(r'<span class="pod-name"[^>]*>(.*?)</button>', html)}
    assert labels == {"default/web", "dev/web", "db"}


def test_the_last_frame_repeats_an_assumption_while_its_pod_exists(stage):
    steps = ["k run shop --image=example/shop:2", "k get pods", "k delete pod shop"]

    later, gone = (stage({"version": 2, "nodes": [{"name": "a"}], "steps": steps[:n]})("moment").text for n in (2, 3))

    assert "About <code>shop</code>: Podium does not know the image example/shop:2." in later
    assert "does not know the image" not in gone


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("node-role.kubernetes.io/control-plane", "the control plane&#x27;s taint"),
        ("our.node-role.kubernetes.io/control-plane", "our.node-role.kubernetes.io/control-plane:NoSchedule"),
    ],
)
def test_a_card_has_words_for_the_control_planes_taint_and_for_no_other(stage, key, words):
    data = {"nodes": [{"name": "a", "taints": [f"{key}:NoSchedule"]}], "steps": ["kubectl run web --image=nginx"]}

    assert f"<span>The pod does not tolerate {words}.</span>" in stage(data)("moment", frame="1.1").text


def test_a_pod_that_keeps_crashing_is_not_said_to_run(stage):
    setup = ["kubectl run web --image=nginx", "kubectl run crash --image=busybox -- false", "sleep 100"]
    data = {"version": 2, "steps": [{"start": {"nodes": [{"name": "a"}], "setup": setup}}]}

    assert "The cluster has 1 node, and runs 1 pod." in stage(data)("moment", frame="1").text
