"""What becomes of a card that was not cast, and of a spell as it resolves."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import END_OF_TURN, YOU, Costs, all_of
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find

rule("sentence", "if (you don't cast it|you don't cast that card|it isn't cast this way) , <statement_of_effect>")(
    lambda effect: Sentence("not cast", effect)
)


@link("not cast")
def _not_cast(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.May) or not isinstance(last.action, t.MayCast) or last.otherwise is not None:
        return None
    return passage.with_last(last.but(otherwise=sentence.effect), "otherwise")


@rule("sentence", "[then] put <object> <destination> if it wasn't cast this way")
def put_away_unless_cast(card: t.Ref, move: t.Move) -> Sentence:
    moved = move.but(what=card, who=YOU)
    return Sentence("unless cast", t.If(t.Untrue(t.Exists(t.Remaining(card, Zone.STACK))), moved))


@link("unless cast")
def _unless_cast(passage: Passage, sentence: Sentence) -> Passage | None:
    """It follows whether or not the condition for casting held."""
    return Passage((*passage.parts, sentence.effect)) if find(passage.parts[-1], t.MayCast) else None


@rule("fact", "any of <objects> remain exiled", "<object> is still exiled")
def still_exiled(cards: t.Ref) -> t.Condition | None:
    return t.Exists(t.Remaining(cards, Zone.EXILE)) if isinstance(cards, Pronoun) else None


@rule("tally", "of <objects> that are still exiled")
def number_still_exiled(cards: t.Ref) -> t.Amount | None:
    return t.Count(t.Remaining(cards, Zone.EXILE)) if isinstance(cards, Pronoun) else None


@rule("instruction", "<moment> , if any of <objects> remain exiled , <clauses>")
def later_if_any_remain(moment: t.When, cards: t.Ref, effect: t.Effect) -> t.Effect | None:
    condition = still_exiled(cards)
    return t.Delayed(t.Triggered((moment,), effect, condition)) if condition else None


@rule("sentence", "you may cast <all_spells> this way <price>")
def some_at_a_price(spells: t.Filter, costs: Costs) -> Sentence:
    return Sentence("some at a price", (spells, costs))


@link("some at a price")
def _some_at_a_price(passage: Passage, sentence: Sentence) -> Passage | None:
    spells, costs = sentence.effect
    match passage.parts[-1]:
        case t.Apply(effect=t.MayPlay(costs=None, once=False) as leave) as last if not passage.open_branch:
            cheaper = leave.but(lands=None, spells=all_of(leave.spells, spells), costs=costs)
            return Passage((*passage.parts, last.but(effect=cheaper)))
    return None


# As it resolves


def _as_it_resolves(at: int, whose: str, how: t.Replacement) -> t.Effect:
    spell = t.Remaining(Pronoun("spell", at), Zone.STACK)
    subject = all_of(t.Is(spell), t.OwnedBy(YOU) if whose == "your" else None)
    event = t.When(EventKind.MOVE, subject, origin=Zone.STACK, destination=Zone.GRAVEYARD, tags=("resolved",))
    return t.Apply(t.Replace(event, how), END_OF_TURN)


_INSTEAD = "instead of putting it into <=your|a|its owner's> graveyard as it resolves"
_EXILED_CARD = t.Remaining(t.Role("subject"), Zone.EXILE)


# Each is a whole effect, since a later sentence would speak of a card that has not yet been exiled.


@rule("effect", f"exile <@> (it|that card|that spell) [with <counters> on it] {_INSTEAD}")
def exile_as_it_resolves(at: int, counters: tuple[str, t.Amount] | None, whose: str) -> t.Effect:
    marking = counters and t.PutCounters(_EXILED_CARD, *counters)
    return _as_it_resolves(at, whose, t.ChangeDestination(Zone.EXILE, then=marking))


@rule("effect", f"exile <@> (it|that card|that spell) {_INSTEAD} . if you do , return it to your hand <moment>")
def exile_for_a_while(at: int, whose: str, moment: t.When) -> t.Effect:
    later = t.Delayed(t.Triggered((moment,), t.Move(_EXILED_CARD, Zone.HAND)))
    return _as_it_resolves(at, whose, t.ChangeDestination(Zone.EXILE, then=later))
