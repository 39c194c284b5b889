"""`botfeel feel`."""

import json
import math
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sandbox.cli import options
from sandbox.cli.app import FAILED, app, complain, say
from sandbox.cli.lab_options import FirstSeed, Jobs

if TYPE_CHECKING:
    from sandbox.lab.promises import PromiseCheck


@app.command()
def feel(
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON, a line a promise.")] = False,
    seed: FirstSeed = 1,
    game_name: options.GameName = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    jobs: Jobs = None,
) -> None:
    """Check the tunables against the five promises of fair play, or the game's own. Exits 1 if one is broken."""
    game, values = options.tuned_values(game_name, tunables, sets)

    from sandbox.lab.game_promises import check_game_promises
    from sandbox.lab.promises import check_promises

    promises = (check_game_promises if game.promises else check_promises)(game, values, seed, jobs)
    for promise in promises:
        if as_json:
            say(json.dumps({"promise": promise.name, "kept": promise.kept, "checks": [*map(_plain, promise.checks)]}))
        else:
            say("\n".join([f"{'kept' if promise.kept else 'BROKEN':7}{promise.name}", *map(_line, promise.checks)]))
    if broken := [promise.name.lower() for promise in promises if not promise.kept]:
        complain(f"Broken: {'; '.join(broken)}.")
        raise typer.Exit(FAILED)


def _line(check: "PromiseCheck") -> str:
    figure, number = check.figure, ("{:.0%}" if check.is_share else "{:.3g}").format
    measured = "no shot was fired" if check.is_share else "it never happened"
    if figure:
        measured = f"{number(figure.value):>4}  (95% CI {number(figure.low)} to {number(figure.high)})"
    wanted = f"{number(check.least)} " + ("or more" if math.isinf(check.most) else f"to {number(check.most)}")
    wanted = f"{number(check.most)} or less" if math.isinf(check.least) else wanted
    unsure = figure and any(figure.low < bar < figure.high for bar in (check.least, check.most))
    comment = ("" if check.holds else ": not met") + (", too close to call" if unsure else "")
    return f"{'':9}{check.what:40} {measured:28} wants {wanted}{comment}"


def _plain(check: "PromiseCheck") -> dict[str, Any]:
    figures = (
        dict(zip(("value", "low", "high"), (round(x, 4) for x in check.figure), strict=True)) if check.figure else {}
    )
    least, most = (None if math.isinf(bar) else bar for bar in (check.least, check.most))
    return {"what": check.what, "value": None, **figures, "least": least, "most": most, "holds": check.holds}
