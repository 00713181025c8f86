"""The scenarios that are measured. Every card is real, and only those that a row's name asks for occur twice."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

from apnap.cards.source import open_cards
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario

BEAR = {"card": "Grizzly Bears", "as": "bear"}
INDENTURE = {"card": "Unholy Indenture", "attached": "bear"}
MORE_COUNTERS = (
    "Hardened Scales",
    "Doubling Season",
    "Ozolith, the Shattered Spire",
    "Corpsejack Menace",
    "Conclave Mentor",
    "Branching Evolution",
    "Kami of Whispered Hopes",
)
ON_ENTERING = (
    "Soul Warden",
    "Impact Tremors",
    "Cathars' Crusade",
    "Angelic Chorus",
    "Primal Forcemage",
    "Corpse Knight",
)
# Multipliers commute with one another, and so do additions; only across the two does order matter.
MULTIPLY_DAMAGE = (
    "Furnace of Rath",
    "Dictate of the Twin Gods",
    "Fiery Emancipation",
    "Angrath's Marauders",
    "Gratuitous Violence",
    "Twinflame Tyrant",
    "Calamity Bearer",
    "Fiendish Duo",
    "Curse of Bloodletting",
    "Trance Kuja, Fate Defied",
    "Anthem of Rakdos",
    "Neriv, Heart of the Storm",
    "Uncivil Unrest",
    "City on Fire",
    "Gisela, Blade of Goldnight",
)
TRIPLING = ("Fiery Emancipation", "City on Fire")  # the others double
ADD_DAMAGE = {"Torbran, Thane of Red Fell": 2, "Embermaw Hellion": 1}
_SET_UP: dict[str, dict[str, object]] = {
    "Curse of Bloodletting": {"attached": "B"},
}
_LIFE = 10**9


def _duel(mine: dict[str, Any], theirs: dict[str, Any], *play: dict[str, Any], **rest: object) -> Scenario:
    """Libraries hold one card, since the peer's time grows with the state that it copies."""
    board = {"A": {**mine, "library": ["Wastes"]}, "B": {**theirs, "library": ["Wastes"]}}
    return from_mapping({"board": board, "play": list(play), **rest})


def murder(**claims: object) -> Scenario:
    mine = {"mana": "BBB", "battlefield": [BEAR, INDENTURE], "hand": ["Murder"]}
    observe = ["bear.zone", "bear.controller", "bear.power"]
    return _duel(mine, {"battlefield": [INDENTURE]}, {"cast": "Murder", "targets": ["bear"]}, observe=observe, **claims)


def replacements() -> Scenario:
    mine = {"mana": "G", "battlefield": [BEAR, *MORE_COUNTERS], "hand": ["Battlegrowth"]}
    return _duel(mine, {}, {"cast": "Battlegrowth", "targets": ["bear"]}, observe=['bear.counters("+1/+1")'])


def triggers() -> Scenario:
    mine = {"mana": "GG", "battlefield": list(ON_ENTERING), "hand": [BEAR]}
    return _duel(mine, {}, {"cast": "bear"}, observe=["A.life", "B.life", "bear.power"])


def _damage_effects(count: int, adding: int) -> tuple[Sequence[str], Sequence[str]]:
    return MULTIPLY_DAMAGE[: count - adding], list(ADD_DAMAGE)[:adding]


def commuting(count: int, adding: int) -> Scenario:
    """A red changeling enters, gets a counter and damages an opponent: that suits every one of the effects."""
    effects = [{"card": name, **_SET_UP.get(name, {})} for name in itertools.chain(*_damage_effects(count, adding))]
    mine = {"battlefield": effects, "hand": [{"card": "Taurean Mauler", "as": "it"}]}
    play = ({"enter": "it"}, {"add_counters": "it", "kind": "+1/+1"}, {"damage": "B", "amount": 1, "from": "it"})
    return _duel(mine, {"life": _LIFE}, *play, observe=["B.life"])


def life_totals(count: int, adding: int) -> set[tuple[int]]:
    """The outcomes of `commuting` by arithmetic, for counts at which no baseline would finish."""
    multipliers, additions = _damage_effects(count, adding)
    effects = [(3 if name in TRIPLING else 2, 0) for name in multipliers] + [(1, ADD_DAMAGE[n]) for n in additions]
    reached = {(1, tuple(sorted(effects)))}
    for _ in range(count):
        reached = {
            (damage * times + plus, left[:number] + left[number + 1 :])
            for damage, left in reached
            for number, (times, plus) in enumerate(left)
        }
    return {(_LIFE - damage,) for damage, _ in reached}


def three_indentures(idle: Sequence[str] = ()) -> Scenario:
    holders = {name: {"battlefield": [INDENTURE]} for name in "pqr"}
    return from_mapping(
        {
            "players": "2..8",
            "for_all": dict.fromkeys(("p", "q", "r", "boss", "now"), "player"),
            "active": "now",
            "board": {"boss": {"battlefield": [BEAR, *({"card": name} for name in idle)]}, **holders},
            "play": [{"destroy": "bear"}],
            "always": [
                'bear.zone == "battlefield"',
                "seat(bear.controller) == max(seat(p), seat(q), seat(r))",
                'bear.counters("+1/+1") == 1',
            ],
        }
    )


def idle_permanents(count: int) -> list[str]:
    """Different creatures with no rules text."""
    cards = open_cards()
    plain = (entry for entry in cards.pool() if not entry.text and len(entry.printed.faces) == 1)
    names = (entry.name for entry in plain if entry.printed.faces[0].type_line.startswith("Creature"))
    return list(itertools.islice((name for name in names if (card := cards.find(name)) and not card.blockers), count))


RULING = {
    "id": "indenture",
    "board": {"A": {"battlefield": [BEAR, INDENTURE]}, "B": {"battlefield": [INDENTURE]}},
    "play": [{"destroy": "bear"}],
    "always": ['bear.zone == "battlefield"', "bear.controller == B", 'bear.counters("+1/+1") == 1'],
}
