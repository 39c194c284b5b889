import pytest

from sandbox.modes import MODES
from sandbox.view.ui.keys import code_of
from tests.view.driver import yard


@pytest.mark.parametrize("mode", sorted(MODES))
def test_no_key_of_a_mode_has_another_meaning(play, mode):
    scenario = "mode: light\nmap: fortress" if mode == "light" else yard(more=f"mode: {mode}")
    bindings = play(scenario).app.keys.bindings
    codes = [code for codes in bindings.values() for code in codes]
    assert len(codes) == len(set(codes))
    assert all(bindings[f"mode.{action.name}"] == (code_of(action.key),) for action in MODES[mode].actions)
