"""The event log and the trace, written as the fight goes."""

import csv
import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.match.match import Match

TRACE_COLUMNS = ("t", "actor", "team", "x", "y", "facing", "health", "crouched", "state")
TRACE_EVERY_TICKS = TICKS_PER_SECOND // 10


class _Log:
    def __init__(self, path: Path) -> None:
        self._file = path.open("w", encoding="utf-8", newline="")

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class EventLog(_Log):
    """Writes each event as a line of JSON."""

    def write(self, events: Iterable[Event]) -> None:
        self._file.writelines(json.dumps(event.as_dict(), ensure_ascii=False) + "\n" for event in events)


class TraceLog(_Log):
    """Begins with where everyone stands before the first tick."""

    def __init__(self, path: Path, match: Match) -> None:
        super().__init__(path)
        self._writer = csv.writer(self._file, lineterminator="\n")
        self._writer.writerow(TRACE_COLUMNS)
        self.write(match)

    def write(self, match: Match) -> None:
        if match.tick % TRACE_EVERY_TICKS == 0:
            self._writer.writerows((t, as_cell_text(name), *rest) for t, name, *rest in trace_rows(match))


def as_cell_text(text: str) -> str:
    """Keeps a spreadsheet from running a name as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def trace_rows(match: Match) -> Iterator[tuple[float, str, str, float, float, float, float, int, str]]:
    for actor in match.world.actors:
        if (body := actor.body).alive:
            bot = match.bot_manager.bots.get(actor.handle)
            yield (
                round(match.time, 1), actor.name, actor.team, round(body.x, 3), round(body.y, 3),
                round(math.degrees(body.facing) % 360, 2) % 360, round(body.health, 1), int(body.crouched),
                bot.state_path if bot else actor.control,
            )  # fmt: skip
