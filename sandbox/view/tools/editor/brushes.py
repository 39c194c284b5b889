"""What each tool places, and the choices that a thing offers."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, get_args, get_origin

from sandbox.config.game_file.game import Game
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import OBJECT_KINDS, AreaSpec, PlacedSpec, TerminalSpec, WallSpec
from sandbox.view.tools.editor.shapes import EditorItem
from sandbox.view.ui.buttons import Button, ButtonGroup
from sandbox.view.ui.layout import titled

TOOLS = {
    "select": "Click a thing to select it, and drag it to move it. Drag the ground to look about.",
    "bot": "Click to place a soldier, or drag to aim it too. Click one that is there to give it an order.",
    "wall": "Drag to build a wall. Ends snap to the grid and to other walls, unless you hold Shift.",
    "cover": "Drag to build low cover, which hides only someone crouched behind it.",
    "door": "Click a wall to cut a door into it, or drag across a gap.",
    "vehicle": "Click to park a vehicle, or drag to turn it too.",
    "spawn": "Click to place a spawn, or drag to size it too.",
    "object": "Click to place it, or drag to size it too.",
    "floor": "Drag from corner to corner. A floor is indoors; the other surfaces are only for looks.",
}
_NOWHERE = (0.0, 0.0)
_LINE = {"from_": _NOWHERE, "to": _NOWHERE}
_THICKNESSES = (0.25, 0.5, 1.0, 2.0)
_NAMED_BY_THE_GAME = {"owner": "teams", "team": "teams", "class_": "classes", "model": "vehicles"}
_SWITCHES = {"respawn": "Respawns", "low": "Low", "joined": ""}


def _choices(annotation: object) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _blank(kind: str, **fields: Any) -> Any:
    spec = OBJECT_KINDS[kind]
    needed = {key: _choices(field.annotation) for key, field in spec.model_fields.items() if field.is_required()}
    return spec(**{key: known[0] for key, known in needed.items() if known}, kind=kind, **fields)


def brushes(game: Game) -> dict[str, EditorItem]:
    """What each tool starts with."""
    ours, theirs = game.rivals
    return {
        "bot": ActorSpec.model_validate(
            {"name": "bot", "team": theirs, "class": game.classes_of(theirs)[0], "at": _NOWHERE}
        ),
        "wall": WallSpec.model_validate(_LINE),
        "cover": WallSpec.model_validate(_LINE | {"low": True}),
        "door": _blank("door", **_LINE),
        "vehicle": _blank("vehicle", at=_NOWHERE, model=game.garage[0], owner=ours),
        "spawn": _blank("spawn", at=_NOWHERE, owner=ours),
        "object": _blank("terminal", at=_NOWHERE),
        "floor": AreaSpec.model_validate(_LINE),
    }


def other_objects() -> dict[str, EditorItem]:
    """Those without a tool of their own, the modes' among them."""
    kinds = [kind for kind, spec in OBJECT_KINDS.items() if issubclass(spec, PlacedSpec) and kind not in TOOLS]
    garage = {"garage": TerminalSpec(kind="terminal", at=_NOWHERE, pad=(8, 0))}
    return dict(sorted(({kind: _blank(kind, at=_NOWHERE) for kind in kinds} | garage).items()))


def options_of(item: EditorItem, game: Game, change: Callable[..., None]) -> list[ButtonGroup]:
    """A row of buttons for each field that has a few values to choose from."""
    groups: list[ButtonGroup] = []
    switches = []
    for key, field in type(item).model_fields.items():
        value, known = getattr(item, key), _choices(field.annotation)
        kind = _NAMED_BY_THE_GAME.get(key)
        if kind and not (key == "owner" and getattr(item, "kind", "") in ("rock", "tree", "zone")):
            known = (None,) * (key == "owner") + (game.garage if kind == "vehicles" else game.names[kind])
        known = _THICKNESSES if key == "thickness" else known
        if key == "suit" and game.roles.get(getattr(item, "class_", "")) != "exosuit":
            continue
        if known:
            labels = {one: game.label(kind, one) if kind and one else _label(one) for one in known}
            buttons = [Button(label, partial(change, **{key: one}), one == value) for one, label in labels.items()]
            groups.append((titled(key.rstrip("_")), buttons))
        elif field.annotation is bool and (label := _SWITCHES.get(key, titled(key))):
            switches.append(Button(label, partial(change, **{key: not value}), value))
    return [*groups, ("", switches)] if switches else groups


def _label(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g} m"
    return "Nobody" if value is None else titled(str(value))
