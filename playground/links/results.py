"""What `/s/ID.json` holds."""

from simulator.limits import MEGABYTE, LimitError
from simulator.messages import Message
from simulator.results import result_line
from simulator.simulation import Simulation

MOST_RESULT_BYTES = 100 * MEGABYTE


def result_bytes(simulation: Simulation) -> bytes:
    result = bytearray()
    for piece in result_line(simulation):
        result += piece.encode()
        if len(result) > MOST_RESULT_BYTES:
            size = MOST_RESULT_BYTES // MEGABYTE
            raise LimitError(Message("Podium's limit is {size} MB for a result. Use podium simulate.", size=size))
    return bytes(result)
