import json
from random import Random

import pytest
from scipy import stats

from sandbox.core.events.common import Death, Hit, Shot, Spawn, Spot, Stuck, Tuned, Voice
from sandbox.core.events.voice import Answer
from sandbox.metrics.meter import Meter
from sandbox.metrics.statistics import binomial_tail, exact_interval, pooled, student_t, wilson
from tests.support import GAME, fight

CAST = [Spawn("basic", control="player", actor="you", team="TR"), Spawn("basic", actor="bot", team="NC")]
YOU, BOT = {"actor": "you", "team": "TR"}, {"actor": "bot", "team": "NC"}


def measured(events, seconds=60):
    meter = Meter(GAME)
    meter.feed(events, seconds)
    return meter.measurements.values()


def test_a_shot_hits_once_however_many_pellets_land():
    pellets = [Hit("you", 12, "sweeper", 1, 5, False, t=t, **BOT) for t in (1.0, 1.0, 1.02)]
    values = measured([*CAST, Shot("sweeper", 1, 0, 5, **BOT), *pellets, Shot("sweeper", 2, 0, 60, **BOT)])
    assert (values["hit_rate"], values["hit_rate_close"], values["hit_rate_far"]) == (0.5, 1, 0)
    assert (values["hit_rate_shot_1"], values["hit_rate_shot_2_3"]) == (1, 0)
    assert values["hit_rate_medium"] is values["player_hit_rate"] is None


def test_times_run_from_coming_into_view_and_from_the_first_hit_of_an_exchange():
    events = [*CAST, Spot("you", "full", "sight", 30, 0.5, t=1.5, **BOT), Shot("gauss", 1, 0, 30, t=1.75, **BOT)]
    events += [Hit("you", 20, "gauss", 1, 30, False, t=t, **BOT) for t in (2, 20, 21.5)]
    values = measured([*events, Death("bot", "gauss", True, t=21.5, **YOU)])
    assert (values["time_to_first_shot_s"], values["time_to_kill_s"]) == (0.75, 1.5)
    assert (values["win_rate"], values["outside_cone_share"], values["player_deaths"]) == (0, 1, 1)


def test_a_call_that_two_answer_is_one_answered_call():
    answers = [Answer("VNH", "bot", "gate", actor=name, team="NC") for name in "ab"]
    calls = [Voice(code, **BOT) for code in ("VNH", "VVV", "VWT")]
    values = measured([*CAST, *calls, *answers, Stuck(**BOT)], seconds=30)
    assert (values["help_answered_share"], values["calls_per_minute"], values["stuck_s"]) == (0.5, 6, 5)


@pytest.mark.parametrize(("facing", "share"), [(180, 0), (0, 1)])
def test_a_kill_from_behind_is_from_outside_the_cone(facing, share):
    run = fight(
        f"""
        map: {{size: [60, 40]}}
        actors:
          - {{name: you, team: TR, control: dummy, at: [10, 20]}}
          - {{name: bot, team: NC, at: [30, 20], facing: {facing}, order: hold, health: 1}}
        script: [{{t: 0, actor: you, fire_at: [12, 20]}}]
        """,
        0.3,
    )
    values = measured(run.log)
    assert (values["outside_cone_share"], values["win_rate"]) == (share, 1)
    # It aimed just ahead of its feet, but the bot was 20 m off.
    assert values["player_hit_rate_medium"] == 1


def test_readings_split_at_each_change_and_a_slow_drag_is_one_change():
    meter = Meter(GAME, split=True)
    meter.dragging = True
    for t in (5, 8, 11):
        meter.feed([Tuned("vision.fov_deg", 60 + t, "panel", t=t)], t)
    meter.dragging = False
    meter.feed([Death(None, t=12, **BOT)], 12)
    meter.feed([Tuned("aim.recoil", 2, "file", t=20), Tuned("aim.accuracy", 2, "file", t=20)], 30)
    assert [(r.start_s, r.end_s, r.changes, len(r.death_locations)) for r in meter.periods] == [
        (0, 5, {}, 0),
        (5, 20, {"vision.fov_deg": 71}, 1),
        (20, 30, {"aim.recoil": 2, "aim.accuracy": 2}, 0),
    ]


def test_run_prints_metrics_that_agree_with_its_summary(botfeel):
    arguments = "run", "duel", "--seconds", "15", "--stand-in", "novice"
    summary = json.loads(botfeel(*arguments, "--json").out)
    metrics, yours, theirs = summary["metrics"], summary["teams"]["TR"], summary["teams"]["NC"]
    assert metrics["win_rate"] == pytest.approx(yours["kills"] / (yours["kills"] + yours["deaths"]), abs=1e-4)
    assert metrics["hit_rate"] == pytest.approx(theirs["hits"] / theirs["shots"], abs=1e-4)
    assert metrics["stuck_s"] == 0
    assert f"win_rate {metrics['win_rate']:.0%}" in botfeel(*arguments).out


def test_the_statistics_agree_with_scipy():
    for degrees_of_freedom in range(1, 60):
        assert student_t(degrees_of_freedom) == pytest.approx(stats.t.ppf(0.975, degrees_of_freedom), abs=0.01)
    for wins, count in ((0, 6), (7, 8), (4, 8), (15, 20), (900, 1700)):
        theirs = stats.binomtest(wins, count)
        assert binomial_tail(wins, count, 1 / 3) == pytest.approx(stats.binom.sf(wins - 1, count, 1 / 3))
        assert exact_interval(wins, count)[1:] == pytest.approx(theirs.proportion_ci(), abs=1e-6)
        assert wilson(wins / count, count)[1:] == pytest.approx(theirs.proportion_ci(method="wilson"), abs=1e-4)


def test_an_interval_covers_the_truth_when_runs_differ_among_themselves():
    rng, covered = Random(1), 0
    for _ in range(300):
        odds = [rng.uniform(0.1, 0.7) for _ in range(10)]
        figure = pooled([(sum(rng.random() < p for _ in range(40)), 40) for p in odds], share=True)
        covered += figure.low <= 0.4 <= figure.high
    assert 0.91 <= covered / 300 <= 0.99
