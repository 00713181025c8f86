"""Limits that an effect lifts: on how often an ability is used (606.3), and on how long damage stays (514.2)."""

from __future__ import annotations

from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, Abilities, Effects
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.model import tree as t
from apnap.model.enums import EventKind


@rule("loyalty_twice", "you may activate [the] loyalty abilities of <objects> twice")
def loyalty_twice(whose: t.Ref) -> t.Continuous:
    return t.UsableTwice(t.When(EventKind.ACTIVATE, t.Is(whose), IS_YOU, tags=("loyalty",)))


rule("statement", "<loyalty_twice> each turn rather than only once")(lambda twice: (twice,))
rule("clause", "<loyalty_twice> this turn rather than only once")(lambda twice: t.Apply(twice, END_OF_TURN))


@rule("ability", "<objects> can boast twice during each of your turns rather than once")
def boast_twice(whose: t.Ref) -> Abilities:
    return (t.Static(t.UsableTwice(t.When(EventKind.ACTIVATE, t.Is(whose), tags=("boast",))), YOUR_TURN),)


@rule("statement", "damage isn't removed from <objects> during cleanup steps")
def damage_stays(what: t.Ref) -> Effects:
    return (t.KeepsDamage(t.Is(what)),)
