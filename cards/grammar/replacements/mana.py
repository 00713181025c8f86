"""More or other mana than would be produced (106.12b)."""

from __future__ import annotations

from apnap.cards.grammar.build import ON_FIELD, Effects, all_of
from apnap.cards.grammar.instructions.mana import ANY_COLOR
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.replacements.instead import replacing
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.mana import COLORS, MANA_TYPES

_FOR_MANA = t.When(EventKind.MANA, tags=("tapped_for_mana",))


@rule("would_tap", "<party> is tapped for [<integer> or more] mana")
def is_tapped_for_mana(party: Party, least: int | None) -> t.When | None:
    return involving(party, t.When(EventKind.MANA, subject=PARTY, tags=("tapped_for_mana",), at_least=least))


@rule("would_tap", "<some_player> tap(s) <party> for mana")
def taps_for_mana(player: t.Filter, party: Party) -> t.When | None:
    return involving(party, t.When(EventKind.MANA, subject=PARTY, player=player, tags=("tapped_for_mana",)))


@rule("statement", "if <would_tap> , it produces <factor> as much of that mana instead")
def more_mana(event: t.When, factor: int) -> Effects:
    return replacing(event, t.Scale(factor))


same("one_type", "<mana>")
phrases("one_type", {"colorless mana": "C"})


@rule("statement", "if <would_tap> , it produces <one_type> instead of any other type [<=and amount>]")
def other_mana(event: t.When, kind: str, and_amount: str | None) -> Effects | None:
    return replacing(event, t.ChangeMana(kind, 1 if and_amount else None)) if len(kind) == 1 else None


@rule(
    "statement",
    "if <would_tap> , it produces [<=one>] mana of a color of your choice instead of any other type [<=and amount>]",
)
def color_of_your_choice(event: t.When, one: str | None, and_amount: str | None) -> Effects | None:
    return (
        (t.Replace(event, t.Recolor(ANY_COLOR, amount=1 if one else None)),) if bool(one) == bool(and_amount) else None
    )


@rule("statement", "<permanent_group> tapped for mana produce mana of the chosen color instead of any other color")
def only_the_chosen_color(lands: t.Filter) -> Effects:
    return (t.Replace(_FOR_MANA.but(subject=lands), t.Recolor(t.ChosenColor(), COLORS)),)


rule("clause", "<player> chooses a color", penalty=1)(t.ColorNamedBy)


@rule("instruction", "if <object> is tapped for mana , it produces <one_type> instead of <color> mana")
def one_type_for_another(land: t.Ref, new: str, old: str) -> t.Effect | None:
    change = t.Replace(_FOR_MANA.but(subject=t.Is(land)), t.Recolor(t.TheseTypes(new), old))
    return t.Apply(change) if len(new) == 1 else None


@rule("yields", "<types> produce <symbol>")
def lands_produce(name: str, kind: str) -> Effects | None:
    event = _FOR_MANA.but(subject=all_of(ON_FIELD, t.IsType(name)))
    return (t.Replace(event, t.ChangeMana(kind)),) if kind in tuple(MANA_TYPES) else None


rule("yields", "<yields> , [and] <yields>")(lambda first, second: first + second)
same("statement", "if tapped for mana , <yields> instead of any other type")
