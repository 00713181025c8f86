"""Where reading a clause stopped, and the nearest wording that is known, so that a typo can be told from a gap.

This is advice for people. No card is ever compiled from a wording that is found here.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice, product
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from apnap.cards.entry import Entry
from apnap.cards.grammar.lines import read_phrase
from apnap.cards.grammar.parser import Progress, Refusal, progress, words_of_rules
from apnap.cards.grammar.phrases.lexicon import NUMBER_WORDS, plural_of
from apnap.cards.grammar.words import normalise, paragraphs, split_words, uncoined, word_spans
from apnap.cards.own_words.reading import Glossary, marked
from apnap.model.card import Blocker, Definition
from apnap.model.mana import COLOR_NAMES
from apnap.model.types import ALL_TYPES

_CATEGORIES = {
    "the cost is": ("costs", "loyalty_cost"),
    "the trigger condition is": ("triggers",),
    "the condition is": ("condition",),
    "the wording is": ("ability", "sentence", "modes_to_choose", "activation_rule", "trigger_rule"),
}
_SMALL_WORDS = ("a", "an", "the", "of", "to", "on", "on it", "you", "each", "target", "and", ",", "this turn")
_TRIES = 20  # of each kind of change
_LEAST_LIKENESS = 60  # out of 100


class Stop(NamedTuple):
    """`word` is the first that no reading gets past, after the text `read`. It is empty if the clause ends too soon.

    `nearest` is a wording that is understood, which need not mean the same. With `is_typo` it differs only in spelling.
    """

    read: str
    word: str
    nearest: str | None
    is_typo: bool


class Diagnosis:
    """`pool` gives cards in whose text to look for a known wording. It is called only if one is needed.

    `defined` are the words of the whole set, one of which a card may have misspelt.
    """

    def __init__(self, pool: Callable[[], Iterable[Entry]], defined: Iterable[Definition] = ()) -> None:
        self._pool = pool
        self._defined = sorted(set(defined))

    def stop(self, blocker: Blocker, glossary: Glossary = ()) -> Stop | None:
        """None if the words are all understood, and something else is wrong."""
        kinds = next((kinds for what, kinds in _CATEGORIES.items() if f"{what} not understood" in blocker.reason), ())
        opening = "if " if kinds == ("condition",) else ""
        text = marked(blocker.clause[len(opening) :], glossary)
        if not kinds or isinstance(text, Blocker):
            return None
        clause = _Clause(text, kinds, (*glossary, *(each for each in self._defined if each not in glossary)))
        if not clause.words or clause.is_understood(text):
            return None
        typo = next(filter(clause.is_understood, clause.respelt()), None)
        nearest = typo or self._nearest(clause)
        at = clause.first_misspelt() if typo else clause.progress.reached
        start, end = clause.span(at)
        shown = [uncoined(part) for part in (opening + text[:start].rstrip(), text[start:end], nearest or "")]
        return Stop(shown[0].strip(), shown[1], opening + shown[2] if nearest else None, typo is not None)

    def _nearest(self, clause: _Clause) -> str | None:
        printed = process.extract(clause.text, self._printed, scorer=fuzz.ratio, limit=_TRIES)
        candidates = {*clause.edited(), *(text for text, _, _ in printed)}
        ranked = sorted((-fuzz.ratio(uncoined(clause.text), uncoined(each)), each) for each in candidates)
        return next((text for score, text in ranked if -score >= _LEAST_LIKENESS and clause.is_understood(text)), None)

    @cached_property
    def _printed(self) -> list[str]:
        """The costs, trigger conditions and sentences of the pool, roughly cut."""
        faces = (face for entry in self._pool() for face in entry.printed.faces)
        lines = {line.replace(face.name, "~") for face in faces for line in paragraphs(face.text)}
        cut = re.compile(r"[.:] |\.$|\n• ")
        parts = {part for line in lines for part in cut.split(line) if '"' not in part}
        parts.update(
            [half for part in parts if part.startswith(("When", "At ", "If ")) for half in part.split(", ", 1)]
        )
        return sorted(
            {re.sub(r"\b[Tt]his (?:creature|artifact|enchantment|land|spell)\b", "~", each) for each in parts}
        )


@cache
def _known_words() -> frozenset[str]:
    return words_of_rules().union(ALL_TYPES, map(plural_of, ALL_TYPES), COLOR_NAMES.values(), NUMBER_WORDS)


class _Clause:
    def __init__(self, text: str, categories: Sequence[str], glossary: Glossary) -> None:
        self.text = text
        self.words = split_words(text)
        self._spans = word_spans(text)
        self._categories = categories
        self._glossary = glossary
        self._known = _known_words().union(*((each.name, plural_of(each.name)) for each in glossary))

    @cached_property
    def progress(self) -> Progress:
        each = [progress(category, self.words) for category in self._categories]
        reached = max(one.reached for one in each)
        return Progress(reached, frozenset().union(*(one.expected for one in each if one.reached == reached)))

    def is_understood(self, text: str) -> bool:
        plain = text if "‹" in text or "“" in text or "«" in text else normalise(text, ("~",))
        with suppress(Refusal, RecursionError):
            if isinstance(read := marked(plain, self._glossary), str):
                return any(read_phrase(category, read) for category in self._categories)
        return False

    def span(self, at: int) -> tuple[int, int]:
        return self._spans[at] if at < len(self._spans) else (len(self.text), len(self.text))

    def _with(self, changes: dict[int, str]) -> str:
        text = self.text
        for at in sorted(changes, reverse=True):
            start, end = self.span(at)
            word = changes[at].capitalize() if text[start:end].istitle() else changes[at]
            text = f"{text[:start]}{' ' * (start == end)}{word}{text[end:]}"
        return re.sub(r" +(?=[ ,]|$)|^ ", "", text)

    def _unknown(self) -> list[int]:
        """Any word can be a kind of counter."""
        spelt = [at for at, word in enumerate(self.words) if word.replace("'", "").isalpha()]
        named = {at - 1 for at, word in enumerate(self.words) if word in ("counter", "counters")}
        return [at for at in spelt if self.words[at].removeprefix("non") not in self._known and at not in named]

    def first_misspelt(self) -> int:
        return min(self._unknown(), default=self.progress.reached)

    def _spellings(self, at: int) -> list[str]:
        word = self.words[at]
        most = 1 if len(word) < 7 else 2
        close = process.extract(
            word, sorted(self._known), scorer=DamerauLevenshtein.distance, score_cutoff=most, limit=_TRIES
        )
        return [each for each, _, _ in close if each != word]

    def respelt(self) -> Iterator[str]:
        """With a near word for each that is unknown or, if all are known, for that at which reading stopped."""
        places = self._unknown() or [at for at in [self.progress.reached] if at < len(self.words)]
        places = [at for at in places if self.words[at][0].isalpha()]
        for words in islice(product(*map(self._spellings, places)), _TRIES if places else 0):
            yield self._with(dict(zip(places, words, strict=True)))

    def edited(self) -> Iterator[str]:
        """With a word put in, changed or moved, or with some taken out, about where reading stopped."""
        stop, words = self.progress.reached, [self.text[start:end] for start, end in self._spans]
        here = words[stop] if stop < len(words) else ""
        expected = sorted(self.progress.expected, key=lambda word: (-fuzz.ratio(word, here), word))[:_TRIES]
        for word in (*expected, *_SMALL_WORDS):
            yield self._with({stop: f"{word} {here}"})
            yield self._with({stop: word})
        for at in range(max(stop - 2, 0), min(stop + 1, len(words))):
            yield from (self._with(dict.fromkeys(range(at, end), "")) for end in range(at + 1, len(words) + 1))
            if at + 1 < len(words):
                yield self._with({at: words[at + 1], at + 1: words[at]})
