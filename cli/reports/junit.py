"""Verdicts as JUnit XML. One that is not the expected one is a failure or an error, never a skip."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from xml.etree import ElementTree

from apnap.cli.reports import text
from apnap.cli.terminal import one_line
from apnap.verify.results import Result, Verdict


def junit_report(timed: Sequence[tuple[Result, float]]) -> bytes:
    """One suite for each file, from results with the seconds that each took."""
    by_file: dict[str, list[tuple[Result, float]]] = {}
    for result, seconds in timed:
        by_file.setdefault(one_line(result.place.file), []).append((result, seconds))
    root = ElementTree.Element("testsuites", _totals("apnap", timed))
    for file, cases in by_file.items():
        suite = ElementTree.SubElement(root, "testsuite", _totals(file, cases))
        for (result, seconds), name in zip(cases, _names([result for result, _ in cases]), strict=True):
            where = {"classname": file, "name": name, "file": file, "line": str(result.place.line)}
            case = ElementTree.SubElement(suite, "testcase", where, time=f"{seconds:.3f}")
            if kind := _problem(result):
                problem = ElementTree.SubElement(case, kind, type=str(result.verdict), message=one_line(result.reason))
                problem.text = text.as_plain(text.of_result(result, log=result.defence is None))
            elif result.strategies or result.defence:
                ElementTree.SubElement(case, "system-out").text = text.as_plain(text.of_result(result, log=False))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _names(results: Sequence[Result]) -> Iterator[str]:
    """Readers of JUnit take tests of one name for one test, so a name that is taken gets a number."""
    own = [one_line(result.id) if result.id else text.heading(result) for result in results]
    taken, seen = set(own), set()
    for name in own:
        numbered = (f"{name} ({number})" for number in count(2))
        distinct = next(each for each in numbered if each not in taken) if name in seen else name
        taken.add(distinct)
        seen.add(name)
        yield distinct


def _problem(result: Result) -> str | None:
    if result.as_expected:
        return None
    return "failure" if result.verdict in (Verdict.PROVED, Verdict.REFUTED) else "error"


def _totals(name: str, timed: Sequence[tuple[Result, float]]) -> dict[str, str]:
    problems = [_problem(result) for result, _ in timed]
    return {
        "name": name,
        "tests": str(len(timed)),
        "failures": str(problems.count("failure")),
        "errors": str(problems.count("error")),
        "time": f"{sum(seconds for _, seconds in timed):.3f}",
    }
