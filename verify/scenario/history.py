"""The keys of a board in mid-game: what a scenario states about its players and objects, beyond where they are."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from apnap.game.board import stated
from apnap.game.costs import enough
from apnap.game.events import counters, damage
from apnap.game.game import Game
from apnap.game.mechanics import monarch, ring
from apnap.game.mechanics.frames import dungeons, initiative
from apnap.game.stack import casting
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.dungeons import DUNGEON_OF
from apnap.model.errors import Undecided
from apnap.model.objects import Oid, Player, with_counters, with_entry
from apnap.model.terms import Num, ne
from apnap.notation.places import Misread, quoted
from apnap.notation.scenario import Entry, Number, Scenario, Side
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.scenario.earlier import mentioning

_MOST_OF_A_TURN = 1_000  # spells or lands, each of which is remembered by itself


_CROWNING, _TEMPTING = mentioning(t.BecomeMonarch(t.You())), mentioning(t.RingTempts())


def implied_cards(scenario: Scenario) -> Iterator[Card]:
    """The monarch, the Ring and dungeons bring abilities that are on no card. Whatever is skipped because no card
    mentions it must reckon with them, as it does when a card has brought them into the game."""
    entries = [entry for _, _, entry in scenario.entries()]
    if any(side.monarch is not False for side in scenario.board):
        yield _CROWNING
    if any(entry.ring_bearer is not False for entry in entries):
        yield _TEMPTING
    if any(side.initiative is not False for side in scenario.board):
        yield mentioning(t.TakeInitiative())
    if any(entry.prepared is not False for entry in entries):
        yield mentioning(t.Prepare(t.This()))
    for room in (side.room for side in scenario.board if side.room):
        yield mentioning(t.Venture(into=DUNGEON_OF[room]))


def agreed(g: Game, key: str, said: Iterable[tuple[Side, Number | None]], read: Callable[[Number], Num]) -> Num | None:
    """What the sides of one player say, if any says it."""
    values = [(side, read(written)) for side, written in said if written is not None]
    for side, value in values[1:]:
        if g.branch(ne(value, values[0][1])):
            raise Misread(side.place, f"two sides are one player's on some board, but differ in `{key}`")
    return values[0][1] if values else None


class History:
    def __init__(self, g: Game, read: Evaluator) -> None:
        self._g = g
        self._read = read
        self._tempted: set[Player] = set()  # those of whom the board says how often

    def of_player(self, player: Player, sides: Sequence[Side]) -> None:
        """Call once everything is placed."""
        g = self._g
        kinds_of_mana = [(side, int(side.enough_mana)) for side in sides if side.enough_mana or side.mana]
        if agreed(g, "mana", kinds_of_mana, self._read.amount):
            enough.grant(g, player)
        for kind, number in self._tally("counters", sides):
            counters.keyword_for(kind)  # which refuses the kinds that are not modelled
            g.update_side(player, counters=with_counters(g.side(player).counters, kind, number))
        for alias, amount in self._tally("commander_damage", sides):
            commander = g.state.aliases.get(alias)
            if commander is not None and g.obj(commander).commander:
                damage.add_commander_damage(g, player, commander, amount)
            elif g.positive(amount):
                raise Misread(sides[0].place, f"{quoted(alias)} has dealt commander damage, but on some board is none")
        for key, state in (("lands_played", stated.lands_played), ("spells_cast", stated.spells_cast)):
            count = agreed(g, key, [(side, getattr(side, key)) for side in sides], self._read.amount)
            if count is not None and g.positive(count - _MOST_OF_A_TURN):
                raise Undecided(f"`{key}` can pass the limit of {_MOST_OF_A_TURN:,}")
            if count is not None:
                state(g, player, g.concrete(count))
        if (times := agreed(g, "tempted", [(side, side.tempted) for side in sides], self._read.amount)) is not None:
            self._tempted.add(player)
            ring.begin_tempted(g, player, times)
        for side in (side for side in sides if side.monarch is not False and self._read.flag(side.monarch)):
            if monarch.the_monarch(g) not in (None, player):
                raise Misread(side.place, "only one player at a time is the monarch (725.3)")
            monarch.begin_as_monarch(g, player)
        for side in sides:
            self._in_dungeons(player, side)

    def _in_dungeons(self, player: Player, side: Side) -> None:
        g = self._g
        if side.initiative is not False and self._read.flag(side.initiative):
            if initiative.HOLDER.of(g.state) not in (None, player):
                raise Misread(side.place, "only one player at a time has the initiative (726.3)")
            initiative.HOLDER.set(g, player)
        if side.room and side.room != (known := dungeons.room_of(g, player)):
            if known:
                raise Misread(side.place, "two sides are one player's on some board, but differ in `room`")
            dungeons.begin_in(g, player, side.room)
        if side.completed:
            dungeons.COMPLETED.set(g, player, tuple(sorted({*dungeons.COMPLETED.of(g.side(player)), *side.completed})))

    def of_object(self, oid: Oid, entry: Entry) -> None:
        g, obj = self._g, self._g.obj(oid)
        if entry.casts != 0 and obj.commander and obj.card is not None:
            casts = casting.COMMANDER_CASTS.of(g.side(obj.owner))
            casting.COMMANDER_CASTS.set(g, obj.owner, with_entry(casts, obj.card.name, self._read.amount(entry.casts)))
        if entry.ring_bearer is not False and self._read.flag(entry.ring_bearer):
            if ring.bearer_of(g, g.controller(oid)) is not None:
                raise Misread(entry.place, "a player has only one Ring-bearer at a time (701.54a)")
            stated.ring_bearer(g, oid, is_counted=g.controller(oid) in self._tempted)

    def _tally(self, key: str, sides: Sequence[Side]) -> Iterator[tuple[str, Num]]:
        for name in dict.fromkeys(name for side in sides for name, _ in getattr(side, key)):
            said = [(side, dict(getattr(side, key)).get(name)) for side in sides]
            count = agreed(self._g, key, said, self._read.amount)
            assert count is not None
            yield name, count
