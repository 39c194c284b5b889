"""What the children of `combat` share: the bot's memory of this fight, and the range that it wants."""

from sandbox.bots.authoring import VEHICLE, Bot, Contact
from sandbox.config.game.danger import Caution
from sandbox.config.game.firing import CoverFighting, FireLines
from sandbox.config.game.morale import Style
from sandbox.config.game.tactics import Fighting
from sandbox.world.points import distance_to_segment

_CLOSER = 0.65
_EDGE_M, _DASH_S = 4.0, 1.5
# It keeps this many times its weapon's least range, so that a step by the enemy does not send it backing off.
_ROOM = 1.5


class Firefight:
    """A bot's blackboard entry for the fight that it is in."""

    def __init__(self) -> None:
        self.wants_cover = self.wary = False
        """Whether it uses cover in this fight, and whether it keeps out of killing grounds."""
        self.seeks_cover_at = 0.0
        self.closeness = 1.0
        """Scales the range that it wants. It shrinks each time that the bot notices that it keeps missing."""
        self._hits = self._shots_at_hit = 0
        self._held_until = 0.0

    def begin(self, bot: Bot) -> None:
        rules = bot.tuning[CoverFighting]
        chance = max(rules.chance, rules.defender_chance) if bot.map.post else rules.chance
        self.wants_cover, self.seeks_cover_at, self.closeness = chance > 0 and bot.chance(chance), 0.0, 1.0
        self._hits, self._shots_at_hit = bot.body.hits, bot.body.shots
        self.wary = bot.chance(bot.tuning[Caution].chance)

    def keeps_missing(self, bot: Bot) -> bool:
        """True once for each `line_of_fire.missing_s` of firing without a hit."""
        body, weapon = bot.body, bot.weapons.chosen
        if body.hits != self._hits:
            self._hits, self._shots_at_hit = body.hits, body.shots
        elif weapon and (body.shots - self._shots_at_hit) * weapon.refire_s > bot.tuning[FireLines].missing_s:
            self._shots_at_hit, self.closeness = body.shots, self.closeness * _CLOSER
            return True
        return False

    def is_held_back(self, bot: Bot, target: Contact) -> bool:
        """At the edge of a killing ground, it fires from where it is for `caution.wait_s`, and only then goes in."""
        place = bot.senses.deadly_place
        if (
            place
            and bot.distance(place.at) < place.radius_m + _EDGE_M
            and distance_to_segment(place.at, bot.at, target.at) < place.radius_m
            and bot.can_hit(target)
            and not bot.cooling_down(Firefight)
        ):
            seconds = bot.rand_range(bot.tuning[Caution].wait_s)
            self._held_until = bot.deadline(seconds)
            bot.cool_down(Firefight, seconds + _DASH_S)
        return not bot.is_past(self._held_until)

    def wanted_range(self, bot: Bot, target: Contact) -> float:
        """How near it goes: by its weapon, its class, its team's style and its mood."""
        weapon = bot.weapons.chosen
        if weapon is None:
            return 0.0
        share = 1.5 if target.kind >= VEHICLE else bot.tuning[Fighting].keep_range
        wanted = weapon.best_m * share / bot.aggression / bot.tuning[Style].closing
        least = bot.weapons.least_range
        return max(max(wanted, _ROOM * least) * self.closeness, 1.1 * least)
