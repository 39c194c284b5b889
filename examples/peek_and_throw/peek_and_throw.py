"""A bot that knows of a hidden enemy steps out to look, and then throws a grenade at it."""

from sandbox.api import GOING, Bot, Parent, Point, Priority, Section, State, Transition, give_up, interrupt, number


class Peeking(Section, key="peek", per_bot=True):
    """Looking round a corner before a throw."""

    reach_m: float = number(10, 0, 30, "m", "How far it goes for a view of the place.")
    look_s: float = number(0.6, 0, 5, "s", "How long it looks before it throws.")


class PeekAndThrow(Parent):
    """Goes to a corner with a view of an enemy's place, and throws a grenade there."""

    name, children = "peek_and_throw", {"Peek": "it has found a corner"}

    def __init__(self, corner: Point, enemy: Point) -> None:
        self.corner, self.enemy = corner, enemy

    def think(self, bot: Bot) -> None:
        bot.mark(self.enemy, "grenade here", radius_m=2)

    def pick(self, bot: Bot) -> Transition:
        return Transition(Peek(self), "goes to the corner", "peek.reach_m")


class Peek(State):
    name, transitions = "peek", {"Throw": "it is at the corner"}

    def __init__(self, plan: PeekAndThrow) -> None:
        self.plan = plan

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.plan.enemy)
        return None if bot.move_to(self.plan.corner, within=0.4) is GOING else Transition(Throw(self.plan), "peeks")


class Throw(Peek):
    name, transitions = "throw", {}

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self.plan.enemy)
        if bot.waited(bot.tuning[Peeking].look_s) and bot.throw_at(self.plan.enemy):
            return give_up("has thrown", "peek.look_s")
        return give_up("cannot throw") if bot.waited(6) else None


@interrupt(Priority.COMBAT + 1, to=PeekAndThrow)
def flush_out(bot: Bot) -> Transition | None:
    busy = bot.senses.enemies_in_view or not bot.weapons.grenades
    for enemy in () if busy else bot.senses.contacts:
        if not bot.cooling_down(Peek) and enemy.distance < bot.weapons.throwable.range_m and not bot.clear_to(enemy.at):
            bot.cool_down(Peek, 8)
            for side in (1, -1):
                if corner := bot.map.vantage_on(enemy.at, bot.tuning[Peeking].reach_m, side):
                    return Transition(PeekAndThrow(corner, enemy.at), "knows of an enemy behind a wall")
    return None
