from dataclasses import replace

import pytest

from simulator.api import patches
from simulator.api.errors import ApiError
from simulator.api.patches import three_way_patch
from simulator.limits import WEB, Budget, LimitError
from tests.builders import manifest

A, B, C = ({"name": name, "image": "1"} for name in "abc")
STRATEGIC = {
    # rule: (old spec, patch, new spec)
    "items merge by key": (
        {"containers": [A, B]},
        {"containers": [{"name": "b", "image": "2"}]},
        {"containers": [A, B | {"image": "2"}]},
    ),
    "a new item goes first": ({"containers": [A, B]}, {"containers": [C]}, {"containers": [C, A, B]}),
    "an item is deleted": (
        {"containers": [A, B]},
        {"containers": [{"name": "a", "$patch": "delete"}]},
        {"containers": [B]},
    ),
    "a list without a key is replaced": (
        {"tolerations": [{"key": "a"}]},
        {"tolerations": [{"key": "b"}]},
        {"tolerations": [{"key": "b"}]},
    ),
    "null removes": (
        {"nodeSelector": {"a": "1", "b": "2"}},
        {"nodeSelector": {"a": None}},
        {"nodeSelector": {"b": "2"}},
    ),
    "a map is replaced on request": (
        {"nodeSelector": {"a": "1"}},
        {"nodeSelector": {"$patch": "replace", "b": "2"}},
        {"nodeSelector": {"b": "2"}},
    ),
}
THREE_WAY = {
    # rule: (last applied, wanted, live, result)
    "a removed field goes": ({"nodeName": "a"}, {}, {"nodeName": "a"}, {}),
    "another writer's field stays": ({}, {}, {"nodeName": "a"}, {"nodeName": "a"}),
    "drift is undone": ({"nodeName": "a"}, {"nodeName": "a"}, {"nodeName": "b"}, {"nodeName": "a"}),
    "items take the file's order": (
        {"containers": [A, B]},
        {"containers": [C, B]},
        {"containers": [A, B]},
        {"containers": [C, B]},
    ),
    "a volume keeps one source": (
        {"volumes": [{"name": "v"}]},
        {"volumes": [{"name": "v", "hostPath": {"path": "/"}}]},
        {"volumes": [{"name": "v", "emptyDir": {}}]},
        {"volumes": [{"name": "v", "hostPath": {"path": "/"}}]},
    ),
}


def apply_patch(*arguments, limits=WEB):
    return patches.apply_patch(*arguments, Budget(limits))


def pod(spec):
    return manifest("Pod", "p", spec=spec)


@pytest.mark.parametrize(("old", "patch", "new"), STRATEGIC.values(), ids=STRATEGIC)
def test_strategic_merge(old, patch, new):
    assert apply_patch(pod(old), {"spec": patch}, "strategic") == pod(new)


@pytest.mark.parametrize(("last", "wanted", "live", "result"), THREE_WAY.values(), ids=THREE_WAY)
def test_three_way(last, wanted, live, result):
    assert apply_patch(pod(live), *three_way_patch(pod(last), pod(wanted), pod(live))) == pod(result)


def test_a_merge_patch_replaces_lists():
    assert apply_patch(pod({"containers": [A]}), {"spec": {"containers": [B]}}, "merge") == pod({"containers": [B]})


def test_a_json_patch_leaves_the_stored_object_alone():
    old = pod({"containers": [A]})

    new = apply_patch(old, [{"op": "replace", "path": "/spec/containers/0/image", "value": "2"}], "json")

    assert (old["spec"]["containers"][0]["image"], new["spec"]["containers"][0]["image"]) == ("1", "2")


@pytest.mark.parametrize("operation", [{"op": "remove", "path": "/spec/a"}, {"op": "add"}, {"path": 1}, "add", None])
def test_a_wrong_operation_is_refused(operation):
    with pytest.raises(ApiError, match="rejected our request"):
        apply_patch(pod({}), [operation], "json")


def test_a_patch_that_doubles_its_object_meets_a_limit():
    doubling = [{"op": "copy", "from": "/spec", "path": f"/spec/{number}"} for number in range(60)]

    with pytest.raises(LimitError, match="copied by one patch"):
        apply_patch(pod({"containers": [A]}), doubling, "json")


def test_each_operation_on_a_large_object_is_counted():
    operations = [{"op": "add", "path": "/spec/a", "value": 1}] * 1000

    with pytest.raises(LimitError, match="units of work"):
        apply_patch(pod({"b": [0] * 1000}), operations, "json", limits=replace(WEB, step_work=50_000))
