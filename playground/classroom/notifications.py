"""Tells the hubs of a room that it changed: directly in this process, and through Redis in the others."""

import asyncio
import logging
from functools import cache

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from limits import parse
from redis import RedisError

from playground.classroom.hub import Hub, in_background
from playground.core.throttle import limiter

GROUP = "rooms"
TIMEOUT_SECONDS = 2
OUTAGE_WARNINGS = parse("1/minute")

logger = logging.getLogger(__name__)


def report_outage(error: BaseException) -> None:
    if limiter().hit(OUTAGE_WARNINGS, "Redis"):
        logger.warning("Redis does not answer, so other processes follow a class up to a second late: %r", error)


def is_not_outage(record: logging.LogRecord) -> bool:
    """The layer logs a traceback for each of its attempts to reconnect."""
    if record.exc_info and isinstance(error := record.exc_info[1], RedisError | OSError):
        report_outage(error)
        return False
    return True


def notify_own_hub(room_id: int) -> None:
    if hub := Hub.watched.get(room_id):
        hub.notified.set()


@async_to_sync
async def notify_hubs(room_id: int) -> None:
    """Returns at once: the message to Redis is sent in the background."""
    notify_own_hub(room_id)
    if get_channel_layer():
        in_background(notify_other_processes(room_id))


async def notify_other_processes(room_id: int) -> None:
    try:
        await asyncio.wait_for(get_channel_layer().group_send(GROUP, {"room": room_id}), TIMEOUT_SECONDS)
    except (RedisError, OSError) as error:
        report_outage(error)


@cache
def start_listening() -> None:
    if get_channel_layer():
        logging.getLogger("channels_redis.pubsub").addFilter(is_not_outage)
        in_background(listen())


async def listen() -> None:
    layer = get_channel_layer()
    while True:
        try:
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            while True:  # once subscribed, the layer reconnects by itself
                notify_own_hub((await layer.receive(channel))["room"])
        except (RedisError, OSError) as error:
            report_outage(error)
            await layer.flush()
            await asyncio.sleep(TIMEOUT_SECONDS)
