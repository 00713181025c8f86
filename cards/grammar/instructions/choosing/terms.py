"""What further words say of a cost, an attachment, an exchange or a new target."""

from __future__ import annotations

from apnap.cards.grammar.abilities.spells import alternative_cost
from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Other,
    Pronoun,
    Subject,
    is_single,
    substitute,
)
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import (
    IS_THIS,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Costs,
    all_of,
    any_of,
    instructions,
    steps,
    times,
)
from apnap.cards.grammar.instructions.choosing.paying import may_pay
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

# Costs

phrases("beneficiary", {"an opponent": t.Chosen(OPPONENT), "each other player": t.Each(OPPONENT)})


@rule("gift_of_life", "<beneficiary> gain(s) <integer> life")
def gift_of_life(who: t.Ref, amount: int) -> Costs:
    """It can't be paid unless they can gain life (119.7)."""
    return (t.Perform(t.GainLife(amount, who)),)


rule("ability", "[if <condition> ,] rather than pay ~ 's mana cost , you may have <gift_of_life>")(alternative_cost)
rule("keyword_cost", "— <gift_of_life>")(lambda costs: costs)


@rule("order", "pay <open_payment>", penalty=1)
def pay_any_amount(costs: Costs) -> t.Effect | None:
    """To decline is to pay none."""
    return may_pay(costs) if t.ChosenX(0) in costs else None


@rule("sentence", "this cost is reduced by <symbol> <multiplier>")
def reduced(symbol: str, count: t.Amount) -> Sentence | None:
    return Sentence("reduced", times(-int(symbol), count)) if symbol.isdigit() else None


@link("reduced")
def _reduced(passage: Passage, sentence: Sentence) -> Passage | None:
    match passage.parts[-1]:
        case t.MayPay(costs=(t.ManaCost(symbols=(symbol,), times=1),)) as offer if symbol.isdigit():
            owed = t.NotNegative(t.Plus((int(symbol), sentence.effect)))
            return passage.with_last(offer.but(costs=(t.ManaCost(("1",), owed),)))
    return None


@rule("ability", "<costs> : <effect> . x is <amount>", penalty=2)
def x_is_defined(costs: Costs, effect: t.Effect, amount: t.Amount) -> Abilities | None:
    """With no exiled card to measure, X is undefined and the cost can't be paid (107.3c)."""
    for pronoun in find(amount, Pronoun) if isinstance(amount, t.Quantity) else ():
        if pronoun.noun != "card" or Earlier("exiled") not in find(effect, Earlier):
            return None
        amount = substitute(amount, pronoun, Earlier("exiled"))
    if not any(map(uses_x, costs)) or not isinstance(amount, t.Stat | t.CountersOn) or find(amount, t.Target):
        return None
    is_there = t.Exists(Earlier("exiled")) if find(amount, Earlier) else None
    return (t.Activated((*costs, t.XIs(amount)), effect, only_if=is_there),)


phrases("terms", {"only ~ 's owner may activate this ability": t.OpenTo(t.Is(t.OwnerOf(THIS)))})
phrases("further_rule", {"during their turn": (("only_if", YOUR_TURN),)})  # "you" is whoever activates it (109.5)

# Attaching


@rule("ability", "~ can be attached only to (a|an) <noun>")
def attached_only_to(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent" or noun.plural:
        return None
    return (t.Static(t.Forbid(t.When(EventKind.ATTACH, IS_THIS, source=t.Not(noun.anywhere())))),)


rule("order", "attach <things> to (<player>|<counter_holder>)", penalty=3)(t.Attach)


@rule("order", "attach ~ to another one of your opponents chosen at random")
def attach_at_random() -> t.Effect:
    return t.Attach(THIS, t.Chosen(all_of(OPPONENT, t.NewHostFor(THIS)), at_random=True))


@rule("order", "attach <object> to <some> of their choice")
@rule("deed", "attaches <object> to <some> of their choice")
def attach_as_they_choose(what: t.Ref, host: t.Ref) -> t.Effect | None:
    return t.Attach(what, host) if is_single(host) else None


@rule("qualifier", "that (was|were) attached to <object>", penalty=1)
def was_attached(host: t.Ref) -> t.Filter | None:
    return None if find(host, t.Target) else t.LastAttachedTo(host)


@rule("ability", "as ~ is turned face up , <clause>")
def as_turned_up(effect: t.Effect) -> Abilities | None:
    pronouns = set(find(effect, Pronoun))
    if find(effect, t.Target) or [(each.noun, each.plural) for each in pronouns] != [("object", False)]:
        return None
    return (t.AsTurnedUp(substitute(effect, pronouns.pop(), THIS)),)


# Exchanges


@rule(
    "order",
    "exchange control of <object> and <@> [<=another>] target <noun> that shares one of those types with it",
    penalty=-1,
)
def exchange_alike(one: t.Ref, at: int, another: str | None, noun: Noun) -> t.Effect | None:
    kinds = find(one, t.IsType)
    if not find(one, t.Target) or len(kinds) < 2 or noun.kind != "permanent":
        return None
    alike = any_of(*(all_of(kind, t.Satisfies(t.Fits(one, kind))) for kind in kinds))
    other = Mention(t.Target(UNNUMBERED, all_of(noun.located(), Other() if another else None, alike)), at)
    return t.ExchangeControl(t.Together((one, other)))


@rule("order", "have <@> two target players exchange life totals")
def have_them_exchange(at: int) -> t.Effect:
    return t.ExchangeLife(Mention(t.Target(UNNUMBERED, t.IsPlayer(), 2, 2), at, "many"))


@rule(
    "effect",
    "[<effect> .] you and <player> each gain control of all <described> the other controls <duration> . <effect>",
)
def swap_all(first: t.Effect | None, other: t.Ref, noun: Noun, duration: t.Duration, rest: t.Effect) -> t.Effect | None:
    """Both groups are found before either changes hands, and "those" are then both."""
    if noun.kind != "permanent" or not noun.plural:
        return None
    theirs, yours = t.Role("group of theirs"), t.Role("group of yours")
    for pronoun in find(rest, Pronoun):
        rest = substitute(rest, pronoun, t.Together((theirs, yours))) if pronoun.plural else rest
    sides = ((theirs, other, YOU), (yours, YOU, other))
    found = [t.Labelled(role.name, t.Each(all_of(noun.located(), t.ControlledBy(old)))) for role, old, _ in sides]
    taken = [t.Apply(t.Modify(role, (t.SetController(new),)), duration) for role, _, new in sides]
    return steps(*filter(None, [first]), *map(t.Select, found), *taken, rest)


# Targets


@rule("sentence", "the new target must be (a|an) <one_kind_of_target>")
def new_target_is(test: t.Filter) -> Sentence:
    return Sentence("new target", t.Each(test))


@link("new target")
def _new_target(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    return passage.with_last(last.but(to=sentence.effect)) if isinstance(last, t.Retarget) and not last.to else None


# Tokens


phrases("qualifier", {"created with ~": t.CreatedWithThis()})


@rule("objects", "<@> all other tokens created with ~", penalty=-1)
def earlier_tokens(at: int) -> t.Ref:
    return Mention(t.Each(all_of(ON_FIELD, t.CreatedWithThis(), t.Not(t.Is(Earlier("created"))))), at, "many")


@rule("order", "create <creation> that's blocking <objects>", penalty=-1)
def create_blocking(creation: t.CreateTokens, attacker: t.Ref) -> t.Effect | None:
    if not is_single(attacker) or not isinstance(creation.token, t.Face) or creation.who is not Subject():
        return None
    return t.CreateBlocking(attacker, creation)


@rule("sentence", "the token enters tapped and attacking <token_defender>", penalty=1)
def enters_attacking(whom: t.Ref) -> Sentence:
    return Sentence("attacking whom", whom)


@link("attacking whom")
def _attacking_whom(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if passage.open_branch or not isinstance(last, t.CreateTokens):
        return None
    return passage.with_last(steps(*before, last.but(tapped=True, attacking=True, whom=sentence.effect)))
