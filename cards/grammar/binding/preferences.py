"""The principles that decide among several things which a pronoun could mean.

The exclusions say what it cannot mean, and all of them apply. If a doubt is left, the first preference that names one
thing settles it. Each must hold for any card at all: where English leaves it open, the pronoun is refused.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, Standing
from apnap.cards.grammar.binding.placeholders import ExiledWith, Mention, Pronoun, WhereX, bare
from apnap.cards.grammar.build import IS_THIS, THIS, conjuncts
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants
from apnap.model.types import PERMANENT_TYPES

Antecedents = list[Antecedent]

OF_THE_STACK = (t.CopyOnStack, t.CounterSpell, t.Retarget)
_ONLY_OF_PERMANENTS = (
    t.Attach,
    t.Connive,
    t.Destroy,
    t.Explore,
    t.Fight,
    t.Goad,
    t.MissUntap,
    t.PhaseOut,
    t.Regenerate,
    t.RemoveFromCombat,
    t.Sacrifice,
    t.Tap,
    t.Transform,
    t.Untap,
)
_ALSO_OF_CARDS = (t.Modify, t.PutCounters, t.RemoveCounters, t.BecomeCopy)
_GIVEN_UP = frozenset(map(t.ThisWay, ("discarded", "drawn", "sacrificed")))
_CREATED = t.ThisWay("created")
_BOUND = (t.Role("each"), t.Role("actor"))


class Doubt(NamedTuple):
    """A pronoun where it stands. `others` are what the later pronouns of its instruction plainly mean."""

    pronoun: Pronoun
    parent: Node | None
    enclosing: tuple[Node, ...]
    instruction: int
    in_spell: bool
    sacrificed: frozenset[Node]
    others: frozenset[Node]

    @property
    def is_it(self) -> bool:
        """ "It" and "they" go on with what is being talked about, where "that creature" may reach back past it."""
        return self.pronoun.noun == "object" or self.pronoun.personal

    @property
    def deals_damage(self) -> bool:
        return isinstance(self.parent, t.Damage) and self.parent.source is self.pronoun

    @property
    def asks_about_a_card(self) -> bool:
        parent = self.parent
        is_tested = isinstance(parent, t.Fits) and t.Status("card") in conjuncts(parent.filter)
        return is_tested or isinstance(parent, t.Reveal | t.BecomePlotted) or self.pronoun.noun == "card"

    @property
    def needs_a_permanent(self) -> bool:
        parent = self.parent
        resizes = isinstance(parent, t.Modify) and any(isinstance(each, t.AddPT | t.SetPT) for each in parent.changes)
        return resizes or isinstance(parent, _ONLY_OF_PERMANENTS)


def settled(doubt: Doubt, fitting: Antecedents) -> Antecedent | None:
    """The one thing that the pronoun means, if the principles leave no doubt."""
    for is_ruled_out in _EXCLUSIONS:
        fitting = [a for a in fitting if not is_ruled_out(doubt, a)] or fitting
    for preferred in (_the_only_one, _bound_by_the_clause, _called_by_that_noun, _still_in_view):
        found = preferred(doubt, fitting)
        if len({a.meaning for a in found}) == 1:
            return found[-1] if found[-1].meaning else None
    return None


# What it cannot mean


def _is_out_of_scope(doubt: Doubt, a: Antecedent) -> bool:
    """ "Each creature" is one creature only within its own instruction."""
    return a.standing == Standing.ONE_OF_EACH and a.instruction < doubt.instruction and "player" not in a.nouns


def _is_yet_to_come(doubt: Doubt, a: Antecedent) -> bool:
    """The X of a token is worked out before there is a token."""
    clause = next((outer for outer in reversed(doubt.enclosing) if isinstance(outer, t.Effect)), None)
    is_made = a.meaning is _CREATED or "unnamed" in a.called
    return isinstance(clause, WhereX) and is_made and a.instruction == doubt.instruction


def _is_another_party(doubt: Doubt, a: Antecedent) -> bool:
    """Nothing becomes a copy of itself, and in "it deals damage to that creature" the two are not the same."""
    copied = isinstance(doubt.parent, t.BecomeCopy) and doubt.parent.of is doubt.pronoun
    event = doubt.enclosing[-2] if len(doubt.enclosing) > 1 else None
    if isinstance(event, t.When) and event.subject is doubt.parent and event.source and bare(event.source) is IS_THIS:
        return a.meaning is THIS
    return a.instruction == doubt.instruction if copied else doubt.deals_damage and a.meaning in doubt.others


def _is_no_permanent(doubt: Doubt, a: Antecedent) -> bool:
    if isinstance(doubt.parent, _ALSO_OF_CARDS) and a.meaning in _GIVEN_UP:
        return True
    could_become_one = not a.nouns.isdisjoint({"permanent_card", *PERMANENT_TYPES})
    is_elsewhere = "permanent" not in a.nouns and ("card" in a.nouns or ("spell" in a.nouns and not could_become_one))
    return doubt.needs_a_permanent and (is_elsewhere or a.meaning in _GIVEN_UP)


def _has_no_size(doubt: Doubt, a: Antecedent) -> bool:
    """A battle that is attacked is not what gets bigger."""
    resizes = isinstance(doubt.parent, t.Modify) and all(isinstance(each, t.AddPT) for each in doubt.parent.changes)
    asks = isinstance(doubt.parent, t.Stat) and doubt.parent.name in ("power", "toughness")
    return (resizes or asks) and a.meaning is t.Role("source") and "battle" in a.nouns and "creature" not in a.nouns


def _is_unseen(doubt: Doubt, a: Antecedent) -> bool:
    """Nothing is asked of a card that was drawn, unless it has been revealed since."""
    return a.meaning is t.ThisWay("drawn") and isinstance(doubt.parent, t.Fits | t.ControllerOf | t.CountersOn)


def _is_called_the_copy(doubt: Doubt, a: Antecedent) -> bool:
    return "copy" in a.called and doubt.is_it and isinstance(doubt.parent, t.Move)


def _is_not_on_the_stack(doubt: Doubt, a: Antecedent) -> bool:
    is_there = not a.nouns.isdisjoint({"spell", "ability"}) or (a.meaning is THIS and doubt.in_spell)
    return isinstance(doubt.parent, OF_THE_STACK) and doubt.parent.what is doubt.pronoun and not is_there


def _is_no_card(doubt: Doubt, a: Antecedent) -> bool:
    return doubt.asks_about_a_card and (a.meaning is _CREATED or (a.meaning is THIS and a.standing == Standing.OBLIQUE))


def _may_be_a_player(doubt: Doubt, a: Antecedent) -> bool:
    needs_an_object = doubt.needs_a_permanent or isinstance(doubt.parent, t.Stat | t.Modify) or doubt.deals_damage
    return needs_an_object and "recipient" in a.nouns


def _would_be_you(doubt: Doubt, a: Antecedent) -> bool:
    """The controller of the source is called "you"."""
    return isinstance(doubt.parent, t.ControllerOf) and a.meaning is THIS


def _is_the_spell_itself(doubt: Doubt, a: Antecedent) -> bool:
    """An instant or sorcery does not ask what it is itself."""
    is_asked = isinstance(doubt.parent, t.Fits | t.Shares | t.Stat)
    return doubt.in_spell and a.meaning is THIS and (is_asked or doubt.needs_a_permanent)


def _is_the_host(doubt: Doubt, a: Antecedent) -> bool:
    """Beside "a creature", the host goes on being called "equipped creature"."""
    return not doubt.is_it and a.meaning in (t.Role("subject"), t.Role("source")) and "host" in a.called


_EXCLUSIONS: tuple[Callable[[Doubt, Antecedent], bool], ...] = (
    _is_out_of_scope,
    _is_yet_to_come,
    _is_another_party,
    _is_no_permanent,
    _has_no_size,
    _is_unseen,
    _is_called_the_copy,
    _is_not_on_the_stack,
    _is_no_card,
    _may_be_a_player,
    _would_be_you,
    _is_the_spell_itself,
    _is_the_host,
)


# What it does mean


def _the_only_one(doubt: Doubt, fitting: Antecedents) -> Antecedents:
    return fitting


def _bound_by_the_clause(doubt: Doubt, fitting: Antecedents) -> Antecedents:
    """Some wordings fix what "it" is by their own shape."""
    own = [a for a in fitting if a.instruction == doubt.instruction]
    parent, outer = doubt.parent, doubt.enclosing
    clause = next((each for each in reversed(outer) if isinstance(each, t.Effect)), None)
    if not doubt.is_it:
        return []
    if isinstance(parent, t.Stat) and parent.name in ("power", "toughness") and isinstance(clause, t.Damage):
        # Between "A deals damage" and "to B", it is A's.
        recipients = [part.at for part in descendants(clause.to) if isinstance(part, Mention | Pronoun)]
        precedes = doubt.pronoun in descendants(clause.amount) if isinstance(clause.amount, Node) else False
        is_between = precedes and all(at > doubt.pronoun.at for at in recipients) and bool(recipients)
        return own[-1:] if is_between and own and own[-1].standing != Standing.OBLIQUE else []
    if isinstance(parent, t.Shares) and any(isinstance(each, t.Together) for each in outer):
        return own[-1:]  # "A and each other creature that shares a color with it"
    if isinstance(parent, t.CreateTokens) and len(outer) > 1 and isinstance(outer[-2], t.ForEach):
        return [a for a in fitting if a.meaning is t.Role("each")]
    who = getattr(parent, "who", None)
    if isinstance(parent, t.Sacrifice) and isinstance(who, Mention) and isinstance(who.ref, t.ControllerOf):
        return own[-1:]  # "A's controller sacrifices it"
    if _goes_on_with_a_new_card(doubt):
        return [a for a in fitting if a.meaning is t.ThisWay("moved") and a.instruction == doubt.instruction - 1]
    if isinstance(parent, ExiledWith):
        return [a for a in own[-1:] if a.meaning is THIS]
    if isinstance(parent, t.AttackedBy):
        return [a for a in fitting if "attacker" in a.called]
    return []


def _goes_on_with_a_new_card(doubt: Doubt) -> bool:
    """ "Seek a card and put it onto the battlefield", "exile a card and put a cage counter on it"."""
    parent, outer = doubt.parent, doubt.enclosing[-2:-1]
    if not outer or not isinstance(outer[0], t.Steps) or parent not in outer[0].steps[1:]:
        return False
    before = outer[0].steps[outer[0].steps.index(parent) - 1]
    if not (isinstance(before, t.Move) and isinstance(card := bare(before.what), t.Chosen)):
        return False
    if isinstance(parent, t.PutCounters):
        return before.to == Zone.EXILE and isinstance(doubt.enclosing[-3:][0], t.May) and "/" not in str(parent.kind)
    return isinstance(parent, t.Move | t.Manifest) and before.to == Zone.HAND and card.at_random


def _called_by_that_noun(doubt: Doubt, fitting: Antecedents) -> Antecedents:
    """After "a Sliver deals damage to a creature", "that creature" is the one that was called so."""
    are_parties = all(a.meaning in (t.Role("subject"), t.Role("source")) for a in fitting)
    return [a for a in fitting if doubt.pronoun.noun in a.called] if are_parties and not doubt.is_it else []


def _still_in_view(doubt: Doubt, fitting: Antecedents) -> Antecedents:
    """What the latest clause to name any of them was about."""
    latest = [a for a in fitting if a.instruction == fitting[-1].instruction]
    heads = [a for a in latest if a.standing != Standing.OBLIQUE]
    carried = [a for a in heads if a.standing == Standing.PRONOUN]
    if doubt.is_it and carried and all(a in carried or a.meaning is THIS for a in heads) and not doubt.deals_damage:
        heads = carried  # what was "it" stays so beside the source, which has its name
    if not heads or not _can_be_carried_on(doubt, heads[-1], fitting):
        return []
    return heads


def _can_be_carried_on(doubt: Doubt, head: Antecedent, fitting: Antecedents) -> bool:
    parent = doubt.parent
    goes_on_within = head.standing == Standing.PRONOUN or isinstance(parent, t.Fits | t.ControllerOf)
    if head.instruction == doubt.instruction and not (doubt.is_it and goes_on_within):
        return False
    if doubt.pronoun.noun == "player":
        rivals = [a for a in fitting if a.meaning is not head.meaning]
        return doubt.is_it or all(a.standing in (Standing.OBLIQUE, Standing.ONE_OF_EACH) for a in rivals)
    if head.meaning is THIS:
        return _can_be_the_source(doubt, fitting)
    if doubt.deals_damage and any(a.meaning is THIS for a in fitting):
        # A source that has set the sentence going may well be the one to deal the damage.
        assert isinstance(parent, t.Damage)
        by_its_power = isinstance(parent.amount, t.Stat) and isinstance(parent.amount.of, Pronoun)
        is_a_party = head.meaning in (t.Role("subject"), t.Role("source"))
        return is_a_party or (by_its_power and "permanent" in head.nouns and head.meaning not in _GIVEN_UP)
    if head.salience == Salience.ASIDE and not doubt.deals_damage:
        return doubt.asks_about_a_card or (isinstance(parent, t.Stat) and parent.name == "mana_value")
    if doubt.pronoun.noun == "card" and isinstance(head.meaning, t.ThisWay) and head.meaning is not _CREATED:
        return True
    return doubt.is_it or (head.salience == Salience.FOCUS and head.meaning not in (_CREATED, *_BOUND))


def _can_be_the_source(doubt: Doubt, fitting: Antecedents) -> bool:
    """A question is more likely about a stranger, and a card that has just gone somewhere may be the one to move."""
    parent = doubt.parent
    if doubt.pronoun.past or isinstance(parent, t.Fits | t.Stat | t.Shares | t.OwnerOf | t.CreateTokens):
        return False
    if THIS in doubt.sacrificed:
        return doubt.deals_damage
    has_moved = any(isinstance(a.meaning, t.Role) and "card" in a.nouns for a in fitting)
    return not (isinstance(parent, t.Move) and has_moved and parent.to != Zone.GRAVEYARD)
