"""Taking and defending the fortress."""

from sandbox.bots.authoring import Bot, Transition
from sandbox.modes.light import actions
from sandbox.modes.light import judgement as judge
from sandbox.modes.light.kit import has_blade, shots_left
from sandbox.modes.light.roles.role import FIGHTS, SIDE_TRIPS, Role, Wish
from sandbox.modes.light.states import Attack, Deed, Lay, Mug, PowerUp, Restock, Watch
from sandbox.modes.light.things import Supply
from sandbox.modes.light.tunables import Playing
from sandbox.senses.contacts import Contact
from sandbox.world.points import away_from


class Fortress(Role):
    """Holds the ground about the goal shrine, taking turns with the teammates in view."""

    name = "fortress"
    children = {
        Watch: "all is quiet",
        Lay: "it has mana to spare (`light_bot.defences`)",
        Mug: "it is a Rogue, and has an intruder to rob",
        "Cover": "it is a teammate's turn",
        "MakeWay": "its own bearer is about to score",
        **SIDE_TRIPS,
        **FIGHTS,
    }

    def wish(self, bot: Bot) -> Wish:
        game, seen = self.game, judge.in_sight(bot)
        scorers = [c for c in seen if judge.is_bearer(game, c) and judge.is_about_to_score(game, bot, judge.place(c))]
        wish = (
            self._power_up_bearer(bot)
            or self.theft(bot, seen)
            or self.attack(bot, scorers, "is about to score", "light_bot.scoring_nodes")
            or self.power_up(bot)
            or self.kill_bearer(bot, seen)
            or self._guard_bearer(bot, seen)
            or self.self_defence(bot, seen)
            or self.fight(bot, seen)
            or self.resupply(bot)
            or self.routine(bot)
        )
        target = wish.subject.target if wish.deed in (Attack, Mug) else None
        self.team.turns = {prey: by for prey, by in self.team.turns.items() if by is not bot or prey == target}
        return wish

    def leave(self, bot: Bot) -> None:
        super().leave(bot)
        self.team.turns = {prey: by for prey, by in self.team.turns.items() if by is not bot}

    def _power_up_bearer(self, bot: Bot) -> Wish | None:
        for bearer in self.game.bearers(self.team.name):
            if self.can_answer(bot, pack := self.game.packs[bearer.name]):
                return Wish(PowerUp, pack, f"its own bearer, {bearer.name}, begs")
        return None

    def _guard_bearer(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        game = self.game
        for bearer in game.bearers(self.team.name):
            if judge.sees(game, bot, bearer):
                if wish := self.attack(bot, [c for c in seen if judge.is_rogue(game, c)], "is a Rogue near our bearer"):
                    return wish
                if game.in_fortress(bot.at) and judge.is_about_to_score(game, bot, bearer.at):
                    why = f"lets {bearer.name} score"
                    return self.self_defence(bot, seen) or Wish(MakeWay, bearer, why, "light_bot.scoring_nodes")
        return None

    def fight(self, bot: Bot, seen: list[Contact]) -> Wish | None:
        game, turns = self.game, self.team.turns
        intruders = [contact for contact in seen if game.in_fortress(judge.place(contact))]
        unclaimed = [contact for contact in intruders if not self._is_anothers_turn(bot, contact)]
        wish = self.attack(bot, unclaimed, "is in the fortress")
        if wish is None:
            waiting = judge.nearest(bot, intruders) if shots_left(bot.actor) and not unclaimed else None
            return Wish(Cover, waiting, f"it is the turn of {turns[waiting.target].actor.name}") if waiting else None
        prey = wish.subject
        if turns.get(prey.target) is not bot:
            if prey.target in turns and not shots_left(bot.actor):
                return self.resupply(bot) or wish
            turns[prey.target] = bot
            if self._has_company(bot):
                actions.call(game, bot.actor, "my_turn")
        shunned = bot.cooling_down((Mug, prey.target)) or bot.cooling_down(prey.target) or bot.holds_position
        if self.pack.calling == "rogue" and not shunned:
            return Wish(Mug, prey, f"a Rogue, and {bot.senses.name_of(prey)} is in the fortress")
        return wish

    def _is_anothers_turn(self, bot: Bot, intruder: Contact) -> bool:
        first = self.team.turns.get(intruder.target, bot)
        return first is not bot and shots_left(first.actor) > 0 and judge.sees(self.game, bot, first.actor)

    def _has_company(self, bot: Bot) -> bool:
        return any(judge.sees(self.game, bot, mate.actor) for mate in self.game.living(self.team.name))

    def wants(self, bot: Bot, supply: Supply) -> bool:
        if not super().wants(bot, supply):
            return False
        if not self.game.in_fortress(bot.at) or supply is self.subject_of(Restock):
            return True
        if self._has_company(bot):
            return self.team.away in (None, bot)
        return not has_blade(bot.actor) and self.game.share(self.pack, supply.kind) < bot.tuning[Playing].real_need

    def resupply(self, bot: Bot) -> Wish | None:
        wish = super().resupply(bot)
        if wish and self.team.away is None and self.game.in_fortress(bot.at) and self._has_company(bot):
            self.team.away = bot
            actions.call(self.game, bot.actor, "cover_me")
        return wish

    def routine(self, bot: Bot) -> Wish:
        game = self.game
        # It keeps enough back for a power-up.
        spare = self.pack.mana >= game.magic.defence_mana + game.magic.power_mana and game.in_fortress(bot.at)
        laying = self.lay_defence(bot, [game.goal]) if spare else None
        return laying or Wish(Watch, (game.goal, game.fortress_m * 0.55), "holds the fortress")


class Cover(Deed):
    """Keeps its sights on an intruder, and holds its fire until its turn."""

    name = "wait_turn"

    def think(self, bot: Bot) -> Transition | None:
        bot.aim_at(self.subject, fire=False)
        return None


class MakeWay(Deed):
    """Holds its fire and clears the goal shrine."""

    name = "make_way"

    def think(self, bot: Bot) -> Transition | None:
        goal, clear_m = self.game.goal, self.game.rules.goal_m + 1.5
        if bot.distance(goal) < clear_m:
            bot.move_to(away_from(bot.at, goal, clear_m))
        else:
            bot.stop_moving()
        return None
