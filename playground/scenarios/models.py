"""A workspace is stored as its start and one row a step, so that a new step costs the same however many came before."""

import json
import secrets
import threading

from cachetools import LRUCache
from django.db import models
from django.urls import reverse

from playground.storage.packing import Unpacked, read
from simulator.limits import WEB
from simulator.scenario import Scenario
from simulator.scenario_file import parse_steps

KEPT_BYTES = 3 * WEB.scenario_bytes
BYTES_PER_STEP = 300  # in memory, beyond its text


# By a workspace's id and its count of rewrites: between two rewrites, its steps only grow.
loaded: LRUCache[tuple[str, int], Unpacked] = LRUCache(KEPT_BYTES, lambda entry: min(entry.weight, KEPT_BYTES))
loaded_lock = threading.Lock()


def new_id() -> str:
    return secrets.token_hex(10)


class WorkspaceManager(models.Manager["Workspace"]):
    def get_queryset(self) -> models.QuerySet["Workspace"]:
        return super().get_queryset().defer("start")


class Workspace(models.Model):
    id = models.CharField(primary_key=True, max_length=20, default=new_id)
    owner = models.CharField(max_length=64)
    origin = models.CharField(max_length=200, blank=True)  # the ref that it was forked from
    title = models.TextField()
    start = models.TextField()  # the scenario without its steps
    step_count = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # characters of the start and the steps
    revision = models.PositiveIntegerField(default=1)
    rewrites = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(auto_now=True, db_index=True)

    objects = WorkspaceManager()

    class Meta:
        indexes = [models.Index(fields=["owner", "origin"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("scenarios:workspace", args=[self.id])

    @property
    def ref(self) -> str:
        return f"workspace-{self.id}"

    @property
    def scenario(self) -> Scenario:
        """Reads only the steps that this process has not seen."""
        key = (self.id, self.rewrites)
        with loaded_lock:
            entry = loaded.get(key)
        entry = entry or read(self.start)
        known = len(entry.own.steps)
        if known > self.step_count:
            return entry.whole().up_to(self.step_count)
        if known < self.step_count:
            rows = self.steps.filter(position__gte=known, position__lt=self.step_count).order_by("position")
            texts = list(rows.values_list("data", flat=True))
            own = entry.own.then(*parse_steps(list(map(json.loads, texts))))
            entry = entry._replace(own=own, weight=entry.weight + sum(BYTES_PER_STEP + len(text) for text in texts))
        with loaded_lock:
            loaded[key] = entry
        return entry.whole()


class StoredStep(models.Model):
    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="steps", db_index=False)
    position = models.PositiveIntegerField()
    data = models.TextField()  # JSON, as the step stands in a scenario file

    class Meta:
        constraints = [models.UniqueConstraint(fields=["workspace", "position"], name="one_step_a_position")]

    def __str__(self) -> str:
        return f"Step {self.position + 1}"


class UndoneSteps(models.Model):
    """What one Undo or Rewind dropped."""

    workspace = models.ForeignKey(Workspace, models.CASCADE, related_name="undone")
    position = models.PositiveIntegerField()  # how many steps came before them
    step_count = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # characters of the data
    first_command = models.TextField()
    data = models.TextField()  # JSON, as the steps stand in a scenario file

    def __str__(self) -> str:
        return self.first_command


class ChangeKey(models.Model):
    """Says that the change with this key is stored."""

    key = models.CharField(primary_key=True, max_length=64)
    result = models.TextField()  # what a repeat needs for its answer
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.key
