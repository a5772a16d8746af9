import pytest
from django.test import Client

from benchmarks.clients import read_message
from playground.classroom.models import Room
from playground.classroom.payloads import frame_payload, status_of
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
    def tally(self):
        return status_of(self.room.id)["tallies"][self.room.poll.token]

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

    def vote(self, student, choice):
        return student.post(f"{self.url}/vote", {"poll": self.room.poll.token, "choice": choice}).status_code

    def reveal(self):
        while not (poll := self.frame["poll"])["right"]:
            self.drive("forward")
        return poll["right"]


@pytest.fixture
def start_class(db):
    return Class


@pytest.fixture
def lecture(start_class):
    return start_class()
