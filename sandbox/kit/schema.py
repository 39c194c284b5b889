"""The JSON Schema of a game's values.json, from the tunables' declarations."""

from collections.abc import Iterable
from typing import Any, get_args

from sandbox.config.game.weapons import Weapon
from sandbox.config.game_file.game import Game
from sandbox.config.tunables.tunable import MAX_CURVE_POINTS, PICKS, Kind, Tunable
from sandbox.config.tuning.export import FORMAT

Schema = dict[str, Any]


def values_schema(game: Game) -> Schema:
    text = {"type": "string"}
    entry = _object({"value": {}, "unit": text, "kind": {"enum": get_args(Kind)}, "default": {}, "help": text})
    entry["properties"] |= {"pick": {"enum": list(PICKS)}, "over_unit": text, "times": {"type": ["number", "array"]}}
    soldier = {
        "weapons": {"type": "array", "items": {"enum": list(game.weapons)}},
        "values": _object({key: _value(tunable) for key, tunable in game.tunables.items() if tunable.per_bot}),
    }
    return {
        "title": "Botfeel engine kit: values.json",
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_object(
            {
                "format": {"const": FORMAT},
                "tunables": {"type": "object", "additionalProperties": entry},
                "game": text,
                "soldiers": _each(game.teams, "team"),
                "weapons": _each(game.weapons, "weapon"),
            }
        ),
        "$defs": {
            "team": _each(game.classes, "soldier"),
            "soldier": _object(soldier),
            "weapon": _object({name: _value(field) for name, field in Weapon.fields.items()}),
        },
    }


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _each(names: Iterable[str], definition: str) -> Schema:
    return _object({name: {"$ref": f"#/$defs/{definition}"} for name in names})


def _two(first: Schema, second: Schema) -> Schema:
    return {"type": "array", "prefixItems": [first, second], "minItems": 2, "maxItems": 2}


def _value(tunable: Tunable) -> Schema:
    number = {"type": "integer" if tunable.whole else "number", "minimum": tunable.low, "maximum": tunable.high}
    across = {"type": "number", "minimum": tunable.over[0], "maximum": tunable.over[1]}
    forms: dict[Kind, Schema] = {
        "number": number,
        "pair": _two(number, number),
        "switch": {"type": "boolean"},
        "choice": {"enum": tunable.choices},
        "curve": {"type": "array", "items": _two(across, number), "minItems": 1, "maxItems": MAX_CURVE_POINTS},
    }
    notes = [f" Unit: {tunable.unit}."] * bool(tunable.unit)
    notes += [f" The value is {PICKS[tunable.pick]}."] * (tunable.kind == "pair")
    return forms[tunable.kind] | {"description": "".join([tunable.help, *notes])}
