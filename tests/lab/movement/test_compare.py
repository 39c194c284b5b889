import json
from pathlib import Path

import pytest

from sandbox.config.scenario.setup import load_setup
from sandbox.lab.movement.causes import CauseFinder
from sandbox.lab.movement.comparison import Comparison
from sandbox.lab.movement.summary import MEASURES, reference_people

TURRETS = "rooms", "--seconds=40", "--set=turn.flick_s=1.2"


def row_of(report, window, feature):
    return next(row for row in report["features"] if (row["window"], row["feature"]) == (window, feature))


def test_slow_turns_are_a_gap_from_both_games_and_their_tunable_is_named(botfeel):
    report = json.loads(botfeel("compare", *TURRETS, "--json").out)
    row = row_of(report, "overall", "peak_30_60")
    assert (row["verdict"], row["tunable"], row["change"]) == ("lower", "turn.flick_s", "lower")
    assert [game["name"] for game in row["with"]] == ["Counter-Strike", "Quake"]
    assert all("MIT" in game["credit"] for game in report["with"])
    assert len(report["features"]) == 3 * 17 + 12


def test_a_tunable_that_was_moved_is_suspected_first_under_the_key_that_reaches_the_bots():
    causes = CauseFinder(load_setup("rooms", sets=["class.vet.glance.turn_deg_s=100"]))
    assert causes.behind("overall.peak_60_120", -1) == ("class.vet.glance.turn_deg_s", 1)
    assert causes.behind("overall.peak_60_120", 1) == ("turn.flick_s", -1)


def test_a_tunable_at_the_end_of_its_range_is_not_suggested():
    assert CauseFinder().behind("travel.still", 1).key == "keys.stop_chance"
    at_its_end = CauseFinder(load_setup("rooms", sets=["class.vet.keys.stop_chance=0"]))
    assert not at_its_end.behind("travel.still", 1).key.endswith("keys.stop_chance")


def test_a_fight_is_like_its_own_replay_and_the_page_keeps_names_as_text(botfeel):
    botfeel("run", *TURRETS, "--stand-in=regular", "--replay=<b>.replay")
    result = botfeel("compare", *TURRETS, "--with=<b>.replay", "--actor=*r", "-o", "page.html")
    assert result.code == 0 and "of 11 bots" in result.out.splitlines()[0] and "Strafe reversals" in result.out
    page = Path("page.html").read_text("utf-8")
    assert "&lt;b&gt;.replay" in page and "<b>" not in page and page.count("<svg") > len(MEASURES)
    report = json.loads(botfeel("compare", "<b>.replay", "--with=<b>.replay", "--actor=[!y]*", "--json").out)
    assert report["gaps"] == 0 and row_of(report, "combat", "still")["auc"] == 0.5


def test_lying_between_the_games_is_no_gap_but_they_differ_from_each_other():
    cs, quake = reference_people()
    assert len(Comparison(cs, [quake]).gaps) > 15
    assert Comparison(cs, [cs, quake]).gaps == []


def test_a_short_fight_is_too_little_to_conclude_from(botfeel):
    assert "too little play" in botfeel("compare", "duel", "--seconds=1").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rooms", "--with=nowhere"], "nowhere: there is no such replay or folder"),
        (["."], "has no tracks.csv"),
        ([".", "--set=turn.flick_s=1"], "already played"),
        (["rooms", "-o", "page.png"], "ends in .html"),
        (["duel", "--seconds=1", "--actor=nobody"], "--actor 'nobody' fits nothing"),
        (["rooms", "--seconds=600000"], "longer than the limit"),
    ],
)
def test_bad_input_is_explained(botfeel, arguments, cause):
    result = botfeel("compare", *arguments)
    assert result.code == 2 and cause in result.err
