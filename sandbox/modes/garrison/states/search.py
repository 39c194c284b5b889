"""Following a lead: a look, a search, an interception, or backup for a comrade."""

import math

from sandbox.bots.authoring import ARRIVED, BLOCKED, GOING, Bot, Parent, Priority, State, Transition, give_up, interrupt
from sandbox.config.game.tactics import Duties, Investigating
from sandbox.config.spec import Point
from sandbox.modes.garrison.guard import Lead
from sandbox.modes.garrison.systems import guard_of, systems_of
from sandbox.modes.garrison.tunables import COMBAT, THREAT

_JOINED_M = 4.0
_EYES_ON_M = 20.0


def _reason_to_stay(bot: Bot, lead: Lead) -> str | None:
    guard, order = guard_of(bot), bot.order
    if bot.holds_position:
        return "must stay at its post"
    if guard.kind == "non_combat" and (lead.level >= THREAT or lead.task in ("search", "intercept")):
        return "leaves it to the guards"
    if bot.now < guard.stays_until:
        return "has had enough"
    leash = bot.tuning[Duties].leash_m
    if order and order.kind == "defend" and guard.kind != "patrol" and math.dist(order.at, lead.place) > leash:
        return "guards its place"
    return None


class Search(Parent):
    """Keeps to its guard's newest lead, and drops it when done."""

    name = "search"
    children = {"LookAtLead": ""}
    transitions = {"Search": "a new lead points somewhere else"}

    def __init__(self, lead: Lead) -> None:
        self.lead = lead

    def pick(self, bot: Bot) -> Transition:
        return Transition(LookAtLead(self), "")

    def think(self, bot: Bot) -> Transition | None:
        lead, held = guard_of(bot).lead, self.lead
        if lead is None or lead is held:
            return None
        self.lead = lead
        step = self.child
        # Stopping to look afresh at every footstep would keep it from ever setting off.
        if isinstance(step, LookAtLead) or (isinstance(step, GoToLead) and lead.task in ("search", "intercept")):
            return None
        same = lead.task == held.task and math.dist(lead.place, held.place) < guard_of(bot).rules.search_m
        return None if same and not isinstance(step, SweepArea) else Transition(Search(lead), lead.why)


class SearchStep(State):
    """A child of `search`."""

    def __init__(self, search: Search) -> None:
        self.search = search

    def done(self, bot: Bot, why: str, tunable: str | None = None) -> Transition:
        guard_of(bot).lead = None
        return give_up(why, tunable)


class LookAtLead(SearchStep):
    """Stops, turns and looks."""

    name = "look"
    transitions = {
        "Gather": "backup was asked for",
        "GoToLead": "it is to search or intercept",
        "WatchPlace": "it is to wait",
    }

    def enter(self, bot: Bot) -> None:
        guard = guard_of(bot)
        self._brief_s = bot.rand_range(bot.tuning[Investigating].look_s) / (2 if guard.level >= THREAT else 1)
        self._long_s = bot.rand_range(guard.rules.search_s) / (1 if guard.stationary else 2)

    def think(self, bot: Bot) -> Transition | None:
        lead = self.search.lead
        reason = _reason_to_stay(bot, lead) or ("it was nothing much" if lead.task == "look" else None)
        bot.look_at(lead.place)
        if bot.in_state_s < (self._long_s if reason else self._brief_s) + 3 * bool(bot.senses.is_noticing):
            return None
        if reason:
            return self.done(bot, reason)
        if lead.caller:
            why = "waits for backup" if lead.caller.bot is bot else f"backs up {lead.caller.name}"
            return Transition(Gather(self.search), why)
        return _carry_out(self, bot)


def _carry_out(step: SearchStep, bot: Bot) -> Transition:
    task = step.search.lead.task
    if task == "move_on":
        return step.done(bot, "moves on")
    if task == "wait":
        return Transition(WatchPlace(step.search), "waits for further signs")
    return Transition(GoToLead(step.search), "goes to intercept" if task == "intercept" else "goes to see")


class Gather(SearchStep):
    """Joins whoever asked for backup. The one who asked waits for those who are coming."""

    name = "gather"
    transitions = {"GoToLead": "it is to search or intercept", "WatchPlace": "it is to wait"}

    def think(self, bot: Bot) -> Transition | None:
        guard, lead = guard_of(bot), self.search.lead
        caller = lead.caller
        if caller is guard:
            bot.look_at(lead.place)
            mates = (systems_of(bot).force.guards[actor.name] for actor in guard.squad.living)
            coming = [m for m in mates if m.lead and m.lead.caller is guard and not m.bot.holds_position]
            if bot.in_state_s < guard.rules.gather_s and any(bot.distance(m.actor.at) > _JOINED_M + 1 for m in coming):
                return None
        elif caller and caller.actor.body.alive:
            hurry = guard.rules_at(THREAT).pace
            if bot.move_to(caller.actor.at, hurry, _JOINED_M) is GOING:
                return None
        return _carry_out(self, bot)


class WatchPlace(SearchStep):
    """Watches the place for further signs."""

    name = "wait"

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(guard_of(bot).rules.search_s)

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.search.lead.place)
        return self.done(bot, "saw nothing more", "guard.search_s") if bot.waited(self._seconds) else None


class GoToLead(SearchStep):
    """Goes to the place: warily for a search, at a run to intercept."""

    name = "go"
    transitions = {"SweepArea": "nobody is there", WatchPlace: "it cannot get there"}

    def think(self, bot: Bot) -> Transition | None:
        guard, lead = guard_of(bot), self.search.lead
        if reason := _reason_to_stay(bot, lead):
            return self.done(bot, reason)
        pace = guard.rules_at(COMBAT if lead.task == "intercept" else guard.level).pace
        result = bot.move_to(lead.place, pace, within=2.5)
        if result is BLOCKED:
            return Transition(WatchPlace(self.search), "cannot get there")
        if result is ARRIVED:
            return Transition(SweepArea(self.search), "nobody is here")
        # Its alert level does not fall while it is on the way.
        guard.raise_alert(min(lead.level, guard.level), lead.why)
        bot.keep_eyes_on(lead.place, _EYES_ON_M, _JOINED_M)
        return None


class SweepArea(SearchStep):
    """Walks from spot to spot about the place."""

    name = "comb"

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(guard_of(bot).rules.search_s)
        self._spot: Point | None = None

    def think(self, bot: Bot) -> Transition | None:
        guard = guard_of(bot)
        if bot.waited(self._seconds):
            return self.done(bot, "found nothing", "guard.search_s")
        self._spot = self._spot or bot.map.spot_near(self.search.lead.place, guard.rules.search_m, bot.rng)
        if bot.move_to(self._spot, min(guard.level_rules.pace, 0.4)) is not GOING:
            self._spot = None
        return None


@interrupt(Priority.INVESTIGATE, to=Search, mode="garrison")
def follow_lead(bot: Bot) -> Transition | None:
    """It has noticed something, or been told to look into it."""
    lead = guard_of(bot).lead
    return None if lead is None else Transition(Search(lead), lead.why)
