"""The reference of `sandbox.api`, from its docstrings."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from enum import Enum
from itertools import pairwise
from typing import Any

from sandbox import api
from sandbox.bots.parts.comrades import Comrades
from sandbox.bots.parts.map import BotMap
from sandbox.bots.parts.senses import BotSenses
from sandbox.bots.parts.tools import BotTools
from sandbox.bots.parts.weapons import BotWeapons
from sandbox.cli.reference import page, table
from sandbox.config.tuning.defaults_text import summary_of
from sandbox.world.bodies import Body

_INTRODUCTION = """\
# API reference

This page lists all that `sandbox.api` supports. [Extending](extending.md) shows how to write a behaviour or a mode with
it, and [the Python API](api.md) how to run fights. A member that is not listed here is internal.
`python -m sandbox.cli.reference` writes the page from the docstrings."""

_SECTIONS = """\
Each has the fields of its [tunables](tunables.md), as in `bot.tuning[Vision].range_m`. `Grenade` is the exception:
a bot's own is `bot.weapons.throwable`. `bot.value` reads any other key."""

_GROUPS = {
    "Running fights": "Fight ActorState Scenario load_scenario parse_scenario read_tunables export_tunables "
    "parallel_env InputError BehaviourError",
    "States and interrupts": "State Parent Transition finish give_up interrupt switch_off Priority Cue",
    "The bot": "Bot",
    "What a bot's questions return": "Contact FallenEnemy LiveGrenade DeadlyPlace Cover Actor MoveResult Obstacle "
    "Footwork Use",
    "Tunables and events": "Section number count pair switch choice curve read_curve Event",
    "Places": "bearing relative_bearing point_at_angle away_from lerp_point distance_to_segment",
    "Modes": "Mode BotPolicy Ring Line Label",
}
_PARTS = {
    "senses": BotSenses, "weapons": BotWeapons, "map": BotMap, "comrades": Comrades, "tools": BotTools, "body": Body,
}  # fmt: skip
_VALUES = {
    "TICKS_PER_SECOND": "60",
    "GOING ARRIVED BLOCKED": "The members of `MoveResult`.",
    "TROOP HEAVY VEHICLE AIRCRAFT": "The values of a contact's `kind`. `HEAVY` is an exosuit.",
    "PRIMARY SECONDARY THIRD": "The slots of a soldier's weapons.",
    "Point": "The type of a place, `(x, y)` in metres. x grows to the east, and y to the south.",
    "Pair Curve": "The types of a `pair` and of a `curve` tunable.",
}
# Of these classes, only the members that are named here are supported.
_ONLY = {
    "Scenario": "",
    "Section": "",
    "Event": "",
    "InputError": "cause file line",
    "Transition": "to why tunable",
    "Actor": "name team class_name role at body kills deaths",
    "Body": "health full_health armour full_armour alive facing vx vy crouched reloading hurt_at shots hits",
    "Contact": "handle recognised visible examined kind at x y vx vy distance sensed_at seen_at hit_me_at is_still",
    "Mode": "name featured rng scores tuning now living place_named emit start tick policy spawn_place score status "
    "marks",
}
_INTERNAL = {
    "Bot": "policy order aggression activity system wake reconsider give_order begin_life board cooldowns locked_door "
    "scale_aim",
    "BotSenses": "note_fall hazards set_nemesis chassis_of incoming_rockets",
    "BotWeapons": "assess",
    "BotMap": "is_in_the_field",
    "BotPolicy": "interrupts",
}


@page("docs/api-reference.md")
def api_page() -> str:
    parts, listed = [_INTRODUCTION], {name for names in (*_GROUPS.values(), *_VALUES) for name in names.split()}
    for title, names in _GROUPS.items():
        parts.append(f"## {title}")
        for name in names.split():
            parts += _entry(name, getattr(api, name))
        for name, kind in _PARTS.items() if names == "Bot" else ():
            parts += _entry(f"bot.{name}", kind)
    # Whatever is left must be a shipped section, so a name that is added to the API cannot miss this page.
    sections = [(name, getattr(api, name)) for name in api.__all__ if name not in listed]
    rows = [
        [f"`{name}`", f"`{'grenade' if kind.entries else kind.key}.*`", summary_of(kind)] for name, kind in sections
    ]
    parts += ["## Shipped sections", _SECTIONS]
    parts += [table(["Section", "Keys", "About"], rows), "## Constants and types"]
    values = [[", ".join(f"`{name}`" for name in names.split()), text] for names, text in _VALUES.items()]
    return "\n\n".join([*parts, table(["Name", "Meaning"], values)]) + "\n"


def _entry(name: str, thing: Any) -> Iterator[str]:
    node = _definition(thing)
    yield f"### {name}"
    if isinstance(node, ast.FunctionDef):
        yield f"`{_signature(node)}`"
    elif thing is api.Fight:
        yield f"`{_signature(_definition(thing.__init__)).replace('__init__', name)}`"
    if thing is not Body:
        yield ast.get_docstring(node) or ""
    if isinstance(node, ast.ClassDef):
        only, hidden = _ONLY.get(node.name), _INTERNAL.get(node.name, "").split()
        bases = [base for base in thing.__mro__[1:] if only and base.__module__ == thing.__module__]
        members: dict[str, tuple[str, str]] = {}
        for kind in (*bases, thing):
            for member, shown, text in _members(_definition(kind), issubclass(thing, Enum)):
                if not member.startswith("_") and member not in hidden and (only is None or member in only.split()):
                    is_part = thing is api.Bot and member in _PARTS
                    members[member] = shown, f"See [bot.{member}](#bot{member})." if is_part else text
        if members:
            yield table(["Member", "Meaning"], [[f"`{shown}`", text] for shown, text in members.values()])


def _definition(thing: Any) -> Any:
    return ast.parse(textwrap.dedent(inspect.getsource(thing))).body[0]


def _signature(node: ast.FunctionDef) -> str:
    arguments = ast.unparse(node.args).removeprefix("self").removeprefix(", ").replace("=", " = ")
    returned = ast.unparse(node.returns).strip("'") if node.returns else "None"
    if any(ast.unparse(decorator) == "property" for decorator in node.decorator_list):
        return f"{node.name}: {returned}"
    return f"{node.name}({arguments})" + (f" -> {returned}" if returned not in ("None", "Any") else "")


def _members(node: ast.ClassDef | ast.FunctionDef, is_enum: bool = False) -> Iterator[tuple[str, str, str]]:
    """Each one's name, signature and text. An attribute's text is the string under it."""
    for statement, after in pairwise([*node.body, None]):
        if isinstance(statement, ast.FunctionDef):
            if any(ast.unparse(decorator).endswith(".setter") for decorator in statement.decorator_list):
                continue
            if statement.name == "__init__":
                yield from _members(statement)
            yield statement.name, _signature(statement), " ".join((ast.get_docstring(statement) or "").split())
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            is_text = isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
            text = " ".join(ast.literal_eval(ast.unparse(after)).split()) if is_text and after else ""
            target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            for written in map(ast.unparse, target.elts if isinstance(target, ast.Tuple) else [target]):
                name = written.removeprefix("self.")
                if isinstance(statement, ast.AnnAssign):
                    kind = ast.unparse(statement.annotation).replace("Int32", "int").strip("'")
                    yield name, f"{name}: {kind}", text
                elif isinstance(node, ast.ClassDef) or written != name:
                    yield name, f"{name} = {ast.unparse(statement.value)}" if is_enum else name, text
