import pytest

from tests.bots.voice.staging import FIELD, bot, dummy, held, plus, scene
from tests.support import fight as demo

GROUND = plus(FIELD, areas=[{"from": [50, 30], "to": [70, 50], "surface": "floor"}])
QUICK = {"respawn.wait_s": 1, "respawn.bot_delay_s": 0}
OUT, IN = [40, 40], [55, 40]


def respawn_suit(*codes, dies_at=OUT, scout_at=(30, 40), said_from=0.1, tunables=None):
    actors = [held("max", dies_at, "max", respawn=True), dummy("scout", list(scout_at))]
    script = [{"t": said_from + 0.1 * n, "actor": "scout", "say": code} for n, code in enumerate(codes)]
    fight = scene(GROUND, actors, [*script, {"t": 1.5, "kill": "max"}], tunables=QUICK | (tunables or {})).run(3)
    spawn, choice = fight.events("spawn", actor="max")[1], fight.events("suit")[1]
    assert spawn.suit == choice.suit and choice.why
    return spawn.suit


@pytest.mark.parametrize(
    ("codes", "suit"),
    [
        ((), "anti_infantry"),
        (("VWV",), "anti_vehicle"),
        (("VWA",), "anti_air"),
        (("VWV", "VWA"), "anti_air"),
        (("VWT",), "anti_infantry"),
        (("VWV", "VWT"), "anti_vehicle"),
    ],
)
def test_outdoors_the_suit_follows_the_warnings(codes, suit):
    assert respawn_suit(*codes) == suit


def test_a_death_indoors_or_troops_called_indoors_outweigh_earlier_word():
    assert respawn_suit("VWV", dies_at=IN) == "anti_infantry"
    assert respawn_suit("VWV", "VWT", scout_at=IN) == "anti_infantry"


def test_word_out_of_earshot_or_too_old_counts_for_nothing():
    assert respawn_suit("VWA", scout_at=(100, 40)) == "anti_infantry"
    assert respawn_suit("VWA", tunables={"suit.memory_s": 1}) == "anti_infantry"


def test_word_reaches_a_max_that_is_waiting_to_respawn():
    assert respawn_suit("VWA", said_from=2) == "anti_air"


@pytest.mark.parametrize(("owner", "weapon"), [("TR", "pounder"), ("NC", "dual_cycler")])
def test_a_living_max_changes_suit_only_at_a_terminal_of_its_own(owner, weapon):
    ground = plus(FIELD, objects=[{"kind": "terminal", "at": [50, 40], "owner": owner}])
    actors = [bot("max", OUT, "max", order={"defend": [45, 40]}), dummy("scout", [30, 40])]
    actors.append(dummy("mark", [45, 46], "NC", joined=False, invulnerable=True))
    script = [{"t": 0.1, "actor": "scout", "say": "VWV"}, {"t": 5, "actor": "mark", "join": True}]
    fight = scene(ground, actors, script, tunables={"vision.fov_deg": 360}).run(7)
    assert fight.first("shot", actor="max").weapon == weapon


def test_by_default_a_max_takes_the_rocket():
    assert demo("behaviours/rocket-dodge", 5, tunables={"suit.dodge": False}).first("hit", target="heavy")
    assert not scene(FIELD, []).match.tuning.get("suit.dodge")


def test_a_rocket_from_behind_is_not_dodged():
    actors = [bot("max", OUT, "max", facing=180, order={"goto": OUT}), dummy("av", [80, 40], "NC", class_="av")]
    script = [{"t": 0, "actor": "av", "slot": 3}, {"t": 1, "actor": "av", "fire_at": "max"}]
    fight = scene(FIELD, actors, script, tunables={"suit.dodge": True, "hearing.sharpness": 0}).run(2.5)
    assert fight.first("hit", target="max") and "dodge/sidestep" not in fight.states("max")
