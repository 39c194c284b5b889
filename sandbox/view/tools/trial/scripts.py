"""What a tester goes through, in order. A script yields each page or round, and is sent each page's answer."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from sandbox.config.messages import as_text, counted
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.playtest.clips import Clip
from sandbox.playtest.findings import accuracy
from sandbox.playtest.folder import MAX_TESTER_LETTERS, SittingWriter, read_sittings
from sandbox.playtest.plan import Order, Plan
from sandbox.playtest.questions import Question, Questionnaire
from sandbox.playtest.records import ORDINALS, Answer, Choice, Guess
from sandbox.replay.format import MAX_NOTE_LETTERS
from sandbox.view.state.trial import BlindRound
from sandbox.view.tools.trial.page import Film, Option, Page, text_box


class Play(NamedTuple):
    """A round to play, and how far the tester has come."""

    fight: BlindRound
    place: str


Script = Generator[Page | Play, Any, None]


class Stopped(Exception):
    """Raised in a script when the tester asks to stop."""


def blind_rounds(plan: Plan, orders: Sequence[Order], writer: SittingWriter) -> Script:
    """The plan's last groups of rounds, one for each order, with their questions."""
    for group, order in enumerate(orders, plan.groups - len(orders)):
        whole = f"{'Pair' if len(order) == 2 else 'Group'} {group + 1} of {plan.groups}"
        for turn, preset in enumerate(order):
            place, number = f"{whole}, {ORDINALS[turn]} round", group * len(order) + turn + 1
            yield Page("Ready?", [], [Option("Play", None, "Enter")], place, shows_keys=True)
            with closing(BlindRound(plan.setup(preset, group), plan.round_s, writer, number, preset)) as fight:
                yield Play(fight, place)
            yield from _ask(plan.questionnaire.asked_after("round"), fight.record.answers, writer, place)
        options = [Option(f"The {ORDINALS[turn]}", preset, str(turn + 1)) for turn, preset in enumerate(order)]
        preferred = yield Page(plan.questionnaire.prefer, [], [*options, Option("No difference", None, "0")], whole)
        writer.sitting.choices.append(Choice(list(order), number, preferred))
        writer.save()


def _ask(questions: Sequence[Question], answers: list[Answer], writer: SittingWriter, place: str) -> Script:
    for question in questions:
        if options := question.options:
            numbered = [Option(label, label, str(number)) for number, label in enumerate(options, 1)]
            given = yield Page(question.ask, [], [*numbered, Option("Skip", "", "0")], place)
        else:
            hint = ["Leave it empty to skip it."]
            given = yield Page(question.ask, hint, [Option("Next", None, "Enter")], place, text_box(MAX_NOTE_LETTERS))
        if given:
            answers.append(Answer(question.ask, given, options, options.index(given) + 1 if question.scale else None))
            writer.save()


def rounds_sitting(plan: Plan, folder: Path, rng: Random, tester: str) -> Script:
    own = plan.scenario.game.behaviours.folder
    orders = plan.orders_left(tester, [each.sitting for each in read_sittings([folder])[0]], rng)
    with closing(SittingWriter(folder, tester, plan.conditions, own.paths if own else ())) as writer:
        size = "pairs" if len(plan.setups) == 2 else f"groups of {len(plan.setups)}"
        rounds = counted(len(orders) * len(plan.setups), "round")
        lines = [
            f"You will play {rounds} of up to {plan.round_s:g} seconds, in {size}, and pick your favourite of each.",
            "Whenever something feels wrong, press the key for “That felt wrong”. The fight waits for your note.",
        ]
        greeting = "Welcome" if len(orders) == plan.groups else "Welcome back"
        if orders:
            yield _welcome(f"{greeting}, {writer.sitting.tester}", plan.questionnaire, lines)
        yield from blind_rounds(plan, orders, writer)
        yield from _finish(plan.questionnaire, writer)


def clips_sitting(
    clips: Sequence[Clip], film_of: Callable[[Clip], Film], questionnaire: Questionnaire, folder: Path,
    rng: Random, tester: str,
) -> Script:  # fmt: skip
    clips = rng.sample(clips, len(clips))
    with closing(SittingWriter(folder, tester)) as writer:
        lines = [
            f"You will see {counted(len(clips), 'short clip')}. Watch the soldier in the white ring, and say whether a "
            "person or a bot is playing it.",
            "Names and sound are left out, everyone is dressed alike, and the picture may be mirrored.",
        ]
        yield _welcome(f"Welcome, {writer.sitting.tester}", questionnaire, lines)
        options = [Option("A person", True, "1"), Option("A bot", False, "2")]
        for number, clip in enumerate(clips, 1):
            place = f"Clip {number} of {len(clips)}"
            said = yield Page("Who plays the soldier in the ring?", [], options, place, film=film_of(clip))
            span = clip.start / TICKS_PER_SECOND, (clip.end - clip.start) / TICKS_PER_SECOND
            replay = as_text(clip.replay.as_posix())
            writer.sitting.guesses.append(Guess(replay, clip.actor, *span, clip.preset, clip.is_person, said))
            writer.save()
        yield from _finish(questionnaire, writer)
    score = f"You were right about {accuracy(writer.sitting.guesses).counts['right']} of the {len(clips)} clips."
    yield Page("Your score", [f"{score} Guessing gets about half."], [Option("Next", None, "Enter")])


def _welcome(title: str, questionnaire: Questionnaire, lines: list[str]) -> Page:
    lines = [*filter(None, [questionnaire.intro.strip()]), *lines]
    return Page(title, lines, [Option("Begin", None, "Enter")], small_print=["Esc pauses, and lets you stop early."])


def _finish(questionnaire: Questionnaire, writer: SittingWriter) -> Script:
    yield from _ask(questionnaire.asked_after("end"), writer.sitting.answers, writer, "Last questions")
    writer.sitting.finished = True
    writer.save()


def playtest(sitting: Callable[[str], Script], tester: str | None) -> Script:
    """One tester's sitting or, if none is named, those of one tester after another."""
    close = Option("Close", False, "Esc")
    asking = Page(
        "What is your name?", ["Your answers are kept under it."], [Option("Next", None, "Enter")], "Playtest"
    )
    while True:
        name = tester
        while not name:
            name = yield replace(asking, typed=text_box(MAX_TESTER_LETTERS))
        with suppress(Stopped):
            yield from sitting(name)
        options = [close._replace(key="Enter")] if tester else [Option("Next tester", True, "Enter"), close]
        if not (yield Page("Thank you", ["Your answers are saved."], options)):
            return
