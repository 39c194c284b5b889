"""Checks the names in a scenario or a map against the game that it is read for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from sandbox.config.errors import FieldError
from sandbox.config.game_file.game import Game
from sandbox.config.messages import shown, suggest
from sandbox.config.tunables.value_text import read_values

# pydantic's own context does not reach a model that a validator validates by hand, as map objects and extensions are.
_GAME: ContextVar[Game | None] = ContextVar("game", default=None)


@contextmanager
def reading_for(game: Game) -> Iterator[None]:
    """Check the specs that are made meanwhile against this game. At other times, any name passes."""
    token = _GAME.set(game)
    try:
        yield
    finally:
        _GAME.reset(token)


def game_being_read() -> Game | None:
    return _GAME.get()


def name_of(kind: str) -> AfterValidator:
    """Return a validator for a name of the game's `teams`, `classes` or `vehicles`."""

    def check(name: str) -> str:
        if (game := _GAME.get()) and name not in game.names[kind]:
            raise FieldError(f"{shown(name)} is not known; {suggest(name, game.names[kind])}")
        return name

    return AfterValidator(check)


def _values(prefix: str) -> BeforeValidator:
    def read(tree: Any) -> Any:
        if not isinstance(tree, Mapping) or (game := _GAME.get()) is None:
            return tree
        return {key.removeprefix(prefix): value for key, value in read_values(tree, game.tunables, prefix).items()}

    return BeforeValidator(read)


Team = Annotated[str, name_of("teams")]
ClassName = Annotated[str, name_of("classes")]
VehicleModel = Annotated[str, name_of("vehicles")]
TunableValues = Annotated[dict[str, Any], _values("")]
"""Tunables' checked values, by dotted key."""
ActorValues = Annotated[dict[str, Any], _values("actor.NAME.")]
"""The same for one actor, so only tunables that can differ between bots."""
