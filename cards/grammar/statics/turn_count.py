"""What depends on which of a player's turns it is."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import IS_THIS, Abilities
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.model import tree as t
from apnap.model.enums import EventKind

phrases("first_few", {"first": 1, "first or second": 2, "first , second , or third": 3})


@rule("early_turns", "your <first_few> turn(s) of the game", "your first <integer> turns of the game")
def early_turns(count: int) -> t.Condition:
    return t.AllTrue((YOUR_TURN, t.Compare(t.TurnsBegun(), "<=", count)))


same("fact", "it's <early_turns>")
rule("ability", "you can't cast ~ during <early_turns>")(lambda early: (t.CastOnlyIf(t.Untrue(early)),))
phrases(
    "ability",
    {
        "~ can't attack during extra turns": (t.Static(t.Forbid(t.When(EventKind.ATTACK, IS_THIS)), t.InExtraTurn()),),
    },
)


@rule("ability", "during <early_turns> , <ability>")
def early_in_the_game(early: t.Condition, abilities: Abilities) -> Abilities | None:
    statics = [each for each in abilities if isinstance(each, t.Static)]
    limited = (each.but(condition=t.AllTrue((early, *filter(None, [each.condition])))) for each in statics)
    return tuple(limited) if len(statics) == len(abilities) else None


rule("player", "<@> the player to your right", penalty=1)(lambda at: Mention(t.ToYourRight(), at, noun="player"))
