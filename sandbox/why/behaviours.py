"""Why a bot is not following each of its other behaviours."""

from collections.abc import Iterator
from typing import NamedTuple

from sandbox.bots.hsm.chart import summary_of
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.scheduling.cues import Cue
from sandbox.why.conditions import Condition
from sandbox.why.levers import Changes, Reason, extremes, reason, reason_from
from sandbox.why.phrases import MISSING_CUES
from sandbox.why.sight import why_unseen
from sandbox.why.trial import Trial
from sandbox.why.wording import figure

_MAX_CONDITIONS = 3


class Refusal(NamedTuple):
    """Why one interrupt does not start its behaviour."""

    interrupt: str
    states: tuple[str, ...]
    """The names of the states that it can start."""
    summary: str
    outranked: bool
    """Whether what the bot is doing comes first, so that it would not start even if its conditions held."""
    reasons: list[Reason]


def refusals(trial: Trial) -> Iterator[Refusal]:
    """Its own interrupts, the most pressing first, and then those of a user's that it does not have."""
    machine = trial.machine
    lacking = [one for one in trial.world.game.behaviours.interrupts if one.name not in machine.interrupts.names]
    for one in (*machine.interrupts.all, *lacking):
        if machine.states and one.name == machine.following:
            continue
        outranked = bool(machine.states) and one not in lacking and one.priority <= trial.bot.activity.priority
        reasons = [reason(trial, _why_lacking(trial, one))] if one in lacking else _why_not(trial, one, outranked)
        states = tuple(dict.fromkeys(state.name for state in one.to))
        yield Refusal(one.name, states, summary_of(one.check), outranked, reasons)


def _why_lacking(trial: Trial, interrupt: Interrupt) -> str:
    actor = trial.bot.actor
    if fault := trial.manager.user_code.faults.get(interrupt.name):
        return f"it has a mistake: {fault}"
    if not interrupt.suits(actor):
        return f"its class is {actor.class_name}, and this is for {', '.join(interrupt.classes or interrupt.roles)}"
    if interrupt.replaces:
        return f"this replaces {interrupt.replaces}, which it does not have in this mode"
    return f"this is for the mode {interrupt.mode}"


def _why_not(trial: Trial, interrupt: Interrupt, outranked: bool) -> list[Reason]:
    """The gates are those of `StateMachine`, in its order. The rest is the interrupt's own code."""
    bot, seated = trial.bot, trial.bot.actor.vehicle is not None
    if interrupt.seated not in (None, seated):
        return [reason(trial, "it is in a vehicle" if seated else "it is on foot")]
    # The scheduler's cues are up to a turn old, which would show as a bot that overlooks an enemy in plain view.
    cues = trial.manager.scheduler.cues_of(bot.actor) | Cue.ENEMY_IN_VIEW * bool(bot.senses.enemies_in_view)
    if interrupt.wakes_on and not interrupt.wakes_on & cues:
        if interrupt.wakes_on == Cue.ENEMY_IN_VIEW:
            return [why_unseen(trial)]
        return [reason(trial, ", and ".join(MISSING_CUES[cue] for cue in interrupt.wakes_on))]
    if (left := trial.machine.resting_s(interrupt.name)) > 0:
        text = f"this came to nothing twice in a row, so it is not tried for another {figure(left, 's', 2)}"
        return [reason(trial, text, "commitment.rest_s")]
    conditions = _failing(trial, interrupt, {})
    if conditions is None:
        return [reason(trial, f"all its conditions hold, {_what_follows(trial, outranked)}")]

    def starts(changes: Changes) -> bool:
        with trial.undone(changes):
            return trial.ask(interrupt).transition is not None

    first = reason_from(trial, conditions, None if outranked else starts)
    if outranked or first.can_be_lifted:
        return [first]
    return [first, *_behind(trial, interrupt, conditions, first)]


def _what_follows(trial: Trial, outranked: bool) -> str:
    if outranked:
        return f"but {trial.machine.states[0].name} comes first"
    reacting = trial.manager.senses.perceptions[trial.bot.actor.handle].reacts_at > trial.world.time
    return f"so this starts {'once it has reacted' if reacting else 'at its next review'}"


def _failing(trial: Trial, interrupt: Interrupt, changes: Changes) -> list[Condition] | None:
    """None if it would start."""
    with trial.undone(changes):
        thought = trial.ask(interrupt)
        if thought.transition:
            return None
        if thought.fault:
            return [Condition(f"it has a mistake: {thought.fault}")]
        found = trial.explainer.result_of(thought.run) if thought.run else []
        return found[-_MAX_CONDITIONS:] or [Condition(f"`{interrupt.name}` returns nothing")]


def _behind(trial: Trial, interrupt: Interrupt, conditions: list[Condition], first: Reason) -> list[Reason]:
    """Where moving the slider only leads to another failing condition, a designer needs to hear of that one too."""
    texts, keys = {found.text for found in conditions}, {key for found in conditions for key in found.keys}
    for lever in first.levers[:1]:
        for end in extremes(trial.world.tuning.tunables.find(lever.link.key)):
            behind = _failing(trial, interrupt, {lever.link.key: end}) or []
            if new := [found for found in behind if found.text not in texts and not keys.intersection(found.keys)]:
                return [reason_from(trial, new).after("besides, ")]
    return []
