"""The file of questions that a designer puts to testers."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from sandbox.config.errors import FieldError, InputError
from sandbox.config.messages import shown
from sandbox.config.spec import Spec, at_most
from sandbox.config.validation import validate
from sandbox.config.yaml.reader import read_yaml

MAX_QUESTIONS, SCALE_POINTS = 30, 5
_MAX_CHOICES = 9
"""One for each digit key."""


def _not_blank(text: str) -> str:
    if not text.strip():
        raise FieldError("is empty")
    return " ".join(text.split())


Wording = Annotated[str, Field(max_length=200), AfterValidator(_not_blank)]
Label = Annotated[str, Field(max_length=40), AfterValidator(_not_blank)]


class Question(Spec):
    """It is answered on a scale, from a list of choices or, with neither, in the tester's own words."""

    ask: Wording
    scale: list[Label] | None = None
    """The words for the scale's low end and its high end."""
    choices: Annotated[list[Label], at_most(_MAX_CHOICES, "choices")] | None = None
    when: Literal["round", "end"] = "round"

    @model_validator(mode="before")
    @classmethod
    def _from_bare_words(cls, given: Any) -> Any:
        return {"ask": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _check_answers(self) -> "Question":
        if self.scale is not None and self.choices is not None:
            raise FieldError("a question has a scale or choices, not both", "choices")
        if self.scale is not None and len(self.scale) != 2:
            raise FieldError("wants the words for its two ends, as in [Unfair, Fair]", "scale")
        if self.choices is not None and len(set(self.choices)) < max(len(self.choices), 2):
            raise FieldError("wants two or more different choices, as in [Yes, No]", "choices")
        return self

    @property
    def options(self) -> list[str]:
        """The answers to pick from. A scale's begin with their number."""
        if self.scale is None:
            return self.choices or []
        return [f"1 {self.scale[0]}", *map(str, range(2, SCALE_POINTS)), f"{SCALE_POINTS} {self.scale[1]}"]


class Questionnaire(Spec):
    """All that the designer says to a tester."""

    intro: str = Field(default="", max_length=600)
    prefer: Wording = "Which round felt better?"
    questions: Annotated[list[Question], at_most(MAX_QUESTIONS, "questions")] = Field(default=[])

    @model_validator(mode="after")
    def _check_repeats(self) -> "Questionnaire":
        asked = [(question.ask, question.when) for question in self.questions]
        for place, question in enumerate(asked):
            if question in asked[:place]:
                raise FieldError(f"{shown(question[0])} is asked twice", "questions", place)
        return self

    def asked_after(self, when: Literal["round", "end"]) -> list[Question]:
        return [question for question in self.questions if question.when == when]


def read_questionnaire(path: Path) -> Questionnaire:
    """Raises `InputError`."""
    if not (tree := read_yaml(path)):
        raise InputError("is empty: it wants `questions`, an `intro` or a `prefer`", path)
    return validate(Questionnaire, tree, path)
