"""The light mode: joins the game, its teams and the player's keys to a match."""

import math

from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.bots.policy import BotPolicy
from sandbox.config.errors import FieldError
from sandbox.config.names import TEAMS
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Leave, Resupply, Spawn
from sandbox.modes.light import actions, display
from sandbox.modes.light.game import Game
from sandbox.modes.light.kit import outfit
from sandbox.modes.light.policy import LightPolicy
from sandbox.modes.light.spec import GoalShrineSpec, LightActor, LightShrineSpec, LightStep
from sandbox.modes.light.team import Team
from sandbox.modes.light.things import FULL_MANA, Pack
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.modes.population import PopulationKeeper
from sandbox.world.things import Actor

_ROLES_EVERY_TICKS = 6


class LightMode(Mode):
    """A team scores for each light that it brings to the goal shrine, its own or a stolen one."""

    name = "light"
    actions = (
        ModeAction("take", "T", "Steal or rob"),
        ModeAction("beg", "H", "Beg"),
        ModeAction("warn", "X", "Warn"),
        ModeAction("power_up", "Y", "Power up"),
        ModeAction("drop", "Z", "Drop a defence"),
        ModeAction("lead", "U", "Follow me"),
        ModeAction("change_side", "F4", "Change side"),
    )
    overlays = ("roles",)
    featured = ("light_bot.detour_m", "light.node_m", "light_team.escort_share", "light_team.rush_chance")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        if not scenario.map.all(GoalShrineSpec) or not scenario.map.all(LightShrineSpec):
            raise FieldError("mode light needs a map with a goal_shrine and a light_shrine, such as `fortress`", "mode")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.game = Game(self.world)
        self.teams = {team: Team(team, self.game, bot_manager, self.rng) for team in TEAMS}
        self._population = PopulationKeeper(scenario, self.world, self.roster)

    def start(self) -> None:
        super().start()
        self._take_the_roll()
        for pack in self.game.packs.values():
            self._kit_out(pack)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        return LightPolicy(self.game, self.teams)

    def tick(self, news: list[Event]) -> None:
        game = self.game
        self._population.tick()
        if game.packs.keys() != self.roster.members.keys():
            self._take_the_roll()
        for event in news:
            if type(event) in (Spawn, Resupply, Death, Leave) and (pack := game.packs.get(event.actor or "")):
                if type(event) in (Death, Leave):
                    game.let_fall(pack.actor, (event.x or 0, event.y or 0))
                else:
                    self._kit_out(pack)
                self._take_the_roll()
        game.tick()
        if self.world.tick % _ROLES_EVERY_TICKS == 1:
            for pack in game.packs.values():
                if pack.actor.control != "bot" and pack.actor.body.alive:
                    actions.pick_up(game, pack.actor)
            for team in self.teams.values():
                team.tick()

    def _take_the_roll(self) -> None:
        game, members = self.game, self.roster.members
        game.packs = {name: pack for name, pack in game.packs.items() if name in members}
        for name, member in members.items():
            if name not in game.packs:
                given = member.spec.extension(LightActor) if member.spec else None
                calling = given.calling if given else self._deal_calling(member.actor.team)
                game.packs[name] = Pack(member.actor, calling, 0, given.role if given else None)
        for team in self.teams.values():
            bots = (m for m in members.values() if m.actor.control == "bot" and m.actor.team == team.name)
            team.respawning = [member.actor for member in bots if member.respawns and member.joined]

    def _deal_calling(self, team: str) -> str:
        rules = self.game.rules
        dealt = [p.calling for p in self.game.packs.values() if p.actor.team == team and p.actor.control == "bot"]
        shares = {
            "knight": 1 - rules.mage_share - rules.rogue_share,
            "mage": rules.mage_share,
            "rogue": rules.rogue_share,
        }
        return max(shares, key=lambda calling: shares[calling] * (len(dealt) + 1) - dealt.count(calling))

    def _kit_out(self, pack: Pack) -> None:
        game, actor, spec = self.game, pack.actor, self.roster.members[pack.actor.name].spec
        outfit(actor, pack.calling, self.tuning)
        if bot := self.bot_manager.bots.get(actor.handle):
            bot.weapons.assess()
        if pack.life == actor.body.life:
            return
        pack.life = actor.body.life
        given = spec.extension(LightActor) if spec and actor.body.life == 1 else LightActor()
        usual = FULL_MANA if pack.calling == "mage" else game.magic.start_mana
        pack.mana = usual if given.mana is None else given.mana
        pack.standing, pack.role, pack.begging, pack.weighed = "", "", False, None
        if given.carrying and not game.lights[given.carrying].bearer:
            game.hand(game.lights[given.carrying], actor, "pickup" if given.carrying == actor.team else "steal")

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        """`option` names the kind of defence, or the teammate to power up or lead in place of the nearest to `at`."""
        game = self.game
        if actor and name == "change_side":
            self._change_side(actor)
        elif actor is None or not actor.body.alive or actor.name not in game.packs:
            return
        elif name == "take":
            _ = actions.pick_up(game, actor) or actions.steal(game, actor) or actions.rob(game, actor)
        elif name == "beg":
            actions.beg(game, actor)
        elif name == "warn":
            actions.warn(game, actor)
        elif name == "drop":
            last = [defence.kind for defence in game.defences if defence.by is actor][-1:]
            actions.drop_defence(game, actor, option or ("whirlwind" if last == ["fire"] else "fire"))
        elif name in ("power_up", "lead"):
            mates = [pack.actor for pack in game.living(actor.team) if option in ("", pack.actor.name)]
            if name == "lead":
                mates = [mate for mate in mates if mate.control == "bot" and mate is not actor]
            else:
                mates = [mate for mate in mates if actions.can_reach(game, actor, mate)]
            if mate := min(mates, key=lambda mate: math.dist(mate.at, at), default=None):
                self._lead(actor, mate) if name == "lead" else actions.power_up(game, actor, mate)

    def _lead(self, leader: Actor, mate: Actor) -> None:
        """Have a bot follow or, if it does already, let it go."""
        bot, order = self.bot_manager.bots[mate.handle], Order("follow", leader=leader.name, giver=leader.name)
        actions.call(self.game, leader, "dismiss" if bot.order == order else "follow", mate)
        bot.give_order(None if bot.order == order else order)

    def _change_side(self, actor: Actor) -> None:
        """Leave, and join the next team that has a light."""
        sides, member = list(self.game.lights), self.roster.members[actor.name]
        side = sides[(sides.index(actor.team) + 1) % len(sides)] if actor.team in sides else sides[0]
        if side == actor.team or not member.joined:
            return
        self.game.let_fall(actor, actor.at)
        for bot in self.bot_manager.bots.values():
            if bot.order and bot.order.leader == actor.name:
                bot.give_order(None)
        self.roster.leave(actor)
        actor.team, member.joined = side, True
        at, goal = self.spawn_place(actor) or self.game.lights[side].shrine, self.game.goal
        self.roster.spawn(actor, at, math.atan2(goal[1] - at[1], goal[0] - at[0]))
        self._take_the_roll()

    def direct(self, step: Step, actor: Actor | None) -> None:
        for key, value in step.extension(LightStep):
            if value and actor:
                self.act(actor, key, actor.at, value if isinstance(value, str) else "")

    def actor_fields(self, actor: Actor) -> dict[str, object]:
        pack, light = self.game.packs[actor.name], self.game.light_of(actor)
        mana = round(pack.mana, 1) if actor.body.alive else None
        return {"calling": pack.calling, "mana": mana, "carrying": light.owner if light else None}

    def score(self, team: str) -> float:
        return self.game.scores[team]

    def status(self) -> list[str]:
        return display.status(self.game, next((a for a in self.world.actors if a.control == "player"), None))

    def marks(self, overlay: str) -> list[Mark]:
        return display.roles(self.game) if overlay else display.scenery(self.game)
