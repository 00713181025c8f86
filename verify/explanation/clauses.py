"""Statements as subject and predicate, and the English that joins them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from apnap.model.english.wording import number, third_person, with_article, with_s

_MOST_NAMED = 4
_OPERATORS = frozenset({"+", "-", "*", "//", "%", "plus", "minus", "times"})
_SHORT_PHRASE = 5  # words
_MODALS = ("can", "cannot", "could", "may", "must", "would")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Clause(NamedTuple):
    """The predicate has its verb in the plain form: "be tapped", "not have flying". With none, the subject is all."""

    subject: str
    predicate: str = ""

    def __str__(self) -> str:
        return f"{self.subject} {inflected(self.predicate)}".strip()

    def would(self) -> str:
        return f"{self.subject} would {self.predicate}"


def inflected(predicate: str, plural: bool = False) -> str:
    verb, space, rest = predicate.partition(" ")
    if not verb or verb in _MODALS:
        return predicate
    if verb == "be":
        return ("are" if plural else "is") + space + rest
    if verb == "not":
        if rest.startswith("be "):
            return inflected(f"be not {rest[3:]}", plural)
        return f"{'do' if plural else 'does'} {predicate}"
    return predicate if plural else "goes" + space + rest if verb == "go" else third_person(predicate)


def listed(parts: Iterable[str], joint: str = "and") -> str:
    words = list(parts)
    if len(words) == 2 and not any(f" {word} " in part for part in words for word in ("and", "or")):
        return f" {joint} ".join(words)
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])}, {joint} {words[-1]}"


def counted(count: object, noun: str) -> str:
    """In a loop, a count may be a term, which cannot be compared."""
    if not isinstance(count, int):
        return f"{count} {with_s(noun)}"
    return with_article(noun) if count == 1 else f"{number(count)} {with_s(noun)}"


def times(count: object) -> str:
    return ("once", "twice")[count - 1] if isinstance(count, int) and count in (1, 2) else counted(count, "time")


def ordinal(place: int) -> str:
    """From 0."""
    return _ORDINALS[place] if place < len(_ORDINALS) else f"number {place + 1}"


def several(names: Iterable[str]) -> str:
    """Repeats are counted, and a long list is cut short."""
    counts = list(Counter(iter(names)).items())
    shown = counts if len(counts) <= _MOST_NAMED else counts[: _MOST_NAMED - 1]
    words = [name if count == 1 else many(name, count) for name, count in shown]
    left = sum(count for _, count in counts[len(shown) :])
    return listed([*words, *[f"{number(left)} others"] * bool(left)])


def many(name: str, count: object) -> str:
    owner, mark, rest = name.rpartition("'s ")
    if name.startswith("the ") and name.endswith(" token"):
        return counted(count, name.removeprefix("the "))
    if mark and rest.endswith(" token"):
        return f"{owner}'s {counted(count, rest)}"
    return copies(count, name)


def copies(count: object, name: str) -> str:
    """As in "two Forests"."""
    if name.endswith(" Token"):
        return (
            f"one {name.removesuffix(' Token')} token"
            if count == 1
            else counted(count, f"{name.removesuffix(' Token')} token")
        )
    amount = number(count) if isinstance(count, int) else count
    if count == 1 or name.endswith("s"):
        return f"{amount} {name}"
    return (
        f"{amount} copies of {name}"
        if re.search(r"[,(]| (of|the|to|in|and) |^the |[^a-z]$", name)
        else counted(count, name)
    )


def grouped(clauses: Iterable[Clause]) -> list[str]:
    """What is said of one subject is said together, and so are the subjects of which just the same is said."""
    said: dict[str, Counter[str]] = {}
    for subject, predicate in clauses:
        said.setdefault(subject, Counter())[predicate] += 1
    subjects: dict[tuple[str, ...], list[str]] = {}
    for subject, predicates in said.items():
        key = ("", subject) if "" in predicates else tuple(predicates)
        subjects.setdefault(key, []).extend([subject] * min(predicates.values()))
    return [_said(names, key) if key[0] else names[0] for key, names in subjects.items()]


def _said(subjects: list[str], predicates: tuple[str, ...]) -> str:
    is_plural = len(subjects) > 1
    said = listed(inflected(each, is_plural) for each in predicates)
    if is_plural and re.search(r"\b(an?|its?|\d+|one|two|three)\b(?!/)", said):
        said = f"are each {said[4:]}" if said.startswith("are ") else f"each {said}"
    return f"{several(subjects)} {said}"


def joined(clauses: Iterable[Clause], most: int | None = None) -> str:
    parts = grouped(clauses)
    if most is not None and len(parts) > most:
        parts = [*parts[: most - 1], f"there are {counted(len(parts) - most + 1, 'other change')}"]
    if len(parts) > 2 and any("," in part for part in parts):
        return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
    return ", and ".join(parts) if len(parts) == 2 else listed(parts)


def _shared_start(lists: list[list[str]]) -> list[str]:
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*lists, strict=False))]


def one_of(alternatives: Sequence[str]) -> str:
    """As in "B ends at 12, 14 or 15 life", where they differ in just a few words."""
    split = [each.split(" ") for each in alternatives]
    head = _shared_start(split)
    tail = _shared_start([words[len(head) :][::-1] for words in split])[::-1]
    middles = [words[len(head) : len(words) - len(tail)] for words in split]
    if head and all(len(words) == 1 for words in middles) and _OPERATORS.isdisjoint([head[-1], *tail[:1]]):
        values = [words[0] for words in middles]
        values = sorted(values, key=int) if all(each.lstrip("-").isdecimal() for each in values) else values
        return " ".join([*head, listed(values, "or"), *tail])
    return f"either {('; or ' if any(',' in each for each in alternatives) else ', or ').join(alternatives)}"


def folded(first: str, second: str) -> list[str]:
    """Two statements as one, if they differ only in their subject or have the same opening phrase."""
    one, other = first.split(" "), second.split(" ")
    head = len(_shared_start([one, other]))
    tail = len(_shared_start([one[head:][::-1], other[head:][::-1]]))
    subject = other[: len(other) - tail + (tail > 0 and other[-tail] in ("ability", "trigger"))]
    is_a_subject = (head == 0 or other[head - 1].endswith(("'s", "'"))) and len(subject) <= _SHORT_PHRASE < tail
    if is_a_subject and re.fullmatch(r"(the |[A-Z])[^,:;]*", " ".join(subject)):
        return [f"{first}; the same goes for {' '.join(subject)}"]
    opening = re.match(r"in layer \w+, |in one outcome, |[^:]* does not trigger: ", first)
    if opening and second.startswith(opening[0]) and ";" not in first + second:
        return [f"{first}; and {second.removeprefix(opening[0])}"]
    return [first, second]


def sentence(text: str, proper: Iterable[str] = ()) -> str:
    """A name in `proper` keeps its letter case."""
    first = text.partition(" ")[0].removesuffix("'s").rstrip(",")
    return (text if first in proper else text[:1].upper() + text[1:]) + ("" if text.endswith((".", '."')) else ".")
