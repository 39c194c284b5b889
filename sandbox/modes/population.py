"""Keeps each empire at its target: bots leave as players join, and come back as they go."""

from collections import Counter
from typing import TYPE_CHECKING

from sandbox.config.game.morale import Population
from sandbox.config.limits import MAX_BOTS
from sandbox.config.names import TICKS_PER_SECOND

if TYPE_CHECKING:
    from sandbox.modes.mode import Mode


class Census:
    """An empire's target is its bots in `teams`, plus the players that it starts with."""

    def __init__(self, mode: "Mode") -> None:
        self._mode = mode
        self._players = [spec for spec in mode.scenario.actors if spec.control != "bot"]
        self._at_start = Counter(spec.team for spec in self._players if spec.joined)
        self._wanted: dict[str, int] = {str(team): count for team, count in mode.scenario.teams.items()}

    def tick(self) -> None:
        mode = self._mode
        if mode.world.tick % (TICKS_PER_SECOND // 4):
            return
        members, teams = mode.roster.members, mode.scenario.teams
        playing = Counter(s.team for s in self._players if s.name in members and members[s.name].joined)
        scale = min(mode.tuning[Population].scale, max(MAX_BOTS / (sum(teams.values()) or 1), 1))
        for team, count in teams.items():
            wanted = max(round(count * scale) + self._at_start[team] - playing[team], 0)
            if wanted != self._wanted[team]:
                self._adjust(team, wanted)

    def _adjust(self, team: str, wanted: int) -> None:
        roster = self._mode.roster
        self._wanted[team] = wanted
        bots = [m.actor for m in roster.members.values() if m.spec is None and m.actor.team == team]
        # The dead go first, so that nobody vanishes mid-fight without need; the ace goes last.
        bots.sort(key=lambda actor: (actor.class_name == "ace", actor.body.alive))
        for actor in bots[: max(len(bots) - wanted, 0)]:
            roster.discharge(actor)
        for _ in range(wanted - len(bots)):
            if self._mode.world.can_add_body:
                roster.recruit(team)
