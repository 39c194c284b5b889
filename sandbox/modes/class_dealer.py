"""Deals classes to the bots of a scenario's `teams`, so that each team keeps to the mix."""

from collections import Counter
from typing import Any

from sandbox.config.game.morale import Population
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning


class ClassDealer:
    """Counts the classes that each team has been dealt, and picks the next one by the `mix` tunables."""

    def __init__(self, scenario: Scenario, tuning: Tuning) -> None:
        self._tuning = tuning
        self._leaders = leaders = {name: team.leader for name, team in tuning.game.teams.items()}
        led = [spec.team for spec in scenario.actors if spec.class_ == leaders[spec.team] and spec.control == "bot"]
        self._unled = {team: bots for team, bots in scenario.teams.items() if team not in led}
        """How many bots each team starts with, unless the scenario gives it a leader by name."""
        self._given: dict[str, tuple[str, str]] = {}
        """Team and class, by the bot's name."""
        self._dealt: Counter[tuple[str, str]] = Counter()

    def deal(self, name: str, team: str, present: str | None = None) -> str:
        """The class that the team is shortest of. A bot keeps its `present` one unless the mix has moved."""
        tuning, dealt, leader = self._tuning, self._dealt, self._leaders[team]
        shares: dict[str, Any] = {c: tuning.value_for(Scope(team), f"mix.{c}") for c in tuning.game.names["recruits"]}
        size, total = 1 + sum(dealt[team, kind] for kind in shares), sum(shares.values()) or 1
        short = {kind: size * share / total - dealt[team, kind] for kind, share in shares.items()}
        chosen = max(
            (kind for kind in short if shares[kind]), key=short.__getitem__, default=tuning.game.classes_of(team)[0]
        )
        needs_leader = self._unled.get(team, 0) >= tuning[Population].leader_from and leader and not dealt[team, leader]
        if leader and ((present == leader and leader not in shares) or (present in (None, leader) and needs_leader)):
            chosen = leader
        elif present and shares.get(present) and short[present] > short[chosen] - 1:
            chosen = present
        self._given[name] = team, chosen
        dealt[team, chosen] += 1
        return chosen

    def take_back(self, name: str) -> bool:
        """False for a soldier whose class was not dealt here, such as one that a director bought."""
        if given := self._given.pop(name, None):
            self._dealt[given] -= 1
        return given is not None
