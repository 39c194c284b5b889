"""Seeing the light safely to the fortress."""

import math

from sandbox.bots.authoring import Bot, Transition
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Choice, Role
from sandbox.modes.light.states import RoleStep, Watch, look_at_clue
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor


class Escort(Role):
    """Stays with its team's bearer or, until there is one, with the light."""

    name = "escort"
    children = {"FollowBearer": "a teammate has a light", Watch: "nobody has", **SIDE_TRIPS, **FIGHTS}

    def _nearest_bearer(self, bot: Bot) -> Actor | None:
        return min(self.game.bearers(self.team.name), key=lambda bearer: bot.distance(bearer.at), default=None)

    def fight(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        bearer, reach = self._nearest_bearer(bot), bot.tuning[LightTactics].escort_nodes * self.game.rules.node_m
        centre = bearer.at if bearer else bot.at
        near = [contact for contact in seen if math.dist(contact.at, centre) <= reach]
        return self.attack(bot, near, "is too near", "light_bot.escort_nodes")

    def default_choice(self, bot: Bot) -> Choice:
        game, light = self.game, self.game.lights.get(self.team.name)
        if bearer := self._nearest_bearer(bot):
            return Choice(FollowBearer, bearer, f"{bearer.name} has a light")
        if light is None or light.bearer:
            return Choice(Watch, (game.goal, game.fortress_m / 2), "any thief must come to the fortress")
        return Choice(Watch, (light.lies_at or light.shrine, game.rules.node_m), "waits for the light")


class FollowBearer(RoleStep[Actor]):
    """Keeps a place of its own beside the bearer, and a little ahead."""

    name = "flank"

    def enter(self, bot: Bot) -> None:
        self._angle, self._gap = bot.rng.uniform(0, math.tau), self.game.rules.node_m * bot.rng.uniform(0.5, 0.9)

    def think(self, bot: Bot) -> Transition | None:
        bearer, body = self.subject, self.subject.body
        spot = point_at_angle((body.x + body.vx / 2, body.y + body.vy / 2), self._angle, self._gap)
        if self.game.within(bearer.at, spot, math.inf):
            bot.move_to(spot, within=1.5)
        else:
            bot.move_to(bearer.at, within=self._gap)
        look_at_clue(bot)
        return None
