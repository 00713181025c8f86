"""Two rulings about one object, on one board."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from apnap.cards.names import fold
from apnap.model.errors import Invalid
from apnap.notation import expressions as e
from apnap.notation.loading import from_mapping
from apnap.notation.places import Place
from apnap.notation.printing import show
from apnap.notation.scenario import Claim, Entry, Scenario, Side, Step
from apnap.notation.writing import describe, to_mapping
from apnap.verify.results import Options
from apnap.verify.sweep.boards import Board, without_claims
from apnap.verify.sweep.examples import smallest
from apnap.verify.sweep.findings import Rank
from apnap.verify.sweep.pieces import Dealt, in_file_order, with_entries, with_entry
from apnap.verify.sweep.trial import Trial

_FEW_SCENARIOS = 50


class Conflict(NamedTuple):
    rank: Rank
    source: str
    cause: str
    prevails: str
    cards: tuple[str, ...]  # those that the second board brings or, if it needs none, the shared one
    scenario: dict[str, Any]


class _Subject(NamedTuple):
    """An object that claims are about."""

    board: Board
    player: str
    zone: str
    entry: Entry
    claims: tuple[Claim, ...]


def conflicts(one: Board, other: Board, options: Options) -> Iterator[Conflict | str]:
    """A string is the reason why a merged board was left undecided."""
    if len(one.scenario.players) < len(other.scenario.players):
        one, other = other, one
    one, other = _marked(one, "first"), _marked(other, "second")
    options = options._replace(cards=Dealt(one.cards, other.cards))
    for first, second in itertools.product(_subjects(one), _subjects(other)):
        if first.zone == second.zone and (found := _conflict(first, second, options)):
            yield found


def partners(boards: Mapping[int, Board]) -> dict[int, list[int]]:
    """For each board that has any, the later ones of other scenarios that it is merged with: those that have an
    object in the same zone, with the same play or the same card. Among many scenarios a card with no text is not
    enough, as hundreds are about one bear and have nothing else in common."""
    are_many = len({board.source for board in boards.values()}) > _FEW_SCENARIOS
    sharing: defaultdict[Hashable, set[int]] = defaultdict(set)
    for number, board in boards.items():
        for subject in () if board.scenario.states_a_past else _subjects(board):  # two pasts cannot be told in one
            card = board.cards.get(str(subject.entry.card))
            sharing[subject.zone, _play_around(subject)].add(number)
            if not are_many or (card and any(face.abilities for face in card.faces)):
                sharing[subject.zone, fold(str(subject.entry.card))].add(number)
    pairs = {pair for some in sharing.values() for pair in itertools.combinations(sorted(some), 2)}
    unlike = sorted((one, other) for one, other in pairs if boards[one].source != boards[other].source)
    return {one: [other for _, other in some] for one, some in itertools.groupby(unlike, lambda pair: pair[0])}


def _play_around(subject: _Subject) -> tuple[str, ...]:
    """The steps as its holder sees them. Any other alias is this board's alone."""
    scenario = without_claims(subject.board.scenario)
    seats = [str(each) for each in scenario.players]
    start = seats.index(subject.player)
    names: dict[e.Node, e.Node] = {e.Player(it): e.Player(f"P{(n - start) % len(seats)}") for n, it in enumerate(seats)}
    for _, _, entry in scenario.entries():
        if entry.alias:
            own = "it" if entry.order == subject.entry.order else f"{entry.alias} of {subject.board.source}"
            names[e.Alias(entry.alias)] = e.Alias(own)
    return tuple(describe(_Renaming(names).step(step)) for step in scenario.play)


def _marked(board: Board, mark: str) -> Board:
    """With a place for each entry that no other has, by which it is known again on a merged board."""
    entries = (entry for _, _, entry in board.scenario.entries())
    marked = {entry.order: [entry._replace(place=Place(mark, entry.order))] for entry in entries}
    return board._replace(scenario=with_entries(board.scenario, marked))


def _subjects(board: Board) -> Iterator[_Subject]:
    claims = [part for claim in board.scenario.claims for part in _parts(claim)]
    for side, zone, entry in board.scenario.entries():
        about = tuple(claim for claim in claims if entry.alias and _aliases(claim) == {entry.alias})
        if about:
            yield _Subject(board, str(side.player), zone, entry, about)


def _parts(claim: Claim) -> Iterator[Claim]:
    """Of the claims about every outcome, each conjunct apart."""
    tree = claim.expression.tree
    if claim.kind == "always" and isinstance(tree, e.Logic) and tree.op == "and":
        yield from (Claim("always", e.Expression(show(part), part, claim.place)) for part in tree.operands)
    elif claim.kind in ("always", "never"):
        yield claim


def _aliases(claim: Claim) -> set[str]:
    return {node.name for node in e.walk(claim.expression.tree) if isinstance(node, e.Alias)}


def _fields(claim: Claim) -> set[str]:
    return {node.name for node in e.walk(claim.expression.tree) if isinstance(node, e.Field | e.Method)}


def _conflict(first: _Subject, second: _Subject, options: Options) -> Conflict | str | None:
    ours = without_claims(first.board.scenario)._replace(claims=first.claims, observe=())
    theirs = _recast(second, first)
    same_play = list(map(describe, ours.play)) == list(map(describe, theirs.play))
    same_card = fold(str(first.entry.card)) == fold(str(second.entry.card))
    if not (same_play or same_card) or not _holds(theirs, options):
        return None
    shared = first.entry.alias
    merged = _merged(ours, theirs, shared)
    trial = Trial(merged, options)
    if trial.obstacle:
        return trial.obstacle
    split = len(ours.claims)
    sides = {(all(each.truths[:split]), all(each.truths[split:])) for each in trial.endings}
    if not sides or (True, True) in sides or trial.valueless:
        return None
    names = first.board.source, second.board.source
    winners = {name for side in sides for name, holds in zip(names, side, strict=True) if holds}
    prevails = "either" if len(winners) > 1 else next(iter(winners), "neither")
    claims = _clash(merged.claims, split, [each.truths for each in trial.endings])
    pattern = _pattern(merged._replace(claims=claims), options)
    small = smallest(
        merged._replace(claims=claims),
        lambda each: _each_half_holds(each, ours, theirs, options) and _pattern(each, options) == pattern,
    )
    head_on = same_play and _fields(claims[0]) & _fields(claims[-1])
    verdict = {"either": "a player's choice decides", "neither": "neither prevails"}.get(
        prevails, f"{prevails} prevails"
    )
    cause = f"its claims about `{shared}` and those of {names[1]} cannot both hold: {verdict}"
    cards = [str(entry.card) for _, _, entry in small.entries() if entry.place.file == second.entry.place.file]
    rank = Rank.CONFLICT if head_on else Rank.LOOSE_CONFLICT
    return Conflict(
        rank, names[0], cause, prevails, tuple(dict.fromkeys(cards or [str(first.entry.card)])), to_mapping(small)
    )


def _clash(claims: tuple[Claim, ...], split: int, truths: list[tuple[bool, ...]]) -> tuple[Claim, ...]:
    """One claim of each scenario, about the same field if may be, that no outcome makes both true."""
    pairs = itertools.product(range(split), range(split, len(claims)))
    clashing = [(claims[i], claims[j]) for i, j in pairs if not any(each[i] and each[j] for each in truths)]
    return max(clashing, key=lambda pair: bool(_fields(pair[0]) & _fields(pair[1])), default=claims)


def _pattern(scenario: Scenario, options: Options) -> set[tuple[bool, ...]] | None:
    trial = Trial(scenario, options)
    return None if trial.obstacle or trial.valueless else {each.truths for each in trial.endings}


def _holds(scenario: Scenario, options: Options) -> bool:
    try:
        from_mapping(to_mapping(scenario))
    except Invalid:
        return False
    return _pattern(scenario, options) == {(True,) * len(scenario.claims)}


def _each_half_holds(merged: Scenario, ours: Scenario, theirs: Scenario, options: Options) -> bool:
    """Whether each scenario keeps its play, and enough of its board to bear out its claims."""
    if any(describe(step) not in map(describe, merged.play) for step in (*ours.play, *theirs.play)):
        return False
    kept = {entry.place for _, _, entry in merged.entries()}
    for half in (ours, theirs):
        gone: dict[int, tuple[()]] = {entry.order: () for _, _, entry in half.entries() if entry.place not in kept}
        claims = tuple(claim for claim in half.claims if claim in merged.claims)
        if not _holds(with_entries(half, gone)._replace(claims=claims), options):
            return False
    return True


def _recast(second: _Subject, first: _Subject) -> Scenario:
    """The second scenario at the first's table, with the first's object in place of its own."""
    ours, theirs = first.board.scenario, without_claims(second.board.scenario)
    our_seats, their_seats = [str(each) for each in ours.players], [str(each) for each in theirs.players]
    start, offset = our_seats.index(first.player), their_seats.index(second.player)
    names: dict[e.Node, e.Node] = {
        e.Player(player): e.Player(our_seats[(start + (seat - offset) % len(their_seats)) % len(our_seats)])
        for seat, player in enumerate(their_seats)
    }
    taken = {name.lower() for name in (*our_seats, *(entry.alias or "" for _, _, entry in ours.entries()))}
    for _, _, entry in theirs.entries():
        if entry.alias:
            alias = next(
                name for n in itertools.count(1) if (name := f"{entry.alias}{n if n > 1 else ''}").lower() not in taken
            )
            taken.add(alias.lower())
            names[e.Alias(entry.alias)] = e.Alias(
                str(first.entry.alias) if entry.order == second.entry.order else alias
            )
    renaming = _Renaming(names)
    board = tuple(map(renaming.side, theirs.board))
    scenario = ours._replace(
        cards=tuple({card.name: card for card in (*theirs.cards, *ours.cards)}.values()),
        board=board,
        play=tuple(map(renaming.step, theirs.play)),
        claims=tuple(claim._replace(expression=renaming.value(claim.expression)) for claim in second.claims),
        observe=(),
    )
    shared = first.entry._replace(order=second.entry.order, attached=renaming.value(second.entry.attached))
    return with_entries(scenario, {second.entry.order: [shared]})


class _Renaming:
    """Of players and aliases, in a scenario with no variables."""

    def __init__(self, names: Mapping[e.Node, e.Node]) -> None:
        self._names = names

    def _node(self, node: e.Node) -> e.Node:
        return self._names.get(node, node) if isinstance(node, e.Alias | e.Player) else e.map_children(node, self._node)

    def value(self, value: Any) -> Any:
        if isinstance(value, e.Expression):
            tree = self._node(value.tree)
            return e.Expression(show(tree), tree, value.place)
        if isinstance(value, tuple):
            return tuple(map(self.value, value))
        return self._node(value) if isinstance(value, e.Alias | e.Player) else value

    def _player(self, name: Any) -> Any:
        return name and self.value(e.Player(name)).name

    def step(self, step: Step) -> Step:
        refs = {field: self.value(getattr(step, field)) for field in ("subjects", "targets", "pay", "source", "pairs")}
        return step._replace(**refs, by=self._player(step.by), steps=tuple(map(self.step, step.steps)))

    def _entry(self, entry: Entry) -> Entry:
        alias = entry.alias and self.value(e.Alias(entry.alias)).name
        return entry._replace(alias=alias, owner=self._player(entry.owner), attached=self.value(entry.attached))

    def side(self, side: Side) -> Side:
        zones = tuple((zone, tuple(map(self._entry, entries))) for zone, entries in side.zones)
        return side._replace(player=self._player(side.player), zones=zones)


def _merged(ours: Scenario, theirs: Scenario, shared: str | None) -> Scenario:
    """Both boards and both pools of mana. Of the second's steps, those that the first lacks come after."""
    merged = ours
    orders = itertools.count(1 + max(entry.order for _, _, entry in ours.entries()))
    for side, zone, entry in theirs.entries():
        if entry.alias != shared:
            merged = with_entry(merged, str(side.player), zone, entry._replace(order=next(orders), timestamp=None))
    sides = {side.player: side for side in merged.board}
    for side in theirs.board:
        own = sides.get(side.player, Side(side.player))
        mana = Counter[str]()
        for kind, amount in (*own.mana, *side.mana):
            mana[kind] += amount if isinstance(amount, int) else 0
        sides[side.player] = own._replace(life=side.life if own.life is None else own.life, mana=tuple(mana.items()))
    known = set(map(describe, ours.play))
    play = (*ours.play, *(step for step in theirs.play if describe(step) not in known))
    merged = merged._replace(id=None, title=None, source=None, rules=(), tags=(), cards=theirs.cards)
    return in_file_order(merged._replace(board=tuple(sides.values()), play=play, claims=(*ours.claims, *theirs.claims)))
