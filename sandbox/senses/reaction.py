"""The time that it takes to act on something new.

The senses take in news at once, and call `notice`. The bot then carries on with what it was doing, and makes no
decision until its reaction time is over. So no behaviour can react sooner than a person, whatever it reads.
"""

import math

from sandbox.config.game.senses import Reaction
from sandbox.core.jit import kernel
from sandbox.core.rng import HasRng, rand
from sandbox.senses.contacts import Perception

# More news puts a decision off only within this time of the first, so that a din cannot stop a bot from thinking.
_LONGEST_WAIT_S = 0.5


@kernel
def reaction_time(owner: HasRng, rules: Reaction) -> float:
    """The least time, plus a gamma-distributed one. Like people's, it is skewed to the slow side."""
    return rules.least_s - rules.extra_s / 2 * math.log((1 - rand(owner)) * (1 - rand(owner)))


@kernel
def notice(perception: Perception, began_at: float, now: float, rules: Reaction) -> None:
    """Hold back the bot's decisions until it has had time to react to something that began at this time."""
    if not perception.reacting:
        perception.reacting, perception.noticed_at = True, now
        perception.reacts_at = began_at + reaction_time(perception, rules)
    elif now - perception.noticed_at < _LONGEST_WAIT_S and perception.reacts_at < began_at + rules.least_s:
        perception.reacts_at = began_at + reaction_time(perception, rules)
