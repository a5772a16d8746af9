import pytest

from playground.study.lessons import lessons
from playground.study.models import Prediction
from simulator.explain.narration.frames import parse_frame
from simulator.explain.narration.moments import next_cycle_frame
from simulator.simulation import simulate

pytestmark = pytest.mark.django_db
LESSON = lessons()["taints"]
REVEAL = "A toleration is permission"


def answer_all(client, lesson=LESSON):
    for number, part in enumerate(lesson.parts, 1):
        client.post(f"/lessons/{lesson.id}/{number}", {"choice": part.answer})


@pytest.mark.parametrize(
    "url",
    [
        "/lessons",
        "/lessons/taints/1",
        "/reference",
        "/reference/preemption",
        "/practice",
        "/practice/make-room",
        "/exam",
        "/progress",
    ],
)
def test_looking_stores_nothing(client, url):
    response = client.get(url)

    assert response.status_code == 200
    assert "podium_visitor" not in response.cookies


def test_the_answer_waits_for_the_prediction(client, stranger):
    held_back = [
        "/bench/lesson-revealed-1-taints/download",
        "/stage/lesson-revealed-1-taints/moment",
        "/bench/lesson-asked-2-taints/download",
    ]
    assert REVEAL not in client.get("/lessons/taints/1").text
    assert "kubectl apply" not in client.get("/bench/lesson-asked-1-taints/download").text
    assert [client.get(url).status_code for url in held_back] == [404, 404, 404]
    assert client.get("/lessons/taints/2").url == client.get("/lessons/taints/try").url == "/lessons/taints"

    assert REVEAL in client.post("/lessons/taints/1", {"choice": 0}, follow=True).text

    assert [client.get(url).status_code for url in held_back] == [200, 200, 200]
    assert [stranger.get(url).status_code for url in held_back] == [404, 404, 404]


def test_the_first_prediction_stands(client):
    for choice in (0, 1):
        client.post("/lessons/taints/1", {"choice": choice})

    assert list(Prediction.objects.values_list("choice", "right")) == [(0, False)]


@pytest.mark.parametrize("choice", ["", "3", "-1", "x"])
def test_a_bad_choice_is_refused(client, choice):
    assert client.post("/lessons/taints/1", {"choice": choice}).status_code == 400


@pytest.mark.parametrize(
    "url",
    ["/lessons/x", "/lessons/taints/0", "/lessons/taints/9", "/reference/x", "/practice/x", "/stage/lesson-x/moment"],
)
def test_unknown_things_are_not_found(client, url):
    assert client.get(url).status_code == 404


def test_a_lesson_resumes_and_restarts(client):
    answer_all(client)
    assert client.get("/lessons/taints").url == "/lessons/taints/try"
    assert "3 of 3 right" in client.get("/lessons").text

    client.post("/lessons/taints/restart")

    assert client.get("/lessons/taints").url == "/lessons/taints/1"


@pytest.mark.parametrize(("page", "ref"), [("1", "asked-1"), ("1", "revealed-1"), ("try", "try-3")])
def test_what_was_typed_on_a_page_stays_until_the_lesson_starts_again(client, page, ref):
    def get_to_the_page():
        if ref != "asked-1":
            answer_all(client)
        return client.get(f"/lessons/taints/{page}").text

    get_to_the_page()
    client.post(f"/bench/lesson-{ref}-taints/do/type", {"revision": 0, "typed": "echo my own line"})
    assert "my own line" in get_to_the_page()

    client.post("/lessons/taints/restart")

    assert "my own line" not in get_to_the_page()
    assert len(client.get("/scenarios").context["workspaces"]) == 1


def test_a_repeated_restart_does_not_erase_the_new_predictions(client):
    answer_all(client)
    client.post("/lessons/taints/restart", {"change_key": "k"})
    client.post("/lessons/taints/1", {"choice": 0})

    client.post("/lessons/taints/restart", {"change_key": "k"})

    assert client.get("/lessons/taints").url == "/lessons/taints/2"


def test_progress_names_the_weakest_topic_and_moves_by_a_secret_link(client, stranger):
    answer_all(client, lessons()["a-pods-way"])
    client.post("/lessons/taints/1", {"choice": 0})
    stranger.post("/lessons/a-pods-way/1", {"choice": 0})
    link = client.post("/progress", follow=True).context["link"]
    assert "already in this browser" in client.post(link).text
    assert "Move it here" in stranger.get(link).text
    assert client.get("/progress").context["progress"].weakest.id == "taints"

    progress = stranger.post(link, follow=True).context["progress"]

    assert (progress.weakest.id, progress.next_exercise.id) == ("taints", "control-plane-only")
    assert (progress.lessons[0].right, progress.next_lesson.number) == (2, 2)
    assert client.get("/progress").context["progress"].weakest is None
    assert client.get(link).status_code == 404


@pytest.mark.parametrize(("name", "plays_a_cycle"), [("taints", True), ("configmaps-and-secrets", False)])
def test_an_answer_plays_the_cycle_only_in_a_lesson_about_the_scheduler(client, name, plays_a_cycle):
    page = client.post(f"/lessons/{name}/1", {"choice": 0}, follow=True)
    again = client.post(f"/lessons/{name}/1/again", {"choice": 0}, follow=True)
    revealed = simulate(lessons()[name].parts[0].revealed)

    assert bool(next_cycle_frame(revealed, parse_frame(page.context["bench"].frame))) == plays_a_cycle
    assert again.context["bench"].frame == page.context["bench"].frame
