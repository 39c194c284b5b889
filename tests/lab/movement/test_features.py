import numpy as np
import pytest

from sandbox.lab.movement.features import KINDS
from sandbox.lab.movement.profile import MovementProfile, auc, same_side
from sandbox.lab.movement.recordings import read_telemetry, subjects
from sandbox.lab.movement.telemetry import OTHER
from tests.lab.movement.made_up import RUN, played, zigzag
from tests.support import SHARED, needs_shared


def means(telemetry, kind, *features):
    profile = MovementProfile.of(telemetry)
    return [profile.values(kind, feature).mean() for feature in features]


@pytest.mark.parametrize("rate", [8, 10, 16, 60])
def test_a_straight_run_is_steady_straight_and_forward_at_any_rate(rate):
    features = "speed_mean", "still", "steady", "straight", "bend", "off_facing", "on_keys", "view_still"
    run = played(x=lambda t: RUN * t, rate=rate)
    assert means(run, "travel", *features) == pytest.approx([1, 0, 1, 1, 0, 0, 1, 1])


def test_a_circle_run_backward_bends_and_turns_evenly_across_north():
    circle = played(lambda t: 4 * np.cos(t), lambda t: 4 * np.sin(t), lambda t: np.degrees(t) - 90)
    found = means(circle, "travel", "bend", "straight", "backward", "yaw_median", "even_turning", "speed_mean")
    assert found == pytest.approx([57.3, 0, 1, 57.3, 1, 4 / RUN], rel=0.02)


def test_strafing_counts_reversals_and_their_rhythm():
    profile = MovementProfile.of(played(y=zigzag, shots=np.arange(0, 8, 0.1)))
    assert profile.values("combat", "reversals").tolist() == [105, 120]
    assert profile.values("combat", "off_facing").tolist() == [90, 90]
    assert [profile.figure(key) for key in ("strafe_interval", "strafe_spread", "fired_moving")] == [0.5, 0, 1]


def test_turns_are_counted_by_size_and_a_still_player_has_no_course():
    yaw = lambda t: np.interp(t, [1, 1.25, 2, 2.125, 3, 4], [0, 90, 90, 80, 80, 90])  # noqa: E731
    profile = MovementProfile.of(played(yaw=yaw, seconds=4))
    found = [profile.values("hold", key)[0] for key in ("large_turns", "small_turns", "yaw_peak", "view_creeping")]
    assert found == pytest.approx([15, 15, 360, 0.25])
    assert profile.figure("peak_60_120") == pytest.approx(360)
    assert not len(profile.values("hold", "bend"))


def test_a_window_beside_a_fight_is_of_no_kind_and_a_knife_is_no_fight():
    telemetry = played(seconds=16, shots=[4.5])
    assert [len(MovementProfile.of(telemetry).windows[kind]) for kind in KINDS] == [1, 0, 2]
    telemetry.shots["kind"] = OTHER
    assert [len(MovementProfile.of(telemetry).windows[kind]) for kind in KINDS] == [0, 0, 4]


def test_a_teleport_is_no_movement():
    assert means(played(x=lambda t: 40.0 * (t > 5), seconds=12), "hold", "speed_mean") == [0]


def test_reaction_is_timed_from_the_first_wound_only():
    yaw = lambda t: np.interp(t, [4.3, 4.4, 5.0, 5.1], [0, 90, 90, 180])  # noqa: E731
    assert MovementProfile.of(played(yaw=yaw, rate=60, wounds=[4, 4.9])).cases["wound_to_turn"] == pytest.approx(
        [0.32], abs=0.02
    )


def test_bursts_and_their_pauses():
    profile = MovementProfile.of(played(shots=[1, 1.1, 1.2, 1.8, 1.9, 2.0, 2.1, 2.2, 7]))
    assert profile.cases["burst_shots"].tolist() == [3, 5, 1]
    assert (profile.figure("burst_pause"), profile.figure("fired_moving")) == pytest.approx((0.6, 0))


def test_auc_counts_ties_as_half_and_same_side_takes_the_nearer_game():
    assert auc(np.array([1.0, 2.0]), np.array([0.0, 1.0])) == 0.875
    assert [same_side(each) for each in ([0.9, 0.7], [0.2, 0.4], [0.1, 0.9])] == [0.7, 0.4, 0.5]


@needs_shared
def test_the_recorded_people_have_their_published_figures():
    everyone = read_telemetry(SHARED / "data/human")
    cs, quake = (subjects(everyone, ["person"], [game]) for game in ("cs-*", "qw-*"))
    features = "straight", "steady", "reversals", "off_facing", "small_turns"
    assert means(cs, "combat", *features) == pytest.approx([0.17, 0.36, 26, 68, 39], rel=0.05)
    assert means(quake, "combat", *features) == pytest.approx([0.11, 0.28, 38, 54, 48], rel=0.1)
    assert means(cs, "hold", "still", "large_turns") == pytest.approx([0.6, 9], rel=0.05)
    keys = "peak_10_30", "peak_30_60", "peak_60_120", "peak_over_120", "peaks_in_one_band", "strafe_spread"
    for game, published in ((cs, [90, 207, 419, 721, 0.09, 0.68]), (quake, [105, 215, 315, 466, 0.12, 0.72])):
        profile = MovementProfile.of(game)
        assert [profile.figure(key) for key in keys] == pytest.approx(published, rel=0.06)
