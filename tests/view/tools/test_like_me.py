"""“Make a bot like me”, with the real `botfeel fit` behind it."""

from pathlib import Path

from sandbox.view.tools import like_me
from sandbox.view.tools.like_me import LikeMeController

YARD = """
map: {size: [40, 20]}
actors:
  - {name: you, team: TR, class: vet, control: player, at: [10, 10], invulnerable: true}
  - {name: foe, team: NC, class: vet, at: [30, 10], facing: 180}
"""


def make_a_bot(designer):
    designer.tap("ESCAPE")
    designer.press("Make a bot like me")
    designer.find(LikeMeController).fitting.process.wait()
    designer.run(0.6)


def test_a_minute_of_play_becomes_a_preset_that_can_be_loaded(design, monkeypatch):
    monkeypatch.setattr(like_me, "_ROUNDS", 1)
    designer = design(YARD)
    for key in "WS" * 22:
        designer.hold(key)
        designer.run(1, frame_s=0.05)
        designer.release(key)
    make_a_bot(designer)
    assert "Too little data for a close fit" in designer.dialog.question.text
    designer.press("Load it")
    designer.run(0.1)
    assert "of 1 player" in Path("presets/like me.yaml").read_text("utf-8")
    assert designer.session.match.tuning.get("strafe.enabled") is True


def test_too_little_play_is_explained(design):
    designer = design(YARD)
    designer.run(2)
    make_a_bot(designer)
    assert "too little data to fit" in designer.app.display.toast[0]
    assert not designer.dialog.question
