"""`botfeel playtest`."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from sandbox.cli import options
from sandbox.cli.app import BAD_INPUT, app, complain, say
from sandbox.cli.picture_options import parse_size
from sandbox.config.errors import InputError

if TYPE_CHECKING:
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.playtest.questions import Questionnaire
    from sandbox.view.tools.trial.scripts import Script

_ROUNDS, _ROUND_S, _CLIPS, _CLIP_S = 6, 60.0, 12, 4.0
_MAX_ROUNDS, _MAX_ROUND_S, _MAX_CLIPS, _MAX_CLIP_S = 100, 3600, 200, 30
_FIGHT_OPTIONS = ("presets", "rounds", "seed", "tunables", "sets", "bots")
_WINDOW_OPTIONS = ("tester", "questions", "seconds", "size", "behaviours")
_log = logging.getLogger("botfeel")

Sitting = Callable[[str], "Script"]


@app.command()
def playtest(
    context: typer.Context,
    given: Annotated[
        list[str] | None,
        typer.Argument(metavar="SCENARIO", help="What is played. Or more folders for --report or --person-or-bot."),
    ] = None,
    presets: Annotated[
        str | None,
        typer.Option("--presets", metavar="A,B", help="Tunables files, saved presets, easy, normal or hard."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="DIR", help="The folder for the results, or the report.")
    ] = None,
    report: Annotated[
        list[Path] | None, typer.Option("--report", metavar="DIR", help="Report on all the testers in this folder.")
    ] = None,
    person_or_bot: Annotated[
        list[Path] | None,
        typer.Option("--person-or-bot", metavar="REPLAYS", help="Show clips from this replay, or folder of replays."),
    ] = None,
    tester: Annotated[
        str | None, typer.Option("--tester", metavar="NAME", help="Without it, the window asks each tester.")
    ] = None,
    questions: Annotated[Path | None, typer.Option("--questions", metavar="F.yaml", help="Your own questions.")] = None,
    rounds: Annotated[
        int | None, typer.Option("--rounds", metavar="N", help=f"Rounds of each preset; {_ROUNDS} by default.")
    ] = None,
    clips: Annotated[
        int | None, typer.Option("--clips", metavar="N", help=f"Clips for each tester; {_CLIPS} by default.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option("--seconds", metavar="S", help="How long a round or a clip lasts.")
    ] = None,
    size: Annotated[str | None, typer.Option("--size", metavar="WxH", help="The window's size.")] = None,
    seed: options.Seed = None,
    tunables: options.Tunables = None,
    sets: options.Sets = None,
    behaviours: options.Behaviours = None,
    bots: options.Bots = None,
) -> None:
    """Give testers blind rounds of some presets, or clips to tell people from bots in; or report what they found."""
    given = given or []
    if report:
        _refuse(context, "--report", *_FIGHT_OPTIONS, *_WINDOW_OPTIONS, "person_or_bot", "clips")
        _report([*report, *map(Path, given)], output or report[0])
        return
    if not person_or_bot and (len(given) != 1 or presets is None):
        raise InputError("playtest wants SCENARIO --presets A,B -o DIR, or --person-or-bot REPLAYS, or --report DIR")
    if output is None:
        raise InputError("playtest wants -o DIR, the folder that the results go in")

    from sandbox.playtest.questions import Questionnaire, read_questionnaire

    pixels = None if size is None else parse_size(size)
    asked = read_questionnaire(questions) if questions else Questionnaire()
    if person_or_bot:
        _refuse(context, "--person-or-bot", *_FIGHT_OPTIONS)
        count = _within("--clips", clips, _CLIPS, 2, _MAX_CLIPS)
        clip_s = _within("--seconds", seconds, _CLIP_S, 1, _MAX_CLIP_S)
        sitting, backdrop = _clips([*person_or_bot, *map(Path, given)], int(count), clip_s, asked, output)
    else:
        _refuse(context, "--presets", "clips")
        setup = options.fight_setup(given[0], seed, None, tunables, sets, bots)
        count = _within("--rounds", rounds, _ROUNDS, 1, _MAX_ROUNDS)
        round_s = _within("--seconds", seconds, min(max(setup.scenario.seconds, 1), _ROUND_S), 1, _MAX_ROUND_S)
        sitting, backdrop = _rounds(setup, presets or "", int(count), round_s, asked, output)
    _run(sitting, backdrop, tester, output, pixels)


def _refuse(context: typer.Context, use: str, *names: str) -> None:
    for option in context.command.params:
        if option.name in names and context.params[option.name] not in (None, [], ()):
            raise InputError(f"{option.opts[-1]} does not go with {use}")


def _within(option: str, value: float | None, default: float, least: float, most: float) -> float:
    if value is not None and not least <= value <= most:
        raise InputError(f"{option} wants {least} to {most:,}, not {value}")
    return default if value is None else value


def _rounds(
    setup: "FightSetup", presets: str, groups: int, round_s: float, asked: "Questionnaire", output: Path
) -> "tuple[Sitting, FightSetup]":
    from sandbox.cli.playtest_presets import preset_setups
    from sandbox.playtest.plan import Plan
    from sandbox.view.tools.trial.scripts import rounds_sitting

    plan = Plan(preset_setups(setup, presets), groups, round_s, setup.scenario.seed, asked)
    values = list(plan.conditions.presets.values())
    if any(values.count(each) > 1 for each in values):
        _log.warning("two of the presets give the same values, so any preference between them is chance")
    return partial(rounds_sitting, plan, output, SystemRandom()), plan.setup(next(iter(plan.setups)), 0)


def _clips(
    sources: list[Path], count: int, seconds: float, asked: "Questionnaire", output: Path
) -> "tuple[Sitting, FightSetup]":
    options.load_modes()

    from sandbox.config.scenario.scenario_files import load_scenario, shipped_scenarios
    from sandbox.config.scenario.setup import FightSetup
    from sandbox.playtest.clips import choose_clips
    from sandbox.view.app.clip_film import ClipFilm
    from sandbox.view.tools.trial.scripts import clips_sitting

    if count % 2:
        raise InputError(f"--clips wants an even number, since half are of people, not {count}")
    rng = SystemRandom()
    clips = choose_clips(sources, count, seconds, rng)
    if len(clips) < count:
        _log.warning(
            "these replays give only %d clips; more of them, or a lower --seconds, would give more", len(clips)
        )
    sitting = partial(clips_sitting, clips, partial(ClipFilm, rng), asked, output, rng)
    return sitting, FightSetup(load_scenario(shipped_scenarios()["duel"]))


def _run(
    sitting: Sitting, backdrop: "FightSetup", tester: str | None, output: Path, size: tuple[int, int] | None
) -> None:
    """Nothing that it prints gives a preset away, as the tester may see the terminal."""
    from sandbox.config.disk import explained
    from sandbox.lab.pages import command_line
    from sandbox.playtest.folder import checked_name
    from sandbox.view.app import window
    from sandbox.view.app.playtest import run_playtest
    from sandbox.view.tools.trial.scripts import playtest

    tester = None if tester is None else checked_name(tester)
    if not window.has_display():
        raise InputError("there is no display for a tester to use; --report needs none")
    with explained(output, "made"):
        output.mkdir(parents=True, exist_ok=True)
    run_playtest(playtest(sitting, tester), backdrop, size)
    say(f"To see what the testers found: {command_line(['botfeel', 'playtest', '--report', str(output)])}")


def _report(folders: list[Path], output: Path) -> None:
    from sandbox.lab.playtests.report import write_report
    from sandbox.playtest.findings import cautions, studies_of
    from sandbox.playtest.folder import read_sittings

    stored, faults = read_sittings(folders)
    for fault in faults:
        complain(fault)
    if not (studies := studies_of(stored)):
        raise InputError("holds no playtest in which anything was played", ", ".join(map(str, folders)))
    notes = cautions(studies)
    page = write_report(studies, [*(f"Left out: {fault}" for fault in faults), *notes], output)
    for note in notes:
        _log.warning("%s", note)
    for study in studies:
        say("\n  ".join([f"{study.title} ({study.extent()})", *study.verdict()]))
    say(f"Wrote {page}, and the tables beside it.")
    if faults:
        raise typer.Exit(BAD_INPUT)
