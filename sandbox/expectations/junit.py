"""Writes results as JUnit XML, which continuous-integration servers show as a list of tests."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from sandbox.config.disk import explained
from sandbox.expectations.results import ScenarioResult

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write_junit(path: Path, results: Iterable[ScenarioResult]) -> None:
    """A scenario is a test suite, and each of its expectations is a test case. Raises `InputError`."""
    root = Element("testsuites", name="botfeel")
    root.extend([_suite(result) for result in results])
    _add_totals(root)
    ElementTree.indent(root)
    text = _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, "unicode"))
    with explained(path, "written"):
        path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n', encoding="utf-8")


def _suite(result: ScenarioResult) -> Element:
    suite = Element("testsuite", name=result.name, time=f"{result.seconds:.3f}")
    expected = result.each()
    seconds = f"{result.seconds / max(len(expected), 1):.3f}"
    # Numbered, because servers merge cases that have one name.
    names = [f"{number}. {one.wanted}" for number, one in enumerate(expected, 1)] or ["runs to its end"]
    cases = [SubElement(suite, "testcase", classname=result.name, name=name, time=seconds) for name in names]
    if result.error:
        for case in cases:
            SubElement(case, "error", message=result.error)
    else:
        for case, one in zip(cases, expected, strict=False):
            if one.failure:
                by_seed = "\n".join(f"seed {seed}: {finding}" for seed, finding in one.failed.items())
                SubElement(case, "failure", message=one.failure).text = by_seed
    _add_totals(suite)
    return suite


def _add_totals(element: Element) -> None:
    for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(total, str(len(element.findall(f".//{tag}"))))
