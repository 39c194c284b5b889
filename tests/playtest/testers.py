"""A scripted tester, made-up sittings, and ways to read a report."""

import csv
from html.parser import HTMLParser
from pathlib import Path

import pygame

from sandbox.playtest.folder import SittingWriter
from sandbox.playtest.records import Choice, Conditions, Round
from sandbox.view.tools.trial.controller import IGNORE_INPUT_S
from tests.view.driver import Driver

CONDITIONS = Conditions("yard", "0", 10, "Which?", {"a": {"aim.accuracy": "0.5"}, "b": {}})


class Visitor(Driver):
    """Drives a window that is open already."""

    def __init__(self, app):
        self.app = app

    @property
    def session(self):
        return self.app.state.shown

    @property
    def page(self):
        return self.app.parts.trial.page

    def type(self, text):
        self.tap("SPACE")
        self.send(pygame.TEXTINPUT, text=text)

    def finish_round(self):
        while self.page is None:
            self.session.step()
            self.app.update(0)
        self.app.update(IGNORE_INPUT_S)

    def play_round(self):
        """From its "Ready?" page. Gives the fight."""
        self.tap("RETURN")
        match = self.session.match
        self.finish_round()
        return match

    def close(self):
        self.send(pygame.QUIT)


def made_up(folder, tester, preferred, conditions=CONDITIONS, metrics=None):
    """A sitting with a pair of rounds for each of these choices."""
    writer = SittingWriter(Path(folder), tester, conditions)
    for choice in preferred:
        for preset in conditions.presets:
            number = len(writer.sitting.rounds) + 1
            writer.sitting.rounds.append(Round(number, preset, 1, "r.replay", 10, (metrics or {}).get(preset, {})))
        writer.sitting.choices.append(Choice(list(conditions.presets), number, choice))
    writer.save()
    return writer


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Page(HTMLParser):
    """A report's tags, and its words with single spaces between them."""

    def __init__(self, path):
        super().__init__()
        self.tags, self._parts = set(), []
        self.feed(Path(path).read_text(encoding="utf-8"))
        self.text = " ".join(" ".join(self._parts).split())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self._parts.append(data)
