"""Why an object or an event is not what a text asks for."""

from __future__ import annotations

from apnap.game.core.interpreter import Scope, fits
from apnap.game.game import Game
from apnap.game.query import patterns
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.clauses import listed
from apnap.verify.explanation.sentences import colors, place, type_noun
from apnap.verify.explanation.telling import in_words


def failing(g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> list[t.Filter]:
    """The parts of a filter that it does not pass. Of alternatives, those of the nearest."""
    if if_known(fits, g, scope.copy(), entity, wanted) is not False:
        return []
    if isinstance(wanted, t.AllOf):
        return [part for each in wanted.parts for part in failing(g, scope, entity, each)]
    if isinstance(wanted, t.AnyOf) and any(isinstance(each, t.AllOf) for each in wanted.parts):
        tried = (failing(g, scope, entity, each) for each in wanted.parts)
        return min(tried, key=lambda parts: (any(isinstance(each, t.Is | t.IsPlayer) for each in parts), len(parts)))
    return [wanted]


def misfits(a: Account, g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> str:
    """With a word on each alternative that is for its sort of thing."""
    parts = wanted.parts if isinstance(wanted, t.AllOf) else (wanted,)
    first = next((part for part in parts if failing(g, scope, entity, part)), wanted)
    ways = (
        first.parts if isinstance(first, t.AnyOf) and any(isinstance(it, t.AllOf) for it in first.parts) else (first,)
    )
    missed = [part for way in ways for part in failing(g, scope, entity, way)[:1] if not isinstance(part, t.IsPlayer)]
    return listed(dict.fromkeys(misfit(a, g, scope, entity, part) for part in missed))


def misfit(a: Account, g: Game, scope: Scope, entity: Entity, part: t.Filter) -> str:
    name = a.name(entity)
    match part:
        case t.Not(part=t.Is(ref=t.This())):
            return f"it takes another object than {name} itself"
        case t.Not(part=t.IsType(name=kind)):
            return f"{name} is {type_noun(kind)}"
        case t.IsType(name=kind):
            return f"{name} is not {type_noun(kind)}"
        case t.Opponent():
            return f"{name} is not an opponent of {scope.controller}"
        case t.Is(ref=t.You()):
            return f"{name} is not its controller"
        case t.Not(part=t.Status(name=status)) | t.Status(name=status):
            word = status.replace("_", " ")
            word = f"a {word}" if status in ("token", "card", "spell", "commander") else word
            return f"{name} is {'' if isinstance(part, t.Not) else 'not '}{word}"
    if isinstance(entity, Oid):
        match part.part if isinstance(part, t.Not) else part:
            case t.InZone():
                return f"{name} is {place(g.obj(entity).zone)}"
            case t.IsColor():
                return f"{name} is {colors(g.chars(entity).colors)}"
            case t.ControlledBy():
                return f"{g.controller(entity)} controls {name}"
            case t.OwnedBy():
                return f"{g.obj(entity).owner} owns {name}"
            case t.HasKeyword(name=keyword):
                return f"{name} {'has' if g.has(entity, keyword) else 'does not have'} {keyword}"
            case t.Measures(stat=stat):
                return f"{name}'s {stat.replace('_', ' ')} is {g.semantics.stats[stat](g, entity)}"
    wanted = in_words(a, part, scope)
    return f"{name} is not {wanted.replace('an object ', 'one ') if wanted else 'what it asks for'}"


def rule_about(part: t.Filter) -> str | None:
    """The rule that defines what a filter tests, where it is one that players get wrong."""
    match part.part if isinstance(part, t.Not) else part:
        case t.Measures(stat="mana_value"):
            return "202.3"
        case t.IsColor():
            return "105.2"
        case t.Targets():
            return "115.9b"
        case t.Status(name="token" | "card"):
            return "111.6"
        case t.Named() | t.Shares(what="name"):
            return "201.2"
        case t.FightingAlone():
            return "506.5"
    return None


def near_miss(g: Game, scope: Scope, when: t.When, event: Event) -> tuple[Entity, t.Filter] | None:
    """The one thing that keeps an event from fitting a pattern, unless it is about some other object altogether."""
    if not patterns.could_match(when, event):
        return None
    roles = ((event.subject, when.subject), (event.player, when.player), (event.source, when.source))
    parts = [(who, part) for who, wanted in roles if who and wanted for part in failing(g, scope, who, wanted)]
    if len(parts) != 1 or (isinstance(parts[0][1], t.Is) and parts[0][1].ref is not t.You()):
        return None
    return parts[0]
