"""The geometry of what can be edited: its outline, its handles, and what moving them changes."""

import math
from typing import Any, TypeVar

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.actor_spec import ActorSpec, OrderSpec
from sandbox.config.scenario.map_spec import AreaSpec, DoorSpec, ObjectSpec, RockSpec, TreeSpec, VehicleSpec, WallSpec
from sandbox.config.spec import Point, Spec
from sandbox.config.validation import validate

EditorItem = ActorSpec | ObjectSpec | WallSpec | AreaSpec
Stroke = tuple[Point, Point, float]
"""Two ends, and half a width."""
S = TypeVar("S", bound=Spec)

RADII = ("radius", "inner", "outer")
_PLACES = ("at", "from_", "to", "pad")
_TURN_DEGREES = 15
_MIN_M = 0.25
_IN_LINE_M = 0.3


def changed(spec: S, **fields: Any) -> S:
    """A checked copy. Raises `InputError`."""
    return validate(type(spec), spec.given() | fields)


def kind_name(item: EditorItem) -> str:
    if isinstance(item, WallSpec):
        return "cover" if item.low else "wall"
    if isinstance(item, ActorSpec):
        return "bot"
    return "floor" if isinstance(item, AreaSpec) else item.kind


def places(item: EditorItem) -> dict[str, Point]:
    return {key: at for key in _PLACES if (at := getattr(item, key, None))}


def round_point(x: float, y: float) -> Point:
    return round(x, 2) + 0.0, round(y, 2) + 0.0


def toward(at: Point, degrees: float, metres: float) -> Point:
    return at[0] + metres * math.cos(math.radians(degrees)), at[1] + metres * math.sin(math.radians(degrees))


def strokes(item: EditorItem, game: Game) -> list[Stroke]:
    """Where a click picks it. A floor goes by its edge and a spawn by its middle, to leave the rest as open ground."""
    if isinstance(item, AreaSpec):
        (left, top), (right, bottom) = item.from_, item.to
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        return [(corners[n - 1], corners[n], 0.0) for n in range(4)]
    if isinstance(item, WallSpec | DoorSpec):
        return [(item.from_, item.to, item.thickness / 2 if isinstance(item, WallSpec) else 0.25)]
    if isinstance(item, VehicleSpec):
        length, width = game.vehicles[item.model].length_m, game.vehicles[item.model].width_m
        reach = (length - width) / 2
        return [(toward(item.at, item.facing, -reach), toward(item.at, item.facing, reach), width / 2 + 0.2)]
    size = max(item.radius, 1.0) if isinstance(item, RockSpec | TreeSpec) else 0.6 if kind_name(item) == "bot" else 1.0
    return [(at, at, size) for at in places(item).values()]


def order_points(item: EditorItem) -> list[Point]:
    if isinstance(item, ActorSpec) and isinstance(order := item.order, OrderSpec):
        return [*filter(None, (order.goto, order.attack, order.defend)), *(order.patrol or ())]
    return []


def handles(item: EditorItem, game: Game, arm_m: float) -> dict[str | int, Point]:
    """By field; the places of an order go by number. The handle that turns it is `arm_m` clear of it."""
    found: dict[str | int, Point] = {key: at for key, at in places(item).items() if key != "at"}
    if at := places(item).get("at"):
        found |= {key: toward(at, 45, radius) for key in RADII if (radius := getattr(item, key, None))}
        if turns(item):
            clear = game.vehicles[item.model].length_m / 2 if isinstance(item, VehicleSpec) else 0.6
            found["facing"] = toward(places(item).get("pad", at), vars(item)["facing"], clear + arm_m)
    return found | dict(enumerate(order_points(item)))


def turns(item: EditorItem) -> bool:
    return isinstance(item, ActorSpec | VehicleSpec) or "pad" in places(item)


def pulled(item: S, handle: str | int, to: Point, exactly: Point, no_snap: bool) -> S:
    """With a handle dragged to a snapped place; `exactly` is where the pointer is. Not checked."""
    fields: dict[str, Any] = vars(item)
    if isinstance(handle, int):
        kind, goal = next((key, value) for key, value in fields["order"] if value)
        goal = [*goal[:handle], to, *goal[handle + 1 :]] if kind == "patrol" else to
        return item.model_copy(update={"order": OrderSpec.model_validate({kind: goal})})
    value: object = to
    if handle == "facing":
        (x, y), step = fields.get("pad") or fields["at"], 1 if no_snap else _TURN_DEGREES
        value = float(round(math.degrees(math.atan2(exactly[1] - y, exactly[0] - x)) / step) * step % 360)
    elif handle in RADII:
        step_m = 0.05 if no_snap else 0.5
        value = round(max(round(math.dist(fields["at"], exactly) / step_m) * step_m, _MIN_M), 2)
    return item.model_copy(update={handle: value})


def moved(item: EditorItem, dx: float, dy: float) -> EditorItem:
    """Not checked."""
    fields: dict[str, object] = {key: round_point(x + dx, y + dy) for key, (x, y) in places(item).items()}
    if points := getattr(item, "points", None):
        fields["points"] = [round_point(x + dx, y + dy) for x, y in points]
    return item.model_copy(update=fields)


def rotated(item: EditorItem, degrees: float) -> EditorItem:
    if turns(item):
        return item.model_copy(update={"facing": (vars(item)["facing"] + degrees) % 360})
    if not isinstance(item, WallSpec | DoorSpec):
        return item
    (x, y), (to_x, to_y) = item.from_, item.to
    middle, half = ((x + to_x) / 2, (y + to_y) / 2), math.dist(item.from_, item.to) / 2
    angle = math.degrees(math.atan2(to_y - y, to_x - x)) + degrees
    ends = {"from_": round_point(*toward(middle, angle, -half)), "to": round_point(*toward(middle, angle, half))}
    return item.model_copy(update=ends)


def _along(wall: WallSpec, point: Point) -> tuple[float, float]:
    """How far along the wall a point is, and how far off its line."""
    (x, y), length = wall.from_, math.dist(wall.from_, wall.to) or 1
    ux, uy, dx, dy = (wall.to[0] - x) / length, (wall.to[1] - y) / length, point[0] - x, point[1] - y
    return dx * ux + dy * uy, abs(dx * uy - dy * ux)


def _point_on(wall: WallSpec, metres: float) -> Point:
    share = metres / (math.dist(wall.from_, wall.to) or 1)
    return round_point(*(a + (b - a) * share for a, b in zip(wall.from_, wall.to, strict=True)))


def doorway(wall: WallSpec, near: Point, width_m: float) -> dict[str, Point]:
    """The ends of a door in this wall."""
    length = math.dist(wall.from_, wall.to)
    start = max(min(round((_along(wall, near)[0] - width_m / 2) * 2) / 2, length - width_m), 0)
    return {"from_": _point_on(wall, start), "to": _point_on(wall, min(start + width_m, length))}


def with_gap(walls: list[WallSpec], door: DoorSpec) -> list[WallSpec]:
    """The walls, less what the door stands in."""
    kept = []
    for wall in walls:
        (start, off), (end, other_off) = sorted((_along(wall, door.from_), _along(wall, door.to)))
        length = math.dist(wall.from_, wall.to)
        if max(off, other_off) > wall.thickness / 2 + _IN_LINE_M or min(end, length) - max(start, 0) < _MIN_M:
            kept.append(wall)
            continue
        if start > 0.01:
            kept.append(wall.model_copy(update={"to": _point_on(wall, start)}))
        if end < length - 0.01:
            kept.append(wall.model_copy(update={"from_": _point_on(wall, end)}))
    return kept
