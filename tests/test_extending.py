"""docs/extending.md and docs/api.md, followed to the letter, and the examples that they lead to."""

import inspect
import json
import re
import shlex
from pathlib import Path

import pytest

from sandbox import api
from sandbox.bots import authoring
from sandbox.cli.reference.api import api_page
from tests.cli.conftest import botfeel  # noqa: F401

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
EXAMPLES = sorted(path.parent for path in ROOT.glob("examples/*/scenario.yaml"))


def test_the_pages_files_and_commands_work(botfeel):  # noqa: F811
    Path("mine").mkdir()
    for path, text in re.findall(r"(?ms)^```(?:python|yaml)\n# (\S+)\n(.*?)^```", PAGE):
        Path(path).write_text(text, encoding="utf-8")
    for command in re.findall(r"(?ms)^```sh\n(.*?)^```", PAGE)[0].splitlines():
        result = botfeel(*shlex.split(command)[1:])
        assert (result.code, result.err) == (0, ""), command
    result = botfeel("run", "mine/homesick.yaml", "mine/gloat.yaml", "mine/flag.yaml", "--behaviours", "mine", "--json")
    assert (result.code, result.err) == (0, "")
    assert json.loads(result.out.splitlines()[-1])["teams"]["TR"]["score"] > 5


def test_every_member_of_bot_that_the_page_names_is_in_the_reference():
    reference = api_page()
    for name in re.findall(r"`bot\.(?:\w+\.)?(\w+)", PAGE):
        assert re.search(rf"\| `{name}\b", reference), name
    for key in re.findall(r'bot\.value\("(.+?)"', PAGE):
        assert key in api.export_tunables()["tunables"]


def test_the_programs_of_the_api_page_run(tmp_path, monkeypatch, capsys):
    pytest.importorskip("pettingzoo")
    monkeypatch.chdir(tmp_path)
    for code in re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/api.md").read_text(encoding="utf-8")):
        exec(code, {})
    assert capsys.readouterr().out.endswith("True\n") and Path("policy.replay").exists()


def test_the_reference_is_up_to_date_and_names_the_whole_api():
    page = api_page()
    assert page == (ROOT / "docs/api-reference.md").read_text(encoding="utf-8")
    assert [name for name in api.__all__ if f"### {name}\n" not in page and f"`{name}`" not in page] == []


def test_users_get_the_very_objects_that_shipped_behaviours_are_written_with():
    assert all(getattr(api, name) is getattr(authoring, name) for name in authoring.__all__)
    offered = {name for name, value in vars(authoring).items() if not (name[0] == "_" or inspect.ismodule(value))}
    assert offered <= set(api.__all__)


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_an_example_is_short_and_its_scenario_passes_only_with_it(folder):
    assert len((folder / f"{folder.name}.py").read_text(encoding="utf-8").splitlines()) < 60
    for seed in (1, 2, 3):
        fight = api.Fight(folder / "scenario.yaml", seed=seed, behaviours=folder)
        fight.run()
        assert fight.failures() == [], seed
    with pytest.raises(api.InputError, match="--behaviours"):
        api.Fight(folder / "scenario.yaml")
