"""A change that is said of one keyword, and then of each in a list."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.build import END_OF_TURN, times
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t

Size = tuple[t.Amount, t.Amount]

rule("names_so_far", "[<names_so_far> ,] <listed_keyword>")(lambda before, last: (*(before or ()), last))
rule("listed_keyword", "<keyword_name>", "<=protection|partner>")(lambda name: name)


@rule(
    "instruction",
    "until end of turn , <objects> gets <pt_change> if it has <keyword_name> , <pt_change> if it has <keyword_name> ,"
    " and so on for <names_so_far> , and <listed_keyword>",
)
def so_much_for_each_keyword(
    what: t.Ref, size: Size, first: str, again: Size, second: str, more: tuple[str, ...], last: str
) -> t.Effect | None:
    each = (t.Fits(t.Candidate(), t.HasKeyword(name)) for name in (first, second, *more, last))
    count = t.Plus(tuple(t.EitherAmount(has_it, 1, 0) for has_it in each))
    bonus = t.Modify(what, (t.AddPT(*(times(part, count) for part in size)),))
    return t.Apply(bonus, END_OF_TURN) if size == again and isinstance(bare(what), t.Each) else None
