"""Moving an Aura or Equipment to a host that a player picks (303.4j)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Mention,
    is_single,
)
from apnap.cards.grammar.build import (
    IS_THIS,
    ON_FIELD,
    OPPONENT,
    THIS,
    Abilities,
    all_of,
    any_of,
)
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


def _aura_on(at: int, hosts: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(ON_FIELD, t.IsType("aura"), t.AttachedTo(t.Each(hosts)))), at)


@rule("object", "<@> target aura [that's] attached to (a|an) <noun>", penalty=1)
def target_attached_aura(at: int, host: Noun) -> t.Ref | None:
    test = host.located()
    return _aura_on(at, test) if test and host.kind == "permanent" and not host.plural else None


rule("order", "unattach <objects>")(t.Unattach)


@rule("order", "unattach <@> all equipment from <objects>")
def unattach_all(at: int, hosts: t.Ref) -> t.Effect:
    return t.Unattach(Mention(t.Each(all_of(ON_FIELD, t.IsType("equipment"), t.AttachedTo(hosts))), at, "many"))


@rule("order", "attach <objects> to another <noun> [it can enchant]", penalty=-1)
def attach_to_another(what: t.Ref, host: Noun) -> t.Effect | None:
    test = host.located()
    if test is None or host.plural or host.kind != "permanent" or not is_single(what):
        return None
    return t.Attach(what, t.Chosen(all_of(test, t.NewHostFor(what))))


@rule(
    "instruction", "attach <@> target aura attached to a <type> or <type> to another permanent of that type", penalty=-2
)
def attach_to_one_of_a_kind(at: int, one: str, other: str) -> t.Effect:
    aura = _aura_on(at, all_of(ON_FIELD, any_of(t.IsType(one), t.IsType(other))))
    host = all_of(ON_FIELD, t.SharesTypeWithHostOf(aura, (one, other)), t.NewHostFor(aura))
    return t.Attach(aura, t.Chosen(host))


@rule("ability", "~ can be attached only to (a|an) <noun>")
def attached_only_to(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent" or noun.plural:
        return None
    return (t.Static(t.Forbid(t.When(EventKind.ATTACH, IS_THIS, source=t.Not(noun.anywhere())))),)


rule("order", "attach <things> to (<player>|<counter_holder>)", penalty=3)(t.Attach)


@rule("order", "attach ~ to another one of your opponents chosen at random")
def attach_at_random() -> t.Effect:
    return t.Attach(THIS, t.Chosen(all_of(OPPONENT, t.Not(t.Is(t.Host()))), at_random=True))


@rule("order", "attach <object> to <some> of their choice")
@rule("deed", "attaches <object> to <some> of their choice")
def attach_as_they_choose(what: t.Ref, host: t.Ref) -> t.Effect | None:
    return t.Attach(what, host) if is_single(host) else None


@rule("qualifier", "that (was|were) attached to <object>", penalty=1)
def was_attached(host: t.Ref) -> t.Filter | None:
    return None if find(host, t.Target) else t.LastAttachedTo(host)
