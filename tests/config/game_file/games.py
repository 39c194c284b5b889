"""Games that the tests share."""

from sandbox.config.game_file.files import game_from_tree
from sandbox.config.yaml.reader import parse_document

HARBOUR = """\
name: Harbour
weapons:
  pump: {like: sweeper, label: Pump gun, set: {damage: 12, pellets: 9}}
classes:
  officer: {like: basic, set: {loadout.primary: pump, vision.fov_deg: 90}}
  marksman: {like: vet, set: {loadout.primary: bolt_driver}}
teams:
  police: {colour: "#3070ff", mix: {officer: 3, marksman: 1}}
  gang: {colour: "#e0a020", mix: {officer: 1}}
"""


def game_of(text):
    return game_from_tree(parse_document(text))


def with_game(scenario, game=HARBOUR):
    """A scenario's text with a game inside it."""
    return "game:\n" + "".join(f"  {line}\n" for line in game.splitlines()) + scenario
