"""`botfeel why`."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import app, say
from sandbox.cli.progress import progress
from sandbox.config.errors import InputError
from sandbox.config.messages import shown, suggest
from sandbox.config.names import TICK_S, TICKS_PER_SECOND

if TYPE_CHECKING:
    from sandbox.bots.bot import Bot
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.core.events.base import Event
    from sandbox.match.match import Match


@app.command()
def why(
    source: options.ScenarioOrReplay,
    actor: Annotated[str, typer.Option("--actor", metavar="NAME", help="The bot to ask.")],
    at: Annotated[float, typer.Option("--at", metavar="S", help="The moment, in seconds from the start.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON, on one line.")] = False,
    seed: options.Seed = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
    stand_in: options.StandIn = None,
) -> None:
    """Say what a bot is doing at a moment, and why it is not firing, moving or doing anything else."""
    options.check_seconds("--at", at)
    options.load_modes(source, *tunables or ())

    from sandbox.bots.inspection import report_on
    from sandbox.cli.why_report import as_data, as_lines
    from sandbox.replay.recording import is_replay
    from sandbox.why.answer import why_not

    tick = round(at * TICKS_PER_SECOND)
    if is_replay(source):
        options.check_replay_options(source, None, seed, tunables, sets, bots, stand_in)
        match, events = _replay_to(source, tick, actor)
    else:
        match, events = _play_to(options.fight_setup(source, seed, None, tunables, sets, bots, stand_in), tick, actor)
    bot = _bot_named(match, actor)
    report, answer = report_on(match.bot_manager, bot, events), why_not(match, bot, events)
    for line in [json.dumps(as_data(report, answer))] if as_json else as_lines(report, answer):
        say(line)


def _play_to(setup: "FightSetup", tick: int, actor: str) -> "tuple[Match, list[Event]]":
    from sandbox.match.match import Match

    with progress(setup.scenario.name, tick) as advance:
        match, events = Match(setup.scenario, setup.tuning()), []
        for _ in range(tick):
            events += [event for event in match.step() if event.actor == actor]
            advance()
    return match, events


def _replay_to(path: str, tick: int, actor: str) -> "tuple[Match, list[Event]]":
    from sandbox.replay.recording import open_replay
    from sandbox.replay.rerun import Rerun

    with closing(open_replay(path)) as recording:
        if tick > recording.last_tick:
            raise InputError(
                f"--at is {tick * TICK_S:g} s, and the replay ends at {recording.last_tick * TICK_S:.2f} s"
            )
        rerun = Rerun(recording)
        with progress(recording.header.name, tick) as advance:
            rerun.verify(tick, each_tick=advance)
        if (match := rerun.match_at(tick)) is None:
            raise InputError(f"a bot's reasons cannot be read at that moment: {rerun.mismatch}", path)
        return match, [event for event in recording.events_between(0, tick * TICK_S) if event.actor == actor]


def _bot_named(match: "Match", name: str) -> "Bot":
    if bot := match.bot_manager.bot_named(name):
        return bot
    if name in match.world.named:
        raise InputError(f"{shown(name)} is not a bot, so it has no reasons to give")
    names = [bot.name for bot in match.bot_manager.bots.values()]
    hint = suggest(name, names) if names else "it has no bots"
    raise InputError(f"no bot in the fight at {match.time:g} s is called {shown(name)}; {hint}")
