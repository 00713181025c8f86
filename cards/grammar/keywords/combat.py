"""Keyword abilities and keyword actions that matter only in combat."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_this
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    THIS,
    Abilities,
    all_of,
    steps,
    times,
    until_end_of_turn,
)
from apnap.cards.grammar.keywords.parts import ATTACKS, SUBJECT, keyword, triggered
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until, Zone

_CREATED = t.ThisWay("created")
_HITS_A_PLAYER = t.When(EventKind.DAMAGE, subject=t.IsPlayer(), source=IS_THIS, tags=("combat",))
_MAY_EXERT = t.Static(t.MayExert(IS_THIS))
_MOST_LIFE = t.Greatest(t.Stat("life", t.Candidate()), t.Each(t.IsPlayer()))
_ON_THE_THRONE = all_of(t.IsPlayer(), t.Measures("life", ">=", _MOST_LIFE))
_PROVOKED = t.Target(0, all_of(ON_FIELD, CREATURE, t.ControlledBy(t.DefendingPlayer())))
_PROVOCATION = steps(t.MustBlock(_PROVOKED, THIS, t.Duration(Until.END_OF_COMBAT)), t.Untap(t.Targeted(0)))
_ENLISTED = t.Stat("power", SUBJECT)
_TRAINS = t.KeywordCounters(THIS, "+1/+1", keyword="training")
_MENTORS = all_of(ON_FIELD, t.Status("attacking"), t.Measures("power", ">", t.Stat("power", THIS)))
_RENOWNED = t.Status("renowned")


def _at_next(step: TurnStep, effect: t.Effect) -> t.Effect:
    return t.Delayed(triggered(t.When(EventKind.STEP, detail=step), effect))


def _grows(power: t.Amount, toughness: t.Amount) -> t.Effect:
    return until_end_of_turn(THIS, t.AddPT(power, toughness))


_COPIES_GO = t.If(t.Exists(_CREATED), _at_next(TurnStep.END_COMBAT, t.Move(_CREATED, Zone.EXILE)))

_MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "banding": (t.Static(t.Bands(IS_THIS)),),
    "decayed": (
        t.Static(t.Forbid(t.When(EventKind.BLOCK, subject=IS_THIS))),
        triggered(ATTACKS, _at_next(TurnStep.END_COMBAT, t.Sacrifice(THIS))),
    ),
    "dethrone": (triggered(ATTACKS.but(source=_ON_THE_THRONE), t.PutCounters(THIS, "+1/+1")),),
    "enlist": (
        t.Static(t.MayEnlist(IS_THIS)),
        triggered(
            t.When(EventKind.ENLIST, source=IS_THIS), t.If(t.Compare(_ENLISTED, ">", 0), _grows(_ENLISTED, 0))
        ),  # 107.1b
    ),
    "melee": (triggered(ATTACKS, _grows(t.OpponentsAttacked(), t.OpponentsAttacked())),),
    "myriad": (triggered(ATTACKS, steps(t.CopiesAttackOthers(), _COPIES_GO)),),
    "provoke": (triggered(ATTACKS, t.May(_PROVOCATION)),),
    "trample over planeswalkers": (t.Static(t.TramplesOverPlaneswalkers(IS_THIS)),),
    "training": (t.Triggered((ATTACKS,), _TRAINS, provided=t.Exists(t.Each(_MENTORS))),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _MEANINGS.items()})


@rule("keyword", "toxic <integer>")
def toxic(value: int) -> Abilities:
    return keyword("toxic", t.Toxic(value))


@rule("keyword", "poisonous <integer>")
def poisonous(count: int) -> Abilities:
    return keyword("poisonous", triggered(_HITS_A_PLAYER, t.PutCounters(SUBJECT, "poison", count)))


@rule("keyword", "renown <integer>")
def renown(count: int) -> Abilities:
    fame = steps(t.PutCounters(THIS, "+1/+1", count), t.BecomeRenowned(THIS))
    return keyword("renown", t.Triggered((_HITS_A_PLAYER,), fame, t.Untrue(t.Fits(THIS, _RENOWNED))))


phrases("adjective", {"renowned": _RENOWNED})


@rule("keyword", "frenzy <integer>")
def frenzy(size: int) -> Abilities:
    return keyword("frenzy", triggered(t.When(EventKind.UNBLOCKED, subject=IS_THIS), _grows(size, 0)))


@rule("keyword", "rampage <integer>")
def rampage(size: int) -> Abilities:
    blockers = t.Count(t.Each(all_of(ON_FIELD, t.Blocking(THIS))))
    bonus = times(size, t.Plus((blockers, -1)))
    return keyword(
        "rampage",
        triggered(t.When(EventKind.BLOCKED, subject=IS_THIS), t.If(t.Compare(blockers, ">", 1), _grows(bonus, bonus))),
    )


@rule("keyword", "mobilize <integer>")
@rule("keyword", "mobilize x , where x is <own_amount>", penalty=-1)
def mobilize(count: t.Amount) -> Abilities:
    warrior = t.Face("Warrior Token", None, "R", (), ("creature",), ("warrior",), 1, 1)
    muster = t.CreateTokens(warrior, count, tapped=True, attacking=True)
    return keyword("mobilize", triggered(ATTACKS, steps(muster, _at_next(TurnStep.END, t.Sacrifice(_CREATED)))))


@rule("keyword", "firebending <integer>")
def firebending(count: int) -> tuple[t.Ability, ...]:
    fire = t.WithRiders(t.AddMana(("R",), count), (t.Lingers(Until.END_OF_COMBAT),))
    return (t.Keyword("firebending", (t.Triggered((t.When(EventKind.ATTACK, t.Is(t.This())),), fire),)),)


# Exert (701.43)

phrases(
    "event",
    {"you exert a creature": Trigger((t.When(EventKind.EXERT, subject=all_of(ON_FIELD, CREATURE), player=IS_YOU),))},
)


@rule("cost", "exert <object>")
def exert_cost(what: t.Ref) -> tuple[t.Cost, ...] | None:
    return (t.Perform(t.Exert(what)),) if is_this(what) else None


def _exerting(option: t.Ability, what: t.Ref, word: str | None, effect: t.Effect | None) -> Abilities | None:
    if word == "if":
        return None
    exerted = t.When(EventKind.ATTACK, subject=t.Is(what), tags=("exerted",))
    return (option,) if effect is None else (option, triggered(exerted, effect))


@rule("ability", "you may exert <object> as (it|~) attacks [. when you do , <^> <effect>]")
def exert_as_it_attacks(what: t.Ref, word: str | None, effect: t.Effect | None) -> Abilities | None:
    return _exerting(_MAY_EXERT, what, word, effect) if is_this(what) else None


@rule("ability", "if ~ hasn't been exerted this turn , you may exert it as it attacks [. when you do , <^> <effect>]")
def exert_once(word: str | None, effect: t.Effect | None) -> Abilities | None:
    is_fresh = t.Compare(t.Happened(t.When(EventKind.EXERT, IS_THIS)), "==", 0)
    return _exerting(_MAY_EXERT.but(condition=is_fresh), t.This(), word, effect)
