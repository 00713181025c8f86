"""What the rules did not allow, and what stood in the way."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from apnap.constraints.registry import RULES, Guard
from apnap.game.core.interpreter import Scope
from apnap.game.game import Game
from apnap.game.query import in_force
from apnap.game.turn.step_names import step_name
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Illegal
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player, index
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, listed
from apnap.verify.explanation.keywords import KEYWORDS
from apnap.verify.explanation.points.costs import spelt
from apnap.verify.explanation.points.layers import stripper
from apnap.verify.explanation.points.misfits import failing, misfit, misfits, rule_about
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.recording import mentioned
from apnap.verify.explanation.sentences import place
from apnap.verify.explanation.telling import in_words, keyword_of, names, told

# The rule of the action that a prohibition falls on.
_FORBIDDEN = {EventKind.CAST: "601.3", EventKind.ACTIVATE: "602.5"}

_CHOSEN = (
    EventKind.TARGET,
    EventKind.ATTACK,
    EventKind.BLOCK,
    EventKind.BLOCKS,
    EventKind.BLOCKED,
    EventKind.PLAY_LAND,
)
_EVERYDAY = ("115.1", "117.1a", "118.3", "601.2c", "601.2h")


def forbidders(a: Account, g: Game, event: Event) -> list[Oid | None]:
    return [each.source for each in g.prohibitions(event) if if_known(g.forbids, each, event)]


def _forbidden(a: Account, g: Game, *events: Event) -> str | None:
    sources = [source for event in events for source in forbidders(a, g, event)]
    return (
        f"{names(a, dict.fromkeys(sources))} {'forbid' if len(set(sources)) > 1 else 'forbids'} it" if sources else None
    )


def _unfit(a: Account, g: Game, entity: Entity, wanted: t.Filter, scope: Any) -> str | None:
    return misfits(a, g, scope, entity, wanted) or None if isinstance(scope, Scope) else None


def _unmet(a: Account, g: Game, condition: t.Condition, scope: Scope) -> str:
    words = in_words(a, condition, scope)
    return f"that is allowed only if {words}" if words else "the condition for doing so is not met"


def _untimely(a: Account, g: Game, player: Player, *_: object) -> str:
    if g.state.active != player:
        return f"it is {g.state.active}'s turn"
    return "the stack is not empty" if g.state.step in ("main1", "main2") else f"it is the {step_name(g.state.step)}"


def _not_theirs(a: Account, g: Game, player: Player, source: Oid, zone: Zone) -> str:
    if g.obj(source).zone != zone:
        return f"{a.name(source)} is {place(g.obj(source).zone)}, and that ability works only {place(zone)}"
    return f"{g.controller(source)} controls {a.name(source)}"


def _not_ready(a: Account, g: Game, creature: Oid, player: Player | None) -> str:
    if not g.is_a(creature, "creature"):
        return f"{a.name(creature)} is not a creature"
    return (
        f"{a.name(creature)} is tapped"
        if g.tapped(creature)
        else f"{g.controller(creature)} controls {a.name(creature)}"
    )


def _of_the_first(predicate: str) -> Callable[..., str]:
    return lambda a, g, first, *_: f"{a.name(first)} {predicate}"


# By the name of a constraint: the fact that breaks it, from the account, the game and the constraint's arguments.
_FACTS: dict[str, Callable[..., str | None]] = {
    "not_forbidden": lambda a, g, event, *_: _forbidden(a, g, event),
    "attack_not_forbidden": _forbidden,
    "cost_can_happen": _forbidden,
    "block_not_forbidden": lambda a, g, events: _forbidden(a, g, *events),
    "fits_the_text": _unfit,
    "suits_the_permission": _unfit,
    "lacks_shroud": _of_the_first("has shroud"),
    "passes_hexproof": _of_the_first("has hexproof"),
    "passes_protection": lambda a, g, target, source: f"{a.name(target)} has protection from {a.name(source)}",
    "may_be_cast_now": _unmet,
    "may_be_activated_now": _unmet,
    "spell_is_timely": _untimely,
    "land_is_timely": _untimely,
    "ability_is_timely": _untimely,
    "has_land_play": lambda a, g, player, _: f"{player} has already played {g.lands_played(player)} this turn",
    "has_permission": lambda a, g, player, card, *_: (
        f"nothing lets {player} play it from {place(g.obj(card).zone).partition(' ')[2]}"
    ),
    "may_activate": _not_theirs,
    "has_uses_left": _of_the_first("has been used as often as it may be"),
    "not_summoning_sick": _of_the_first("has not been under its controller's control since their turn began"),
    "can_be_tapped": _of_the_first("is already tapped"),
    "can_be_untapped": _of_the_first("is not tapped"),
    "can_pay_life": lambda a, g, player, amount: f"it takes {amount} life, and {player} is at {g.life(player)}",
    "can_pay_loyalty": lambda a, g, oid, _: f"{a.name(oid)} has only {g.counters(oid, 'loyalty')} loyalty",
    "has_a_mana_cost": _of_the_first("has no mana cost"),
    "may_be_spent_on": lambda a, g, action, restriction, scope: (
        f"the mana from {a.name(getattr(scope, 'source', None))} may not be spent on that"
    ),
    "ready_to_attack": _not_ready,
    "ready_to_block": _not_ready,
    "lacks_defender": _of_the_first("has defender"),
    "reaches_flier": lambda a, g, blocker, attacker: (
        f"{a.name(attacker)} has flying, and {a.name(blocker)} has neither flying nor reach"
    ),
    "blocks_past_protection": lambda a, g, blocker, attacker: (
        f"{a.name(attacker)} has protection from {a.name(blocker)}"
    ),
    "outnumbers_menace": lambda *_: "the attacker has menace",
    "no_land_to_walk": lambda *_: "the attacker has landwalk for a land of the defending player",
    "attackers_in_number": lambda *_: "an effect rules out attacking with that many",
    "blockers_in_number": lambda *_: "an effect rules out blocking with that many",
    "has_the_objects": lambda *_: "there is nothing to pay the cost with",
    "attacks_as_required": lambda *_: "another attack would obey more requirements",
    "blocks_as_required": lambda *_: "another block would obey more requirements",
    "may_be_moved_onto": lambda a, g, attachment, host: f"{a.name(attachment)} cannot be attached to {a.name(host)}",
    "may_choose_host": lambda a, g, aura, host: f"{a.name(aura)} cannot enchant {a.name(host)}",
    "may_enter_on": lambda a, g, aura, host: f"{a.name(aura)} cannot enchant {a.name(host)}",
}


def why_not(a: Account, g: Game, guard: Guard) -> str | None:
    say = _FACTS.get(guard.rule.name)
    return if_known(say, a, g, *guard.args) if say else None


def barred(a: Account, b: Bearing, why: Illegal, attempt: str, weight: float) -> Points:
    """A step that the line of this account could not take."""
    start = a.began(a.last + 1)
    refused = {guard.rule: (at, guard) for at, guard in a.of_kind("refused", start)}
    cited = [(at, guard) for rule, (at, guard) in refused.items() if rule.number in why.rules or rule.number == "106.6"]
    stated = why.why
    for named in RULES:
        stated = stated.replace(f" {named.paraphrase}", "")
    elsewhere = [(at, guard) for at, guard in cited if guard.rule.name == "may_activate"]  # then nothing else applies
    for place_, (at, guard) in enumerate(elsewhere or sorted(cited, key=lambda each: each[1].rule.name not in _FACTS)):
        g, rule = a.game(at), guard.rule.number
        fact = why_not(a, g, guard)
        text = (
            f"{attempt}, since {fact}"
            if fact
            else f"{attempt}: {_cost(a, start) if rule == '601.2h' else _last_part(stated)}"
        )
        if rule == "101.2":
            rule = _FORBIDDEN.get(guard.args[0].kind, rule)
        is_aside = bool(a.scenario.claims) and rule in _EVERYDAY  # such a step is there for contrast
        if fact or not place_:
            yield Point(rule, min(weight, 5.9) if is_aside else weight, text, guard.rule.name)
        if guard.rule.name in ("not_forbidden", "block_not_forbidden"):
            yield from _by_keyword(a, g, guard.args[0], weight - 0.5)
        if guard.rule.name == "may_activate":
            _, source, zone = guard.args
            for ability in index(g.chars(source).abilities).activated:
                if (
                    ability.zone == zone != g.obj(source).zone
                    and (keyword := keyword_of(a, source, ability)) in KEYWORDS
                ):
                    yield Point(
                        KEYWORDS[keyword][0], weight - 0.5, f"{a.name(source)} is not where its {keyword} works"
                    )
        if guard.rule.name == "fits_the_text":
            entity, wanted, scope = guard.args
            for part in failing(g, scope, entity, wanted)[:1]:
                if about := rule_about(part):
                    yield Point(about, weight - 1, misfit(a, g, scope, entity, part))
    if not cited:
        yield Point(why.rules[0] if why.rules else "601.2", weight, f"{attempt}: {_last_part(stated)}", "absent")
        for oid in mentioned(why.why)[:1]:
            if taker := stripper(a, a.last, oid):
                yield Point("613.1f", weight - 0.5, f"{a.name(taker)} has taken away the abilities of {a.name(oid)}")


def _by_keyword(a: Account, g: Game, tried: Event | tuple[Event, ...], weight: float) -> Points:
    for event in (tried,) if isinstance(tried, Event) else tried:
        for each in g.prohibitions(event):
            keyword = keyword_of(a, each.source, t.Forbid(each.when)) if if_known(g.forbids, each, event) else None
            if keyword in KEYWORDS:
                yield Point(KEYWORDS[keyword][0], weight, f"{a.name(each.source)} has {keyword}")


def _last_part(stated: str) -> str:
    text = stated.rstrip(".")
    return text[0].lower() + text[1:] if text.startswith(("It ", "That ", "The ")) else text


def _cost(a: Account, start: int) -> str:
    bills = [bill for _, (*_, bill) in a.of_kind("billed", start)]
    return f"it would cost {spelt(bills[0])}, which cannot be paid" if bills else "the mana cannot be paid"


def prohibited(a: Account, b: Bearing) -> Points:
    """Events that were tried, and could not happen."""
    for at, guard in a.of_kind("refused"):
        g, name = a.game(at), guard.rule.name
        if name == "not_forbidden" and guard.args[0].kind not in (*_FORBIDDEN, *_CHOSEN):
            event = guard.args[0]
            clause, by = told(a, event), names(a, dict.fromkeys(forbidders(a, g, event)))
            if event.kind == EventKind.REGENERATE:
                yield Point("701.19c", 8.9, f"{a.name(event.subject)} cannot be regenerated, because of {by}")
            elif event.kind == EventKind.PREVENT:
                yield Point(
                    "615.12", 8.9, f"the damage to {a.name(event.subject)} cannot be prevented, because of {by}"
                )
            elif event.kind == EventKind.LEGEND_RULE:
                yield Point("704.5j", 7, f"the legend rule does not apply to {a.name(event.subject)}, because of {by}")
            elif "untap_step" in event.tags:
                yield Point("502.3", 8.5, f"{a.name(event.subject)} does not untap in the untap step, because of {by}")
            elif clause and by:
                by = "its own ability" if by == clause.subject else by
                if event.kind == EventKind.GAIN_LIFE:
                    yield Point("119.7", 6, f"for {event.player}, nothing that involves gaining life can happen")
                if waiting := [it.scope.source for it in in_force.in_force(g, t.Replace, event.kind)]:
                    yield Point("614.17c", 7, f"there is then no event for {names(a, waiting)} to replace")
                yield Point(
                    "101.2",
                    8.8,
                    f"{clause.would()}, but {by} says that this can't happen",
                    "event",
                    Clause(clause.subject, f"not {clause.predicate}"),
                )
        elif name == "can_be_destroyed" and (
            _was_to_be_destroyed(a, at) or g.damage(guard.args[0]) >= g.toughness(guard.args[0])
        ):
            yield Point(
                "702.12b",
                8.6,
                f"{a.name(guard.args[0])} has indestructible, and is not destroyed",
                "",
                Clause(a.name(guard.args[0]), "not be destroyed"),
            )
        elif name in ("may_enter_on", "may_be_moved_onto"):
            yield Point(guard.rule.number, 7.5, why_not(a, g, guard) or "")


def _was_to_be_destroyed(a: Account, at: int) -> bool:
    before = a.facts[at - 1]
    return before.kind == "attempted" and before.detail.kind == EventKind.DESTROY


def ruled_out(a: Account, b: Bearing) -> Points:
    """Options that a constraint took from a choice. Whether that made a difference is for `reasons` to find out."""
    options: dict[str, list[str]] = {}
    for at, guard in a.of_kind("refused"):
        is_a_recheck = any(a.began(each.at) < at < each.at for each in a.chief_resolutions)
        if guard.rule.name in DECIDING_OPTIONS and not is_a_recheck and (fact := why_not(a, a.game(at), guard)):
            options.setdefault(guard.rule.name, []).append(fact)
    for rule in (rule for rule in RULES if rule.name in options):
        facts = listed(sorted(dict.fromkeys(options[rule.name]), key=lambda fact: -len(fact))[:1])
        yield Point(rule.number, 7, f"some choices are not open, since {facts}", rule.name)


DECIDING_OPTIONS = {
    *("lacks_shroud", "passes_hexproof", "passes_protection", "may_choose_host", "may_be_spent_on", "lacks_defender"),
    *("reaches_flier", "blocks_past_protection", "block_not_forbidden", "attack_not_forbidden", "no_land_to_walk"),
    *("attacks_as_required", "blocks_as_required", "outnumbers_menace"),
}

FINDERS = (prohibited,)
