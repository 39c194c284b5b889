"""The rows that soldiers and vehicles have in the world's tables. Angles are radians, times seconds."""

from enum import IntEnum
from typing import Annotated

from sandbox.core.jit import kernel
from sandbox.core.tables import Int32, Record, record

PRIMARY, SECONDARY, THIRD, TOOL, MOUNTED = range(5)
SLOTS = 5
STILL_M_S = 2.0
"""A vehicle that is slower than this counts as standing, so that a soldier can walk up to it."""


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
    """An exosuit."""
    team: Int32
    allies: Int32
    """Bit `team + 1` is set for its own team, and for each that it does not fight. See `is_hostile`."""
    riding: Int32
    """The vehicle that a soldier sits in, or NOBODY."""
    next_near: Int32
    near_cell: Int32
    z: float
    """Altitude."""
    facing: float
    wall_clearance: float
    """No wall or door is nearer to its centre than this, which spares most short rays."""
    spin: float
    last_x: float
    """Where it was a tick ago, for the view to interpolate."""
    last_y: float
    last_facing: float
    half_width: float
    profile: Int32
    """A soldier's row in per-bot tunables; a vehicle's place in the game's vehicles."""
    life: Int32
    """Counts up at each spawn, so that what was known of the last life does not carry over."""
    near_misses: Int32
    """Enemy bullets that ever passed close."""
    shots: Int32
    """All shots ever fired."""
    hits: Int32
    """How often it has hurt an enemy."""
    health: float
    armour: float
    hurt_at: float
    ready_at: float
    """No shot before this: it covers refire, drawing and reloading."""
    burst_ends_at: float
    burst: Int32
    """Shots so far in this burst."""
    slot: Int32
    reloading: bool
    invulnerable: bool
    hurt_by_blast: bool
    weapons: Annotated[list[Int32], SLOTS]
    """By slot: a place in the game's weapons, or NOBODY."""
    loaded: Annotated[list[Int32], SLOTS]
    spare: Annotated[list[Int32], SLOTS]
    grenades: Int32
    throwable: Int32
    armour_kind: Int32
    driver: Int32
    crew: Int32
    proxy: Int32
    hurt_by: Int32
    half_length: float
    mass: float
    rng: int
    full_health: float
    full_armour: float
    throw_ready_at: float
    grip: float
    """The share of recoil that a bot's mood takes off."""
    extra_fov_deg: float
    """How much an alert soldier's field of view is widened."""
    hurt_from_x: float
    hurt_from_y: float


@kernel
def is_hostile(body: Body, team: int) -> bool:
    """Whether a body fights the team of this index."""
    return not body.allies >> (team + 1) & 1


class Use(IntEnum):
    """What the use key does."""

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
    """`choice` is a place in the game's kits."""
    PULL = 8
    """`choice` is a place in the game's vehicles."""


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
    use: Int32
    """A `Use`, held until the work is done."""
    use_on: Int32
    """The `handle` of what to use."""
    choice: Int32
    switch: Int32
    """A slot counted from 1; 0 for no change."""
    say: Int32
    """A place in VOICE_CODES counted from 1; 0 for silence."""
