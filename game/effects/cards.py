"""Instructions about hands and libraries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game import happening, moving, references, symmetry, zones
from apnap.game.amounts import natural
from apnap.game.effects import objects
from apnap.game.interpreter import Scope, amount, effects, performers
from apnap.model import tree as t
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, with_entry
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

DREW_THIS_STEP = "drew in this draw step"
MOST_DRAWS = 1_000


def draw(g: Game, scope: Scope | None, player: Player, count: Num) -> list[Oid]:
    """One card at a time (121.2). Gives the cards as they are in hand."""
    drawn: list[Oid] = []
    for done in range(MOST_DRAWS):
        if not g.positive(count - done) or g.state.over or not g.in_game(player):
            return drawn
        side = g.side(player)
        if side.drew_from_nothing and not side.library and (t.Replace, "draw") not in g.vocabulary.watched:
            return drawn  # the rest of the draws change nothing, however many they are
        first = g.state.step == "draw" and g.state.active == player and (DREW_THIS_STEP, True) not in side.marks
        events = happening.happen(g, [Event("draw", player=player, tags=("first_in_draw_step",) * first)], scope)
        drawn += [event.subject for event in events if event.kind == "draw" and isinstance(event.subject, Oid)]
    raise Undecided(f"a player would draw more than the limit of {MOST_DRAWS:,} cards")


@performers("draw")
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
            g.update_side(player, marks=with_entry(g.side(player).marks, DREW_THIS_STEP, True))
        g.note(f"{player} draws {g.name_of(top[0])}", "121.1")
        moved = performers["move"](g, [moving.move(g, top[0], "hand", "draw")])
        done += [*moved, event._replace(subject=moved[0].result)]
    return done


@effects(t.Draw)
def _draw_cards(node: t.Draw, g: Game, scope: Scope) -> None:
    drawn: list[Oid] = []
    for player in references.actors(g, scope, node.who):
        scope.shortfalls += g.forbidden(Event("draw", player=player))
        drawn += draw(g, scope, player, amount(g, scope, node.count))
    references.remember(g, scope, "drawn", drawn)


@effects(t.Discard)
def _discard(node: t.Discard, g: Game, scope: Scope) -> None:
    found = references.objects(g, scope, node.what)
    held = [oid for oid in found if g.in_zone(oid, "hand")]
    scope.shortfalls += len(found) - len(held)
    done = objects.move_all(g, scope, [moving.move(g, oid, "graveyard", "discard") for oid in held])
    references.remember(g, scope, "discarded", objects.moved_by(done, "discard"))


def _top(g: Game, player: Player, count: Num) -> tuple[Oid, ...]:
    return zones.top_cards(g, player, references.count_up_to(g, count, zones.library_size(g, player)))


def milling(g: Game, player: Player, count: Num) -> list[Event]:
    return [moving.move(g, oid, "graveyard", "mill") for oid in _top(g, player, count)]


@effects(t.Mill)
def _mill(node: t.Mill, g: Game, scope: Scope) -> None:
    events = []
    for player in references.actors(g, scope, node.who, ordered=False):
        count = natural(g, scope, node.count)
        scope.shortfalls += g.positive(count - zones.library_size(g, player))  # 701.17b
        events += milling(g, player, count)
    references.remember(g, scope, "milled", objects.moved_by(happening.happen(g, events, scope), "mill"))


@effects(t.Scry, t.Surveil)
def _sift(node: t.Scry | t.Surveil, g: Game, scope: Scope) -> None:
    scries = isinstance(node, t.Scry)
    for player in references.actors(g, scope, node.who):
        count = natural(g, scope, node.count)
        if not g.positive(count):
            continue
        seen = _top(g, player, count)
        zones.rearrange(g, player, seen, "top")
        g.pinned.difference_update(seen)
        question, rule = ("what goes to the bottom", "701.22a") if scries else ("what goes to the graveyard", "701.25a")
        away = symmetry.choose_some(g, player, question, rule, seen, 0, len(seen))
        if scries:
            zones.rearrange(g, player, away, "bottom")
        else:
            happening.happen(g, [moving.move(g, oid, "graveyard", "surveil") for oid in away], scope)
        happening.announce(g, [Event("scry" if scries else "surveil", player=player, amount=count)])


@effects(t.Reveal)
def _reveal(node: t.Reveal, g: Game, scope: Scope) -> None:
    cards = references.objects(g, scope, node.what)
    g.note(f"{g.names(cards)} is {'looked at' if node.only_to else 'revealed'}", "701.20a")
    references.remember(g, scope, "revealed", cards)


def _states_a_quality(wanted: t.Filter) -> bool:
    plain = (t.AllOf, t.AnyOf, t.InZone, t.OwnedBy)
    parts = [node for node in descendants(wanted, t.Ref) if isinstance(node, t.Filter)]
    return not all(isinstance(node, plain) or node is t.Status("card") for node in parts)


@effects(t.Search)
def _search(node: t.Search, g: Game, scope: Scope) -> None:
    found: list[Oid] = []
    for player in references.actors(g, scope, node.who):
        event = Event("search", player=player)
        allowed = not g.forbidden(event)
        with scope.naming("chooser", player):
            fitting = [oid for oid in references.select(g, scope, node.filter) if isinstance(oid, Oid)]
        cards = [oid for oid in fitting if allowed or not g.in_zone(oid, "library")]
        scope.shortfalls += not allowed
        most = references.count_up_to(g, amount(g, scope, node.count), len(cards))
        may_fail = node.up_to or _states_a_quality(node.filter)
        public = 0 if node.up_to else sum(g.obj(oid).zone not in zones.HIDDEN for oid in cards)
        least = min(most, public) if may_fail else most
        found += symmetry.choose_some(g, player, "what to find", "701.23a", cards, least, most)
        happening.announce(g, [event] if allowed else [])
    references.remember(g, scope, "chosen", found)


@effects(t.Shuffle)
def _shuffle(node: t.Shuffle, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who, ordered=False):
        kept = references.objects(g, scope, node.keep_on_top) if node.keep_on_top else ()
        happening.happen(g, [Event("shuffle", player=player)], scope)
        on_top = [oid for oid in kept if g.in_zone(oid, "library") and g.obj(oid).owner == player]
        zones.rearrange(g, player, on_top, "top")


@performers("shuffle")
def _randomise(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert event.player is not None
        zones.shuffle(g, event.player)
        g.note(f"{event.player} shuffles", "701.24a")
    return events
