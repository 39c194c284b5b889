"""Why a bot is not firing: first what its states decide, and then what its reflexes and its weapon allow."""

import ast
import math

from sandbox.bots.intents import LOOK_AT_POINT, LOOK_AT_TARGET
from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.cues import Cue
from sandbox.config.game.aim import Aim
from sandbox.config.names import NOBODY
from sandbox.core.declarations import is_users
from sandbox.core.math import wrap_angle
from sandbox.why.behaviours import Refusal
from sandbox.why.branches import enclosing_test
from sandbox.why.conditions import Condition
from sandbox.why.levers import Changes, Reason, reason, reason_from
from sandbox.why.sight import why_unseen
from sandbox.why.states import about_state, last_call, tests_before, why_it_stays
from sandbox.why.trial import Trial
from sandbox.why.values import arguments_of
from sandbox.why.wording import figure
from sandbox.world.line_of_fire import Obstacle

_OBSTACLES = {
    Obstacle.WALL: ("a wall is in its line of fire",),
    Obstacle.COVER: ("it is crouching behind low cover",),
    Obstacle.VEHICLE: ("a vehicle is in its line of fire",),
    Obstacle.COMRADE: ("a comrade is in its line of fire", "line_of_fire.comrade_m", "line_of_fire.ahead_m"),
}


def why_not_firing(trial: Trial, others: list[Refusal]) -> list[Reason]:
    """Empty if it is firing. `others` are the answers for its interrupts."""
    bot, aim = trial.bot, trial.manager.motor.aim_states[trial.bot.actor.handle]
    if bot.actor.command.fire and bot.body.loaded[bot.body.slot] > 0 and not bot.body.reloading:
        return _weapon_not_ready(trial)
    if not bot.weapons.usable():
        on_foot = "it is out of ammunition" if max(bot.body.weapons) != NOBODY else "it is unarmed"
        return [reason(trial, "its seat has no gun" if bot.actor.vehicle else on_foot)]
    if aim.trigger and aim.look in (LOOK_AT_TARGET, LOOK_AT_POINT):
        return _held_by_reflexes(trial)
    return _held_by_state(trial, others)


def _held_by_state(trial: Trial, others: list[Refusal]) -> list[Reason]:
    def fires(changes: Changes) -> bool:
        with trial.undone(changes):
            trial.think()
            return trial.bot.is_firing

    bot = trial.bot
    target = bot.target
    with trial.undone():
        thoughts = trial.think()
        aimed, state = last_call(thoughts, "Bot.aim_at"), about_state(trial, thoughts)
        if bot.is_firing:
            return [_reacting(trial) or reason(trial, "it opens fire at its next decision")]
        if aimed:
            fire = arguments_of(aimed[1])[-1]
            test = enclosing_test(*aimed) if isinstance(fire.source.node, ast.Constant) else fire
        else:
            test = next(reversed(tests_before(thoughts, "aim_at")), None)
        conditions = trial.explainer.explain(test) if test and not thoughts[-1].transition else []
    if conditions and target and not target.full and not bot.senses.enemies_in_view:
        return [reason(trial, f"{bot.senses.name_of(target)} is out of its sight"), why_unseen(trial)]
    if conditions and (aimed or any(found.keys for found in conditions) or is_users(type(trial.machine.states[-1]))):
        return [reason_from(trial, conditions, fires).after("it holds its fire, because ")]
    if aimed or target:
        return [reason_from(trial, [state]), *why_it_stays(trial)]
    return _why_no_fight(trial, state, others)


def _why_no_fight(trial: Trial, state: Condition, others: list[Refusal]) -> list[Reason]:
    """For a bot in a state that aims at nobody."""
    bot, seated = trial.bot, trial.bot.actor.vehicle is not None
    fights = trial.machine.interrupts.to_ask(Priority.COMBAT - 1, Cue.ENEMY_IN_VIEW, seated)
    fight = next((one for one in reversed(fights) if one.priority == Priority.COMBAT), None)
    refusal = next((other for other in others if fight and other.interrupt == fight.name), None)
    unseen = [] if bot.senses.enemies_in_view else [why_unseen(trial)]
    if refusal and refusal.outranked:
        busy = reason(trial, f"the behaviour {trial.machine.states[0].name} comes before a fight")
        return [busy, reason_from(trial, [state]), *why_it_stays(trial), *unseen]
    if unseen or fight is None or refusal is None or (bot.actor.seat == 0 and seated):
        return unseen or [reason_from(trial, [state]), *why_it_stays(trial)]
    with trial.undone():
        would_fight = trial.ask(fight).transition is not None
    return [reacting] if would_fight and (reacting := _reacting(trial)) else refusal.reasons


def _reacting(trial: Trial) -> Reason | None:
    left = trial.manager.senses.perceptions[trial.bot.actor.handle].reacts_at - trial.world.time
    text = f"it is still reacting to something new, for another {figure(left, 's', 2)}"
    return reason(trial, text, "reaction.least_s", "reaction.extra_s") if left > 0 else None


def _weapon_not_ready(trial: Trial) -> list[Reason]:
    body, weapon = trial.bot.body, trial.bot.weapons.in_hand
    if weapon is None:
        return [reason(trial, "it holds a tool, and not a weapon")]
    name, left = trial.world.game.names["weapons"][body.weapons[body.slot]], body.ready_at - trial.world.time
    wait = f"for another {figure(left, 's', 2)}"
    if body.reloading:
        return [reason(trial, f"it is reloading, {wait}", f"weapon.{name}.reload_s")]
    if body.loaded[body.slot] == 0:
        return [reason(trial, f"its {name} is empty", f"weapon.{name}.magazine")]
    if left > 0 and body.ready_at == body.throw_ready_at:
        return [reason(trial, f"it is busy with a throw, {wait}")]
    if left > 0 and body.burst == 0:
        return [reason(trial, f"it is drawing its {name}, {wait}", f"weapon.{name}.draw_s")]
    if left > 0 and not trial.bot.actor.command.fire:
        return [reason(trial, f"its {name} is between shots, {wait}", f"weapon.{name}.refire_s")]
    return []


def _held_by_reflexes(trial: Trial) -> list[Reason]:
    """It has been told to fire. Kernels cannot be traced, so this reads what they have left in their rows."""
    bot, now, motor = trial.bot, trial.world.time, trial.manager.motor
    aim, shaken = motor.aim_states[bot.actor.handle], motor.suppressions[bot.actor.handle]
    found = _weapon_not_ready(trial)
    if bot.line_of_fire is not Obstacle.NOTHING:
        found.insert(0, reason(trial, *_OBSTACLES[bot.line_of_fire]))
    if shaken.ducks_at <= now < shaken.ducked_until:
        text = f"it is flinching, for another {figure(shaken.ducked_until - now, 's', 2)}"
        found.append(reason(trial, text, "chaos.flinch_chance", "chaos.flinch_s"))
    if aim.burst_left < 0 and now < aim.rest_until:
        wait, is_first = f"for another {figure(aim.rest_until - now, 's', 2)}", aim.error == 0
        if is_first:
            found.append(reason(trial, f"it is taking aim at a new target, {wait}", "aim.reaction_s"))
        else:
            found.append(reason(trial, f"it rests between two bursts, {wait}", "aim.pause_s"))
    if found:
        return found
    pointing = bot.body.facing - aim.offset if bot.actor.vehicle else aim.gaze
    off_deg = abs(math.degrees(wrap_angle(aim.wanted - pointing)))
    if off_deg > bot.tuning[Aim].trigger_deg:
        return [reason(trial, f"it is still turning, and its sights are {off_deg:.0f}° off", "aim.trigger_deg")]
    return [_reacting(trial) or reason(trial, "it is about to pull the trigger")]
