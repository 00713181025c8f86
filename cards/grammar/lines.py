"""Compiles one paragraph of text, or says which clause of it is not understood."""

from __future__ import annotations

import importlib
import pkgutil
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from apnap.cards.grammar.binding.amounts import settle_amounts
from apnap.cards.grammar.binding.implied import settle_implications
from apnap.cards.grammar.binding.placeholders import Placeholder
from apnap.cards.grammar.binding.resolve import resolve
from apnap.cards.grammar.parser import Refusal, parse
from apnap.cards.grammar.words import split_words
from apnap.model import tree as t
from apnap.model.card import Blocker
from apnap.model.node import find

# Importing a module registers its rules. Their order makes no difference: see `parser`.
for _module in pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}."):
    if _module.name.rpartition(".")[2] not in ("__main__", "lines"):
        importlib.import_module(_module.name)

NOT_UNDERSTOOD = "the wording is not understood"
_OUTSIDE_QUOTES = r"(?![^“]*”)"


def read_phrase(category: str, text: str) -> list[Any]:
    """The preferred readings of normalised text, with their placeholders, by the whole grammar."""
    return parse(category, split_words(text))


@lru_cache(maxsize=4096)
def compile_line(text: str, category: str = "ability") -> tuple[t.Ability, ...] | Blocker:
    """The abilities of normalised text, as an "ability" or as the instructions of a "spell"."""
    try:
        readings = _resolved(read_phrase(category, text))
        if not readings:
            return _smallest_failure(text, category)
        if len(readings) > 1:
            raise Refusal("it can be read in more than one way")
        abilities = readings.pop()
        if any(find(ability, Placeholder) for ability in abilities):
            raise Refusal("it is not clear who or what is meant")
    except Refusal as refusal:
        return Blocker(text, str(refusal))
    except RecursionError:
        return Blocker(text, "it is nested too deeply")
    return abilities


def _resolved(readings: list[tuple[t.Ability, ...]]) -> set[tuple[t.Ability, ...]]:
    """One refused reading refuses them all, for a reason that does not depend on which was found first."""
    resolved, reasons = set(), set()
    for reading in readings:
        try:
            resolved.add(tuple(settle_amounts(settle_implications(resolve(ability))) for ability in reading))
        except Refusal as refusal:
            reasons.add(str(refusal))
    if reasons:
        raise Refusal(min(reasons))
    return resolved


def _understood(text: str, *categories: str) -> bool:
    return any(read_phrase(category, text) for category in categories)


def _smallest_failure(text: str, category: str) -> Blocker:
    labelled = re.match(r"(?:boast|exhaust|forecast|max speed|power-up|solved) — |[0-9]+\+ \| ", text, re.IGNORECASE)
    if labelled and not _understood(text[labelled.end() :], category):
        return _smallest_failure(text[labelled.end() :], category)
    body = text
    if cost := re.match(r"([^.“•]*?): ", text):
        for part in [] if _understood(cost[1], "costs", "loyalty_cost") else cost[1].split(", "):
            if not _understood(part, "costs"):
                return Blocker(part, "the cost is not understood")
        body = text[cost.end() :]
    elif re.match(r"(when|whenever|at) ", text, re.IGNORECASE) and category == "ability":
        commas = [comma.start() for comma in re.finditer(", ", text)]
        end = next((comma for comma in commas if _understood(text[:comma], "triggers")), None)
        if end is None:
            return Blocker(text[: commas[0]] if commas else text, "the trigger condition is not understood")
        body = text[end + 2 :]
    elif category == "ability":
        sentences = re.split(rf"\. {_OUTSIDE_QUOTES}", text)
        return Blocker(next((s for s in sentences if not _understood(s, "ability")), text), NOT_UNDERSTOOD)
    for sentence in re.split(rf"(?:\.|(?: ?—)? •| ¶) {_OUTSIDE_QUOTES}", body):
        if not _understood(sentence, "sentence", "modes_to_choose", "activation_rule", "trigger_rule"):
            condition = re.match(r"if (.*?), ", sentence, re.IGNORECASE)
            if condition and not _understood(condition[1], "condition") and condition[1] not in ("you do", "you don't"):
                return Blocker(condition[0][:-2], "the condition is not understood")
            return Blocker(sentence, NOT_UNDERSTOOD)
    return Blocker(text, "it is not clear how its sentences fit together")
