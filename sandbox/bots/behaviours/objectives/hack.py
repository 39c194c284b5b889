"""Hacking consoles and terminals."""

from sandbox.bots.authoring import BLOCKED, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.errands import Cooldown, runs_errands
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.morale import Objectives
from sandbox.config.game.tactics import Duties
from sandbox.world.bodies import Use
from sandbox.world.things import Console, Fixture


def _is_free_to_hack(bot: Bot) -> bool:
    return bot.tuning[Skills].hacking > 0 and runs_errands(bot) and not bot.cooling_down(Cooldown.TOOLS)


def _hack_a_terminal(bot: Bot, in_sight: bool) -> Transition | None:
    for terminal in bot.within(bot.tuning[Objectives].terminal_m, bot.map.terminals):
        if _is_for_me(bot, terminal) and (not in_sight or bot.clear_to(terminal.at)):
            return Transition(Objective(terminal), f"{terminal.name} is the enemy's", "objective.terminal_m")
    return None


def _is_for_me(bot: Bot, fixture: Fixture) -> bool:
    return bot.tools.can_hack(fixture) and not bot.cooling_down(fixture) and not _comrade_is_at_it(bot, fixture)


def _comrade_is_at_it(bot: Bot, fixture: Fixture) -> bool:
    """One who will be done sooner, that is: a hacker takes over from a veteran that has only begun."""
    if (at_work := bot.comrades.hacking(fixture)) is None:
        return False
    hacker, progress = at_work
    return hacker.tuning[Skills].hacking >= bot.tuning[Skills].hacking or progress > 0.5


class Objective(Parent):
    """Lasts until the thing is hacked, by anybody."""

    name = "objective"
    children = {"GoToHack": ""}

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def pick(self, bot: Bot) -> Transition:
        return Transition(GoToHack(self._fixture), "")

    def think(self, bot: Bot) -> Transition | None:
        if not bot.tools.can_hack(self._fixture):
            return finish(f"{self._fixture.name} is {'hacked' if self._fixture.hacked_by else 'secure'}")
        if bot.tools.job is None and _comrade_is_at_it(bot, self._fixture):
            return finish("a comrade is hacking it")
        return None


class GoToHack(State):
    """Runs to it."""

    name = "approach"
    transitions = {"HackFixture": "it is within reach"}

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def think(self, bot: Bot) -> Transition | None:
        fixture = self._fixture
        if bot.tools.can_reach(fixture):
            return Transition(HackFixture(fixture), "is within reach")
        if bot.move_to(fixture.at, within=0.5) is BLOCKED:
            bot.cool_down(fixture, bot.tuning[Duties].give_up_s)
            return give_up(f"cannot reach {fixture.name}")
        return None


class HackFixture(State):
    """Works at it, with its back to the room."""

    name = "hack"

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def enter(self, bot: Bot) -> None:
        bot.look_at(self._fixture.at)
        bot.tools.use(Use.HACK, self._fixture)
        bot.crouch(isinstance(self._fixture, Console))

    def think(self, bot: Bot) -> Transition | None:
        return None if bot.tools.can_reach(self._fixture) else finish("was pushed away")


@interrupt(Priority.HACK_OBJECTIVE, to=Objective)
def hack_objective(bot: Bot) -> Transition | None:
    """It can hack a console within `objective.console_m`, or a terminal within `objective.terminal_m`."""
    if not _is_free_to_hack(bot):
        return None
    for console in bot.within(bot.tuning[Objectives].console_m, bot.map.consoles):
        if _is_for_me(bot, console):
            whose = "ours, but hacked" if console.owner in bot.actor.allies else "not ours"
            return Transition(Objective(console), f"{console.name} is {whose}", "objective.console_m")
    return _hack_a_terminal(bot, in_sight=False)


@interrupt(Priority.HACK_IN_PASSING, to=Objective, roles=("infiltrator", "commander"))
def hack_in_passing(bot: Bot) -> Transition | None:
    """An enemy terminal in plain sight is worth a moment, even on the way to a console."""
    if bot.tools.in_use or not _is_free_to_hack(bot):
        return None
    return _hack_a_terminal(bot, in_sight=True)
