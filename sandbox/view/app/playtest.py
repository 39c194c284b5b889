"""The window of `botfeel playtest`, which a tester sees in place of the designer's."""

from collections.abc import Callable

from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import FightSetup
from sandbox.view.app import window
from sandbox.view.app.application import Application
from sandbox.view.state.session import Session
from sandbox.view.tools.trial.scripts import Script


def run_playtest(script: Script, backdrop: FightSetup, size: tuple[int, int] | None) -> None:
    """Open a window that is in a trial from first to last. Raises the `InputError` that ends it, if one does.

    The window needs a fight, so `backdrop` waits behind the pages, and lends the rounds its painted ground.
    """
    failures: list[InputError] = []
    window.play(lambda: waiting_fight(backdrop), size, lambda app: begin(app, script, failures.append))
    for failure in failures:
        raise failure


def waiting_fight(setup: FightSetup) -> Session:
    session = Session(setup)
    if session.match.player is None:
        raise InputError(f"{setup.scenario.name} has no player for a tester: add an actor with `control: player`")
    # A fight that is under way is not recorded, and this one is never played.
    session.step()
    return session


def begin(app: Application, script: Script, failed: Callable[[InputError], None]) -> None:
    def ended(failure: InputError | None) -> None:
        app.state.quit()
        if failure:
            failed(failure)

    # A designer is told when a behaviour is switched off for a mistake. A tester would judge the bots without it.
    if behaviours := app.state.shown.stage.game.behaviours.folder:
        behaviours.forgiving = False
    app.parts.trial.begin(script, ended)
