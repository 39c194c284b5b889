"""Relative values, and which of several values a bot gets."""

import pytest

from sandbox.api import Fight, InputError, export_tunables, parse_scenario
from sandbox.config.game.aim import Aim
from sandbox.config.game.senses import Vision
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Times
from sandbox.config.tuning.files import parse_tunables, read_tunables, save_tunables
from sandbox.config.tuning.tuning import Tuning
from tests.support import GAME, fight


def accuracy(values, team="NC", class_name="vet"):
    return Tuning(values).profile(team, class_name)[Aim].accuracy


def test_a_built_in_class_value_follows_its_team_and_all_bots_within_the_range():
    assert accuracy({}) == 1.3
    assert accuracy({"aim.accuracy": 2}) == 2.6
    assert accuracy({"aim.accuracy": 2, "team.NC.aim.accuracy": 0.5}) == 0.65
    assert accuracy({"aim.accuracy": 2, "team.NC.aim.accuracy": {"times": 0.5}}) == 1.3
    assert accuracy({"aim.accuracy": 5}) == 5


def test_a_plain_class_value_stays_absolute_and_a_class_in_a_team_beats_both():
    values = {"aim.accuracy": 2, "team.NC.aim.accuracy": 3, "class.vet.aim.accuracy": 1.3}
    assert accuracy(values) == 1.3
    values["team.NC.class.vet.aim.accuracy"] = 4
    assert (accuracy(values), accuracy(values, "TR"), accuracy(values, "NC", "basic")) == (4, 1.3, 3)


def test_every_built_in_class_number_is_relative_unless_it_is_a_count_or_a_zero_is_involved():
    for key, value in GAME.tunables.defaults.items():
        tunable = GAME.tunables.find(key)
        if split_scope(key)[0].startswith("class.") and tunable.kind == "number" and not tunable.whole:
            assert isinstance(value, Times) or not (value and tunable.default), key


@pytest.mark.parametrize("change", [{"aim.accuracy": 5}, {"tracking.lag_s": 0}, {"team.NC.aim.accuracy": 0.2}])
def test_a_value_for_all_bots_changes_the_duel(change):
    runs = [Fight("duel", tunables=tunables, stand_in="regular") for tunables in (change, {})]
    assert runs[0].run(4) != runs[1].run(4)


def test_an_actors_own_value_beats_all_others_and_reaches_no_twin():
    text = """
        map: {size: [80, 80]}
        set: {team.NC.class.basic.vision.fov_deg: 20}
        actors:
          - {name: Mr. Wide, team: NC, at: [10, 10], order: hold, set: {vision.fov_deg: 170}}
          - {name: twin, team: NC, at: [12, 10], order: hold}
          - {name: mark, team: TR, control: dummy, at: [20, 25], invulnerable: true}
        script: [{t: 1, set: {actor.twin.vision.fov_deg: {times: 8}}}]
        """
    run = fight(text, 0.9, tunables={"class.basic.vision.fov_deg": 10})
    assert {spot.actor for spot in run.events("spot", cause="sight")} == {"Mr. Wide"}
    assert run.run(1)["twin"].tuning[Vision].fov_deg == 160


def test_an_actor_cannot_set_what_is_the_same_for_everyone():
    with pytest.raises(InputError, match=r"scenario:2: .*rules\.cover_m is the same for everyone"):
        parse_scenario("map: range\nactors: [{name: a, team: TR, set: {rules.cover_m: 1}}]")


def test_export_gives_the_value_that_results():
    exported = export_tunables({"aim.accuracy": 2, "team.NC.aim.accuracy": {"times": 0.5}})["tunables"]
    assert {name: exported["class.vet.aim.accuracy"][name] for name in ("value", "default", "times")} == {
        "value": 2.6, "default": 1.3, "times": 1.3
    }  # fmt: skip
    assert exported["team.NC.class.vet.aim.accuracy"]["value"] == 1.3


def test_a_factor_scales_a_pair_and_a_curve_and_rounds_a_count():
    tuning = Tuning({key: {"times": 1.5} for key in ("aim.burst_shots", "hack.door_s", "class.vet.loadout.grenades")})
    assert tuning.get("aim.burst_shots") == tuple(round(1.5 * end + 0.01) for end in tuning.default("aim.burst_shots"))
    assert tuning.get("hack.door_s")[0] == (1, 4.5) and tuning.get("class.vet.loadout.grenades") == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("strafe.enabled: {times: 2}", "cannot be relative"),
        ("aim.accuracy: {times: -1}", "outside its range"),
        ("aim.accuracy: {time: 2}", "wants a"),
        ("aim.accuracy: {times: lots}", "wants a number"),
        ("aim.acuracy: {times: 2}", "did you mean aim.accuracy"),
        ("class.vet.mix.basic: 2", "only a team"),
        ("team.NC.class.vat.aim.accuracy: 2", "no class 'vat'"),
    ],
)
def test_a_bad_relative_or_scoped_value_is_refused(text, cause):
    with pytest.raises(InputError, match=f"t.yaml:1: .*{cause}"):
        parse_tunables(text, "t.yaml")


def test_a_relative_value_is_saved_and_set_like_any_other(tmp_path):
    (path := tmp_path / "t.yaml").write_text("class:\n  vet:\n    aim:\n      accuracy:\n        times: 2\n")
    save_tunables(path, {"class.vet.aim.accuracy": Times(3.0), "class.ace.aim.recoil": Times(0.5)})
    assert read_tunables(path) == {"class.vet.aim.accuracy": Times(3), "class.ace.aim.recoil": Times(0.5)}
    run = Fight("duel")
    run.set("class.vet.aim.accuracy", {"times": 2})
    assert [event["value"] for event in run.step() if event["event"] == "tune"] == [2]
