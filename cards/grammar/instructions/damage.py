"""Dealing damage, and what a later sentence adds: it can't be prevented, or its excess counts."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Pronoun, Subject, bare, is_single, substitute
from apnap.cards.grammar.build import DAMAGED, END_OF_TURN, ON_FIELD, OPPONENT, all_of, any_of, dying, lasting, together
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.phrases.recipients import any_other_target
from apnap.cards.grammar.phrases.references import ANY_TARGET, target_objects
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find


@rule("damage", "<count> damage to <recipients>", "damage equal to <amount> to <recipients>")
def damage(amount: t.Amount, to: t.Ref) -> t.Effect:
    return t.Damage(Subject(), amount, to)


@rule("damage", "damage to <recipients> equal to <amount>")
def damage_equal_to(to: t.Ref, amount: t.Amount) -> t.Effect:
    return damage(amount, to)


@rule("damage", "<count> damage to itself", "damage to itself equal to <amount>")
def damage_to_itself(amount: t.Amount) -> t.Effect:
    return damage(amount, Subject())


@rule("damage", "an additional <number> damage to <recipients>", "<number> additional damage to <recipients>")
def additional_damage(amount: t.Amount, to: t.Ref) -> t.Effect | None:
    """To a group, some of whom another part of the instruction hits too."""
    return damage(amount, to) if isinstance(bare(to), t.Each) else None


same("action", "[also] deal(s) <damage>")


# Whom it is dealt to


@rule("player", "<@> that player or that (planeswalker|permanent|creature) 's controller")
@rule("player", "<@> that (planeswalker|permanent|creature) 's controller or that player")
def recipient_or_its_controller(at: int) -> t.Ref:
    """The controller of a player is read as that player."""
    return Mention(t.ControllerOf(Pronoun("recipient", at)), at)


@rule("recipients", "<@> (that player or planeswalker|the permanent or player)", penalty=1)
def that_recipient_again(at: int) -> t.Ref:
    return Pronoun("recipient", at)


rule("recipients", "<@> a third target")(any_other_target)
rule("objects", "<@> a third target <noun>")(lambda at, noun: target_objects(at, None, "another", noun))


@rule("recipients", "<@> any target that isn't (a|an) <type>")
def any_target_but(at: int, name: str) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(ANY_TARGET, t.Not(t.IsType(name)))), at)


@rule("one_kind_of_target", "<noun>")
def permanent_as_target(noun: Noun) -> t.Filter | None:
    return noun.located() if noun.kind == "permanent" and not noun.plural else None


same("one_kind_of_target", "<player_noun>")


@rule("recipients", "<@> target <one_kind_of_target> , <one_kind_of_target> , or <one_kind_of_target>", penalty=3)
def one_of_three_kinds(at: int, *kinds: t.Filter) -> t.Ref | None:
    """Whose the last is might be said of the others too, unless each says so itself."""
    permanents = [kind for kind in kinds if kind not in (OPPONENT, t.IsPlayer())]
    is_clear = len(permanents) == 2 and len({bool(find(kind, t.ControlledBy)) for kind in permanents}) == 1
    return Mention(t.Target(UNNUMBERED, any_of(*kinds)), at) if is_clear else None


@rule("recipients", "each of <recipients> , <recipients> , and/or <recipients>")
def each_of_the_targets(*refs: t.Ref) -> t.Ref | None:
    return together(*refs) if all(isinstance(bare(ref), t.Target) for ref in refs) else None


@rule("action", "deal(s) <count> damage divided evenly , rounded down , among (<sharers>|all <group>)")
def divided_evenly(whole: t.Amount, among: t.Ref) -> t.Effect:
    """No choice is involved, so it is divided among those that are left as it resolves."""
    return damage(t.Share(whole, among), among)


@rule("action", "deal(s) <damage> and <damage>", "deal(s) <damage> , <damage> , and <damage>")
def damage_at_once(*parts: t.Effect) -> t.Effect:
    return t.AtOnce(parts)


# Excess damage (120.10)


@rule("fact", "excess damage was dealt [to <any_one>] this way")
def excess_was_dealt(to: t.Ref | None) -> t.Condition:
    return t.Compare(t.ExcessDealt(to), ">=", 1)


phrases("amount", {"the [amount of] excess damage dealt this way": t.ExcessDealt()})
rule("amount", "the amount of excess damage dealt to <object> this way")(t.ExcessDealt)
phrases("amount", {"that (excess damage|amount of excess damage)": t.ExcessDealt()})


@rule("sentence", "when it deals excess damage this way , <clauses>")
def when_excess_is_dealt(effect: t.Effect) -> Sentence:
    return Sentence("if", t.Reflexive(t.Triggered((), effect)), excess_was_dealt(None))


@rule("event", "<party> (is|are) dealt excess <damage_kind>")
def is_dealt_excess(party: Party, damage: t.When) -> Trigger | None:
    event = involving(party, damage.but(kind=EventKind.EXCESS_DAMAGE, subject=PARTY))
    return Trigger((event,), batched=party.number == "one or more") if event else None


# What a later sentence adds

_EXILE = t.ChangeDestination(Zone.EXILE)


@link("qualified damage")
def _qualified(passage: Passage, sentence: Sentence) -> Passage | None:
    """`sentence.effect` has the fields to set. Both branches of "instead" are the one damage."""
    last = passage.parts[-1]
    branches = (last.then, last.otherwise) if isinstance(last, t.If) and last.otherwise else (last,)
    for damage in branches:
        if not isinstance(damage, t.Damage):
            return None
        fields = dict(sentence.effect)
        if fields.pop("to_its_controller", False):
            if not is_single(damage.to):
                return None
            fields["excess_to"] = t.ControllerOf(damage.to)
        last = substitute(last, damage, t.QualifiedDamage(damage, condition=sentence.condition).but(**fields))
    return passage.with_last(last)


_UNPREVENTABLE = (("unpreventable", True),)
phrases("sentence", {"the damage can't be prevented": Sentence("qualified damage", _UNPREVENTABLE)})


@rule("sentence", "[if <condition> ,] excess damage is dealt to that creature's controller instead")
def excess_to_its_controller(condition: t.Condition | None) -> Sentence:
    return Sentence("qualified damage", (("to_its_controller", True),), condition)


@rule("clause", "<clause> and the damage can't be prevented")
def and_unpreventable(damage: t.Effect) -> t.Effect | None:
    return t.QualifiedDamage(damage, unpreventable=True) if isinstance(damage, t.Damage) else None


# What was dealt damage this way


@rule("sentence", "if (a|an) <noun> dealt damage this way would die this turn , exile it instead")
def exiled_if_it_dies(noun: Noun) -> Sentence | None:
    """It must be of that kind when it would die; so a planeswalker is spared by text about creatures."""
    if noun.kind != "permanent":
        return None
    doomed = dying(all_of(t.Is(DAMAGED), *noun.tests))
    return Sentence("plain", lasting((t.Replace(doomed, _EXILE),), END_OF_TURN))


@rule("sentence", "(a creature|creatures) dealt damage this way can't be regenerated this turn")
def not_regenerated() -> Sentence:
    return Sentence("plain", lasting((t.Forbid(t.When(EventKind.REGENERATE, t.Is(DAMAGED))),), END_OF_TURN))


@rule("recipients", "<@> up to one target player or planeswalker")
def up_to_one_player_or_planeswalker(at: int) -> t.Ref:
    either = any_of(t.IsPlayer(), all_of(ON_FIELD, t.IsType("planeswalker")))
    return Mention(t.Target(UNNUMBERED, either, 0, 1), at)
