"""A bot's memory of enemies. Behaviours read these rows, and never an enemy's body."""

import math
from typing import Annotated

from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.world.bodies import STILL_M_S, Body

CONTACTS_EACH = 8
"""How many enemies one bot can keep in mind. Its rows start at `handle * CONTACTS_EACH`."""

CAUSES = ("sight", "sound", "tracer", "damage", "report", "lost", "touch")
SIGHT, SOUND, TRACER, DAMAGE, REPORT, LOST, TOUCH = range(7)
TROOP, HEAVY, VEHICLE, AIRCRAFT = range(4)


@record
class Contact(Record):
    """What a bot believes about one enemy. The row is reused for others, so keep its `handle`, not the row."""

    target: Int32
    """The enemy's handle, or NOBODY for an empty row."""
    known: bool
    """The bot is aware of it, as a partial or a full spot."""
    full: bool
    """It is recognised: a full spot."""
    visible: bool
    """It is in view now, whether or not it is recognised yet."""
    examined: bool
    """The bot has looked into this clue."""
    passed_by: bool
    """The bot chose not to fight it."""
    weighed: bool
    """The bot has made that choice."""
    kind: Int32
    """TROOP until it is recognised as something else."""
    x: float
    """Where it was last sensed to be."""
    y: float
    distance: float
    """From the bot to that place."""
    sensed_at: float
    """When the bot last saw, heard, felt or was told of it."""
    hit_me_at: float
    """When it last hit the bot; far in the past if never."""
    progress: float
    """Recognition, from 0 to 1."""
    z: float
    vx: float
    vy: float
    seen_at: float
    """When the bot last saw it; far in the past if never."""
    appeared_at: float
    luck: float
    """Drawn once for each sighting: where in its band the recognition time falls."""
    life: Int32
    cause: Int32
    teller: Int32
    """Who reported it, or NOBODY."""
    team: Int32
    """Its side when it was recognised."""

    @property
    def handle(self) -> int:
        """The number that stands for this enemy. `bot.senses.find(handle)` gives its contact later."""
        return self.target

    @property
    def recognised(self) -> bool:
        """Whether the bot has made it out as an enemy. Until then it is only a clue, such as a noise."""
        return self.full

    @property
    def at(self) -> Point:
        """Where it was last sensed to be."""
        return self.x, self.y

    @property
    def is_still(self) -> bool:
        """Whether it stood on the ground when it was last seen."""
        return self.z == 0 and math.hypot(self.vx, self.vy) < STILL_M_S


@record
class Perception(Record):
    """The working state of one bot's senses. Behaviours reach it only through `BotSenses`.

    `focus`, `best`, `clue` and `attacker` are slots among the bot's contacts, or NOBODY.
    """

    active: bool
    startled: bool
    """Something happened that the bot should think about as soon as it can."""
    reacting: bool
    """It noticed something at `noticed_at`, and makes no decision before `reacts_at`; see `senses.reaction`."""

    # What the senses conclude.
    best: Int32
    """The most pressing full spot in view."""
    clue: Int32
    """The most pressing partial spot that is not yet examined."""
    attacker: Int32
    """Whose bullet last hit it."""
    in_view: Int32
    """How many full spots it can see."""
    noticing: Int32
    """How many contacts are in view, but not yet recognised."""

    # What the bot asks of its senses.
    focus: Int32
    """Its target, which the senses follow at every tick."""
    nemesis: Int32
    """The handle of the enemy that it holds a grudge against."""
    spite: float
    """Once recognised, the nemesis is 1 + this times as pressing."""
    keenness: float
    """Scales hearing, and the speed of recognition. It is 1 for a calm bot."""

    # Bookkeeping.
    peering_until: float
    """Until then it is making out an empty vehicle, and keeps its eyes still."""
    next_recognition_at: float
    progress_updated_at: float
    """Progress is brought up to date only at a sweep, and at `next_recognition_at`."""
    last_wound_at: float
    noticed_at: float
    reacts_at: float
    rng: int

    interest: Annotated[list[float], 4]
    """By kind of contact: how well the bot's weapons suit it as a target."""
    blast_at: float
    """When the nearest recent blast was heard; `blast_x` and `blast_y` say where."""
    fall_at: float
    """When a comrade last fell nearby; `fall_x` and `fall_y` say where."""
    blast_x: float
    blast_y: float
    fall_x: float
    fall_y: float


@record
class SpotNotice(Record):
    """A change in a contact that is worth a `spot` event."""

    observer: int
    target: int
    full: bool
    cause: int
    distance: float
    took: float
    x: float
    """Where the observer is."""
    y: float


@kernel
def find_contact(memory: Rows[Contact], target: int) -> int:
    for slot in range(CONTACTS_EACH):
        if memory[slot].target == target:
            return slot
    return NOBODY


@kernel
def clear_contact(contact: Contact) -> None:
    contact.target, contact.known, contact.full, contact.visible, contact.progress = NOBODY, False, False, False, 0.0


@kernel
def start_contact(contact: Contact, target: int, life: int, now: float) -> None:
    """Fill a cleared row for a body that the bot knows nothing about yet."""
    contact.target, contact.life, contact.kind, contact.teller = target, life, TROOP, NOBODY
    contact.examined = contact.passed_by = contact.weighed = False
    contact.sensed_at, contact.seen_at, contact.hit_me_at = now, -1e9, -1e9


@kernel
def forget(perception: Perception, memory: Rows[Contact], slot: int) -> None:
    clear_contact(memory[slot])
    if perception.best == slot:
        perception.best = NOBODY
    if perception.clue == slot:
        perception.clue = NOBODY
    if perception.focus == slot:
        perception.focus = NOBODY
    if perception.attacker == slot:
        perception.attacker = NOBODY


@kernel
def slot_to_reuse(perception: Perception, memory: Rows[Contact]) -> int:
    """The row to give up for a new contact: an empty one, else the stalest unseen, else the farthest."""
    found, least = NOBODY, 1e18
    for slot in range(CONTACTS_EACH):
        contact = memory[slot]
        if contact.target == NOBODY:
            return slot
        worth = 1e12 - contact.distance if contact.visible else contact.sensed_at
        if slot != perception.focus and worth < least:
            found, least = slot, worth
    return found


@kernel
def begin_contact(perception: Perception, memory: Rows[Contact], slot: int, target: int, life: int, now: float) -> None:
    forget(perception, memory, slot)
    start_contact(memory[slot], target, life, now)


@kernel
def take_clue(
    perception: Perception, memory: Rows[Contact], body: Body, target: int, life: int, x: float, y: float, cause: int,
    now: float, refresh_s: float,
) -> tuple[int, bool]:  # fmt: skip
    """Note that an enemy is about at (x, y). Returns its slot, if there was room, and whether this is news."""
    slot = find_contact(memory, target)
    if slot == NOBODY:
        slot = slot_to_reuse(perception, memory)
        busy = memory[slot].target != NOBODY and (memory[slot].visible or now - memory[slot].sensed_at < refresh_s)
        if busy and cause not in (DAMAGE, TOUCH):
            return NOBODY, False
        begin_contact(perception, memory, slot, target, life, now)
    contact = memory[slot]
    if contact.full:
        return slot, False
    felt = cause in (DAMAGE, TOUCH) and contact.cause != cause
    news = not contact.known or now - contact.sensed_at > refresh_s or felt
    if news:
        contact.x, contact.y, contact.cause, contact.examined = x, y, cause, False
    else:
        # Repeats settle on the truth, where taking each as it came would make the head twitch.
        contact.x, contact.y = (3 * contact.x + x) / 4, (3 * contact.y + y) / 4
    contact.known, contact.sensed_at, contact.vx, contact.vy, contact.z = True, now, 0.0, 0.0, 0.0
    if not contact.visible:
        contact.distance = length(contact.x - body.x, contact.y - body.y)
    return slot, news


@kernel
def post_notice(notices: Rows[SpotNotice], count: int, observer: int, body: Body, contact: Contact, now: float) -> int:
    if count == len(notices):
        return count
    notice = notices[count]
    notice.observer, notice.target, notice.full, notice.cause = observer, contact.target, contact.full, contact.cause
    notice.distance, notice.took, notice.x, notice.y = contact.distance, now - contact.appeared_at, body.x, body.y
    return count + 1
