"""The bookkeeping of zones. Rules about changing zones are in `moving`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from apnap.game.core import picking
from apnap.game.core.marks import PlayerMark
from apnap.model.enums import Zone
from apnap.model.errors import Forgotten, Undecided
from apnap.model.explorer import CHANCE
from apnap.model.objects import Obj, Oid, Player, Snapshot
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game

HIDDEN = (Zone.HAND, Zone.LIBRARY)
MOST_OBJECTS = 20_000
STACKED_ABILITIES = "abilities on the stack"  # what changes, for `Game.touch_only`, as one leaves
OWES_A_SHUFFLE = PlayerMark[bool]("owes a shuffle", default=False)  # a short cut has lost the order of their library


def _is_listed(obj: Obj) -> bool:
    """A token is no card (111.6), so it is no part of a hand or a library while it waits to cease to exist."""
    return not obj.token or obj.zone not in HIDDEN


def add(g: Game, oid: Oid, obj: Obj) -> None:
    """Puts an object in its zone. One in a library must then be given a place with `put_in_library`."""
    state = g.state
    if len(state.objects) >= MOST_OBJECTS:
        raise Undecided(f"the game passed the limit of {MOST_OBJECTS:,} objects")
    state.objects[oid] = obj
    if obj.zone in state.zones and _is_listed(obj):
        state.zones[obj.zone] += (oid,)
    g.touch()


def _without(cards: tuple[Oid, ...], oid: Oid) -> tuple[Oid, ...]:
    place = cards.index(oid)
    return cards[:place] + cards[place + 1 :]


def remove(g: Game, oid: Oid, last_known: Snapshot) -> None:
    state = g.state
    obj = state.objects.pop(oid)
    state.last_known[oid] = last_known
    if obj.zone == Zone.LIBRARY and _is_listed(obj):
        _take_from_library(g, obj.owner, oid)
    elif obj.zone in state.zones and _is_listed(obj):
        listed: Any = state.zones[obj.zone]
        state.zones[obj.zone] = _without(listed, oid) if type(listed) is tuple else listed.without(oid)
    if obj.ability is None:
        g.touch()
    else:
        g.touch_only((STACKED_ABILITIES,))


def _take_from_library(g: Game, player: Player, oid: Oid) -> None:
    library = g.side(player).library
    place = next(place for place, pile in enumerate(library) if oid in pile.cards)
    rest = _without(library[place].cards, oid)
    kept = (Pile(rest, library[place].arranger),) if rest else ()
    g.update_side(player, library=library[:place] + kept + library[place + 1 :])


def _arranged(g: Game, player: Player, cards: Sequence[Oid]) -> tuple[Pile, ...]:
    """The cards that fill up an unlisted library are nothing in particular, so no one of them is another choice."""
    left, piles = list(cards), list[Pile]()
    while left:
        blanks = [oid for oid in left if g.obj(oid).card is g.setting.filler]
        options = [oid for oid in left if oid not in blanks[1:]]
        card = g.choose(player, "which of the cards lies highest", "401.4", options, g.name_of)
        left.remove(card)
        piles.append(Pile((card,)))
    return tuple(piles)


def put_in_library(g: Game, player: Player, cards: Sequence[Oid], position: str, by: Player | None = None) -> None:
    """Gives a place to cards that have none. Their owner arranges them (401.4), unless it is done `by` another player
    or a shuffle is to follow."""
    cards = [oid for oid in cards if not g.obj(oid).token]
    if not cards:
        return
    pile = Pile(tuple(cards), None if position == "bottom_random" or len(cards) == 1 else by or player)
    at_once = pile.arranger is not None and position != "shuffled" and not g.engine.postpones_arranging()
    piles, library = _arranged(g, by or player, pile.cards) if at_once else (pile,), g.side(player).library
    g.update_side(player, library=library + piles if position.startswith("bottom") else piles + library)


def rearrange(g: Game, player: Player, cards: Sequence[Oid], position: str, by: Player | None = None) -> None:
    """Moves cards within a library, which is no change of zone."""
    for oid in cards:
        if not g.obj(oid).token:
            _take_from_library(g, player, oid)
    put_in_library(g, player, cards, position, by)


def bury(g: Game, card: Oid, beneath: int) -> None:
    """Puts a library card below so many others, or on the bottom if there are fewer (401.7)."""
    if g.obj(card).token:
        return
    owner = g.obj(card).owner
    _take_from_library(g, owner, card)
    above = top_cards(g, owner, beneath)
    library = g.side(owner).library
    place = sum(pile.cards[0] in above for pile in library)
    g.update_side(owner, library=(*library[:place], Pile((card,)), *library[place:]))


def shuffle(g: Game, player: Player) -> None:
    cards = tuple(g.zone(Zone.LIBRARY, player))
    g.update_side(player, library=(Pile(cards),) if cards else ())
    _owe_no_shuffle(g, player)


def _owe_no_shuffle(g: Game, player: Player) -> None:
    if OWES_A_SHUFFLE.of(g.side(player)):
        OWES_A_SHUFFLE.clear(g, player)


def insist_on_order(g: Game, player: Player) -> None:
    if OWES_A_SHUFFLE.of(g.side(player)):
        raise Forgotten(f"the order of the library of {player} is needed after a search")


def library_size(g: Game, player: Player) -> int:
    """How many cards `top_cards` can give."""
    size = sum(len(pile.cards) for pile in g.side(player).library)
    return size - len(g.state.entering.intersection(g.zone(Zone.LIBRARY, player))) if g.state.entering else size


def within_reach(g: Game, player: Player, count: float) -> list[Oid]:
    """All that may be among so many cards from the top. This decides nothing."""
    insist_on_order(g, player)
    found: list[Oid] = []
    for pile in g.side(player).library:
        if len(found) >= count:
            break
        found.extend(pile.cards)
    return found


def top_cards(g: Game, player: Player, count: int) -> tuple[Oid, ...]:
    """The top cards, as a set: reading them decides which they are, but not their order among themselves. Those that
    are entering the battlefield are passed over (614.13c)."""
    found, depth = _topmost(g, player, count), count
    while g.state.entering and depth < (needed := count + len(g.state.entering.intersection(found))):
        found, depth = _topmost(g, player, needed), needed
    return tuple([oid for oid in found if oid not in g.state.entering])


def bottom_card(g: Game, player: Player) -> Oid | None:
    """Reading it decides which it is."""
    insist_on_order(g, player)
    if not (library := g.side(player).library):
        return None
    pile = library[-1]
    rule, groups = ("401.4", None) if pile.arranger else ("701.24a", g.engine.shuffled_classes(g, pile.cards))
    question = f"what is last in the library of {player}"
    (card,) = picking.choose_some(g, pile.arranger or CHANCE, question, rule, pile.cards, 1, 1, groups)
    if rest := _without(pile.cards, card):
        g.update_side(player, library=(*library[:-1], Pile(rest, pile.arranger), Pile((card,))))
    return card


def _topmost(g: Game, player: Player, count: int) -> tuple[Oid, ...]:
    insist_on_order(g, player)
    found: list[Oid] = []
    library = g.side(player).library
    for place, pile in enumerate(library):
        needed = count - len(found)
        if needed <= 0:
            break
        if len(pile.cards) <= needed:
            found.extend(pile.cards)
            continue
        rule = "701.24a" if pile.arranger is None else "401.4"
        question = f"what is next in the library of {player}"
        groups = None if pile.arranger else g.engine.shuffled_classes(g, pile.cards)
        taken = picking.choose_some(g, pile.arranger or CHANCE, question, rule, pile.cards, needed, needed, groups)
        chosen = tuple([oid for oid in pile.cards if oid in taken])
        rest = tuple([oid for oid in pile.cards if oid not in taken])
        split = (Pile(chosen, pile.arranger), Pile(rest, pile.arranger))
        g.update_side(player, library=library[:place] + split + library[place + 1 :])
        found.extend(chosen)
    return tuple(found)
