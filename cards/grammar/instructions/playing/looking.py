"""Looking at what lies face down in exile (406.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Pronoun,
    Subject,
    ThisIn,
    is_single,
    is_this,
)
from apnap.cards.grammar.build import (
    IS_YOU,
    Abilities,
    Effects,
    all_of,
    steps,
)
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.permissions import ANY
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find


@rule("statement", "you may look at [the] cards exiled with ~")
def may_look_at_its_cards() -> Effects:
    return (t.MayLook(IS_YOU, t.Is(t.ExiledWithThis())),)


@rule(
    "ability",
    "you may look at [the] cards exiled with ~ , and you may play lands and cast spells from among those cards",
)
def may_look_and_play() -> Abilities:
    cards = t.Is(t.ExiledWithThis())
    return t.Static(t.MayLook(IS_YOU, cards)), t.Static(t.MayPlay(IS_YOU, cards, ANY, ANY))


def _looking_at(cards: t.Ref) -> t.Effect | None:
    if is_this(cards) or isinstance(cards, ThisIn) or find(cards, t.Target):
        return None
    return t.Apply(t.MayLook(IS_YOU, all_of(t.InZone(Zone.EXILE), t.Is(cards))))


_WHILE_EXILED = "for as long as (it|they|that card|those cards) remain(s) exiled"
rule("clause", f"you may look at <playable> {_WHILE_EXILED}")(_looking_at)


@rule("order", "exile <things> face down and look at <@> (it|them)", penalty=-1)
def exile_and_look(cards: t.Ref, at: int) -> t.Effect | None:
    look = _looking_at(Pronoun("object", at, plural=not is_single(cards)))
    return look and steps(t.Move(cards, Zone.EXILE, who=Subject(), face_down=True), look)


@rule(
    "clause", "you may look at and play <playable> <duration>", f"you may look at and play <playable> {_WHILE_EXILED}"
)
def look_and_play(cards: t.Ref, duration: t.Duration | None = None) -> t.Effect | None:
    """Whoever may once look at such a card may go on doing so."""
    look = _looking_at(cards)
    leave = t.MayPlay(IS_YOU, all_of(t.InZone(Zone.EXILE), t.Is(cards)), ANY, ANY)
    return look and steps(look, t.Apply(leave, duration))


@rule("clause", f"{_WHILE_EXILED} , you may look at <playable> , <permission> , and <any_mana_for_it>")
def look_and_cast(cards: t.Ref, leave: t.MayPlay, spend_as: str) -> t.Effect | None:
    look = _looking_at(cards)
    return look and steps(look, t.Apply(leave.but(cards=all_of(t.InZone(Zone.EXILE), leave.cards), spend_as=spend_as)))
