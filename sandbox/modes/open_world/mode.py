"""The open-world mode."""

from sandbox.bots.manager import BotManager
from sandbox.bots.policy import BotPolicy
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Hit, Shot, Spot
from sandbox.modes.marks import Mark
from sandbox.modes.mode import Mode, ModeAction
from sandbox.modes.open_world.characters import Characters
from sandbox.modes.open_world.display import character_marks, decision_marks, zone_marks
from sandbox.modes.open_world.parties import Parties
from sandbox.modes.open_world.policy import EngagementPolicy, soldier_of
from sandbox.modes.open_world.provocation import shot_at
from sandbox.modes.open_world.spec import MAX_LEVEL, CharacterSpec, PartyStep, ZoneSpec, check_parties, zone_at
from sandbox.world.things import Actor, Vehicle

_POINTING_M = 6.0


class OpenWorld(Mode):
    """A team scores for each enemy that it kills."""

    name = "open_world"
    actions = (
        ModeAction("flag", "T", "Flag or unflag"),
        ModeAction("party", "Y", "Invite or dismiss"),
        ModeAction("challenge", "H", "Challenge to a duel"),
        ModeAction("level_down", "Z", "Level down", for_designer=True),
        ModeAction("level_up", "X", "Level up", for_designer=True),
    )
    overlays = ("decisions",)
    featured = ("engage.odds", "engage.hold_s", "open_world.levels")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        check_parties(scenario)

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        super().__init__(scenario, bot_manager)
        self.zones = scenario.map.all(ZoneSpec)
        self.characters = Characters(self.world, self.rng)
        self.parties = Parties(bot_manager, self.characters)
        self.human: Actor | None = None

    def start(self) -> None:
        super().start()
        members = self.roster.members
        for spec in self.scenario.actors:
            actor, given = members[spec.name].actor, spec.extension(CharacterSpec)
            character = self.characters.of(actor)
            character.level, character.flagged = given.level, given.flagged
            if given.master:
                self.parties.attach(actor, members[given.master].actor, drop_order=False)
        humans = [actor for actor in self.world.actors if actor.control != "bot"]
        self.human = min(humans, key=lambda actor: actor.control != "player", default=None)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        return EngagementPolicy(self.world, self.characters, self.zones, actor)

    def tick(self, news: list[Event]) -> None:
        named = self.world.named
        for event in news:
            actor = soldier_of(named.get(event.actor or "")) if type(event) in (Spot, Hit, Shot, Death) else None
            if actor is None:
                continue
            if type(event) is Spot and event.level == "full":
                bot, enemy = self.bot_manager.bots.get(actor.handle), soldier_of(named.get(event.target))
                if bot and enemy and isinstance(bot.policy, EngagementPolicy):
                    bot.policy.decide(bot, enemy)
            elif type(event) is Hit:
                struck = named.get(event.target)
                for victim in struck.crew if isinstance(struck, Vehicle) else [soldier_of(struck)]:
                    self._note_attack(actor, victim)
            elif type(event) is Shot and (bot := shot_at(self.bot_manager, actor, event)):
                self._note_attack(actor, bot.actor)
            elif type(event) is Death:
                self.characters.forget_attacks(actor)
                if (killer := soldier_of(named.get(event.killer or ""))) and actor.team not in killer.allies:
                    self.scores[killer.team] += 1
        self.parties.tick()
        self.population.tick()

    def _note_attack(self, attacker: Actor, victim: Actor | None) -> None:
        if victim is None or not (victim.body.alive and attacker.body.alive) or attacker.team in victim.allies:
            return
        spared, until = self.characters.of(victim).truce
        if attacker is not spared or self.world.time >= until:
            self.characters.of(victim).attacked_at[attacker] = self.world.time

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        if actor is None:
            return
        character = self.characters.of(actor)
        if name == "flag":
            self.parties.flag(actor, not character.flagged)
        elif name in ("level_up", "level_down"):
            character.level = min(max(self.characters.level(actor) + (1 if name == "level_up" else -1), 1), MAX_LEVEL)
        elif name == "challenge" and (rival := self._pointed_at(at, actor, comrade=False)):
            self.parties.challenge(actor, rival)
        elif name == "party" and (comrade := self._pointed_at(at, actor, comrade=True)):
            in_party = self.characters.of(comrade).master is actor
            (self.parties.dismiss if in_party else self.parties.invite)(actor, comrade)

    def _pointed_at(self, at: Point, actor: Actor, comrade: bool) -> Actor | None:
        living = (bot for bot in self.bot_manager.bots.values() if bot.body.alive)
        bots = [
            bot for bot in living if (bot.actor.team == actor.team if comrade else bot.actor.team not in actor.allies)
        ]
        nearest = min(bots, key=lambda bot: bot.distance(at), default=None)
        return nearest.actor if nearest and nearest.distance(at) <= _POINTING_M else None

    def direct(self, step: Step, actor: Actor | None) -> None:
        given, parties = step.extension(PartyStep), self.parties
        if actor is None:
            return
        if given.level is not None:
            self.characters.of(actor).level = given.level
        if given.flagged is not None:
            parties.flag(actor, given.flagged)
        if member := self.roster.members.get(given.dismiss or ""):
            parties.dismiss(actor, member.actor)
        if member := self.roster.members.get(given.invite or ""):
            parties.invite(actor, member.actor)
        if member := self.roster.members.get(given.challenge or ""):
            parties.challenge(actor, member.actor)

    def status(self) -> list[str]:
        if (you := self.human) is None:
            return []
        character, party, zone = self.characters.of(you), self.parties.followers(you), zone_at(self.zones, you.at)
        lines = [f"Level {self.characters.level(you)}, {'flagged for a fight' if character.flagged else 'not flagged'}"]
        if party:
            lines.append("Party: " + ", ".join(f"{actor.name} ({self.characters.level(actor)})" for actor in party))
        if zone:
            lines.append(f"In the {zone.rule}: everyone here fights")
        return [*lines, f"Duel with {character.rival.name}"] if character.rival else lines

    def marks(self, overlay: str) -> list[Mark]:
        if overlay:
            return decision_marks(self.bot_manager, self.characters)
        return zone_marks(self.zones) + character_marks(self.world, self.characters, self.human)
