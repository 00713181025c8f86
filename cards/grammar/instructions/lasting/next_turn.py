"""Rules that hold during some player's next turn or next untap step."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, bare, is_single, with_subject
from apnap.cards.grammar.build import OPPONENT, YOU, Effects, Events, conjuncts, lasting
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until


def _is_a_player_now(who: t.Ref) -> bool:
    """Whose turn "its controller's next turn" is changes with control."""
    return is_single(who) and not isinstance(bare(who), t.ControllerOf)


def _duration(until: Until, who: t.Ref) -> t.Duration:
    return t.Duration(until, whose=None if who is YOU else who)


@rule("instruction", "during <player's> next turn , <rules_of_a_turn>")
def in_their_next_turn(who: t.Ref, rules: Effects) -> t.Effect | None:
    if not _is_a_player_now(who) or not all(isinstance(each, t.Forbid | t.Require | t.MayPlay) for each in rules):
        return None
    return lasting(tuple(map(t.InThatTurn, rules)), _duration(Until.END_OF_YOUR_NEXT_TURN, who))


rule("rules_of_a_turn", "<statements>")(lambda rules: rules)
rule("clause", "<rules_of_a_turn> during <player's> next turn")(lambda rules, who: in_their_next_turn(who, rules))


@rule("rules_of_a_turn", "<objects> attack(s) [<attacked>] if able")
def must_attack(what: t.Ref, whom: t.Filter | None) -> Effects:
    """In each combat of that turn (508.1d)."""
    return (t.Require(t.When(EventKind.ATTACK, t.Is(what), source=whom)),)


@rule("clause", "each opponent can't <player_acts> during (that player's|their) next turn", penalty=-1)
def each_opponent_cannot(events: Events) -> t.Effect | None:
    each = t.Role("each")
    bans = tuple(t.Forbid(event.but(player=t.Is(each))) for event in events)
    effect = in_their_next_turn(each, bans)
    return effect and t.ForEach(t.Each(OPPONENT), effect)


@rule("instruction", "until the end of <player's> next turn , <statements>", penalty=1)
def until_their_turn_is_over(who: t.Ref, effects: Effects) -> t.Effect | None:
    return lasting(effects, _duration(Until.END_OF_YOUR_NEXT_TURN, who)) if _is_a_player_now(who) else None


@rule("clause", "<objects> (doesn't|don't) untap during <player's> next untap step", penalty=1)
def stay_tapped(what: t.Ref, who: t.Ref) -> t.Effect | None:
    """A description takes in whatever fits it by then (611.2c), whoever controls that."""
    if not _is_a_player_now(who) or who is YOU:
        return None
    untapping = t.When(EventKind.UNTAP, t.Is(Subject()), source=t.Is(who))
    return t.Apply(t.Forbid(with_subject(untapping, what)), _duration(Until.YOUR_NEXT_UNTAP_STEP, who))


rule("instruction", "during <player's> next untap step , <objects> don't untap")(
    lambda who, what: stay_tapped(what, who)
)


@rule("clause", "<objects> doesn't untap during its controller's next untap step", penalty=1)
def attackers_stay_tapped(what: t.Ref) -> t.Effect | None:
    """Nothing is attacking in an untap step, so these can only be the creatures that are now."""
    group = what.ref if isinstance(what, Mention) and not isinstance(what, Pronoun) else None
    is_attacking = isinstance(group, t.Each) and t.Status("attacking") in conjuncts(group.filter)
    return t.MissUntap(what) if is_attacking else None
