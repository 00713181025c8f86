"""What is done to players while they search their libraries (723.2)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, OPPONENT, Abilities, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import Zone

_THE_CARD = all_of(t.InZone(Zone.EXILE), t.Is(t.Role("each")))
_SEARCHING = "while an opponent is searching their library"

phrases(
    "ability",
    {
        "you control your opponents while (they're|they are) searching their libraries": (
            t.Static(t.ControlsSearchers(OPPONENT)),
        )
    },
)
phrases("found_cards_mana", {", and you may spend mana as though it were mana of any color to cast them": "color"})


@rule(
    "ability",
    f"{_SEARCHING} , they exile each card they find . you may play those cards for as long as they remain exiled"
    " [<found_cards_mana>]",
)
def exile_what_is_found(spend_as: str | None) -> Abilities:
    leave = t.MayPlay(IS_YOU, _THE_CARD, lands=t.IsObject(), spells=t.IsObject(), spend_as=spend_as)
    return (t.Static(t.ExilesWhatIsFound(OPPONENT, t.Apply(leave))),)
