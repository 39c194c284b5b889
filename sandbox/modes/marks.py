"""What a mode asks the view to draw, in metres."""

from typing import NamedTuple

from sandbox.config.spec import Point


class Ring(NamedTuple):
    """A circle. A mark's `colour` is a team's name, or good, warning, danger or plain. With a `subject`, which is an
    actor's name, a mark is hidden while that actor is."""

    at: Point
    radius: float
    colour: str = "plain"
    filled: bool = False
    subject: str | None = None


class Line(NamedTuple):
    """A straight line or an arrow."""

    start: Point
    end: Point
    colour: str = "plain"
    arrow: bool = False
    dashed: bool = False
    subject: str | None = None


class Label(NamedTuple):
    """Text at a place on the map."""

    at: Point
    text: str
    colour: str = "plain"
    subject: str | None = None


class Icon(NamedTuple):
    """A thing on the ground, drawn by the picture named `shape`."""

    at: Point
    shape: str
    colour: str = "plain"
    radius: float = 0.7
    subject: str | None = None


Mark = Ring | Line | Label | Icon
