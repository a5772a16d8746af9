"""Says that a room or a workspace changed: directly in this process, and through Redis in the others.

A listener also reads the database every second, so losing a notification does no harm.
"""

import asyncio
import logging
from functools import cache
from weakref import WeakValueDictionary

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

from playground.core.background import in_background
from playground.core.throttle import MINUTE, Rate, limiter

GROUP = "changes"
TIMEOUT_SECONDS = 2
OUTAGE_WARNINGS = Rate(1, MINUTE)

logger = logging.getLogger(__name__)
subscribed: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()


def report_outage(error: BaseException) -> None:
    if limiter().hit(OUTAGE_WARNINGS, "Redis"):
        logger.warning("Redis does not answer, so other processes follow changes up to a second late: %r", error)


def is_not_outage(record: logging.LogRecord) -> bool:
    """The layer logs a traceback for each of its attempts to reconnect."""
    if record.exc_info and isinstance(error := record.exc_info[1], RedisError | OSError):
        report_outage(error)
        return False
    return True


def subscribe(topic: str) -> asyncio.Event:
    """For the topic's one listener in this process. While it holds the event, each notification sets it."""
    start_listening()
    subscribed[topic] = notified = asyncio.Event()
    return notified


def notify_own_process(topic: str) -> None:
    if notified := subscribed.get(topic):
        notified.set()


@async_to_sync
async def notify(topic: str) -> None:
    """Returns at once: the message to Redis is sent in the background."""
    notify_own_process(topic)
    if get_channel_layer():
        in_background(notify_other_processes(topic))


async def notify_other_processes(topic: str) -> None:
    try:
        await asyncio.wait_for(get_channel_layer().group_send(GROUP, {"topic": topic}), TIMEOUT_SECONDS)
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
                notify_own_process((await layer.receive(channel))["topic"])
        except (RedisError, OSError) as error:
            report_outage(error)
            await layer.flush()
            await asyncio.sleep(TIMEOUT_SECONDS)
