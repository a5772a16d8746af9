from simulator.api.store import Store
from simulator.kube.objects import Key, with_field
from tests.builders import pod

WEB = Key("Pod", "default", "web")


def store_with_history():
    store = Store()
    store.put(pod("web"), 0)
    store.put(with_field(pod("web"), ("spec", "nodeName"), "a"), 1)
    store.put(pod("db", nodeName="a"), 2)
    store.remove(WEB, 3)
    return store


def names_on(store, node):
    return sorted(item["metadata"]["name"] for item in store.pods_on(node))


def test_every_revision_can_be_seen_again():
    store = store_with_history()

    assert [names_on(store.at(revision), "a") for revision in range(5)] == [[], [], ["web"], ["db", "web"], ["db"]]
    assert store.get(WEB) is None


def test_a_fork_and_its_parent_do_not_see_each_others_writes():
    parent = store_with_history()
    child = parent.fork()

    parent.put(pod("left", nodeName="a"), 4)
    child.put(pod("right", nodeName="a"), 4)

    assert (names_on(parent, "a"), names_on(child, "a")) == (["db", "left"], ["db", "right"])
