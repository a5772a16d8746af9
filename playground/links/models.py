import secrets

from django.db import models
from django.urls import reverse

from playground.storage.packing import unpack_once
from simulator.scenario import Scenario


def new_link_id() -> str:
    return secrets.token_hex(10)


class LinkManager(models.Manager["Link"]):
    def get_queryset(self) -> models.QuerySet["Link"]:
        return super().get_queryset().defer("packed")


class Link(models.Model):
    """A scenario that never changes."""

    id = models.CharField(primary_key=True, max_length=20, default=new_link_id)
    title = models.CharField(max_length=200)
    step_count = models.PositiveIntegerField(default=0)
    last_command = models.CharField(max_length=200, blank=True)  # with the count, it tells two shares apart
    packed = models.TextField()
    content_hash = models.CharField(max_length=64)
    maker = models.CharField(max_length=64, blank=True, db_index=True)  # a visitor, unless made through the API
    delete_token_hash = models.CharField(max_length=64, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    objects = LinkManager()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("links:page", args=[self.id])

    @property
    def scenario(self) -> Scenario:
        """With its notes and checks: pass it through `for_audience` before showing it."""
        return unpack_once(self.content_hash, lambda: self.packed)
