"""The abilities that meld a pair of cards (712.4a)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.build import ON_FIELD, THIS, YOU, Abilities, Costs, all_of, steps
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import Zone

_YOURS = all_of(ON_FIELD, t.OwnedBy(YOU), t.ControlledBy(YOU))


class Pairing(NamedTuple):
    """The object itself and another of this type and name, both of which must fit `both`."""

    kind: str
    name: str
    both: t.Filter = _YOURS

    @property
    def partner(self) -> t.Filter:
        return all_of(self.both, t.IsType(self.kind), t.Named(self.name), t.Not(t.Is(THIS)))

    @property
    def condition(self) -> t.Condition:
        return t.AllTrue((t.Fits(THIS, self.both), t.Exists(t.Each(self.partner))))

    def melding(self, into: str, attacking: bool = False) -> t.Effect:
        exile = t.Move(t.Together((THIS, t.Chosen(self.partner))), Zone.EXILE)
        return steps(exile, t.Meld(t.ThisWay("moved"), self.name, t.Face(into), attacking))


rule("pairing", "you both own and control ~ and (a|an) <type> named <name>")(Pairing)
rule("melding", "exile them , then meld them into <name>")(str)


@rule("instruction", "if <pairing> , <melding>")
def meld_if_paired(pairing: Pairing, into: str) -> t.Effect:
    return t.If(pairing.condition, pairing.melding(into))


@rule(
    "instruction",
    "if ~ and (a|an) <type> named <name> are attacking , and you both own and control them , <melding> ."
    " it enters tapped and attacking",
)
def meld_if_attacking(kind: str, name: str, into: str) -> t.Effect:
    pairing = Pairing(kind, name, all_of(_YOURS, t.Status("attacking")))
    return t.If(pairing.condition, pairing.melding(into, attacking=True))


@rule(
    "ability",
    "<trigger> , if [<condition> and] <pairing> , [you may pay <keyword_cost> . if you do ,] <melding>",
    penalty=-1,
)
def meld_when_paired(
    trigger: Trigger, also: t.Condition | None, pairing: Pairing, costs: Costs | None, into: str
) -> Abilities:
    effect = t.MayPay(costs, pairing.melding(into)) if costs else pairing.melding(into)
    return (trigger.doing(effect, t.AllTrue((also, pairing.condition)) if also else pairing.condition),)
