"""Everything that the testers did and said, as CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sandbox.config.metrics import METRICS, ON_REQUEST
from sandbox.lab.playtests.moments import flagged_moments
from sandbox.match.logs import as_cell_text
from sandbox.metrics.measurements import values_of
from sandbox.playtest.findings import Study
from sandbox.playtest.folder import StoredSitting

_METRICS = [name for name in METRICS if name not in ON_REQUEST]
Rows = Iterator[Sequence[object]]


def _rounds(stored: StoredSitting) -> Rows:
    for played in stored.sitting.rounds:
        values, replay = values_of(played.metrics), str((stored.folder / played.replay).absolute())
        facts = played.number, played.preset, played.seed, played.seconds is not None, played.seconds
        yield *facts, len(played.flags), *map(values.get, _METRICS), replay


def _choices(stored: StoredSitting) -> Rows:
    for choice in stored.sitting.choices:
        yield choice.last_round, " then ".join(choice.order), choice.preferred


def _answers(stored: StoredSitting) -> Rows:
    for played in stored.sitting.rounds:
        yield from ((played.number, played.preset, each.question, each.answer, each.score) for each in played.answers)
    yield from ((None, None, each.question, each.answer, each.score) for each in stored.sitting.answers)


def _moments(stored: StoredSitting) -> Rows:
    for moment in flagged_moments(Study(stored.sitting.conditions, [stored])):
        yield moment.round.number, moment.round.preset, moment.flag.t, moment.flag.note, moment.command


def _guesses(stored: StoredSitting) -> Rows:
    for guess in stored.sitting.guesses:
        truth, said = ("person" if person else "bot" for person in (guess.is_person, guess.said_person))
        yield truth, said, guess.preset, guess.actor, guess.start_s, guess.seconds, guess.replay


class Table(NamedTuple):
    """The columns that follow `playtest`, `tester` and `sitting`, and what gives one sitting's rows."""

    columns: Sequence[str]
    rows: Callable[[StoredSitting], Rows]

    def text(self, studies: Sequence[Study]) -> str:
        text = io.StringIO()
        table = csv.writer(text)
        table.writerow(["playtest", "tester", "sitting", *self.columns])
        for number, study in enumerate(studies, 1):
            for tester, part in study.by_tester().items():
                for stored in part.stored:
                    whose = number, tester, stored.folder.name
                    table.writerows(map(_cell, (*whose, *cells)) for cells in self.rows(stored))
        return text.getvalue()


def _cell(value: object) -> object:
    return as_cell_text(value) if isinstance(value, str) else int(value) if isinstance(value, bool) else value


TABLES = {
    "rounds.csv": Table(["round", "preset", "seed", "finished", "seconds", "flags", *_METRICS, "replay"], _rounds),
    "choices.csv": Table(["last_round", "order", "preferred"], _choices),
    "answers.csv": Table(["round", "preset", "question", "answer", "score"], _answers),
    "moments.csv": Table(["round", "preset", "t", "note", "command"], _moments),
    "guesses.csv": Table(["played_by", "taken_for", "preset", "actor", "start_s", "seconds", "replay"], _guesses),
}
