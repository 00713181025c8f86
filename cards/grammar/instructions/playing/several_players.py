"""Leave for each of several players, and a card from each opponent's graveyard."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Earlier, Mention, bare, with_subject
from apnap.cards.grammar.build import OPPONENT, YOU, Costs, all_of, cards_in, steps
from apnap.cards.grammar.instructions.library.sources import is_loose_card
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.permissions import ANY
from apnap.model import tree as t
from apnap.model.enums import Zone

_EACH = t.Role("each")


def _for_their_owners(cards: t.Ref, duration: t.Duration) -> t.Effect:
    own = all_of(t.InZone(Zone.EXILE), t.Is(cards), t.OwnedBy(_EACH))
    return t.ForEach(t.Each(t.IsPlayer()), t.Apply(t.MayPlay(t.Is(_EACH), own, ANY, ANY), duration))


@rule("instruction", "<clause> . <duration> , each player may play the card they exiled this way")
def each_may_play_their_own(first: t.Effect, duration: t.Duration) -> t.Effect | None:
    """Each must have exiled a card of their own."""
    match bare(first):
        case t.Move(what=t.TopOfLibrary(), to=Zone.EXILE, who=t.Each()):
            return steps(first, _for_their_owners(Earlier("exiled"), duration))
    return None


@rule("one_of_each_opponent", "<@> up to one target <noun> from that player's graveyard")
def one_of_each_opponent(at: int, noun: Noun) -> t.Ref | None:
    if not is_loose_card(noun) or noun.plural:
        return None
    cards = all_of(cards_in(Zone.GRAVEYARD, t.PlayerInQuestion()), *noun.tests, t.OneForEach(t.Each(OPPONENT)))
    return Mention(t.Target(UNNUMBERED, cards, 0, None), at, "many")


@rule("instruction", "for each opponent , you may cast <one_of_each_opponent> <price>")
def cast_one_of_each(cards: t.Ref, costs: Costs) -> t.Effect:
    return t.May(t.MayCast(cards, None, costs))


@rule("instruction", "for each opponent , you may put <one_of_each_opponent> <arrival>")
def take_one_of_each(cards: t.Ref, move: t.Move) -> t.Effect:
    """Those that are taken enter together."""
    return steps(t.Select(cards), with_subject(move.but(what=t.Chosen(t.Is(cards), 0, None)), YOU))
