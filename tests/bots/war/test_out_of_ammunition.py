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
    after = set(states[states.index("retreat/back_away") :])
    assert not after & {"combat/charge", "investigate/approach", "investigate/circle"}
