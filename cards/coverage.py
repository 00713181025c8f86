"""Which cards are supported, and which clauses stand in the way of the most."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from apnap.cards import conjuring, melding
from apnap.cards.cache import TreeCache, compile_afresh
from apnap.cards.entry import Entry
from apnap.cards.source import Cards, open_cards, with_gaps
from apnap.model.card import Blocker, Card, PrintedCard

MOST_PLAYED = 1000

Mapper = Callable[[Callable[[Entry], tuple[Blocker, ...]], Sequence[Entry]], Iterable[tuple[Blocker, ...]]]


class Measured(NamedTuple):
    entry: Entry
    blockers: tuple[Blocker, ...]

    @property
    def supported(self) -> bool:
        return not self.blockers

    @property
    def reason(self) -> str:
        return "; ".join(f'"{blocker.clause}": {blocker.reason}' for blocker in self.blockers)


class Figure(NamedTuple):
    group: str
    supported: int
    total: int


class CommonBlocker(NamedTuple):
    clause: str  # generalised
    cards: int
    alone: int  # of those cards, how many have no other blocker
    example: str


def measure(entries: Sequence[Entry], home: Path | None = None, mapped: Mapper = map) -> Iterator[Measured]:
    """Compiles each card, and gives the results in the same order. `mapped` may share the work among processes."""
    conjured = conjuring.names_in(entry.printed for entry in entries)
    others = {entry.name: entry for entry in entries if entry.printed.layout == "meld" or entry.name in conjured}
    others |= {name: entry for name in conjured - others.keys() if (entry := open_cards().entry(name))}
    blockers_of = partial(_blockers, home, others)
    return map(Measured, entries, mapped(blockers_of, entries))


def measure_named(names: Iterable[str], cards: Cards) -> list[Measured]:
    """Of cards in the store or the starter set, which has no text."""
    found = filter(None, map(cards.find, names))
    return [
        Measured(cards.entry(card.name) or Entry(PrintedCard(card.name, (), card.layout)), card.blockers)
        for card in found
    ]


_trees = cache(TreeCache)


def _blockers(home: Path | None, others: dict[str, Entry], entry: Entry) -> tuple[Blocker, ...]:
    def compiled(each: Entry) -> Card:
        return with_gaps(_trees(home).compiled(each.printed) if home else compile_afresh(each.printed), each)

    def other(name: str) -> Card | None:
        return compiled(others[name]) if name in others else None

    return conjuring.joined(melding.joined(compiled(entry), other), other).blockers


def _says(words: str) -> Callable[[Entry], bool]:
    """In rules text, not in reminder text."""
    return lambda entry: words in entry.text and words in re.sub(r"\([^()]*\)", "", entry.text)


def _is_a(kind: str) -> Callable[[Entry], bool]:
    return lambda entry: any(kind in face.type_line.split() for face in entry.printed.faces)


def _is_a_legendary_creature(entry: Entry) -> bool:
    """By its front face, as a commander is (903.3)."""
    return any({"Legendary", "Creature"} <= set(face.type_line.split()) for face in entry.printed.faces[:1])


def _laid_out(layout: str) -> Callable[[Entry], bool]:
    return lambda entry: entry.printed.layout == layout


_GROUPS = {
    "legendary creatures": _is_a_legendary_creature,
    "Auras": _is_a("Aura"),
    'say "could produce"': _says("could produce"),
    "have {Q}": _says("{Q}"),
    'say "for mana"': _says("for mana"),
    "transforming": _laid_out("transform"),
    "modal two-faced": _laid_out("modal_dfc"),
    "split": _laid_out("split"),
    "adventure": _laid_out("adventure"),
    "planeswalkers": _is_a("Planeswalker"),
    "Sagas": _is_a("Saga"),
}


def figures(results: Sequence[Measured]) -> list[Figure]:
    """One for each group that has a card in it."""
    ranked = [result for result in results if result.entry.edhrec_rank is not None]
    best = sorted(ranked, key=lambda result: result.entry.edhrec_rank or 0)[:MOST_PLAYED]
    groups = {"all cards": results, f"the {len(best):,} most played": best}
    groups |= {name: [result for result in results if fits(result.entry)] for name, fits in _GROUPS.items()}
    return [Figure(name, sum(one.supported for one in group), len(group)) for name, group in groups.items() if group]


def generalised(clause: str, entry: Entry) -> str:
    """The clause without its card's name, its numbers, its mana and its colours, so that like clauses count as one."""
    for face in entry.printed.faces:
        for name in (face.name, face.name.partition(",")[0]):
            if name in clause:
                clause = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "~", clause)
    clause = re.sub(r"(?:\{(?![TQE]\})[^{}]*\})+", "{M}", clause)
    clause = re.sub(r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten)\b", "N", clause)
    clause = re.sub(r"\b(?:white|blue|black|red|green)\b", "COLOR", clause)
    return " ".join(clause.split()).rstrip(".")


def commonest_blockers(results: Iterable[Measured], most: int) -> list[CommonBlocker]:
    blocked: Counter[str] = Counter()
    alone: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for result in results:
        clauses = dict.fromkeys(generalised(blocker.clause, result.entry) for blocker in result.blockers)
        for clause in clauses:
            blocked[clause] += 1
            alone[clause] += len(clauses) == 1
            examples.setdefault(clause, result.entry.name)
    return [
        CommonBlocker(clause, count, alone[clause], examples[clause]) for clause, count in blocked.most_common(most)
    ]
