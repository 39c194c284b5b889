"""A bot's memory of enemies. Minds read these rows, and never an enemy's body."""

from typing import Annotated

from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.world.bodies import Body

CONTACTS_EACH = 8
"""How many enemies one bot can keep in mind. Its rows start at `handle * CONTACTS_EACH`."""

CAUSES = ("sight", "sound", "tracer", "damage", "report", "lost")
SIGHT, SOUND, TRACER, DAMAGE, REPORT, LOST = range(6)
TROOP, HEAVY, VEHICLE, AIRCRAFT = range(4)


@record
class Contact(Record):
    target: Int32
    """A handle, or NOBODY for an empty row."""
    known: bool
    """The mind is aware of it, as a partial or a full spot."""
    full: bool
    visible: bool
    """In view now, whether or not it is recognised yet."""
    examined: bool
    """The mind has looked into this clue."""
    passed_by: bool
    """The mind chose not to fight it."""
    weighed: bool
    """The mind has made that choice."""
    kind: Int32
    """TROOP until it is recognised as something else."""
    x: float
    """Where it was last sensed to be."""
    y: float
    distance: float
    sensed_at: float
    hit_me_at: float
    progress: float
    """Recognition, from 0 to 1."""
    z: float
    vx: float
    vy: float
    seen_at: float
    appeared_at: float
    luck: float
    """Rolled once a sighting: where in its band the recognition time falls."""
    life: Int32
    cause: Int32
    teller: Int32
    """Who reported it, or NOBODY."""


@record
class Perception(Record):
    """One bot's senses. `best`, `clue`, `focus` and `attacker` are places among its contacts, or NOBODY."""

    active: bool
    startled: bool
    """Something happened that the mind should think about at once."""
    placid: bool
    """The mind thinks at every other sweep only."""
    busy: bool
    """It has shrugged off a clue in its present state, so the next waits for its turn to think."""
    noticing: Int32
    """How many contacts are in view, but not yet recognised."""
    focus: Int32
    """The target, which the mind sets and the eye follows every tick."""
    best: Int32
    """The most pressing full spot in view."""
    clue: Int32
    """The most pressing partial spot that is not yet examined."""
    in_view: Int32
    """How many full spots it can see."""
    attacker: Int32
    """Whose bullet last hit it."""
    nemesis: Int32
    ripe_at: float
    """When the first of those that it is noticing will be recognised."""
    studied_at: float
    """Their progress is brought up to date only then, and at each sweep."""
    felt_at: float
    blast_at: float
    """When the nearest recent blast was heard; `blast_x` and `blast_y` say where."""
    fall_at: float
    """When a comrade last fell nearby; `fall_x` and `fall_y` say where."""
    keenness: float
    """Scales hearing, and the speed of recognition. 1 for a calm bot."""
    rng: int
    extra_fov_deg: float
    interest: Annotated[list[float], 4]
    """By kind of contact: how much the mind wants it as a target."""
    spite: float
    """Once recognised, the body `nemesis` is 1 + this times as pressing."""
    blast_x: float
    blast_y: float
    fall_x: float
    fall_y: float


@record
class Notice(Record):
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
def find_contact(mine: Rows[Contact], target: int) -> int:
    for place in range(CONTACTS_EACH):
        if mine[place].target == target:
            return place
    return NOBODY


@kernel
def forget(perception: Perception, mine: Rows[Contact], place: int) -> None:
    contact = mine[place]
    contact.target, contact.known, contact.full, contact.visible, contact.progress = NOBODY, False, False, False, 0.0
    if perception.best == place:
        perception.best = NOBODY
    if perception.clue == place:
        perception.clue = NOBODY
    if perception.focus == place:
        perception.focus = NOBODY
    if perception.attacker == place:
        perception.attacker = NOBODY


@kernel
def least_missed(perception: Perception, mine: Rows[Contact]) -> int:
    """The row to give up for a new contact: an empty one, else the stalest unseen, else the farthest."""
    found, least = NOBODY, 1e18
    for place in range(CONTACTS_EACH):
        contact = mine[place]
        if contact.target == NOBODY:
            return place
        worth = 1e12 - contact.distance if contact.visible else contact.sensed_at
        if place != perception.focus and worth < least:
            found, least = place, worth
    return found


@kernel
def begin_contact(perception: Perception, mine: Rows[Contact], place: int, target: int, life: int, now: float) -> None:
    forget(perception, mine, place)
    contact = mine[place]
    contact.target, contact.life, contact.kind, contact.teller = target, life, TROOP, NOBODY
    contact.examined = contact.passed_by = contact.weighed = False
    contact.sensed_at, contact.seen_at, contact.hit_me_at = now, -1e9, -1e9


@kernel
def take_clue(
    perception: Perception, mine: Rows[Contact], body: Body, target: int, life: int, x: float, y: float, cause: int,
    now: float, refresh_s: float,
) -> tuple[int, bool]:  # fmt: skip
    """Note that an enemy is about at (x, y). Returns its place, if there was room, and whether this is news."""
    place = find_contact(mine, target)
    if place == NOBODY:
        place = least_missed(perception, mine)
        busy = mine[place].target != NOBODY and (mine[place].visible or now - mine[place].sensed_at < refresh_s)
        if busy and cause != DAMAGE:
            return NOBODY, False
        begin_contact(perception, mine, place, target, life, now)
    contact = mine[place]
    if contact.full:
        return place, False
    news = not contact.known or now - contact.sensed_at > refresh_s or (cause == DAMAGE and contact.cause != DAMAGE)
    if news:
        contact.x, contact.y, contact.cause, contact.examined = x, y, cause, False
    else:
        # Repeats settle on the truth, where taking each as it came would make the head twitch.
        contact.x, contact.y = (3 * contact.x + x) / 4, (3 * contact.y + y) / 4
    contact.known, contact.sensed_at, contact.vx, contact.vy, contact.z = True, now, 0.0, 0.0, 0.0
    if not contact.visible:
        contact.distance = length(contact.x - body.x, contact.y - body.y)
    return place, news


@kernel
def post_notice(notices: Rows[Notice], count: int, observer: int, body: Body, contact: Contact, now: float) -> int:
    if count == len(notices):
        return count
    notice = notices[count]
    notice.observer, notice.target, notice.full, notice.cause = observer, contact.target, contact.full, contact.cause
    notice.distance, notice.took, notice.x, notice.y = contact.distance, now - contact.appeared_at, body.x, body.y
    return count + 1
