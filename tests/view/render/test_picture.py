import numpy as np
import pygame
import pytest

from sandbox.match.inputs import Tune
from sandbox.view.hud.crosshair import Crosshair
from sandbox.view.hud.feed import KillFeed
from sandbox.view.hud.speech import ChatLog, SpeechBubbles
from sandbox.view.render import ground, paint
from sandbox.view.render.sprites import token
from sandbox.view.ui.looks import looks_of
from sandbox.view.ui.style import ACCENT
from tests.support import GAME
from tests.view.driver import yard

WALL = "{from: [55, 40], to: [55, 60]}"
FOE = "{name: foe, team: NC, control: dummy, at: [60, 50]}"


def blue(pixels):
    return int((pixels[..., 2] > pixels[..., 0] + 90).sum())


def test_an_enemy_behind_a_wall_is_hidden_with_its_bubble_until_everything_is_shown(play):
    game = play(yard(FOE, walls=WALL, more="script: [{t: 0.1, actor: foe, say: VVV}]"))
    game.run(0.5)
    assert blue(game.around(60, 50)) == 0 and not game.find(SpeechBubbles).drawn
    assert [line[3] for line in game.find(ChatLog).lines] == ["Help!"]
    game.tap("O")
    assert blue(game.around(60, 50)) > 30 and game.find(SpeechBubbles).drawn


def test_a_hidden_enemy_leaves_no_trace_in_any_overlay(play):
    pictures = []
    for y in (46, 54):
        game = play(yard(f"{{name: foe, team: NC, at: [62, {y}], order: hold}}", walls=WALL))
        game.tap("5", "6", "7", "8", "9", "M")
        game.run(0.5)
        pictures.append(game.picture()[: game.app.display.viewport.width])
    assert (pictures[0] == pictures[1]).all()


def test_low_cover_hides_only_a_crouched_enemy(play):
    cover = "{from: [59, 45], to: [59, 55], low: true}"
    game = play(yard(FOE, walls=cover, more="script: [{t: 0.5, actor: foe, crouch: true}]"))
    assert blue(game.around(60, 50)) > 30
    game.run(1)
    assert blue(game.around(60, 50)) == 0


def test_a_door_that_opens_shows_who_is_behind_it(play):
    game = play(yard(FOE, objects="{kind: door, from: [55, 48], to: [55, 52]}"))
    assert blue(game.around(60, 50)) == 0
    game.hold("D")
    game.run(0.7)
    assert blue(game.around(60, 50)) > 30


def test_ground_out_of_sight_is_shaded(play):
    game = play(yard(walls=WALL))
    behind, before = game.around(60, 50).mean(), game.around(45, 45).mean()
    game.tap("O")
    assert game.around(60, 50).mean() > 1.15 * behind and game.around(45, 45).mean() == before


def test_a_wider_field_of_view_widens_the_cone_at_once_and_walls_clip_it(play):
    game = play(yard("{name: pal, team: TR, at: [40, 44], order: hold}", walls="{from: [44, 42], to: [44, 46]}"))
    game.tap("O")
    beside, behind = game.around(42, 39, 0.5), game.around(47, 44, 0.5)
    game.session.send(Tune("vision.fov_deg", 170))
    game.run(1 / 60)
    assert (game.around(42, 39, 0.5) - beside)[..., 0].min() > 10
    assert (game.around(47, 44, 0.5) == behind).all()


def test_a_ring_closes_round_an_enemy_that_makes_the_player_out(play):
    def ring(facing):
        game = play(yard(f"{{name: foe, team: NC, at: [70, 50], facing: {facing}, order: hold, ammunition: 0}}"))
        game.run(1)
        return int((np.abs(game.around(70, 50, 2.5) - ACCENT).sum(axis=2) < 40).sum())

    assert ring(facing=180) > 40 > ring(facing=0)


def test_a_crowd_that_calls_at_once_gets_a_few_bubbles_apart(play):
    crowd = [
        f"{{name: d{n}, team: TR, control: dummy, at: [{36 + n % 10 * 3}, {37 + n // 10 * 5}]}}" for n in range(60)
    ]
    calls = ", ".join(f"{{t: 0.1, actor: d{n}, say: VWV}}" for n in range(60))
    game = play(yard(*crowd, more=f"script: [{calls}]"))
    game.run(0.3)
    game.picture()
    drawn = game.find(SpeechBubbles).drawn
    assert 1 <= len(drawn) <= 5
    assert all(rect.collidelistall(drawn) == [n] for n, rect in enumerate(drawn))
    assert not any(rect.collidepoint(game.app.camera.to_pixel(50, 50)) for rect in drawn)


def test_damage_shows_its_direction_and_a_death_reaches_the_feed(play):
    game = play(yard(FOE, more="script: [{t: 0.1, actor: foe, fire_at: you, shots: 30}]"))
    game.run(0.8)
    assert game.find(Crosshair).hurts[-1][1] == pytest.approx((60, 50))
    game.run(4)
    assert [(entry.actor, entry.target) for _, entry in game.find(KillFeed).notable] == [("foe", "you")]


def test_empires_differ_in_shape_and_classes_in_sign_without_colour():
    outlines = [
        pygame.surfarray.array_alpha(token(looks_of(GAME).team(team), "rifleman", 14)) > 128
        for team in GAME.names["teams"]
    ]
    signs = [
        pygame.surfarray.array3d(token(looks_of(GAME).team("TR"), GAME.classes[name].look, 14)).mean(axis=2) > 180
        for name in GAME.names["classes"]
    ]
    for masks in (outlines, signs):
        assert all((one != other).sum() >= 8 for n, one in enumerate(masks) for other in masks[:n])


def test_the_ground_has_no_seams_between_chunks(play, monkeypatch):
    things = "{kind: tree, at: [16, 15]}, {kind: rock, at: [15, 20]}"
    stage = play(
        yard(walls="{from: [3, 2], to: [30, 27]}, {from: [2, 15], to: [30, 15], low: true}", objects=things)
    ).app.scene.stage
    pictures = []
    for side in (256, 512):
        monkeypatch.setattr(ground, "CHUNK", side)
        picture = pygame.Surface((512, 512))
        ground.Ground(stage).draw(picture, 0, 0, 16)
        pictures.append(pygame.surfarray.array3d(picture).astype(int))
    assert np.abs(pictures[0] - pictures[1]).max() <= 2


def test_a_canvas_can_be_blitted_to_while_the_compiler_still_holds_its_pixels():
    canvas, red = paint.new_canvas((4, 3)), paint.new_canvas((1, 1))
    held = paint.pixels_of(canvas)
    red.fill((255, 0, 0))
    canvas.blit(red, (3, 1))
    assert held[1, 3] & 0xFFFFFF == 0xFF0000


def test_the_screenshot_key_overwrites_nothing(play, tmp_path):
    game = play(yard(), size=(800, 500))
    for _ in range(2):
        game.tap("F12")
        game.picture()
    assert [pygame.image.load(path).size for path in sorted(tmp_path.glob("*.png"))] == [(800, 500)] * 2


@pytest.mark.parametrize("keys", [(), ("5",), ("TAB",)], ids=["panel", "full cones", "no panel"])
def test_a_window_of_another_pixel_format_gets_the_same_picture(play, keys):
    """Where the format allows, kernels paint the window itself."""
    game = play(yard(*(f"{{name: b{n}, team: TR, at: [{50 + 3 * n}, 47]}}" for n in range(12))))
    game.tap(*keys)
    game.run(0.3)
    straight, other = game.picture(), pygame.Surface(game.app.display.size, 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))
    game.app.draw(other)
    assert (abs(pygame.surfarray.array3d(other) - straight) > 3).any(axis=2).mean() < 0.0002
