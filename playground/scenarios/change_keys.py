"""A change carries a key from the browser, so that a double click or a retry is stored only once."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from playground.core.visitors import fingerprint, visitor_of
from playground.scenarios.models import ChangeKey

HEADER = "Idempotency-Key"
FIELD = "change_key"  # for a plain form, which cannot set a header
KEPT_FOR = timedelta(days=1)


def key_of(request: HttpRequest) -> str:
    """Empty for a request without one. Nobody can use up, or look up, another visitor's key."""
    given = request.headers.get(HEADER) or request.POST.get(FIELD)
    return fingerprint(repr((visitor_of(request), request.path, given))) if given else ""


def earlier_result(request: HttpRequest) -> str | None:
    """None unless this request repeats a change that was stored."""
    key = key_of(request)
    return ChangeKey.objects.filter(key=key).values_list("result", flat=True).first() if key else None


def record_key(request: HttpRequest, result: str) -> None:
    """In the transaction of a change that cannot be stored twice at the same time, such as a workspace's revision."""
    if key := key_of(request):
        ChangeKey.objects.create(key=key, result=result)
        forget_old_keys_sometimes(key)


def once(request: HttpRequest, store: Callable[[], str]) -> str:
    """Runs `store` in a transaction, and returns its short result. A repeat gets that result, and stores nothing."""
    if not (key := key_of(request)):
        return store()
    with transaction.atomic():
        row, is_new = ChangeKey.objects.get_or_create(key=key)
        if is_new:
            row.result = store()
            row.save(update_fields=["result"])
            forget_old_keys_sometimes(key)
    return row.result


def forget_old_keys_sometimes(new_key: str) -> None:
    """Keys are hashes, so this is one change in 256."""
    if new_key.startswith("00"):
        ChangeKey.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
