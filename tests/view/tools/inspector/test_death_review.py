import pytest

from sandbox.core.events.common import Board, Death, Hit, Shot, Spawn, Spot
from sandbox.view.tools.inspector.death_report import death_report_of
from sandbox.view.tools.inspector.death_review import DeathReview
from sandbox.view.tools.inspector.viewpoint import BotViewpoint
from tests.view.driver import yard

KILLER = "{name: killer, team: NC, class: vet, at: [70, 50], facing: 180, order: hold}"
DUEL = "{map: {size: [120, 40]}, mode: duel, set: {duel.range_m: 8}}"


def until_dead(game):
    while not game.events("death", actor="you"):
        assert game.session.match.time < 30
        game.run(0.1)
    game.run(0.1)
    return game.find(DeathReview)


def told(events):
    return [(moment.t, moment.text, moment.shots) for moment in death_report_of(events, "you").moments]


def test_the_card_tells_the_story_of_the_last_life_alone():
    it, shot = {"actor": "it"}, lambda t, n: Shot("gauss", n, 0, t=t, actor="it")
    events = [
        Spot("you", "partial", "report", 9, teller="old", t=0.5, **it), Spawn("vet", t=1, actor="you"),
        shot(1.5, 1), Spot("you", "partial", "report", 40, teller="scout", t=2, **it),
        Spot("you", "full", "sight", 30, 0.5, t=4, **it), Spot("you", "full", "sight", 5, 0.1, t=4.2, actor="other"),
        shot(5, 1), shot(5.1, 2), Hit("bystander", 9, "gauss", 1, 9, False, t=5.1, **it),
        shot(5.2, 3), Hit("you", 9, "gauss", 2, 30, False, t=5.25, **it),
        shot(6, 1), shot(6.1, 2), shot(6.2, 3), Hit("you", 9, "gauss", 2, 30, False, t=6.25, **it),
        Death("it", "gauss", t=6.25, actor="you"),
    ]  # fmt: skip
    assert told(events) == [
        (2, "scout told it about you", ()),
        (3.5, "You entered its cone", ()),
        (4, "It recognised you in 0.50 s, at 30 m", ()),
        (5, "1 of 3 hit", (False, True, False)),
        (6, "1 of 2 hit", (False, True)),
    ]


def test_what_it_knew_of_your_vehicle_counts_and_a_blind_kill_is_called_one():
    death = Death("it", t=9, actor="you")
    crewed = [Board("tank", "driver", t=1, actor="you"), Spot("tank", "full", "sight", 50, 1, t=4, actor="it"), death]
    assert (3, "You entered its cone", ()) in told(crewed)
    assert [text for _, text, _ in told([death])] == [
        "Nobody told it about you", "It had not recognised you in the last minute"
    ]  # fmt: skip


def test_a_real_death_gives_a_card_that_agrees_with_the_log(play):
    game = play(yard(KILLER, more="set: {aim.burst_shots: 30}"))
    card = until_dead(game)
    spot, hits = game.events("spot", level="full")[0], game.events("hit", target="you")
    game.picture()
    assert card.rect and card.report.death.killer == "killer"
    assert f"It recognised you in {spot.took:.2f} s, at 20 m" in [moment.text for moment in card.report.moments]
    assert sum(sum(moment.shots) for moment in card.report.moments) == len(hits)


def test_one_key_replays_it_from_the_killers_side_and_returns(play):
    game = play(yard(KILLER))
    card, eye, seen = until_dead(game), game.find(BotViewpoint), []
    left_at = game.session.match.tick
    game.tap("GRAVE")
    while card.replay:
        assert len(seen) < 1000 and eye.name == "killer"
        game.app.state.shown.advance(1 / 20)
        game.app.update(1 / 20)
        seen.append((game.app.scene.frame.time, game.app.scene.seen[game.you.handle]))
    recognised = game.events("spot", level="full")[0].t
    assert not any(shown for t, shown in seen[1:] if 0 < t < recognised) and any(shown for _, shown in seen)
    assert game.app.state.shown is game.session and game.session.match.tick == left_at
    assert eye.name is None and not (
        game.app.state.viewing.spectating or game.app.state.viewing.show_all or game.session.paused
    )


def test_in_a_duel_it_counts_down_and_then_steps_aside(play):
    game = play(DUEL)
    card = until_dead(game)
    assert game.app.scene.frame.player.respawn_in == pytest.approx(2.4, abs=0.15)
    game.run(2.5)
    game.picture()
    figures = game.app.scene.pixels[game.app.scene.on_foot]
    assert len(figures) == 2 and not any(card.rect.inflate(40, 40).collidepoint(*at) for at in figures)
    game.move_mouse(*card.rect.center)
    game.click()
    game.run(0.1)
    assert game.events("shot", actor="you")
