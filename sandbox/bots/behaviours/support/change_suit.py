"""An exosuit changes suit at a terminal."""

from sandbox.bots.authoring import GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.errands import may_go_to
from sandbox.bots.systems.suits import SuitChoice, wanted_suit
from sandbox.config.game.roles import MaxSuit
from sandbox.world.bodies import Use
from sandbox.world.things import Terminal


def _terminal_near(bot: Bot) -> Terminal | None:
    team, most_m = bot.actor.team, bot.tuning[MaxSuit].terminal_m
    near = [t for t in bot.map.terminals if t.serves(team) and bot.distance(t.at) <= most_m]
    for terminal in sorted(near, key=lambda t: bot.distance(t.at))[:2]:
        if bot.tools.can_reach(terminal):
            return terminal
        if may_go_to(bot, terminal.at) and bot.map.route_length(terminal.at) <= most_m:
            return terminal
    return None


class Refit(Parent):
    """Lasts until it wears the suit that it wants."""

    name = "refit"
    children = {"VisitTerminal": ""}

    def __init__(self, terminal: Terminal, suit: str, why: str) -> None:
        self.terminal, self.suit, self.why = terminal, suit, why

    def pick(self, bot: Bot) -> Transition:
        return Transition(VisitTerminal(self), "")

    def think(self, bot: Bot) -> Transition | None:
        done = bot.actor.suit == self.suit
        if not done and self.terminal.serves(bot.actor.team):
            return None
        bot.cool_down(Refit, bot.tuning[MaxSuit].keep_s)
        return finish("has changed suit" if done else f"{self.terminal.name} is lost")


class VisitTerminal(State):
    """Walks to the terminal and uses it."""

    name = "terminal"

    def __init__(self, refit: Refit) -> None:
        self.refit = refit

    def think(self, bot: Bot) -> Transition | None:
        terminal = self.refit.terminal
        if bot.tools.can_reach(terminal):
            bot.stop_moving()
            bot.look_at(terminal.at)
            bot.blackboard(SuitChoice).why = self.refit.why
            bot.tools.use(Use.REFIT, terminal, bot.actor.game.kits.index((bot.actor.class_name, self.refit.suit)))
        elif bot.move_to(terminal.at) is not GOING or bot.locked_door:
            bot.cool_down(Refit, max(bot.tuning[MaxSuit].keep_s, 1))
            return give_up(f"cannot reach {terminal.name}")
        return None


@interrupt(Priority.CHANGE_SUIT, to=Refit, roles=("exosuit",))
def change_suit(bot: Bot) -> Transition | None:
    """What it has heard calls for another suit, and a terminal is within `suit.terminal_m`."""
    choice = bot.blackboard(SuitChoice)
    if not choice.undecided or bot.cooling_down(Refit):
        return None
    suit, why = wanted_suit(bot)
    terminal = None if suit == bot.actor.suit else _terminal_near(bot)
    if terminal is None:
        choice.undecided = False
        return None
    return Transition(Refit(terminal, suit, why), f"{why}: wants the {suit.replace('_', '-')} suit", "suit.terminal_m")
