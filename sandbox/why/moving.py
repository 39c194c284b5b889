"""Why a bot is not moving: first what its states decide, and then what holds up one that has a goal."""

import math
from functools import partial

from sandbox.bots.intents import STALLED_S
from sandbox.bots.locomotion.path_follower import ARRIVED, GOING
from sandbox.senses.contacts import Contact
from sandbox.why.branches import branch_taken
from sandbox.why.levers import Changes, Reason, reason, reason_from
from sandbox.why.states import about_state, evaluated, last_call, tests_before, why_it_stays
from sandbox.why.tracing import Seen
from sandbox.why.trial import Thought, Trial
from sandbox.why.wording import figure
from sandbox.world.bodies import STILL_M_S


def _speed_of(trial: Trial) -> float:
    body = (trial.bot.actor.vehicle or trial.bot.actor).body
    return math.hypot(body.vx, body.vy)


def why_not_moving(trial: Trial) -> list[Reason]:
    """Empty if it is on its way somewhere. Footwork on the spot does not count."""
    bot = trial.bot
    if bot.actor.vehicle or bot.move_goal:
        if _speed_of(trial) > STILL_M_S:
            return []
        if bot.move_goal:
            return [_held_up(trial)]
    if bot.holds_position:
        return [reason(trial, "it must hold its spot" + (f", under the order {bot.order}" if bot.order else ""))]
    if bot.actor.vehicle and bot.actor.seat != 0:
        return [reason(trial, f"it rides in {bot.actor.vehicle.name}, which is standing")]
    return _held_by_state(trial)


def _is_going(thoughts: list[Thought]) -> bool:
    found = last_call(thoughts, "Bot.move_to", "Bot.stop_moving")
    return found is not None and found[1].value is GOING


def _held_by_state(trial: Trial) -> list[Reason]:
    def moves_past(test: Seen, changes: Changes) -> bool:
        """A shorter leash would move a guard too, but back to its post, which is not what this test keeps it from."""
        with trial.undone(changes):
            thoughts = trial.think()
            return _is_going(thoughts) and any(seen.site is test.site for _, seen in evaluated(thoughts))

    with trial.undone():
        thoughts = trial.think()
        if _is_going(thoughts):
            return [reason(trial, "it sets off at its next decision")]
        state, moved = about_state(trial, thoughts), last_call(thoughts, "Bot.move_to")
        tests = [] if moved or not thoughts or thoughts[-1].transition else tests_before(thoughts, "move_to")
        # A test that turned it back is the cause. Failing one, each is a way of moving that it had no call for, and
        # the one that a designer asks about is the way to the enemy.
        turned_back = [test for test in tests if branch_taken(test)][-1:]
        ways = {test: trial.explainer.explain(test) for test in turned_back or sorted(tests, key=_leaves_out_enemies)}
    if moved:
        there = "it is where it wants to be" if moved[1].value is ARRIVED else "it can find no way to its goal"
        return [reason_from(trial, [state]), reason(trial, there), *why_it_stays(trial)]
    for test, way in ways.items():
        cause = reason_from(trial, way, partial(moves_past, test))
        if cause.can_be_lifted or (turned_back and cause.levers):
            return [cause.after("it stays where it is, because ")]
    stays = why_it_stays(trial) or [reason_from(trial, ways[test]) for test in turned_back]
    return [reason_from(trial, [state]), *stays]


def _leaves_out_enemies(test: Seen) -> bool:
    return not isinstance(test.value, Contact) and all(map(_leaves_out_enemies, test.parts))


def _held_up(trial: Trial) -> Reason:
    """It has a goal. The motor's kernels cannot be traced, so this reads what they have left in their rows."""
    bot, now, motor = trial.bot, trial.world.time, trial.manager.motor
    handle = bot.actor.handle
    locomotion, stance, aim = motor.locomotions[handle], motor.stances[handle], motor.aim_states[handle]
    if bot.locked_door:
        return reason(trial, f"{bot.locked_door.name} is locked")
    if not bot.route:
        return reason(trial, "it has no route to its goal yet")
    if locomotion.top_pace == 0 and aim.plants and aim.trigger:
        return reason(trial, "it stands still for this burst", "aim.plant_chance")
    if locomotion.top_pace == 0:
        text = f"it has stopped to look round a corner, for another {figure(max(stance.gait_until - now, 0), 's', 2)}"
        return reason(trial, text, "keys.stop_chance")
    if locomotion.pace == 0:
        return reason(trial, "its state gives it a pace of 0")
    if now < locomotion.yielding_until:
        return reason(trial, "it is making way for a comrade")
    if (stalled_s := now - locomotion.headway_at) > STALLED_S:
        what = "comrades are in its way" if now - locomotion.queued_at < STALLED_S else "something is in its way"
        return reason(trial, f"{what}, and it has made no headway for {figure(stalled_s, 's', 2)}")
    return reason(trial, "it is only just setting off, or turning")
