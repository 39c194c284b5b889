"""Smoke hides people from bots, stand-ins and the player alike, until it clears."""

from sandbox.replay.recorder import Recorder
from tests.support import fight, stage

FIELD = """
    game: {throwables: {smoke: {set: {damage: 0, smoke_s: 6, radius_m: 5, fuse_s: 0.5}}}}
    map: {size: [80, 40]}
    set: {loadout.throwable: smoke, loadout.grenades: 0, class.driver.loadout.grenades: 1, hearing.sharpness: 0}
    actors:
      - {name: thrower, team: TR, class: driver, control: dummy, at: [30, 2]}
      - {name: you, team: TR, control: player, at: [15, 20], invulnerable: true, joined: false, stand_in: regular}
      - {name: bot, team: NC, at: [45, 20], facing: 180, order: hold, invulnerable: true, joined: false}
    script:
      - {t: 0, actor: thrower, throw_at: [30, 20]}
      - {t: 1, actor: thrower, leave: true}
      - {t: 2, actor: you, join: true}
      - {t: 2, actor: bot, join: true}
    """


def test_nobody_sees_through_it_until_it_clears():
    run = fight(FIELD.replace("set: {loadout", "set: {actor.you.move.run_m_s: 0.5, loadout"), 5.5)
    assert run.first("smoke").weapon == "smoke" and not run.events("blast")
    assert not run.events("spot") and not run.events("shot", actor="you")
    run.run(4)
    assert run.events("spot", actor="bot", level="full") and run.events("shot", actor="you")


def test_it_stops_no_bullet():
    run = fight(FIELD.replace(", stand_in: regular", "") + "  - {t: 3, actor: you, fire_at: bot, shots: 3}", 4)
    assert run.events("hit", target="bot")


def test_a_replay_holds_it():
    match = stage(FIELD).match
    recorder = Recorder.begin(match)
    for _ in range(480):
        recorder.note((), match.step())
    radii = [recorder.recording.frame_at(tick).smoke["radius"].tolist() for tick in (12, 180, 470)]
    assert radii == [[], [5], []]
