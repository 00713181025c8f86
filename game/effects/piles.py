"""Groups of cards: what is left of one, picks of several kinds from one, and piles (700.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking, veiled, zones
from apnap.game.core.interpreter import Scope, effects, filters, refs
from apnap.game.query import manners, melded_cards, references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.objects import Characteristics, Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_PILES = ("first pile", "second pile")
_PICKED = t.Role("picked so far")
_TO_A_PUBLIC_ZONE = frozenset(map(t.ThisWay, ("exiled", "discarded", "milled", t.put_in(Zone.GRAVEYARD))))


def _where_it_was_left(g: Game, scope: Scope, of: t.Ref, card: Oid) -> Oid | None:
    """A card that was sent to a hidden zone instead can't be found there (400.7j)."""
    if of not in _TO_A_PUBLIC_ZONE:
        return card
    card = scope.follows.get(card, card)
    return None if g.obj(card).zone in zones.HIDDEN else card


@refs(t.AsCard)
def _as_card(ref: t.AsCard, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(references.read_as_cards(g, scope, ref.of))


@refs(t.Remaining)
def _remaining(ref: t.Remaining, g: Game, scope: Scope) -> tuple[Entity, ...]:
    named = references.named(g, scope, ref.of)
    if ref.zone is not None:
        followed = references.followed(g, scope, named)
        return tuple(card for card in followed if isinstance(card, Oid) and g.in_zone(card, ref.zone))
    cards = [card for card in melded_cards.taken_apart(g, scope, named) if isinstance(card, Oid)]
    left = (_where_it_was_left(g, scope, ref.of, card) for card in cards)
    return tuple(card for card in left if card is not None and g.exists(card))


def _insist_on_all_that_can_be(g: Game, scope: Scope, ref: t.Picks, count: int) -> None:
    """A card of two kinds may not be picked so that a later pick, which could have been made, is not (609.3)."""
    kinds = [part.filter for part in ref.parts if part.least == 1]
    for chooser in references.players(g, scope, ref.by) if count < len(kinds) else ():
        with scope.naming("chooser", chooser):
            options = dict.fromkeys(each for kind in kinds for each in references.select(g, scope, kind))
            if count < manners.most_served(g, scope, list(options), kinds):
                raise DeadEnd


@refs(t.Picks)
def _picks(ref: t.Picks, g: Game, scope: Scope) -> tuple[Entity, ...]:
    picked: tuple[Entity, ...] = ()
    for part in ref.parts:
        scope.notes[_PICKED.name] = picked
        choice = part if ref.overlap else part.but(filter=t.AllOf((part.filter, t.Not(t.Is(_PICKED)))))
        picked += references.named(g, scope, choice.but(least=0) if ref.any_of else choice)
    del scope.notes[_PICKED.name]
    if ref.any_of and not picked:
        for chooser in references.players(g, scope, ref.by):
            with scope.naming("chooser", chooser):
                if any(references.select(g, scope, part.filter) for part in ref.parts):
                    raise DeadEnd
        scope.shortfalls += 1
    if not ref.any_of and not ref.overlap:
        _insist_on_all_that_can_be(g, scope, ref, len(picked))
    picked = tuple(dict.fromkeys(picked))
    references.remember(g, scope, "chosen", picked)
    return picked


@refs(t.BottomOfLibrary)
def _bottom(ref: t.BottomOfLibrary, g: Game, scope: Scope) -> tuple[Entity, ...]:
    found = [zones.bottom_card(g, player) for player in references.players(g, scope, ref.of)]
    scope.shortfalls += None in found
    return tuple(card for card in found if card is not None)


@filters(t.ManaCostIs)
def _has_mana_cost(wanted: t.ManaCostIs, g: Game, scope: Scope, entity: Entity) -> bool:
    def has_it(chars: Characteristics) -> bool:
        return chars.cost is not None and tuple(chars.cost) == wanted.symbols  # an unknown cost refuses to be listed

    return isinstance(entity, Oid) and veiled.ask(g.chars(entity), has_it)


@effects(t.Separate)
def _separate(node: t.Separate, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        whole = references.objects(g, scope, node.what)
        first = picking.choose_some(g, player, "what is in the first pile", "700.3", whole, 0, len(whole))
        g.pinned.update(whole)
        scope.notes.update(zip(_PILES, (first, tuple(oid for oid in whole if oid not in first)), strict=True))


@refs(t.PickedPile)
def _picked_pile(ref: t.PickedPile, g: Game, scope: Scope) -> tuple[Entity, ...]:
    piles: list[tuple[Entity, ...]] = [scope.notes.get(name, ()) for name in _PILES]
    for player in references.players(g, scope, ref.by):
        place = g.choose(player, "a pile", "700.3", (0, 1), lambda place: g.names(piles[place]))
        scope.notes[t.CHOSEN_PILE.name], scope.notes[t.OTHER_PILE.name] = piles[place], piles[1 - place]
        return piles[place]
    return ()


@effects(t.TurnUpInExile)
def _turn_up(node: t.TurnUpInExile, g: Game, scope: Scope) -> None:
    cards = references.objects(g, scope, node.what)
    if len(cards) > 1 and node.what is t.ExiledWithThis(by_one=True):
        raise Unsupported("asking about each of several cards that are meant as one is not modelled (607.3)")
    for card in cards:
        if g.in_zone(card, Zone.EXILE) and g.obj(card).face_down is not None:
            g.update(card, face_down=None)
            g.note(f"{g.name_of(card)} is turned face up", "406.3")
