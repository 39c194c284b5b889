"""The kit's C# duel, as a scenario."""

from sandbox.config.game_file.files import shipped_games
from sandbox.config.game_file.game import Game
from sandbox.config.scenario.scenario_files import scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.validation import validate_part

_MIDDLE_M, _APART_M = 100, 20
# These turn off the tactics that the model leaves out. None of them is a tunable of the model.
_NO_TACTICS = {
    "combat.keep_range": 3,
    "combat.least_range": 0,
    "combat.fire_range": 20,
    "line_of_fire.missing_s": 60,
    "chaos.flinch_chance": 0,
    "cover.chance": 0,
    "under_fire.chance": 0,
    "loadout.grenades": 0,
    "loadout.secondary": "none",
    "loadout.third": "none",
}


def duellists(game: Game) -> list[tuple[str, str]]:
    """A veteran against a soldier of the usual class, so that both kinds of footwork are likely to be seen."""
    west, east = game.rivals
    return [(west, game.class_in_role("veteran", west)), (east, game.classes_of(east)[0])]


def duel_text(game: Game) -> str:
    actors = [
        {"name": name, "team": team, "class": class_name, "at": (_MIDDLE_M + side * _APART_M / 2, _MIDDLE_M)}
        | {"facing": 90 + 90 * side, "invulnerable": True, "ammunition": 1_000_000, "set": _NO_TACTICS}
        for name, side, (team, class_name) in zip(("west", "east"), (-1, 1), duellists(game), strict=True)
    ]
    about = "Two bots who cannot die, on open ground, with no tactics beyond the feel model."
    fields = {"about": about, "game": game, "seconds": 120, "map": {"size": (2 * _MIDDLE_M, 2 * _MIDDLE_M)}}
    shipped = next((name for name, path in shipped_games().items() if path == game.path), None)
    text = scenario_text(validate_part(Scenario, fields | {"actors": actors}), game_name=shipped)
    return f"# Botfeel engine kit: the duel of csharp/Programs/Duel.cs.\n{text}"
