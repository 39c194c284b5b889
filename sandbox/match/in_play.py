"""Which soldiers, and which groups of tunables, a scenario's fight can make use of."""

from sandbox.config.game.soldiers import Loadout
from sandbox.config.names import SUITS
from sandbox.config.scenario.map_spec import ConsoleSpec, DoorSpec, TerminalSpec, VehicleSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.modes import MODES

_FOR_VEHICLES = ("drive", "motor_pool", "fleet", "crew", "repair", "anti_vehicle", "driving", "roadkill")
_FOR_COMRADES = ("help", "distress", "cheer", "flavour")


def soldiers_in_play(scenario: Scenario, tuning: Tuning) -> list[Scope]:
    return list(dict.fromkeys(scenario.rules.soldiers(scenario, tuning)))


def groups_in_play(scenario: Scenario, tuning: Tuning) -> set[str]:
    """Return the keys of the sections, and of the catalogue entries, that can matter in this fight."""
    game, spec, soldiers = scenario.game, scenario.map, soldiers_in_play(scenario, tuning)
    entries = _entries_in_play(scenario, tuning, soldiers)
    roles, terminals = {game.roles[soldier.class_name] for soldier in soldiers}, spec.all(TerminalSpec)
    needed_by = {
        _FOR_VEHICLES: entries["vehicles"],
        _FOR_COMRADES: len(soldiers) > len({soldier.team for soldier in soldiers}) or scenario.teams,
        ("door",): spec.all(DoorSpec),
        ("terminal",): terminals,
        ("capture",): spec.all(ConsoleSpec),
        ("hack", "objective"): any(thing.owner for thing in (*terminals, *spec.all(DoorSpec)))
        or spec.all(ConsoleSpec)
        or entries["vehicles"],
        ("suit",): "exosuit" in roles,
        ("mend",): roles & {"medic", "veteran", "commander"},
        ("mix", "population"): scenario.teams,
        ("respawn",): scenario.teams or any(actor.respawn for actor in scenario.actors),
    }
    idle = {key for keys, present in needed_by.items() if not present for key in keys}
    groups: set[str] = set()
    for key, section in game.tunables.sections.items():
        modes = [name for name in MODES if f"{section.__module__}.".startswith(f"sandbox.modes.{name}.")]
        if key not in idle and modes in ([], [scenario.mode]):
            used = entries.get(section.entries) if isinstance(section.entries, str) else None
            own = [group for entry, group in section.groups(game.names).items() if used is None or entry in used]
            groups.update(own, [key] * bool(own))
    return groups


def _entries_in_play(scenario: Scenario, tuning: Tuning, soldiers: list[Scope]) -> dict[str, set[str]]:
    game = scenario.game
    vehicles = {vehicle.model for vehicle in scenario.map.all(VehicleSpec)}
    vehicles.update(game.garage if any(terminal.pad for terminal in scenario.map.all(TerminalSpec)) else ())
    weapons = {seat.weapon for model in vehicles for seat in game.vehicles[model].seats if seat.weapon}
    armour, throwables = set(), set()
    for soldier in soldiers:
        kit = {name: str(tuning.value_for(soldier, f"{Loadout.key}.{name}")) for name in Loadout.fields}
        arms = (kit["primary"], kit["secondary"], kit["third"], *scenario.rules.arms)
        weapons.update(game.weapon_for(soldier.team, arm, suit) for arm in arms for suit in SUITS)
        armour.add(kit["armour"])
        throwables.add(kit["throwable"])
    classes = {soldier.class_name for soldier in soldiers}
    return {"vehicles": vehicles, "weapons": weapons, "armour": armour, "throwables": throwables, "classes": classes}
