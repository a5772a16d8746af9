from datetime import timedelta

import pytest
from django.utils import timezone

from playground.study.exams import Result
from playground.study.models import Exam
from simulator.exercises.exercise import TOPICS
from simulator.scenario_file import step_to_data

pytestmark = pytest.mark.django_db


@pytest.fixture
def exam(client):
    client.post("/exam")
    return Exam.objects.get()


def test_it_draws_one_task_from_each_topic_and_is_resumed(client, exam):
    assert sorted(attempt.exercise.topic for attempt in exam.attempts.all()) == sorted(TOPICS)
    assert client.post("/exam").url == exam.get_absolute_url()


def test_there_is_no_help_while_it_runs(client, exam, work):
    attempt = exam.attempts.get(position=1)
    ref, url = f"attempt-{attempt.id}", attempt.get_absolute_url()
    page = client.get(exam.get_absolute_url(), follow=True).text
    refused = [
        *map(
            client.get,
            (
                f"/stage/{ref}/moment",
                f"/bench/{ref}/download",
                f"{url}/solution/1",
                attempt.workspace.get_absolute_url(),
            ),
        ),
        *map(client.post, (f"{url}/check", f"{url}/hint", f"{url}/solution", f"/bench/{ref}/copy")),
    ]

    assert 'id="stage"' not in page
    assert "https://kubernetes.io/" in page
    assert {response.status_code for response in refused} == {403, 404}
    assert "do=." in work(client, attempt, ['echo "do"="$do$now".']).json()["screen"]
    slip = work(client, attempt, ["kubectl get pdo"]).json()["screen"]
    assert "a resource type" in slip
    assert "Did you mean" not in slip


def test_time_runs_out_on_the_server(client, exam, work):
    solved, late = exam.attempts.all()[:2]
    work(client, solved, list(map(step_to_data, solved.exercise.solutions[0].steps)))
    Exam.objects.update(ends=timezone.now() - timedelta(seconds=1))

    assert work(client, late, ["ls"]).status_code == 403
    result = client.get(f"/exam/{exam.id}/1", follow=True).context["result"]
    assert result.earned == sum(check.points for check in solved.exercise.checks)
    assert not result.passed
    for kind in ("work", "solution"):
        assert client.get(f"/attempts/{solved.id}/{kind}/1").status_code == 200


def test_only_tasks_that_were_worked_on_count_towards_progress(client, exam, work):
    def begun():
        topics = client.get("/progress").context["progress"].topics
        return [(item.id, item.best) for topic in topics for item in topic.exercises if item.started]

    tried = exam.attempts.first()
    work(client, tried, ["ls"])
    assert begun() == []

    client.post(f"/exam/{exam.id}/finish", follow=True)

    assert begun() == [(tried.exercise_id, 0)]


def test_a_stranger_can_neither_see_nor_end_it(stranger, exam):
    url = exam.get_absolute_url()

    assert {
        stranger.get(url).status_code,
        stranger.get(f"{url}/1").status_code,
        stranger.post(f"{url}/finish").status_code,
    } == {404}


@pytest.mark.parametrize(("earned", "possible", "passed"), [(33, 50, True), (25, 38, False), (2, 3, True)])
def test_the_pass_mark_is_not_rounded_up_to(earned, possible, passed):
    assert Result([], earned, possible).passed == passed
