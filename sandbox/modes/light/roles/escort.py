"""Seeing the light safely to the fortress."""

import math

from sandbox.bots.authoring import Bot, Transition
from sandbox.modes.light import judgement as judge
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Role, Wish
from sandbox.modes.light.states import Deed, Watch, keep_an_ear_out
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact
from sandbox.world.things import Actor


class Escort(Role):
    """Stays with its team's bearer or, until there is one, with the light."""

    name = "escort"
    children = {"Flank": "a teammate has a light", Watch: "nobody has", **SIDE_TRIPS, **FIGHTS}

    def _charge(self, bot: Bot) -> Actor | None:
        return min(self.game.bearers(self.team.name), key=lambda bearer: bot.distance(bearer.at), default=None)

    def fight(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        charge, reach = self._charge(bot), bot.tuning[Playing].escort_nodes * self.game.rules.node_m
        centre = charge.at if charge else bot.at
        near = [contact for contact in seen if math.dist(judge.place(contact), centre) <= reach]
        return self.attack(bot, near, "is too near", "light_bot.escort_nodes")

    def routine(self, bot: Bot) -> Wish:
        game, light = self.game, self.game.lights.get(self.team.name)
        if charge := self._charge(bot):
            return Wish(Flank, charge, f"{charge.name} has a light")
        if light is None or light.bearer:
            return Wish(Watch, (game.goal, game.fortress_m / 2), "any thief must come to the fortress")
        return Wish(Watch, (light.lies_at or light.shrine, game.rules.node_m), "waits for the light")


class Flank(Deed):
    """Keeps a place of its own beside the bearer, and a little ahead."""

    name = "flank"

    def enter(self, bot: Bot) -> None:
        self._angle, self._gap = bot.rng.uniform(0, math.tau), self.game.rules.node_m * bot.rng.uniform(0.5, 0.9)

    def think(self, bot: Bot) -> Transition | None:
        bearer, body = self.subject, self.subject.body
        spot = (
            body.x + body.vx / 2 + self._gap * math.cos(self._angle),
            body.y + body.vy / 2 + self._gap * math.sin(self._angle),
        )
        if self.game.within(bearer.at, spot, math.inf):
            bot.move_to(spot, within=1.5)
        else:
            bot.move_to(bearer.at, within=self._gap)
        keep_an_ear_out(bot)
        return None
