from tests.support import fight

AT_WORK = """
map:
  size: [100, 60]
  walls: [{from: [44, 34], to: [44, 40]}]
  objects: [%s]
actors:
  - {name: worker, team: TR, class: %s, at: [48, 30], invulnerable: true}
  - {name: sniper, team: NC, control: dummy, at: [5, 30], invulnerable: true}
script: [{t: 4, actor: sniper, fire_at: worker, shots: 2}]
"""
CONSOLE = "{kind: console, name: keep, at: [50, 30], owner: NC}"
TANK = "{kind: vehicle, name: tank, model: lightning, at: [52, 30], facing: 90, owner: TR, health: 100}"
UNDISTURBED = {"aim.recoil_deg": 0, "class.support.objective.busy_m": 0, "class.driver.objective.busy_m": 0}


def test_a_hacker_who_is_shot_runs_for_cover_before_it_fights():
    run = fight(AT_WORK % (CONSOLE, "hacker"), 14, tunables=UNDISTURBED)
    hit, panic = run.first("hit"), run.first("state", to="panic/run")
    assert 0.2 <= panic.t - hit.t < 0.6 and "shot while hacking keep" in panic.why
    assert run.first("hack", phase="abort")
    drawn = run.first("state", to="panic/draw")
    assert drawn.x > 44 and drawn.y > 34
    assert run.first("shot", actor="worker").t > drawn.t


def test_a_repairer_who_is_shot_runs_behind_the_vehicle():
    run = fight(AT_WORK % (TANK, "support"), 8, tunables=UNDISTURBED)
    assert "runs behind tank" in run.first("state", to="panic/run").why
    assert run.first("state", to="panic/draw").x > 53.3


def test_a_driver_has_its_weapon_out_sooner_than_support():
    def swap_time(class_name):
        run = fight(AT_WORK % (TANK, class_name), 4.5, tunables=UNDISTURBED)
        return run["worker"].body.ready_at - run.first("state", to="panic/run").t

    assert 0.2 < swap_time("driver") < 0.5 and swap_time("support") > 1
