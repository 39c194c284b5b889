"""The player stands at (50, 50)."""

import pygame
import pytest

from sandbox.view.sound.audio import AudioPlayer
from sandbox.view.state.settings import Settings, settings_path
from tests.view.driver import Driver, setup_of, yard


def dummy(name, x, y, team="NC", more="class: vet"):
    return f"{{name: {name}, team: {team}, control: dummy, at: [{x}, {y}], {more}}}"


def script(*steps):
    return f"script: [{', '.join('{' + step + '}' for step in steps)}]\nset: {{loadout.primary: rifle}}\n"


def shooting(x, y, team="NC", walls="", shots=1):
    step = f"t: 0.2, actor: a, fire_at: [{x}, 0], shots: {shots}"
    return yard(dummy("a", x, y, team, "class: vet, facing: 270"), walls=walls, more=script(step))


def one_shot(listen, *place, **options):
    game = listen(shooting(*place, **options))
    game.run(1)
    [play] = game.clips("shot")
    return play


def test_a_shot_comes_from_its_side_and_fades_with_distance(listen):
    west, east, far = (one_shot(listen, x, 50) for x in (30, 70, 150))
    assert west.left > 4 * west.right and east.right > 4 * east.left
    assert 0 < far.right < east.right / 2 and far.muffled and not east.muffled


def test_a_high_wall_muffles_it_and_low_cover_does_not(listen):
    wall = "{from: [60, 40], to: [60, 60], low: %s}"
    over, through = (one_shot(listen, 70, 50, walls=wall % low) for low in ("true", "false"))
    assert through.muffled and not over.muffled and through.right < 0.7 * over.right


def test_empires_sound_different(listen):
    assert len({one_shot(listen, 70, 50, team).name for team in ("TR", "NC", "VS")}) == 3


def test_the_player_hears_its_shots_hits_kill_and_reload(listen):
    game = listen(yard(dummy("a", 56, 50, more="class: basic")))
    game.aim_at(56, 50)
    game.button(True)
    game.run(2.5)
    game.button(False)
    game.tap("R")
    game.run(3.5)
    own = {play.name for play in game.heard if play.front and play.left == play.right}
    assert own >= {"own-hit", "own-kill", "own-unload", "own-load"} and any(name.startswith("shot") for name in own)


def test_being_shot_and_a_grenade_are_heard(listen):
    steps = "t: 0.2, actor: a, fire_at: you, shots: 2", "t: 1, actor: a, throw_at: [56, 70]"
    game = listen(yard(dummy("a", 56, 50), more=script(*steps)))
    game.run(6)
    assert game.clips("own-hurt") and game.clips("throw") and game.clips("blast")


def test_a_door_is_not_muffled_by_itself(listen):
    game = listen(yard(objects="{kind: door, from: [54, 48], to: [54, 52]}"))
    for key, seconds in (("D", 0.6), ("A", 1.5)):
        game.hold(key)
        game.run(seconds)
        game.release(key)
    game.run(6)
    assert [(play.name, play.muffled) for play in game.clips("door")] == [("door-open", False), ("door-shut", False)]


def test_an_engine_runs_while_it_has_a_crew_and_rises_with_speed(listen):
    game = listen(yard(objects="{kind: vehicle, model: harasser, at: [50, 52.5], owner: TR}"))
    game.run(0.5)
    assert not game.playing("loop")
    game.tap("E")
    game.run(2)
    assert [track.play.name for track in game.playing("loop")] == ["loop-wheels-idle"]
    game.hold("W")
    game.run(2.5)
    assert max(game.playing("loop"), key=lambda track: track.left).play.name == "loop-wheels-fast"
    game.release("W")
    game.run(4)
    game.tap("E")
    game.run(3)
    assert not game.playing("loop")


def test_calls_are_spoken_within_earshot_two_at_once_and_not_over_and_over(listen):
    callers = {"far": (95, "VVB"), "a": (55, "VVV"), "b": (56, "VNG"), "c": (70, "VNH"), "d": (57, "VVV")}
    times = {"far": 0.1, "a": 0.2, "b": 0.25, "c": 0.3, "d": 3}
    steps = [f"t: {times[name]}, actor: {name}, say: {code}" for name, (_, code) in callers.items()]
    game = listen(yard(*(dummy(name, x, 50) for name, (x, _) in callers.items()), more=script(*steps)))
    game.run(3.5)
    assert len(game.events("voice")) == 5 and [play.speaker for play in game.clips("say")] == ["a", "b"]
    game.tap("V", "V", "V")
    game.run(0.2)
    assert game.clips("say-VVV")[-1].speaker == "you"


def test_guards_call_out_and_their_alarm_still_rings_after_a_look_back(listen):
    guards = (
        "{name: sentry, team: NC, at: [62, 50], facing: 180, squad: x, groups: [1], radio: true, order: hold}",
        "{name: clerk, team: NC, at: [60, 56], facing: 210, npc: non_combat, squad: y, groups: [1]}",
    )
    objects = "{kind: alarm, at: [62, 58]}, {kind: siren, at: [20, 20]}"
    game = listen(yard(*guards, objects=objects, more="mode: garrison"))
    game.you.body.invulnerable = True
    game.run(5)
    assert game.clips("radio-player_here") and game.playing("loop-alarm") and game.playing("loop-siren")
    game.tap("BACKSPACE")
    game.run(0.1)
    assert not game.playing()
    game.tap("LEFTBRACKET", "SPACE")
    game.run(0.3)
    assert game.playing("loop-alarm")


@pytest.mark.parametrize("keys", [["SPACE"], ["F7"], ["BACKSPACE", "J"], ["BACKSPACE", "LEFTBRACKET"], ["END"] * 8])
def test_pause_mute_and_going_back_are_silent(listen, keys):
    game = listen(shooting(60, 50, shots=25))
    game.run(1.5)
    assert pygame.mixer.get_busy()
    game.tap(*keys)
    for _ in range(20):
        game.run(1 / 60)
        assert not pygame.mixer.get_busy()


def test_nobody_speaks_in_fast_forward(listen):
    game = listen(
        yard(dummy("a", 55, 50), more=script("t: 0.2, actor: a, say: VVV", "t: 0.3, actor: a, fire_at: [55, 0]"))
    )
    game.tap("EQUALS", "EQUALS")
    game.run(0.4)
    assert game.events("voice") and game.clips("shot") and not game.clips("say")


def test_volume_scales_the_channels_and_is_kept(listen):
    def level():
        game = listen(shooting(60, 50))
        while not game.playing("shot"):
            game.run(1 / 60)
        return game, game.playing("shot")[0].volumes[1]

    game, loud = level()
    game.tap(*["END"] * 5, "HOME")
    assert level()[1] == pytest.approx(loud / 4, abs=1)
    game.tap("F7")
    assert Settings(settings_path()).now.muted


def test_the_menu_has_the_same_controls(listen):
    game = listen(yard())
    [(_, (quieter, _, mute))] = game.find(AudioPlayer).menu_rows()
    quieter.press()
    mute.press()
    [(caption, buttons)] = game.find(AudioPlayer).menu_rows()
    assert caption == "Volume 70%" and buttons[-1].on


def test_with_no_device_it_runs_silently_and_prints_nothing(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    game = Driver(setup_of(shooting(60, 50), tmp_path))
    game.run(1)
    game.tap("HOME")
    assert game.events("shot") and game.find(AudioPlayer).mixer is None
    assert "no audio device" in game.app.display.toast[0] and capfd.readouterr() == ("", "")
    game.app.close()
