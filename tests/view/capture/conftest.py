import pytest

from sandbox.cli import main
from tests.view.capture.reels import FIELD


@pytest.fixture
def botfeel(tmp_path, monkeypatch, capsys):
    """Runs a command beside field.yaml, and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "field.yaml").write_text(FIELD)

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, "".join(capsys.readouterr())

    return run
