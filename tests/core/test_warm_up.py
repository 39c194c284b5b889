import subprocess
import sys
from pathlib import Path

PROGRAM = """
from sandbox.core.jit import KERNELS
from sandbox.core.kernel_key import with_callees
from sandbox.view.app import warm_up

warm_up.compile_ahead = lambda exercise: exercise()
warm_up.warm_up()
ready = {each for kernel in KERNELS if kernel.signatures for each in with_callees(kernel)}
print("left out:", [kernel.__name__ for kernel in KERNELS if kernel not in ready])
"""


def test_the_warm_up_reaches_every_kernel_so_that_none_compiles_in_mid_fight(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=Path(__file__).parents[2], text=True)
    assert printed.splitlines()[-1] == "left out: []"
