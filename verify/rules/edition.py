"""The edition of the Comprehensive Rules that we follow: its date and its rule numbers, without their text."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml


class Edition(NamedTuple):
    effective: str
    examples: Mapping[str, int]  # every rule's number, in the order of the book, with how many examples it has


def read_data(file: Path) -> Any:
    """One of our own YAML files. Every scalar stays text, so that 106.10 is not 106.1."""
    return yaml.load(file.read_bytes(), yaml.BaseLoader)


@cache
def edition() -> Edition:
    data = read_data(Path(__file__).with_suffix(".yaml"))
    listed = (f"{section}.{rule}" for section, rules in data["sections"].items() for rule in rules.split())
    return Edition(data["effective"], {rule.rstrip("*"): rule.count("*") for rule in listed})


@cache
def _places() -> dict[str, int]:
    return {number: place for place, number in enumerate(edition().examples)}


def numbers_in(ranges: str) -> list[str]:
    """The rules that a text like `106.1-106.4b, 107.3` names."""
    book, found = list(edition().examples), []
    for part in ranges.split(","):
        first, _, last = part.strip().partition("-")
        start, end = _places().get(first), _places().get(last or first)
        if start is None or end is None or end < start:
            raise ValueError(f"{part.strip()} is no rule or range of rules in the edition of {edition().effective}")
        found += book[start : end + 1]
    return found
