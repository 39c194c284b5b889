"""What a designer reads off a bot on a test stand."""

from tests.support import fight

STAND = """
map: {size: [200, 40]}
actors:
  - {name: guard, team: NC, class: %s, at: [10, 20], order: hold}
  - {name: mark, team: TR, control: dummy, at: [%s, 20], invulnerable: true}
"""


def test_a_bot_that_cannot_close_in_fires_as_far_as_its_bullets_fly():
    assert fight(STAND % ("basic", 150), 4).first("shot")
    pistol = fight(STAND % ("driver", 150), 4)
    assert pistol.first("spot", level="full") and not pistol.first("shot")


def test_the_pellets_of_a_shot_are_one_hit():
    run = fight(STAND % ("driver", 14), 3)
    shots, hits = run.events("shot", weapon="mag_scatter"), run.events("hit")
    assert 0 < len(hits) <= len(shots)
    assert max(hit.damage for hit in hits) > 3 * run.match.tuning.get("weapon.mag_scatter.damage")
