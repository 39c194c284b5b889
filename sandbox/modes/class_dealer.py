"""Deals classes to the bots of a scenario's `teams`, so that each team keeps to the mix."""

from collections import Counter

from sandbox.config.game.tactics import Mix
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.tuning import Tuning

_MIN_BOTS_FOR_ACE = 10


class ClassDealer:
    """Counts the classes that each team has been dealt, and picks the next one by the `mix` tunables."""

    def __init__(self, scenario: Scenario, tuning: Tuning) -> None:
        self._tuning = tuning
        led = [spec.team for spec in scenario.actors if spec.class_ == "ace" and spec.control == "bot"]
        self._needing_ace = [team for team, n in scenario.teams.items() if n >= _MIN_BOTS_FOR_ACE and team not in led]
        self._given: dict[str, tuple[str, str]] = {}
        """Team and class, by the bot's name."""
        self._dealt: Counter[tuple[str, str]] = Counter()

    def deal(self, name: str, team: str, present: str | None = None) -> str:
        """The class that the team is shortest of. A bot keeps its `present` one unless the mix has moved."""
        shares, dealt = vars(self._tuning[Mix]), self._dealt
        size, total = 1 + sum(dealt[team, kind] for kind in shares), sum(shares.values()) or 1
        short = {kind: size * share / total - dealt[team, kind] for kind, share in shares.items()}
        chosen = max(short, key=short.__getitem__)
        if present == "ace" or (present is None and team in self._needing_ace and not dealt[team, "ace"]):
            chosen = "ace"
        elif present and shares[present] > 0 and short[present] > short[chosen] - 1:
            chosen = present
        self._given[name] = team, chosen
        dealt[team, chosen] += 1
        return chosen

    def take_back(self, name: str) -> bool:
        """False for a soldier whose class was not dealt here, such as one that a director bought."""
        if given := self._given.pop(name, None):
            self._dealt[given] -= 1
        return given is not None
