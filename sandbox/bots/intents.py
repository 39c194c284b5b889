"""What a bot asks of its motor kernels. They carry it out at every tick, and keep their own state here too."""

from enum import IntEnum
from typing import Annotated

from sandbox.core.tables import Int32, Record, record

WAYPOINTS = 8
STALLED_S = 0.5
"""A bot that has made no headway for this long needs a new decision."""


class Footwork(IntEnum):
    """The sideways steps of a firefight."""

    NONE = 0
    DRIFT = 1
    """One held direction."""
    STRAFE = 2
    """Left and right, bobbing in and out of a crouch."""


# Kernels take plain numbers.
NO_FOOTWORK, DRIFT, STRAFE = map(int, Footwork)
LOOK_ABOUT, LOOK_STILL, LOOK_AT_POINT, LOOK_AT_TARGET = range(4)


@record
class Locomotion(Record):
    """The next waypoints of one bot's path, and the state of the steering that follows them."""

    active: bool
    rooted: bool
    """Under `hold`: it never moves."""
    near_vehicle: bool
    path_count: Int32
    path_next: Int32
    doors_ahead: Int32
    """The link of its next few metres; see `nav.sweep`."""
    heading_x: float
    """The way that the path leads now; (0, 0) with none."""
    heading_y: float
    side_x: float
    """The sidestep that footwork adds."""
    side_y: float
    go_x: float
    """The move that steering last chose."""
    go_y: float
    spot_x: float
    """Where a rooted bot belongs."""
    spot_y: float
    off_spot: float
    pace: float
    headway_at: float
    lost_s: float
    """How long a wall has stood between it and the next waypoint."""
    closest: float
    """Its distance from the next waypoint when it last made headway."""
    held_up_s: float
    way_x: float
    """The way that it means to go, round obstacles or out of a comrade's path; comrades read it."""
    way_y: float
    right_of_way: float
    """Who goes first in a squeeze."""
    right_of_way_until: float
    yielding_until: float
    keeps_right_until: float
    queued_at: float
    """When a comrade who is also on the way somewhere was last beside it."""
    wander: float
    wander_to: float
    wander_at: float
    rng: int
    from_x: float
    """Where the leg that it is on begins."""
    from_y: float
    rounding: Int32
    """The vehicle that it last had to go round."""
    rounding_side: Int32
    rounding_until: float
    path_x: Annotated[list[float], WAYPOINTS]
    path_y: Annotated[list[float], WAYPOINTS]


@record
class Stance(Record):
    """One bot's crouch and footwork, and when each changes next."""

    footwork: Int32
    crouch: bool
    bob_down: bool
    rng: int
    side: float
    """Signed sideways pace; 0 before a fight has picked one."""
    reverse_at: float
    bob_at: float


@record
class AimState(Record):
    """What one bot looks at, how its view is turning, and how its burst and aim error stand."""

    look: Int32
    tracked: Int32
    """The body that the `picture`, its slightly old idea of where the target is, belongs to."""
    shots: Int32
    burst_left: Int32
    trigger: bool
    gaze: float
    """Where it means to point, before its aim error."""
    spin: float
    rest: float
    """The direction that it glances about when standing."""
    glance: float
    glance_at: float
    offset: float
    shake: float
    """Error added by being under fire."""
    look_x: float
    look_y: float
    steadiness: float
    """Divides the aim error, as `aim.accuracy` does. See `Bot.scale_aim`."""
    rng: int
    picture_x: float
    picture_y: float
    picture_vx: float
    picture_vy: float
    lead: float
    error: float
    """The standard deviation of its aim now."""
    rest_until: float
