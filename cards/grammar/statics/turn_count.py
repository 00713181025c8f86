"""What depends on which of a player's turns it is."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import IS_THIS, Abilities
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.model import tree as t
from apnap.model.enums import EventKind

_EARLY = t.AllTrue((YOUR_TURN, t.Compare(t.TurnsBegun(), "<=", 3)))

phrases(
    "fact",
    {
        "it's your first , second , or third turn of the game": _EARLY,
    },
)
phrases(
    "ability",
    {
        "you can't cast ~ during your first , second , or third turns of the game": (t.CastOnlyIf(t.Untrue(_EARLY)),),
        "~ can't attack during extra turns": (t.Static(t.Forbid(t.When(EventKind.ATTACK, IS_THIS)), t.InExtraTurn()),),
    },
)


@rule("ability", "during your first three turns of the game , <ability>")
def early_in_the_game(abilities: Abilities) -> Abilities | None:
    statics = [each for each in abilities if isinstance(each, t.Static)]
    limited = (each.but(condition=t.AllTrue((_EARLY, *filter(None, [each.condition])))) for each in statics)
    return tuple(limited) if len(statics) == len(abilities) else None


rule("player", "<@> the player to your right", penalty=1)(lambda at: Mention(t.ToYourRight(), at, noun="player"))
