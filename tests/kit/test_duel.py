"""A short run of benchmarks/kit_duel.py."""

import shutil

from benchmarks.kit_duel import compare_duels
from sandbox.config.tuning.export import values_file
from tests.kit.mono import needs_mono
from tests.support import GAME

pytestmark = needs_mono
OPTIONS = ["--tunables", "normal"]


def test_the_csharp_duel_lies_within_the_spread_between_botfeels_seeds(kit, tmp_path):
    measures = compare_duels(kit, tmp_path, range(1, 17), 30, OPTIONS)
    assert {"combat.reversals", "combat.yaw_median", "overall.burst_shots", "overall.hit_share"} <= measures.keys()
    assert {key: measure for key, measure in measures.items() if not measure.is_within} == {}


def test_a_duel_with_other_values_does_not(kit, tmp_path):
    other = shutil.copytree(kit, tmp_path / "kit")
    (other / "values.json").write_bytes(values_file({"aim.burst_shots": [3, 8], "strafe.pace": 0.5}, GAME))
    measures = compare_duels(other, tmp_path, range(1, 4), 30, OPTIONS)
    assert not measures["overall.burst_shots"].is_within
    assert not measures["combat.speed_mean"].is_within
