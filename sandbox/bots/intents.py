"""What a bot asks of its motor kernels. They carry it out at every tick, and keep their own state here too."""

from enum import IntEnum
from typing import Annotated

from sandbox.core.tables import Int32, Record, record

WAYPOINTS = 8
STALLED_S = 0.5
"""A bot that has made no headway for this long needs a new decision."""


class Footwork(IntEnum):
    """What the feet do besides following a path."""

    NONE = 0
    DRIFT = 1
    """One held direction."""
    STRAFE = 2
    """Left and right, bobbing in and out of a crouch."""
    WARY = 3
    """It walks and stops among corners, and shuffles about the place where it stands."""


# Kernels take plain numbers.
NO_FOOTWORK, DRIFT, STRAFE, WARY = map(int, Footwork)
LOOK_ABOUT, LOOK_STILL, LOOK_AT_POINT, LOOK_AT_TARGET = range(4)


@record
class Locomotion(Record):
    """The next waypoints of one bot's path, and the state of the steering that follows them."""

    active: bool
    rooted: bool
    """Under `hold`: it never moves."""
    near_vehicle: bool
    sidling: bool
    """It is walking a short way, and need not face that way."""
    tapping: bool
    """It steers exactly, and not in the eight directions of the keys."""
    keys: Int32
    """The keys that are down, as eighths of a turn from its facing."""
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
    top_pace: float
    """The most that footwork lets it have of its `pace`."""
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
    course: float
    """The direction that it means to go in, of which the heading is what the keys give."""
    ahead: float
    """The direction in which it looks along its route."""
    keys_until: float
    lane: float
    """A habit, from -1 to 1: how far to the right of a route's line it runs."""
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
    posted: bool
    """It stands at (`post_x`, `post_y`), and shuffles about that place."""
    stepping: bool
    walled: bool
    """A wall is in the way of this sidestep."""
    hiding: bool
    """This sidestep would hide its enemy."""
    rng: int
    side: float
    """Signed sideways pace; 0 before a fight has picked one."""
    gait: float
    """The pace of this spell of running, walking or standing."""
    gait_until: float
    settled_at: float
    """When it will have stood still for long enough to make up for its shuffling."""
    step_until: float
    step_angle: float
    rolls_at: float
    post_x: float
    post_y: float
    forward: float
    """1 or -1 while it strafes on a diagonal."""
    pressed_at: float
    paused_until: float
    reverse_at: float
    bob_at: float
    wall_check_at: float
    sight_check_at: float
    gone_right: float
    """How far this fight's sidesteps have carried it."""
    gone_forward: float

    # Habits, each from -1 to 1. They last from life to life.
    rhythm_habit: float
    side_habit: float
    gait_habit: float
    shuffle_habit: float


@record
class AimState(Record):
    """What one bot looks at, how its view is turning, and how its burst and aim error stand."""

    look: Int32
    tracked: Int32
    """The body that the `picture`, its slightly old idea of where the target is, belongs to."""
    shots: Int32
    burst_left: Int32
    watching: Int32
    """What is at (`watch_x`, `watch_y`), the place that it has glanced at; see `aiming.corners`."""
    trigger: bool
    aiming: bool
    plants: bool
    """It stops for this burst, or the next."""
    gaze: float
    """Where it means to point, before its aim error."""
    spin: float
    hand: float
    """Where the hand has put the view, which trails it."""
    wanted: float
    stroke: float
    """The angle of the hand's present or last stroke."""
    stroke_s: float
    stroke_done: float
    """The share of `stroke_s` that has passed."""
    rest_s: float
    """What is left of the rest that follows the stroke."""
    rest: float
    """The direction that it glances about when standing."""
    glance_at: float
    search: float
    """If not 0, the next glance is no wider than this."""
    watch_x: float
    watch_y: float
    alert_until: float
    """It has lately had its eyes on something in particular, and is on edge until then."""
    corners_until: float
    """It counts as being among corners until then."""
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
    sighted_at: float
    """When the target last came into view."""

    # Habits, each from -1 to 1. They last from life to life.
    hand_habit: float
    glance_habit: float
