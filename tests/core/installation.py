"""Runs tiny kernels in processes of their own, as different releases that share a cache folder would."""

import json
import os
import subprocess
import sys
from pathlib import Path

IMPORTS = """
from enum import IntEnum
from typing import NamedTuple
import numpy as np
from sandbox.core.jit import entry_kernel, kernel
"""
_REPORT = """
import json
from sandbox.core.jit import KERNELS
compiled = [each for each in KERNELS if each.dispatcher.stats.cache_misses or each._callee.signatures]
print(json.dumps([result, [each.__name__ for each in compiled]]))
"""


class Installation:
    """A folder with a program, its modules and a kernel cache."""

    def __init__(self, folder):
        self.folder = folder
        self.cache = folder / "kernels"

    def write(self, **modules):
        for name, source in modules.items():
            (self.folder / f"{name}.py").write_text(IMPORTS + source)

    def start(self, program, **environment):
        """The program leaves its answer in `result`."""
        path = os.pathsep.join([str(self.folder), str(Path(__file__).parents[2])])
        environment = os.environ | {"NUMBA_CACHE_DIR": str(self.folder), "PYTHONPATH": path} | environment
        command = [sys.executable, "-B", "-c", program + _REPORT]
        return subprocess.Popen(command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def run(self, program, **environment):
        return outcome(self.start(program, **environment))


def outcome(process):
    """The program's result, and the names of the kernels that it had to compile."""
    printed, complaints = process.communicate()
    assert (process.returncode, complaints) == (0, "")
    result, compiled = json.loads(printed)
    return result, set(compiled)
