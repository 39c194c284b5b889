"""What a bot has been told to do."""

from dataclasses import dataclass
from typing import Literal

from sandbox.config.scenario.actor_spec import OrderSpec
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point


@dataclass(frozen=True)
class Order:
    """What a scenario, a commander or the designer has told a bot to do."""

    kind: Literal["hold", "goto", "attack", "defend", "patrol", "follow"]
    at: Point = (0.0, 0.0)
    points: tuple[Point, ...] = ()
    leader: str = ""
    giver: str | None = None
    """Who gave it; None for the scenario or the designer, whose orders no commander changes."""

    def __str__(self) -> str:
        if self.kind in ("goto", "attack", "defend"):
            return f"{self.kind} {self.at[0]:.0f}, {self.at[1]:.0f}"
        return f"{self.kind} {self.leader}".strip()


def order_from(spec: Literal["hold"] | OrderSpec | None) -> Order | None:
    if spec is None:
        return None
    if spec == "hold":
        return Order("hold")
    if spec.goto:
        return Order("goto", spec.goto)
    if spec.attack:
        return Order("attack", spec.attack)
    if spec.defend:
        return Order("defend", spec.defend)
    return Order("patrol", points=tuple(spec.patrol)) if spec.patrol else Order("follow", leader=spec.follow or "")


def order_as_written(order: Order, spec: MapSpec) -> object:
    """Return it as a scenario's `order` has it."""
    if order.kind == "hold":
        return "hold"
    if order.kind == "follow":
        return {"follow": order.leader}
    if order.kind == "patrol":
        return {"patrol": [*map(spec.nearest_point, order.points)]}
    return {order.kind: spec.nearest_point(order.at)}
