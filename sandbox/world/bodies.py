"""The rows that soldiers and vehicles have in the world's tables. Angles are radians, times seconds."""

from enum import IntEnum
from typing import Annotated

from sandbox.arrays.records import Record, Small, record

MOST_BODIES = 4096

PRIMARY, SECONDARY, THIRD, TOOL, MOUNTED = range(5)
SLOTS = 5


@record
class Body(Record):
    """In order of use: first what neighbours read, then what every tick needs, so that few cache lines do."""

    x: float
    y: float
    vx: float
    vy: float
    alive: bool
    vehicle: bool
    flies: bool
    crouched: bool
    solid: bool
    """Whether it collides: alive, on the ground and not in a seat."""
    touching: bool
    """Within the collision step only; see `proxies`."""
    human: bool
    heavy: bool
    """A MAX."""
    team: Small
    riding: Small
    """The vehicle that a soldier sits in, or NOBODY."""
    next_near: Small
    near_cell: Small
    z: float
    """Altitude."""
    facing: float
    room: float
    """No wall or door is nearer to its centre than this, which spares most short rays."""
    spin: float
    last_x: float
    """Where it was a tick ago, for the view to interpolate."""
    last_y: float
    last_facing: float
    half_width: float
    profile: Small
    """A soldier's row in per-bot tunables; a vehicle's place in MODELS."""
    life: Small
    """Counts up at each spawn, so that what was known of the last life does not carry over."""
    near_misses: Small
    """Enemy bullets that ever passed close."""
    shots: Small
    """All shots ever fired."""
    health: float
    armour: float
    hurt_at: float
    ready_at: float
    """No shot before this: it covers refire, drawing and reloading."""
    burst_ends_at: float
    burst: Small
    """Shots so far in this burst."""
    slot: Small
    reloading: bool
    invulnerable: bool
    hurt_by_blast: bool
    weapons: Annotated[list[Small], SLOTS]
    """By slot: a place in WEAPONS, or NOBODY."""
    loaded: Annotated[list[Small], SLOTS]
    spare: Annotated[list[Small], SLOTS]
    grenades: Small
    armour_kind: Small
    driver: Small
    crew: Small
    proxy: Small
    hurt_by: Small
    half_length: float
    mass: float
    dice: int
    full_health: float
    full_armour: float
    throw_ready_at: float
    grip: float
    """The share of recoil that a bot's mood takes off."""
    hurt_from_x: float
    hurt_from_y: float


class Use(IntEnum):
    NOTHING = 0
    NEAREST = 1
    """Whatever `reach.offer` gives: the player's use key."""
    BOARD = 2
    """`choice` is a seat, or NOBODY for the first free one. From a seat, it changes seat."""
    EXIT = 3
    HACK = 4
    MEND = 5
    RESUPPLY = 6
    REFIT = 7
    """`choice` is a place in KITS."""
    PULL = 8
    """`choice` is a place in MODELS."""


@record
class Command(Record):
    """All that a player, a bot or a script can do. The world clears `reload`, `throw`, `switch` and `say`."""

    move_x: float
    move_y: float
    """Up to length 1. A driver steers right with x and goes forward with -y, as on WASD."""
    aim: float
    aim_range: float
    """Distance to the point aimed at: how far a grenade is thrown, and where `aim_height` applies."""
    aim_height: float
    fire: bool
    crouch: bool
    """A pilot lands while it is held."""
    reload: bool
    throw: bool
    use: Small
    """A `Use`, held until the work is done."""
    use_on: Small
    """The `handle` of what to use."""
    choice: Small
    switch: Small
    """A slot counted from 1; 0 for no change."""
    say: Small
    """A place in VOICE_CODES counted from 1; 0 for silence."""
