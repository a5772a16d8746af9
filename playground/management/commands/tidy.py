from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from playground.classroom.models import Room
from playground.core.language import say
from playground.scenarios.models import Workspace
from playground.storage.holdings import unused_starts
from simulator.messages import Message

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Remove abandoned workspaces and rooms. Links are never removed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="how long since the last change (default: 90)")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(say(Message("--days must be between 1 and {most}.", most=MOST_DAYS)))
        cutoff = timezone.now() - timedelta(days=days)
        # Deleting a workspace deletes its room, so keep the workspaces of rooms that were used recently.
        abandoned = Workspace.objects.filter(updated__lt=cutoff).exclude(room__updated__gte=cutoff)
        _, removed = abandoned.only("pk").delete()
        unused_starts().delete()  # one stays if its last two holders are deleted at the same moment
        workspaces, rooms = (removed.get(model._meta.label, 0) for model in (Workspace, Room))
        done = Message("Removed {workspaces} workspace(s) and {rooms} room(s).", workspaces=workspaces, rooms=rooms)
        self.stdout.write(say(done))
