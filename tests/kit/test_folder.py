"""What `export --kit` writes, and what it refuses."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from sandbox.api import export_tunables
from sandbox.bots.hsm.interrupt import INTERRUPTS
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import load_game
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.export import values_file
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.folder import CSHARP, write_kit
from sandbox.kit.formulas import Formulas, Soldier
from sandbox.kit.model import TOPICS, keys_of, soldiers_that_differ
from sandbox.kit.plots import PLOTS
from sandbox.kit.schema import values_schema
from tests.kit.mono import needs_mono
from tests.support import GAME

OWN_GAME = """
name: Quai
weapons: {épée: {set: {refire_s: 0.5}}}
classes: {vieux loup: {set: {loadout.primary: épée, loadout.secondary: none}}}
teams: {les bleus: {mix: {vieux loup: 1}}, rouges: {mix: {vieux loup: 1}}}
"""


def read(path):
    return json.loads(path.read_bytes())


def test_the_values_are_resolved_for_each_team_and_class_and_keep_the_exports_fields():
    changes = {"team.NC.aim.accuracy": 2, "team.VS.class.vet.aim.accuracy": 4, "weapon.gauss.refire_s": 0.3}
    document = json.loads(values_file(changes, GAME))
    accuracy = {(t, c): document["soldiers"][t][c]["values"]["aim.accuracy"] for t, c in GAME.profiles}
    assert [accuracy[team, name] for team in ("TR", "NC", "VS") for name in ("basic", "vet")] == [1, 1.3, 2, 2.6, 1, 4]
    assert document["weapons"][document["soldiers"]["NC"]["basic"]["weapons"][0]]["refire_s"] == 0.3
    assert document.items() >= json.loads(json.dumps(export_tunables(changes))).items()


@pytest.mark.parametrize("game", ["planetside", "breach"])
def test_the_schema_admits_the_values_and_no_wrong_one(game):
    jsonschema = pytest.importorskip("jsonschema")
    game = load_game(game)
    schema, document = json.loads(json.dumps(values_schema(game))), json.loads(values_file({}, game))
    jsonschema.validate(document, schema)
    team, class_name = game.profiles[0]
    soldier = jsonschema.Draft202012Validator(schema["$defs"]["soldier"])
    good = document["soldiers"][team][class_name]
    for wrong in {"vision.fov_deg": 400}, {"aim.pause_s": 1}, {"aim.burst_shots": [1.5, 2]}, {"vision.fov": 60}:
        assert not soldier.is_valid(good | {"values": good["values"] | wrong})


def test_the_state_chart_has_every_interrupt_in_order_and_no_loose_edge(kit):
    chart = read(kit / "states.json")
    states, priorities = chart["states"], [one["priority"] for one in chart["interrupts"]]
    assert priorities == sorted((one.priority for one in INTERRUPTS), reverse=True)
    fight = next(one for one in chart["interrupts"] if (one["name"], one["mode"]) == ("fight", None))
    assert fight["priority"] == chart["priorities"]["combat"]
    assert {"charge", "strafe"} < {states[edge["to"]]["name"] for edge in states[fight["starts"][0]]["children"]}
    assert {edge["to"] for state in states.values() for edge in state["children"] + state["transitions"]} < {*states}


def test_the_specification_lists_just_the_tunables_that_the_library_reads(kit):
    library = "".join(path.read_text("utf-8") for path in CSHARP.glob("Botfeel/*.cs") if path.stem != "Logger")
    listed = re.findall(
        r"(?m)^\| `(\w+\.\w+)` \| \S", (kit / "specification.md").read_text("utf-8").partition("## Sight")[2]
    )
    assert sorted(listed) == sorted({*re.findall(r'"([a-z]+\.[a-z_2]+)"', library)})
    assert listed == [key for topic in TOPICS for key in keys_of(topic, Tuning())]


def test_each_topic_has_a_plot(kit):
    pictures = re.findall(r"\]\((plots/\w+\.svg)\)", (kit / "specification.md").read_text("utf-8"))
    assert len(pictures) == len(TOPICS)
    assert all(ElementTree.parse(kit / name).findall("{*}polyline") for name in pictures)


@pytest.mark.parametrize(
    ("topic", "key"),
    [
        ("sight", "vision.fov_deg"), ("recognition", "recognition.far_m"), ("reaction", "reaction.least_s"),
        ("turning", "turn.flick_s"), ("aim", "aim.recoil"), ("bursts", "aim.pause_s"), ("strafing", "strafe.pace"),
    ],
)  # fmt: skip
def test_a_plot_follows_the_tuning(topic, key):
    soldier = Soldier("TR", "basic", "cycler")
    usual, same, tuned = (PLOTS[topic](Formulas(Tuning(values), soldier)) for values in ({}, {}, {key: {"times": 0.5}}))
    assert usual == same != tuned


def test_a_soldier_with_values_of_its_own_gets_cases_of_its_own():
    usual, tuned = (soldiers_that_differ(Tuning(values)) for values in ({}, {"team.VS.class.hacker.turn.damping": 1}))
    assert len(tuned) == len(usual) + 1
    assert ("VS", "hacker") in [soldier[:2] for soldier in tuned]


@needs_mono
def test_the_specifications_commands_work_for_a_game_of_ones_own(tmp_path):
    (tmp_path / "game.yaml").write_text(OWN_GAME, "utf-8")
    game, kit = load_game(tmp_path / "game.yaml"), tmp_path / "new/kit"
    write_kit(kit, {"turn.flick_s": 0.5}, game)
    text = (kit / "specification.md").read_text("utf-8")
    assert "| `turn.flick_s` | 0.5 | s |" in text
    subprocess.run(["sh", "-e"], input=re.search(r"(?s)```sh\n(.*?)```", text)[1].encode(), cwd=kit, check=True)
    assert "shot,west" in (kit / "ported/events.csv").read_text("utf-8")
    assert load_scenario(kit / "duel.yaml").game == game


@pytest.mark.parametrize("name", ["csharp/Botfeel/Bot.cs", "specification.md", "duel.yaml"])
def test_an_edited_file_stops_the_export_before_anything_is_written(kit, tmp_path, name):
    folder = shutil.copytree(kit, tmp_path / "kit")
    (folder / name).write_bytes((kit / name).read_bytes() + b"mine\n")
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    with pytest.raises(InputError, match=f"{re.escape((folder / name).name)}.*cannot be written"):
        write_kit(folder, {"vision.fov_deg": 90}, GAME)
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before


def test_an_earlier_kit_is_replaced_even_after_its_line_ends_have_changed(kit, tmp_path):
    folder = shutil.copytree(kit, tmp_path / "kit")
    for path in folder.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_kit(folder, {}, load_game("breach"))
    assert "TR" not in read(folder / "values.json")["soldiers"]
