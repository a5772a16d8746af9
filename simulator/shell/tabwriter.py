"""Text in columns, as Go's tabwriter sets it for kubectl and crictl."""

from collections.abc import Iterable, Sequence

WIDEST_PADDING = 500


def table(rows: Iterable[Sequence[object]]) -> str:
    return aligned([[str(cell) for cell in row] for row in rows], gap=3, narrowest=6)


def aligned(rows: Sequence[Sequence[str]], gap: int, narrowest: int = 0) -> str:
    """Elastic tab stops: a column's width is shared by the neighbouring rows that have a cell after it."""
    lines: list[list[str]] = [[] for _ in rows]
    for column in range(max(map(len, rows), default=0)):
        block: list[int] = []
        for index, row in enumerate((*rows, ())):
            if column < len(row) - 1:
                block.append(index)
                continue
            if block:
                width = min(max(narrowest, *(len(rows[member][column]) + gap for member in block)), WIDEST_PADDING)
                for member in block:
                    lines[member].append((rows[member][column] + " " * gap).ljust(width))
                block = []
            if column < len(row):
                lines[index].append(row[column])
    return "".join("".join(line) + "\n" for line in lines)
