"""Perpetual changes, and boons: wordings of digital cards, which the Comprehensive Rules do not define."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, bare, with_subject
from apnap.cards.grammar.build import IS_THIS, THIS, Abilities, Effects, all_of, together
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import changed, changes_of, joined
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find


def _also_as_a_spell(change: t.Change) -> t.Change:
    """The card may be an instant or a sorcery, which deals its damage from the stack."""
    match change:
        case t.Grant(ability=t.Static(effect=t.Replace(when=t.When(kind=EventKind.DAMAGE) as event)) as ability):
            if event.source is not None and IS_THIS in descendants(bare(event.source)):
                return t.Grant(ability.but(zones=(*ability.zones, Zone.STACK)))
    return change


@rule("action", "perpetually <predicates>")
def perpetually(effects: Effects) -> t.Effect | None:
    changes = changes_of(effects)
    if changes is None or any(isinstance(each, t.SetController) for each in changes):
        return None
    if any(find(each, t.ConjureDuplicate) for each in changes):
        return None  # the engine makes no duplicate of a card that has been changed
    return t.Perpetually(t.Modify(Subject(), tuple(map(_also_as_a_spell, changes))))


@rule("action", "perpetually <predicates> and perpetually <predicates>", penalty=-1)
def perpetually_both(first: Effects, second: Effects) -> t.Effect | None:
    return perpetually(joined(first, second))


@rule("clause", "<object's> base power perpetually becomes [equal to] <amount>")
def perpetual_power(what: t.Ref, amount: t.Amount) -> t.Effect:
    return t.Perpetually(t.Modify(what, (t.SetPT(amount, None),)))


@rule("order", "get a one-time boon with <quoted>")
def boon(abilities: Abilities) -> t.Effect | None:
    """It triggers once, whenever that may be, as a delayed ability does. Only the two sources would tell them apart."""
    ability = abilities[0]
    if len(abilities) > 1 or not isinstance(ability, t.Triggered) or ability.zones != (Zone.BATTLEFIELD,):
        return None
    has_a_source = THIS in descendants(bare(ability), t.Grant) or find(ability, t.Target, t.Grant)
    return None if has_a_source or ability.condition else t.Delayed(ability, is_a_boon=True)


@rule("random_one", "<@> a random <noun>")
def random_one(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return Mention(t.Chosen(test, at_random=True), at) if test and not noun.plural else None


@rule("random_one", "<@> (a|an) <noun> of your choice <control>", penalty=1)
def one_of_your_choice(at: int, noun: Noun, control: t.Filter) -> t.Ref | None:
    return Mention(t.Chosen(all_of(noun.located(), control)), at) if noun.kind == "permanent" else None


rule("random_one", "<object> and <random_one>", penalty=1)(together)


@rule("clause", "<random_one> <action>", penalty=2)
def changed_for_good(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    return with_subject(effect, what) if isinstance(effect, t.Perpetually) else None


@rule("action", "perpetually incorporates <symbols> and <predicates>")
def incorporates(symbols: tuple[str, ...], effects: Effects) -> t.Effect | None:
    return perpetually(joined(changed(t.AddManaCost(t.ManaCost(symbols))), effects))
