"""The moments that testers flagged, each with the command that opens it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sandbox.lab.pages import command_line
from sandbox.playtest.findings import Study
from sandbox.playtest.folder import StoredSitting
from sandbox.playtest.records import Flag, Round


class FlaggedMoment(NamedTuple):
    """A flag, with the round that it is from."""

    tester: str
    stored: StoredSitting
    round: Round
    flag: Flag

    @property
    def replay(self) -> Path:
        return (self.stored.folder / self.round.replay).absolute()

    @property
    def command(self) -> str:
        own = [word for folder in self.stored.sitting.behaviours for word in ("--behaviours", folder)]
        return command_line(["botfeel", "replay", str(self.replay), "--at", str(self.flag.t), *own])


def flagged_moments(study: Study) -> Iterator[FlaggedMoment]:
    for tester, part in study.by_tester().items():
        for stored in part.stored:
            for played in stored.sitting.rounds:
                yield from (FlaggedMoment(tester, stored, played, flag) for flag in played.flags)
