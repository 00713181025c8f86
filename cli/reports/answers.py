"""An explanation as lines that can be pasted to a player. Nothing is wrapped, so each paragraph stays one line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from apnap.cli.reports.text import Line, counted, indented
from apnap.cli.terminal import one_line
from apnap.verify.explanation.results import Ending, Explanation, LayerEffect, Reason, Ruling

_FEW_RULINGS = 3
_FEW_ENDINGS = 8
_TOLD_IN_THE_ANSWER = 4  # so many results
_RULES_OF_ORDER = ("613.1", "613.6", "613.7", "613.8a", "613.8b")


def of_explanation(told: Explanation, *, in_full: bool) -> Iterator[Line]:
    if heading := told.title or told.id:
        yield ((one_line(heading), "faint"),)
    yield ((one_line(told.answer), "strong"),)
    yield from _section("Why", list(of_reasons(told.because)))
    if len(told.endings) > (1 if in_full else _TOLD_IN_THE_ANSWER) or (told.endings and "other changes" in told.answer):
        yield from _section("Outcomes", _endings(told.endings, in_full))
    if in_full or any(reason.rule in _RULES_OF_ORDER for reason in told.because[:1]):
        yield from _section("Layers, in order", list(_layers(told.layers)))
    yield from _section("Official rulings", _rulings(told.rulings, in_full))
    notes = [f"Scope: {told.scope}."] * (";" in told.scope or (in_full and bool(told.scope)))
    notes += [f"Some reasons may be missing: {fault}" for fault in told.faults]
    yield from [(), *(((one_line(note), "faint"),) for note in notes)] if notes else []


def of_reasons(because: Sequence[Reason]) -> Iterator[Line]:
    for number, reason in enumerate(because, 1):
        yield (
            f"  {number}. ",
            one_line(reason.text),
            (one_line(f" Rule {reason.rule}: {reason.paraphrase}".rstrip(": ")), "faint"),
        )


def _section(title: str, lines: list[Line]) -> list[Line]:
    return [(), (f"{title}:",), *lines] if lines else []


def _endings(endings: Sequence[Ending], in_full: bool) -> list[Line]:
    shown = endings if in_full else endings[:_FEW_ENDINGS]
    made = [[choice.rpartition(": ")[::2] for choice in each.choices] for each in shown]
    questions = {question for choices in made for question, _ in choices}
    lines = [f"{question}:" for question in questions if len(questions) == 1]
    for each, choices in zip(shown, made, strict=True):
        how = "; ".join(answer if len(questions) == 1 else f"{question}: {answer}" for question, answer in choices)
        lines.append(f"- {each.summary}" + f" ({how})" * bool(how))
    return [*indented(lines, 1), *_more(len(endings) - len(shown), "outcome")]


def _layers(effects: Sequence[LayerEffect]) -> Iterator[Line]:
    for layer, group in groupby(effects, lambda effect: effect.layer):
        for place, effect in enumerate(group):
            dated = [] if effect.timestamp is None else [f"timestamp {effect.timestamp}"]
            waits = [f"waits for {' and '.join(effect.depends_on)}"] * bool(effect.depends_on)
            about = f" ({', '.join(dated + waits)})" if dated else ""
            remark = [(one_line(f"; {effect.remark}"), "faint")] * bool(effect.remark)
            yield f"  {'' if place else layer:<4}", one_line(f"{effect.source}{about}: {effect.does}"), *remark


def _rulings(rulings: Sequence[Ruling], in_full: bool) -> list[Line]:
    shown = rulings if in_full else rulings[:_FEW_RULINGS]
    lines = (f"{each.card}{f' ({each.date})' * bool(each.date)}: {each.text}" for each in shown)
    return [*indented(lines, 1), *_more(len(rulings) - len(shown), "ruling")]


def _more(count: int, noun: str) -> list[Line]:
    return [("  ", (f"-v shows {counted(count, f'more {noun}')}", "faint"))] * bool(count)
