"""The manual's links, pictures, commands and tunable keys exist, and its example scenarios pass."""

import fnmatch
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from sandbox.api import Fight, export_tunables, parse_scenario
from sandbox.cli.app import app
from sandbox.config.names import VOICE_CODES
from sandbox.core.discovery import import_all
from tests.support import GAME

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "assets/README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The pages for contributors also name Python attributes, and tunables that their examples add.
USER_PAGES = [
    page
    for page in PAGES
    if page.stem not in ("architecture", "extending", "states", "events", "tunables", "api-reference")
]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """As the file and the anchor of each relative one."""
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        if "://" not in link:
            file, _, anchor = link.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


@every_page
def test_every_link_and_picture_resolves(page):
    broken = [
        (to, anchor) for to, anchor in links_of(page) if not to.exists() or (anchor and anchor not in anchors_of(to))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {to for to, _ in links_of(PAGES[0])}


@every_page
def test_every_command_and_option_that_is_shown_exists(page):
    import_all("sandbox.cli.commands")
    commands = get_command(app).commands
    for line in re.findall(r"(?m)(?:^|^\$ |`)botfeel ([a-z]+\b[^`\n]*)", page.read_text(encoding="utf-8")):
        name, *words = shlex.split(line, comments=True)
        known = {flag for option in commands[name].params for flag in (*option.opts, *option.secondary_opts)}
        assert {word for word in words if re.fullmatch(r"--?[a-z][a-z-]*", word)} <= known, line


@pytest.mark.parametrize("page", USER_PAGES, ids=lambda page: page.name)
def test_every_tunable_that_is_named_exists(page):
    keys = list(export_tunables()["tunables"])
    groups = {key.partition(".")[0] for key in keys}
    for name in re.findall(r"`(?:(?:class|team|actor)\.\w+\.)*(\w+\.[\w.*]+)[`=:]", prose_of(page)):
        if name.partition(".")[0] in groups and not name.endswith((".yaml", ".py")):
            pattern = re.sub(r"\b(CLASS|MODEL)\b", "*", name)
            assert fnmatch.filter(keys, pattern) or fnmatch.filter(keys, f"{pattern}.*"), name


@pytest.mark.parametrize("name", ["scenarios", "garrison", "light", "open-world", "waves", "game-files"])
def test_a_page_has_an_example_scenario_that_meets_its_expectations(name):
    text, *_ = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / f"docs/{name}.md").read_text(encoding="utf-8"))
    fight = Fight(parse_scenario(text))
    fight.run()
    assert "expect:" in text
    assert fight.failures() == []


def test_the_glossary_explains_every_team_class_and_voice_code():
    glossary = (ROOT / "docs/glossary.md").read_text(encoding="utf-8").lower()
    assert [
        word
        for word in (*GAME.names["teams"], *GAME.names["classes"], *VOICE_CODES)
        if f"| {word.lower()} |" not in glossary
    ] == []
