"""One plain fight as arithmetic (510.1, 510.4, 702.19): each way that it can go that differs in what is seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from apnap.verify.shortcuts.combat.front import Fighter


class Grain(IntEnum):
    """How much is seen of what happens to a creature."""

    NOTHING = 0
    FATE = 1
    DAMAGE = 2


class Body(NamedTuple):
    fighter: Fighter
    damage: int = 0  # from this fight
    died_in: int | None = None  # which damage step
    first_damage: int = 0  # which is all, if the game or the fight ends before the second step

    def struck(self, amount: int, step: int, *, deathtouch: bool) -> Body:
        damage, fighter = self.damage + amount, self.fighter
        dies = amount > 0 and not fighter.indestructible and (deathtouch or damage >= fighter.lethal)
        return Body(fighter, damage, step if dies else self.died_in, self.first_damage if step else damage)

    def strikes(self, step: int) -> bool:
        return self.died_in is None and self.fighter.strikes[step] and self.fighter.strength > 0


class Blow(NamedTuple):
    """One damage step of a fight."""

    shares: tuple[int, ...]  # what the attacker assigns to each blocker
    beyond: int  # and to what it attacks
    gains: tuple[int, int]  # of life, for the attacking player and for the defending one


class Result(NamedTuple):
    attacker: Body
    blockers: tuple[Body, ...]
    blows: tuple[Blow, ...] = ()


class Fight(NamedTuple):
    attacker: Fighter
    blockers: tuple[Fighter, ...]
    is_blocked: bool
    has_a_goal: bool  # what it attacks is still there
    grains: tuple[Grain, ...]  # of the blockers
    twins: tuple[bool, ...]  # whether each blocker is interchangeable with the one before it
    sees_the_attacker: bool  # its fate, or its damage
    sees_life: bool  # or the loyalty of what it attacks


def results(fight: Fight) -> Iterator[Result]:
    start = Result(Body(fight.attacker), tuple(map(Body, fight.blockers)))
    return (last for first in _step(fight, start, 0) for last in _step(fight, first, 1))


def _step(fight: Fight, so_far: Result, step: int) -> Iterator[Result]:
    attacker, blockers = so_far.attacker, so_far.blockers
    striking = [each.fighter for each in blockers if each.strikes(step)] if attacker.died_in is None else []
    taken = sum(each.strength for each in striking)
    after = attacker.struck(taken, step, deathtouch=any(each.deathtouch for each in striking))
    regained = sum(each.strength for each in striking if each.lifelink)
    deadly = attacker.fighter.deathtouch
    for shares, beyond in _divisions(fight, so_far, step):
        hurt = (
            each.struck(n, step, deathtouch=deadly) if n else each for each, n in zip(blockers, shares, strict=True)
        )
        gained = sum(shares) + beyond if attacker.fighter.lifelink else 0
        yield Result(after, tuple(hurt), (*so_far.blows, Blow(shares, beyond, (gained, regained))))


def _divisions(fight: Fight, so_far: Result, step: int) -> Iterator[tuple[tuple[int, ...], int]]:
    attacker, blockers = fight.attacker, so_far.blockers
    nothing, strength = (0,) * len(blockers), attacker.strength
    goes_on = fight.has_a_goal and (attacker.tramples or not fight.is_blocked)
    if not so_far.attacker.strikes(step) or all(each.died_in is not None for each in blockers):
        yield nothing, strength if so_far.attacker.strikes(step) and goes_on else 0
        return
    lethal = [max(each.fighter.lethal - each.damage, 0) for each in blockers]
    lethal = [min(each, 1) for each in lethal] if attacker.deathtouch else lethal
    spans = [_spans(fight, place, each, lethal[place], step) for place, each in enumerate(blockers)]
    twins = [is_twin and blockers[place] == blockers[place - 1] for place, is_twin in enumerate(fight.twins)]
    for chosen in _choices(spans, twins, strength):
        if shares := _filled(chosen, strength):
            yield shares, 0
    if goes_on:
        enough = [
            [(max(low, least), high) for low, high in own if high >= least] if body.died_in is None else own
            for own, least, body in zip(spans, lethal, blockers, strict=True)
        ]
        for chosen in _choices(enough, twins, strength - 1):
            for beyond in range(strength - sum(low for low, _ in chosen), 0, -1):
                if shares := _filled(chosen, strength - beyond):
                    yield shares, beyond
                    if not fight.sees_life:
                        break


Span = tuple[int, int]  # the least and the most of some amounts of damage that come to the same


def _spans(fight: Fight, place: int, blocker: Body, lethal: int, step: int) -> list[Span]:
    most, grain = fight.attacker.strength, _grain(fight, place, step)
    if blocker.died_in is not None:
        return [(0, 0)]
    if blocker.fighter.indestructible and grain == Grain.DAMAGE:
        return [(amount, amount) for amount in range(most + 1)]
    if blocker.fighter.indestructible or grain == Grain.NOTHING:
        return [(0, most)]
    less = [(amount, amount) for amount in range(min(lethal, most + 1))] if grain == Grain.DAMAGE else [(0, lethal - 1)]
    return [*less, (lethal, most)] if lethal <= most else less


def _grain(fight: Fight, place: int, step: int) -> Grain:
    """The first damage step is also seen through what it leaves for the second."""
    attacker, blocker, grain = fight.attacker, fight.blockers[place], fight.grains[place]
    if step == 1:
        return grain
    gains_life = fight.sees_life and (attacker.lifelink or any(each.lifelink for each in fight.blockers))
    if attacker.strikes[1] and (any(fight.grains) or gains_life or (attacker.tramples and fight.sees_life)):
        return Grain.DAMAGE
    return max(grain, Grain.FATE) if fight.sees_the_attacker or (blocker.lifelink and fight.sees_life) else grain


def _choices(spans: Sequence[list[Span]], twins: Sequence[bool], left: int, floor: int = 0) -> Iterator[list[Span]]:
    """A span for each blocker, as far as there is damage for. Twins take theirs in order."""
    if not spans:
        yield []
        return
    for number in range(floor if twins[0] else 0, len(spans[0])):
        if (low := spans[0][number][0]) <= left:
            for rest in _choices(spans[1:], twins[1:], left - low, number):
                yield [spans[0][number], *rest]


def _filled(spans: list[Span], whole: int) -> tuple[int, ...]:
    """Amounts within the spans that add up to the whole. There are none if the spans are too narrow."""
    left, shares = whole - sum(low for low, _ in spans), []
    for low, high in spans:
        shares.append(low + min(left, high - low))
        left -= shares[-1] - low
    return () if left else tuple(shares)
