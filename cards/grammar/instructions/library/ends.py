"""The top and the bottom of a library."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, is_single
from apnap.cards.grammar.build import YOU, cards_in, steps, times
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.instructions.zone_changes import exile
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone

same("depth", "<number>")
rule("depth", "<number> plus <number>")(lambda count, more: t.Plus((count, more)))


def _top(at: int, count: t.Amount | None, owner: t.Ref) -> t.Ref:
    count = 1 if count is None else count
    return Mention(t.TopOfLibrary(owner, count), at, "one" if count == 1 else "many", "card")


same("library_of", "<player's> library")
rule("library_of", "<@> that library")(lambda at: Pronoun("player", at))
rule("objects", "<@> the top [<depth>] card(s) of <library_of>", penalty=1)(_top)
rule("objects", "<@> <count> card(s) from the top of <library_of>", penalty=1)(_top)
rule("objects", "<@> [a number of] cards equal to <amount> from the top of <library_of>")(_top)


@rule("objects", "<@> [a number of] cards from the top of <library_of> equal to <amount>")
def as_many_from_the_top(at: int, owner: t.Ref, count: t.Amount) -> t.Ref:
    return _top(at, count, owner)


@rule("objects", "<@> the top <depth> cards of each <player_noun> 's library")
def top_cards_of_each(at: int, count: t.Amount, players: t.Filter) -> t.Ref:
    return Mention(t.TopOfLibrary(t.Each(players), count), at, "many", "card")


@rule("objects", "<@> all but the bottom [<number>] card(s) of <library_of>")
def all_but_the_bottom(at: int, kept: t.Amount | None, owner: t.Ref) -> t.Ref:
    size = t.Count(t.Each(cards_in(Zone.LIBRARY, owner)))
    return _top(at, t.Plus((size, times(-1, 1 if kept is None else kept))), owner)


@rule("objects", "<@> the bottom card of <library_of>")
def bottom_card(at: int, owner: t.Ref) -> t.Ref:
    return Mention(t.BottomOfLibrary(owner), at, "one", "card")


@rule("objects", "<@> the bottom card of each <player_noun> 's library")
def bottom_card_of_each(at: int, players: t.Filter) -> t.Ref:
    return Mention(t.BottomOfLibrary(t.Each(players)), at, "many", "card")


@rule("own_top", "<@> the top [<depth>] card(s) of their library")
def their_own_top(at: int, count: t.Amount | None) -> t.Ref:
    return _top(at, count, Subject())


@rule("deed", "reveals <own_top>", penalty=-1)
def reveals_their_top(cards: t.Ref) -> t.Effect:
    """Revealing has no subject in the tree, so the library says who does it."""
    return t.Reveal(cards)


@rule("deed", "reveals <hand> and <own_top>")
def reveals_hand_and_top(hand: t.Ref, top: t.Ref) -> t.Effect:
    return t.Reveal(t.Together((hand, top)))


rule("order", "shuffle your library")(lambda: t.Shuffle(YOU))


@rule("order", "shuffle [your library] , then <=reveal|exile> <@> the top [<depth>] card(s)")
def shuffle_and_turn_over(how: str, at: int, count: t.Amount | None) -> t.Effect:
    cards = _top(at, count, YOU)
    return steps(t.Shuffle(YOU), t.Reveal(cards) if how == "reveal" else exile(cards))


@verb("shuffle and put <objects> <ordinal> from the top", penalty=-1)
def shuffle_and_bury(card: t.Ref, place: int) -> t.Effect | None:
    bury = t.Move(card, Zone.LIBRARY, who=Subject(), beneath=place - 1)
    return steps(t.Shuffle(Subject(), keep_on_top=card), bury) if is_single(card) else None


rule("deed", "shuffles and puts <objects> on top [in any order]", penalty=-1)(
    lambda cards: t.Shuffle(Subject(), keep_on_top=cards)
)


@rule("order", "fateseal <integer>")
def fateseal(count: int) -> t.Effect:
    """701.29a."""
    look = t.Reveal(t.TopOfLibrary(t.ChosenPlayer(), count), only_to=YOU)
    sink = t.Move(t.Chosen(t.Is(t.Rest()), 0, None), Zone.LIBRARY, "bottom")
    return steps(t.Choose("opponent"), look, sink, t.Move(t.Rest(), Zone.LIBRARY))


@rule("sentence", "if <condition> , exile the top <number> cards instead")
def deeper_instead(condition: t.Condition, count: t.Amount) -> Sentence:
    return Sentence("deeper instead", count, condition)


@link("deeper instead")
def _deeper_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    match passage.parts[-1]:
        case t.Move(what=Mention(ref=t.TopOfLibrary(of=t.You()) as top, number="many") as cards, to=Zone.EXILE) as last:
            deeper = last.but(what=cards.but(ref=top.but(count=sentence.effect)))
            return None if passage.open_branch else passage.with_last(t.If(sentence.condition, deeper, last))
    return None
