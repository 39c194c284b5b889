import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from sandbox.playtest.records import Answer, Flag, Round
from tests.playtest.testers import CONDITIONS, Page, made_up, table


def test_folders_from_several_machines_merge_and_a_copy_counts_once(botfeel):
    ana = made_up("one", "Ana", "aaaa")
    shutil.copytree("one", "two/an old copy")
    ana.sitting.choices[0].preferred = "b"
    ana.save()
    made_up("two", " ANA ", "aaa")
    made_up("two", "Bo", ["a", "a", "a", "a", "b", None])
    for folders in (("one", "two"), ("two", "--report", "one"), (".",)):
        result = botfeel("playtest", "--report", *folders, "-o", "out")
        assert result.code == 0 and "2 testers, 26 finished rounds" in result.out
        assert "“a” won 10 of 12 (83%; 95% interval 52% to 98%)" in result.out
    page = Page("out/report.html").text
    assert "“a” is preferred" in page and "Ana 6 1 0 14 0 Bo 4 1 1 12 0" in page
    assert "first round 10, second round 2." in page and "aim.accuracy 0.5 default" in page
    assert [row["preferred"] for row in table("out/choices.csv") if row["tester"] == "Bo"] == [*"aaaab", ""]


def test_a_preset_that_was_edited_between_sittings_is_not_pooled(botfeel):
    made_up("out", "Ana", "aaaa")
    made_up("out", "Bo", "aaaa", replace(CONDITIONS, presets={"a": {"aim.accuracy": "0.9"}, "b": {}}))
    result = botfeel("playtest", "--report", "out")
    assert result.out.count("Too few to tell") == 2
    assert "“a” was played with different values of aim.accuracy" in Page("out/report.html").text


def test_metrics_are_by_preset_and_tester_without_rounds_that_were_cut_short(botfeel):
    ana = made_up("out", "Ana", "aa", metrics={"a": {"player_kills": (3, 1), "win_rate": (3, 4)}})
    ana.sitting.rounds.append(Round(5, "a", 1, "r.replay", None, {"player_kills": (99, 1)}))
    ana.save()
    made_up("out", "Bo", "aa", metrics={"a": {"player_kills": (1, 1), "win_rate": (1, 4)}})
    botfeel("playtest", "--report", "out")
    page = Page("out/report.html").text
    # Four rounds of 3, 3, 1 and 1 kills: 2 ± 3.182 × 0.577, by Student's t.
    assert re.search(r"a 4 50% \d+% to \d+% 2 0.2 to 3.8 –", page)
    assert "Ana 2 75% 3 –" in page and "Bo 2 25% 1 –" in page
    assert [row["finished"] for row in table("out/rounds.csv")] == [*"111101111"]


def test_answers_are_counted_by_preset(botfeel):
    ana, options = made_up("out", "Ana", "aa"), ["1 Bad", "2", "3 Good"]
    for played, score in zip(ana.sitting.rounds, (3, 1, 2, 1), strict=True):
        played.answers.append(Answer("Fun?", options[score - 1], options, score))
    ana.save()
    botfeel("playtest", "--report", "out")
    assert "Fun? 1 Bad 2 3 Good Mean a 0 1 1 2.5 b 2 0 0 1.0" in Page("out/report.html").text


@pytest.mark.parametrize("words", ['=SUM(1,"2")', "<script>x</script>{{ 7 }}", "../../CON.", "@Zoë; 李"])
def test_testers_words_stay_text(botfeel, words):
    writer = made_up("out", words, "a")
    writer.sitting.rounds[0].flags.append(Flag(1.5, words))
    writer.sitting.answers.append(Answer("And?", words))
    writer.save()
    assert writer.folder.resolve().parent.parent == Path("out/testers").resolve()
    assert botfeel("playtest", "--report", "out").code == 0
    page, cell = Page("out/report.html"), "'" * (words[0] in "=@") + words
    assert page.text.count(f"“ {words} ”") == 2 and "script" not in page.tags
    assert [(row["tester"], row["note"]) for row in table("out/moments.csv")] == [(cell, cell)]
    assert [row["answer"] for row in table("out/answers.csv")] == [cell]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"rounds"', "rounds", "sitting.json:22: is damaged"),
        ('"preferred": "a"', '"preferred": "c"', "other presets"),
        ('"seconds": 10', '"seconds": NaN', "rounds[0].seconds"),
        ('"format": 1', '"format": 2', "upgrade Botfeel"),
    ],
)
def test_a_damaged_sitting_is_named_and_the_rest_are_reported(botfeel, old, new, cause):
    made_up("out", "Ana", "aa")
    path = made_up("out", "Bo", "a").folder / "sitting.json"
    path.write_text(path.read_text().replace(old, new))
    result = botfeel("playtest", "--report", "out")
    assert result.code == 2 and cause in result.err and "1 tester, 4 finished" in result.out
    assert cause in Page("out/report.html").text


def test_a_report_replaces_only_a_report(botfeel):
    made_up("out", "Ana", "a")
    assert [botfeel("playtest", "--report", "out").code for _ in range(2)] == [0, 0]
    Path("out/answers.csv").write_text("mine")
    assert botfeel("playtest", "--report", "out").code == 2 and Path("out/answers.csv").read_text() == "mine"


def test_a_folder_with_nothing_played_gives_no_report(botfeel):
    made_up("out", "Ana", "")
    assert "holds no playtest" in botfeel("playtest", "--report", "out").err
    assert "absent: cannot be read" in botfeel("playtest", "--report", "absent").err and not Path("absent").exists()
