import math

from tests.support import fight

NO_TERMINAL = """
map: {size: [120, 60]}
actors:
  - {name: dry, team: NC, at: [50, 30], ammunition: 2}
  - {name: mark, team: TR, control: dummy, at: [62, 30], invulnerable: true}
"""


def test_with_nowhere_to_resupply_a_bot_neither_charges_nor_stalks_the_enemy():
    run = fight(NO_TERMINAL, 60)
    states = run.states("dry")
    after = states[next(place for place, state in enumerate(states) if state.startswith("keep_away")) :]
    assert set(after) <= {"keep_away/withdraw", "keep_away/hide"} and len(after) <= 4
    assert math.dist(run["dry"].at, run["mark"].at) > 40


def test_a_defender_with_no_ammunition_hides_within_its_leash():
    walled = NO_TERMINAL.replace("60]}", "60], walls: [{from: [44, 33], to: [44, 39]}]}")
    run = fight(walled.replace("ammunition: 2", "ammunition: 0, order: {defend: [50, 30]}"), 15)
    assert max(math.dist((row.x, row.y), (50, 30)) for row in run.trace("dry")) < 14
    assert not run.bot("dry").clear_to(run["mark"].at)
