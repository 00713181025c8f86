"""Added cards that the board cannot notice, whatever they do.

On some boards no text, step or claim can come upon an object that it does not already know, no player acts and no time
passes. There a card is a *bystander* if all that its live abilities could do (`deeds`) is to change or
remove added cards, make idle tokens, or change life totals and blank libraries by less than would lose the game; and if
nothing on the board, no claim and no ability of its own could notice any of that (`hearing`).

Then each line with the card is a line without it, with some resolutions put in between that the rest neither reads nor
hears; and each line without it can be filled out so. There are finitely many of those, since none sets off another. So
every claim comes out as on the board alone, no step becomes illegal and no loop arises.

A sweep also asks whether an order of triggers changes the look of the board. A bystander's abilities must therefore do
the same whenever they resolve, and it does nothing at all where the board has orders of its own. A proof for a family
of boards asks no such thing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find
from apnap.verify.sweep.pieces import Piece
from apnap.verify.sweep.pruning import deeds, hearing
from apnap.verify.sweep.pruning.deeds import Deeds
from apnap.verify.sweep.pruning.reading import EVERYTHING
from apnap.verify.sweep.pruning.scene import Scene, Stance

_WATCHFUL = frozenset({EVERYTHING, "any zone", "looks around", "holds"})
_PLAIN_STEPS = frozenset(
    f"step {kind}"
    for kind in (
        *("destroy", "sacrifice", "exile", "bounce", "tap", "untap", "enter", "damage", "add_counters"),
        *("gain_life", "lose_life", "draw", "mill", "gain_control", "together", "check"),
    )
)
_RESTLESS_TYPES = deeds.RIVAL_TYPES | {"aura"}
_ENDS = (EventKind.LOSE_GAME, EventKind.WIN_GAME)


class Audience(NamedTuple):
    """What a board could notice, and how much life and how many cards it can spare each time that an object moves."""

    hears: frozenset[str]
    life: int
    cards: int

    def overlooks(self, done: Deeds) -> bool:
        return self.hears.isdisjoint(done.words) and done.life <= self.life and done.cards <= self.cards


class Role(NamedTuple):
    deeds: Deeds | None  # if it is a bystander
    hears: frozenset[str]
    mourning: Role | None = None  # what takes its place if the other card may die


def audience_of(scene: Scene) -> Audience | None:
    """None if the board could tell that a card is there."""
    words, footprint = scene.words, scene.footprint
    has_other_steps = any(word.startswith("step ") and word not in _PLAIN_STEPS for word in words)
    if not words.isdisjoint(_WATCHFUL) or has_other_steps or scene.players_act or scene.attaches:
        return None
    hears = {word.removeprefix("hears ") for word in words if word.startswith("hears ")}
    for look in footprint.appearances:
        own = frozenset().union(*map(hearing.of_face, look.faces))
        hears |= own - {hearing.PAYING} if look.zone == Zone.LIBRARY else own
    hears = set(hearing.public(hears)) - {hearing.MEDDLES, hearing.MEASURES}
    if "illegal" in words or any(sight.destination == Zone.LIBRARY for sight in scene.sights[EventKind.MOVE]):
        hears |= {hearing.ENTERS, hearing.CARDS}
    if any(scene.sights[kind] for kind in _ENDS):
        # The card may leave with its owner (800.4a), and an order may decide which triggers resolve before the end.
        if hearing.DIES in hears or "family" not in words:
            return None
        hears |= {hearing.LIFE, hearing.CARDS}
    if "family" in words:  # on which the number of moves has no bound
        return Audience(frozenset(hears), 0, 0)
    hears |= {hearing.ERRATIC, *[hearing.TRIGGERS, hearing.UNSTEADY] * footprint.has_rivals}
    return Audience(frozenset(hears), footprint.spare_life, footprint.spare_cards)


def hears(piece: Piece, by_events: bool = True) -> frozenset[str]:
    """What a bystander reads is no matter, since its deeds take in every way that they can go. A card that dies wakes
    whatever it has that works in a graveyard."""
    heard = hearing.of_face(piece.face, by_events)
    if any(map(hearing.works_in_a_graveyard, piece.card.faces)):
        return heard | {f"own {hearing.DIES}", hearing.MEDDLES}
    return heard


def is_inert(piece: Piece) -> bool:
    """Whether the rules do nothing to it or with it, its abilities apart."""
    face = piece.face
    return not piece.is_frail and _RESTLESS_TYPES.isdisjoint(face.supertypes + face.subtypes)


def deeds_of(piece: Piece, awake: Iterable[t.Ability], scene: Scene, stance: Callable[[], Stance]) -> Deeds | None:
    """Of the card as a whole. `awake` are those of its abilities of which anything is live."""
    face, parts = piece.face, list[Deeds | None]()
    if not (deeds.RIVAL_TYPES.isdisjoint(face.supertypes) and deeds.RIVAL_TYPES.isdisjoint(face.subtypes)):
        return None
    for ability in awake:
        done = deeds.of_ability(ability)
        if done is None or (hearing.MEDDLES in done.words and _reaches_the_board(ability, scene, stance())):
            return None
        parts.append(done)
    if piece.is_frail:
        parts.append(deeds.FRAIL)
    if "aura" in face.subtypes:
        parts.append(deeds.FALLS_OFF)
    whole = deeds.together(parts)
    return None if whole is None or (whole.words and not whole.words.isdisjoint(hears(piece))) else whole


def _reaches_the_board(ability: t.Ability, scene: Scene, stance: Stance) -> bool:
    return any(not scene.reached_by(each.what, stance) <= scene.added for each in find(ability, t.Modify))


def role_of(piece: Piece, done: Deeds | None) -> Role:
    heard = hears(piece)
    return Role(done, heard, _mourning(piece, done) if done is not None and hearing.DIES in heard else None)


def _mourning(piece: Piece, done: Deeds) -> Role:
    """Its role beside an added card that dies, which it does only once: the abilities that hear of that are at work
    too. The board has nothing to spare for them."""
    woken = [each for each in piece.abilities if hearing.DIES in hearing.of_tree(each, True)]
    is_plain = all(
        isinstance(each, t.Triggered) and hearing.DIES not in hearing.of_tree(each.effect, True) for each in woken
    )
    more = deeds.together([done, *map(deeds.of_ability, woken)]) if is_plain else None
    if more is None or (more.life, more.cards) != (0, 0) or not more.words.isdisjoint(hears(piece)):
        return Role(None, frozenset())
    return Role(more, hears(piece) - {hearing.DIES})


def get_along(first: Role, second: Role, audience: Audience, is_on_first: bool) -> bool:
    """Whether two cards are bystanders together. What befalls the first befalls the host of one that `is_on_first`."""
    if first.deeds is None or second.deeds is None:
        return False
    if first.mourning and hearing.DIES in second.deeds.words:
        return get_along(first.mourning, second, audience, is_on_first)
    if second.mourning and hearing.DIES in first.deeds.words:
        return get_along(first, second.mourning, audience, is_on_first)
    ones, others = first.deeds.words, second.deeds.words
    # What one card does to itself bears on whether it lives only if the other meddles with it.
    if hearing.MEDDLES not in ones | others:
        ones, others = hearing.public(ones), hearing.public(others)
    to_host = {word.replace("own ", "host ") for word in first.deeds.words} if is_on_first else ()
    both = deeds.together([first.deeds._replace(words=ones), second.deeds._replace(words=others)])
    return (
        both is not None
        and audience.overlooks(both)
        and first.hears.isdisjoint(hearing.public(others))
        and second.hears.isdisjoint(hearing.public(ones).union(to_host))
    )
