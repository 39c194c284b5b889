from collections import Counter
from random import Random

import pytest
from scipy import stats

from sandbox.playtest.findings import Tally, accuracy_verdict, preference_verdict
from sandbox.playtest.plan import balanced_orders
from sandbox.playtest.records import Choice, Guess


@pytest.mark.parametrize("presets", ["ab", "abc", "abcd"])
def test_each_preset_comes_in_each_place_equally_often(presets):
    for seed in range(20):
        orders = balanced_orders(presets, 2 * len(presets), [], [], Random(seed))
        assert Counter(slot for order in orders for slot in enumerate(order)) == {
            (place, preset): 2 for place in range(len(presets)) for preset in presets
        }


def test_an_odd_round_evens_out_the_other_testers_and_a_broken_off_sitting():
    for seed in range(20):
        assert balanced_orders("ab", 3, [], ["ab"] * 9, Random(seed)).count(("b", "a")) == 2
        assert balanced_orders("ab", 2, ["ab", "ab"], ["ba"] * 9, Random(seed)) == [("b", "a")] * 2


def test_the_order_cannot_be_foreseen():
    assert len({tuple(balanced_orders("ab", 6, [], [], Random(seed))) for seed in range(400)}) == 20


def test_always_choosing_the_last_round_is_no_preference():
    choices = [Choice(list(order), 0, order[-1]) for order in balanced_orders("ab", 20, [], [], Random(3))]
    assert "could be chance" in preference_verdict("ab", choices)[0]


@pytest.mark.parametrize(
    ("chosen", "finding"),
    [
        ("", "Too few"), ("aaaaa---", "Too few"), ("bbbbbb", "“b” is preferred"), ("aaaaaaab", "could be chance"),
        ("aaaaaaaab", "“a” is preferred"),
    ],
)  # fmt: skip
def test_the_finding_follows_the_exact_test(chosen, finding):
    verdict = preference_verdict("ab", [Choice(["a", "b"], 0, None if each == "-" else each) for each in chosen])
    assert finding in verdict[0]
    assert ("interval" in " ".join(verdict)) == (finding != "Too few")


@pytest.mark.parametrize(("options", "choices"), [(2, 6), (2, 17), (3, 4), (3, 15)])
def test_testers_with_no_preference_are_found_one_under_a_twentieth_of_the_time(options, choices):
    splits = [(a, b, choices - a - b) for a in range(choices + 1) for b in range(choices + 1 - a)]
    splits = [split[:options] for split in splits if sum(split[:options]) == choices]
    found = [split for split in splits if Tally(dict(zip("abc", split, strict=False))).beyond_chance]
    assert 0.02 < sum(stats.multinomial.pmf(split, choices, [1 / options] * options) for split in found) < 0.05


@pytest.mark.parametrize(("right", "finding"), [(11, "more often than chance"), (7, "not told"), (1, "wrong way")])
def test_guesses_are_scored_against_chance(right, finding):
    guesses = [Guess("", "", 0, 4, "", n % 2 == 0, (n % 2 == 0) == (n < right)) for n in range(12)]
    verdict = accuracy_verdict(guesses)
    assert finding in verdict[0] and f"{stats.binomtest(right, 12).pvalue:.1%}" in verdict[2]
