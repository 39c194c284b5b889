"""The open-world mode."""

import math
from collections import Counter

from sandbox.bots.manager import BotManager
from sandbox.bots.policy import BotPolicy
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Hit, Shot, Spot
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Action, Mode
from sandbox.modes.open_world.judgement import Choosy, person
from sandbox.modes.open_world.overlays import decision_marks, standing_marks
from sandbox.modes.open_world.parties import Parties
from sandbox.modes.open_world.provocation import shot_at
from sandbox.modes.open_world.spec import MAX_LEVEL, Adventurer, PartyStep, Realm, ZoneSpec, check_parties
from sandbox.modes.open_world.standing import Standing
from sandbox.modes.population import Census
from sandbox.world.things import Actor, Vehicle

_POINTING_M = 6.0


class OpenWorld(Mode):
    """A team scores for each enemy that it kills."""

    name = "open_world"
    actions = (
        Action("flag", "T", "Flag or unflag"),
        Action("party", "Y", "Invite or dismiss"),
        Action("challenge", "H", "Challenge to a duel"),
        Action("level_down", "Z", "Level down"),
        Action("level_up", "X", "Level up"),
    )
    overlays = ("decisions",)
    featured = ("engage.odds", "engage.hold_s", "open_world.levels")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        check_parties(scenario)

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.zones = scenario.map.all(ZoneSpec)
        self.parties, self._census = Parties(self), Census(self)
        self.human: Actor | None = None
        self._standings: dict[int, tuple[Actor, Standing]] = {}
        """By handle, so that one who has left for good is forgotten when its row is used again."""
        self._kills: Counter[str] = Counter()

    def start(self) -> None:
        super().start()
        members = self.roster.members
        for spec in self.scenario.actors:
            actor, given = members[spec.name].actor, spec.extension(Adventurer)
            standing = self.standing(actor)
            standing.level, standing.flagged = given.level, given.flagged
            if given.master:
                self.parties.attach(actor, members[given.master].actor, drop_order=False)
        humans = [actor for actor in self.world.actors if actor.control != "bot"]
        self.human = min(humans, key=lambda actor: actor.control != "player", default=None)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        return Choosy(self, self.standing(actor))

    def standing(self, actor: Actor) -> Standing:
        kept = self._standings.get(actor.handle)
        if kept is None or kept[0] is not actor:
            kept = self._standings[actor.handle] = actor, Standing(experience=self.rng.random())
        return kept[1]

    def level(self, actor: Actor) -> int:
        standing, (least, most) = self.standing(actor), self.tuning[Realm].levels
        return int(least + standing.experience * (most - least + 1)) if standing.level is None else standing.level

    def zone_at(self, place: Point) -> ZoneSpec | None:
        return next((zone for zone in self.zones if math.dist(zone.at, place) <= zone.radius), None)

    def tick(self, news: list[Event]) -> None:
        named = self.world.named
        for event in news:
            if type(event) not in (Spot, Hit, Shot, Death) or (actor := person(named.get(event.actor or ""))) is None:
                continue
            if type(event) is Spot and event.level == "full":
                bot, enemy = self.bot_manager.bots.get(actor.handle), person(named.get(event.target))
                if bot and enemy and isinstance(bot.policy, Choosy):
                    bot.policy.decide(bot, enemy)
            elif type(event) is Hit:
                struck = named.get(event.target)
                for victim in struck.crew if isinstance(struck, Vehicle) else [person(struck)]:
                    self._note_attack(actor, victim)
            elif type(event) is Shot and (bot := shot_at(self.bot_manager, actor, event)):
                self._note_attack(actor, bot.actor)
            elif type(event) is Death:
                self._note_death(actor, person(named.get(event.killer or "")))
        self.parties.tick()
        self._census.tick()

    def _note_attack(self, attacker: Actor, victim: Actor | None) -> None:
        if victim is None or not (victim.body.alive and attacker.body.alive) or victim.team == attacker.team:
            return
        spared, until = self.standing(victim).truce
        if attacker is not spared or self.world.time >= until:
            self.standing(victim).attacked_at[attacker] = self.world.time

    def _note_death(self, victim: Actor, killer: Actor | None) -> None:
        """A death ends a quarrel, so that neither comes back from it with a licence to attack."""
        self.standing(victim).attacked_at.clear()
        for _, standing in self._standings.values():
            standing.attacked_at.pop(victim, None)
        if killer and killer.team != victim.team:
            self._kills[killer.team] += 1

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if actor is None:
            return
        standing = self.standing(actor)
        if name == "flag":
            self.parties.flag(actor, not standing.flagged)
        elif name in ("level_up", "level_down"):
            standing.level = min(max(self.level(actor) + (1 if name == "level_up" else -1), 1), MAX_LEVEL)
        elif name == "challenge" and (rival := self._pointed_at(at, actor, comrade=False)):
            self.parties.challenge(actor, rival)
        elif name == "party" and (comrade := self._pointed_at(at, actor, comrade=True)):
            (self.parties.dismiss if self.standing(comrade).master is actor else self.parties.invite)(actor, comrade)

    def _pointed_at(self, at: Point, actor: Actor, comrade: bool) -> Actor | None:
        bots = [
            bot
            for bot in self.bot_manager.bots.values()
            if bot.body.alive and (bot.actor.team == actor.team) == comrade
        ]
        nearest = min(bots, key=lambda bot: bot.distance(at), default=None)
        return nearest.actor if nearest and nearest.distance(at) <= _POINTING_M else None

    def direct(self, step: Step, actor: Actor | None) -> None:
        given, parties = step.extension(PartyStep), self.parties
        if actor is None:
            return
        if given.level is not None:
            self.standing(actor).level = given.level
        if given.flagged is not None:
            parties.flag(actor, given.flagged)
        deeds = (given.dismiss, parties.dismiss), (given.invite, parties.invite), (given.challenge, parties.challenge)
        for name, deed in deeds:
            if name and (member := self.roster.members.get(name)):
                deed(actor, member.actor)

    def score(self, team: str) -> float:
        return self._kills[team]

    def status(self) -> list[str]:
        if (you := self.human) is None:
            return []
        standing, party, zone = self.standing(you), self.parties.followers(you), self.zone_at(you.at)
        lines = [f"Level {self.level(you)}, " + ("flagged for a fight" if standing.flagged else "not flagged")]
        if party:
            lines.append("Party: " + ", ".join(f"{actor.name} ({self.level(actor)})" for actor in party))
        if zone:
            lines.append(f"In the {zone.rule}: everyone here fights")
        return [*lines, f"Duel with {standing.rival.name}"] if standing.rival else lines

    def marks(self, overlay: str) -> list[Mark]:
        return decision_marks(self) if overlay else standing_marks(self)
