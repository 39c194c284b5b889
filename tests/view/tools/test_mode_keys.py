import pytest

from sandbox.modes import MODES
from sandbox.view.ui.keys import code_of
from tests.view.driver import yard


@pytest.mark.parametrize("mode", sorted(MODES))
def test_no_key_of_a_mode_has_another_meaning(play, mode):
    bindings = play(yard()).app.keys.bindings
    codes = [code for codes in bindings.values() for code in codes] + [code_of(a.key) for a in MODES[mode].actions]
    assert len(codes) == len(set(codes))
