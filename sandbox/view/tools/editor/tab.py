"""What the editor's two views share: a selection, and giving it an order by pointing."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from sandbox.bots.orders import Order
from sandbox.config.errors import InputError
from sandbox.config.spec import Point
from sandbox.view.ui.buttons import Button, ButtonGroup

MAX_PATROL_POINTS = 100
_ORDERS = {
    "free": ("None", "It decides for itself."),
    "hold": ("Hold", "It never leaves its spot."),
    "goto": ("Go to", "Click where it is to go."),
    "attack": ("Attack", "Click the place to attack."),
    "defend": ("Defend", "Click the place to defend."),
    "patrol": ("Patrol", "Click each point of its round. Enter or a right click ends it."),
    "follow": ("Follow", "Click the comrade to follow."),
}


class EditorTab(ABC):
    """Places are in metres. What cannot be done raises `InputError`."""

    def __init__(self) -> None:
        self.grip_m = 0.5
        """How near the pointer must come to a thing."""
        self.no_snap = False
        """Snapping is off."""
        self.pointer: Point | None = None
        self.ordering: str | None = None
        """The kind of order that waits for its place."""
        self.route: list[Point] = []

    @abstractmethod
    def give(self, kind: Any, points: tuple[Point, ...] = (), leader: str = "") -> None: ...

    @abstractmethod
    def ally_at(self, at: Point) -> str | None: ...

    @abstractmethod
    def snapped(self, at: Point) -> Point: ...

    @abstractmethod
    def grab(self, at: Point) -> bool:
        """False leaves the drag to the camera."""

    @abstractmethod
    def options(self) -> list[ButtonGroup]: ...

    @abstractmethod
    def advice(self) -> str: ...

    @abstractmethod
    def deselect(self) -> bool: ...

    def drag(self, at: Point) -> None:  # noqa: B027
        """The button is still down."""

    def release(self) -> None:  # noqa: B027
        """The button is up."""

    @property
    def help(self) -> str:
        return f"{_ORDERS[self.ordering][1]} Esc cancels." if self.ordering else self.advice()

    def press(self, at: Point) -> bool:
        if self.ordering is None:
            return self.grab(at)
        if self.ordering == "follow":
            if (leader := self.ally_at(at)) is None:
                raise InputError("a bot follows another soldier of its own team: click one")
            self.give("follow", leader=leader)
            self.ordering = None
            return True
        self.route.append(self.snapped(at))
        if self.ordering != "patrol" or len(self.route) == MAX_PATROL_POINTS:
            self.finish()
        return True

    def finish(self) -> None:
        kind, points, self.ordering, self.route = self.ordering, tuple(self.route), None, []
        if points:
            self.give(kind, points)

    def cancel(self) -> bool:
        """Step back from whatever is under way. False if nothing was."""
        was, self.ordering, self.route = self.ordering, None, []
        return bool(was) or self.deselect()

    def order_buttons(self, order: Order | None) -> ButtonGroup:
        present = self.ordering or (order.kind if order else "free")
        return "Order", [
            Button(label, partial(self._begin_order, kind), kind == present, tip if kind in ("free", "hold") else "")
            for kind, (label, tip) in _ORDERS.items()
        ]

    def _begin_order(self, kind: str) -> None:
        self.ordering, self.route = None, []
        if kind in ("free", "hold"):
            self.give(kind)
        else:
            self.ordering = kind
