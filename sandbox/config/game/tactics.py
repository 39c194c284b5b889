"""What a bot decides to do about enemies and orders."""

from collections.abc import Iterator
from dataclasses import replace

from sandbox.config.tunables.sections import GameNames, Section
from sandbox.config.tunables.tunable import Pair, Tunable, number, pair


class Attention(Section, key="attention", per_bot=True):
    """How often a bot makes decisions. A hit, or a first enemy in sight, makes it think as soon as it can react."""

    routine_s: float = number(
        0.6,
        0.2,
        1,
        "s",
        "Longest gap between decisions while it runs, waits or fights at range, with nothing new.",
    )


class Commitment(Section, key="commitment", per_bot=True):
    """Sticking to a choice."""

    brief_s: float = number(0.7, 0, 5, "s", "A behaviour that ends by itself sooner than this came to nothing.")
    rest_s: float = number(1.5, 0, 20, "s", "After two such tries in a row, it leaves that behaviour alone this long.")


class Fighting(Section, key="combat", per_bot=True):
    """With a full spot."""

    keep_range: float = number(
        0.4,
        0,
        3,
        "×",
        "It closes to this share of its weapon's best range.",
        veteran=0.8,
        commander=0.8,
        tank_hunter=0.8,
    )
    advance_pace: float = number(0.7, 0, 1, "×", "Speed toward the target while shooting.")
    fire_range: float = number(
        5, 1, 20, "×", "It opens fire at this many times its weapon's best range, if it may move."
    )
    suppress_s: Pair = pair((0.6, 1.8), 0, 10, "s", "It goes on firing at where an enemy just hid.")
    suppress_again_s: float = number(5, 0, 60, "s", "It does that no more often than this.")
    hold_angle_s: float = number(1.8, 0, 20, "s", "Otherwise it keeps its sights on the place for this long.")
    long_weapon_m: float = number(40, 1, 200, "m", "A weapon whose best range is at least this is clumsy up close.")
    least_range: float = number(
        0.45, 0, 1, "×", "Within this share of such a weapon's best range, it backs off or changes weapon."
    )
    snap_shot_s: float = number(0.9, 0, 10, "s", "It opens fire with the weapon in its hands, and changes after this.")
    stand_s: Pair = pair((0.5, 1.8), 0.1, 20, "s", "At its range, a bot that does not strafe stands for this long.")
    step_s: Pair = pair((0.4, 1.1), 0, 5, "s", "Then it steps to one side for this long.")
    press_on_chance: float = number(0.5, 0, 1, "", "Chance to pass a far enemy by, on the way to an objective.")
    press_on_m: float = number(45, 0, 300, "m", "An enemy nearer than this is never passed by.")
    review_s: float = number(1.5, 0.1, 10, "s", "Time between looks for a better target or weapon.")
    switch_margin: float = number(2, 1, 10, "×", "A new target must seem this much more pressing.")
    attacker_weight: float = number(3, 1, 10, "×", "How much more pressing an enemy is who has just hit it.")
    under_attack_s: float = number(3, 0, 30, "s", "How long a hit, or a meeting with an enemy, counts as recent.")
    unsuited_weight: float = number(0.15, 0, 1, "×", "Interest in a target that none of its weapons is meant for.")


class ShotAt(Section, key="shot_at", per_bot=True):
    """Hit from a new side in the middle of a fight."""

    turn_chance: float = number(
        0.6, 0, 1, "", "Chance to turn, if both enemies are equally near.", veteran=0.8, commander=0.85
    )
    decide_s: float = number(1.2, 0.1, 10, "s", "The decision holds this long.")
    look_s: float = number(1.8, 0.2, 10, "s", "Time spent looking for the attacker.")


class Investigating(Section, key="investigate", per_bot=True):
    """With a partial spot."""

    look_s: Pair = pair((0.5, 1.1), 0, 10, "s", "It first turns and looks for this long.")
    reach_m: float = number(120, 0, 400, "m", "It goes no farther than this for a clue.")
    busy_m: float = number(25, 0, 400, "m", "The same, when it has an objective.")
    ignore_s: Pair = pair((4, 9), 0, 60, "s", "After a look at a clue too far to follow, it ignores others this long.")
    circle_chance: float = number(0.4, 0, 1, "", "Chance to go around for an angle.", veteran=0.65, commander=0.65)
    circle_m: float = number(16, 3, 40, "m", "How far it goes out of its way for an angle.")
    pace: float = number(0.8, 0.1, 1, "×", "Speed on the way.")
    guess_s: float = number(0.7, 0, 3, "s", "It guesses that an enemy who hid ran on for this long.")
    search_s: Pair = pair((1.5, 3.5), 0, 60, "s", "Time spent looking about on arrival.")


class Duties(Section, key="duty", per_bot=True):
    """Carrying out an order."""

    linger_s: Pair = pair((0.6, 2.0), 0, 30, "s", "Pause before it picks somewhere to look for a fight.")
    spread_m: float = number(10, 1, 40, "m", "Bots sent to attack or defend one place spread this far about it.")
    approach_deg: float = number(75, 0, 180, "°", "An attacker comes at its objective from up to this far round.")
    approach_m: float = number(70, 10, 300, "m", "How far out from the objective it swings round.")
    leash_m: float = number(14, 1, 100, "m", "A defender goes no farther than this from its place.")
    post_s: Pair = pair((4, 12), 0.5, 120, "s", "Time at one post before it shifts to another.")
    walk_pace: float = number(0.4, 0.1, 1, "×", "Speed on patrol, and between posts.")
    follow_m: float = number(4, 1.5, 30, "m", "Distance kept behind a leader.")
    door_wait_s: float = number(20, 1, 120, "s", "It gives up on a locked door after this.")
    give_up_s: float = number(10, 1, 120, "s", "A goal that it could not reach is left alone this long.")
    straight_m: float = number(30, 0, 300, "m", "An attacker that is this near its objective goes straight at it.")
    detour: float = number(1.6, 1, 5, "×", "The longest way round that it takes, over the direct one.")
    roam_chance: float = number(0.15, 0, 1, "", "Chance to look for a fight anywhere, rather than where one is likely.")
    push: Pair = pair((0.5, 0.9), 0, 1, "×", "How far toward an enemy spawn it goes in search of a fight.")


class Mix(Section, key="mix"):
    """Shares of each class in a team. Bots change class as they respawn. A team can have shares of its own."""

    @classmethod
    def tunables(cls, names: GameNames) -> Iterator[Tunable]:
        for name in names["recruits"]:
            share = number(1, 0, 100, "", f"Share of the class {name}, as bots join or respawn.")
            yield replace(share, key=f"mix.{name}", section=cls.key, entry=name, per_team=True)
