"""A set-up at rest, for the window to draw as it draws a fight."""

from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage, take_frame
from sandbox.match.match import Match
from sandbox.view.state.playback import Playback
from sandbox.view.tools.editor.picker import Picker


class SetupPreview(Playback):
    """A playback of one frame, with a dummy in each soldier's place."""

    def __init__(self, picker: Picker, stage: Stage) -> None:
        """`stage` is kept if it is of the same map. Raises `InputError`."""
        super().__init__()
        scenario, game = picker.scenario, picker.scenario.game
        self.title, self.seed = scenario.name, scenario.seed
        looks = {"name", "team", "class_", "at", "facing", "crouched"}
        figures = [ActorSpec(**actor.model_dump(include=looks), control="dummy") for actor in picker.actors]
        # Unchecked, as a mode's own objects would not pass the default mode's check.
        match = Match(Scenario.model_construct(game=game, map=scenario.map, actors=figures), Tuning(game=game))
        self.stage = stage if stage.map is scenario.map and stage.game == game else Stage.of(match.world)
        self._frame = take_frame(match)

    @property
    def frame(self) -> Frame:
        return self._frame

    def advance(self, seconds: float) -> None:
        pass

    def _tick(self) -> list[Event]:
        return []
