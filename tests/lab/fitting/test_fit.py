import json
from pathlib import Path

import numpy as np
import pytest

from sandbox.config.scenario.setup import load_setup
from sandbox.config.tuning.tuning import Tuning
from sandbox.lab.fitting.linear_model import LinearModel, Observation
from sandbox.lab.fitting.moments import MOMENTS, Moments
from sandbox.lab.fitting.search_space import FITTED, SearchSpace
from sandbox.lab.journal import Journal
from sandbox.lab.movement.profile import MovementProfile
from sandbox.lab.movement.sensitivities import shipped_sensitivities
from tests.lab.movement.made_up import played

QUICK = "--seconds=20", "--jobs=1"


def value_for_vets(key, preset=None):
    return np.mean(load_setup("rooms", tunables=preset).tuning().get(f"class.vet.{key}"))


def test_it_finds_hidden_tunables_from_the_movement_alone(botfeel):
    hidden = "--set=turn.flick_s=0.55", "--set=aim.burst_shots=[2,4]"
    botfeel("run", "rooms", "--seconds=100", "--seed=77", *hidden, "--replay=hidden.replay")
    report = json.loads(botfeel("fit", "hidden.replay", "-o", "fit.yaml", "--rounds=3", "--json", *QUICK).out)
    assert value_for_vets("turn.flick_s", "fit.yaml") > 1.4 * value_for_vets("turn.flick_s")
    assert value_for_vets("aim.burst_shots", "fit.yaml") < 0.7 * value_for_vets("aim.burst_shots")
    assert report["with"][0]["name"] == "held out" and "move.backward_pace" not in report["tunables"]
    assert sorted(path.name for path in Path().iterdir()) == ["fit.yaml", "hidden.replay"]


def test_a_stopped_fit_goes_on_to_the_same_preset_and_warns_of_little_data(botfeel, monkeypatch):
    botfeel("run", "rooms", "--seconds=15", "--replay=a.replay")
    command, add = ("fit", "a.replay", "--rounds=1", "--seconds=5", "--jobs=1", "-o"), Journal.add
    assert "too little data for a close fit" in botfeel(*command, "whole.yaml").err

    def add_and_stop(journal, *result):
        add(journal, *result)
        if len(journal.read()) == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add", add_and_stop)
        assert botfeel(*command, "resumed.yaml").code == 130
    assert "3 fights came from the run that was stopped" in botfeel(*command, "resumed.yaml").err
    assert Path("resumed.yaml").read_bytes() == Path("whole.yaml").read_bytes()


@pytest.mark.parametrize(
    ("run", "fit", "cause"),
    [
        (["duel", "--seconds=5"], [], "a fit needs 10"),
        (["rooms", "--seconds=20"], ["--scenario=empty.yaml"], "has no bots"),
        (["empty.yaml", "--seconds=50"], ["--actor=you"], "there is no movement"),
    ],
)
def test_what_cannot_be_fitted_is_refused_and_nothing_is_written(botfeel, run, fit, cause):
    Path("empty.yaml").write_text("map: {size: [9, 9]}\nactors: [{name: you, team: TR, control: player, at: [4, 4]}]")
    botfeel("run", *run, "--replay=a.replay")
    result = botfeel("fit", "a.replay", "-o", "fit.yaml", *fit)
    assert result.code == 2 and cause in result.err and not Path("fit.yaml").exists()


def test_what_is_held_out_is_a_quarter_that_the_fit_never_sees():
    everything = MovementProfile.of(played(x=lambda t: t**2 / 1000, seconds=400))
    fitted_on, held_out = (part.values("hold", "speed_mean").tolist() for part in everything.split())
    assert (len(fitted_on), len(held_out), len({*fitted_on, *held_out})) == (75, 25, 100)


def test_a_fit_to_people_gives_every_class_one_style_and_a_fit_to_bots_keeps_theirs():
    setup, origin = load_setup("rooms"), np.zeros(len(FITTED))
    presets = (SearchSpace(setup, keep_styles, physics=False).values(origin) for keep_styles in (False, True))
    alike, kept = map(Tuning, presets)
    for key in ("strafe.enabled", "aim.accuracy"):
        assert alike.get(f"class.basic.{key}") == alike.get(f"class.ace.{key}")
        assert kept.get(f"class.basic.{key}") < kept.get(f"class.ace.{key}")


def test_the_model_corrects_wrong_slopes_and_stays_put_when_the_target_is_vague():
    truth, rng = np.array([[4.0, 0], [2, -4]]), np.random.default_rng(1)
    seen = [Observation(at, Moments(truth @ at, np.full(2, 0.01))) for at in rng.normal(0, 0.4, (30, 2))]
    model = LinearModel.around(np.zeros(2), seen, np.zeros((2, 2)), np.full((2, 2), 3.0))
    assert model.slopes == pytest.approx(truth, abs=0.1)
    bounds = np.full(2, -2), np.array([2, 0.25])
    sure, vague = (Moments(truth @ [1, 1], np.full(2, variance)) for variance in (0, 1e4))
    assert model.best_steps(sure, np.ones(2), *bounds) == pytest.approx([0.66, 0.25], abs=0.1)
    assert model.best_steps(vague, np.ones(2), *bounds) == pytest.approx([0, 0], abs=0.01)


def test_the_shipped_sensitivities_cover_every_moment_and_every_fitted_tunable():
    slopes = shipped_sensitivities().slopes
    assert list(slopes) == list(MOMENTS)
    assert {key for row in slopes.values() for key in row} == {each.key for each in FITTED}
