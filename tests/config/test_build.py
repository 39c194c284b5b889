import re
import shutil
import tomllib

from packaging.requirements import Requirement

from sandbox.config.behaviours import digest_of
from sandbox.config.build import build_digest, digest_of_build, physics_version
from sandbox.config.shipped import GAMES, PACKAGE
from sandbox.plugins.loader import folder_of


def test_a_wheel_with_windows_line_ends_is_the_same_build_until_something_changes(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "sandbox", ignore=shutil.ignore_patterns("__pycache__"))
    games = shutil.copytree(GAMES, package / "shipped" / "games")
    (package / "shipped" / "make_sounds.py").write_text("pass")
    for file in (*package.rglob("*.py"), *games.rglob("*.yaml")):
        file.write_bytes(re.sub(b"\r?\n", b"\r\n", file.read_bytes()))
    digests = [digest_of_build(package, games, physics_version())]
    assert digests == [build_digest()]
    digests.append(digest_of_build(package, games, "7.2"))
    for file in (package / "core" / "rng.py", games / "planetside.yaml"):
        file.write_bytes(file.read_bytes() + b"# changed")
        digests.append(digest_of_build(package, games, physics_version()))
    assert len(set(digests)) == 4


def test_behaviours_from_windows_are_the_same_version_and_load_elsewhere():
    texts = {"a.py": b"import b\nN = b.N\n", "b.py": b"N = 3\n"}
    ours = tuple((f"mine/{name}", text) for name, text in texts.items())
    theirs = tuple((f"C:\\mine\\{name}", text.replace(b"\n", b"\r\n")) for name, text in texts.items())
    assert digest_of(ours) == digest_of(theirs) != digest_of(ours[:1])
    assert folder_of(theirs).newest.modules["a"].N == 3


def test_only_one_minor_version_of_pymunk_can_be_installed():
    declared = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (pin,) = (need.specifier for need in map(Requirement, declared) if need.name == "pymunk")
    assert list(pin.filter(f"{major}.{minor}" for major in range(6, 10) for minor in range(20))) == [physics_version()]
