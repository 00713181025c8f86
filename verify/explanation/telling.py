"""The events, abilities and characteristics of a recorded line, in a judge's words."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope
from apnap.game.events import turn_durations
from apnap.game.turn.step_names import step_name
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.english.wording import phrase, with_article
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.events import Event
from apnap.model.node import Node
from apnap.model.objects import Characteristics, Entity, Oid, index
from apnap.model.state import Floating
from apnap.model.terms import total
from apnap.model.types import CARD_TYPES, SUPERTYPES
from apnap.verify.explanation.account import Account
from apnap.verify.explanation.clauses import Clause, counted, inflected, joined, listed, many, ordinal, several, times
from apnap.verify.explanation.recording import MENTION, unmarked
from apnap.verify.explanation.sentences import amount_of_mana, colors

_MOST_RESULTS = 4
_LONGEST_QUOTATION = 110
_AWKWARD = re.compile(r"in question|such that|\[|\(|that object|that source|the chooser")
_SEVERAL = re.compile(rf"(\w+) copies of {MENTION.pattern}")
_BEFORE_A_SUBJECT = ("when ", "since ", "resolves, ")
_MOVES_BY_TAG = {
    "sacrifice": "be sacrificed",
    "destroy": "be destroyed",
    "discard": "be discarded",
    "mill": "be milled",
}
_MOVES = {
    Zone.BATTLEFIELD: "enter the battlefield",
    Zone.GRAVEYARD: "go to the graveyard",
    Zone.EXILE: "be exiled",
    Zone.HAND: "go to its owner's hand",
    Zone.LIBRARY: "go into its owner's library",
    Zone.COMMAND: "go to the command zone",
    Zone.GONE: "leave the game",
}
_OF_THE_SUBJECT = {
    EventKind.DESTROY: "be destroyed",
    EventKind.REGENERATE: "regenerate",
    EventKind.TAP: "become tapped",
    EventKind.UNTAP: "untap",
    EventKind.TRANSFORM: "transform",
    EventKind.TURN_FACE_UP: "be turned face up",
    EventKind.PHASE_OUT: "phase out",
    EventKind.PHASE_IN: "phase in",
    EventKind.ATTACH: "become attached to {source}",
    EventKind.MONSTROUS: "become monstrous",
    EventKind.EXPLORE: "explore",
    EventKind.CONNIVE: "connive",
    EventKind.COUNTER: "be countered",
    EventKind.TARGET: "become the target of {source}",
    EventKind.ATTACK: "attack {source}",
    EventKind.BLOCK: "block {source}",
    EventKind.BLOCKS: "block",
    EventKind.BLOCKED: "become blocked",
    EventKind.UNBLOCKED: "be unblocked",
    EventKind.EXCESS_DAMAGE: "be dealt excess damage",
    EventKind.GAIN_LEVEL: "gain a level",
    EventKind.SOLVE: "become solved",
    EventKind.MUTATE: "mutate",
}
_OF_THE_PLAYER = {
    EventKind.GAIN_CONTROL: "gain control of {subject}",
    EventKind.GAIN_LIFE: "gain {amount} life",
    EventKind.LOSE_LIFE: "lose {amount} life",
    EventKind.CAST: "cast {subject}",
    EventKind.ACTIVATE: "activate an ability of {subject}",
    EventKind.COPY: "make {subject}",
    EventKind.PLAY_LAND: "play {subject}",
    EventKind.EXERT: "exert {subject}",
    EventKind.DRAW: "draw a card",
    EventKind.SHUFFLE: "shuffle",
    EventKind.SEARCH: "search",
    EventKind.SCRY: "scry",
    EventKind.SURVEIL: "surveil",
    EventKind.PROLIFERATE: "proliferate",
    EventKind.FLIP: "flip a coin",
    EventKind.ROLL: "roll {amount}",
    EventKind.BECOME_MONARCH: "become the monarch",
    EventKind.UNLOCK: "unlock a door of {subject}",
    EventKind.PREVENTED: "have {amount} damage prevented",
    EventKind.VENTURE: "venture into {subject}",
    EventKind.COMPLETE_DUNGEON: "complete {subject}",
    EventKind.TAKE_INITIATIVE: "take the initiative",
    EventKind.TEMPT: "be tempted by the Ring",
    EventKind.CRIME: "commit a crime",
    EventKind.KEYWORD_ACTION: "take a keyword action",
    EventKind.LOSE_GAME: "lose the game",
    EventKind.WIN_GAME: "win the game",
    EventKind.TURN: "take a turn",
}
_NO_RESULTS = {
    *(EventKind.DESTROY, EventKind.TARGET, EventKind.SHUFFLE, EventKind.SEARCH, EventKind.ACTIVATE, EventKind.STEP),
    *(EventKind.CRIME, EventKind.EXCESS_DAMAGE, EventKind.BLOCKS, EventKind.BLOCKED, EventKind.UNBLOCKED),
    EventKind.KEYWORD_ACTION,
}
_TRIGGERS = {
    EventKind.ATTACK: "attack",
    EventKind.BLOCK: "block",
    EventKind.BLOCKS: "block",
    EventKind.BLOCKED: "block",
    EventKind.CAST: "cast",
    EventKind.DAMAGE: "damage",
    EventKind.DRAW: "draw",
    EventKind.GAIN_LIFE: "life-gain",
}
_UNTIL = {
    Until.END_OF_TURN: "until end of turn",
    Until.END_OF_COMBAT: "until end of combat",
    Until.YOUR_NEXT_TURN: "until {}'s next turn",
    Until.END_OF_YOUR_NEXT_TURN: "until the end of {}'s next turn",
    Until.YOUR_NEXT_UNTAP_STEP: "until after {}'s next untap step",
    Until.YOUR_NEXT_UPKEEP: "until {}'s next upkeep",
    Until.YOUR_NEXT_END_STEP: "until {}'s next end step",
    Until.PERPETUAL: "perpetually",
    Until.NEXT_END_STEP: "until the next end step",
}


def rendered(a: Account, text: str) -> str:
    """With a name for each mention, or "it" where a clause begins with the card that the sentence does."""

    def spelt_out(found: re.Match[str]) -> str:
        obj = a.obj(Oid(int(found[1])))
        is_an_ability = obj and obj.card is None and obj.ability and obj.context
        return ability_of(a, obj.context.source, obj.ability) if is_an_ability else found[0]  # type: ignore[union-attr, arg-type]

    text, said = MENTION.sub(spelt_out, text), list[tuple[Entity, bool]]()

    def several_of(found: re.Match[str]) -> str:
        said.append((a.card(oid := Oid(int(found[2]))), True))
        return many(a.card_name(oid), found[1])

    def named(found: re.Match[str]) -> str:
        oid, is_owner = Oid(int(found[1])), text.startswith("'s", found.end())
        is_subject = text.endswith(_BEFORE_A_SUBJECT, 0, found.start()) and not text.startswith(
            (",", " and "), found.end()
        )
        is_known = bool(said) and all(each == (a.card(oid), False) for each in said)
        said.append((a.card(oid), is_owner))
        return "it" if is_subject and is_known and not is_owner else a.card_name(oid)

    return re.sub(r"(?<=[a-z]s)'s\b", "'", MENTION.sub(named, text := _SEVERAL.sub(several_of, text)))


def names(a: Account, entities: Iterable[Entity | None]) -> str:
    return several(a.name(each and first_mention(a, each)) for each in entities)


def first_mention(a: Account, entity: Entity) -> Entity:
    """One object for all that go by the same name, so that what is said of them can be folded."""
    obj = a.obj(entity) if isinstance(entity, Oid) else None
    return a.bearers.setdefault(a.card_name(Oid(entity)), entity) if obj and obj.card else entity


# Abilities


def keyword_of(a: Account, source: Oid | None, ability: Node) -> str | None:
    """The keyword that an ability, or the effect of one, is a part of."""
    for each in _abilities(a, source):
        parts = (part for one in index((each,)).unfolded[1:] for part in (one, getattr(one, "effect", None)))
        if isinstance(each, t.Keyword) and ability in parts:
            return each.name
    return None


def _abilities(a: Account, source: Oid | None) -> tuple[t.Ability, ...]:
    """All that it has had, the printed ones first."""
    if source is None or (obj := a.obj(source)) is None:
        return ()
    there = next((at for at in range(a.last, -1, -1) if source in a.facts[at].state.objects), None)
    last = a.facts[-1].state.last_known.get(source)
    gained = last.characteristics.abilities if last else () if there is None else a.game(there).chars(source).abilities
    return tuple(dict.fromkeys((*copiable.characteristics(obj).abilities, *gained)))


def _sort_of(ability: t.Ability) -> str:
    if not isinstance(ability, t.Triggered) or len(ability.when) > 1:
        return ""
    (when,) = ability.when
    if when.kind == EventKind.STEP and when.detail:
        return f"{step_name(when.detail)} "
    if when.destination == Zone.BATTLEFIELD:
        return "enters "
    if when.origin == Zone.BATTLEFIELD and not when.tags:
        return "dies " if when.destination == Zone.GRAVEYARD else "leaves "
    return f"{_TRIGGERS[when.kind]} " if when.kind in _TRIGGERS else ""


def _which(a: Account, source: Oid, ability: t.Ability) -> str:
    """The words that tell an ability from the others of its card, if it needs any."""
    keyword, own = keyword_of(a, source, ability), _abilities(a, source)
    if keyword and keyword != copiable.LAND_ABILITY:
        return f"{keyword} "
    if ability not in own:
        return "delayed " * isinstance(ability, t.Triggered)
    others = [each for each in index(own).unfolded if type(each) is type(ability)]
    alike = [each for each in own if type(each) is type(ability) and _sort_of(each) == _sort_of(ability)]
    return "" if len(others) == 1 else f"{ordinal(alike.index(ability))} " * (len(alike) > 1) + _sort_of(ability)


def ability_of(a: Account, source: Oid | None, ability: t.Ability) -> str:
    """As in "X's dies trigger", or "X's second ability"."""
    noun = "ability" if isinstance(ability, t.Activated) else "trigger"
    return f"{a.name(source)}'s {_which(a, source, ability)}{noun}" if source else f"a {noun}"


def triggerer(a: Account, source: Oid | None, ability: t.Ability) -> str:
    """The subject of "triggers": the card, if it has just this one ability that does."""
    if source is None:
        return "an ability"
    return f"{a.name(source)}'s {which}ability" if (which := _which(a, source, ability)) else a.name(source)


def ability_name(ability: t.Ability) -> str:
    if isinstance(ability, t.Keyword):
        return phrase(ability.but(means=()))
    kinds = {t.Activated: "an activated ability", t.Triggered: "a triggered ability"}
    return kinds.get(type(ability), "an ability")


def in_words(a: Account, node: Node, scope: Scope) -> str | None:
    """A condition, filter or rule with names for "this" and "you". None where our wording of it would read badly."""
    text = phrase(node) if isinstance(node, t.Filter | t.Condition | t.Quantity) else describe(node).rstrip(".")
    source = a.obj(scope.source) if scope.source else None
    text = re.sub("(?i)what this is attached to", a.name(source.host) if source and source.host else "its host", text)
    text = re.sub(r"the number of times this turn that ([^,]*?) is 1 or more", r"at some point this turn \1", text)
    if _AWKWARD.search(text) or len(unmarked(text)) > _LONGEST_QUOTATION:
        return None
    you = scope.controller
    text = re.sub(r"\b[Yy]our\b", f"{you}'s", text)
    text = re.sub(
        r"\b[Yy]ou (control|own|have|are|cast|gain|lose|draw)\b", lambda it: f"{you} {inflected(it[1])}", text
    )
    text = re.sub(r"\b[Yy]ou\b", you, text)
    return re.sub(r"\b[Tt]his\b(?! turn| way)", a.name(scope.source), text)


# Events


def told(a: Account, event: Event) -> Clause | None:
    # The move of each further card of a melded or merged permanent has only a result.
    told_of = event.subject or (event.result if event.kind == EventKind.MOVE else None)
    subject = a.name(told_of and first_mention(a, told_of))
    source, player = a.name(event.source and first_mention(a, event.source)), event.player or "a player"
    match event.kind:
        case EventKind.MOVE:
            return _moved(event, subject)
        case EventKind.DAMAGE:
            damage = f"{event.amount} {'combat ' * ('combat' in event.tags)}damage"
            return (
                Clause(source, f"deal {damage} to {subject}") if event.source else Clause(subject, f"be dealt {damage}")
            )
        case EventKind.PUT_COUNTERS | EventKind.REMOVE_COUNTERS:
            verb = "get" if event.kind == EventKind.PUT_COUNTERS else "lose"
            return Clause(subject, f"{verb} {counted(event.amount, f'{event.detail} counter')}")
        case EventKind.CREATE_TOKENS:
            return Clause(player, f"create {listed(counted(count, token_name(face)) for face, count in event.parts)}")
        case EventKind.MANA:
            return Clause(subject, f"add {amount_of_mana(event.parts) or 'no mana'}")
        case EventKind.STEP:
            return Clause(f"{player}'s {step_name(event.detail or '')}", "begin")
    words = {"subject": subject, "source": source, "amount": event.amount}
    if event.kind in _OF_THE_SUBJECT:
        return Clause(subject, _OF_THE_SUBJECT[event.kind].format(**words))
    return Clause(player, _OF_THE_PLAYER[event.kind].format(**words)) if event.kind in _OF_THE_PLAYER else None


def _moved(event: Event, subject: str) -> Clause | None:
    if event.destination == Zone.STACK or "draw" in event.tags:
        return None
    if event.destination == Zone.GRAVEYARD:
        dies = "be put into the graveyard" if event.origin == Zone.BATTLEFIELD else _MOVES[Zone.GRAVEYARD]
        return Clause(subject, next((_MOVES_BY_TAG[tag] for tag in event.tags if tag in _MOVES_BY_TAG), dies))
    entry = event.entry
    how = [*["tapped"] * entry.tapped, *(f"with {counted(count, f'{kind} counter')}" for kind, count in entry.counters)]
    how += [f"as a copy of {entry.copy.name}"] if entry.copy and "create" not in event.tags else []
    if how and event.destination == Zone.BATTLEFIELD:
        return Clause(subject, f"enter {listed(how)}")
    return Clause(subject, _MOVES[event.destination]) if event.destination in _MOVES else None


def token_name(face: t.Face) -> str:
    size = "" if face.power is None else f"{face.power}/{face.toughness} "
    return f"{size}{face.name.removesuffix(' Token')} token"


def all_told(a: Account, events: Iterable[Event]) -> str:
    return joined(_folded(a, events, (EventKind.DRAW,)), _MOST_RESULTS) or "that happens"


def _folded(a: Account, events: Iterable[Event], summed: tuple[EventKind, ...]) -> list[Clause]:
    """Like damage from one source is told once, some kinds are summed for each player, and repeats are counted."""
    groups: dict[Hashable, list[Event]] = {}
    for event in events:
        key: Hashable = (told(a, event), event.subject if event.kind not in _OF_THE_PLAYER else None)
        if event.kind in summed:
            key = (event.kind, event.player)
        elif event.kind == EventKind.DAMAGE and event.source:
            key = (event.source, str(event.amount), "combat" in event.tags)
        groups.setdefault(key, []).append(event)
    return [clause for group in groups.values() if (clause := _as_one(a, group, summed))]


def _as_one(a: Account, group: list[Event], summed: tuple[EventKind, ...]) -> Clause | None:
    first, clause = group[0], told(a, group[0])
    if clause is None or len(group) == 1:
        return clause
    if first.kind == EventKind.DRAW:
        return clause._replace(predicate=f"draw {counted(len(group), 'card')}")
    if first.kind in summed:
        return told(a, first._replace(amount=total(event.amount for event in group)))
    if first.kind == EventKind.DAMAGE and len(hit := dict.fromkeys(event.subject for event in group)) > 1:
        return clause._replace(predicate=f"{clause.predicate.partition(' to ')[0]} to each of {names(a, hit)}")
    return clause._replace(predicate=f"{clause.predicate} {times(len(group))}")


def results(a: Account, start: int, end: int) -> str:
    """What came about between two moments, without the bookkeeping. Empty if nothing did."""
    events = [event for at, event in a.events(start=start, end=end) if _is_a_result(a, at, event)]
    had = {each.stamp for each in a.facts[start].state.floating}
    begun = [each for each in a.facts[end].state.floating if each.stamp not in had]
    return joined(
        [
            *_folded(a, events, (EventKind.DRAW, EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)),
            *(clause for each in begun for clause in _begun(a, each)),
        ],
        _MOST_RESULTS,
    )


def _is_a_result(a: Account, at: int, event: Event) -> bool:
    if event.kind in _NO_RESULTS or not {"damage", "resolved", "create", "counter"}.isdisjoint(event.tags):
        return False
    if event.kind in (EventKind.MANA, EventKind.TAP):
        instruction = a.instruction_at(at)
        return bool(instruction and instruction.within and not instruction.scope.paying)
    return not (event.origin == Zone.STACK and event.destination == Zone.GRAVEYARD)


def _begun(a: Account, effect: Floating) -> Iterator[Clause]:
    if isinstance(effect.effect, t.Modify):
        doing = [phrase(change) for change in effect.effect.changes if not isinstance(change, t.SetController)]
        predicates = [_plain(each) for each in doing]
        for oid in effect.affected if doing else ():
            for predicate in (*predicates[:-1], f"{predicates[-1]} {lasting(effect)}".strip()):
                yield Clause(a.name(first_mention(a, oid)), predicate)


def _plain(predicate: str) -> str:
    verb, _, rest = predicate.partition(" (")[0].partition(" ")
    verbs = {"is": "become", "has": "have" if rest.startswith("base") else "gain"}
    return f"{verbs.get(verb, verb.removesuffix('s'))} {rest}"


def lasting(effect: Floating) -> str:
    if effect.duration is None:
        return ""
    return _UNTIL.get(effect.duration.until, "for as long as its condition holds").format(
        turn_durations.awaited(effect)
    )


# Characteristics


def type_line(types: Iterable[str]) -> str:
    """As in "legendary Elf Druid creature"."""
    order = sorted(types, key=lambda name: (name not in SUPERTYPES, name in CARD_TYPES, name == "creature", name))
    subtypes = [name for name in order if name not in SUPERTYPES | CARD_TYPES]
    if len(subtypes) > 12:
        return f"{type_line(set(order).difference(subtypes))} of every creature type"
    return " ".join(name.title() if name in subtypes else name for name in order)


def size(chars: Characteristics) -> str:
    return "" if chars.power is None else f"{chars.power}/{chars.toughness}"


def differences(was: Characteristics, now: Characteristics, verb: str = "be") -> list[str]:
    """Predicates that say what is new. `verb` is "be" or "become"."""
    found = [f"{verb} named {now.name}"] if now.name != was.name and now.name else []
    is_sized = "creature" in now.types and size(now) != size(was)
    if now.types != was.types:
        words = [size(now) * is_sized, colors(now.colors) * (now.colors != was.colors), type_line(now.types)]
        found.append(f"{verb} {with_article(' '.join(filter(None, words)))}")
    else:
        found += [f"{verb} {size(now)}"] * is_sized + [f"{verb} {colors(now.colors)}"] * (now.colors != was.colors)
    old, new = (
        [each for each in chars.abilities if getattr(each, "name", "") != copiable.LAND_ABILITY] for chars in (was, now)
    )
    gained = listed(dict.fromkeys(ability_name(each) for each in new if each not in old))
    lost = [each for each in old if each not in new]
    if lost and len(lost) == len(old):
        own = "its own abilities" if now.abilities else "all abilities"
        found.append(f"lose {own}" if verb == "become" else f"have lost {own}")
    elif lost:
        found.append(f"{'lose' if verb == 'become' else 'have lost'} {listed(map(ability_name, lost))}")
    return found + [f"{'gain' if verb == 'become' else 'have'} {gained}"] * bool(gained)
