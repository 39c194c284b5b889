"""Leaving a fight: to hide, to pull an alarm, to fetch help, or in retreat."""

import math

from sandbox.bots.authoring import ARRIVED, GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.config.game.tactics import Fighting
from sandbox.config.spec import Point
from sandbox.modes.garrison.calls import Call
from sandbox.modes.garrison.commands import LAST_SEEN, PLAYER_HERE
from sandbox.modes.garrison.devices import MapDevice
from sandbox.modes.garrison.force import comrades
from sandbox.modes.garrison.guard import Guard, Lead
from sandbox.modes.garrison.systems import guard_of, systems_of
from sandbox.modes.garrison.tunables import THREAT, Guarding
from sandbox.world.points import away_from

_BESIDE_M = 3.5


def _losses_to_retreat(guard: Guard) -> int:
    own = (systems_of(guard.bot).force.guards[actor.name].spec.retreat_after for actor in guard.squad.members)
    return next(filter(None, own), guard.rules.losses)


def _flee_unarmed(guard: Guard) -> Transition:
    if guard.solo:
        return Transition(Flee(None, None, "hide"), "is unarmed, and has no squad")
    alarm = systems_of(guard.bot).devices.alarm_near(guard, guard.rules.switch_m)
    ally = None if guard.has_decided or guard.bot.chance(guard.rules.hide_chance) else _ally(guard)
    guard.has_decided = True
    return Transition(Flee(alarm, ally, "hide"), "is unarmed", "guard.hide_chance")


def _first_reaction(guard: Guard) -> Transition | None:
    """Choose once in an encounter whether to pull an alarm, fetch help or hide. None means that it attacks."""
    bot, rules, devices = guard.bot, guard.rules, systems_of(guard.bot).devices
    guard.has_decided = True
    if guard.kind == "elite" and (alarm := devices.alarm_near(guard, rules.switch_m / 2)):
        rivals = (math.dist(actor.at, alarm.spec.at) for actor in guard.squad.living)
        if bot.distance(alarm.spec.at) <= min(rivals):
            return Transition(Flee(alarm, None, "return"), f"{alarm.name} is at hand", "guard.switch_m")
    company = comrades(guard, systems_of(bot).force.near(guard.actor.at, rules.together_m))
    if guard.kind != "patrol" or guard.spec.radio or any(other.kind != "non_combat" for other in company):
        return None
    roll = bot.rng.random()
    if roll < rules.fetch_chance:
        alarm, ally = devices.alarm_near(guard, rules.switch_m), _ally(guard)
        if alarm or ally:
            return Transition(Flee(alarm, ally, "return"), "is alone, so goes for help", "guard.fetch_chance")
    elif roll < rules.fetch_chance + rules.hide_chance:
        return Transition(Flee(None, None, "hide"), "is alone, so hides", "guard.hide_chance")
    return None


def _ally(guard: Guard) -> Guard | None:
    """The nearest armed comrade who is out of this fight. A squad's members all measure from its leader."""
    start, force = guard.actor.at, systems_of(guard.bot).force
    if beaten := guard.losses_answered > 0:
        start = guard.squad.living[0].at
    linked = set(force.units.linked(guard.squad))
    allies = [
        other
        for other in comrades(guard, force.near(start, guard.rules.help_m))
        if other.kind != "non_combat"
        and not (beaten and other.squad is guard.squad)
        and not other.bot.senses.enemies_in_view
    ]
    return min(allies, key=lambda o: (o.actor not in linked, o.stationary, math.dist(start, o.actor.at)), default=None)


class Flee(Parent):
    """An alarm first, then an ally. Afterwards it hides, returns with the help, or in a retreat stays."""

    name = "flight"
    children = {
        "ToAlarm": "an alarm is within `guard.switch_m`",
        "ToAlly": "it goes for help (`guard.fetch_chance`)",
        "RetreatToAlly": "it is beaten",
        "Hide": "there is nothing else to do",
    }

    def __init__(self, alarm: MapDevice | None, ally: Guard | None, then: str) -> None:
        self._alarm, self._ally, self._then = alarm, ally, then
        self.found_ally = False

    def enter(self, bot: Bot) -> None:
        guard = guard_of(bot)
        self.danger = guard.danger or (guard.lead.place if guard.lead else bot.at)

    def think(self, bot: Bot) -> Transition | None:
        guard = guard_of(bot)
        self.danger = guard.danger or self.danger
        if not guard.solo and bot.now - guard.engaged_at >= guard.reaction_s and bot.senses.is_recent(guard.engaged_at):
            systems_of(bot).devices.signal(guard)
        return None

    def pick(self, bot: Bot) -> Transition:
        guard = guard_of(bot)
        if alarm := self._alarm:
            self._alarm = None
            return Transition(ToAlarm(alarm), f"runs to {alarm.name}")
        if ally := self._ally:
            self._ally = None
            state = RetreatToAlly if self._then == "retreat" else ToAlly
            return Transition(state(self, ally), f"runs to {ally.name}")
        if self._then == "return":
            guard.lead = Lead("intercept", self.danger, "leads the way back", THREAT)
            return finish("has raised the alarm")
        if self._then == "retreat":
            guard.lead, guard.stays_until = None, bot.now + guard.rules.hide_s
            if self.found_ally:
                return finish("is with allies")
        return Transition(Hide(self), "hides")


class ToAlarm(State):
    """Runs to an alarm, and pulls it."""

    name = "alarm"

    def __init__(self, alarm: MapDevice) -> None:
        self._alarm = alarm

    def think(self, bot: Bot) -> Transition | None:
        result = bot.move_to(self._alarm.spec.at, within=1.5)
        if result is ARRIVED:
            systems_of(bot).devices.pull(guard_of(bot), self._alarm)
        elif result is GOING and not self._alarm.on:
            return None
        return finish(f"{self._alarm.name} is {'ringing' if self._alarm.on else 'no use'}")


class ToAlly(State):
    """Runs to a comrade, and says where the enemy was."""

    name = "fetch"

    def __init__(self, flee: Flee, ally: Guard) -> None:
        self._flee, self._ally = flee, ally

    def think(self, bot: Bot) -> Transition | None:
        guard, ally = guard_of(bot), self._ally
        if not ally.actor.body.alive:
            return finish(f"{ally.name} is dead")
        result = bot.move_to(ally.actor.at, within=_BESIDE_M)
        if result is GOING:
            return None
        if result is not ARRIVED:
            return finish(f"cannot reach {ally.name}")
        self._flee.found_ally = True
        call = Call(guard, LAST_SEEN, self._flee.danger, guard.enemy)
        for hearer in systems_of(bot).calls.tell_in_person(call):
            hearer.offer_lead(Lead("intercept", self._flee.danger, f"was fetched by {guard.name}", THREAT))
        return finish(f"told {ally.name}")


class RetreatToAlly(ToAlly):
    """Retreats to a comrade, and says where the enemy was."""

    name = "retreat"


class Hide(State):
    """Runs for cover, and crouches there. Trapped, it fights if it can and screams for help if it cannot."""

    name = "hide"

    def __init__(self, flee: Flee) -> None:
        self._flee = flee
        self._spot: Point | None = None

    def enter(self, bot: Bot) -> None:
        danger = self._flee.danger
        far = bot.map.nearest_open(away_from(bot.at, danger, bot.tuning[Guarding].cover_m))
        cover = bot.map.cover_from(danger, bot.tuning[Guarding].cover_m)
        # Cover that lies past the enemy is no use.
        if cover and math.dist(cover, danger) < 0.6 * bot.distance(danger):
            cover = None
        self._spot, self._settled_at = cover or far, bot.now

    def think(self, bot: Bot) -> Transition | None:
        guard, danger, recent_s = guard_of(bot), self._flee.danger, bot.tuning[Fighting].under_attack_s
        if self._spot:
            if bot.move_to(self._spot, within=0.6) is GOING:
                return None
            self._spot, self._settled_at = None, bot.now
        bot.crouch()
        bot.look_at(danger)
        hit = bot.body.hurt_at > self._settled_at
        if hit or (bot.senses.enemies_in_view and bot.distance(danger) <= guard.rules.trapped_m):
            if guard.kind != "non_combat":
                bot.cool_down(Flee, 2 * recent_s)
                return give_up("is cornered", "guard.trapped_m")
            guard.trapped_at = bot.now
            systems_of(bot).calls.make(Call(guard, PLAYER_HERE, danger, guard.enemy))
        elif bot.senses.enemies_in_view and not bot.holds_position and bot.now - self._settled_at > recent_s:
            return finish("can still be seen")
        if bot.now - max(self._settled_at, guard.engaged_at) < guard.rules.hide_s:
            return None
        guard.lead = None
        return give_up("dares to come out", "guard.hide_s")


@interrupt(Priority.RETREAT, to=Flee, mode="garrison")
def break_off(bot: Bot) -> Transition | None:
    """It is unarmed, wounded (`guard.wounded`), outgunned or alone, or its squad has had `guard.losses`."""
    guard = guard_of(bot)
    if guard.level < THREAT or bot.cooling_down(Flee):
        return None
    rules, engaged = guard.rules, bot.senses.is_recent(guard.engaged_at)
    if bot.holds_position:
        if guard.kind == "non_combat" and engaged:
            return Transition(Flee(None, None, "hide"), "cannot run")
        return None
    if guard.kind == "non_combat":
        if engaged:
            return _flee_unarmed(guard)
        near = guard.danger is not None and bot.distance(guard.danger) <= bot.tuning[Guarding].cover_m
        return Transition(Flee(None, None, "hide"), "is unarmed, with danger near") if near else None
    if (losses := guard.squad.losses) - guard.losses_answered >= _losses_to_retreat(guard):
        guard.losses_answered = losses
        return Transition(Flee(None, _ally(guard), "retreat"), f"its squad has lost {losses}", "guard.losses")
    if not engaged:
        return None
    if guard.wounded and guard.solo:
        return Transition(Flee(None, None, "hide"), "is wounded, and has no squad", "guard.wounded")
    if guard.solo and guard.kind != "elite" and bot.senses.enemies_in_view >= rules.outgunned:
        return Transition(Flee(None, None, "hide"), "is outgunned, and has no squad", "guard.outgunned")
    if guard.wounded and guard.kind == "elite" and len(guard.squad.living) == 1 and bot.now >= guard.stays_until:
        return Transition(Flee(None, _ally(guard), "retreat"), "is wounded, and alone", "guard.wounded")
    return None if guard.has_decided or guard.solo else _first_reaction(guard)
