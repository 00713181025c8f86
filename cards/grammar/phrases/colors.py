"""Questions about colours among many objects, and what is "of the color of your choice"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Placeholder, Subject, substitute
from apnap.cards.grammar.build import ON_FIELD, all_of, any_of, instructions, steps
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.mana import COLORS
from apnap.model.node import find


def _permanents_of(color: str) -> t.Amount:
    return t.Count(t.Each(all_of(ON_FIELD, t.IsColor(color))))


@rule("fact", "<color> is the most common color among all permanents or is tied for most common")
def is_commonest(color: str) -> t.Condition:
    others = (other for other in COLORS if other != color)
    return t.AllTrue(tuple(t.Compare(_permanents_of(color), ">=", _permanents_of(other)) for other in others))


@rule("fact", "<object> shares a color with the most common color among all permanents or a color tied for most common")
def is_of_the_commonest(what: t.Ref) -> t.Condition:
    return t.Fits(what, any_of(*(all_of(t.IsColor(color), t.Satisfies(is_commonest(color))) for color in COLORS)))


@rule("player_fact", "control(s) (a|an) <noun> of each <=color|basic land type>")
def controls_one_of_each(noun: Noun, what: str) -> t.Condition | None:
    theirs = t.Each(all_of(noun.located(), t.ControlledBy(Subject())))
    return t.Compare(t.Distinct(what, theirs), "==", 5) if noun.kind == "permanent" else None


phrases("tally", {"colors in your commanders' color identity": t.IdentitySize()})


class OfYourChoice(Placeholder, t.Filter):
    what: str


rule("qualifier", "of the <=color|creature type> of your choice", penalty=2)(OfYourChoice)
phrases("qualifier", {"of that color": t.HasChosen("color"), "with that name": t.HasChosen("name")})


@rule("statement_of_effect", "<instruction>", penalty=-1)
def choosing_first(effect: t.Effect) -> t.Effect | None:
    """The choice is made as the instruction is followed (608.2d). For a target it would be made on casting."""
    choices = set(find(effect, OfYourChoice))
    if len(choices) != 1 or any(find(target, OfYourChoice) for target in find(effect, t.Target)):
        return None
    choice = choices.pop()
    if not find(instructions(effect)[0], OfYourChoice) or find(effect, t.Prevent):  # prevention has its own rule
        return None
    return steps(t.ChooseForNow(choice.what), substitute(effect, choice, t.HasChosen(choice.what.split()[-1])))
