"""Replacement and prevention effects (614, 615)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, bare, is_single, is_this, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    IS_YOU,
    OPPONENT,
    THIS,
    all_of,
    any_of,
    dying,
    entering,
    times,
)
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects, lasting
from apnap.cards.grammar.triggers.events import PARTY, Party, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import find

_AMOUNT = t.EventAmount()
_FOR_MANA = ("tapped_for_mana",)


# Entering the battlefield


@rule("entrant", "<objects>")
def entrant(what: t.Ref) -> t.Filter | None:
    if is_this(what):
        return t.Is(what)
    if not isinstance(what, Mention) or not isinstance(what.ref, t.Each):
        return None
    tests = [test for test in find(what.ref.filter, t.InZone) if test.zone == Zone.BATTLEFIELD]
    parts = what.ref.filter.parts if isinstance(what.ref.filter, t.AllOf) else (what.ref.filter,)
    return all_of(*(part for part in parts if part not in tests)) if tests else None


phrases("entry", {"tapped": t.EntersTapped()})
phrases("entry", {"under the control of an opponent of your choice": t.EntersUnderControl(t.Chosen(OPPONENT))})


@rule("entry", "with <counters> on (it|them) [<multiplier>]")
def with_counters(counters: tuple[str, t.Amount], each: t.Amount | None) -> t.Replacement:
    return t.EntersWithCounters(counters[0], counters[1] if each is None else times(counters[1], each))


rule("entry", "with a number of <counter_kind> counters on it equal to <amount>")(t.EntersWithCounters)
rule("entry", "with x <counter_kind> counters on it , where x is <amount>")(t.EntersWithCounters)
rule("entry", "as a copy of ~")(lambda: t.EntersAsCopy(THIS))


@rule("entry", "as a copy of (any|a|an) <noun>")
def as_a_copy(noun: Noun) -> t.Replacement | None:
    test = noun.located()
    return t.EntersAsCopy(t.Chosen(test)) if test and not noun.plural else None


@rule("statement", "<entrant> enter(s) <entry>", "<entrant> enter(s) <entry> [and] <entry>")
def enters(subject: t.Filter, *entries: t.Replacement) -> Effects:
    return tuple(t.Replace(entering(subject), how) for how in entries)


@rule("statement", "you may have ~ enter <entry>")
def may_enter(how: t.Replacement) -> Effects:
    return (t.Replace(entering(), how, optional=True),)


@rule("ability", "if <condition> , ~ enters <entry>")
def enters_if(condition: t.Condition, how: t.Replacement) -> tuple[t.Ability, ...]:
    return (t.Static(t.Replace(entering(), how), condition),)


@rule("ability", "if ~ was kicked , it enters <entry>")
def enters_if_kicked(how: t.Replacement) -> tuple[t.Ability, ...]:
    return enters_if(t.Compare(t.TimesPaid("kicker"), ">=", 1), how)


@rule("ability", "~ enters <entry> if <condition>")
def enters_so_if(how: t.Replacement, condition: t.Condition) -> tuple[t.Ability, ...]:
    return enters_if(condition, how)


@rule("ability", "as ~ enters , <effect>")
def as_enters(effect: t.Effect) -> tuple[t.Ability, ...]:
    return (t.Static(t.Replace(entering(), t.AsEnters(effect))),)


@rule("ability", "as ~ enters , <passage> . if you don't , (it|~) enters <entry>")
def as_enters_or_else(passage: Passage, how: t.Replacement) -> tuple[t.Ability, ...] | None:
    whole = go_on(passage, Sentence("did not", t.ReplaceEntry(how)))
    effect = whole and whole_passage(whole)
    return as_enters(effect) if effect else None


# Events that would happen

phrases("would_do", {"draw a card": t.When(EventKind.DRAW), "gain life": t.When(EventKind.GAIN_LIFE)})
phrases(
    "would_do",
    {
        "draw a card except the first one (they|you) draw in each of (their|your) draw steps": t.When(
            EventKind.DRAW, without=("first_in_draw_step",)
        ),
        "lose the game": t.When(EventKind.LOSE_GAME),
    },
)


@rule("would", "<some_player> would <would_do>")
def player_would(player: t.Filter, event: t.When) -> t.When:
    return event.but(player=player)


@rule("would_move", "<party> would die")
def would_die(party: Party) -> t.When | None:
    return involving(party, dying(PARTY))


@rule("would_move", "<party> would be put into <graveyard_of> from <=the battlefield|anywhere>")
def would_go_to_graveyard(party: Party, subject: t.Filter, origin: str) -> t.When | None:
    return involving(party, dying(subject).but(origin=None if origin == "anywhere" else Zone.BATTLEFIELD))


@rule("would_move", "a card or token would be put into <graveyard_of> from anywhere")
def anything_would_go_to_graveyard(subject: t.Filter) -> t.When:
    anything = any_of(t.Status("card"), t.Status("token"))
    return t.When(EventKind.MOVE, subject=substitute(subject, PARTY, anything), destination=Zone.GRAVEYARD)


@rule("would_damage", "<party> would deal <damage_kind> [to <victim>]")
def would_deal(party: Party, event: t.When, victim: t.Filter | None) -> t.When | None:
    return involving(party, event.but(subject=victim, source=PARTY))


@rule("would_damage", "<damage_kind> would be dealt to <victim>")
def would_be_dealt(event: t.When, victim: t.Filter) -> t.When:
    return event.but(subject=victim)


same("would", "<would_damage>")


def _replace(event: t.When, how: t.Replacement) -> Effects:
    return (t.Replace(event, how),)


# Doing something else

same("instead", "instead <instruction>", "<instruction> instead")
same("instead", "instead that player skips that draw and <instruction>")


@rule("statement", "if <would> , <instead>")
def something_else(event: t.When, effect: t.Effect) -> Effects | None:
    return None if isinstance(effect, t.May) else _replace(event, t.Instead(effect))


@rule("statement", "if <would> , <instead> . <sentence>")
def something_else_and_more(event: t.When, effect: t.Effect, more: Sentence) -> Effects | None:
    passage = go_on(Passage((effect,)), more) if more.link == "could not" else None
    whole = passage and whole_passage(passage)
    return something_else(event, whole) if whole else None


_IT = "(it|that card|that creature)"
phrases(
    "other_destination",
    {
        f"exile {_IT}": t.ChangeDestination(Zone.EXILE),
        f"shuffle {_IT} into its owner's library": t.ChangeDestination(Zone.LIBRARY, "shuffled"),
        f"put {_IT} on top of its owner's library": t.ChangeDestination(Zone.LIBRARY, "top"),
        f"put {_IT} on the bottom of its owner's library": t.ChangeDestination(Zone.LIBRARY, "bottom"),
        f"return {_IT} to its owner's hand": t.ChangeDestination(Zone.HAND),
    },
)


@rule("other_destination", "<other_destination> and <clause>")
def elsewhere_and(how: t.ChangeDestination, effect: t.Effect) -> t.Replacement | None:
    return None if how.then else how.but(then=effect)


rule("statement", "if <would_move> , (instead <other_destination>|<other_destination> instead)")(_replace)


@rule("statement", "if <would_move> , reveal ~ and <other_destination> instead")
def reveal_and_go_elsewhere(event: t.When, how: t.ChangeDestination) -> Effects | None:
    """Revealing only shows the other players that the effect applies."""
    return _replace(event, how) if bare(event).but(origin=None) is dying().but(origin=None) else None


@rule("sentence", "if <object> would die this turn , exile it instead")
def exile_if_it_dies(what: t.Ref) -> Sentence:
    return Sentence("plain", lasting(_replace(dying(t.Is(what)), t.ChangeDestination(Zone.EXILE)), END_OF_TURN))


phrases(
    "statement",
    {"skip your draw step": _replace(t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.DRAW), t.Skip())},
)


# More or less of the same


@rule("adjusted", "<factor> that (many|much)")
@rule("adjusted_damage", "<factor> that damage", "<factor> that much damage")
@rule("adjusted_life", "<factor> that much life")
def scaled(factor: int) -> t.Replacement:
    return t.Scale(factor)


@rule("adjusted", "that many <=plus|minus> <integer>")
@rule("adjusted_damage", "that much damage <=plus|minus> <integer>")
@rule("adjusted_life", "that much life <=plus|minus> <integer>")
def shifted(sign: str, by: int) -> t.Replacement:
    return t.ChangeAmount(t.Plus((_AMOUNT, by if sign == "plus" else -by)))


_THERE = "[to (that permanent or player|that creature or player|that player|that creature|that permanent)]"
rule("statement", f"if <would_damage> , (it|that source) deals <adjusted_damage> {_THERE} instead")(_replace)


@rule("statement", "if you would gain life , you gain <adjusted_life> instead", penalty=-1)
def more_life(how: t.Replacement) -> Effects:
    return _replace(t.When(EventKind.GAIN_LIFE, player=IS_YOU), how)


_TOKENS = t.When(EventKind.CREATE_TOKENS, player=IS_YOU)


@rule(
    "statement",
    "if an effect would create one or more tokens under your control , it creates <adjusted> of those tokens instead",
)
def more_tokens_from_effects(how: t.Replacement) -> Effects:
    return _replace(_TOKENS.but(tags=("effect",)), how)


@rule("statement", "if one or more tokens would be created under your control , <token_change> are created instead")
def more_tokens(how: t.Replacement) -> Effects:
    return _replace(_TOKENS, how)


same("token_change", "<adjusted> of those tokens")
rule("token_change", "those tokens plus that many <token>")(lambda token: t.AlsoCreate(token, _AMOUNT))
rule("token_change", "those tokens plus (a|an additional) <token>")(lambda token: t.AlsoCreate(token, 1))


@rule(
    "statement",
    "if an effect would put one or more counters on <victim> ,"
    " it puts <adjusted> of those counters on that permanent instead",
)
def more_counters_from_effects(subject: t.Filter, how: t.Replacement) -> Effects:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject=subject, tags=("effect",)), how)


@rule(
    "statement",
    "if one or more <counter_kind> counters would be put on <victim> ,"
    " <adjusted> <counter_kind> counters are put on (it|that creature|that permanent) instead",
)
def more_counters(kind: str, subject: t.Filter, how: t.Replacement, again: str) -> Effects | None:
    return _replace(t.When(EventKind.PUT_COUNTERS, subject=subject, detail=kind), how) if kind == again else None


# Mana


@rule("would_tap", "<party> is tapped for [<integer> or more] mana")
def is_tapped_for_mana(party: Party, least: int | None) -> t.When | None:
    return involving(party, t.When(EventKind.MANA, subject=PARTY, tags=_FOR_MANA, at_least=least))


@rule("would_tap", "<some_player> tap(s) <party> for mana")
def taps_for_mana(player: t.Filter, party: Party) -> t.When | None:
    return involving(party, t.When(EventKind.MANA, subject=PARTY, player=player, tags=_FOR_MANA))


@rule("statement", "if <would_tap> , it produces <factor> as much of that mana instead")
def more_mana(event: t.When, factor: int) -> Effects:
    return _replace(event, t.Scale(factor))


same("one_type", "<mana>")
phrases("one_type", {"colorless mana": "C"})


@rule("statement", "if <would_tap> , it produces <one_type> instead of any other type [<=and amount>]")
def other_mana(event: t.When, kind: str, and_amount: str | None) -> Effects | None:
    return _replace(event, t.ChangeMana(kind, 1 if and_amount else None)) if len(kind) == 1 else None


# Prevention and redirection


@rule("statement", "if <would_damage> , prevent [<integer> of] that damage")
def prevent_some(event: t.When, amount: int | None) -> Effects:
    return _replace(event, t.Prevent(amount))


@rule("damage_party", "<recipients>")
def among(what: t.Ref) -> t.Filter | None:
    parts = what.parts if isinstance(what, t.Together) else (what,)
    return None if find(what, t.Chosen) else any_of(*map(t.Is, parts))


@rule("dealt", "<damage_kind> that would be dealt [to <damage_party>] [by <damage_party>]")
def dealt(event: t.When, subject: t.Filter | None, source: t.Filter | None) -> t.When:
    return event.but(subject=subject, source=source)


@rule("dealt", "<damage_kind> [that] <damage_party> would deal")
def dealt_by(event: t.When, source: t.Filter) -> t.When:
    return event.but(source=source)


@rule("statement", "prevent all <dealt>")
def prevent_all(event: t.When) -> Effects:
    return _replace(event, t.Prevent())


@rule("statement", "prevent all <damage_kind> that would be dealt to and dealt by <damage_party>")
def prevent_both_ways(event: t.When, party: t.Filter) -> Effects:
    return prevent_all(event.but(subject=party)) + prevent_all(event.but(source=party))


@rule("clause", "prevent all <damage_kind> that would be dealt [to <damage_party>] this turn by <damage_party>")
def prevent_this_turn_by(event: t.When, subject: t.Filter | None, source: t.Filter) -> t.Effect:
    return lasting(prevent_all(dealt(event, subject, source)), END_OF_TURN)


@rule("clause", "prevent the next <number> <damage_kind> that would be dealt to <recipients> this turn")
def shield(amount: t.Amount, event: t.When, what: t.Ref) -> t.Effect | None:
    if not is_single(what) or find(what, t.Chosen):
        return None
    return lasting(_replace(event.but(subject=t.Is(what)), t.Prevent(amount, shield=True)), END_OF_TURN)


@rule("statement", "all <dealt> is dealt to <object> instead")
def redirect(event: t.When, to: t.Ref) -> Effects:
    return _replace(event, t.Redirect(to))
