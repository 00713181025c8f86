"""Instructions whose results only later play shows, and that play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants, find
from apnap.model.objects import index
from apnap.verify.exercises import acting, props, supplies
from apnap.verify.exercises.fitting import meaning
from apnap.verify.exercises.provoking import provoke
from apnap.verify.exercises.rule_changes import cause_or_miss, run_into
from apnap.verify.exercises.stage import Move, Piece, Stage, other
from apnap.verify.exercises.traits import CREATURE, LAND, both

Worker: TypeAlias = Callable[[Stage, t.Ability], None]  # puts an ability of `Stage.this` to work

_LASTING = (t.Regenerate, t.RaiseShield, t.Emblem, t.ForNextSpell, t.SetLevel, t.WithRiders, t.BecomeSaddled)
_OF_TURNS = (t.Delayed, t.MissUntap, t.ExtraTurn, t.ExtraPhases, t.SkipNext, t.BecomeMonarch, t.Goad, t.MustBlock)


def among(effect: t.Effect) -> list[Node]:
    found: list[Node] = []
    for node, parent in supplies.instructions(effect):
        if isinstance(node, t.Apply) and not isinstance(parent, t.ManaRider):
            found += [node.effect] * (not isinstance(node.effect, t.Modify) or bool(_unlisted(node.effect)))
        elif isinstance(node, _LASTING + _OF_TURNS) and not isinstance(node, t.Reflexive):
            found.append(node)
    return found


def _unlisted(effect: t.Modify) -> list[t.Ability]:
    """The abilities that it gives, but for keywords that the engine knows by name on a permanent: a state has those."""
    given = [change.ability for change in effect.changes if isinstance(change, t.Grant)]
    is_elsewhere = any(each.zone != "battlefield" for each in find(effect.what, t.InZone))
    return [each for each in given if not isinstance(each, t.Keyword) or each.means or each.quality or is_elsewhere]


def use_granted(s: Stage, effect: t.Modify, work: Worker) -> bool:
    """False if it leaves them be."""
    if not _unlisted(effect) or not s.goes_on():
        return False
    _use(s, effect, work)
    return True


def _use(s: Stage, effect: t.Modify, work: Worker) -> None:
    holder = meaning(s, effect.what)
    if not isinstance(holder, Piece):
        holder = props.piece(s, getattr(effect.what, "filter", CREATURE), anew=False)
    s.waiting = [each for each in s.waiting if each is not holder]
    holder.granted = (s.pick(_unlisted(effect)),)
    if holder.host is None and "equipment" in holder.face.subtypes and t.Host() in descendants(holder.granted[0]):
        holder.host = props.piece(s, CREATURE, holder=holder.holder)
    with s.seen_from(holder), s.aside():
        work(s, holder.granted[0])


def _naming(ref: t.Ref) -> t.Filter:
    return ref.filter if isinstance(ref, t.Each) else t.Is(ref)


def play_on(s: Stage, effect: t.Effect, work: Worker) -> None:
    match sequel := s.pick(among(effect) or [effect]):
        case t.Modify():
            _use(s, sequel, work)
        case t.Continuous():
            run_into(s, sequel)
        case t.RaiseShield():
            run_into(s, sequel.effect)
        case t.Delayed(ability=t.Triggered() as later):
            supplies.furnish(s, later.effect)
            provoke(s, later.when[0])
        case t.Emblem(abilities=(t.Static(effect=t.Modify() as change), *_)):
            supplies.furnish(s, change)
        case t.Emblem():
            with s.aside():
                work(s, sequel.abilities[0])
        case t.SetLevel():
            reached = t.Compare(t.ClassLevel(), ">=", sequel.level)
            with s.aside():
                work(s, s.pick([each for each in index(s.this.face.abilities).static if each.condition == reached]))
        case t.BecomeSaddled():
            for ability in index(s.this.face.abilities).triggered:
                supplies.furnish(s, ability.effect)
            props.attack(s, s.this)
        case t.Regenerate():
            provoke(s, t.When(EventKind.DESTROY, _naming(sequel.what)))
        case t.WithRiders():
            _spend(s, sequel)
        case t.ForNextSpell():
            s.bound[t.Role("spell")] = spell = props.piece(s, both(sequel.spell, t.Not(LAND)), "hand")
            if isinstance(sequel.effect, t.Modify):
                _use(s, sequel.effect, work) if _unlisted(sequel.effect) else acting.cast(s, spell)
            else:
                run_into(s, sequel.effect)
        case _:
            _pass_time(s, sequel)


def _spend(s: Stage, adding: t.WithRiders) -> None:
    """One mana of a spell's cost is to come from it. A contrary stage spends it on what it is not for."""
    uses = [use for rider in adding.riders for use in find(rider, t.When) if use.kind == "cast"]
    s.may_be_refused = True
    use = s.pick(uses[:1]).but(player=None)
    cause_or_miss(s, use, lambda mana: mana.replace("C", "", 1))


def _pass_time(s: Stage, sequel: Node) -> None:
    match sequel:
        case t.MissUntap():
            held = meaning(s, sequel.what)
            if isinstance(held, Piece) and held is not s.star and held not in s.attackers():
                held.status["tapped"] = True
            s.reach(held.holder if isinstance(held, Piece) else s.rival, "upkeep")
        case t.Goad():
            run_into(s, t.Require(t.When(EventKind.ATTACK, _naming(sequel.what))), s.rival)
        case t.MustBlock():
            run_into(s, t.Require(t.When(EventKind.BLOCK, _naming(sequel.blocker), source=_naming(sequel.attacker))))
        case t.BecomeMonarch():
            s.reach(s.you, "end")
        case t.ExtraPhases():
            attacker = props.piece(s, both(CREATURE, t.HasKeyword("vigilance")))
            props.attack(s, attacker)
            s.moves += [Move("attack", pairs=[(attacker, s.rival)]), Move("advance", options={"step": "combat_damage"})]
        case _:  # whose turn comes next shows in who draws
            s.reach(other(s.active or s.you), "main1")
