"""The habits that make one soldier move unlike another, in every life of a fight."""

import math
from random import Random

from sandbox.bots.intents import AimState, Locomotion, Stance
from sandbox.core.rng import stream_seed
from sandbox.world.things import Actor

_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


def give_habits(seed: int, actor: Actor, locomotion: Locomotion, stance: Stance, aim_state: AimState) -> None:
    """Each is from -1 to 1, and the `habit` tunables say how much it counts."""
    rng = Random(stream_seed(seed, "habits", actor.name))
    aim_state.hand_habit, aim_state.glance_habit = rng.uniform(-1, 1), rng.uniform(-1, 1)
    stance.rhythm_habit, stance.side_habit = rng.uniform(-1, 1), rng.uniform(-1, 1)
    stance.gait_habit, stance.shuffle_habit = rng.uniform(-1, 1), rng.uniform(-1, 1)
    # This sequence spreads the lanes of any few comrades evenly, which chance would not.
    locomotion.lane = 2 * ((actor.handle * _GOLDEN_RATIO + 0.5) % 1) - 1
