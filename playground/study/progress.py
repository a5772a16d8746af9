"""What a learner has done, what is weakest, and what to do next."""

from __future__ import annotations

import secrets
from collections import defaultdict
from datetime import timedelta
from statistics import fmean
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from playground.core.visitors import fingerprint
from playground.study.lessons import Lesson, lessons
from playground.study.models import Attempt, Exam, Handover, Prediction
from simulator.exercises.catalog import exercise_titles, exercises
from simulator.exercises.exercise import TOPICS

HANDOVER_DAYS = 7


class LessonProgress(NamedTuple):
    lesson: Lesson
    outcomes: list[bool]  # of the predictions so far

    @property
    def done(self) -> bool:
        return len(self.outcomes) >= len(self.lesson.parts)

    @property
    def right(self) -> int:
        return sum(self.outcomes)


class ExerciseProgress(NamedTuple):
    id: str
    title: str
    repair: bool
    started: bool
    best: float | None

    @property
    def solved(self) -> bool:
        return self.best == 1


class TopicProgress(NamedTuple):
    id: str
    name: str
    lessons: list[LessonProgress]
    exercises: list[ExerciseProgress]

    @property
    def solved(self) -> int:
        return sum(exercise.solved for exercise in self.exercises)

    @property
    def percent(self) -> int | None:
        """The mean over the lessons and exercises that have been tried."""
        shares = [fmean(item.outcomes) for item in self.lessons if item.outcomes]
        shares += [item.best for item in self.exercises if item.best is not None]
        return int(100 * fmean(shares)) if shares else None


class StudyProgress:
    def __init__(self, owner: str) -> None:
        outcomes: dict[str, list[bool]] = defaultdict(list)
        shares: dict[str, list[float]] = defaultdict(list)
        for name, right in Prediction.objects.filter(owner=owner).values_list("lesson", "right"):
            outcomes[name].append(right)
        # An exam's task that was skipped, or is still being sat, says nothing about the learner.
        tried = Attempt.objects.filter(owner=owner).exclude(exam__isnull=False, best=None)
        for name, best in tried.values_list("exercise_id", "best"):
            shares[name] += [] if best is None else [best]
        titles = exercise_titles()
        self.lessons = [LessonProgress(lesson, outcomes[name]) for name, lesson in lessons().items()]
        self.topics = [
            TopicProgress(
                topic,
                title,
                [item for item in self.lessons if item.lesson.topic == topic],
                [
                    ExerciseProgress(
                        name, titles[name], item.repair, name in shares, max(shares.get(name, ()), default=None)
                    )
                    for name, item in exercises().items()
                    if item.topic == topic
                ],
            )
            for topic, title in TOPICS.items()
        ]

    @property
    def weakest(self) -> TopicProgress | None:
        imperfect = [topic for topic in self.topics if topic.percent not in (None, 100)]
        return min(imperfect, key=lambda topic: topic.percent or 0, default=None)

    @property
    def next_lesson(self) -> Lesson | None:
        return next((item.lesson for item in self.lessons if not item.done), None)

    @property
    def next_exercise(self) -> ExerciseProgress | None:
        topics = [self.weakest, *self.topics] if self.weakest else self.topics
        return next((item for topic in topics for item in topic.exercises if not item.solved), None)


def new_handover(owner: str) -> str:
    """Returns the link's secret. Any earlier link stops working."""
    secret = secrets.token_urlsafe(24)
    fields = {"secret_hash": fingerprint(secret), "expires": timezone.now() + timedelta(days=HANDOVER_DAYS)}
    Handover.objects.update_or_create(owner=owner, defaults=fields)
    return secret


def find_handover(secret: str) -> Handover | None:
    return Handover.objects.filter(secret_hash=fingerprint(secret), expires__gt=timezone.now()).first()


def take_over(handover: Handover, new_owner: str) -> None:
    """Merges the old owner's progress into the new one's. A lesson begun on both keeps the one with more answers."""
    old_owner = handover.owner
    with transaction.atomic():
        for name in lessons():
            old, new = (Prediction.objects.filter(owner=owner, lesson=name) for owner in (old_owner, new_owner))
            min(new, old, key=len).delete()
        for model in (Prediction, Attempt, Exam):
            model.objects.filter(owner=old_owner).update(owner=new_owner)
        handover.delete()
