"""Seats and turn order. Only players whom something has touched have a name and a side; seats may be symbolic.

Where there is no telling how many the rest are, they can share one side, `OTHERS`, which stands for each of them and
for at least one. Whoever then gets a name takes a copy of it. See `any_players` for what may be done to that side.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from apnap.constraints.turn_order import comes_before, goes_next
from apnap.game.core import zones
from apnap.model.enums import Zone
from apnap.model.errors import Undecided
from apnap.model.explorer import RULES_ALONE
from apnap.model.objects import Obj, Oid, Player
from apnap.model.state import Pile, Side
from apnap.model.terms import Num, and_, any_of, eq, ge, ite, le, lt, ne, same

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_NAMED = 100
MOST_NAMED_OF_ANY_NUMBER = 10
OTHERS = "each other player"
_NO_SEAT = -1
UNLISTED_LIBRARY = 30


def unnamed(g: Game) -> Num:
    """How many players have no name, whether or not they are still in the game."""
    return g.state.player_count - len(g.state.sides) + (OTHERS in g.state.sides)


def remaining(g: Game) -> Num:
    """How many players are still in the game."""
    gone = [unnamed(g) if player == OTHERS else 1 for player, side in g.state.sides.items() if not side.in_game]
    return g.state.player_count - sum(gone) if gone else g.state.player_count


def are_many(g: Game) -> bool:
    """Whether there may be too many players to name them all."""
    count = g.state.player_count
    if isinstance(count, int):
        return False
    return OTHERS in g.state.sides or not g.explorer.valid(le(count, MOST_NAMED_OF_ANY_NUMBER))


def with_others(g: Game) -> list[Player]:
    """Everyone who is or was in the game, with `OTHERS` for those who have no name, if there are any."""
    if OTHERS not in g.state.sides and g.positive(unnamed(g)):
        _seat_untouched(g, OTHERS, _NO_SEAT)
    return list(g.state.sides)


def _seat_untouched(g: Game, name: Player, seat: Num) -> None:
    with _changing_no_object(g):
        seat_player(g, name, seat)
        if g.state.over and not g.state.drawn:
            g.update_side(name, in_game=False)


@contextmanager
def _changing_no_object(g: Game) -> Iterator[None]:
    """A player may get a name while the layers are being worked out, which must then go on from where they were."""
    layered = g.layered
    yield
    g.layered = layered


def _name_one(g: Game, seat: Num) -> Player:
    sides = g.state.sides
    limit = MOST_NAMED if isinstance(g.state.player_count, int) else MOST_NAMED_OF_ANY_NUMBER
    if len(sides) - (OTHERS in sides) >= limit:
        raise Undecided(f"the line of play involves each player in turn, and the limit for that is {limit} players")
    name = next(name for number in range(len(sides) + 1, 3 * limit) if (name := f"P{number}") not in sides)
    if OTHERS in sides:
        with _changing_no_object(g):
            _split_off(g, name, seat)
    else:
        _seat_untouched(g, name, seat)
    return name


def _split_off(g: Game, name: Player, seat: Num) -> None:
    """The others own nothing but the cards of their libraries, hands and graveyards, to which nothing refers."""
    state, shared = g.state, g.side(OTHERS)
    owned = [oid for oid, obj in state.objects.items() if obj.owner == OTHERS]
    twins: dict[Oid, Oid] = {oid: g.new_id() for oid in owned}
    for oid, twin in twins.items():
        obj = state.objects[oid]._replace(owner=name, controller=name)
        if obj.zone == Zone.LIBRARY:
            state.objects[twin] = obj
        else:
            zones.add(g, twin, obj)
    library = tuple(Pile(tuple(twins[oid] for oid in pile.cards)) for pile in shared.library)
    state.sides[name] = shared._replace(seat=seat, library=library)
    g.touch()
    if not g.positive(unnamed(g)):
        state.zones = {zone: tuple(oid for oid in held if oid not in twins) for zone, held in state.zones.items()}
        for oid in owned:
            del state.objects[oid]
        del state.sides[OTHERS]
        g.touch()


def player_at(g: Game, seat: Num) -> Player:
    if same(seat, _NO_SEAT) and OTHERS in with_others(g):
        return OTHERS
    for player, side in g.state.sides.items():
        if player != OTHERS and g.branch(eq(side.seat, seat)):
            return player
    return _name_one(g, seat)


def _lowest_free_seat(g: Game) -> Num:
    taken = [side.seat for side in g.state.sides.values()]
    seat: Num = 0
    for candidate in reversed(range(len(taken) + 1)):
        seat = ite(any_of(eq(other, candidate) for other in taken), seat, candidate)
    return seat


def others_have_left(g: Game) -> bool:
    return OTHERS in g.state.sides and not g.in_game(OTHERS)


def name_everyone(g: Game) -> None:
    while g.positive(unnamed(g)):
        _name_one(g, _lowest_free_seat(g))


def name_those_in_game(g: Game) -> None:
    if not others_have_left(g):
        name_everyone(g)


def for_choosing(g: Game, chooser: Player, most: int) -> list[Player]:
    """Enough of those still in the game to stand for every choice of at most so many of them.

    At a table of no fixed size, that is the named players and so many more, in whichever seats the chooser likes.
    """
    if not are_many(g) or most >= MOST_NAMED_OF_ANY_NUMBER:
        return g.players()
    for _ in range(most):
        if not others_have_left(g) and g.positive(unnamed(g)):
            _name_one(g, _any_free_seat(g, chooser))
    return [player for player in g.named_players() if player != OTHERS]


def _any_free_seat(g: Game, chooser: Player) -> Num:
    taken = [side.seat for player, side in g.state.sides.items() if player != OTHERS]
    count = g.state.player_count
    if g.is_a_trial:  # which asks only what can be done, and no rule lets that depend on a seat
        return _lowest_free_seat(g)
    return g.fresh(chooser, "seat", lambda it: and_(ge(it, 0), lt(it, count), *(ne(it, each) for each in taken)))


def next_player(g: Game, player: Player) -> Player:
    """The next in turn order who is still in the game."""
    if others_have_left(g):
        here, (first, *rest) = g.seat(player), [each for each in g.named_players() if each != player] or [player]
        for each in rest:
            first = each if g.branch(comes_before(here, g.seat(each), g.seat(first))) else first
        return first
    while True:
        seat = g.seat(player) + 1
        player = player_at(g, 0 if g.branch(eq(seat, g.state.player_count)) else seat)
        if g.in_game(player):
            return player


def in_turn_order(g: Game, players: Iterable[Player], to: str = "act") -> list[Player]:
    """APNAP order (101.4), picked one player at a time under its named rule."""
    waiting = tuple(dict.fromkeys(players))
    ordered: list[Player] = []
    while len(waiting) > 1:
        first = _first(g, waiting, to)
        ordered.append(first)
        waiting = tuple(player for player in waiting if player != first)
    return [*ordered, *waiting]


def _first(g: Game, waiting: tuple[Player, ...], to: str) -> Player:
    return g.choose(
        RULES_ALONE, f"who is next to {to}", "101.4", waiting, guards=lambda player: [goes_next(player, waiting)]
    )


def passed_over(g: Game, previous: Player, now: Player) -> list[Player]:
    """The players who have left and whose turns would have come between these two."""
    gone = [player for player, side in g.state.sides.items() if not side.in_game and player not in (previous, OTHERS)]
    return [player for player in gone if g.branch(comes_before(g.seat(previous), g.seat(player), g.seat(now)))]


def seat_player(g: Game, name: Player, seat: Num, life: Num | None = None, library: object = None) -> None:
    """With `library` None the player gets the unlisted one; with anything else, an empty one for `place` to fill."""
    g.state.sides[name] = Side(seat, g.setting.starting_life if life is None else life)
    if library is None:
        cards = g.new_ids(UNLISTED_LIBRARY)
        g.state.objects.update(dict.fromkeys(cards, Obj(g.setting.filler, Zone.LIBRARY, name, name)))
        g.update_side(name, library=(Pile(cards),))
    g.touch()
