"""The base class of the game modes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from sandbox.bots.manager import BotManager
from sandbox.bots.policy import BotPolicy
from sandbox.config.errors import InputError
from sandbox.config.messages import shown, suggest
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import MODES, Scenario
from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.declarations import registry_for
from sandbox.core.events.base import Event
from sandbox.core.rng import stream_seed
from sandbox.modes.marks import Mark
from sandbox.modes.population import PopulationKeeper
from sandbox.modes.roster import Roster
from sandbox.world.points import lerp_point
from sandbox.world.things import Actor


class ModeAction(NamedTuple):
    """A player action that a mode adds. `key` is its default key."""

    name: str
    key: str
    help: str
    for_designer: bool = False
    """True if it changes the set-up of the fight, which a tester may not do."""


class Mode:
    """The rules of one game. Defining a subclass registers it under its `name`, for a scenario's `mode` field."""

    name: ClassVar[str]
    """What a scenario writes after `mode:`."""
    actions: ClassVar[tuple[ModeAction, ...]] = ()
    overlays: ClassVar[tuple[str, ...]] = ()
    featured: ClassVar[tuple[str, ...]] = ()
    """Tunable keys for the top of the panel."""
    arms: ClassVar[tuple[str, ...]] = ()
    """The kinds of weapon that it hands out, besides those of the loadouts."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            registry = registry_for(cls, MODES, "modes")
            if registry.setdefault(cls.name, cls) is not cls:
                raise TypeError(f"another mode is already named {cls.name}")

    @classmethod
    def check(cls, scenario: Scenario) -> None:
        """Raise `FieldError` if the scenario breaks a rule of this mode."""

    @classmethod
    def implied_values(cls, scenario: Scenario) -> dict[str, Value]:
        """The tunables that follow from the scenario's other fields. Its `set` beats them."""
        return {}

    @classmethod
    def soldiers(cls, scenario: Scenario, tuning: Tuning) -> list[Scope]:
        """Who can take part, so that tools can tell which tunables matter. Those of `teams` have no names."""
        game = scenario.game
        recruits = [
            Scope(team, name) for team, bots in scenario.teams.items() if bots for name in game.classes_of(team)
        ]
        return [*(Scope(actor.team, actor.class_, actor.name) for actor in scenario.actors), *recruits]

    @property
    def featured_bot(self) -> Actor | None:
        """The bot whose values the panel shows while no other is selected."""
        return None

    def __init__(self, scenario: Scenario, bot_manager: BotManager) -> None:
        self.scenario, self.bot_manager = scenario, bot_manager
        self.world = bot_manager.world
        self.tuning = self.world.tuning
        """The tunables, by section: `self.tuning[Hill].radius_m`."""
        self.rng = Random(stream_seed(scenario.seed, "mode"))
        """Its seeded random numbers."""
        self.roster = Roster(scenario, bot_manager, self.rng, self.policy, self.spawn_place)
        self.population = PopulationKeeper(scenario, self.world, self.roster)
        """A mode that calls its `tick` gains and loses bots as players leave and join."""
        self.scores: Counter[str | None] = Counter()
        """By team."""

    @property
    def now(self) -> float:
        """The time in the fight."""
        return self.world.time

    def living(self, team: str | None = None) -> list[Actor]:
        """The soldiers who are alive, of all teams or of one. A mode sees the whole fight."""
        return [actor for actor in self.world.actors if actor.body.alive and team in (None, actor.team)]

    def place_named(self, name: str) -> Point:
        """The middle of the map's area that has this `label`, or the place of its object that has this `name`."""
        spec = self.world.map
        places = {area.label: lerp_point(area.from_, area.to, 0.5) for area in spec.areas if area.label}
        places |= {
            thing.name: next(iter(thing.places().values())) for thing in spec.objects if thing.name and thing.places()
        }
        if name not in places:
            raise InputError(f"the map has no area or object named {shown(name)}; {suggest(name, places)}")
        return places[name]

    def emit(self, event: Event, actor: Actor | None = None) -> None:
        """Add an event to the fight's log, as the doing of this soldier if one is given."""
        if not isinstance(event, Event):
            raise TypeError(f"emit wants an instance of an Event, not {event!r}")
        self.world.emit(event, actor)

    def start(self) -> None:
        """Put the scenario's actors and teams in the fight. An override sets up its own data, and then calls this."""
        for spec in self.scenario.actors:
            self.roster.place(spec)
        for team, count in self.scenario.teams.items():
            for _ in range(count):
                self.roster.recruit(team)

    def policy(self, actor: Actor, spec: ActorSpec | None) -> BotPolicy:
        """The behaviours and choices of a new bot. `spec` is None for one of the scenario's `teams`."""
        return BotPolicy()

    def spawn_place(self, actor: Actor) -> Point | None:
        """The place near which an actor spawns, or None to leave it waiting."""
        return self.roster.usual_place(actor)

    def respawn_at(self, actor: Actor) -> float | None:
        """When a dead actor is back in the fight, if ever."""
        return self.roster.respawn_at(actor)

    def tick(self, news: list[Event]) -> None:
        """Called every tick with the new events, after the bots have sensed and before they think."""

    def act(self, actor: Actor | None, name: str, at: Point, option: str) -> None:
        """Carry out one of `actions`. `at` is the place under the cursor."""

    def direct(self, step: Step, actor: Actor | None) -> None:
        """Carry out the fields of a script step that this mode added to `Step`."""

    def actor_fields(self, actor: Actor) -> dict[str, object]:
        """The fields that this mode added to `ActorSpec`, as they stand now, for a moment saved as a scenario."""
        return {}

    def score(self, team: str) -> float:
        """A team's score. By default it is the team's count in `scores`."""
        return self.scores[team]

    def status(self) -> list[str]:
        """Lines for the HUD."""
        return []

    def marks(self, overlay: str) -> list[Mark]:
        """What to draw for one of `overlays`, or with "" what is always drawn."""
        return []

    def series(self) -> Mapping[str, Sequence[tuple[float, float]]]:
        """Values over time, for a live plot in the panel."""
        return {}
