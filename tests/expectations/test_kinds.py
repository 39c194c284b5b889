"""Each kind of expectation passes when it should, and says what happened when it does not."""

import pytest

from sandbox.api import Fight, parse_scenario
from sandbox.blunders.detector import DETECTORS
from sandbox.config.errors import InputError
from sandbox.config.names import BLUNDER_KINDS
from sandbox.config.scenario.scenario_files import scenario_text

RANGE = """
map: {size: [60, 40]}
seconds: 4
actors:
  - {name: gun, team: TR, control: dummy, at: [10, 20]}
  - {name: mark, team: NC, control: dummy, at: [20, 20], invulnerable: true}
  - {name: walker, team: NC, control: dummy, at: [30, 5]}
  - {name: victim, team: NC, control: dummy, at: [50, 35]}
script:
  - {t: 0, actor: walker, move_to: [40, 5]}
  - {t: 1, actor: gun, fire_at: mark, shots: 5}
  - {t: 2, actor: gun, kill: victim}
  - {t: 2, set: {vision.fov_deg: 80}}
expect:
"""
# A bot that never runs from a grenade has one at its feet from about 1.5 to 3 s.
GRENADE = """
map: {size: [80, 50], walls: [{from: [29, 19], to: [29, 31], low: true}]}
seconds: 5
set: {live_grenade.chance: 0}
actors:
  - {name: statue, team: TR, at: [40, 25], facing: 180, order: {defend: [40, 25]}, set: {move.run_m_s: 0.5}}
  - {name: gun, team: NC, control: dummy, at: [28, 25], crouched: true, invulnerable: true}
script: [{t: 0.5, actor: gun, throw_at: [39, 25]}]
expect:
"""
OUTCOMES = {
    "{event: shot, actor: gun, count: {min: 5, max: 5}, distance: {min: 9, max: 11}}": None,
    "{event: shot, count: {min: 6}}": "expected at least 6 shot, got 5",
    "{event: shot, count: {max: 4}}": "expected at most 4 shot, got 5",
    "{event: board, count: {max: 4}}": None,
    "{event: shot, n: {min: 2, max: 3}, count: 2}": None,
    "{event: shot, t: {min: 3}}": "expected at least 1 shot (t: at least 3), got 0; others had t 1.0",
    "{event: shot, distance: {max: 5}}": "expected at least 1 shot (distance: at most 5), got 0; others had distance",
    "{event: tune, key: vision.fov_deg, value: {min: 70}}": None,
    "{event: death, count: 0, holds: 0.1}": "expected 0 death, got 1",
    "{metric: deaths, min: 1, max: 1}": None,
    "{metric: deaths, max: 0}": "expected deaths of at most 0, got 1",
    "{metric: hit_rate, max: 1}": "expected hit_rate of at most 1, but there was nothing to measure it by",
    "{metric: blunders, max: 0}": None,
    "{actor: walker, t: 0, near: [30, 5], within: 0.01}": None,
    "{actor: walker, t: 4, near: [40, 7], within: 3}": None,
    "{actor: walker, near: [40, 5]}": None,
    "{actor: walker, t: 0, near: [40, 5], within: 3}": "expected walker within 3 m of [40, 5] at 0 s, but it was 10.00",
    "{actor: victim, t: 3, near: [50, 35]}": "expected victim within 1 m of [50, 35] at 3 s, but it was dead",
    "{actor: walker, t: 5, near: [40, 5]}": "expected walker within 1 m of [40, 5] at 5 s, but the fight did not last",
    "{actor: '[B]Nobody', near: [4, 5]}": "expected [B]Nobody within 1 m of [4, 5] at the end, but nobody had that",
}


def failures(text, expectation):
    fight = Fight(parse_scenario(f"{text}  - {expectation}"))
    fight.run()
    assert fight.copy().failures() == fight.failures()
    return fight.failures()


@pytest.mark.parametrize(("expectation", "message"), OUTCOMES.items())
def test_an_expectation_is_met_or_says_why_not(expectation, message):
    assert [found[: len(message or "")] for found in failures(RANGE, expectation)] == ([message] if message else [])


def test_every_kind_is_written_as_it_was_read():
    scenario = parse_scenario(RANGE + "".join(f"  - {line}\n" for line in [*OUTCOMES, "{blunder: any, count: 0}"]))
    assert parse_scenario(scenario_text(scenario)).expect == scenario.expect


@pytest.mark.parametrize(
    ("expectation", "is_met"),
    [
        ("{blunder: any, count: 0}", False),
        ("{blunder: sat_on_grenade, actor: statue, count: 0}", False),
        ("{blunder: sat_on_grenade, actor: statue}", True),
        ("{blunder: sat_on_grenade, actor: gun, count: 0}", True),
        ("{blunder: orbiting, count: 0}", True),
        ("{blunder: sat_on_grenade, between: [0, 0.2], count: 0}", True),
        ("{blunder: sat_on_grenade, between: [2, 3], count: 0}", False),
        ("{metric: blunders, max: 0}", False),
    ],
)
def test_blunders_can_be_ruled_out(expectation, is_met):
    assert (failures(GRENADE, expectation) == []) == is_met


def test_a_scenario_can_name_every_kind_of_blunder():
    assert sorted(BLUNDER_KINDS) == sorted(DETECTORS)


@pytest.mark.parametrize(
    ("expectation", "cause"),
    [
        ("{event: shot, count: {min: 5, max: 3}}", "count: is reversed"),
        ("{event: shot, count: {mn: 5}}", "count.mn: unknown key; did you mean min"),
        ("{event: shot, count: {}}", "needs a `min`, a `max` or both"),
        ("{event: shot, count: {min: 0.5}}", "count.min: wants a whole number"),
        ("{event: shot, count: [3, 20]}", "a range such as {min: 3, max: 20}"),
        ("{event: shot, count: -1}", "count: must be at least 0"),
        ("{event: shot, distance: [3, 20]}", "a range is written as in {min: 3, max: 20}"),
        ("{event: shot, distance: {max: .nan}}", "distance.max: "),
        ("{event: shot, weapon: {max: 3}}", "weapon: wants a word"),
        ("{event: shot, holds: 80}", "holds: must be at most 1"),
        ("{event: shot, holds: 0}", "holds: must be more than 0"),
        ("{metric: winrate, min: 0.5}", "did you mean win_rate"),
        ("{metric: win_rate, min: 60}", "min: win_rate is a share from 0 to 1"),
        ("{metric: win_rate}", "needs a `min`"),
        ("{metrics: win_rate, min: 0.5}", "did you mean metric"),
        ("{actor: walkr, t: 1, near: [3, 3]}", "did you mean walker"),
        ("{actor: walker, t: 1, near: [300, 3]}", "near: "),
        ("{actor: walker, t: 1}", "needs one of `event`, `metric`, `blunder` and `near`"),
        ("{blunder: frozn, count: 0}", "did you mean frozen"),
        ("{blunder: frozen, actor: walkr, count: 0}", "did you mean walker"),
        ("shot", "wants a mapping"),
    ],
)
def test_a_slip_is_refused_with_its_line(expectation, cause):
    with pytest.raises(InputError) as refusal:
        parse_scenario(f"{RANGE}  - {expectation}")
    assert cause in refusal.value.cause and refusal.value.line == RANGE.count("\n") + 1
