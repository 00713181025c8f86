"""Cards from outside the game (400.11), and learning (701.48)."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, all_of, cards_in, steps
from apnap.cards.grammar.instructions.library.sources import Counted, from_here_or_there, is_loose_card
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.references import chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

_OUTSIDE = all_of(t.Status("card"), t.Is(t.OutsideTheGame()))


@rule("some", "<@> <counted_noun> from outside the game")
def from_outside(at: int, counted: Counted) -> t.Ref | None:
    span, noun = counted
    is_own = is_loose_card(noun) and t.OwnedBy(YOU) in noun.tests
    return chosen(at, span, all_of(_OUTSIDE, *noun.tests)) if is_own else None


@verb("reveal <some> or choose <some>")
def reveal_or_choose(hidden: t.Ref, seen: t.Ref) -> t.Effect | None:
    """To reveal a card that is face up in exile tells nobody anything."""
    is_seen = t.InZone(Zone.EXILE) in find(seen, t.InZone) and t.Not(t.Status("face_down")) in find(seen, t.Not)
    either = from_here_or_there(hidden, seen) if is_seen and find(hidden, t.OutsideTheGame) else None
    return t.Reveal(either) if either else None


_LESSON = t.Chosen(all_of(_OUTSIDE, t.IsType("lesson"), t.OwnedBy(YOU)))
_FETCH = t.May(steps(t.Reveal(_LESSON), t.Move(t.ThisWay("revealed"), Zone.HAND)))
_LEARN = t.May(t.Discard(t.Chosen(cards_in(Zone.HAND, YOU))), then=t.Draw(), otherwise=_FETCH)
phrases("order", {"learn": t.KeywordAction("learn", _LEARN)})
