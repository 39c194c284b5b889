"""King of the hill: a team scores for each second that it alone stands on the area named `hill`."""

import math

from sandbox.api import TICKS_PER_SECOND, Actor, Bot, BotPolicy, Event, Mode, Point, Ring, Section, number


class Hill(Section, key="hill"):
    """The rules of king of the hill."""

    radius_m: float = number(8, 1, 50, "m", "How near the middle a soldier must stand.")


class HillTaken(Event):
    """A team has the hill to itself, after another team or nobody had."""

    event = "hill_taken"
    holders: int


class GoToTheHill(BotPolicy):
    """A bot with nothing else to do goes to the hill."""

    def __init__(self, hill: Point) -> None:
        self.hill = hill

    def pick_destination(self, bot: Bot) -> Point:
        return bot.map.spot_near(self.hill, bot.tuning[Hill].radius_m / 2, bot.rng)


class KingOfTheHill(Mode):
    name = "hill"

    def start(self) -> None:
        self.hill, self.king = self.place_named("hill"), None
        super().start()

    def policy(self, actor: Actor, spec: object) -> BotPolicy:
        return GoToTheHill(self.hill)

    def tick(self, news: list[Event]) -> None:
        on_it = [actor for actor in self.living() if math.dist(actor.at, self.hill) < self.tuning[Hill].radius_m]
        king = on_it[0].team if len({actor.team for actor in on_it}) == 1 else None
        if king and king != self.king:
            self.emit(HillTaken(holders=len(on_it)), on_it[0])
        if king:
            self.scores[king] += 1 / TICKS_PER_SECOND
        self.king = king

    def status(self) -> list[str]:
        return [f"{team} {seconds:.0f} s" for team, seconds in self.scores.most_common()]

    def marks(self, overlay: str) -> list[Ring]:
        return [Ring(self.hill, self.tuning[Hill].radius_m, self.king or "warning", filled=True)]
