"""Keeps count of what each row holds. Call these in the transaction that writes the row."""

from typing import Any

from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete

from playground.core.packing import pack
from playground.storage.models import Holding, SharedStart
from playground.storage.packing import Packed
from playground.storage.quotas import Sender, check_quotas, current_sender
from simulator.scenario import Scenario

BYTES_PER_HOLDING = 1_000  # its own row, and the other columns and indexes of its holder's


def register_holder(model: type[Model]) -> None:
    """An app calls this in `AppConfig.ready`, so that deleting a row gives its bytes back."""
    post_delete.connect(release, model)


def name_of(holder: Model) -> str:
    return f"{holder._meta.label} {holder.pk}"


def hold_scenario(holder: Model, part: str, packed: Packed) -> int:
    """For a holder that stores `packed.text`. Returns the size of the whole scenario. Refuses past a quota."""
    if not packed.start_hash:
        check_quotas(hold(holder, part, len(packed.text)))
        return len(packed.text)
    starts, is_new = SharedStart.objects.defer("packed"), False
    if (start := starts.filter(hash=packed.start_hash).first()) is None:
        text = pack(Scenario(**packed.bulk))
        start, is_new = starts.get_or_create(hash=packed.start_hash, defaults={"size": len(text), "packed": text})
    check_quotas(hold(holder, part, len(packed.text), start.hash) + (start.size if is_new else 0))
    return len(packed.text) + start.size


def hold(holder: Model, part: str, size: int, start_hash: str | None = None) -> int:
    """Returns how many bytes the part has gained, for `check_quotas`."""
    holdings = Holding.objects.filter(holder=name_of(holder), part=part)
    size_before, hash_before = holdings.values_list("size", "start").first() or (0, None)
    fields = {
        "size": size + BYTES_PER_HOLDING,
        "start_id": start_hash,
        **(current_sender() or Sender("", ""))._asdict(),
    }
    if size_before:
        holdings.update(**fields)
    else:
        holdings.create(holder=name_of(holder), part=part, **fields)
    if hash_before:
        unused_starts().filter(hash=hash_before).delete()
    return size + BYTES_PER_HOLDING - size_before


def release(instance: Model, **signal: Any) -> None:
    holdings = Holding.objects.filter(holder=name_of(instance))
    hashes = list(holdings.exclude(start=None).values_list("start", flat=True))
    holdings.delete()
    unused_starts().filter(hash__in=hashes).delete()


def unused_starts() -> QuerySet[SharedStart]:
    return SharedStart.objects.filter(holdings=None)
