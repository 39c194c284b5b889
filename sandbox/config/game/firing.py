"""Where a bot fights from."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, number, pair


class FireLines(Section, key="line_of_fire", per_bot=True):
    """Noticing that a shot is blocked, or keeps missing, and moving for a better one."""

    chance: float = number(
        0.88,
        0,
        1,
        "",
        "Chance to notice an obstacle at once. It always notices a comrade.",
        veteran=0.96,
        commander=0.96,
    )
    delay_s: Pair = pair((0.2, 0.35), 0, 3, "s", "Time to notice what comes into its line while it fires.")
    overlook_s: float = number(0.8, 0, 10, "s", "Time that it fires into an obstacle that it did not notice.")
    comrade_m: float = number(1, 0, 3, "m", "With friendly fire, it holds fire when a comrade is this near its line.")
    ahead_m: float = number(8, 0, 100, "m", "Without friendly fire, it holds fire only for a comrade this near ahead.")
    step_m: float = number(5, 0, 20, "m", "How far it moves for a clear line.")
    missing_s: float = number(
        3.5, 0.5, 60, "s", "After firing this long without a hit, it moves nearer.", veteran=2.8, commander=2.8
    )


class CoverFighting(Section, key="cover", per_bot=True):
    """Fighting from cover: peek, fire, duck, and reload while hidden."""

    chance: float = number(0, 0, 1, "", "Chance to use cover in a fight.", veteran=0.9, commander=0.9)
    defender_chance: float = number(0.8, 0, 1, "", "The least such chance under orders to defend.", exosuit=0)
    reach_m: float = number(8, 0, 30, "m", "How far it goes for cover to fight from.")
    range: float = number(2.2, 0.2, 20, "×", "It stops for cover only within this many times its weapon's best range.")
    least_m: float = number(8, 0, 50, "m", "Against an enemy nearer than this, it fights in the open.")
    peek_s: Pair = pair((1.4, 2.6), 0.3, 20, "s", "Time that it shows itself.")
    duck_s: Pair = pair((0.7, 1.5), 0.2, 20, "s", "Time that it hides between two peeks, or longer to reload.")
    stay_s: Pair = pair((9, 16), 1, 120, "s", "Time in one place, before it pushes on or looks for another.")
    space_m: float = number(1.8, 0, 6, "m", "It takes no cover this near to a comrade, or to where one is going.")
