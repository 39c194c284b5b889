import ast
import re
from pathlib import Path

import pytest

import sandbox
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import default_game, load_game, shipped_games
from sandbox.config.scenario.scenario_files import load_scenario, parse_scenario, scenario_text
from sandbox.config.tuning.export import export_document
from sandbox.config.tuning.tuning import Tuning
from tests.config.game_file.games import HARBOUR, game_of, with_game
from tests.support import GAME


def test_a_games_entries_get_keys_with_what_they_inherit():
    tuning = Tuning({"team.gang.aim.accuracy": 2}, game_of(HARBOUR))
    assert (tuning.get("weapon.pump.pellets"), tuning.get("weapon.pump.refire_s")) == (9, 0.75)
    assert tuning.get("class.officer.vision.fov_deg") == 90
    assert tuning.get("class.marksman.loadout.armour") == "agile"
    assert tuning.get("team.gang.class.marksman.aim.accuracy") == 2.6
    assert tuning.game.label("weapons", "pump") == "Pump gun"


def test_a_game_has_none_of_the_shipped_teams_or_classes():
    keys = export_document({}, game=game_of(HARBOUR))["tunables"]
    shipped = "|".join(set(GAME.teams) | set(GAME.classes))
    assert [key for key in keys if re.match(rf"(team|class|mix|enemy)\.({shipped})\b", key)] == []
    assert keys["team.gang.mix.marksman"]["value"] == 0


def test_like_follows_a_chain_and_a_factor_scales_what_is_inherited():
    game = game_of("weapons: {a: {like: gauss, set: {damage: 30}}, b: {like: a, set: {damage: {times: 2}}}}")
    assert [game.tunables[f"weapon.b.{name}"].default for name in ("damage", "magazine")] == [60, 30]


def test_a_game_that_only_names_teams_has_the_shipped_classes_and_tells_its_teams_apart():
    game = game_of("teams: {a: , b: {like: NC}, c: {like: NC}, d: {}, e: {}, f: {}, g: {}, h: {}}")
    assert list(game.classes) == list(GAME.classes) and game.weapon_for("c", "rifle") == "gauss"
    assert len({team.colour for team in game.teams.values()}) == len({team.emblem for team in game.teams.values()}) == 8


def test_a_copy_of_the_default_game_is_read_like_any_other(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(shipped_games()["planetside"].read_text().replace("TR", "Red"))
    renamed = {key.replace(".TR.", ".Red."): value for key, value in default_game().tunables.defaults.items()}
    assert load_game(path).tunables.defaults == renamed


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("like: sweeper", "like: sweepr", 3, "did you mean sweeper?"),
        ("like: basic", "like: officer", 5, "loop: officer is like officer"),
        ("classes:", "  a: {like: b}\n  b: {like: a}\nclasses:", 4, "loop: a is like b is like a"),
        ("like: basic", "like: marksman", 5, "comes later"),
        ("  pump:", "  rifle:", 3, "clashes with the kind of weapon"),
        ("  pump:", "  gauss:", 3, "clashes with the shipped weapon"),
        ("  gang:", "  Police:", 9, "clashes with 'police'"),
        ("  gang:", "  police:", 9, "given twice"),
        ("  gang:", "  the.gang:", 9, "put 'the.gang' in a `label`"),
        ("teams:", "throwables: {pump: {}}\nteams:", 7, "clashes with the weapon"),
        ("damage: 12", "damge: 12", 3, "did you mean damage?"),
        ("damage: 12", "damage: 12,5", 3, "decimal comma"),
        ("pellets: 9", "pellets: 90", 3, "outside its range"),
        ("primary: pump", "primary: pomp", 5, "did you mean pump?"),
        ("vision.fov_deg: 90", "rules.cover_m: 2", 5, "same for everyone"),
        ('"#e0a020"', "gold", 9, "wants a colour"),
        ("mix: {officer: 1}", "mix: {oficer: 1}", 9, "did you mean officer?"),
        ("mix: {officer: 1}", "mix: {officer: 0}", 9, "no class a share"),
        ("mix: {officer: 1}", "allies: [polis]", 9, "did you mean police?"),
        ("mix: {officer: 1}", "allies: police", 7, "nobody would fight"),
        ('  gang: {colour: "#e0a020", mix: {officer: 1}}\n', "", 7, "2 to 8 teams"),
        ("teams:\n", "teams:\n" + "".join(f"  t{n}: {{}}\n" for n in range(7)), 16, "limit of 8"),
        ("teams:", "vehicles: {van: {seats: [{role: gunner, weapon: pump}]}}\nteams:", 7, "the driver's"),
        ("teams:", "voice: {VVX: Hi}\nteams:", 7, "not a voice code"),
    ],
)
def test_a_bad_game_gets_its_file_line_and_cause(tmp_path, old, new, line, cause):
    (tmp_path / "game.yaml").write_text(text := HARBOUR.replace(old, new))
    (tmp_path / "named.yaml").write_text("game: game.yaml\nmap: {size: [50, 50]}")
    (tmp_path / "inline.yaml").write_text(with_game("map: {size: [50, 50]}", text))
    for scenario, file, shift in (("named.yaml", "game.yaml", 0), ("inline.yaml", "inline.yaml", 1)):
        with pytest.raises(InputError) as refusal:
            load_scenario(tmp_path / scenario)
        assert str(refusal.value).startswith(f"{tmp_path / file}:{line + shift}: ") and cause in refusal.value.cause


def test_a_map_and_a_scenario_are_checked_against_their_own_game(tmp_path):
    (tmp_path / "map.yaml").write_text("size: [50, 50]\nobjects:\n  - {kind: spawn, at: [5, 5], owner: TR}")
    with pytest.raises(InputError, match=r"map\.yaml:3: .*use one of police, gang"):
        parse_scenario(with_game("map: map.yaml"), tmp_path)
    with pytest.raises(InputError, match="use one of officer, marksman"):
        parse_scenario(with_game("map: range\nactors: [{name: a, team: gang, class: vet}]"))


def test_a_shipped_map_takes_the_games_teams_and_a_scenario_keeps_its_game_as_text():
    scenario = parse_scenario(
        with_game("map: three-way\nactors: [{name: a, team: gang, set: {aim.recoil: {times: 2}}}]")
    )
    assert scenario.map.spawn_owners(scenario.game) == ["police", "gang"] and scenario.actors[0].class_ == "officer"
    assert parse_scenario(scenario_text(scenario)) == scenario


def test_no_code_names_a_team_or_a_class_of_the_default_game():
    """`driver` is also a seat, `max` a function and a field, and `hacker` a word for whoever is hacking."""
    teams, classes = set(GAME.teams), set(GAME.classes) - {"driver"}
    in_a_key = re.compile(rf"\b({'|'.join(teams)})\b|\b(class|mix|enemy)[.:] ?({'|'.join(GAME.classes)})\b")
    named = []
    for path in Path(sandbox.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else getattr(node, "arg", None)
            if isinstance(node, ast.Compare) and "class_" in ast.unparse(node.left):
                found = any(getattr(part, "value", None) in GAME.names["classes"] for part in ast.walk(node))
            else:
                plain = {"max"} if isinstance(node, ast.Constant) else {"max", "hacker"}
                found = isinstance(text, str) and (text in classes - plain or in_a_key.search(text))
            named += [f"{path.name}:{node.lineno}"] if found else []
    assert named == []
