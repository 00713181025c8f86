"""How near a state seems to be to the claim, what the claimant has left to get there, and what sets the state apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from apnap.game.combat import attacking
from apnap.game.game import Game
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.objects import Oid, Player, index
from apnap.model.state import STEPS
from apnap.notation import expressions as e
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.forcing.hunting import fights, mana
from apnap.verify.forcing.hunting.onlooker import Onlooker, plain
from apnap.verify.forcing.pieces import Pieces
from apnap.verify.scenario.script import Checkpoint

_BEFORE_THE_ATTACK = STEPS[: STEPS.index(TurnStep.ATTACKERS)]
_UNKNOWN = 0.01  # the shortfall where no attack bears on the claim
_MANY = 3  # a fact that holds more often than this is nothing new
_DOUBT = 0.35  # by which the shortfall is multiplied if triggers may make up for it
_IN_COMBAT = (EventKind.STEP, EventKind.ATTACK, EventKind.BLOCKED, EventKind.UNBLOCKED, EventKind.DAMAGE)
_POISON = 10  # 704.5c


class Outlook(NamedTuple):
    promise: float = 0.0  # about 1 more where the claim is as good as true than where nothing has been done for it
    shortfall: float = _UNKNOWN  # of the attack, as a share of the life that the victim had at first
    is_late: bool = False  # in the claimant's turn, attackers have been declared
    mana: int = 0
    hand: tuple[str, ...] = ()
    facts: tuple[Hashable, ...] = ()

    @property
    def means(self) -> int:
        return self.mana + len(self.hand)


class Appraiser:
    def __init__(self, pieces: Pieces, claimant: Player, onlooker: Onlooker) -> None:
        self._pieces, self._claimant, self._onlooker = pieces, claimant, onlooker
        self._scales: dict[Hashable, int] = {}

    def outlook(self, at: Checkpoint) -> Outlook:
        g = self._pieces.look(at)
        if at.layered and at.layered[0] is at.state:
            _, g.layered, g.former = at.layered
        return self._onlooker.read(g, self._outlook, Outlook())

    def _outlook(self, g: Game) -> Outlook:
        reading, me = _Reading(g, self._pieces.script.reader(g), self._scales), self._claimant
        promise = reading.nearness(self._pieces.that)
        hand = g.zone(Zone.HAND, me)
        may_play_a_land = not g.lands_played(me) and any(g.is_a(oid, "land") for oid in hand)
        funds = mana.available(g, me) + may_play_a_land
        is_late = g.state.active == me and g.state.step not in _BEFORE_THE_ATTACK
        shortfall = min(reading.shortfalls, default=_UNKNOWN) if g.state.active == me else _UNKNOWN
        if not is_late and any(_acts_in_combat(g, oid) for oid in g.permanents(me)):
            shortfall *= _DOUBT
        facts = tuple((fact, min(count, _MANY)) for fact, count in Counter(_facts(g)).items())
        names = tuple(sorted(g.chars(oid).name for oid in hand))
        return Outlook(promise, shortfall, is_late, funds, names, facts)


class _Reading:
    def __init__(self, g: Game, reader: Evaluator, scales: dict[Hashable, int]) -> None:
        self._g, self._reader, self._scales = g, reader, scales
        self.shortfalls: list[float] = []

    def _scale(self, what: Hashable, size: int) -> int:
        """A quantity is measured against what it was when it was first read."""
        return self._scales.setdefault(what, max(abs(size), 6))

    def nearness(self, claim: e.Expression, wanted: bool = True) -> float:
        def part(node: e.Node) -> e.Expression:
            return e.Expression(claim.text, node, claim.place)

        match claim.tree:
            case e.Unary("not", operand):
                return self.nearness(part(operand), not wanted)
            case e.Logic(op, operands):
                parts = [self.nearness(part(each), wanted) for each in operands]
                return max(parts) if (op == "or") == wanted else sum(parts)
            case e.Field(of, "won" | "in_game" | "lost" as field):
                player = self._reader.player(part(of))
                losers = [each for each in self._g.state.sides if (each == player) != (field == "won")]
                return sum(map(self._peril, losers)) * (1 if wanted != (field == "in_game") else -1)
            case e.Compare("<" | "<=" | ">" | ">=" | "==" as op, left, right):
                one, other = self._expected(part(left)), self._expected(part(right))
                if one is not None and other is not None:
                    lead = -abs(one - other) if op == "==" else one - other if op[0] == ">" else other - one
                    return min(lead if wanted else -lead, 1) / self._scale(claim.tree, lead)
        return float(self._reader.truth(claim) is wanted)

    def _expected(self, amount: e.Expression) -> int | None:
        value = self._reader.value(amount)
        if type(value) is not int:
            return None
        if isinstance(amount.tree, e.Field) and amount.tree.name == "life":
            return value - self._attack(self._reader.player(e.Expression(amount.text, amount.tree.of, amount.place)))[0]
        return value

    def _peril(self, player: Player) -> float:
        """How near the player is to losing. What an attack would do with no blockers counts for something."""
        g = self._g
        if not g.in_game(player):
            return 1.0
        life, (through, unblocked) = plain(g.life(player)), self._attack(player)
        scale = self._scale(player, life)
        self.shortfalls += [(life - through) / scale] * (player != g.state.active)
        left = 0.65 * max(life - through, -1) + 0.35 * max(life - unblocked, -scale / 2)
        creatures = [oid for oid in g.permanents(player) if g.is_a(oid, "creature")]
        guards = sum(0.3 if g.tapped(oid) else 1 for oid in creatures)
        at_first = self._scales.setdefault((player, "guards"), len(creatures))
        guards = guards if g.state.step in _BEFORE_THE_ATTACK else at_first
        cards = sum(len(pile.cards) for pile in g.side(player).library)
        slow_deaths = plain(g.counters(player, "poison")) / _POISON - 0.1 * cards / self._scale(
            (player, "cards"), cards
        )
        return slow_deaths - left / scale - 0.06 * guards

    def _attack(self, player: Player) -> tuple[int, int]:
        """The combat damage that is still to come in this turn: against the best block, and against none."""
        g, step = self._g, self._g.state.step
        if player == g.state.active or step not in (*_BEFORE_THE_ATTACK, TurnStep.ATTACKERS, TurnStep.BLOCKERS):
            return 0, 0
        if step in _BEFORE_THE_ATTACK:
            everyone = [(oid, whom, player) for oid, whom in attacking.legal_pairs(g) if whom == player]
            g = g.fork()
            g.state.combat = g.state.combat._replace(attackers=tuple(everyone))
        fight, combat = fights.Fight(g, player), g.state.combat
        if step != TurnStep.BLOCKERS:
            return fight.through(fight.best_block()), fight.through(())
        through = fight.through([(one, other) for one, others in combat.blockers for other in others], combat.blocked)
        return through, through


def _acts_in_combat(g: Game, oid: Oid) -> bool:
    return any(when.kind in _IN_COMBAT for each in index(g.chars(oid).abilities).triggered for when in each.when)


def _facts(g: Game) -> Iterator[Hashable]:
    """They name no object, so they mean the same in every state."""
    state = g.state
    for oid in state.zones[Zone.BATTLEFIELD]:
        yield from _of_a_permanent(g, oid)
    for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE):
        yield from ((zone, state.objects[oid].card) for oid in state.zones[zone])
    yield from dict.fromkeys(each.effect for each in state.floating)
    yield from (each.ability for each in state.delayed)
    for player, side in state.sides.items():
        yield player, plain(side.life)
        yield from ((player, kind, plain(count)) for kind, count in side.counters)


def _of_a_permanent(g: Game, oid: Oid) -> Iterator[Hashable]:
    obj, chars = g.obj(oid), g.chars(oid)
    it = chars.name, g.controller(oid)
    yield it, chars.abilities
    if chars.power is not None:
        yield it, plain(chars.power), fights.lethal_damage(g, oid)
    if "land" not in chars.types:
        yield it, obj.tapped is True, obj.sick is True
    if obj.host is not None:
        yield it, g.name_of(obj.host)
    yield from ((it, kind, plain(count)) for kind, count in obj.counters)
