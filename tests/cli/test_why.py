"""`botfeel why`."""

import json
from pathlib import Path

import pytest

from tests.why.test_holds import HELD_GUARD

ASK = ("--actor", "guard", "--at", "8")


@pytest.fixture
def held(botfeel):
    Path("held.yaml").write_text(HELD_GUARD + "seconds: 9\n")
    return "held.yaml"


def test_a_scenario_and_its_replay_give_the_same_answer(botfeel, held):
    live = botfeel("why", held, *ASK, "--json")
    botfeel("run", held, "--replay", "fight.replay")
    assert live.code == 0 and botfeel("why", "fight.replay", *ASK, "--json") == live
    answer = json.loads(live.out)
    assert (answer["actor"], answer["t"], answer["state"]) == ("guard", 8, "combat/charge")
    assert answer["not_moving"][0]["tunables"][0]["key"] == "duty.leash_m"
    assert ["retreat"] in [other["states"] for other in answer["not_in"]]
    late = botfeel("why", "fight.replay", "--actor", "guard", "--at", "20")
    assert late.code == 2 and "the replay ends at 9.00 s" in late.err


def test_the_text_has_each_reason_with_its_value(botfeel, held):
    out = botfeel("why", held, *ASK).out
    assert out.startswith("guard (NC basic) at 8.00 s: combat/charge\n")
    assert all(words in out for words in ("Not firing", "combat.fire_range = 3 (try ", "duty.leash_m = 14 (try "))
    assert "Firing" not in out and botfeel("why", held, "--actor", "guard", "--at", "0").code == 0


@pytest.mark.parametrize(
    ("actor", "at", "message"),
    [("gaurd", "1", "did you mean guard?"), ("mark", "1", "is not a bot"), ("guard", "-1", "--at wants 0 to")],
)
def test_a_bad_question_gets_a_message(botfeel, held, actor, at, message):
    result = botfeel("why", held, "--actor", actor, "--at", at)
    assert result.code == 2 and message in result.err and not result.out
