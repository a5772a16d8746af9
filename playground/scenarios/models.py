"""A workspace is stored as its start and one row a step, so that a new step costs the same however many came before."""

import json
import secrets
import threading
from typing import NamedTuple

from cachetools import LRUCache
from django.db import models
from django.urls import reverse

from playground.core.packing import memory_of, unpack
from simulator.limits import WEB
from simulator.scenario import Scenario
from simulator.scenario_file import parse_steps

KEPT_BYTES = 3 * WEB.scenario_bytes
BYTES_PER_STEP = 300  # in memory, beyond its text


class CachedScenario(NamedTuple):
    scenario: Scenario
    overhead: int  # the bytes that its start takes in memory, beyond its text
    weight: int


# By a workspace's id and its count of rewrites: between two rewrites, its steps only grow.
loaded: LRUCache[tuple[str, int], CachedScenario] = LRUCache(KEPT_BYTES, getsizeof=lambda entry: entry.weight)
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
        scenario, overhead = entry[:2] if entry else (unpack(self.start), memory_of(self.start) - len(self.start))
        if len(scenario.steps) > self.step_count:
            return scenario.up_to(self.step_count)
        if len(scenario.steps) < self.step_count:
            rows = self.steps.filter(position__gte=len(scenario.steps), position__lt=self.step_count)
            scenario = scenario.then(*parse_steps([json.loads(row.data) for row in rows.order_by("position")]))
        weight = self.size + overhead + BYTES_PER_STEP * self.step_count
        with loaded_lock:
            loaded[key] = CachedScenario(scenario, overhead, min(weight, KEPT_BYTES))
        return scenario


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
