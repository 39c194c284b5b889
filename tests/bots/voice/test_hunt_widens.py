import math

from tests.support import fight

AMBUSH = """
map: {size: [200, 200], walls: [{from: [185, 0], to: [185, 200]}]}
set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1}
actors:
  - {name: vet, team: NC, class: vet, at: [90, 100], respawn: true}
  - {name: killer, team: TR, control: dummy, at: [195, 100]}
script: [{t: 0.1, actor: killer, kill: vet}]
"""


def test_a_hunter_who_finds_the_place_empty_searches_farther_out():
    run = fight(AMBUSH, 40)
    out = [math.dist((row.x, row.y), (90, 100)) for row in run.trace("vet") if row.state == "hunt/prowl"]
    assert max(out[:20]) < 18 and max(out) > 25
