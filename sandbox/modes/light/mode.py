"""The light mode: joins the game, its teams and the player's keys to a match."""

import math

from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.bots.policy import BotPolicy
from sandbox.config.errors import FieldError
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Leave, Resupply, Spawn
from sandbox.modes.light import actions, display
from sandbox.modes.light.entities import FULL_MANA, LightSoldier
from sandbox.modes.light.game import LightGame
from sandbox.modes.light.loadout import equip
from sandbox.modes.light.policy import LightPolicy
from sandbox.modes.light.spec import GoalShrineSpec, LightActorSpec, LightShrineSpec, LightStep
from sandbox.modes.light.team import LightTeam
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.world.points import bearing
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
        ModeAction("change_side", "F4", "Change side", for_designer=True),
    )
    overlays = ("roles",)
    arms = ("melee",)
    featured = ("light_bot.detour_m", "light.node_m", "light_team.escort_share", "light_team.rush_chance")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        if not scenario.map.all(GoalShrineSpec) or not scenario.map.all(LightShrineSpec):
            raise FieldError("mode light needs a map with a goal_shrine and a light_shrine, such as `fortress`", "mode")

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.game = LightGame(self.world, self.scores)
        self.teams = {team: LightTeam(team, self.game, bot_manager, self.rng) for team in self.world.game.teams}

    def start(self) -> None:
        super().start()
        self._sync_soldiers()
        for soldier in self.game.soldiers.values():
            self._equip(soldier)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        return LightPolicy(self.teams)

    def tick(self, news: list[Event]) -> None:
        game = self.game
        self.population.tick()
        if game.soldiers.keys() != self.roster.members.keys():
            self._sync_soldiers()
        for event in news:
            if type(event) in (Spawn, Resupply, Death, Leave) and (soldier := game.soldiers.get(event.actor or "")):
                if type(event) in (Death, Leave):
                    game.drop_light(soldier.actor, (event.x or 0, event.y or 0))
                else:
                    self._equip(soldier)
                self._sync_soldiers()
        game.tick()
        if self.world.tick % _ROLES_EVERY_TICKS == 1:
            for soldier in game.soldiers.values():
                if soldier.actor.control != "bot" and soldier.actor.body.alive:
                    actions.pick_up(game, soldier.actor)
            for team in self.teams.values():
                team.tick()

    def _sync_soldiers(self) -> None:
        game, members = self.game, self.roster.members
        game.soldiers = {name: soldier for name, soldier in game.soldiers.items() if name in members}
        for name, member in members.items():
            if name not in game.soldiers:
                given = member.spec.extension(LightActorSpec) if member.spec else None
                calling = given.calling if given else self._deal_calling(member.actor.team)
                game.soldiers[name] = LightSoldier(member.actor, calling, 0, given.role if given else None)
        for team in self.teams.values():
            bots = (m for m in members.values() if m.actor.control == "bot" and m.actor.team == team.name)
            team.respawning = [member.actor for member in bots if member.respawns and member.joined]

    def _deal_calling(self, team: str) -> str:
        rules = self.game.rules
        dealt = [p.calling for p in self.game.soldiers.values() if p.actor.team == team and p.actor.control == "bot"]
        mages, rogues = rules.mage_share, rules.rogue_share
        shares = {"knight": 1 - mages - rogues, "mage": mages, "rogue": rogues}
        return max(shares, key=lambda calling: shares[calling] * (len(dealt) + 1) - dealt.count(calling))

    def _equip(self, soldier: LightSoldier) -> None:
        game, actor, spec = self.game, soldier.actor, self.roster.members[soldier.actor.name].spec
        equip(actor, soldier.calling, self.tuning)
        if bot := self.bot_manager.bots.get(actor.handle):
            bot.weapons.assess()
        if soldier.life == actor.body.life:
            return
        soldier.life = actor.body.life
        given = spec.extension(LightActorSpec) if spec and actor.body.life == 1 else LightActorSpec()
        usual = FULL_MANA if soldier.calling == "mage" else game.magic.start_mana
        soldier.mana = usual if given.mana is None else given.mana
        soldier.base_role, soldier.role, soldier.begging, soldier.last_detour = "", "", False, None
        if given.carrying and not game.lights[given.carrying].bearer:
            game.give_light(game.lights[given.carrying], actor, "pickup" if given.carrying == actor.team else "steal")

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        """`option` names the kind of defence, or the teammate to power up or lead in place of the nearest to `at`."""
        game = self.game
        if actor and name == "change_side":
            self._change_side(actor)
        elif actor is None or not actor.body.alive or actor.name not in game.soldiers:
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
            mates = [soldier.actor for soldier in game.living(actor.team) if option in ("", soldier.actor.name)]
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
        self.game.drop_light(actor, actor.at)
        for bot in self.bot_manager.bots.values():
            if bot.order and bot.order.leader == actor.name:
                bot.give_order(None)
        self.roster.leave(actor)
        actor.team, member.joined = side, True
        at = self.spawn_place(actor) or self.game.lights[side].shrine
        self.roster.spawn(actor, at, bearing(at, self.game.goal))
        self._sync_soldiers()

    def direct(self, step: Step, actor: Actor | None) -> None:
        for key, value in step.extension(LightStep):
            if value and actor:
                self.act(actor, key, actor.at, value if isinstance(value, str) else "")

    def actor_fields(self, actor: Actor) -> dict[str, object]:
        soldier, light = self.game.soldiers[actor.name], self.game.light_of(actor)
        mana = round(soldier.mana, 1) if actor.body.alive else None
        return {"calling": soldier.calling, "mana": mana, "carrying": light.owner if light else None}

    def status(self) -> list[str]:
        return display.status(self.game, next((a for a in self.world.actors if a.control == "player"), None))

    def marks(self, overlay: str) -> list[Mark]:
        return display.roles(self.game) if overlay else display.scenery(self.game)
