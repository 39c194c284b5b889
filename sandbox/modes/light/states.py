"""The child states that several roles share."""

import math
from typing import Generic, TypeVar

from sandbox.bots.authoring import BLOCKED, GOING, Bot, State, Transition, finish
from sandbox.bots.behaviours.combat.engage import Combat
from sandbox.bots.behaviours.combat.from_cover import Peek, RunToCover
from sandbox.bots.behaviours.combat.shooting import Charge, StandAndFire, StrafeFire
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.modes.light import actions
from sandbox.modes.light.entities import Light, LightSoldier, Supply
from sandbox.modes.light.loadout import BLADE_SLOT, has_blade
from sandbox.modes.light.team import LightTeam
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact
from sandbox.world.points import point_at_angle

Subject = TypeVar("Subject")

_FRESH_S = 1.5
_RETRY_S = 5.0
_OPEN_M, _FAR_M, _MAX_TURNS = 5.0, 100.0, 5


def draw_for(bot: Bot, target: Contact) -> None:
    """Draw the blade in melee range, else the best gun."""
    if has_blade(bot.actor) and target.distance <= bot.tuning[LightTactics].melee_m:
        bot.weapons.draw(BLADE_SLOT)
    else:
        bot.weapons.draw_best(target)


def look_at_clue(bot: Bot, otherwise: Point | None = None) -> None:
    """Turn to what it just heard or felt, without leaving its way."""
    clue = bot.pick_clue()
    if clue is not None and bot.now - clue.sensed_at < _FRESH_S:
        bot.look_at(clue.at)
    elif otherwise:
        bot.look_at(otherwise)
    else:
        bot.look_about()


class Attack(Combat):
    """The ordinary firefight, against the target that the role chose."""

    name = "attack"
    children = {
        Charge: "it does not strafe (`strafe.enabled`)",
        StrafeFire: "it strafes (`strafe.enabled`)",
        StandAndFire: "it must hold its spot",
        RunToCover: "there is cover within `cover.reach_m` (`cover.chance`)",
        Peek: "it is beside cover (`cover.chance`)",
    }

    def __init__(self, team: LightTeam, target: Contact) -> None:
        super().__init__(target)

    def think(self, bot: Bot) -> Transition | None:
        if target := bot.target:
            draw_for(bot, target)
        return None


class RoleStep(State, Generic[Subject]):
    """A child state of a role. Its `subject` is the enemy, teammate, supply or place that the role chose."""

    def __init__(self, team: LightTeam, subject: Subject) -> None:
        self.team, self.game, self.subject = team, team.game, subject

    def leave(self, bot: Bot) -> None:
        if bot.target:
            bot.senses.target = None
            bot.weapons.top_up()

    def approach(self, bot: Bot, at: Point, within: float) -> Transition | None:
        """Go toward a place. If the way is blocked, finish, and leave the subject alone for a while."""
        if bot.move_to(at, within=within) is BLOCKED and not bot.holds_position:
            bot.cool_down(self.subject.target if isinstance(self.subject, Contact) else self.subject, _RETRY_S)
            return finish("cannot get there")
        return None


class Seek(RoleStep[Contact]):
    """Goes to where it last saw an enemy that must die."""

    name = "seek"

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(at := self.subject.at)
        return self.approach(bot, at, 1.5)


class Steal(RoleStep[Contact | Light]):
    """Runs down an enemy bearer, or a fallen enemy light, and takes it."""

    name = "steal"

    def think(self, bot: Bot) -> Transition | None:
        if actions.steal(self.game, bot.actor):
            return finish("has the light")
        target = self.subject
        if not isinstance(target, Contact):
            return self.approach(bot, target.lies_at, 1) if target.lies_at else None
        bot.aim_at(target, fire=False)
        lead_s = min(target.distance / 10, 1)
        return self.approach(bot, (target.x + target.vx * lead_s, target.y + target.vy * lead_s), 1)


class RobIntruder(RoleStep[Contact]):
    """A Rogue runs up to an intruder and robs it of mana."""

    name = "rob"

    def think(self, bot: Bot) -> Transition | None:
        bot.aim_at(target := self.subject, fire=False)
        if actions.rob(self.game, bot.actor) or target.distance < self.game.rules.reach_m * 0.8:
            bot.cool_down((RobIntruder, target.target), self.game.rules.rob_every_s)
            return finish("has been through its pockets", "light.rob_every_s")
        return self.approach(bot, target.at, 1)


class PowerUp(RoleStep[LightSoldier]):
    """Gets within reach of a teammate who begged, and casts."""

    name = "power_up"

    def think(self, bot: Bot) -> Transition | None:
        mate = self.subject.actor
        bot.look_at(mate.at)
        if actions.power_up(self.game, bot.actor, mate):
            return finish(f"powered up {mate.name}")
        return self.approach(bot, mate.at, self.game.magic.power_m * 0.6)


class GetSupply(RoleStep[Supply]):
    """Runs to mana or ammunition."""

    name = "resupply"

    def think(self, bot: Bot) -> Transition | None:
        return self.approach(bot, self.subject.at, 0.8)

    def leave(self, bot: Bot) -> None:
        if self.team.away is bot:
            self.team.away = None
        bot.weapons.top_up()


class DropDefence(RoleStep[Point]):
    """Goes to a shrine and drops a fire or a whirlwind there."""

    name = "drop"

    def enter(self, bot: Bot) -> None:
        self._spot = bot.map.spot_near(self.subject, self.game.rules.goal_m * 0.8, bot.rng)

    def think(self, bot: Bot) -> Transition | None:
        kind = bot.rng.choice(("fire", "whirlwind"))
        if bot.distance(self._spot) <= 1 and actions.drop_defence(self.game, bot.actor, kind):
            return finish(f"dropped a {kind}")
        return self.approach(bot, self._spot, 0.8)


class Watch(RoleStep[tuple[Point, float]]):
    """Runs to a place, then keeps watch about it from one post after another."""

    name = "watch"

    def enter(self, bot: Bot) -> None:
        self._post: Point | None = None
        self._shift_at = self._scan_at = 0.0
        self._view: Point | None = None
        self._turn = bot.rng.choice((-1, 1))

    def think(self, bot: Bot) -> Transition | None:
        centre, radius = self.subject
        if self._post is None or bot.now >= self._shift_at:
            spots = [bot.map.spot_near(centre, radius, bot.rng) for _ in range(3)]
            # The shrine in the middle is left clear for bearers.
            self._post = max(spots, key=lambda spot: abs(spot[0] - centre[0]) + abs(spot[1] - centre[1]))
            self._shift_at = bot.now + bot.rand_range(bot.tuning[LightTactics].post_s)
        there = bot.distance(centre) <= radius + 2
        if bot.move_to(self._post, bot.tuning[Duties].walk_pace if there else 1) is GOING and not there:
            self._shift_at = max(self._shift_at, bot.now + 1)
        if there and bot.now >= self._scan_at and not bot.senses.is_noticing:
            self._scan(bot)
        look_at_clue(bot, self._view if there else None)
        return None

    def _scan(self, bot: Bot) -> None:
        """Enemies come from every side here, so it works its way round, a cone at a time, skipping near walls."""
        self._scan_at = bot.now + bot.rand_range(bot.tuning[LightTactics].scan_s)
        step = math.radians(bot.senses.fov_deg)
        for turns in range(1, _MAX_TURNS + 1):
            angle = bot.gaze + self._turn * turns * step * bot.rng.uniform(0.8, 1)
            if bot.clear_to(point_at_angle(bot.at, angle, _OPEN_M)):
                self._view = point_at_angle(bot.at, angle, _FAR_M)
                return
