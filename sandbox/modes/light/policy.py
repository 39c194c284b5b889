"""How a bot of the light game thinks: its role decides, and the war's senses, legs and firefight serve it."""

from collections.abc import Iterable

from sandbox.bots.authoring import Bot, Priority, Transition, interrupt
from sandbox.bots.behaviours.objectives.door import get_through_door
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.modes.light.game import Game
from sandbox.modes.light.roles.role import ROLES, PresentRole
from sandbox.modes.light.states import Attack
from sandbox.modes.light.team import Team
from sandbox.senses.contacts import Contact


class LightPolicy(BotPolicy):
    calls_out = False

    def __init__(self, game: Game, teams: dict[str, Team]) -> None:
        self.game, self.teams = game, teams

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        return [play_role, get_through_door]

    def pick_target(self, bot: Bot) -> Contact | None:
        role = bot.blackboard(PresentRole).role
        target = role.subject_of(Attack) if role else None
        return target if target is not None and target.full else None


@interrupt(Priority.DUTY, to=tuple(ROLES.values()), mode="light")
def play_role(bot: Bot) -> Transition | None:
    """Its team has given it a role."""
    policy = bot.policy
    assert isinstance(policy, LightPolicy)
    pack = policy.game.packs[bot.actor.name]
    if not pack.role:
        return None
    return Transition(ROLES[pack.role](policy.game, policy.teams[bot.actor.team], pack), f"its role is {pack.role}")
