"""The scenarios that are measured. Every card is real, and only those that a row's name asks for occur twice."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from apnap.cards.source import open_cards
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import descendants
from apnap.model.types import PERMANENT_TYPES
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario
from apnap.notation.writing import to_mapping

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
ON_ONE_ENTRY = (
    *("Bramblewood Paragon", "Hardened Scales", "Kismet", "Doubling Season", "Imposing Sovereign", "Conclave Mentor"),
    *("Branching Evolution", "Corpsejack Menace", "Kami of Whispered Hopes"),
    *("Grumgully, the Generous", "Renata, Called to the Hunt", "Master Biomancer", "Winding Constrictor"),
    *("Blind Obedience", "Kinjalli's Sunwing", "Thalia, Heretic Cathar", "Urabrask the Hidden"),
)
_TAP_THEIRS = ("Kismet", "Imposing Sovereign", *ON_ONE_ENTRY[-4:])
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
_GIVES_RIOT = "Uncivil Unrest"
_LIFE = 10**9
_CLAIMS = ("always", "never", "possible", "exactly", "expect")
_ACTING = (t.Replace, t.Forbid, t.NoTriggers, t.TriggersAgain, t.StateTriggered, t.Grant)
_WHAT_HAPPENS = (EventKind.MOVE, EventKind.DESTROY, EventKind.PUT_COUNTERS)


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


def mixed(count: int) -> Scenario:
    """So many effects that add counters to an entering creature, change their number, or have it enter tapped."""
    chosen = ON_ONE_ENTRY[:count]
    mine = [{"card": name} for name in chosen if name not in _TAP_THEIRS]
    sides = {"mana": "GG", "battlefield": mine, "hand": [{"card": "Elvish Warrior", "as": "bear"}]}
    theirs = {"battlefield": [{"card": name} for name in chosen if name in _TAP_THEIRS]}
    return _duel(sides, theirs, {"cast": "bear"}, observe=['bear.counters("+1/+1")', "bear.tapped"])


def _damage_effects(count: int, adding: int) -> tuple[Sequence[str], Sequence[str]]:
    return MULTIPLY_DAMAGE[: count - adding], list(ADD_DAMAGE)[:adding]


def commuting(count: int, adding: int, *, riot: bool = True) -> Scenario:
    """A red changeling enters, gets a counter and damages an opponent: that suits every one of the effects.

    One of them also gives riot, a choice that doubles the lines of play. Without `riot` it enters second.
    """
    effects = [{"card": name, **_SET_UP.get(name, {})} for name in itertools.chain(*_damage_effects(count, adding))]
    late = [each for each in effects if each["card"] == _GIVES_RIOT and not riot]
    hand = [{"card": "Taurean Mauler", "as": "it"}, *late]
    mine = {"battlefield": [each for each in effects if each not in late], "hand": hand}
    entering = [{"enter": each["card"]} for each in hand]
    play = (*entering, {"add_counters": "it", "kind": "+1/+1"}, {"damage": "B", "amount": 1, "from": "it"})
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


def three_indentures(idle: Sequence[str] = (), library: Sequence[str] = (), players: str = "2..8") -> Scenario:
    boss = {"battlefield": [BEAR, *({"card": name} for name in idle)]}
    boss |= {"library": [{"card": name} for name in library]} if library else {}
    holders = {name: {"battlefield": [INDENTURE]} for name in "pqr"}
    return from_mapping(
        {
            "players": players,
            "for_all": dict.fromkeys(("p", "q", "r", "boss", "now"), "player"),
            "active": "now",
            "board": {"boss": boss, **holders},
            "play": [{"destroy": "bear"}],
            "always": [
                'bear.zone == "battlefield"',
                "seat(bear.controller) == max(seat(p), seat(q), seat(r))",
                'bear.counters("+1/+1") == 1',
            ],
        }
    )


def _is_idle(card: Card) -> bool:
    """It has text, stays on the battlefield by itself, and has no part in a creature's being destroyed or returned."""
    face, nodes = card.faces[0], descendants(card.faces[0])
    if card.layout != "normal" or not face.abilities or "aura" in face.subtypes or face.loyalty is not None:
        return False
    is_sturdy = "creature" not in face.types or (face.toughness or 0) > 0
    acts = any(isinstance(node, _ACTING) or (isinstance(node, t.Triggered) and _hears_it(node)) for node in nodes)
    return is_sturdy and not acts and not PERMANENT_TYPES.isdisjoint(face.types) and "saga" not in face.subtypes


def _hears_it(ability: t.Triggered) -> bool:
    return any(when.kind in _WHAT_HAPPENS and when.subject != t.Is(t.This()) for when in ability.when)


def popular_cards() -> Iterator[Card]:
    """The supported cards, those most played in Commander first."""
    cards = open_cards()
    ranked = sorted((entry.edhrec_rank, entry.name) for entry in cards.pool() if entry.edhrec_rank)
    return (card for _, name in ranked if (card := cards.find(name)) and not card.blockers)


def crowded(permanents: int, library: int) -> Scenario:
    """Three Indentures at a table of two to four, beside so many idle permanents and cards in a library."""
    idle = itertools.islice(filter(_is_idle, popular_cards()), permanents)
    shelved = itertools.islice(popular_cards(), library)
    return three_indentures([card.name for card in idle], [card.name for card in shelved], "2..4")


def watched(scenario: Scenario) -> Scenario:
    """The scenario with no claims, observing each player's life and number of permanents."""
    kept = {key: value for key, value in to_mapping(scenario).items() if key not in _CLAIMS}
    seen = [each for name in scenario.players for each in (f"{name}.life", f"count(controller={name})")]
    return from_mapping({**kept, "observe": seen})


RULING = {
    "id": "indenture",
    "board": {"A": {"battlefield": [BEAR, INDENTURE]}, "B": {"battlefield": [INDENTURE]}},
    "play": [{"destroy": "bear"}],
    "always": ['bear.zone == "battlefield"', "bear.controller == B", 'bear.counters("+1/+1") == 1'],
}
