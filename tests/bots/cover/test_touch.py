"""Somebody walks into it."""

import math

import pytest

from tests.support import fight

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3, 4])
SHOVE = """
%s
map: {size: [60, 40]}
actors:
  - {name: bot, team: NC, at: [30, 20], facing: 0, %s}
  - {name: thief, team: TR, control: dummy, at: [26, 20], crouched: true, invulnerable: true}
  %s
script: [{t: 0.5, actor: thief, move_to: [45, 20]}]
"""


@SEEDS
def test_it_turns_after_a_human_delay_and_fights(seed):
    run = fight(SHOVE % ("", "order: hold", ""), 4, seed)
    touch = run.first("spot", cause="touch")
    assert run.first("state", to="investigate/look").t - touch.t >= 0.199
    assert run.events("hit", target="thief")


def test_it_is_the_touch_that_it_notices():
    assert not fight(SHOVE % ("", "order: hold", ""), 3, tunables={"touch.chance": 0}).events("spot")


@SEEDS
def test_a_sentry_raises_the_alert_and_is_not_pushed_off_its_post(seed):
    run = fight(SHOVE % ("mode: garrison", "npc: sentry", ""), 8, seed)
    assert run.first("alert").why == "was walked into" and run.first("alert").t < 3
    assert math.dist(run["bot"].at, (30, 20)) < 2


@SEEDS
def test_it_leaves_a_far_target_for_one_who_walks_into_it(seed):
    far = "- {name: far, team: TR, control: dummy, at: [55, 20], invulnerable: true}"
    run = fight(SHOVE % ("", "order: hold", far), 5, seed, {"chaos.level": 0})
    assert run.first("state", to="combat/turn") and run.events("hit", target="thief")
