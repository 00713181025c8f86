"""Play in which creatures attack and block, and damage is dealt."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.types import CREATURE_TYPES
from apnap.verify.exercises import acting, props, supplies
from apnap.verify.exercises.acting import cause, source_tests
from apnap.verify.exercises.cue import SUBJECT, Cue
from apnap.verify.exercises.fitting import holders, meaning, surely_fits
from apnap.verify.exercises.stage import Piece, Stage, other
from apnap.verify.exercises.traits import CREATURE, THIS, X, both, keywords, number, ways


def fighter(s: Stage, wanted: t.Filter | None, holder: str, *wishes: t.Filter) -> Piece:
    tests = s.pick(ways(both(wanted)))
    is_named = t.IsType("vehicle") in tests or any(isinstance(test, t.Is) for test in tests)
    tests = tuple(test for test in tests if not isinstance(test, t.Status) or not props.is_of_combat(test))
    is_apt = not is_named and s.this.zone == "battlefield" and s.this.holder == holder
    if is_apt and surely_fits(s, s.this, t.AllOf((*tests, CREATURE))) and s.pick((False, True)):
        return s.this
    found = props.piece(s, t.AllOf(tests if is_named else props.liking(s, (*tests, CREATURE), *wishes)), holder=holder)
    acting.animate(s, found)
    return found


def attack(cue: Cue) -> None:
    s, when = cue.s, cue.when
    is_said = when.source is not None and not isinstance(when.source, t.Satisfies)
    defender = props.someone(s, when.source, holder=other(cue.who)) if when.source and is_said else None
    side = cue.who if defender is None else other(defender if isinstance(defender, str) else defender.holder)
    s.bound[SUBJECT] = attacker = fighter(s, both(when.subject, s.demands.get(SUBJECT)), side)
    props.attack(s, attacker, defender if side == attacker.holder else None)


def block(cue: Cue) -> None:
    s, when = cue.s, cue.when
    wishes = s.pick(((), (supplies.TOUGH,)))
    if when.source is not None and when.subject != THIS:
        attacker = fighter(s, when.source, (s.active or s.you) if when.player is None else other(cue.who))
        blocker = fighter(s, when.subject, other(attacker.holder), *props.evasion(attacker), *wishes)
    else:
        blocker = fighter(s, when.subject, cue.who)
        attacker = fighter(s, when.source, other(blocker.holder), *wishes)
    s.bound[SUBJECT], s.bound[t.Role("source")] = blocker, attacker
    props.block(s, blocker, attacker)


def blocked(cue: Cue) -> None:
    s = cue.s
    s.bound[SUBJECT] = attacker = fighter(s, cue.when.subject, cue.who)
    props.attack(s, attacker)
    s.declare("block", attacker.holder)
    if cue.when.kind == "blocked":
        be_blocked(s, attacker)


def be_blocked(s: Stage, attacker: Piece, *wishes: t.Filter) -> None:
    for _ in range(1 + ("menace" in keywords(attacker.face))):
        props.block(s, props.blocker_for(s, attacker, *wishes), attacker)


def arm(creature: Piece, power: int = 1) -> None:
    if (creature.face.power or 0) < power and "creature" in creature.face.types:
        supplies.put_counters(creature, "+1/+1", power - (creature.face.power or 0))


def damage(cue: Cue) -> None:
    s, when = cue.s, cue.when
    tests = source_tests(when.source)
    types = {test.name for test in tests if isinstance(test, t.IsType)}
    by_a_creature = bool(types & {"creature", *CREATURE_TYPES}) or any(isinstance(test, t.Is) for test in tests)
    if isinstance(spell := next((meaning(s, x.ref) for x in tests if isinstance(x, t.Is)), None), Piece):
        by_a_creature = spell.whereabouts == "battlefield" and "land" not in spell.face.types
    if "combat" not in when.tags and ("combat" in when.without or not by_a_creature):
        allowed = holders(s, tests)
        wanted = s.pick(ways(when.subject or t.IsPlayer()))
        victim = s.bound[SUBJECT] = props.passing(s, props.liking(s, wanted, supplies.TOUGH), holder=other(allowed[0]))
        is_frail = isinstance(victim, Piece) and (victim.face.toughness or 0) <= X
        least = number(when.at_least or s.pick((1, X) if is_frail else (X, 1)))
        by = allowed[0] if len(allowed) == 1 else ""
        cause(s, t.Damage, victim, by, source=tests, where=lambda node: least <= number(node.amount) < 2 * least)
        return
    victims = s.pick(ways(when.subject or t.IsPlayer()))
    if by_a_creature and any(isinstance(test, t.Is) for test in tests):
        dealer = fighter(s, when.source, s.you)
        victim = props.passing(s, props.liking(s, victims, supplies.TOUGH), holder=other(dealer.holder))
    else:
        victim = props.passing(s, victims, holder=other(holders(s, tests)[0]))
        dealer = fighter(s, when.source, other(victim if isinstance(victim, str) else victim.holder))
    s.bound[SUBJECT], s.bound[t.Role("source")] = victim, dealer
    arm(dealer, number(when.at_least or 1))
    if isinstance(victim, str) or "creature" not in victim.face.types:
        props.attack(s, dealer, victim)
    elif keywords(dealer.face) & {"defender", "flying", "menace"} and s.active != dealer.holder:
        props.block(s, dealer, victim)
    else:
        props.block(s, victim, dealer)
    s.reach(s.active or s.you, "combat_damage")
