"""A fight that meets a limit says so once, and what is new still happens."""

import pytest

from sandbox.config.limits import MAX_BODIES, MAX_BULLETS, MAX_CLOUDS, MAX_GRENADES, MAX_NOISES
from sandbox.world.noises import OTHER
from sandbox.world.smoke import SmokeCloud
from tests.cli.conftest import botfeel  # noqa: F401
from tests.support import stage
from tests.view.conftest import play  # noqa: F401

RANGE = """
map: {size: [600, 100]}
set: {weapon.cycler: {speed_m_s: 10, range_m: 500}}
actors:
  - {name: first, team: TR, control: dummy, at: [10, 90]}
  - {name: last, team: NC, class: vet, control: dummy, at: [10, 10]}
  - {name: mark, team: TR, control: dummy, at: [15, 10], invulnerable: true}
"""
SHOTS = "script: [{t: 0, actor: first, fire_at: [500, 90]}, {t: 1, actor: last, fire_at: mark, shots: 3}]"


def fill(table):
    """With copies of its first row."""
    table.resize(table.capacity)
    table.array[1:] = table.array[0]


def test_a_shot_past_the_limit_of_bullets_still_hits(caplog):
    fight = stage(RANGE + SHOTS).run(0.95)
    fill(fight.world.bullets)
    fight.run(1.5)
    assert len(fight.events("hit", actor="last")) == 3
    assert len(fight.world.bullets) > MAX_BULLETS - 50
    assert [message.partition(" s ")[2] for message in caplog.messages] == [
        "the fight met the limit of 65,536 bullets in flight: the oldest give way to new ones"
    ]


def test_the_window_names_the_limit(play):  # noqa: F811
    game = play(RANGE + SHOTS)
    game.run(0.9)
    fill(game.session.match.world.bullets)
    game.run(0.4)
    assert "limit of 65,536 bullets" in game.app.display.toast[0]


def test_a_grenade_past_the_limit_still_flies(caplog):
    throws = "script: [{t: 0, actor: last, throw_at: [10, 30]}, {t: 1, actor: first, throw_at: [30, 90]}]"
    fight = stage(RANGE.replace("first, team: TR", "first, class: vet, team: TR") + throws).run(0.9)
    fill(grenades := fight.world.grenades)
    fight.run(0.5)
    assert (len(grenades), grenades[MAX_GRENADES - 1].thrower) == (MAX_GRENADES, fight["first"].handle)
    assert "limit of 8,192 grenades" in caplog.text


def test_new_smoke_clears_the_oldest(caplog):
    fight = stage(RANGE + "script: [{t: 0, actor: last, throw_at: [10, 30]}]", tunables={"grenade.smoke_s": 20})
    fight.world.smoke += [SmokeCloud((100 + n, 50), 3, 1, 0, 60) for n in range(MAX_CLOUDS)]
    clouds = fight.run(5).world.smoke
    assert (len(clouds), clouds[0].at[0], round(clouds[-1].at[0])) == (MAX_CLOUDS, 101, 10)
    assert "limit of 64 clouds" in caplog.text


def test_a_sound_past_the_limit_is_still_made(caplog):
    fight = stage(RANGE)
    fight.world.noises.resize(MAX_NOISES)
    fight.world.make_noise(OTHER, (1, 2), 33, fight["last"])
    assert fight.world.noises.array["reach"][-1] == 33
    assert "limit of 32,768 sounds" in caplog.text


def test_a_full_fight_says_why_nobody_joins(caplog):
    world = stage(RANGE).world
    world.bodies.resize(MAX_BODIES)
    assert not world.admits_body()
    assert "limit of 4,096 soldiers and vehicles" in caplog.text


@pytest.mark.parametrize(("vehicles", "more"), [(4200, ""), (4095, "mode: duel")])
def test_check_refuses_what_run_refuses(vehicles, more, botfeel, tmp_path):  # noqa: F811
    rows = [f"{{kind: vehicle, model: harasser, at: [{5 + n % 70 * 8}, {5 + n // 70 * 8}]}}" for n in range(vehicles)]
    (tmp_path / "park.yaml").write_text(f"map: {{size: [600, 600], objects: [{', '.join(rows)}]}}\n{more}")
    for command in ("check", "run"):
        result = botfeel(command, "park.yaml")
        assert result.code == 2
        assert "limit of 4,096 soldiers and vehicles" in result.err
