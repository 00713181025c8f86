"""Rarer wordings around keywords, each of which only a few cards have."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, with_subject
from apnap.cards.grammar.build import (
    END_OF_TURN,
    YOU,
    Abilities,
    Effects,
    all_of,
    any_of,
    cards_in,
    lasting,
    steps,
    until_end_of_turn,
)
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.instructions.library.leftovers import buried
from apnap.cards.grammar.instructions.piles import among, some_of_them, the_rest
from apnap.cards.grammar.instructions.tokens import token_with
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.how_cast import is_recorded
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

rule("own_leave", "<own_leave> using its warp ability")(lambda leave: leave.but(using="warp"))
rule("ability", "max speed — <own_leave>", penalty=-1)(
    lambda leave: None if leave.only_if else (leave.but(only_if=t.Compare(t.Speed(), "==", 4)),)
)


@rule("noun", "<type> spell or <type> spell with <keyword_name>", penalty=-1)
def one_kind_or_a_keyword(one: str, other: str, name: str) -> Noun:
    return Noun("spell", False, (any_of(t.IsType(one), all_of(t.IsType(other), t.HasKeyword(name))),))


@rule("noun", "<type> card , a card with <keyword_name> , or a <type> card")
def two_kinds_or_a_keyword(one: str, name: str, other: str) -> Noun:
    return Noun("card", False, (any_of(t.IsType(one), t.HasKeyword(name), t.IsType(other)),))


@rule("instruction", "if any of <@> them are suspected , they're no longer suspected")
def absolve_any(at: int) -> t.Effect:
    return t.Absolve(Pronoun("object", at, plural=True))


@rule("order", "manifest <@> one of those cards , then put the other <either_place>")
def manifest_one(at: int, ends: tuple[t.Move, ...]) -> t.Effect | None:
    put = t.OneOf(tuple(move.but(what=the_rest(at + 1)) for move in ends), always=True)
    return you_do(steps(t.Manifest(some_of_them(at, (1, 1), among(at), None)), put))


@rule("instruction", "<object> loses <keyword_name> or <walk> until end of turn")
def loses_either(what: t.Ref, name: str, walk: t.Keyword) -> t.Effect:
    changes = (t.LoseKeyword(name), t.LoseAbility(walk))
    return t.OneOf(tuple(until_end_of_turn(what, change) for change in changes), always=True)


@rule("order", "create <count> <token> , where x is <amount> . the tokens have <granted>")
def so_many_with_an_ability(count: t.Amount, token: t.Face, value: t.Amount, abilities: Abilities) -> t.Effect | None:
    return t.CreateTokens(token_with(token, abilities), value) if count is t.X() else None


@rule("order", "put (a|an) <noun> from your hand onto the battlefield face up", penalty=2)
def put_face_up(noun: Noun) -> t.Effect | None:
    """That is how a permanent enters unless something says otherwise (110.5b)."""
    cards = all_of(cards_in(Zone.HAND, YOU), *noun.tests)
    return t.Move(t.Chosen(cards), Zone.BATTLEFIELD) if noun.kind == "card" and not noun.zone else None


@rule("order", "put <counters> on <@> each of those cards that has suspend")
def delay_those_with_suspend(counters: tuple[str, t.Amount], at: int) -> t.Effect:
    cards = all_of(t.Status("card"), t.HasKeyword("suspend"), t.Is(Pronoun("card", at, plural=True)))
    return t.PutCounters(t.Each(cards), *counters)


@rule("noun", "<noun> that wasn't cast from its owner's hand")
def not_from_the_hand(noun: Noun) -> Noun | None:
    """A card is in no hand but its owner's (400.3)."""
    elsewhere = t.Satisfies(t.Untrue(is_recorded("cast from hand", t.Candidate())))
    return noun.that(elsewhere) if noun.kind == "spell" else None


@rule("instruction", "<@> it's goaded for the rest of the game and it gains <granted>")
def goaded_for_good(at: int, abilities: Abilities) -> t.Effect:
    it = Pronoun("object", at)
    return steps(t.Apply(t.Goaded(t.Is(it))), t.Apply(t.Modify(it, tuple(map(t.Grant, abilities)))))


phrases("control", {"you own but don't control": all_of(t.OwnedBy(YOU), t.Not(t.ControlledBy(YOU)))})


@rule(
    "instruction",
    "if <object> (is|'s) paired with a creature , that creature also <predicates> until end of turn",
    penalty=-3,
)
def also_its_partner(one: t.Ref, effects: Effects) -> t.Effect | None:
    return lasting(with_subject(effects, t.PairedWith(one)), END_OF_TURN)


rule("order", "tap and goad <objects>")(lambda what: None if find(what, t.Target) else steps(t.Tap(what), t.Goad(what)))


@rule("turned_up", "<noun> put into your graveyard this way")
def buried_with_you(noun: Noun) -> Noun | None:
    return buried(noun.that(t.OwnedBy(YOU)))
