import pytest
from django.test import Client

from benchmarks.clients import read_message
from playground.classroom.models import Room
from playground.classroom.payloads import frame_payload, status_of
from playground.classroom.votes import own_votes, read_votes
from playground.core.visitors import known_visitor
from tests.playground.demo import DEMO, upload


class Class:
    def __init__(self, scenario=DEMO, frame=""):
        self.presenter = Client()
        made = upload(self.presenter, scenario)
        token = {"Authorization": f"Bearer {made['delete_token']}"}
        self.code = self.presenter.post("/rooms", {"ref": f"link-{made['id']}", "frame": frame}, headers=token).json()[
            "code"
        ]
        self.url, self.ref = f"/r/{self.code}", f"room-{self.code}"

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    @property
    def frame(self):
        """As the sockets carry it."""
        return read_message(frame_payload(self.room, "en"))

    @property
    def poll(self):
        return self.room.polls.latest("asked")

    @property
    def tally(self):
        return status_of(self.room.id)["tallies"][self.poll.token]

    def verdicts(self, student):
        """As the student's sockets carry them."""
        visitor = known_visitor({name: cookie.value for name, cookie in student.cookies.items()})
        return [vote["verdict"] for vote in own_votes(read_votes(self.room.id, None), visitor)]

    def second_device(self):
        device = Client()
        device.post(f"{self.url}/control/{self.room.control_token}")
        return device

    def student(self):
        student = Client()
        assert student.get(self.url).status_code == 200
        return student

    def drive(self, *actions, **fields):
        for action in actions:
            response = self.presenter.post(f"{self.url}/drive/{action}", fields)
            assert response.status_code == 200, response.content
        return response.json()["frame"]

    def change(self, action, **fields):
        fields |= {"revision": self.room.workspace.revision, "saves": "[]"}
        response = self.presenter.post(f"/bench/{self.ref}/do/{action}", fields)
        assert response.status_code == 200, response.content
        return response.json()

    def vote(self, student, choice):
        return student.post(f"{self.url}/vote", {"poll": self.poll.token, "choice": choice}).status_code

    def reveal(self):
        while self.room.position != self.drive("reveal"):
            pass
        return self.frame["poll"]["right"]


@pytest.fixture
def start_class(db):
    return Class


@pytest.fixture
def lecture(start_class):
    return start_class()
