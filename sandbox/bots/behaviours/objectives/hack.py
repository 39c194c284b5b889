"""Hacking consoles and terminals."""

from sandbox.bots.bot import Bot
from sandbox.bots.errands import runs_errands
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import BLOCKED
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.morale import Objectives
from sandbox.config.game.tactics import Duties
from sandbox.world.bodies import Use
from sandbox.world.reach import can_hack, within_reach
from sandbox.world.things import Console, Fixture

# Above idle curiosity: gunfire is everywhere at a contested console.
OBJECTIVE = INVESTIGATE + 2


@interrupt(OBJECTIVE, every=10)
def hack_objective(bot: Bot) -> Transition | None:
    if not _is_free_to_hack(bot):
        return None
    for console in bot.within(bot.tuning[Objectives].console_m, bot.world.consoles):
        if _is_for_me(bot, console):
            whose = "ours, but hacked" if console.owner == bot.actor.team else "not ours"
            return Transition(Objective(console), f"{console.name} is {whose}", "objective.console_m")
    return _hack_a_terminal(bot, in_sight=False)


@interrupt(OBJECTIVE + 1, classes=("hacker", "ace"), every=10)
def hack_in_passing(bot: Bot) -> Transition | None:
    """A terminal in plain sight is worth a moment, even on the way to a console."""
    if bot.command.use or not _is_free_to_hack(bot):
        return None
    return _hack_a_terminal(bot, in_sight=True)


def _is_free_to_hack(bot: Bot) -> bool:
    return bot.tuning[Skills].hacking > 0 and runs_errands(bot) and not bot.cooling_down("tool")


def _hack_a_terminal(bot: Bot, in_sight: bool) -> Transition | None:
    for terminal in bot.within(bot.tuning[Objectives].terminal_m, bot.world.terminals):
        if _is_for_me(bot, terminal) and (not in_sight or bot.clear_to(terminal.at)):
            return Transition(Objective(terminal), f"{terminal.name} is the enemy's", "objective.terminal_m")
    return None


def _is_for_me(bot: Bot, fixture: Fixture) -> bool:
    return can_hack(bot.actor, fixture) and not bot.cooling_down(fixture.name) and not _comrade_is_at_it(bot, fixture)


def _comrade_is_at_it(bot: Bot, fixture: Fixture) -> bool:
    """One who will be done sooner, that is: a hacker takes over from a vet that has only begun."""
    world, skill = bot.world, bot.tuning[Skills].hacking
    for handle, job in world.jobs.items():
        if job.on is fixture and handle != bot.actor.handle and (other := world.actor(handle)).team == bot.actor.team:
            return other.tuning[Skills].hacking >= skill or job.progress > 0.5
    return False


class Objective(Parent):
    """Lasts until the thing is hacked, by anybody."""

    name = "objective"

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def pick(self, bot: Bot) -> Transition:
        return Transition(GoToHack(self._fixture), "")

    def think(self, bot: Bot) -> Transition | None:
        if not can_hack(bot.actor, self._fixture):
            return finish(f"{self._fixture.name} is {'hacked' if self._fixture.hacked_by else 'secure'}")
        if bot.actor.handle not in bot.world.jobs and _comrade_is_at_it(bot, self._fixture):
            return finish("a comrade is hacking it")
        return None


class GoToHack(State):
    """Runs to it."""

    name = "approach"

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def think(self, bot: Bot) -> Transition | None:
        fixture = self._fixture
        if within_reach(bot.world, bot.actor, fixture):
            return Transition(Hacking(fixture), "is within reach")
        if bot.travel.go(fixture.at, within=0.5) is BLOCKED:
            bot.cool_down(fixture.name, bot.tuning[Duties].give_up_s)
            return give_up(f"cannot reach {fixture.name}")
        return None


class Hacking(State):
    """Works at it, with its back to the room."""

    name = "hack"

    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture

    def enter(self, bot: Bot) -> None:
        bot.look_at(self._fixture.at)
        bot.use(Use.HACK, self._fixture)
        bot.stance.crouch = isinstance(self._fixture, Console)

    def think(self, bot: Bot) -> Transition | None:
        return None if within_reach(bot.world, bot.actor, self._fixture) else finish("was pushed away")
