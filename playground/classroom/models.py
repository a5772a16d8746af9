import secrets

from django.db import models
from django.urls import reverse

from playground.scenarios.models import Workspace
from playground.storage.packing import unpack_once
from simulator.explain.narration.frames import Frame, parse_frame
from simulator.scenario import Scenario

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # they spell no word, and none looks like another
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


class RoomManager(models.Manager["Room"]):
    def get_queryset(self) -> models.QuerySet["Room"]:
        return super().get_queryset().defer("packed_script")


class Room(models.Model):
    """A workspace that holds the steps played so far, and a position in it that viewers follow."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    control_token = models.CharField(max_length=32, default=new_token)
    network = models.CharField(max_length=64)  # the presenter's
    workspace = models.OneToOneField(Workspace, models.CASCADE)
    packed_script = models.TextField()
    script_played = models.PositiveIntegerField()  # how many of the prepared steps the workspace has taken
    step_count = models.PositiveIntegerField()  # the workspace's, when the position last followed it
    position = models.CharField(max_length=32)
    exercise = models.CharField(max_length=100, blank=True)  # the one that is out, if any
    exercise_round = models.PositiveIntegerField(default=0)
    replay = models.CharField(max_length=20, blank=True)  # a link's id, once the class has ended
    version = models.PositiveIntegerField(default=0)  # goes up whenever viewers need a new frame
    updated = models.DateTimeField(auto_now=True)

    objects = RoomManager()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("classroom:follow", args=[self.code])

    @property
    def ref(self) -> str:
        return f"room-{self.code}"

    @property
    def frame(self) -> Frame:
        return parse_frame(self.position) or Frame(0)

    @property
    def script(self) -> Scenario:
        """The whole scenario as it was prepared."""
        return unpack_once(f"room {self.workspace_id}", lambda: self.packed_script)


class Presenter(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="presenters")
    visitor = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "visitor"], name="one_presenter_row")]

    def __str__(self) -> str:
        return f"a presenter of room {self.room_id}"


class Poll(models.Model):
    """The room's latest "where will this pod go?". It is open while the room stands at its frame."""

    room = models.OneToOneField(Room, models.CASCADE)
    token = models.CharField(max_length=32, default=new_token)  # so that a late vote cannot land in the next poll
    position = models.CharField(max_length=32)
    answered_at = models.CharField(max_length=32)  # the cycle's last beat
    pod = models.TextField()
    choices = models.JSONField()  # node names, and "" for Pending
    right = models.JSONField()
    closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Where will {self.pod} go?"

    @property
    def frame(self) -> Frame:
        return parse_frame(self.position) or Frame(0)


class Vote(models.Model):
    poll = models.ForeignKey(Poll, models.CASCADE, related_name="votes")
    visitor = models.CharField(max_length=64)
    choice = models.CharField(max_length=253, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["poll", "visitor"], name="one_vote_each")]

    def __str__(self) -> str:
        return self.choice or "Pending"


class Headcount(models.Model):
    """How many follow a room through one server process. A process that died stops renewing its row."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="headcounts")
    process = models.CharField(max_length=32)
    students = models.PositiveIntegerField()
    renewed = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "process"], name="one_headcount_each")]

    def __str__(self) -> str:
        return f"{self.students} following"
