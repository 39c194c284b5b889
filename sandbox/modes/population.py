"""Keeps each team at its target: bots leave as players join, and come back as they go."""

from collections import Counter

from sandbox.config.game.morale import Population
from sandbox.config.limits import MAX_BOTS
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.modes.roster import Roster
from sandbox.world.world import World


class PopulationKeeper:
    """Adds and removes bots. A team's target is its bots in `teams`, plus the players that it starts with."""

    def __init__(self, scenario: Scenario, world: World, roster: Roster) -> None:
        self._teams, self._world, self._roster = scenario.teams, world, roster
        self._players = [spec for spec in scenario.actors if spec.control != "bot"]
        self._at_start = Counter(spec.team for spec in self._players if spec.joined)
        self._wanted = dict(scenario.teams)

    def tick(self) -> None:
        if self._world.tick % (TICKS_PER_SECOND // 4):
            return
        members, teams = self._roster.members, self._teams
        playing = Counter(s.team for s in self._players if s.name in members and members[s.name].joined)
        scale = min(self._world.tuning[Population].scale, max(MAX_BOTS / (sum(teams.values()) or 1), 1))
        for team, count in teams.items():
            wanted = max(round(count * scale) + self._at_start[team] - playing[team], 0)
            if wanted != self._wanted[team]:
                self._wanted[team] = wanted
                self._adjust(team, wanted)

    def _adjust(self, team: str, wanted: int) -> None:
        roster = self._roster
        bots = [m.actor for m in roster.members.values() if m.spec is None and m.actor.team == team]
        # The dead go first, so that nobody vanishes mid-fight without need; the commander goes last.
        bots.sort(key=lambda actor: (actor.role == "commander", actor.body.alive))
        for actor in bots[: max(len(bots) - wanted, 0)]:
            roster.discharge(actor)
        for _ in range(wanted - len(bots)):
            if self._world.admits_body():
                roster.recruit(team)
