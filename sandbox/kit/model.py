"""Which tunables the feel model has, topic by topic, and which soldiers differ in them."""

from fnmatch import fnmatchcase

from sandbox.config.tuning.export import weapons_of
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.formulas import Soldier

TOPICS = {
    "sight": "vision.fov_deg vision.range_m",
    "recognition": "recognition.* memory.forget_s",
    "reaction": "reaction.*",
    "turning": "turn.*",
    "aim": "tracking.* aim.accuracy aim.first_error_deg aim.error_kept aim.least_error_deg aim.far_m aim.recoil"
    " aim.recoil_deg chaos.level chaos.pressure_per_miss chaos.pressure_fade_s chaos.shaken_deg rules.crouch_recoil"
    " weapon.speed_m_s weapon.spread_deg weapon.kick",
    "bursts": "aim.reaction_s aim.trigger_deg aim.burst_shots aim.pause_s aim.pause_resets_adjustment aim.plant_chance"
    " rules.burst_reset_s weapon.refire_s weapon.magazine weapon.reload_s",
    "strafing": "strafe.* keys.habit keys.stop_s keys.spell_s keys.walk_pace move.*",
}
"""A `weapon.` key here is that of the soldier's own weapon."""


def keys_of(topic: str, tuning: Tuning) -> list[str]:
    return [
        key
        for pattern in TOPICS[topic].split()
        for key in ([key for key in tuning.tunables if fnmatchcase(key, pattern)] or [pattern])
    ]


def soldier_of(tuning: Tuning, team: str, class_name: str) -> Soldier:
    """One who carries no weapon is given the game's first."""
    return Soldier(team, class_name, [*weapons_of(tuning, team, class_name), *tuning.game.weapons][0])


def soldiers_that_differ(tuning: Tuning) -> list[Soldier]:
    """One for each distinct set of the model's values, weapons aside. The teams take turns, to vary the weapons."""
    keys = [key for topic in TOPICS for key in keys_of(topic, tuning) if not key.startswith("weapon.")]
    alike: dict[tuple[object, ...], list[Soldier]] = {}
    for scope in tuning.rows[: len(tuning.game.profiles)]:
        values = tuple(tuning.value_for(scope, key) for key in keys)
        alike.setdefault(values, []).append(soldier_of(tuning, scope.team, scope.class_name))
    return [group[turn % len(group)] for turn, group in enumerate(alike.values())]
