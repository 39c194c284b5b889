"""One bot's mind at one tick, in a designer's words. No pygame here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sandbox.bots.behaviours.combat.engage import band_key
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.chart import entries_of
from sandbox.bots.hsm.state import State
from sandbox.bots.manager import BotManager
from sandbox.bots.systems.attitude import Grudge
from sandbox.config.game.aim import Aim
from sandbox.config.game.senses import Recognition, Vision
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.config.tunables.sections import TUNABLES, split_scope
from sandbox.config.tunables.tuning import Tuning
from sandbox.config.tunables.value_text import format_value
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Spawn, Spot, StateChange
from sandbox.senses.contacts import CAUSES, Contact
from sandbox.senses.recognition import recognition_time

_CLUES = {"sight": "seen", "sound": "heard", "tracer": "saw its tracer", "damage": "was hit by it", "lost": "lost"}
_MAX_STEPS, _MAX_CLUES = 20, 3


class TunableLink(NamedTuple):
    key: str
    """In the scope whose value this bot has."""
    value: str


class Fact(NamedTuple):
    label: str
    text: str
    link: TunableLink | None = None


class HistoryEntry(NamedTuple):
    """A transition, or another turn in the bot's story: a spawn, a death, a change of mood or of alert."""

    t: float
    title: str
    why: str = ""
    link: TunableLink | None = None
    change: StateChange | None = None


class ContactReport(NamedTuple):
    name: str
    standing: str
    how: str
    progress: float
    full: bool
    is_target: bool
    link: TunableLink | None


@dataclass(frozen=True)
class BotReport:
    name: str
    team: str
    class_name: str
    now: float
    alive: bool
    states: tuple[type[State], ...]
    """Outermost first."""
    ladder: tuple[type[State], ...]
    """What its urges can start, the most pressing first."""
    facts: list[Fact]
    contacts: list[ContactReport]
    steps: list[HistoryEntry]
    """Newest first."""


def key_in_force(tuning: Tuning, team: str, class_name: str, key: str) -> str:
    """The one whose slider changes such a bot: a class's own value beats a team's, which beats the plain key."""
    if key in TUNABLES and TUNABLES[key].per_bot:
        for scoped in (f"class.{class_name}.{key}", f"team.{team}.{key}"):
            if tuning.changes.get(scoped, tuning.default(scoped)) is not None:
                return scoped
    return key


def clue_text(cause: str, teller: str | None) -> str:
    return _CLUES.get(cause) or (f"told by {teller}" if teller else "told")


def report_on(bot_manager: BotManager, bot: Bot, events: Sequence[Event]) -> BotReport:
    """`events` are the bot's own, oldest first."""
    actor, alive = bot.actor, bool(bot.body.alive)
    born = max((place for place, event in enumerate(events) if isinstance(event, Spawn)), default=0)
    spots = [event for event in events[born:] if isinstance(event, Spot)]
    contacts = [contact for contact in bot.contacts if alive and contact.target != NOBODY]
    contacts.sort(key=lambda contact: (contact is not bot.target, not contact.full, contact.distance))
    starts = (way.to for interrupt in bot.machine.interrupts for way in entries_of(interrupt.check) if way.to)
    steps = [step for event in events if (step := _step(bot, event))][-_MAX_STEPS:]
    return BotReport(
        actor.name, actor.team, actor.class_name, bot.world.time, alive, tuple(map(type, bot.machine.states)),
        tuple(dict.fromkeys(starts)), _facts(bot), [_known(bot, contact, spots) for contact in contacts], steps[::-1],
    )  # fmt: skip


def _link(bot: Bot, key: str | None) -> TunableLink | None:
    if key is None or split_scope(key)[1] not in TUNABLES:
        return None
    key = key_in_force(bot.world.tuning, bot.actor.team, bot.actor.class_name, key)
    return TunableLink(key, format_value(bot.world.tuning.get(key)))


def _step(bot: Bot, event: Event) -> HistoryEntry | None:
    if isinstance(event, StateChange):
        return HistoryEntry(event.t, event.to, event.why, _link(bot, event.tunable), event)
    if isinstance(event, Spawn):
        return HistoryEntry(event.t, "spawned")
    if isinstance(event, Death):
        return HistoryEntry(event.t, f"killed by {event.killer}" if event.killer else "died")
    if why := getattr(event, "why", None):
        level = next(filter(None, (getattr(event, name, None) for name in ("mood", "level", "suit"))), "")
        return HistoryEntry(event.t, f"{event.event} {level}".strip(), why)
    return None


def _facts(bot: Bot) -> list[Fact]:
    body, order, grudge, vision = bot.body, bot.order, bot.blackboard(Grudge), bot.tuning[Vision]
    ordered = "none: it decides for itself" if order is None else f"{order}, from {order.giver or 'the scenario'}"
    mood = "calm"
    if grudge.killer:
        mood = f"{f'rage {grudge.rage:.0%}' if grudge.rage else 'a grudge'} against {grudge.killer.name}"
    sight = f"{vision.fov_deg + bot.perception.extra_fov_deg:.0f}° out to {vision.range_m:.0f} m"
    sight += f", {bot.perception.keenness:.2g}× as keen" if bot.perception.keenness != 1 else ""
    health = f"{math.ceil(body.health)} of {body.full_health:.0f}, armour {math.ceil(body.armour)}"
    return [
        Fact("Health", health if body.alive else "dead"),
        Fact("Order", ordered),
        Fact("Attitude", mood, _link(bot, "attitude.rage_per_death")),
        Fact("Sight", sight, _link(bot, "vision.fov_deg")),
        Fact("Aim error", _aim(bot), _link(bot, "aim.first_error_deg")),
    ]


def _aim(bot: Bot) -> str:
    hands, target = bot.aim_state, bot.target
    if target is None or hands.tracked == NOBODY or not bot.body.alive:
        return "not aiming"
    if not hands.error:
        return "has not fired at it yet"
    error = math.hypot(hands.error / (bot.tuning[Aim].accuracy * hands.steadiness), hands.shake)
    burst = f"{hands.burst_left} more in this burst" if hands.burst_left > 0 else "between bursts"
    return f"±{math.degrees(error):.1f}°, or ±{math.tan(min(error, 1.5)) * target.distance:.1f} m; {burst}"


def _known(bot: Bot, contact: Contact, spots: list[Spot]) -> ContactReport:
    name, rules, link = bot.name_of(contact), bot.world.tuning.table(Recognition)[bot.body.profile], None
    age = bot.world.time - contact.sensed_at
    if contact.visible and not contact.full:
        needed = recognition_time(contact.distance, contact.luck, bot.tuning[Vision].range_m, rules)
        standing = f"making out, needs {needed / max(bot.perception.keenness, 1e-6):.2f} s"
    elif contact.visible:
        standing = "in view, passed by" if contact.passed_by else "in view"
    else:
        standing = f"{age:.0f} s ago" if contact.known else "glimpsed"
    if contact.visible:
        link = _link(bot, band_key(bot, contact))
    clues = [
        f"recognised in {spot.took:.2f} s" if spot.took is not None else clue_text(spot.cause, spot.teller)
        for spot in spots
        if spot.target == name
    ]
    # The last of each, in order.
    clues = list(dict.fromkeys(reversed(clues)))[:_MAX_CLUES][::-1]
    if not clues and contact.known:
        teller = None if contact.teller == NOBODY else bot.world.movers[contact.teller].name
        clues = [clue_text(CAUSES[contact.cause], teller)]
    how = " → ".join(clues) or "came into its cone"
    standing = f"{contact.distance:.0f} m, {standing}"
    return ContactReport(name, standing, how, contact.progress, contact.full, contact is bot.target, link)


class Belief(NamedTuple):
    handle: int
    at: Point | None
    """None while it is in view."""
    label: str
    progress: float


class Outlook(NamedTuple):
    fov_deg: float
    range_m: float
    recognised: list[int]
    beliefs: list[Belief]
    attention: Point | None


def outlook_of(bot_manager: BotManager, bot: Bot) -> Outlook:
    contacts = [contact for contact in bot.contacts if contact.target != NOBODY and bot.body.alive]
    beliefs = []
    for contact in contacts:
        if contact.visible and not contact.full:
            beliefs.append(Belief(contact.target, None, "making out", contact.progress))
        elif contact.known and not contact.visible:
            teller = None if contact.teller == NOBODY else bot.world.movers[contact.teller].name
            label = f"{clue_text(CAUSES[contact.cause], teller)}, {bot.world.time - contact.sensed_at:.0f} s ago"
            beliefs.append(Belief(contact.target, (contact.x, contact.y), label, 1.0))
    vision, target = bot.tuning[Vision], bot.target
    recognised = [contact.target for contact in contacts if contact.visible and contact.full]
    fov_deg = min(vision.fov_deg + bot.perception.extra_fov_deg, 360)
    return Outlook(fov_deg, vision.range_m, recognised, beliefs, (target.x, target.y) if target else None)


def sight_of(bot: Bot, tuning: Tuning) -> tuple[float, float]:
    """Its field of view in degrees and its range in metres under `tuning`, which the fight may not have taken yet."""
    vision = tuning.profile(bot.actor.team, bot.actor.class_name)[Vision]
    return vision.fov_deg + bot.perception.extra_fov_deg, vision.range_m


def route_ahead(bot: Bot) -> list[Point]:
    return bot.travel.ahead()
