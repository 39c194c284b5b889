"""What one bot knows and is doing at one tick, in a designer's words. Tools read bots only through here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sandbox.bots.behaviours.combat.engage import recognition_key
from sandbox.bots.bot import Bot
from sandbox.bots.hsm.state import State
from sandbox.bots.manager import BotManager
from sandbox.bots.systems.attitude import Grudge
from sandbox.config.game.aim import Aim
from sandbox.config.game.senses import Recognition, Vision
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Spawn, Spot, StateChange
from sandbox.senses.contacts import CAUSES, Contact
from sandbox.senses.recognition import recognition_time

_CLUES = {
    "touch": "felt",
    "sight": "seen",
    "sound": "heard",
    "tracer": "saw its tracer",
    "damage": "was hit by it",
    "lost": "lost",
}
_MAX_STEPS, _MAX_CLUES = 20, 3


class TunableLink(NamedTuple):
    """A tunable to show beside a fact, with its value for this bot."""

    key: str
    """In the scope whose value this bot has."""
    value: str
    help: str


class Fact(NamedTuple):
    """One line about a bot."""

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
    """What a bot knows of one enemy, and how it came to."""

    name: str
    standing: str
    how: str
    progress: float
    full: bool
    is_target: bool
    link: TunableLink | None


@dataclass(frozen=True)
class BotReport:
    """All that the inspector shows of one bot."""

    name: str
    team: str
    class_name: str
    now: float
    alive: bool
    states: tuple[type[State], ...]
    """Outermost first."""
    ladder: tuple[type[State], ...]
    """What its interrupts can start, the most pressing first."""
    facts: list[Fact]
    contacts: list[ContactReport]
    steps: list[HistoryEntry]
    """Newest first."""


def clue_text(cause: str, teller: str | None) -> str:
    return _CLUES.get(cause) or (f"told by {teller}" if teller else "told")


def report_on(bot_manager: BotManager, bot: Bot, events: Sequence[Event]) -> BotReport:
    """`events` are the bot's own, oldest first."""
    actor, alive = bot.actor, bool(bot.body.alive)
    born = max((place for place, event in enumerate(events) if isinstance(event, Spawn)), default=0)
    spots = [event for event in events[born:] if isinstance(event, Spot)]
    contacts, machine = _sensed_by(bot_manager, bot), bot_manager.machines[actor.handle]
    contacts.sort(key=lambda contact: (contact is not bot.target, not contact.full, contact.distance))
    starts = (state for interrupt in machine.interrupts.all for state in interrupt.to)
    steps = [step for event in events if (step := _step(bot_manager, bot, event))][-_MAX_STEPS:]
    return BotReport(
        actor.name, actor.team, actor.class_name, bot_manager.world.elapsed, alive, tuple(map(type, machine.states)),
        tuple(dict.fromkeys(starts)), _facts(bot_manager, bot),
        [_known(bot_manager, bot, contact, spots) for contact in contacts], steps[::-1],
    )  # fmt: skip


def _sensed_by(bot_manager: BotManager, bot: Bot) -> list[Contact]:
    """What it knows of, and also what it is still making out."""
    rows = bot_manager.senses.contacts_of(bot.actor) + bot_manager.senses.empty_vehicles_of(bot.actor)
    return [contact for contact in rows if contact.target != NOBODY and bot.body.alive]


def link_to(bot_manager: BotManager, bot: Bot, key: str | None) -> TunableLink | None:
    tuning = bot_manager.world.tuning
    if key is None or not tuning.tunables.has(key):
        return None
    if key not in tuning.tunables or not tuning.tunables[key].per_bot:
        return TunableLink(key, format_value(tuning.get(key)), tuning.tunables.find(key).help)
    who = tuning.rows[bot.body.profile]
    return TunableLink(
        tuning.key_in_force(who, key), format_value(tuning.value_for(who, key)), tuning.tunables[key].help
    )


def _step(bot_manager: BotManager, bot: Bot, event: Event) -> HistoryEntry | None:
    if isinstance(event, StateChange):
        return HistoryEntry(event.t, event.to, event.why, link_to(bot_manager, bot, event.tunable), event)
    if isinstance(event, Spawn):
        return HistoryEntry(event.t, "spawned")
    if isinstance(event, Death):
        return HistoryEntry(event.t, f"killed by {event.killer}" if event.killer else "died")
    if why := getattr(event, "why", None):
        level = next(filter(None, (getattr(event, name, None) for name in ("mood", "level", "suit"))), "")
        return HistoryEntry(event.t, f"{event.event} {level}".strip(), why)
    return None


def _facts(bot_manager: BotManager, bot: Bot) -> list[Fact]:
    body, order, grudge, vision = bot.body, bot.order, bot.blackboard(Grudge), bot.tuning[Vision]
    ordered = "none: it decides for itself" if order is None else f"{order}, from {order.giver or 'the scenario'}"
    mood = "calm"
    if grudge.killer:
        mood = f"{f'rage {grudge.rage:.0%}' if grudge.rage else 'a grudge'} against {grudge.killer.name}"
    keenness = bot_manager.senses.perceptions[bot.actor.handle].keenness
    sight = f"{bot.senses.fov_deg:.0f}° out to {vision.range_m:.0f} m"
    sight += f", {keenness:.2g}× as keen" if keenness != 1 else ""
    health = f"{math.ceil(body.health)} of {body.full_health:.0f}, armour {math.ceil(body.armour)}"
    return [
        Fact("Health", health if body.alive else "dead"),
        Fact("Order", ordered),
        Fact("Attitude", mood, link_to(bot_manager, bot, "attitude.rage_per_death")),
        Fact("Sight", sight, link_to(bot_manager, bot, "vision.fov_deg")),
        Fact("Aim error", _aim(bot_manager, bot), link_to(bot_manager, bot, "aim.first_error_deg")),
    ]


def _aim(bot_manager: BotManager, bot: Bot) -> str:
    aim, target = bot_manager.motor.aim_states[bot.actor.handle], bot.target
    if target is None or aim.tracked == NOBODY or not bot.body.alive:
        return "not aiming"
    if not aim.error:
        return "has not fired at it yet"
    error = math.hypot(aim.error / (bot.tuning[Aim].accuracy * aim.steadiness), aim.shake)
    burst = f"{aim.burst_left} more in this burst" if aim.burst_left > 0 else "between bursts"
    return f"±{math.degrees(error):.1f}°, or ±{math.tan(min(error, 1.5)) * target.distance:.1f} m; {burst}"


def _known(bot_manager: BotManager, bot: Bot, contact: Contact, spots: list[Spot]) -> ContactReport:
    name, rules, link = bot.senses.name_of(contact), bot_manager.world.tuning.table(Recognition)[bot.body.profile], None
    age = bot_manager.world.time - contact.sensed_at
    if contact.visible and not contact.full:
        needed = recognition_time(contact.distance, contact.luck, bot.tuning[Vision].range_m, rules)
        standing = (
            f"making out, needs {needed / max(bot_manager.senses.perceptions[bot.actor.handle].keenness, 1e-6):.2f} s"
        )
    elif contact.visible:
        standing = "in view, passed by" if contact.passed_by else "in view"
    else:
        standing = f"{age:.0f} s ago" if contact.known else "glimpsed"
    if contact.visible:
        link = link_to(bot_manager, bot, recognition_key(bot, contact))
    clues = [
        f"recognised in {spot.took:.2f} s" if spot.took is not None else clue_text(spot.cause, spot.teller)
        for spot in spots
        if spot.target == name
    ]
    # The last of each, in order.
    clues = list(dict.fromkeys(reversed(clues)))[:_MAX_CLUES][::-1]
    if not clues and contact.known:
        teller = None if contact.teller == NOBODY else bot_manager.world.movers[contact.teller].name
        clues = [clue_text(CAUSES[contact.cause], teller)]
    how = " → ".join(clues) or "came into its cone"
    standing = f"{contact.distance:.0f} m, {standing}"
    return ContactReport(name, standing, how, contact.progress, contact.full, contact is bot.target, link)


class Belief(NamedTuple):
    """Where a bot takes an enemy to be that it does not plainly see."""

    handle: int
    at: Point | None
    """None while it is in view."""
    label: str
    progress: float


class Outlook(NamedTuple):
    """The fight as one bot knows it."""

    fov_deg: float
    range_m: float
    recognised: list[int]
    beliefs: list[Belief]
    attention: Point | None


def outlook_of(bot_manager: BotManager, bot: Bot) -> Outlook:
    contacts = _sensed_by(bot_manager, bot)
    beliefs = []
    for contact in contacts:
        if contact.visible and not contact.full:
            beliefs.append(Belief(contact.target, None, "making out", contact.progress))
        elif contact.known and not contact.visible:
            teller = None if contact.teller == NOBODY else bot_manager.world.movers[contact.teller].name
            label = (
                f"{clue_text(CAUSES[contact.cause], teller)}, {bot_manager.world.time - contact.sensed_at:.0f} s ago"
            )
            beliefs.append(Belief(contact.target, contact.at, label, 1.0))
    vision, target = bot.tuning[Vision], bot.target
    recognised = [contact.target for contact in contacts if contact.visible and contact.full]
    return Outlook(bot.senses.fov_deg, vision.range_m, recognised, beliefs, target.at if target else None)


def sight_of(bot_manager: BotManager, bot: Bot, tuning: Tuning) -> tuple[float, float]:
    """Its field of view in degrees and its range in metres under `tuning`, which the fight may not have taken yet."""
    vision = tuning.profile(bot.actor.team, bot.actor.class_name, bot.actor.name)[Vision]
    return min(vision.fov_deg + bot.body.extra_fov_deg, 360.0), vision.range_m


def contacts_in_view(bot_manager: BotManager, bot: Bot) -> list[Contact]:
    """The enemies in its cone, including those that it has not recognised yet and so cannot act on."""
    return [c for c in bot_manager.senses.contacts_of(bot.actor) if c.visible and c.target != NOBODY]
