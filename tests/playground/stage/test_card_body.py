import pytest

from playground.stage.card_body import bar_of

GI = 2**30
CASES = {
    # what: (resource, the node's room, used, wanted, text)
    "memory below the node's unit": ("memory", 8 * GI, GI // 2, 2 * GI, "0.5 + 2 of 8Gi"),
    "millicores": ("cpu", 4000, 125, 0, "0.125 of 4"),
    "a node of less than one CPU": ("cpu", 500, 100, 250, "100 + 250 of 500m"),
    "a count that ends in zero": ("pods", 20, 10, 0, "10 of 20"),
    "a resource that the node lacks": ("nvidia.com/gpu", 0, 0, 1, "0 + 1 of 0"),
    "bytes that the node lacks": ("hugepages-2Mi", 0, 0, GI, "0 + 1Gi of 0"),
}


@pytest.mark.parametrize(("resource", "room", "used", "wanted", "text"), CASES.values(), ids=CASES)
def test_a_gauge_keeps_to_one_unit(resource, room, used, wanted, text):
    assert bar_of(resource, room, used, wanted).text == text
