"""Tells the hubs of a room that it changed: directly in this process, and through Redis in the others."""

import asyncio
import logging
from functools import cache

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

from playground.classroom.hub import Hub, in_background

GROUP = "rooms"
PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)


def nudge_here(room_id: int) -> None:
    if hub := Hub.watched.get(room_id):
        hub.nudged.set()


@async_to_sync
async def announce(room_id: int) -> None:
    """Never waits for Redis."""
    nudge_here(room_id)
    if get_channel_layer():
        in_background(nudge_others(room_id))


async def nudge_others(room_id: int) -> None:
    try:
        await asyncio.wait_for(get_channel_layer().group_send(GROUP, {"room": room_id}), PATIENCE_SECONDS)
    except (RedisError, OSError) as error:
        logger.warning("Redis does not answer, so other processes follow up to a second late: %r", error)


@cache
def start_listening() -> None:
    if get_channel_layer():
        in_background(listen())


async def listen() -> None:
    layer = get_channel_layer()
    while True:
        try:
            channel = await layer.new_channel()
            await layer.group_add(GROUP, channel)
            while True:  # once subscribed, the layer reconnects by itself
                nudge_here((await layer.receive(channel))["room"])
        except (RedisError, OSError) as error:
            logger.warning("Redis does not answer; trying again: %r", error)
            await layer.flush()
            await asyncio.sleep(PATIENCE_SECONDS)
