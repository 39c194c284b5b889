"""How the players' enemies behave: they go where the director says, flank and attack."""

from collections.abc import Iterable

from sandbox.bots.authoring import BLOCKED, GOING, Bot, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.modes.waves.tunables import Directing
from sandbox.senses.contacts import DAMAGE, Contact
from sandbox.world.things import Actor

_WATCH_M = 25.0
_RETRY_S = 3.0


class Briefing:
    """A bot's blackboard entry: which player the director sent it at, and where that player was."""

    player: Actor | None = None
    handle = NOBODY
    """The handle of the player, or of its vehicle."""
    place: Point = (0.0, 0.0)
    told_at = 0.0


class Assault(Parent):
    """Goes for the player that the director gave it."""

    name = "assault"
    children = {"Pursue": ""}

    def pick(self, bot: Bot) -> Transition:
        return Transition(Pursue(), "")

    def think(self, bot: Bot) -> Transition | None:
        return finish("its player is gone") if bot.blackboard(Briefing).player is None else None


class Pursue(State):
    """Runs to where it was last told that its player is."""

    name = "pursue"

    def think(self, bot: Bot) -> Transition | None:
        place = bot.blackboard(Briefing).place
        way = bot.move_to(place, within=2)
        if way is BLOCKED:
            bot.cool_down(Assault, _RETRY_S)
            return give_up("cannot get there")
        bot.keep_eyes_on(place, _WATCH_M if way is GOING else 0)
        return None


class AttackerPolicy(BotPolicy):
    """Adds the assault to a soldier's behaviours, and makes it flank the player that it was sent at."""

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        return [*super().interrupts(bot), assault]

    def pick_clue(self, bot: Bot) -> Contact | None:
        """One who has been told where to go turns aside only for a hit."""
        clue = super().pick_clue(bot)
        if clue is None or clue.cause == DAMAGE or bot.blackboard(Briefing).player is None:
            return clue
        clue.examined = True
        return None

    def flanks(self, bot: Bot) -> bool:
        return bot.tuning[Directing].flanking or super().flanks(bot)

    def pick_flank(self, bot: Bot) -> Contact | None:
        """Its own player, seen or only told of; else whoever it would fight."""
        briefing = bot.blackboard(Briefing)
        told = (c for c in bot.senses.contacts if c.target == briefing.handle and briefing.player)
        mine, seen = next(told, None), self.pick_target(bot)
        return seen if mine is None or (seen and seen.distance < mine.distance / 2) else mine


@interrupt(Priority.ASSAULT, to=Assault, mode="waves")
def assault(bot: Bot) -> Transition | None:
    """The director has sent it at a player."""
    player = bot.blackboard(Briefing).player
    if player is None or bot.order is not None or bot.cooling_down(Assault):
        return None
    return Transition(Assault(), f"the director sends it at {player.name}")
