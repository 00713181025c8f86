"""Subjects with their verbs, and what qualifies them: "may", "for each", "unless"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Pronoun,
    Subject,
    ThatMuch,
    WhereX,
    bare,
    is_single,
    substitute,
    with_subject,
)
from apnap.cards.grammar.build import CREATURE, ON_FIELD, YOU, all_of, any_of, instructions, steps, times
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.references import Span
from apnap.cards.grammar.statics.predicates import unsettles
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find, rewrite

_ANY_BUT_BATTLES = any_of(all_of(ON_FIELD, any_of(CREATURE, t.IsType("planeswalker"))), t.IsPlayer())
_OPTIONAL = (t.May, t.MayPay, t.EachMay)
REPEATABLE = (t.Proliferate, t.Explore, t.CreateTokens)

# The field that "for each" multiplies.
SCALED: dict[type[Node], str] = {
    t.AddMana: "times",
    t.CreateTokens: "count",
    t.Damage: "amount",
    t.Draw: "count",
    t.GainLife: "amount",
    t.LoseLife: "amount",
    t.Mill: "count",
    t.PutCounters: "count",
}


def _then(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """What follows "may A and" is part of the option, so it is never a step of its own."""
    return None if isinstance(instructions(first)[-1], _OPTIONAL) else steps(first, second)


for _one, _several in (("order", "orders"), ("deed", "deeds"), ("action", "actions")):
    same(_several, f"<{_one}>")
    same(f"{_one}_list", f"<{_one}> ,")
    rule(f"{_one}_list", f"<{_one}_list> <{_one}> ,")(_then)
    rule(_several, f"<{_several}> (and|, then|and then) <{_one}>", f"<{_one}_list> (and|then) <{_one}>")(_then)


@rule("order", "<order> <multiplier>")
@rule("deed", "<deed> <multiplier>")
@rule("action", "<action> <multiplier>")
def for_each(effect: t.Effect, count: t.Amount) -> t.Effect | None:
    field = SCALED.get(type(effect))
    what = effect.what if isinstance(effect, t.Discard | t.Sacrifice | t.Tap) else None
    if isinstance(what, Mention) and isinstance(one := what.ref, t.Chosen) and (one.least, one.most) == (1, 1):
        return effect.but(what=what.but(ref=one.but(least=count, most=count), number="many"))
    # Any other verb is repeated rather than scaled; and a copy "for each" is a copy of each.
    if field is None or isinstance(getattr(effect, "token", None), t.Ref):
        return None
    if isinstance(effect, t.AddMana) and len(effect.options) > 1:
        return None  # the choice would be made anew for each
    return effect.but(**{field: times(getattr(effect, field), count)})


@rule("orders", "<orders> and <order> <multiplier>", "<order_list> and <order> <multiplier>")
@rule("deeds", "<deeds> and <deed> <multiplier>", "<deed_list> and <deed> <multiplier>")
@rule("clauses", "<clauses> and <clause> <multiplier>", penalty=1)
def all_for_each(first: t.Effect, second: t.Effect, count: t.Amount) -> t.Effect | None:
    """In "draw a card and lose 1 life for each Elf", both may be counted. This reading ties with the other, so the
    line is refused."""
    *before, last = instructions(first)
    is_fixed = type(last) in SCALED and isinstance(getattr(last, SCALED[type(last)]), int)
    one, other = for_each(last, count) if is_fixed else None, for_each(second, count)
    return steps(*before, one, other) if one and other else None


@rule("order", "<order> <repetition>")
@rule("deed", "<deed> <repetition>")
@rule("action", "<action> <repetition>")
def repeated(effect: t.Effect, count: t.Amount) -> t.Effect | None:
    return t.Repeat(count, effect) if isinstance(effect, REPEATABLE) else None


phrases("repetition", {"twice": 2})
same("repetition", "<count> times")


@rule("instruction", "for each <@> <tally> , <clause>")
def for_each_of(at: int, count: t.Amount, effect: t.Effect) -> t.Effect | None:
    """Only where it makes no difference that the instruction is followed for all of them at once."""
    if not find(effect, Pronoun) and not find(effect, t.Target) and not find(effect, t.Chosen):
        return for_each(effect, count)
    if isinstance(count, t.Count) and isinstance(effect, t.CreateTokens) and not find(effect, t.Target):
        return t.ForEach(Mention(count.of, at, "each"), effect)
    return None


@rule("instruction", "for each of <@> <objects> , <clause>")
def for_each_of_them(at: int, them: t.Ref, effect: t.Effect) -> t.Effect | None:
    if not isinstance(them, Pronoun) or not isinstance(effect, t.CreateTokens):
        return None
    return t.ForEach(Mention(them, at, "each", "creature"), effect)


@rule("instruction", "for each of <@> <objects> , <clauses>")
def for_each_in_turn(at: int, them: t.Ref, effect: t.Effect) -> t.Effect | None:
    """A library has one top card at a time, so this is done for one after another (608.2f)."""
    first = bare(instructions(effect)[0])
    if not isinstance(them, Pronoun) or first is not t.Move(t.TopOfLibrary(YOU), Zone.EXILE) or find(effect, t.Target):
        return None
    if not all(isinstance(step, t.Damage) for step in instructions(effect)[1:]):
        return None
    for pronoun in find(effect, Pronoun):
        effect = substitute(effect, pronoun, t.Role("each")) if pronoun.noun == "recipient" else effect
    return t.ForEach(Mention(them, at, "each", "recipient"), effect)


@rule("order", "choose <@> <how_many> target creatures , planeswalkers , and/or players")
def choose_recipients(at: int, span: Span) -> t.Effect:
    return t.Select(Mention(t.Target(UNNUMBERED, _ANY_BUT_BATTLES, *span), at, "many"))


@rule("order", "may [then] <orders>")
@rule("deed", "may [then] <orders>")
def may(action: t.Effect) -> t.Effect:
    return t.May(action, who=Subject())


@rule("order", "may pay <payment>")
@rule("deed", "may pay <payment>")
def may_pay(costs: tuple[t.Cost, ...]) -> t.Effect:
    return t.MayPay(costs, who=Subject())


@rule("clause", "[you] <orders>")
def you_do(effect: t.Effect) -> t.Effect | None:
    return players_do(YOU, effect)


@rule("clause", "<players> <deeds>")
@rule("clause", "<they> <orders>")
def players_do(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    if who is not YOU and not isinstance(who, Pronoun):
        effect = steps(*map(_of_their_own, instructions(effect)))
    if who is not YOU and not _says_who(who, effect):
        return None
    if isinstance(who, Mention) and _is_described(who) and len(instructions(effect)) > 1:
        # What the first instruction does to them must not change who follows the rest.
        those = t.Role("player described")
        done_by_those = players_do(Mention(those, who.at + 1, "each", "player"), effect)
        return done_by_those and steps(t.Select(t.Labelled(those.name, who)), done_by_those)
    if not is_single(who):
        if isinstance(effect, t.May) and effect.who is Subject():
            return _each_may(who, effect.action)
        if not _can_be_done_together(effect):
            return None
        effect = _counted_apart(effect)
    chooser = t.Role("chooser")
    effect = rewrite(effect, lambda n: n.but(filter=with_subject(n.filter, chooser)) if isinstance(n, t.Chosen) else n)
    if not is_single(who):
        effect = rewrite(effect, _for_each_actor)
    done: t.Effect = with_subject(effect, who)
    return done


def _of_their_own(step: t.Effect) -> t.Effect:
    """In "each opponent untaps all lands they control", only "they" says whose are meant."""
    acted_on = step.on if isinstance(step, t.PutCounters) else step.what if isinstance(step, t.Tap | t.Untap) else None
    if acted_on is not None and isinstance(bare(acted_on), t.Each):
        for test in find(step, t.ControlledBy):
            step = substitute(step, test, t.ControlledBy(Subject())) if isinstance(test.who, Pronoun) else step
    return step


def _is_described(who: Mention) -> bool:
    return isinstance(who.ref, t.Each) and bool(find(who, t.Satisfies))


# It makes no difference who does these.
_IMPERSONAL = (t.Reveal, t.Discard, t.Destroy, t.Tap, t.Untap)


def _says_who(who: t.Ref, effect: t.Effect) -> bool:
    if any(Subject() not in (put.on, put.by) for put in find(effect, t.PutCounters, t.Ability)):
        return False  # the tree has the controller put them, and some effects care who does
    if Subject() not in descendants(effect) and any(isinstance(m.ref, t.Target) for m in find(who, Mention)):
        return False
    return all(Subject() in descendants(step) or isinstance(step, _IMPERSONAL) for step in instructions(effect))


def _each_may(who: t.Ref, action: t.Effect) -> t.Effect | None:
    at = min((mention.at for mention in find(who, Mention)), default=0)
    done = players_do(Mention(t.Role("willing"), at, "each", "player"), action)
    return t.EachMay(who, done) if done else None


def _can_be_done_together(effect: t.Effect) -> bool:
    """What several players did is remembered as one whole, so a later step may not need each one's share."""
    if any(isinstance(part, _OPTIONAL) for part in descendants(effect)):
        return False
    for put in find(effect, t.PutCounters, t.Ability):
        whose = [test.who for test in find(put.on, t.ControlledBy)]
        if put.by is Subject() and not any(who is Subject() or isinstance(who, Pronoun) for who in whose):
            return False  # the tree could not say who puts which
    for move in find(effect, t.Move):
        from_their_own = any(
            isinstance(part, Pronoun | t.Rest) or part is t.OwnedBy(Subject()) for part in descendants(move.what)
        )
        if move.to == Zone.BATTLEFIELD and not (move.owners_control or from_their_own):
            return False
    later = instructions(_counted_apart(effect))[1:]
    return not any(_looks_back(step) for step in later if not _only_passes_on(step))


def _only_passes_on(step: t.Effect) -> bool:
    """What is done to all of the cards, whoever's share they are."""
    if isinstance(step, t.Move) and isinstance(named := bare(step.what), t.Each | Earlier | t.Those):
        return not find(named, t.Quantity) and not find(named, t.Shares)
    return isinstance(step, t.Move | t.Reveal) and isinstance(step.what, Pronoun)


def _counted_apart(effect: t.Effect) -> t.Effect:
    """In "each player discards their hand, then draws that many cards", each counts their own."""
    match instructions(effect):
        case [t.Discard() | t.Move() as first, t.Draw(count=ThatMuch()) as draw] if not is_single(first.what):
            verb = "discarded" if isinstance(first, t.Discard) else "moved"
            return steps(first, draw.but(count=t.Count(t.Those(t.ThisWay(verb), t.OwnedBy(t.Role("actor"))))))
    return effect


def _for_each_actor(node: Node) -> Node:
    """Where several players search, "their library" is each one's own. So is what each chooses to copy."""
    if isinstance(node, t.PutCounters) and node.by is Subject():
        return node.but(by=t.ControllerOf(t.Candidate()))
    if isinstance(node, t.CreateTokens) and isinstance(node.token, Mention) and isinstance(node.token.ref, t.Chosen):
        return node.but(token=node.token.but(ref=node.token.ref.but(by=t.Role("actor"))))
    is_their_search = isinstance(node, t.Search) and node.who is Subject()
    return with_subject(node, t.Role("actor")).but(who=Subject()) if is_their_search else node


def _looks_back(effect: t.Effect) -> bool:
    return any(
        isinstance(part, (ThatMuch, Earlier, t.AmountThisWay)) or (isinstance(part, Pronoun) and part.noun != "player")
        for part in descendants(rewrite(effect, lambda node: 0 if _says_whose(node) else node))
    )


def _says_whose(node: Node) -> bool:
    """ "The greatest number of cards a player discarded this way" takes the whole apart by itself."""
    match node:
        case t.Greatest(amount=t.Count(of=t.Those(filter=test))):
            return t.OwnedBy(t.Candidate()) in descendants(test)
    return False


@rule("clause", "<@> <player> and <player> each <orders>")
def two_players_do(at: int, one: t.Ref, other: t.Ref, effect: t.Effect) -> t.Effect | None:
    return players_do(Mention(t.Together((one, other)), at, "each", "player"), effect)


@rule("clause", "<players> each <orders>")
def players_each_do(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    return None if is_single(who) else players_do(who, effect)


@rule("clause", "<objects> [each|both] <actions>")
def objects_do(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    reflexive = any(isinstance(s, t.Fight) or getattr(s, "to", None) is Subject() for s in instructions(effect))
    earlier = tuple(step.effect for step in instructions(effect)[:-1] if isinstance(step, t.Apply))
    if unsettles(what, earlier):
        return None
    return None if reflexive and not is_single(what) else with_subject(effect, what)


@rule("order", "have <objects> <actions>")
def have_objects_do(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    return objects_do(what, effect)


@rule("order", "have <players> <order>")
def have_players_do(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    return players_do(who, effect)


same("clauses", "<clause>")
same("clause_list", "<clause> ,")
rule("clause_list", "<clause_list> <clause> ,", penalty=1)(_then)
rule("clauses", "<clauses> (and|, and|, then) <clause>", "<clause_list> (and|then) <clause>", penalty=1)(_then)


# "Unless" and a trailing "if" govern one clause: after "A and B" it is not clear how much they govern.


def is_one_thing(effect: t.Effect) -> bool:
    return len(instructions(effect)) == 1


@rule("guarded", "<clause> unless <player> pay(s) <payment>")
def unless_paid(effect: t.Effect, who: t.Ref, costs: tuple[t.Cost, ...]) -> t.Effect | None:
    return t.MayPay(costs, otherwise=effect, who=who) if is_one_thing(effect) else None


PAYABLE = (t.Sacrifice, t.Discard, t.Move, t.Tap, t.Untap, t.RemoveCounters, t.PutCounters, t.Mill)


@rule("guarded", "<clause> unless <player> (<order>|<deed>)")
def unless_done(effect: t.Effect, who: t.Ref, action: t.Effect) -> t.Effect | None:
    """What may be done instead is a cost (118.12a)."""
    done = players_do(who, action) if isinstance(action, PAYABLE) else None
    if done is None or any(isinstance(m.ref, t.Target) and m is not who for m in find(done, Mention)):
        return None
    return unless_paid(effect, who, (t.Perform(done),))


@rule("guarded", "<clause> <=if|unless> <condition>")
def only_if(effect: t.Effect, word: str, condition: t.Condition) -> t.Effect | None:
    return t.If(condition if word == "if" else t.Untrue(condition), effect) if is_one_thing(effect) else None


same("instruction", "<clauses>", "<guarded>")
rule("instruction", "<clauses> , then <guarded>")(_then)


@rule("instruction", "<clause> , where x is <amount> , (then|and) <clauses>")
def goes_on_after_x(first: t.Effect, amount: t.Amount, rest: t.Effect) -> t.Effect | None:
    return None if isinstance(first, _OPTIONAL) else steps(WhereX(first, amount), rest)
