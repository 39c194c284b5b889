"""The scheduler spares thinks, costs no reaction that matters, and asks nothing of behaviours."""

from collections import Counter

import pytest

from sandbox.bots.authoring import Priority, State, Transition, finish, interrupt
from sandbox.bots.hsm.interrupt import INTERRUPTS
from sandbox.bots.hsm.machine import StateMachine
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
    times, think = [], StateMachine.think
    monkeypatch.setattr(StateMachine, "think", lambda self, cues: (times.append(self._world.time), think(self, cues)))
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
    assert slow == pytest.approx(quick, abs=0.11)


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
    run.match.bot_manager.motor.suppressions[bot.actor.handle].pressure = 1.4


def empty_the_gun(run, bot):
    bot.body.loaded[bot.body.slot] = bot.body.spare[bot.body.slot] = 0


def stall(run, bot):
    locomotion = run.match.bot_manager.motor.locomotions[bot.actor.handle]
    locomotion.headway_at, locomotion.closest = run.world.time - 0.6, 0


def tell_of_an_enemy_close_by(run, bot):
    run.match.bot_manager.senses.tell(bot.actor, None, run["mark"].handle, (bot.at[0] + 5, 45))


@pytest.mark.parametrize(
    ("scene", "upset"),
    [(FAR_FIGHT, shake), (FAR_FIGHT, empty_the_gun), (RUN % "", stall), (RUN % "", tell_of_an_enemy_close_by)],
    ids=lambda given: getattr(given, "__name__", ""),
)
def test_trouble_ends_a_routine_at_the_next_turn(thinks, scene, upset):
    run = stage(scene, tunables=SLOWEST | {"reaction.least_s": 0, "reaction.extra_s": 0}).run(3)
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


class Pause(State):
    name = "pause"

    def think(self, bot):
        return finish("") if bot.in_state_s >= 1 else None


class RunAndWatchTheClock(Pause):
    def think(self, bot):
        bot.move_to((280, 40))
        return super().think(bot)


class RunAndWait(Pause):
    def think(self, bot):
        bot.move_to((280, 40))
        return finish("") if bot.waited(1) else None


class AwaitSignal(Pause):
    def think(self, bot):
        return finish("") if bot.blackboard(list) else None


def once(state, priority=Priority.PANIC, when=lambda bot: True):
    @interrupt(priority, to=state)
    def begin(bot):
        if bot.cooling_down(state) or not when(bot):
            return None
        bot.cool_down(state, 100)
        return Transition(state(), "")

    INTERRUPTS.append(begin)


@pytest.mark.parametrize("state", [Pause, RunAndWatchTheClock, RunAndWait, AwaitSignal])
def test_a_state_that_says_nothing_of_rates_ends_within_a_turn_of_when_it_should(own_interrupts, state):
    once(state)
    run = stage(RUN % "", tunables=SLOWEST).run(1.02)
    run.bot("bot").blackboard(list).append("go")
    assert 1 <= run.run(2).first("state", from_="pause").t <= 1.15


@pytest.mark.parametrize("priority", [Priority.DUTY + 1, Priority.PANIC + 1])
@pytest.mark.parametrize("routine_s", [0.2, 0.6])
def test_an_interrupt_that_says_nothing_of_rates_fires_within_the_attention_span(own_interrupts, priority, routine_s):
    once(Pause, priority, when=lambda bot: bot.now >= 3.03)
    run = fight(RUN % "", 5, tunables=STRAIGHT | {"attention.routine_s": routine_s})
    assert 3.03 <= run.first("state", to="pause").t <= 3.03 + routine_s


@pytest.mark.parametrize("reaction_s", [0, 0.26])
def test_an_interrupt_is_asked_in_the_very_tick_in_which_a_bot_can_react_to_a_hit(own_interrupts, reaction_s):
    once(Pause, when=lambda bot: bot.body.hurt_at > 0)
    scene = FIELD % ("facing: 180", "30, 40", "true", "{t: 0.4, actor: mark, fire_at: bot, shots: 5}")
    run = fight(scene, 2, tunables={"reaction.least_s": reaction_s, "reaction.extra_s": 0})
    assert run.first("state", to="pause").t - run.first("hit").t == pytest.approx(reaction_s, abs=0.01)


def test_an_interrupt_that_never_fires_changes_no_fight_whatever_it_looks_at(own_interrupts):
    before, asked = fight("base-assault", 15), Counter()

    def look_at_everything(bot):
        asked[bot.actor.name] += 1
        bot.waited(0.05), bot.is_past(bot.now + 0.1), bot.chance(0.5), bot.chance_per_second(1), bot.pick_target()
        return bool(bot.target and bot.can_hit(bot.target) and bot.is_within(bot.target, -1))

    for priority in (Priority.DUTY + 1, Priority.INVESTIGATE + 1, Priority.PANIC + 1):
        once(Pause, priority, when=look_at_everything)
    after = fight("base-assault", 15)
    assert len(asked) > 50 and after.log == before.log and after.match.digest == before.match.digest


def test_no_interrupt_would_have_fired_without_its_cue(monkeypatch):
    think, spared = StateMachine.think, set()

    def checked(self, cues):
        for one in self.interrupts.all:
            if one.wakes_on and not one.wakes_on & cues:
                spared.add(one.name)
                assert one.check(self._bot) is None, one.name
        think(self, cues)

    monkeypatch.setattr(StateMachine, "think", checked)
    fight("base-assault", 60, tunables={"flank.enabled": True, "suit.dodge": True, "loadout.ammunition": 0.1})
    assert spared == {one.name for one in INTERRUPTS if one.wakes_on}
