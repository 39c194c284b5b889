"""What is under the pointer, and what it snaps to."""

import numpy as np

from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.map_spec import DoorSpec, SpawnSpec, WallSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Point
from sandbox.view.tools.editor.document import PARTS, ItemRef, items_of
from sandbox.view.tools.editor.shapes import EditorItem, round_point, strokes, toward

_GRIDS_M = (0.5, 1, 2, 5, 10, 20, 50)


def grid_for(grip_m: float) -> float:
    """The finest grid whose lines the pointer can tell apart."""
    return next((step for step in _GRIDS_M if step >= grip_m * 0.7), _GRIDS_M[-1])


class Picker:
    """Hit-testing and snapping for one version of a scenario."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.actors = [self._placed(actor, place) for place, actor in enumerate(scenario.actors)]
        """Each with an `at`: one that starts at a spawn stands at one here."""
        rows = [
            (*start, *end, half, rank, place)
            for rank, part in enumerate(PARTS)
            for place, item in enumerate(self.actors if part == "actors" else items_of(scenario, part))
            for start, end, half in strokes(item, scenario.game)
        ]
        self._strokes = np.array(rows, float).reshape(-1, 7)
        built: list[WallSpec | DoorSpec] = [*scenario.map.walls, *scenario.map.all(DoorSpec)]
        self._ends = np.array([end for item in built for end in (item.from_, item.to)], float).reshape(-1, 2)

    def __getitem__(self, ref: ItemRef) -> EditorItem:
        return (self.actors if ref.part == "actors" else items_of(self.scenario, ref.part))[ref.place]

    def pick(self, at: Point, grip_m: float, parts: tuple[str, ...] = PARTS) -> ItemRef | None:
        rows = self._strokes
        span, offset = rows[:, 2:4] - rows[:, :2], at - rows[:, :2]
        share = np.clip((offset * span).sum(axis=1) / np.maximum((span**2).sum(axis=1), 1e-9), 0, 1)
        gap = np.linalg.norm(offset - span * share[:, None], axis=1) - rows[:, 4]
        near = np.flatnonzero((gap <= grip_m * 0.6) & np.isin(rows[:, 5], [PARTS.index(part) for part in parts]))
        if not len(near):
            return None
        rank, place = rows[near[np.lexsort((gap[near], rows[near, 5]))[0]], 5:]
        return ItemRef(PARTS[int(rank)], int(place))

    def snap(self, at: Point, grip_m: float, no_snap: bool, to_ends: bool = False) -> Point:
        """To the grid or, first, to the end of a wall or door; and onto the map."""
        if to_ends and not no_snap and len(self._ends):
            gaps = np.linalg.norm(self._ends - at, axis=1)
            if gaps.min() <= grip_m * 0.8:
                x, y = self._ends[gaps.argmin()].tolist()
                return x, y
        step = 0.01 if no_snap else grid_for(grip_m)
        return self._on_map((round(at[0] / step) * step, round(at[1] / step) * step))

    def _on_map(self, at: Point) -> Point:
        (x, y), (width, height) = round_point(*at), self.scenario.map.size
        return min(max(x, 0), width), min(max(y, 0), height)

    def _placed(self, actor: ActorSpec, place: int) -> ActorSpec:
        if actor.at:
            return actor
        spec = self.scenario.map
        homes = [spawn.at for owner in (actor.team, None) for spawn in spec.all(SpawnSpec) if spawn.owner == owner]
        home = homes[0] if homes else (spec.size[0] / 2, spec.size[1] / 2)
        return actor.model_copy(update={"at": self._on_map(toward(home, place * 137.5, 2.2))})
