from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from sandbox.bots.aiming.accuracy import hit_chances
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from tests.support import fight

LONG_BURSTS = {
    "aim.burst_shots": 20, "chaos.level": 0, "loadout.ammunition": 10, "weapon.cycler.magazine": 500,
    "weapon.cycler.refire_s": 0.03, "aim.pause_s": 0.3, "class.vet.loadout.primary": "rifle",
}  # fmt: skip


def stand(distance, class_name="basic", script=""):
    return f"""
    map: {{size: [200, 100]}}
    actors:
      - {{name: guard, team: TR, class: {class_name}, at: [10, 50], order: hold}}
      - {{name: mark, team: NC, control: dummy, at: [{10 + distance}, 50], invulnerable: true}}
    script: [{script}]
    """


@cache
def rates(distance, class_name="basic"):
    run = fight(stand(distance, class_name), 120, tunables=LONG_BURSTS)
    shots, hits = (Counter(event.n for event in run.events(kind)) for kind in ("shot", "hit"))
    return [hits[n] / shots[n] for n in range(1, 21)]


def test_first_shots_miss_the_middle_hits_and_recoil_sprays_the_end():
    rate = rates(30)
    first, middle, late = rate[0], sum(rate[3:6]) / 3, sum(rate[17:]) / 3
    assert first < 0.4 and middle > 0.6 and late < 0.35


def test_point_blank_is_deadly_and_distance_is_safer_but_not_safe():
    close, medium, far = (sum(rates(distance)) / 20 for distance in (5, 30, 70))
    assert close > 0.95 and medium > far * 1.7 and far > 0.1


@pytest.mark.parametrize("distance", [5, 30, 70])
def test_the_plotted_model_is_what_the_bots_do(distance):
    model = hit_chances(Tuning(LONG_BURSTS), Scope("TR", "basic"), distance, 20)
    assert rates(distance) == pytest.approx(model, abs=0.17)
    assert sum(rates(distance)) == pytest.approx(sum(model), rel=0.1)


def test_a_vet_shoots_better_than_a_basic_bot():
    assert sum(rates(30, "vet")) > 1.1 * sum(rates(30))


def test_classes_have_the_designed_modifiers():
    tuning = Tuning()
    modifiers = {
        name: (tuning.get(f"class.{name}.aim.accuracy"), tuning.get(f"class.{name}.aim.recoil"))
        for name in ("basic", "vet", "ace", "support", "max")
    }
    assert modifiers == {"basic": (1, 1), "vet": (1.3, 0.8), "ace": (1.5, 0.7), "support": (0.9, 1), "max": (0.8, 1.2)}


def test_a_pause_ends_each_burst_at_its_length():
    shots = fight(stand(30), 6, tunables={"aim.burst_shots": 5, "chaos.level": 0}).events("shot")
    assert [shot.n for shot in shots[:15]] == [1, 2, 3, 4, 5] * 3
    assert all(after.t - before.t > 0.35 for before, after in pairwise(shots) if after.n == 1)


def hit_share(script, tunables=None):
    run = fight(stand(25, script=script), 60, tunables={"chaos.level": 0, "loadout.ammunition": 10, **(tunables or {})})
    return len(run.events("hit")) / len(run.events("shot"))


def test_the_players_strafing_pays_because_bots_aim_at_an_old_picture():
    strafing = ", ".join(f"{{t: {n * 0.55:.2f}, actor: mark, move_to: [35, {40 + 20 * (n % 2)}]}}" for n in range(110))
    still, moving = hit_share(""), hit_share(strafing)
    assert 0.05 < moving < 0.6 * still
    assert hit_share(strafing, {"tracking.lag_s": 0, "tracking.lead": 1}) > 1.2 * moving


def test_a_bot_leads_a_runner_but_imperfectly():
    running = ", ".join(f"{{t: {n * 4}, actor: mark, move_to: [35, {65 - 30 * (n % 2)}]}}" for n in range(15))
    assert hit_share(running, {"tracking.lead": 0}) * 2 < hit_share(running) < hit_share(running, {"tracking.lead": 1})


def test_a_bot_fires_at_poor_odds():
    assert len(fight(stand(120), 8).events("shot")) > 10
