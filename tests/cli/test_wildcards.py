import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import sandbox.cli
from sandbox.cli.wildcards import expand_wildcards


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.yaml", "a.yaml", "0", "[old]/c.yaml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("aim.accuracy: 1")


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("*.yaml", ["a.yaml", "b.yaml"]),
        ("a.y?ml", ["a.yaml"]),
        ("[old]/*.yaml", ["[old]/c.yaml"]),
        ("**/c.yaml", ["[old]/c.yaml"]),
        ("~/mine.yaml", ["~/mine.yaml"]),
    ],
)
def test_a_pattern_gives_its_files_in_order(pattern, names):
    assert [*map(Path, expand_wildcards([pattern]))] == [Path(name).expanduser() for name in names]


def test_everything_else_stays_as_typed():
    typed = ["*.tmx", "[0.3, 0.8]", "$HOME", "%PATH%", "~bob", "--set", "aim.*=1", ""]
    assert expand_wildcards(typed) == typed


@pytest.mark.parametrize(("platform", "code"), [("win32", 0), ("darwin", 2)])
def test_the_command_expands_them_only_where_the_shell_does_not(monkeypatch, capsys, platform, code):
    as_there = SimpleNamespace(platform=platform, argv=["botfeel", "check", "*.yaml"], exit=sys.exit)
    monkeypatch.setattr(sandbox.cli, "sys", as_there)
    with pytest.raises(SystemExit) as ended:
        sandbox.cli.main()
    assert ended.value.code == code
    assert capsys.readouterr().out == ("" if code else "a.yaml: ok, 1 tunable\nb.yaml: ok, 1 tunable\n")
