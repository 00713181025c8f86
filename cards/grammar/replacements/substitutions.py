"""Further replacement effects: on entering and leaving, draws, life, counters and tokens."""

from __future__ import annotations

from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.binding.placeholders import Mention, bare, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    OPPONENT,
    THIS,
    YOU,
    all_of,
    any_of,
    cards_in,
    dying,
    entering,
)
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import parse, phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.replacements.basic import as_enters, enters, shifted, something_else, with_counters
from apnap.cards.grammar.statics.predicates import Effects, lasting
from apnap.cards.grammar.triggers.events import PARTY, Party, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.tree.links import CausedBy

_LEAVES = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD)
_EXILE = t.ChangeDestination(Zone.EXILE)
_TOKENS = t.When(EventKind.CREATE_TOKENS, player=IS_YOU)


def _replace(event: t.When, how: t.Replacement) -> Effects:
    return (t.Replace(event, how),)


# Entering the battlefield

phrases("entry", {"untapped": t.EntersUntapped()})


@rule("entry", "with <count> additional <counter_kind> counter(s) on (it|them) [<multiplier>]", penalty=1)
def with_more_counters(count: t.Amount, kind: str, each: t.Amount | None) -> t.Replacement:
    return with_counters((kind, count), each)


rule("entry", "with a number of additional <counter_kind> counters on it equal to <amount>")(t.EntersWithCounters)


@rule("entry", "as (a|an) <type_names> in addition to its other types")
def as_another_type(names: tuple[str, ...]) -> t.Replacement:
    return t.EntersChanged((t.AddTypes(names),))


@rule("statement", "<described> and <described> <control> enter <entry>", penalty=1)
def both_kinds_enter(one: Noun, other: Noun, control: t.Filter, how: t.Replacement) -> Effects | None:
    if not all(noun.plural and noun.kind == "permanent" for noun in (one, other)):
        return None
    return enters(all_of(any_of(one.anywhere(), other.anywhere()), control), how)


@rule("would_move", "<party> would enter and it wasn't cast")
def would_enter_uncast(party: Party) -> t.When | None:
    return involving(party, entering(PARTY).but(without=("cast",)))


@rule(
    "ability",
    "if ~ would enter , <instruction> instead . if you do , put ~ onto the battlefield ."
    " if you don't , put it into its owner's graveyard",
)
def enters_at_a_price(price: t.Effect) -> Abilities | None:
    buried = t.ReplaceEntry(t.ChangeDestination(Zone.GRAVEYARD))
    if isinstance(price, t.May):
        return as_enters(price.but(otherwise=buried))
    offering = bare(price.what) if isinstance(price, t.Sacrifice) else None
    if not isinstance(offering, t.Chosen) or not isinstance(offering.least, int):
        return None
    # It is a cost, so with too few to sacrifice none is (118.12).
    enough = t.Compare(t.Count(t.Each(substitute(offering.filter, t.Role("chooser"), YOU))), ">=", offering.least)
    return as_enters(t.If(enough, t.Attempt(price, otherwise=buried), buried))


@rule(
    "sentence",
    "if (a|an) <noun> would enter under an opponent's control this turn , it enters under your control instead",
)
def enters_for_you(noun: Noun) -> Sentence | None:
    event = entering(all_of(noun.anywhere(), t.ControlledBy(t.Each(OPPONENT))))
    taken = lasting(_replace(event, t.EntersUnderControl(YOU)), END_OF_TURN)
    return Sentence("plain", taken) if noun.kind == "permanent" else None


# Leaving


@rule("would_move", "<party> would leave the battlefield")
def would_leave(party: Party) -> t.When | None:
    return involving(party, _LEAVES)


@rule("would_move", "<party> would be put into <graveyard_of>")
def would_be_buried(party: Party, subject: t.Filter) -> t.When | None:
    return involving(party, dying(subject)) if party.kind == "permanent" else None


@rule(
    "statement",
    "if <would_move> or (a|an) <noun> not on the battlefield would be put into <graveyard_of> ,"
    " <other_destination> instead",
)
def from_there_or_elsewhere(event: t.When, noun: Noun, owned: t.Filter, how: t.Replacement) -> Effects | None:
    if event.origin != Zone.BATTLEFIELD or noun.kind != "card":
        return None
    card = substitute(owned, PARTY, all_of(noun.anywhere(), t.Not(t.InZone(Zone.BATTLEFIELD))))
    return _replace(event, how) + _replace(t.When(EventKind.MOVE, card, destination=Zone.GRAVEYARD), how)


phrases("graveyard_of", {"enchanted player's graveyard": all_of(PARTY, t.OwnedBy(t.Host()))})
phrases(
    "other_destination",
    {
        "that card is revealed and put on the bottom of that player's library": t.ChangeDestination(
            Zone.LIBRARY, "bottom"
        )
    },
)


@rule("statement", "if <would_move> , exile it instead of putting it anywhere else")
def only_exile(event: t.When) -> Effects:
    return _replace(event, _EXILE)


@rule("other_destination", "exile (it|that card) with <counters> on it")
def exiled_with_counters(counters: tuple[str, t.Amount]) -> t.Replacement:
    return _EXILE.but(then=t.PutCounters(t.Role("subject"), *counters))


@rule("statement", "if <would_move> , you may <other_destination> instead")
def may_go_elsewhere(event: t.When, how: t.Replacement) -> Effects:
    return (t.Replace(event, how, optional=True),)


@rule("sentence", "if <object> would leave the battlefield , exile it instead [of putting it anywhere else]", penalty=1)
def exile_if_it_leaves(what: t.Ref) -> Sentence:
    return Sentence("plain", lasting(_replace(substitute(_LEAVES, PARTY, t.Is(what)), _EXILE), None))


@rule("sentence", "if <would_move> this turn , (instead <other_destination>|<other_destination> instead)", penalty=1)
def elsewhere_this_turn(event: t.When, how: t.Replacement) -> Sentence:
    return Sentence("plain", lasting(_replace(event, how), END_OF_TURN))


@rule("would", "<party> would be destroyed")
def would_be_destroyed(party: Party) -> t.When | None:
    return involving(party, t.When(EventKind.DESTROY, subject=PARTY))


phrases(
    "statement",
    {
        "if ~ would be destroyed , regenerate it": _replace(
            t.When(EventKind.DESTROY, IS_THIS), t.Instead(t.Regenerate(THIS))
        )
    },
)


# Draws and life

phrases("would_do", {"lose life": t.When(EventKind.LOSE_LIFE)})
phrases("fact", {"your library has no cards in it": t.Untrue(t.Exists(t.Each(cards_in(Zone.LIBRARY, YOU))))})


@rule("would", "<some_player> would <would_do> while <condition>")
def would_while(player: t.Filter, event: t.When, condition: t.Condition) -> t.When | None:
    return event.but(player=all_of(player, t.Satisfies(condition))) if player is IS_YOU else None


@rule("would", "<some_player> would <would_do> during your turn")
def would_in_your_turn(player: t.Filter, event: t.When) -> t.When:
    return event.but(player=all_of(player, t.Satisfies(YOUR_TURN)))


@rule("statement", "if <player> would <would_do> , <instead>", penalty=1)
def named_player_would(who: t.Ref, event: t.When, effect: t.Effect) -> Effects | None:
    is_target = isinstance(who, Mention) and isinstance(who.ref, t.Target)
    return something_else(event.but(player=t.Is(who)), effect) if is_target else None


@rule("would", "a spell or ability would cause its controller to gain life")
def would_reward_its_controller() -> t.When:
    return t.When(EventKind.GAIN_LIFE, player=all_of(t.IsPlayer(), t.Satisfies(CausedBy(t.Is(t.Candidate())))))


phrases("link", {"if the player discards a card this way": "did"})
phrases("link", {"if the player doesn't discard a card this way": "did not"})


@rule("replacing", "if <would> , <instead>")
def begin_replacing(event: t.When, effect: t.Effect) -> tuple[t.When, Passage] | None:
    return None if isinstance(effect, t.May) or event.kind == EventKind.DAMAGE else (event, Passage((effect,)))


@rule("replacing", "<replacing> . <sentence>")
def go_on_replacing(so_far: tuple[t.When, Passage], sentence: Sentence) -> tuple[t.When, Passage] | None:
    passage = go_on(so_far[1], sentence)
    return (so_far[0], passage) if passage else None


@rule("ability", "<replacing> . <sentence>", penalty=1)
def replaced_by_several_sentences(so_far: tuple[t.When, Passage], last: Sentence) -> Abilities | None:
    """In a static ability, all that follows "instead" is part of the replacement."""
    passage = go_on(so_far[1], last)
    effect = whole_passage(passage) if passage else None
    return (t.Static(t.Replace(so_far[0], t.Instead(effect))),) if effect else None


phrases("adjusted_life", {"no life": t.Skip()})


@rule("statement", "if <would> , (you|they|that player) <=gain|gains|lose|loses> <adjusted_life> instead", penalty=-1)
def other_amount_of_life(event: t.When, verb: str, how: t.Replacement) -> Effects | None:
    return _replace(event, how) if event.kind == f"{verb[:4]}_life" else None


@rule("statement", "if <would> , [<=you may>] (skip|that player skips) that draw instead")
def skipped_draw(event: t.When, may: str | None) -> Effects | None:
    return (t.Replace(event, t.Skip(), optional=bool(may)),) if event.kind == EventKind.DRAW else None


@rule("instruction", "the next time you would <would_do> this turn , <instead>")
def next_time_instead(event: t.When, effect: t.Effect) -> t.Effect | None:
    once = t.Replace(event.but(player=IS_YOU), t.Instead(effect), once=True)
    return None if isinstance(effect, t.May) else t.Apply(once, END_OF_TURN)


# Counters

same("bearer", "<victim>")
_EACH_KIND = "of each of those kinds of counters"
_THERE = "on (it|that creature|that permanent|that permanent or player)"


@rule("bearer", "<victim> or on yourself")
def or_yourself(permanent: t.Filter) -> t.Filter:
    return any_of(permanent, IS_YOU)


@rule(
    "statement",
    f"if <some_player> would put one or more counters on <bearer> , [they] put <adjusted> {_EACH_KIND}"
    f" {_THERE} instead",
)
def puts_other_counts(player: t.Filter, subject: t.Filter, how: t.Replacement) -> Effects:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject, player), how)


@rule(
    "statement",
    f"if <some_player> would put one or more counters on <bearer> , [they] put half that many {_EACH_KIND}"
    f" {_THERE} instead , rounded down",
)
def puts_half(player: t.Filter, subject: t.Filter) -> Effects:
    return puts_other_counts(player, subject, t.ChangeAmount(t.Half(t.EventAmount())))


@rule(
    "statement", f"if one or more counters would be put on <bearer> , <adjusted> {_EACH_KIND} are put {_THERE} instead"
)
def other_counts(subject: t.Filter, how: t.Replacement) -> Effects:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject), how)


@rule("statement", f"if you would get one or more counters , you get <adjusted> {_EACH_KIND} instead")
def you_get_other_counts(how: t.Replacement) -> Effects:
    return other_counts(IS_YOU, how)


@rule(
    "statement",
    f"if you would put one or more <counter_kind> counters on <bearer> ,"
    f" put <adjusted> <counter_kind> counters {_THERE} instead",
)
def you_put_other_counts(kind: str, subject: t.Filter, how: t.Replacement, again: str) -> Effects | None:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject, IS_YOU, detail=kind), how) if kind == again else None


@rule(
    "statement",
    "if one or more <counter_kind> counters would be put on <bearer> ,"
    f" that many <counter_kind> counters <=plus|minus> <integer> are put {_THERE} instead",
)
def shifted_counts(kind: str, subject: t.Filter, again: str, sign: str, by: int) -> Effects | None:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject, detail=kind), shifted(sign, by)) if kind == again else None


phrases("control", {"your team controls": t.ControlledBy(YOU)})  # no team variant is modelled


# Tokens

same("created_instead", "(instead create <token_change>|create <token_change> instead)")
rule("statement", "if you would create one or more tokens , <created_instead>")(lambda how: _replace(_TOKENS, how))


@rule("statement", "if one or more tokens would be created , <token_change> are created instead")
def everyones_tokens(how: t.Replacement) -> Effects:
    return _replace(t.When(EventKind.CREATE_TOKENS), how)


@rule(
    "statement", "if one or more <type> tokens would be created under your control , <token_change> are created instead"
)
@rule("statement", "if you would create one or more <type> tokens , <created_instead>")
def more_of_a_type(name: str, how: t.Replacement) -> Effects | None:
    if isinstance(how, t.Scale):
        return _replace(_TOKENS.but(detail=name), t.ScaleTokens((name,), how.factor))
    if isinstance(how, t.AlsoCreate) and how.count == 1:
        return _replace(_TOKENS.but(detail=name), t.OneMoreToken(how.token))
    return None


@rule(
    "statement",
    "if one or more <type> tokens would be created under your control , that many <token> are created instead",
)
def other_tokens(name: str, token: object) -> Effects | None:
    return _replace(_TOKENS.but(detail=name), t.SwapTokens((name,), (token,))) if isinstance(token, t.Face) else None


@rule("statement", "if you would create a <type> , <type> , or <type> token , instead create one of each")
def one_of_each(*names: str) -> Effects | None:
    tokens = tuple(token for name in names for token in parse("token", (name, "token")) if isinstance(token, t.Face))
    return _replace(_TOKENS.but(detail=" ".join(names)), t.SwapTokens(names, tokens)) if len(tokens) == 3 else None
