"""Routine spares thinks, and costs no reaction that matters."""

from random import Random

import pytest

from sandbox.bots.hsm.machine import INTERRUPTS, Machine
from sandbox.bots.scheduling.attention import MAX_TURNS
from sandbox.bots.scheduling.cues import EVERY_CUE
from sandbox.bots.scheduling.schedule import ROUND, schedules_for
from sandbox.match.inputs import Tune
from tests.support import fight, stage

FIELD = """
map: {size: [300, 80]}
actors:
  - {name: bot, team: TR, at: [10, 40], %s}
  - {name: mark, team: NC, control: dummy, at: [%s], invulnerable: true, joined: %s}
script: [%s]
"""
STRAIGHT = {"duty.approach_deg": 0, "glance.moving_deg": 0, "combat.press_on_chance": 0, "chaos.level": 0}
SLOWEST = STRAIGHT | {"attention.routine_s": 1, "combat.review_s": 10}
RUN = FIELD % ("order: {attack: [280, 40]}", "90, 40", "false", "%s")
FAR_FIGHT = FIELD % ("facing: 0", "110, 40", "true", "")


@pytest.fixture
def thinks(monkeypatch):
    """When each think came."""
    times, think = [], Machine.think
    monkeypatch.setattr(Machine, "think", lambda self, bot, *given: (times.append(bot.now), think(self, bot, *given)))
    return times


@pytest.mark.parametrize("scene", [RUN % "", FAR_FIGHT], ids=["run", "fight"])
@pytest.mark.parametrize(("routine_s", "expected"), [(0.2, 30), (0.6, 10), (1, 6)])
def test_in_a_routine_a_bot_thinks_as_seldom_as_the_tunable_allows(thinks, scene, routine_s, expected):
    fight(scene, 9, tunables=SLOWEST | {"attention.routine_s": routine_s})
    assert sum(3 < t <= 9 for t in thinks) == pytest.approx(expected, abs=2)


def test_a_close_fight_is_never_routine(thinks):
    fight(FIELD % ("order: hold", "20, 40", "true", ""), 4, tunables=SLOWEST)
    assert sum(2 < t <= 4 for t in thinks) == 10


@pytest.mark.parametrize("joins_at", [2, 2.3, 2.6])
def test_a_runner_fights_in_the_tick_that_it_recognises_an_enemy(joins_at):
    run = fight(RUN % f"{{t: {joins_at}, actor: mark, join: true}}", 6, tunables=SLOWEST)
    assert run.first("state", to="combat/charge").t == run.first("spot", level="full").t


@pytest.mark.parametrize("goal", [60, 62, 64])
def test_a_runner_takes_up_its_post_as_soon_as_it_is_there(goal):
    scene = FIELD % (f"order: {{attack: [{goal}, 40]}}", "90, 70", "false", "")
    slow, quick = (
        fight(scene, 12, tunables=SLOWEST | {"attention.routine_s": seconds}).first("state", to="duty/guard").t
        for seconds in (1, 0.2)
    )
    assert slow == quick


@pytest.mark.parametrize("fire_range", [1.5, 1.6, 1.7])
def test_a_charging_bot_opens_fire_as_it_comes_into_range(fire_range):
    slow, quick = (
        fight(FAR_FIGHT, 25, tunables=SLOWEST | {"attention.routine_s": s, "combat.fire_range": fire_range})
        for s in (1, 0.2)
    )
    assert slow.first("shot").t == pytest.approx(quick.first("shot").t, abs=0.21)


@pytest.mark.parametrize("keep_range", [2, 2.05, 2.1])
def test_a_charging_bot_stops_at_its_range(keep_range):
    rules = SLOWEST | {"combat.keep_range": keep_range, "strafe.drift": 0}
    slow, quick = (fight(FAR_FIGHT, 20, tunables=rules | {"attention.routine_s": s})["bot"].at[0] for s in (1, 0.2))
    assert 20 < quick < 95 and slow == pytest.approx(quick, abs=0.8)


@pytest.mark.parametrize("at", [3, 3.3, 3.6])
def test_a_change_of_tuning_ends_a_routine(at):
    run = stage(FAR_FIGHT, tunables=SLOWEST).run(at)
    run.step(Tune("strafe.enabled", True))
    assert run.run(1).first("state", to="combat/strafe").t < at + 0.25


def shake(run, bot):
    bot.suppression.pressure = 1.4


def empty_the_gun(run, bot):
    bot.body.loaded[bot.body.slot] = bot.body.spare[bot.body.slot] = 0


def stall(run, bot):
    bot.locomotion.headway_at, bot.locomotion.closest = run.world.time - 0.6, 0


def tell_of_an_enemy_close_by(run, bot):
    run.match.bot_manager.senses.tell(bot.actor, None, run["mark"].handle, (bot.at[0] + 5, 45))


@pytest.mark.parametrize(
    ("scene", "upset"),
    [(FAR_FIGHT, shake), (FAR_FIGHT, empty_the_gun), (RUN % "", stall), (RUN % "", tell_of_an_enemy_close_by)],
    ids=lambda given: getattr(given, "__name__", ""),
)
def test_trouble_ends_a_routine_at_the_next_turn(thinks, scene, upset):
    run = stage(scene, tunables=SLOWEST).run(3)
    while thinks[-1] != run.world.time:
        run.step()
    upset(run, run.bot("bot"))
    so_far = len(thinks)
    run.run(0.2)
    assert len(thinks) > so_far


def test_a_runner_minds_a_door_ahead(thinks):
    door = "80], objects: [{kind: door, from: [50, 30], to: [50, 50]}]"
    run = fight((RUN % "").replace("80]}", door + "}"), 12, tunables=SLOWEST)
    opened = run.first("door").t
    assert sum(opened - 0.4 < t < opened + 0.25 for t in thinks) >= 3


def test_an_urge_is_asked_within_its_period_however_the_turns_are_grouped():
    schedule, rng, turn = schedules_for(tuple(INTERRUPTS))[1][False], Random(1), 0
    waited = dict.fromkeys(schedule.interrupts, 0)
    for _ in range(400):
        turns = rng.randint(1, MAX_TURNS)
        turn = (turn + turns) % ROUND
        asked = schedule.asked(turn, turns, EVERY_CUE, -1)
        waited = {interrupt: 0 if interrupt in asked else so_far + turns for interrupt, so_far in waited.items()}
        assert all(so_far < interrupt.every for interrupt, so_far in waited.items())
    assert len(schedule.asked(0, 1, EVERY_CUE, -1)) < len(schedule.interrupts) / 2


def test_no_urge_would_have_acted_without_its_cue(monkeypatch):
    think, spared = Machine.think, set()

    def checked(self, bot, turns, cues):
        for interrupt in self.interrupts:
            if interrupt.cue & ~cues and not bot.actor.vehicle:
                spared.add(interrupt.name)
                assert interrupt.check(bot) is None, interrupt.name
        think(self, bot, turns, cues)

    monkeypatch.setattr(Machine, "think", checked)
    fight("base-assault", 60, tunables={"flank.enabled": True, "loadout.ammunition": 0.1})
    assert spared == {interrupt.name for interrupt in INTERRUPTS if interrupt.cue}
