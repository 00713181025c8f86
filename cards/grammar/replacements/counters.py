"""More or fewer counters than would be put."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, Effects, any_of
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.replacements.instead import replacing, shifted
from apnap.model import tree as t
from apnap.model.enums import EventKind

_EACH_KIND = "of each of those kinds of counters"
_THERE = "on (it|that creature|that permanent|that permanent or player)"


@rule(
    "statement",
    "if an effect would put one or more counters on <victim> ,"
    " it puts <adjusted> of those counters on that permanent instead",
)
def more_counters_from_effects(subject: t.Filter, how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject=subject, tags=("effect",)), how)


@rule(
    "statement",
    "if one or more <counter_kind> counters would be put on <victim> ,"
    " <adjusted> <counter_kind> counters are put on (it|that creature|that permanent) instead",
)
def more_counters(kind: str, subject: t.Filter, how: t.Replacement, again: str) -> Effects | None:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject=subject, detail=kind), how) if kind == again else None


same("bearer", "<victim>")


@rule("bearer", "<victim> or on yourself")
def or_yourself(permanent: t.Filter) -> t.Filter:
    return any_of(permanent, IS_YOU)


@rule(
    "statement",
    f"if <some_player> would put one or more counters on <bearer> , [they] put <adjusted> {_EACH_KIND}"
    f" {_THERE} instead",
)
def puts_other_counts(player: t.Filter, subject: t.Filter, how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject, player), how)


@rule(
    "statement",
    f"if <some_player> would put one or more counters on <bearer> , [they] put half that many {_EACH_KIND}"
    f" {_THERE} instead , rounded down",
)
def puts_half(player: t.Filter, subject: t.Filter) -> Effects:
    return puts_other_counts(player, subject, t.ChangeAmount(t.Half(t.EventAmount())))


@rule(
    "statement", f"if one or more counters would be put on <bearer> , <adjusted> {_EACH_KIND} are put {_THERE} instead"
)
def other_counts(subject: t.Filter, how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject), how)


@rule("statement", f"if you would get one or more counters , you get <adjusted> {_EACH_KIND} instead")
def you_get_other_counts(how: t.Replacement) -> Effects:
    return other_counts(IS_YOU, how)


@rule(
    "statement",
    f"if you would put one or more <counter_kind> counters on <bearer> ,"
    f" put <adjusted> <counter_kind> counters {_THERE} instead",
)
def you_put_other_counts(kind: str, subject: t.Filter, how: t.Replacement, again: str) -> Effects | None:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject, IS_YOU, detail=kind), how) if kind == again else None


@rule(
    "statement",
    "if one or more <counter_kind> counters would be put on <bearer> ,"
    f" that many <counter_kind> counters <=plus|minus> <integer> are put {_THERE} instead",
)
def shifted_counts(kind: str, subject: t.Filter, again: str, sign: str, by: int) -> Effects | None:
    return replacing(t.When(EventKind.PUT_COUNTERS, subject, detail=kind), shifted(sign, by)) if kind == again else None


@rule("statement", "if you would get one or more {e} , you get <adjusted> {e} instead")
def other_amount_of_energy(how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.PUT_COUNTERS, IS_YOU, detail="energy"), how)
