"""Instructions about hands and libraries."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from apnap.game.core import knowledge, picking, zones
from apnap.game.core.interpreter import Scope, amount, effects, fits, natural, performers, run
from apnap.game.core.marks import PlayerMark
from apnap.game.effects import objects, taken_searches
from apnap.game.events import happening, how_many, moving
from apnap.game.query import groups, history, in_force, references, revealing
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.node import descendants, find
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, same

if TYPE_CHECKING:
    from apnap.game.game import Game

DREW_THIS_STEP = PlayerMark[bool]("drew in this draw step", default=False)
MOST_DRAWS = 1_000
_SEARCHED = "searches since the last shuffle"


def draw(g: Game, scope: Scope | None, player: Player, count: Num) -> list[Oid]:
    """One card at a time (121.2). Gives the cards as they are in hand."""
    if (together := g.engine.draw_together(g, scope, player, count)) is not None:
        return together
    drawn: list[Oid] = []
    again = None if same(count, 1) else g.engine.repeating(g, scope)
    for done in range(MOST_DRAWS):
        if done and again:
            again(done, drawn)
        if not g.positive(count - done) or g.state.over or not g.in_game(player):
            return drawn
        side = g.side(player)
        if side.drew_from_nothing and not side.library and not g.may_meet((t.Replace, EventKind.DRAW)):
            return drawn  # the rest of the draws change nothing, however many they are
        first = g.state.step == TurnStep.DRAW and g.state.active == player and not DREW_THIS_STEP.of(side)
        events = happening.happen(
            g, [Event(EventKind.DRAW, player=player, tags=("first_in_draw_step",) * first)], scope
        )
        drawn += [event.subject for event in events if event.kind == EventKind.DRAW and isinstance(event.subject, Oid)]
    raise Undecided(f"a player would draw more than the limit of {MOST_DRAWS:,} cards")


@performers(EventKind.DRAW)
def _draw(g: Game, events: list[Event]) -> list[Event]:
    done = []
    for event in events:
        player = event.player
        assert player is not None
        top = zones.top_cards(g, player, 1)
        if not top:
            g.update_side(player, drew_from_nothing=True)
            g.note(f"{player} tries to draw from an empty library", "121.4")
            continue
        if event.tags:
            DREW_THIS_STEP.set(g, player, True)
        g.note(f"{player} draws {g.name_of(top[0])}", "121.1")
        moved = moving.draw_card(g, top[0])
        done += [*moved, *(event._replace(subject=each.result) for each in moved if each.destination == Zone.HAND)]
    return done


def _may_draw(g: Game, player: Player, count: Num) -> bool:
    """Whether nothing forbids any of so many draws, however they might be replaced (121.2b, 121.3)."""
    event = Event(EventKind.DRAW, player=player)
    if g.forbidden(event):
        return not g.positive(count)
    if not in_force.in_force(g, t.Forbid, EventKind.DRAW) or not g.positive(count - 1):
        return True
    ahead = g.fork()
    history.record(ahead, [event])  # no effect sets a limit other than one
    return not ahead.forbidden(event)


@effects(t.Draw)
def _draw_cards(node: t.Draw, g: Game, scope: Scope) -> None:
    drawn: list[Oid] = []
    counts = {player: amount(g, scope, node.count) for player in references.actors(g, scope, node.who)}  # 608.2h
    for player, count in counts.items():
        scope.shortfalls += not _may_draw(g, player, count)
        drawn += draw(g, scope, player, count)
    references.remember(g, scope, "drawn", drawn)


@effects(t.Discard)
def _discard(node: t.Discard, g: Game, scope: Scope) -> None:
    found = references.objects(g, scope, node.what)
    held = [oid for oid in found if g.in_zone(oid, Zone.HAND)]
    scope.shortfalls += len(found) - len(held)
    done = objects.move_all(g, scope, [moving.move(g, oid, Zone.GRAVEYARD, "discard") for oid in held])
    references.remember(g, scope, "discarded", objects.moved_by(done, "discard"))


def _top(g: Game, player: Player, count: Num) -> tuple[Oid, ...]:
    return zones.top_cards(g, player, references.count_up_to(g, count, zones.library_size(g, player)))


def milling(g: Game, player: Player, count: Num) -> list[Event]:
    count = how_many.as_replaced(g, "mill", player, count)
    together = g.engine.mill_together(g, player, count)
    cards = _top(g, player, count) if together is None else together
    return [moving.move(g, oid, Zone.GRAVEYARD, "mill") for oid in cards]


@effects(t.Mill)
def _mill(node: t.Mill, g: Game, scope: Scope) -> None:
    events = []
    for player in references.actors(g, scope, node.who, ordered=False):
        count = natural(g, scope, node.count)
        scope.shortfalls += g.positive(count - zones.library_size(g, player))  # 701.17b
        events += milling(g, player, count)
    done = happening.happen(g, events, scope)
    milled = objects.moved_by(done, "mill")
    references.remember(g, scope, t.put_in(Zone.GRAVEYARD), objects.moved_by(done, "mill", Zone.GRAVEYARD))
    references.remember(g, scope, "milled", milled)
    references.gather(g, scope, milled)


@effects(t.Scry, t.Surveil)
def _sift(node: t.Scry | t.Surveil, g: Game, scope: Scope) -> None:
    scries = isinstance(node, t.Scry)
    looks: dict[Player, tuple[Oid, ...]] = {}  # all look before any decides (701.22c)
    for player in references.actors(g, scope, node.who):
        count = how_many.as_replaced(g, "scry" if scries else "surveil", player, natural(g, scope, node.count))
        if g.positive(count):
            looks[player] = _top(g, player, count)
    for player, seen in looks.items():
        zones.rearrange(g, player, seen, "top")
        g.pinned.difference_update(seen)
        question, rule = ("what goes to the bottom", "701.22a") if scries else ("what goes to the graveyard", "701.25a")
        away = picking.choose_some(g, player, question, rule, seen, 0, len(seen))
        if scries:
            zones.rearrange(g, player, away, "bottom")
        else:
            happening.happen(g, [moving.move(g, oid, Zone.GRAVEYARD, "surveil") for oid in away], scope)
        happening.announce(g, [Event(EventKind.SCRY if scries else EventKind.SURVEIL, player=player, amount=len(seen))])


def _any_in_exile(g: Game, cards: tuple[Oid, ...]) -> bool:
    return any(g.in_zone(card, Zone.EXILE) for card in cards)


@effects(t.Reveal)
def _reveal(node: t.Reveal, g: Game, scope: Scope) -> None:
    shortfalls = scope.shortfalls
    cards = references.objects(g, scope, node.what)
    if cards and node.only_to and isinstance(node.what, t.TopOfLibrary):
        scope.shortfalls = shortfalls  # a player who may look through the top of a short library sees what there is
    g.note(f"{g.names(cards)} is {'looked at' if node.only_to else 'revealed'}", "701.20a")
    knowledge.see_in_order(g, node, cards)
    references.remember(g, scope, "seen" if node.only_to else "revealed", cards)
    for viewer in references.players(g, scope, node.only_to) if node.only_to and _any_in_exile(g, cards) else ():
        for card in cards:
            permissions.let_look(g, card, viewer)
    if scope.paying and not node.only_to:
        scope.notes[revealing.AS_A_COST] = (*scope.notes.get(revealing.AS_A_COST, ()), *cards)
    if isinstance(node.what, t.TopOfLibrary | t.Each):
        references.gather(g, scope, cards)
    elif isinstance(node.what, t.Chosen | t.Picks):
        references.take(scope, cards)


@effects(t.DigUntil)
def _dig(node: t.DigUntil, g: Game, scope: Scope) -> None:
    turned: list[Oid] = []
    found: list[Oid] = []
    for player in references.actors(g, scope, node.who):
        wanted, depth = natural(g, scope, node.count), 0
        while g.positive(wanted) and depth < zones.library_size(g, player):
            card = next(oid for oid in zones.top_cards(g, player, depth + 1) if oid not in turned)
            turned.append(card)
            if node.exile:
                with scope.naming("top card", card):
                    run(g, scope, t.EXILE_TOP_CARD)
            depth += g.in_zone(card, Zone.LIBRARY)
            if g.branch(fits(g, scope, references.latest(scope, card), node.filter)):
                found.append(card)
                with scope.naming("top card", references.latest(scope, card)):
                    wanted -= amount(g, scope, t.Stat("mana_value", t.Role("top card"))) if node.by_mana_value else 1
    g.note(f"{len(turned)} card(s) are turned over, to find {g.names(found)}", "701.20a")
    references.remember(g, scope, "exiled" if node.exile else "revealed", turned)
    references.remember(g, scope, "found", found)
    references.gather(g, scope, turned)
    references.take(scope, [references.latest(scope, card) for card in found if not node.by_mana_value])


def _states_a_quality(wanted: t.Filter) -> bool:
    plain = (t.AllOf, t.AnyOf, t.InZone, t.OwnedBy)
    parts = [node for node in descendants(wanted, t.Ref) if isinstance(node, t.Filter)]
    return not all(isinstance(node, plain) or node is t.Status("card") for node in parts)


def _zones_searched(g: Game, node: t.Search, player: Player) -> tuple[str, ...]:
    named = tuple(part.zone for part in find(node.filter, t.InZone, t.Ref))
    if not node.any_zones:
        return named
    options = [some for size in range(len(named), 0, -1) for some in combinations(named, size)]
    return g.choose(player, "where to search", "701.23a", options, " and ".join)


def _find(g: Game, player: Player, cards: list[Oid], count: Num | None, up_to: bool, may_fail: bool) -> tuple[Oid, ...]:
    """A card of a stated quality need not be found in a hidden zone (701.23b)."""
    g.engine.before_finding(g, cards)
    most = len(cards) if count is None else references.count_up_to(g, count, len(cards))
    if up_to or not may_fail:
        return picking.choose_some(g, player, "what to find", "701.23a", cards, 0 if up_to else most, most)
    hidden = [oid for oid in cards if g.obj(oid).zone in zones.HIDDEN]
    public = [oid for oid in cards if oid not in hidden]
    some = picking.choose_some(g, player, "what to find", "701.23a", hidden, 0, min(most, len(hidden)))
    rest = min(most - len(some), len(public))
    return (*some, *picking.choose_some(g, player, "what to find", "701.23a", public, rest, rest))


def _find_a_group(
    g: Game, scope: Scope, player: Player, cards: list[Oid], count: Num | None, wanted: t.Filter, up_to: bool
) -> tuple[Oid, ...]:
    """How the cards go together is a stated quality, so fewer may be found (701.23b)."""
    if not up_to and any(g.obj(oid).zone not in zones.HIDDEN for oid in cards):
        raise Unsupported("searching a public zone for so many cards that must go together is not modelled")
    g.engine.before_finding(g, cards)
    most = len(cards) if count is None else references.count_up_to(g, count, len(cards))
    return groups.Sets(g, scope, wanted, cards).choose_as_many_as_can_be(player, "what to find", "701.23a", 0, most)


def _within_reach(g: Game, player: Player, cards: list[Oid]) -> list[Oid]:
    """An effect may leave only the top of a library to be searched (701.23f)."""
    limits = in_force.in_force(g, t.SearchesTopOnly)
    depths = [each.effect.count for each in limits if g.branch(fits(g, each.scope, player, each.effect.who))]
    if not depths:
        return cards
    owners = dict.fromkeys(g.obj(oid).owner for oid in cards if g.in_zone(oid, Zone.LIBRARY))
    top = [oid for owner in owners for oid in zones.top_cards(g, owner, min(depths))]
    return [oid for oid in cards if oid in top or not g.in_zone(oid, Zone.LIBRARY)]


def _announce_search(g: Game, scope: Scope, event: Event) -> None:
    """To search a library again before shuffling it is all one search (701.23h)."""
    earlier, this = scope.notes.get(_SEARCHED, ()), (event.player, *event.tags)
    if this not in earlier:
        if g.may_meet(EventKind.SEARCH):
            scope.notes[_SEARCHED] = (*earlier, this)
        happening.announce(g, [event])


@effects(t.Search)
def _search(node: t.Search, g: Game, scope: Scope) -> None:
    found: list[Oid] = []
    libraries = 0
    for player in references.actors(g, scope, node.who):
        searched = _zones_searched(g, node, player)
        with scope.naming("chooser", player):
            owners = [
                owner for part in find(node.filter, t.OwnedBy, t.Ref) for owner in references.read(g, scope, part.who)
            ]
        event = Event(EventKind.SEARCH, player=player, tags=() if player in owners else ("another's library",))
        if Zone.LIBRARY in searched and g.forbidden(event):
            scope.shortfalls += 1
            searched = tuple(zone for zone in searched if zone != Zone.LIBRARY)
        count = None if node.count is None else amount(g, scope, node.count)
        searcher, own = player if Zone.LIBRARY in searched and player in owners else None, list[Oid]()
        with taken_searches.while_searching(g, searcher):
            for wanted, most in ((node.filter, count), *((more, 1) for more in node.also)):
                with scope.naming("chooser", player):
                    fitting = [oid for oid in references.select(g, scope, wanted) if isinstance(oid, Oid)]
                cards = [oid for oid in fitting if g.obj(oid).zone in searched and oid not in (*found, *own)]
                cards = _within_reach(g, player, cards)
                if groups.demands(wanted):
                    own += _find_a_group(g, scope, player, cards, most, wanted, node.up_to)
                else:
                    own += _find(g, player, cards, most, node.up_to, _states_a_quality(wanted))
            found += taken_searches.kept(g, node, searcher, own)
        if Zone.LIBRARY in searched:
            libraries += 1
            references.remember(g, scope, "searching", list(dict.fromkeys((*scope.notes.get("searching", ()), player))))
            _announce_search(g, scope, event)
    references.remember(g, scope, "chosen", found)
    references.remember_amount(g, scope, "libraries_searched", libraries)
    references.gather(g, scope, found)


@effects(t.Shuffle)
def _shuffle(node: t.Shuffle, g: Game, scope: Scope) -> None:
    scope.notes.pop(_SEARCHED, None)
    for player in references.actors(g, scope, node.who, ordered=False):
        kept = references.objects(g, scope, node.keep_on_top) if node.keep_on_top else ()
        happening.happen(g, [Event(EventKind.SHUFFLE, player=player)], scope)
        on_top = [oid for oid in kept if g.in_zone(oid, Zone.LIBRARY) and g.obj(oid).owner == player]
        zones.rearrange(g, player, on_top, "top")


@performers(EventKind.SHUFFLE)
def _randomise(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert event.player is not None
        zones.shuffle(g, event.player)
        g.note(f"{event.player} shuffles", "701.24a")
    return events
