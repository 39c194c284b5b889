import math

import pytest

from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.tools.tuning.scopes import scoped_value
from tests.view.driver import yard

GUARD = "{name: guard, team: NC, class: vet, at: [50, 62], facing: 0, order: hold}"
MARK = "{name: mark, team: TR, control: dummy, at: [70, 62], invulnerable: true}"


def point_at(game, name):
    game.move_mouse(*game.app.scene.pixels[game.app.scene.handles[name]])


def inspect(game, name):
    point_at(game, name)
    game.tap("I")
    settle(game)
    return game.find(Inspector)


def settle(game):
    if review := game.app.state.history.review:
        review.catch_up(math.inf)
    for _ in range(4):
        game.app.update(0.1)
    game.picture()


def click_spot(game, wanted):
    spot = next(spot for spot in game.find(Inspector).card.hotspots if wanted(spot.name))
    game.move_mouse(*spot.box.center)
    game.click()
    settle(game)


def test_a_click_fires_in_a_fight_and_selects_while_paused(play):
    game = play(yard(GUARD))
    inspector = game.find(Inspector)
    point_at(game, "guard")
    game.click()
    game.run(0.1)
    assert inspector.name is None and len(game.events("shot", actor="you")) == 1
    game.tap("SPACE")
    point_at(game, "guard")
    game.click()
    game.tap("SPACE")
    game.run(0.5)
    assert inspector.name == "guard" and len(game.events("shot", actor="you")) == 1
    game.tap("ESCAPE")
    assert inspector.name is None


def test_it_tells_state_reason_contact_aim_attitude_and_order(play):
    game = play(yard(GUARD, MARK))
    game.run(2)
    report = inspect(game, "guard").report
    took, facts = game.events("spot", level="full")[0].took, {fact.label: fact.text for fact in report.facts}
    assert [state.name for state in report.states] == ["combat", "stand"]
    assert report.steps[0].why == "draws its gauss for an enemy at 20 m"
    assert report.steps[1].why.startswith("recognised mark at 20 m") and report.steps[-1].title == "spawned"
    assert [(c.name, c.how, c.is_target) for c in report.contacts] == [("mark", f"recognised in {took:.2f} s", True)]
    assert (facts["Order"], facts["Attitude"]) == ("hold, from the scenario", "calm") and "°" in facts["Aim error"]


def test_in_the_past_it_shows_the_bot_as_of_that_moment(play):
    game = play(yard(GUARD, MARK))
    game.run(2)
    spot = game.events("spot", level="full")[0]
    game.app.state.look_back(round((spot.t - spot.took / 2) * 60))
    settle(game)
    point_at(game, "guard")
    game.click()
    settle(game)
    report = game.find(Inspector).report
    assert report.states[0].name == "duty" and all("combat" not in step.title for step in report.steps)
    assert report.contacts[0].progress == pytest.approx(0.5, abs=0.15) and "making out" in report.contacts[0].standing


def test_a_contact_says_who_told_of_it(play):
    game = play(yard(GUARD, "{name: lookout, team: NC, control: dummy, at: [45, 62]}"))
    game.session.match.bot_manager.senses.tell(game["guard"], game["lookout"], game.you.handle, game.you.at)
    game.run(2)
    assert inspect(game, "guard").report.contacts[0].how.startswith("told by lookout → recognised in")


def test_a_reason_opens_its_slider_in_the_scope_that_this_bot_obeys(play):
    game = play(yard(GUARD, MARK, more="set: {class.vet.recognition.medium_s: 0.5}"))
    game.run(1)
    game.tap("TAB")
    inspect(game, "guard")
    click_spot(game, lambda name: "recognition." in name)
    panel = game.find(TuningDock).panel
    assert panel.visible and panel.state.scope.actor == "guard" and "recognition" in panel.state.opened
    assert scoped_value(panel.controller, panel.state.scope, "recognition.medium_s").key.startswith("class.vet.")
    assert not game.events("shot", actor="you")


def test_a_class_beats_a_team_which_beats_the_plain_key():
    tuning = Tuning({"team.NC.vision.fov_deg": 70, "class.av.vision.fov_deg": 80})
    keys = [
        tuning.key_in_force(Scope(*who), "vision.fov_deg") for who in (("NC", "av"), ("NC", "basic"), ("TR", "basic"))
    ]
    assert keys == ["class.av.vision.fov_deg", "team.NC.vision.fov_deg", "vision.fov_deg"]


def test_a_click_on_the_time_of_a_step_goes_back_to_it(play):
    game = play(yard(GUARD, MARK))
    game.run(2)
    inspect(game, "guard")
    click_spot(game, lambda name: name == "time")
    assert game.app.scene.frame.time == game.events("draw", actor="guard")[-1].t


def test_through_its_eyes_only_what_it_has_recognised_is_drawn(play):
    game = play(yard(GUARD, MARK))
    game.run(1)
    inspect(game, "guard")
    before = game.app.scene.seen.copy()
    game.tap("BACKSLASH")
    game.run(0.1)
    seen = game.app.scene.seen
    assert before.all() and [seen[game[name].handle] for name in ("guard", "mark", "you")] == [True, True, False]
    assert game.around(*game.you.at)[..., 0].max() < 130
    game.tap("BACKSLASH")
    game.run(0.1)
    assert game.app.scene.seen.all() and not game.app.state.viewing.spectating


@pytest.mark.parametrize("back_to", [None, 30])
def test_the_player_takes_a_bot_now_or_in_the_past_and_the_replay_verifies(play, back_to):
    game = play(yard(GUARD))
    game.run(1)
    state = game.app.state
    if back_to:
        state.look_back(back_to)
        settle(game)
    inspect(game, "guard")
    game.tap("INSERT")
    game.hold("S")
    game.run(1)
    game.release("S")
    assert game.you is game["guard"] and game.you.at[1] > 65 and game["you"].at == pytest.approx((50, 50))
    assert game.session.match.tick == (back_to or 61) + 60
    game.tap("INSERT")
    game.run(0.5)
    assert game.you is game["you"]
    state.history.recorder.flush()
    assert Rerun(open_replay(state.history.recorder.recording.storage.path)).verify()


def test_where_re_simulation_fails_it_says_so_and_control_is_refused(play, monkeypatch):
    game = play(yard(GUARD))
    game.run(3)
    state = game.app.state
    state.look_back()
    monkeypatch.setattr("sandbox.match.match.Match.digest", "other")
    state.look_back(150)
    settle(game)
    assert inspect(game, "guard").report is None
    game.tap("BACKSLASH", "INSERT")
    assert "Branching is unavailable" in game.app.display.toast[0]
    settle(game)
    assert game.app.scene.seen.all()
