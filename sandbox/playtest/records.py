"""What a tester leaves behind. These classes are the format of `sitting.json`, so their field names cannot change."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from sandbox.config.limits import FORMAT, MAX_SECONDS

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
"""What the rounds of a group are called."""
MAX_PRESETS = len(ORDINALS)
Amount = Annotated[float, Meta(ge=0, le=1e12)]
Seconds = Annotated[float, Meta(ge=0, le=MAX_SECONDS)]


class Answer(Struct):
    """A tester's answer to one of the designer's questions."""

    question: str
    answer: str
    options: list[str] = []
    """What there was to pick from. There is nothing if the answer was typed."""
    score: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The answer as a number, if the options were a scale."""

    def __post_init__(self) -> None:
        if self.options and self.answer not in self.options:
            raise ValueError("an answer is not one of its question's options")


class Flag(Struct):
    """A moment that felt wrong."""

    t: Seconds
    note: str = ""


class Round(Struct):
    """One fight under one preset. It is stored as it begins, and `seconds` is filled in once it is played out."""

    number: int
    preset: str
    seed: int
    replay: Annotated[str, Meta(pattern=r"^[\w.-]+$")]
    """A file beside `sitting.json`."""
    seconds: Seconds | None = None
    metrics: dict[str, tuple[Amount, Amount]] = {}
    """Each as a sum and a count."""
    flags: list[Flag] = []
    answers: list[Answer] = []


class Choice(Struct):
    """Which of a group of rounds, one for each preset, the tester preferred."""

    order: list[str]
    """The presets, as they were played."""
    last_round: int
    preferred: str | None
    """None for no difference."""


class Guess(Struct):
    """Whether the tester took the soldier in a clip for a person."""

    replay: str
    actor: str
    start_s: Seconds
    seconds: Seconds
    preset: str
    """The round's, if the replay is from a playtest."""
    is_person: bool
    said_person: bool


class Conditions(Struct):
    """What was tested. Sittings are pooled only if theirs are equal."""

    scenario: str
    scenario_digest: str
    round_s: Seconds
    prefer: str
    """The question that the choices answer."""
    presets: Annotated[dict[str, dict[str, str]], Meta(min_length=2, max_length=MAX_PRESETS)]
    """By name: every tunable that is not at its default in that preset's rounds."""


class Sitting(Struct, kw_only=True):
    """One tester's time at the window, from giving their name until they stop."""

    format: int = FORMAT
    id: str
    revision: int = 0
    """Counts the saves, so that of two copies the later can be told."""
    tester: str
    started: str
    """In UTC, as ISO 8601."""
    build: str
    finished: bool = False
    conditions: Conditions | None = None
    """None in a person-or-bot trial."""
    behaviours: list[str] = []
    """The folders that were given to `--behaviours`."""
    rounds: list[Round] = []
    choices: list[Choice] = []
    guesses: list[Guess] = []
    answers: list[Answer] = []
    """To the questions at the end."""

    def __post_init__(self) -> None:
        presets = self.conditions.presets.keys() if self.conditions else set()
        if any(played.preset not in presets for played in self.rounds) or any(
            sorted(choice.order) != sorted(presets) or choice.preferred not in (None, *presets)
            for choice in self.choices
        ):
            raise ValueError("a round or a choice names other presets than `conditions` does")

    def is_by(self, tester: str) -> bool:
        return tester_key(self.tester) == tester_key(tester)


def tester_key(name: str) -> str:
    """Return what is the same in all the ways that one tester might type their name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
