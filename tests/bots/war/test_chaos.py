from tests.support import fight

MELEE = """
map:
  size: [90, 50]
  walls: [{from: [45, 10], to: [45, 20]}, {from: [45, 30], to: [45, 40]}]
  objects: [{kind: spawn, at: [10, 25], owner: TR}, {kind: spawn, at: [80, 25], owner: NC}]
teams: {TR: 20, NC: 20}
"""


def test_one_dial_scales_grenades_and_flinching():
    # In so dense a crowd, `grenade_group` alone would have them throw at nearly every chance.
    plenty = {"loadout.grenades": 20, "chaos.grenade_group": 1}
    calm, usual, wild = (
        [event for seed in seeds for event in fight(MELEE, 25, seed, plenty | {"chaos.level": level}).log]
        for level, seeds in ((0, [1]), (1, [1, 2, 3]), (3, [1, 2, 3]))
    )
    grenades = [sum(e.event == "shot" and e.weapon == "grenade" for e in log) for log in (calm, usual, wild)]
    assert grenades[0] == 0 and grenades[1] >= 12 and grenades[2] > 1.4 * grenades[1]
    assert not [e for e in calm if e.event == "flinch"]
    assert {e.cause for e in usual if e.event == "flinch"} == {"blast", "death"}


UNDER_FIRE = """
map: {size: [100, 60], walls: [%s]}
actors:
  - {name: bot, team: NC, at: [20, 30], %s, invulnerable: true}
  - {name: gunner, team: TR, class: max, control: dummy, at: [50, 30], invulnerable: true}
script: [{t: 0, actor: gunner, fire_at: [20, 31], shots: %d}]
"""
STEADY = {"class.max.aim.recoil": 0, "weapon.dual_cycler.magazine": 500, "chaos.grenades_per_min": 0}


def test_suppressive_fire_spoils_the_aim_of_those_under_it():
    def hit_share(shots):
        run = fight(UNDER_FIRE % ("", "order: hold", shots), 35, tunables=STEADY)
        return len(run.events("hit", actor="bot")) / len(run.events("shot", actor="bot"))

    assert hit_share(500) < 0.7 * hit_share(1)


def test_suppressive_fire_pins_a_bot_behind_cover():
    cover = "{from: [22, 27], to: [22, 33], low: true}"
    run = fight(UNDER_FIRE % (cover, "order: hold", 100), 5, tunables=STEADY)
    pinned = run.first("state", to="combat/pinned")
    assert all(row.crouched for row in run.trace("bot", pinned.t + 0.15, pinned.t + 0.9))
    assert not [shot for shot in run.events("shot", actor="bot") if pinned.t < shot.t < pinned.t + 0.9]


def test_a_bot_ducks_at_a_blast_nearby_but_not_at_one_far_off():
    def ducks(x):
        run = fight(
            f"""
            map: {{size: [100, 60]}}
            actors:
              - {{name: bot, team: NC, at: [20, 30], order: hold}}
              - {{name: friend, team: NC, control: dummy, at: [40, 30]}}
            script: [{{t: 0, actor: friend, throw_at: [{x}, 30]}}]
            """,
            3,
            tunables={"chaos.flinch_chance": 1},
        )
        return any(row.crouched for row in run.trace("bot"))

    assert ducks(28) and not ducks(50)


def test_tr_fires_longer_at_where_an_enemy_hid():
    def seconds(team):
        run = fight(
            f"""
            map: {{size: [100, 60], walls: [{{from: [55, 35], to: [55, 60]}}]}}
            actors:
              - {{name: bot, team: {team}, at: [20, 30], order: hold}}
              - {{name: mark, team: VS, control: dummy, at: [60, 30], invulnerable: true}}
            script: [{{t: 2, actor: mark, place: [60, 50]}}]
            """,
            6,
            tunables={"combat.suppress_s": 1},
        )
        return run.first("state", from_="combat/suppress").t - run.first("state", to="combat/suppress").t

    assert seconds("TR") > 1.4 * seconds("NC")


def test_two_enemies_side_by_side_draw_more_grenades_than_two_apart():
    def throws(gap_m, seed):
        text = f"""
        map: {{size: [100, 60]}}
        actors:
          - {{name: bot, team: NC, at: [20, 30], order: hold}}
          - {{name: one, team: TR, control: dummy, at: [42, {30 - gap_m / 2}], invulnerable: true}}
          - {{name: two, team: TR, control: dummy, at: [42, {30 + gap_m / 2}], invulnerable: true}}
        """
        return len(fight(text, 20, seed, {"loadout.grenades": 20}).events("shot", weapon="grenade"))

    together, apart = (sum(throws(gap_m, seed) for seed in range(6)) for gap_m in (3, 12))
    assert together > 1.5 * apart > 0
