"""Rules, and a memoising parser that finds every parse.

Why not lark: its Earley parser took 19 ms for one typical line with a stand-in grammar of some 450 productions, which
is a quarter of an hour for the card pool. Here the rules of a category share a trie, so that only those which the next
word allows are tried, and a rule can reject a reading as soon as it is built.

A pattern is a sequence of:

    word, word(s)   that word; with or without the ending
    <category>      a phrase of the category, whose value is passed to the rule's function
    <=one|two words>  one of these wordings, which is passed as a string
    <@>             nothing; the position in the line is passed
    <^>             nothing; the next word is passed
    [ ... ]         an optional part; what it would have passed is None
    ( ... | ... )   alternatives

The function returns a hashable value, or None to reject the reading. A rule may begin with its own category, but two
categories may not begin with each other.

The order in which rules were registered has no effect. Every rule that fits is tried, even after one has raised
`Refusal`, so the readings with their least penalties, the reasons to refuse and the work done are each the same set or
sum in any order. Of several reasons, the first in the alphabet is given.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from apnap.cards.grammar.words import split_words

_F = TypeVar("_F", bound=Callable[..., Any])
_PATTERN_PART = re.compile(r"<[^>]+>|[\w']+\(e?s\)|[\[\]()|]|[^\s\[\]()|<]+")
MOST_WORDS = 300
MOST_READINGS = 20_000

# A pattern without choices: ("word", w), ("phrase", category), ("value", v) or ("position", as a word).
_Flat: TypeAlias = "tuple[tuple[str, Any], ...]"
_PHRASE: Any = object()


class Refusal(Exception):
    """The text can't be compiled with certainty. The message says why."""


class _Ending(NamedTuple):
    build: Callable[..., Any]
    arguments: tuple[Any, ...]  # constants, _PHRASE, or (wants the word, how many words and phrases precede)
    penalty: int


class _Trie:
    __slots__ = ("endings", "phrases", "words")

    def __init__(self) -> None:
        self.words: dict[str, _Trie] = {}
        self.phrases: dict[str, _Trie] = {}
        self.endings: list[_Ending] = []


_RULES: defaultdict[str, _Trie] = defaultdict(_Trie)
_TERMINALS: dict[str, Callable[[str], Any]] = {}


def rule(category: str, *patterns: str, penalty: int = 0) -> Callable[[_F], _F]:
    """Registers a function for the patterns. Of two readings of a line, that with the lower total penalty wins."""

    def register(build: _F) -> _F:
        if category in _TERMINALS:
            raise ValueError(f"{category!r} is a category of single words, so a rule for it would never be tried")
        for pattern in patterns:
            parts = _PATTERN_PART.findall(pattern)[::-1]
            for flat in _alternatives(parts):
                _insert(_RULES[category], flat, build, penalty)
            if parts:
                raise ValueError(f"unbalanced brackets in the pattern {pattern!r}")
        _can_start.cache_clear()
        return build

    return register


def phrases(category: str, meanings: Mapping[str, Any]) -> None:
    """Registers patterns whose meanings are fixed."""
    for pattern, meaning in meanings.items():
        rule(category, pattern)(lambda meaning=meaning: meaning)


def same(category: str, *patterns: str, penalty: int = 0) -> None:
    """Registers patterns that mean what their one phrase means."""
    rule(category, *patterns, penalty=penalty)(lambda value: value)


def terminal(category: str) -> Callable[[_F], _F]:
    """Registers a category of single words, by a function from a word to its value or None."""

    def register(read: _F) -> _F:
        if category in _TERMINALS or category in _RULES:
            raise ValueError(f"{category!r} is defined already")
        _TERMINALS[category] = cache(read)
        return read

    return register


def _alternatives(parts: list[str]) -> list[_Flat]:
    """Takes parts from the end of the list, as far as a closing bracket."""
    finished: list[_Flat] = []
    current: list[_Flat] = [()]
    while parts and parts[-1] not in ("]", ")"):
        part = parts.pop()
        if part == "|":
            finished, current = finished + current, [()]
        else:
            options = _options(part, parts)
            current = [before + option for before in current for option in options]
    return finished + current


def _options(part: str, rest: list[str]) -> list[_Flat]:
    if part in ("(", "["):
        inner = _alternatives(rest)
        rest.pop()
        absent = tuple(("value", None) for kind, _ in inner[0] if kind != "word")
        return inner if part == "(" else [*inner, absent]
    if part in ("<@>", "<^>"):
        return [(("position", part == "<^>"),)]
    if part.startswith("<="):
        return [(*_literal(wording), ("value", wording)) for wording in part[2:-1].split("|")]
    if part.startswith("<"):
        return [(("phrase", part[1:-1]),)]
    if part.endswith(")"):
        stem, ending = part[:-1].split("(")
        return [_literal(stem), _literal(stem + ending)]
    return [_literal(part)]


def _literal(text: str) -> _Flat:
    return tuple(("word", word) for word in split_words(text))


def _insert(trie: _Trie, flat: _Flat, build: Callable[..., Any], penalty: int) -> None:
    arguments: list[Any] = []
    depth = 0
    for kind, value in flat:
        if kind in ("word", "phrase"):
            trie = (trie.words if kind == "word" else trie.phrases).setdefault(value, _Trie())
            depth += 1
        if kind != "word":
            arguments.append(_PHRASE if kind == "phrase" else (value, depth) if kind == "position" else value)
    trie.endings.append(_Ending(build, tuple(arguments), penalty))


@cache
def _can_start(category: str, word: str) -> bool:
    if category in _TERMINALS:
        return _TERMINALS[category](word) is not None
    trie = _RULES[category]
    return word in trie.words or any(_can_start(first, word) for first in trie.phrases if first != category)


_Readings: TypeAlias = "dict[tuple[int, Any], int]"  # the least penalty for each end and value


class _Chart:
    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.known: dict[tuple[str, int], _Readings] = {}
        self.budget = MOST_READINGS
        self.reasons_to_refuse: set[str] = set()

    def readings(self, category: str, start: int) -> _Readings:
        found = self.known.get((category, start))
        if found is not None:
            return found
        found = self.known[category, start] = {}
        if category in _TERMINALS:
            found[start + 1, _TERMINALS[category](self.words[start])] = 0
            return found
        trie = _RULES[category]
        fresh: _Readings = {}
        self._follow(trie, (start,), (), 0, fresh, category)
        # Left recursion: each reading is offered, once, to the rules that begin with this category.
        longer = trie.phrases.get(category)
        while fresh:
            better = {key: penalty for key, penalty in fresh.items() if key not in found or penalty < found[key]}
            found.update(better)
            fresh = {}
            if longer:
                for (end, value), penalty in better.items():
                    self._follow(longer, (start, end), (value,), penalty, fresh)
        return found

    def _follow(
        self, trie: _Trie, path: tuple[int, ...], values: tuple[Any, ...], penalty: int, out: _Readings, skip: str = ""
    ) -> None:
        at = path[-1]
        for ending in trie.endings:
            try:
                value = ending.build(*self._arguments(ending, path, values))
            except Refusal as refusal:
                self.reasons_to_refuse.add(str(refusal))
                continue
            if value is not None:
                total = penalty + ending.penalty
                out[at, value] = min(total, out.get((at, value), total))
                self.budget -= 1
                if self.budget < 0:
                    raise Refusal("it can be read in too many ways")
        if at == len(self.words):
            return
        word = self.words[at]
        if word in trie.words:
            self._follow(trie.words[word], (*path, at + 1), values, penalty, out)
        for category, rest in trie.phrases.items():
            if category != skip and _can_start(category, word):
                for (end, value), more in self.readings(category, at).items():
                    self._follow(rest, (*path, end), (*values, value), penalty + more, out)

    def _arguments(self, ending: _Ending, path: tuple[int, ...], values: tuple[Any, ...]) -> list[Any]:
        remaining = iter(values)
        arguments = []
        for argument in ending.arguments:
            if argument is _PHRASE:
                argument = next(remaining)
            elif type(argument) is tuple:
                as_word, depth = argument
                argument = self.words[path[depth]] if as_word else path[depth]
            arguments.append(argument)
        return arguments


def parse(category: str, words: tuple[str, ...]) -> list[Any]:
    """The most preferred readings of all the words as one phrase of the category."""
    if len(words) > MOST_WORDS:
        raise Refusal(f"it is longer than {MOST_WORDS} words")
    if not words or not _can_start(category, words[0]):
        return []
    chart = _Chart(words)
    readings = chart.readings(category, 0)
    if chart.reasons_to_refuse:
        raise Refusal(min(chart.reasons_to_refuse))
    whole = [(value, penalty) for (end, value), penalty in readings.items() if end == len(words)]
    least = min((penalty for _, penalty in whole), default=0)
    return [value for value, penalty in whole if penalty == least]


class Progress(NamedTuple):
    """How many words some reading got past, and the words that rules have next at that point."""

    reached: int
    expected: frozenset[str]


class _WatchedChart(_Chart):
    """Apart from `_Chart`, so that compiling does not pay for it."""

    furthest = Progress(0, frozenset())

    def _follow(
        self, trie: _Trie, path: tuple[int, ...], values: tuple[Any, ...], penalty: int, out: _Readings, skip: str = ""
    ) -> None:
        reached, expected = self.furthest
        # Nearly any word could be a kind of counter, so it is not read until the next one shows that it is.
        is_a_guess = bool(values) and values[-1] == self.words[path[-1] - 1] and values[-1] not in words_of_rules()
        if path[-1] >= reached and not (is_a_guess and _is_open(values[-1])):
            self.furthest = Progress(path[-1], (expected if path[-1] == reached else frozenset()).union(trie.words))
        super()._follow(trie, path, values, penalty, out, skip)


def _is_open(word: str) -> bool:
    """Whether only a category that takes any word at all takes this one."""
    return all(read(word) is None or read("wug") is not None for read in _TERMINALS.values())


def progress(category: str, words: tuple[str, ...]) -> Progress:
    chart = _WatchedChart(words[:MOST_WORDS])
    with suppress(Refusal, RecursionError):
        chart.readings(category, 0)
    return chart.furthest


@cache
def words_of_rules() -> frozenset[str]:
    """Every word that some pattern spells out."""
    found: set[str] = set()
    unread = list(_RULES.values())
    while unread:
        trie = unread.pop()
        found.update(trie.words)
        unread += [*trie.words.values(), *trie.phrases.values()]
    return frozenset(found)
