"""Writes the findings of playtests as one HTML page that needs no network and runs no script, with its tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from sandbox.config.disk import explained, write_atomically
from sandbox.config.metrics import METRICS, format_figure
from sandbox.config.outputs import PLAYTEST_PAGE, PLAYTEST_TABLE, check_outputs
from sandbox.lab.charts import with_interval
from sandbox.lab.pages import render_page
from sandbox.lab.playtests.moments import flagged_moments
from sandbox.lab.playtests.tables import TABLES
from sandbox.metrics.statistics import pooled
from sandbox.playtest.findings import Study, Tally, accuracy, preference
from sandbox.playtest.records import ORDINALS, Answer, Conditions, Round

PAGE = "report.html"
_TABULATED = [
    "win_rate", "player_kills", "player_deaths", "player_hit_rate", "hit_rate", "time_to_first_shot_s", "time_to_kill_s"
]  # fmt: skip


class Reply(NamedTuple):
    """An answer, with who gave it and after which round. One that was given at the end has no round."""

    tester: str
    round: Round | None
    answer: Answer


class AnswerCounts(NamedTuple):
    """How often each option was picked after one preset's rounds, or at the end."""

    preset: str
    counts: list[int]
    mean: float | None


class QuestionSummary(NamedTuple):
    """A question with options has `rows`, and any other has only `replies`."""

    question: str
    options: tuple[str, ...]
    rows: list[AnswerCounts]
    replies: list[Reply]


def write_report(studies: Sequence[Study], warnings: Sequence[str], folder: Path) -> Path:
    """Returns the page's path. Raises `InputError`."""
    check_outputs((folder / PAGE, PLAYTEST_PAGE), *((folder / name, PLAYTEST_TABLE) for name in TABLES))
    page = render_page(
        "playtests/report.html.jinja",
        studies=studies,
        warnings=warnings,
        columns=[METRICS[name].title for name in _TABULATED],
        preference=preference,
        accuracy=accuracy,
        ordinals=ORDINALS,
        by_place=_by_place,
        figures=_figures,
        questions=_questions,
        moments=flagged_moments,
        differences=_differences,
        taken_for_people=_taken_for_people,
    )
    with explained(folder, "made"):
        folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / PAGE, page.encode(errors="backslashreplace"))
    for name, table in TABLES.items():
        # Without the mark at its start, Excel garbles any letter beyond ASCII.
        write_atomically(folder / name, table.text(studies).encode("utf-8-sig", "backslashreplace"))
    return folder / PAGE


def _by_place(study: Study) -> list[int]:
    """How often the first round of a group was chosen, the second, and so on."""
    chosen = Counter(choice.order.index(choice.preferred) for choice in study.choices if choice.preferred is not None)
    return [chosen[place] for place in range(len(study.conditions.presets if study.conditions else ()))]


def _figures(rounds: Sequence[Round], intervals: bool) -> Iterator[str]:
    for name in _TABULATED:
        kind = METRICS[name].kind
        figure = pooled([played.metrics.get(name, (0, 0)) for played in rounds], share=kind == "share")
        yield with_interval(kind, figure) if intervals else format_figure(kind, figure and figure.value)


def _questions(study: Study) -> Iterator[QuestionSummary]:
    replies: dict[tuple[str, tuple[str, ...], bool], list[Reply]] = defaultdict(list)
    for tester, part in study.by_tester().items():
        given = [Reply(tester, played, answer) for played in part.rounds for answer in played.answers]
        for reply in given + [Reply(tester, None, answer) for sitting in part.sittings for answer in sitting.answers]:
            replies[reply.answer.question, tuple(reply.answer.options), reply.round is None].append(reply)
    presets = list(study.conditions.presets if study.conditions else ())
    for (question, options, at_end), given in sorted(replies.items(), key=lambda pair: pair[0][2]):
        rows = []
        for preset in [""] if at_end else presets:
            answers = [reply.answer for reply in given if reply.round is None or reply.round.preset == preset]
            scores = [answer.score for answer in answers if answer.score]
            counts = [sum(answer.answer == option for answer in answers) for option in options]
            rows.append(AnswerCounts(preset, counts, fmean(scores) if scores else None))
        yield QuestionSummary(question, options, rows, given)


def _differences(conditions: Conditions) -> dict[str, list[str]]:
    """Each preset's value of every tunable on which they differ."""
    presets = conditions.presets.values()
    keys = sorted({key for values in presets for key in values})
    listed = {key: [values.get(key, "default") for values in presets] for key in keys}
    return {key: values for key, values in listed.items() if len(set(values)) > 1}


def _taken_for_people(study: Study) -> dict[str, Tally]:
    """By who really played: the people, then the bots of each preset."""
    said: dict[str, Counter[bool]] = defaultdict(Counter)
    for guess in sorted(study.guesses, key=lambda guess: (not guess.is_person, guess.preset)):
        bots = f"Bots of “{guess.preset}”" if guess.preset else "Bots"
        said["People" if guess.is_person else bots][guess.said_person] += 1
    return {source: Tally({"person": counts[True], "bot": counts[False]}) for source, counts in said.items()}
