"""What the panel's widgets are built on."""

from dataclasses import dataclass, field

from sandbox.config.tunables.scopes import Scope
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.ui.widget import FormState, Widget

WIDTH = 360
LEFT, RIGHT = 16, WIDTH - 18


@dataclass(kw_only=True)
class PanelState(FormState):
    """Which page, search and scope the panel shows, and the controller that its rows edit."""

    controller: TuningController
    page: str = "Feel"
    query: str = ""
    scope: Scope = field(default_factory=Scope)
    bot: Scope | None = None
    """The bot that is selected, or that the mode is about."""
    opened: set[str] = field(default_factory=set)


class PanelWidget(Widget):
    """A widget as wide as the panel."""

    width = WIDTH
    plain_key = ""
    """The tunable that it edits, if any."""

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        self.state, self.controller = state, state.controller
