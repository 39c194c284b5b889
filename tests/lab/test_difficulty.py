"""A regular stand-in against the duel's vet, at each shipped difficulty."""

from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.files import read_tunables
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match
from tests.support import Fight


def share_won(preset, seeds):
    fallen = []
    for seed in range(seeds):
        duel = load_scenario("duel").model_copy(update={"seed": seed, "stand_in": "regular"})
        run = Fight(Match(duel, Tuning(read_tunables(preset) | duel.set, duel.game))).run(60)
        assert run["[B]Rival"].class_name == "vet"
        fallen += [death.actor for death in run.events("death")]
    return fallen.count("[B]Rival") / len(fallen)


def test_it_wins_most_fights_at_normal():
    assert share_won("normal", 30) >= 0.65


def test_its_wins_fall_by_thirty_points_from_easy_to_hard():
    assert share_won("easy", 12) - share_won("hard", 12) >= 0.3
