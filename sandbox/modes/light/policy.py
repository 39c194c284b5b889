"""The behaviours of a bot in the light game. Its role makes every choice."""

from collections.abc import Iterable

from sandbox.bots.authoring import Bot, Priority, Transition, interrupt
from sandbox.bots.behaviours.objectives.door import get_through_door
from sandbox.bots.behaviours.survival import SURVIVAL
from sandbox.bots.hsm.interrupt import Interrupt
from sandbox.bots.policy import BotPolicy
from sandbox.modes.light.roles.bearer import Bearer
from sandbox.modes.light.roles.escort import Escort
from sandbox.modes.light.roles.fetch import Fetch
from sandbox.modes.light.roles.fortress import Fortress
from sandbox.modes.light.roles.ordered import Ordered
from sandbox.modes.light.roles.role import RoleBlackboard
from sandbox.modes.light.roles.rush import Rush
from sandbox.modes.light.states import Attack
from sandbox.modes.light.team import LightTeam
from sandbox.senses.contacts import Contact

ROLES = {role.name: role for role in (Bearer, Escort, Fetch, Fortress, Ordered, Rush)}


class LightPolicy(BotPolicy):
    """A bot plays its role and gets through locked doors. It has none of the other shared behaviours."""

    calls_out = False

    def __init__(self, teams: dict[str, LightTeam]) -> None:
        self.teams = teams

    def interrupts(self, bot: Bot) -> Iterable[Interrupt]:
        return [play_role, get_through_door, *SURVIVAL]

    def pick_target(self, bot: Bot) -> Contact | None:
        role = bot.blackboard(RoleBlackboard).role
        target = role.subject_of(Attack) if role else None
        return target if target is not None and target.full else None


@interrupt(Priority.DUTY, to=tuple(ROLES.values()), mode="light")
def play_role(bot: Bot) -> Transition | None:
    """Its team has given it a role."""
    policy = bot.policy
    assert isinstance(policy, LightPolicy)
    team = policy.teams[bot.actor.team]
    soldier = team.game.soldiers[bot.actor.name]
    role = soldier.role
    return Transition(ROLES[role](team, soldier), f"its role is {role}") if role else None
