"""Taking and defending the fortress."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.modes.light import actions, queries
from sandbox.modes.light.entities import Supply
from sandbox.modes.light.loadout import has_blade, shots_left
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Choice, Role
from sandbox.modes.light.states import Attack, DropDefence, GetSupply, PowerUp, RobIntruder, RoleStep, Watch
from sandbox.modes.light.tunables import LightTactics
from sandbox.senses.contacts import Contact
from sandbox.world.points import away_from
from sandbox.world.things import Actor


class Fortress(Role):
    """Holds the ground about the goal shrine, taking turns with the teammates in view."""

    name = "fortress"
    children = {
        Watch: "all is quiet",
        DropDefence: "it has mana to spare (`light_bot.defences`)",
        RobIntruder: "it is a Rogue, and has an intruder to rob",
        "WaitTurn": "it is a teammate's turn",
        "MakeWay": "its own bearer is about to score",
        **SIDE_TRIPS,
        **FIGHTS,
    }

    def choose(self, bot: Bot) -> Choice:
        game, seen = self.game, queries.in_sight(bot)
        scorers = [c for c in seen if queries.is_bearer(game, c) and queries.is_about_to_score(game, bot, c.at)]
        choice = (
            self._power_up_bearer(bot)
            or self.steal(bot, seen)
            or self.attack(bot, scorers, "is about to score", "light_bot.scoring_nodes")
            or self.power_up(bot)
            or self.kill_bearer(bot, seen)
            or self._guard_bearer(bot, seen)
            or self.self_defence(bot, seen)
            or self.fight(bot, seen)
            or self.resupply(bot)
            or self.default_choice(bot)
        )
        kept = choice.subject.target if choice.state in (Attack, RobIntruder) else None
        self.team.turns = {handle: by for handle, by in self.team.turns.items() if by is not bot or handle == kept}
        return choice

    def leave(self, bot: Bot) -> None:
        super().leave(bot)
        self.team.turns = {handle: by for handle, by in self.team.turns.items() if by is not bot}

    def _power_up_bearer(self, bot: Bot) -> Choice | None:
        for bearer in self.game.bearers(self.team.name):
            if self.can_answer(bot, soldier := self.game.soldiers[bearer.name]):
                return Choice(PowerUp, soldier, f"its own bearer, {bearer.name}, begs")
        return None

    def _guard_bearer(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        game = self.game
        for bearer in game.bearers(self.team.name):
            if queries.sees(game, bot, bearer):
                rogues = [contact for contact in seen if queries.is_rogue(game, bot, contact)]
                if choice := self.attack(bot, rogues, "is a Rogue near our bearer"):
                    return choice
                if game.in_fortress(bot.at) and queries.is_about_to_score(game, bot, bearer.at):
                    why = f"lets {bearer.name} score"
                    return self.self_defence(bot, seen) or Choice(MakeWay, bearer, why, "light_bot.scoring_nodes")
        return None

    def fight(self, bot: Bot, seen: list[Contact]) -> Choice | None:
        game, turns = self.game, self.team.turns
        intruders = [contact for contact in seen if game.in_fortress(contact.at)]
        unclaimed = [contact for contact in intruders if not self._is_anothers_turn(bot, contact)]
        choice = self.attack(bot, unclaimed, "is in the fortress")
        if choice is None:
            other = queries.nearest(bot, intruders) if shots_left(bot.actor) and not unclaimed else None
            return Choice(WaitTurn, other, f"it is the turn of {turns[other.target].actor.name}") if other else None
        enemy = choice.subject
        if turns.get(enemy.target) is not bot:
            if enemy.target in turns and not shots_left(bot.actor):
                return self.resupply(bot) or choice
            turns[enemy.target] = bot
            if self._has_company(bot):
                actions.call(game, bot.actor, "my_turn")
        tried = bot.cooling_down((RobIntruder, enemy.target)) or bot.cooling_down(enemy.target)
        if self.soldier.calling == "rogue" and not (tried or bot.holds_position):
            return Choice(RobIntruder, enemy, f"a Rogue, and {bot.senses.name_of(enemy)} is in the fortress")
        return choice

    def _is_anothers_turn(self, bot: Bot, intruder: Contact) -> bool:
        first = self.team.turns.get(intruder.target, bot)
        return first is not bot and shots_left(first.actor) > 0 and queries.sees(self.game, bot, first.actor)

    def _has_company(self, bot: Bot) -> bool:
        return any(queries.sees(self.game, bot, mate.actor) for mate in self.game.living(self.team.name))

    def wants(self, bot: Bot, supply: Supply) -> bool:
        if not super().wants(bot, supply):
            return False
        if not self.game.in_fortress(bot.at) or supply is self.subject_of(GetSupply):
            return True
        if self._has_company(bot):
            return self.team.away in (None, bot)
        share = self.game.share(self.soldier, supply.kind)
        return not has_blade(bot.actor) and share < bot.tuning[LightTactics].real_need

    def resupply(self, bot: Bot) -> Choice | None:
        choice = super().resupply(bot)
        if choice and self.team.away is None and self.game.in_fortress(bot.at) and self._has_company(bot):
            self.team.away = bot
            actions.call(self.game, bot.actor, "cover_me")
        return choice

    def default_choice(self, bot: Bot) -> Choice:
        game = self.game
        # It keeps enough back for a power-up.
        spare = self.soldier.mana >= game.magic.defence_mana + game.magic.power_mana and game.in_fortress(bot.at)
        dropping = self.drop_defence(bot, [game.goal]) if spare else None
        return dropping or Choice(Watch, (game.goal, game.fortress_m * 0.55), "holds the fortress")


class WaitTurn(RoleStep[Contact]):
    """Keeps its sights on an intruder, and holds its fire until its turn."""

    name = "wait_turn"

    def think(self, bot: Bot) -> Transition | None:
        bot.aim_at(self.subject, fire=False)
        return None


class MakeWay(RoleStep[Actor]):
    """Holds its fire and clears the goal shrine."""

    name = "make_way"

    def think(self, bot: Bot) -> Transition | None:
        goal, clear_m = self.game.goal, self.game.rules.goal_m + 1.5
        if bot.distance(goal) < clear_m:
            bot.move_to(away_from(bot.at, goal, clear_m))
        else:
            bot.stop_moving()
        return None
