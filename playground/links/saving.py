"""Making a link, and telling later whether it still gives the same result."""

from dataclasses import replace

from django.db import transaction

from playground.core.visitors import fingerprint
from playground.engine import ask
from playground.links.models import Link
from playground.storage.holdings import hold_scenario
from playground.storage.packing import split
from simulator.results import digest_like
from simulator.scenario import Scenario

LONGEST_TITLE = 200
LONGEST_COMMAND = 120


def save_link(scenario: Scenario, *, maker: str = "", delete_token: str = "") -> Link:
    """A visitor who shares the same thing twice gets the same link. Raises ScenarioError if it cannot start."""
    packed = split(replace(scenario, digest=ask(scenario, digest_like, "")))
    content_hash = fingerprint(packed.text)
    if maker and (same := Link.objects.filter(maker=maker, content_hash=content_hash).first()):
        return same
    link = Link(
        title=scenario.title[:LONGEST_TITLE],
        packed=packed.text,
        step_count=len(scenario.steps),
        last_command=last_command(scenario),
        content_hash=content_hash,
        maker=maker,
        delete_token_hash=delete_token and fingerprint(delete_token),
    )
    with transaction.atomic():
        hold_scenario(link, "scenario", packed)
        link.save(force_insert=True)
    return link


def last_command(scenario: Scenario) -> str:
    """The start of its first line, as a database can hold it."""
    line = scenario.steps[-1].command.partition("\n")[0] if scenario.steps else ""
    return "".join(filter(str.isprintable, line[:LONGEST_COMMAND]))


def result_changed(scenario: Scenario) -> bool:
    return ask(scenario, digest_like, scenario.digest) != scenario.digest
