"""Small fights, and their moments as a file has them."""

from sandbox.config.behaviours import using
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match
from sandbox.moments.capture import TunablesFiles, outline_of, with_state
from tests.support import Fight

SKIRMISH = """
map: {size: [90, 40], objects: [{kind: rock, at: [45, 30], radius: 2}]}
seconds: 2
actors:
  - {name: ada, team: NC, at: [30, 20], order: {attack: [70, 20]}, invulnerable: true}
  - {name: ben, team: NC, at: [28, 24], invulnerable: true}
  - {name: rex, team: TR, at: [60, 20], facing: 180, order: {defend: [60, 20]}, invulnerable: true}
"""
WATCH = """
map: {size: [60, 40]}
actors:
  - {name: guard, team: NC, at: [18, 10], order: hold}
  - {name: mark, team: TR, control: dummy, at: [41, 29], invulnerable: true}
"""
"""The guard sees the dummy only with a cone of over 80 degrees."""


def moment_of(match):
    """Through its text."""
    with using(match.world.game.behaviours.folder):
        return parse_scenario(scenario_text(with_state(outline_of(match, TunablesFiles()), match)))


def begin(moment, tunables=None, /, **changes):
    moment = moment.model_copy(update=changes)
    return Fight(Match(moment, Tuning(moment.values | (tunables or {}), moment.game)))


def digest_after(fight, seconds):
    return fight.run(seconds).match.digest
