"""Airbend and earthbend (701.65, 701.66)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import all_of, dying, steps
from apnap.cards.grammar.keywords.parts import HASTE, SUBJECT, YOUR_PERMANENT
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import Zone

_LAND = t.Role("earthbent land")
_ALIVE = t.Apply(t.Modify(_LAND, (t.AddTypes(("land", "creature")), HASTE, t.SetPT(0, 0))))
_LEAVES = tuple(dying(t.Is(_LAND)).but(destination=zone) for zone in (Zone.GRAVEYARD, Zone.EXILE))
_COMES_BACK = t.Delayed(t.Triggered(_LEAVES, t.Move(SUBJECT, Zone.BATTLEFIELD, tapped=True)))


@rule("order", "earthbend <@> <number>")
@rule("order", "earthbend <@> x , where x is <amount>", penalty=-1)
def earthbend(at: int, count: t.Amount) -> t.Effect:
    """The number is worked out before the land is a creature that it might count."""
    land = Mention(t.Target(UNNUMBERED, all_of(YOUR_PERMANENT, t.IsType("land"))), at)
    noted = () if isinstance(count, int) else (t.NoteAmount("earthbent", count),)
    growth = t.PutCounters(_LAND, "+1/+1", t.AmountThisWay("earthbent") if noted else count)
    bending = t.If(t.Exists(_LAND), t.KeywordAction("earthbend", steps(_ALIVE, growth, _COMES_BACK)))
    return steps(*noted, t.Select(t.Labelled(_LAND.name, land)), bending)


@rule("order", "airbend <objects>")
def airbend(what: t.Ref) -> t.Effect:
    return t.SetAside(what, "airbend", (t.ManaCost(("2",)),))
