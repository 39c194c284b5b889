"""Tiny scenes for each weapon, vehicle and suit of armour."""

from collections.abc import Iterator
from typing import Any

from sandbox.config.game_file.files import default_game
from sandbox.config.names import SUITS

Tree = dict[str, Any]
_SHRINES = [
    {"kind": "goal_shrine", "at": [60, 5]},
    *({"kind": "light_shrine", "at": [x, 5], "owner": team} for x, team in ((5, "TR"), (115, "NC"))),
    *({"kind": "spawn", "at": [x, 55], "owner": team} for x, team in ((5, "TR"), (115, "NC"))),
]
_SCENE_FOR_FIELD = {
    "max_damage": "at a MAX",
    "role": "at a MAX",
    "vehicle_damage": "at a vehicle",
    "heard_m": "behind a bot",
    "draw_s": "drawn",
    "magazine": "reloaded",
    "magazines": "reloaded",
    "reload_s": "reloaded",
    "best_m": "in a bot's hands",
    "health": "rammed",
    "tonnes": "rammed",
}
_USUAL_SCENE = {"weapon": "at a soldier", "vehicle": "driven", "armour": "shot and bombed"}


def scene_for(key: str) -> str | None:
    """The scene made for a key of one of the three catalogues."""
    entry, _, field = key.rpartition(".")
    usual = _USUAL_SCENE.get(key.split(".")[0])
    return usual and f"{entry}: {_SCENE_FOR_FIELD.get(field, usual)}"


def catalogue_scenes() -> Iterator[tuple[str, Tree]]:
    for weapon in default_game().names["weapons"]:
        yield from ((f"weapon.{weapon}: {name}", tree) for name, tree in _weapon_scenes(weapon))
    for model in default_game().vehicles:
        yield f"vehicle.{model}: driven", _driven(model)
        yield f"vehicle.{model}: rammed", _rammed(model)
    for armour in default_game().armour:
        yield f"armour.{armour}: shot and bombed", _worn(armour)


def _field(seconds: float, actors: list[Tree], script: list[Tree], objects: list[Tree], settings: Tree) -> Tree:
    ground = {"size": [120, 60], "objects": objects}
    return {"map": ground, "seconds": seconds, "actors": actors, "script": script, "set": settings}


def _dummy(name: str, team: str, x: float, y: float = 30, **more: Any) -> Tree:
    return {"name": name, "team": team, "control": "dummy", "at": [x, y]} | more


def _parked(name: str, model: str, owner: str, x: float, y: float = 30) -> Tree:
    return {"kind": "vehicle", "name": name, "model": model, "at": [x, y], "owner": owner}


def _crewed(model: str, seats: int, last: Tree, seconds: float) -> Tree:
    """The first `seats` seats fill, the last of them with `last`."""
    crew = [*(_dummy(f"crew {n}", "TR", 0) for n in range(seats - 1)), last]
    crew = [member | {"at": [29 + n, 29 - default_game().vehicles[model].width_m / 2]} for n, member in enumerate(crew)]
    script = [{"t": 0.05 + 0.05 * n, "actor": member["name"], "use": "ride"} for n, member in enumerate(crew)]
    return _field(seconds, crew, script, [_parked("ride", model, "TR", 30)], {})


def _armed(weapon: str, control: str, seconds: float) -> Tree:
    """`user` holds the weapon at about [30, 30]. It joins late, so that what acts at a spawn counts."""
    user = _dummy("user", "TR", 30, control=control)
    for model, chassis in default_game().vehicles.items():
        for seat, place in enumerate(chassis.seats):
            if place.weapon == weapon and (control == "dummy" or seat == 0 or weapon != "chaingun"):
                tree = _crewed(model, seat + 1, user, seconds)
                tree["actors"] = [actor | {"control": control, "class": "driver"} for actor in tree["actors"]]
                return tree
    tree = _field(seconds, [user | {"joined": False}], [{"t": 0.05, "actor": "user", "join": True}], [], {})
    if weapon == "blade":
        tree["actors"][0]["calling"] = "knight"
        tree["map"]["objects"] += _SHRINES
        tree["script"].append({"t": 0.1, "actor": "user", "slot": 2})
        return tree | {"mode": "light", "set": {"loadout.primary": "none"} if control == "bot" else {}}
    game = default_game()
    team, arm = next((team, arm) for team in game.teams for arm in game.arms if game.weapon_for(team, arm) == weapon)
    if arm in ("knight", "mage", "rogue"):
        tree["actors"][0] |= {"calling": arm, "role": "rush"}
        tree["map"]["objects"] += _SHRINES
        return tree | {"mode": "light", "set": {"light.calling_weapons": True}}
    suit = arm.removesuffix("_suit")
    tree["actors"][0] |= {"team": team} | ({"class": "max", "suit": suit} if suit in SUITS and suit != arm else {})
    return tree | {
        "set": {f"team.{team}.loadout.{slot}": "suit" if suit != arm else arm for slot in ("primary", "secondary")}
    }


def _weapon_scenes(weapon: str) -> Iterator[tuple[str, Tree]]:
    far = 32.2 if weapon == "blade" else 42

    def scene(control: str, seconds: float, steps: list[Tree], /, **target: Any) -> Tree:
        tree = _armed(weapon, control, seconds)
        enemy = "TR" if tree["actors"][0]["team"] == "NC" else "NC"
        if target.pop("vehicle", False):
            tree["map"]["objects"].append(_parked("target", "sunderer", enemy, far + 3))
        else:
            tree["actors"].append(_dummy("target", enemy, far) | target)
        tree["script"] += [{"actor": "user"} | step for step in steps]
        tree["set"] |= {"armour.max.points": 1, "loadout.health": 1000}
        return tree

    fire = [{"t": 0.35 if weapon == "blade" else 0.25, "fire_at": "target", "shots": 9}]
    yield "at a soldier", scene("dummy", 4, fire)
    yield "at a MAX", scene("dummy", 1, fire, **{"class": "max"})
    yield "at a vehicle", scene("dummy", 1, fire, vehicle=True)
    yield (
        "behind a bot",
        scene("dummy", 1, [fire[0] | {"fire_at": [60, 30]}], control="bot", at=[24, 38], facing=120, order="hold"),
    )
    # A calling's weapon is in the first slot only, so it is put away for the blade.
    away, back = (2, 1) if weapon in ("crossbow", "knives") else (1, 2)
    yield "drawn", scene("dummy", 2, [{"t": 0.15, "slot": away}, {"t": 0.2, "slot": back}, *fire])
    reloaded = scene("dummy", 8, fire, invulnerable=True)
    yield "reloaded", reloaded | {"set": reloaded["set"] | {f"weapon.{weapon}.magazine": 1}}
    yield "in a bot's hands", scene("bot", 8, [], invulnerable=True, at=[far + 15 * (weapon != "blade"), 30])


def _driven(model: str) -> Tree:
    seats = default_game().vehicles[model].seats
    gun = next((seat for seat, place in enumerate(seats) if place.weapon), 0)
    tree = _crewed(model, gun + 1, _dummy("gunner", "TR", 0), 2)
    tree["script"].append({"t": 0.2, "actor": tree["actors"][0]["name"], "move_to": [80, 55]})
    tree["script"].append({"t": 0.2, "actor": "gunner", "fire_at": [30, 55]})
    return tree


def _rammed(model: str) -> Tree:
    tree = _crewed("lightning" if model == "harasser" else "harasser", 1, _dummy("driver", "TR", 0), 2)
    tree["map"]["objects"].append(_parked("target", model, "NC", 33.3 + default_game().vehicles[model].length_m / 2))
    tree["actors"].append(_dummy("shooter", "TR", 36, 20))
    tree["script"] += [
        {"t": 0.1, "actor": "driver", "move_to": [90, 30]},
        {"t": 0.1, "actor": "shooter", "fire_at": "target"},
    ]
    return tree


def _worn(armour: str) -> Tree:
    script = [
        {"t": 0.05, "actor": "target", "join": True},
        {"t": 0.1, "actor": "shooter", "fire_at": "target", "shots": 2},
        {"t": 0.4, "actor": "shooter", "throw_at": [40, 30]},
    ]
    actors = [_dummy("shooter", "TR", 30), _dummy("target", "NC", 40, joined=False)]
    settings = {"loadout.armour": armour, "grenade.fuse_s": 0.3, "weapon.cycler.damage": 30}
    return _field(1.5, actors, script, [], settings | {"weapon.cycler.max_damage": 700})
