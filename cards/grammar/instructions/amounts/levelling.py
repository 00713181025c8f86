"""Instructions that bring every player down to what the poorest has."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, with_subject
from apnap.cards.grammar.build import all_of, cards_in, steps
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.standings import extreme
from apnap.model import tree as t
from apnap.model.enums import Zone

_EVERYONE = t.Each(t.IsPlayer())


def _levelled(theirs: t.Filter) -> tuple[t.Effect, t.Ref]:
    """The choice of what to keep, and what is then left over."""
    fewest = extreme(t.Count(t.Each(theirs)), t.IsPlayer(), is_greatest=False)
    kept = t.Chosen(with_subject(theirs, t.Role("chooser")), fewest, fewest, _EVERYONE)
    return t.Select(kept), t.Each(all_of(with_subject(theirs, _EVERYONE), t.Not(t.Is(t.ThisWay("chosen")))))


@rule("levelling", "sacrifice(s) <noun>")
def sacrificing(noun: Noun) -> t.Effect | None:
    if noun.kind != "permanent" or not noun.plural:
        return None
    choice, rest = _levelled(all_of(noun.located(), t.ControlledBy(Subject())))
    return steps(choice, t.Sacrifice(rest, _EVERYONE))


_KEEPING, _OTHER_CARDS = _levelled(cards_in(Zone.HAND, Subject()))
phrases("levelling", {"discard(s) cards": steps(_KEEPING, t.Discard(_OTHER_CARDS))})


@rule(
    "instruction",
    "each player chooses a number of <noun> they control equal to the number of <noun> controlled by the player who"
    " controls the fewest , then sacrifices the rest [. (players|each player) <levellings> the same way]",
)
def level_down(noun: Noun, again: Noun, more: t.Effect | None) -> t.Effect | None:
    first = sacrificing(noun) if noun == again else None
    return steps(first, more) if first and more else first


rule("levellings", "<levelling>", "<levelling> and <levelling>")(steps)
