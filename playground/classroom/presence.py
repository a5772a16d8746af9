"""How many students follow a room, over all server processes."""

from datetime import timedelta

from django.db.models import Sum
from django.utils import timezone

from playground.classroom.models import Headcount, new_token
from playground.storage.full_disk import unless_disk_is_full

RENEW_SECONDS = 5
THIS_PROCESS = new_token()


def report_students(room_id: int, students: int) -> None:
    with unless_disk_is_full():
        Headcount.objects.update_or_create(room_id=room_id, process=THIS_PROCESS, defaults={"students": students})


def count_students(room_id: int) -> int:
    fresh = Headcount.objects.filter(room_id=room_id, renewed__gt=timezone.now() - timedelta(seconds=2 * RENEW_SECONDS))
    return fresh.aggregate(total=Sum("students"))["total"] or 0
