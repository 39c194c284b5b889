"""What conquest adds to tunables, scripts and events."""

from dataclasses import dataclass

from sandbox.config.scenario.step_spec import Step
from sandbox.config.spec import Point, Spec
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import count, number
from sandbox.core.events.base import Event


class Commanding(Section, key="command", per_bot=True):
    """How a leader splits its team's force. Shares are scaled down together if they leave too few to attack."""

    review_s: float = number(20, 2, 300, "s", "Time between plans; a hack or a capture brings one on at once.")
    garrison: float = number(0.05, 0, 1, "", "Share left at each quiet site.")
    relief: float = number(0.2, 0, 1, "", "Share sent to a site where comrades are dying.")
    rescue: float = number(0.45, 0, 1, "", "Share sent to a site that stands hacked, by either side.")
    least_attack: float = number(0.4, 0, 1, "", "Share that attacks, whatever else is going on.")
    second_front: float = number(0.25, 0, 0.5, "", "Share of the attackers sent to a second site.")
    stubbornness: float = number(1.5, 1, 5, "×", "A new objective must be this much nearer than the present one.")
    patience_s: float = number(100, 10, 1800, "s", "It tries another objective after failing at one for this long.")
    site_m: float = number(45, 5, 150, "m", "Deaths this near a console count as a fight for it.")
    perimeter_m: float = number(22, 0, 80, "m", "Those who cannot hack are spread this far about a console.")
    player_s: float = number(120, 5, 1800, "s", "A player's order stands this long.")
    fight_deaths: int = count(
        3, 0, 40, "", "A site counts as fought over once this many comrades have just died there."
    )
    tower_distance: float = number(
        0.7, 0.05, 10, "×", "A tower counts as this far off, since it falls at once and gives a spawn."
    )


@Step.extend
class CommandStep(Spec):
    """A player's order to the whole team."""

    command_attack: Point | None = None
    command_defend: Point | None = None
    command_release: bool = False


@dataclass(slots=True)
class Chat(Event):
    """A line in command chat. Its `kind` is order, advice or defer."""

    event = "chat"
    kind: str
    text: str
