"""What the tests that run C# share."""

import os
import shutil
import subprocess

import pytest

needs_mono = pytest.mark.skipif(
    not (os.environ.get("BOTFEEL_NEEDS_MONO") or (shutil.which("mcs") and shutil.which("mono"))),
    reason="Mono's C# compiler is not installed; on Debian it is the package mono-mcs",
)


def mono(*arguments):
    return subprocess.run(["mono", *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=120)
