"""Wording for events, and for the continuous effects that change, forbid or replace them."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.english.nouns import one, zone_name
from apnap.model.english.wording import (
    WORDINGS,
    counted,
    listed,
    number,
    phrase,
    signed,
    stated,
    symbols,
    third_person,
    wording,
)
from apnap.model.enums import EventKind, Zone

# For each kind of event: the field that does it, the verb, and the field that it is done to.
_EVENTS = {
    EventKind.ACTIVATE: ("player", "activate an ability of", "subject"),
    EventKind.ATTACH: ("subject", "become attached to", "source"),
    EventKind.ATTACK: ("subject", "attack", "source?"),
    EventKind.BLOCK: ("subject", "block", "source"),
    EventKind.BLOCKED: ("subject", "become blocked", ""),
    EventKind.BLOCKS: ("subject", "block", ""),
    EventKind.CAST: ("player", "cast", "subject"),
    EventKind.COUNTER: ("subject", "are countered", ""),
    EventKind.CREATE_TOKENS: ("player", "create tokens", ""),
    EventKind.CRIME: ("player", "commit a crime", ""),
    EventKind.DAMAGE: ("source", "deal damage to", "subject"),
    EventKind.DESTROY: ("subject", "are destroyed", ""),
    EventKind.DRAW: ("player", "draw", "subject"),
    EventKind.EXCESS_DAMAGE: ("subject", "are dealt excess damage", ""),
    EventKind.EXPEND: ("player", "spend mana to cast", "subject"),
    EventKind.GAIN_CONTROL: ("player", "gain control of", "subject"),
    EventKind.GAIN_LIFE: ("player", "gain life", ""),
    EventKind.KEYWORD_ACTION: ("player", "take a keyword action", ""),
    EventKind.LOSE_GAME: ("player", "lose the game", ""),
    EventKind.LOSE_LIFE: ("player", "lose life", ""),
    EventKind.MANA: ("player", "add mana from", "subject"),
    EventKind.PLAY_LAND: ("player", "play", "subject"),
    EventKind.PREVENT: ("source", "have its damage prevented when dealt to", "subject"),
    EventKind.PUT_COUNTERS: ("player", "put counters on", "subject"),
    EventKind.REDIRECT: ("source", "have its damage redirected when dealt to", "subject"),
    EventKind.REGENERATE: ("subject", "regenerate", ""),
    EventKind.REMOVE_COUNTERS: ("player", "remove counters from", "subject"),
    EventKind.SCRY: ("player", "scry", ""),
    EventKind.SEARCH: ("player", "search a library", ""),
    EventKind.SHUFFLE: ("player", "shuffle a library", ""),
    EventKind.SURVEIL: ("player", "surveil", ""),
    EventKind.TAP: ("subject", "become tapped", ""),
    EventKind.TARGET: ("subject", "become the target of", "source"),
    EventKind.TRANSFORM: ("subject", "transform", ""),
    EventKind.TRIGGER: ("subject", "cause the triggering of", "source"),
    EventKind.TURN_FACE_UP: ("subject", "are turned face up", ""),
    EventKind.UNBLOCKED: ("subject", "attack and go unblocked", ""),
    EventKind.UNTAP: ("subject", "become untapped", ""),
    EventKind.USE: ("subject", "have this ability used", ""),
    EventKind.UNLOCK: ("player", "unlock a door of", "subject"),
    EventKind.SOLVE: ("player", "solve", "subject"),
    EventKind.MUTATE: ("subject", "mutate", ""),
    EventKind.PREVENTED: ("subject", "have damage prevented", ""),
    EventKind.VENTURE: ("player", "venture into a room of", "subject"),
    EventKind.COMPLETE_DUNGEON: ("player", "complete a dungeon", ""),
    EventKind.TAKE_INITIATIVE: ("player", "take the initiative", ""),
    EventKind.WIN_GAME: ("player", "win the game", ""),
}
_DEFAULT_NOUNS = {
    EventKind.CAST: "spell",
    EventKind.DRAW: "card",
    EventKind.PLAY_LAND: "land",
    EventKind.BLOCK: "creature",
    EventKind.ATTACK: "creature",
}
_MOVE_TAGS = {"sacrifice": "sacrificed", "discard": "discarded", "mill": "milled", "destroy": "destroyed"}


def _party(when: t.When, field: str) -> str:
    test = getattr(when, field)
    default = "player" if field == "player" else _DEFAULT_NOUNS.get(when.kind, "object")
    if when.kind == EventKind.DAMAGE and field == "source":
        default = "source"
    return one(test or t.IsObject(), default)


def _move(when: t.When) -> str:
    match when.origin, when.destination:
        case Zone.BATTLEFIELD, Zone.GRAVEYARD:
            return "die"
        case None, None:
            return "change zones"
        case Zone() as origin, None:
            return f"leave {zone_name(origin)}"
    source = f" from {zone_name(when.origin)}" if when.origin else ""
    return (
        "enter"
        if when.destination == Zone.BATTLEFIELD
        else f"are put into {zone_name(when.destination or Zone.NOWHERE)}"
    ) + source


def _part_played(when: t.When, field: str) -> str:
    if when.kind == EventKind.UNTAP and field == "source":
        return "in the untap step of"
    if field != "player":
        return f"its {field} being"
    by_a_player = when.kind in (EventKind.COUNTER, EventKind.TARGET) or {"sacrifice", "discard", "mill"} & set(
        when.tags
    )
    return "by" if by_a_player else "controlled by"


def _clause(when: t.When) -> tuple[str, str]:
    """The event as a subject and a predicate in its plain form, with every field that is given."""
    actor, verb, patient = _EVENTS.get(when.kind, ("subject", f'take part in a "{phrase(when.kind)}" event', ""))
    tags, detail, zones = list(when.tags), when.detail, {"from": when.origin, "to": when.destination}
    if when.kind == EventKind.MOVE:
        verb, zones = _move(when), {}
        if (
            tags
            and tags[0] in _MOVE_TAGS
            and not when.destination
            and when.origin in (None, Zone.BATTLEFIELD, Zone.HAND)
        ):
            verb, zones = f"are {_MOVE_TAGS[tags.pop(0)]}", {"from": when.origin}
    elif when.kind == EventKind.STEP:
        actor, verb, detail = "player", f"begin the {phrase(detail or 'next')} step", None
    elif when.kind == EventKind.KEYWORD_ACTION and detail:
        actor, verb, detail = "subject" if when.subject else "player", detail, None
    elif when.kind == EventKind.USE and detail:
        verb, detail = f"have this ability {detail}", None
    elif when.kind == EventKind.DAMAGE and "combat" in tags:
        tags.remove("combat")
        verb = "deal combat damage to"
    elif when.kind == EventKind.MANA and "tapped_for_mana" in tags:
        tags.remove("tapped_for_mana")
        verb, patient = f"tap {_party(when, 'subject')} for mana", "subject!"
    elif detail and "counters" in verb:
        verb, detail = verb.replace("counters", f"{detail} counters"), None
    field = patient.rstrip("?!")  # ? is left out unless it is given, and ! is already in the verb
    if patient == field != "" or (patient.endswith("?") and getattr(when, field)):
        verb += f" {_party(when, field)}"
    verb += "".join(f" {word} {zone_name(zone)}" for word, zone in zones.items() if zone)
    others = [name for name in ("subject", "player", "source") if name not in (actor, field) and getattr(when, name)]
    notes = [
        *(f"{_part_played(when, name)} {_party(when, name)}" for name in others),
        *([phrase(detail)] if detail else []),
        *map(phrase, tags),
        *(f"not {phrase(tag)}" for tag in when.without),
        *([] if when.at_least is None else [f"{phrase(when.at_least)} or more"]),
    ]
    return _party(when, actor), verb + (f" ({', '.join(notes)})" if notes else "")


wording("When")(lambda when: stated(*_clause(when)))


def _with_modal(when: t.When, modal: str) -> str:
    """As in "a creature can't be countered". Fields that `_clause` does not know are kept."""
    subject, predicate = _clause(when)
    unread = phrase(when).removeprefix(stated(subject, predicate))
    verb, space, rest = predicate.partition(" ")
    return f"{subject} {modal} {'be' if verb == 'are' else verb}{space}{rest}{unread}"


@wording("Replace")
def _replace(node: t.Replace) -> str:
    opening = "the next time" if node.once else "if"
    return f"{opening} {_with_modal(node.when, 'would')}, {'optionally ' * node.optional}{phrase(node.how)}"


@wording("CostChange")
def _cost_change(node: t.CostChange) -> str:
    change = signed(node.amount)
    size = str(abs(node.amount)) if isinstance(node.amount, int) else change[1:]
    return f"when {phrase(node.when)}, it costs {symbols([size])} {'less' if change[0] == '-' else 'more'}"


@wording("SetPT")
def _set_pt(node: t.SetPT) -> str:
    if isinstance(node.power, int) and isinstance(node.toughness, int):
        return f"has base power and toughness {node.power}/{node.toughness}"
    stats = (("power", node.power), ("toughness", node.toughness))
    return "has " + listed(f"base {name} equal to {phrase(value)}" for name, value in stats if value is not None)


def quoted(ability: t.Ability) -> str:
    from apnap.model.english import describe

    return phrase(ability) if isinstance(ability, t.Keyword) else f'"{describe(ability)}"'


WORDINGS.update(
    {
        "Modify": "{what} {changes}",
        "SetController": "is controlled by {to}",
        "AddTypes": "is {names:types} in addition to its other types",
        "SetTypes": "is {names:types}",
        "RemoveTypes": "is not {names:types}",
        "SetColors": "is {colors:colors}",
        "AddColors": "is {colors:colors} in addition to its other colors",
        "Grant": lambda n: f"{third_person('have')} {quoted(n.ability)}",
        "LoseKeyword": "loses {name}",
        "LoseAllAbilities": "loses all abilities",
        "AddPT": "gets {power:signed}/{toughness:signed}",
        "SwitchPT": "has its power and toughness switched",
        "Forbid": lambda n: _with_modal(n.when, "can't"),
        "Require": lambda n: f"{_with_modal(n.when, 'must')} if able{', each such pair' * n.each_pair}",
        "Limit": lambda n: f"in each combat, it happens for no more than {number(n.most)} that {phrase(n.when)}",
        "PlayerHas": lambda n: stated(one(n.who, "player"), f"have {quoted(n.ability)}"),
        "TriggersAgain": "if an ability of {holder} triggers because {when}, it triggers an additional time",
        "NoTriggers": "no ability triggers because {when}",
        # What replaces an event
        "Instead": "instead {effect}",
        "Skip": "that doesn't happen",
        "Scale": "the amount is multiplied by {factor} instead",
        "ChangeAmount": "the amount is {to} instead",
        "Prevent": lambda n: (
            f"prevent {'the next ' * n.shield}{'that damage' if n.amount is None else counted(n.amount, 'damage')}"
            + (f", and if any is prevented, {phrase(n.then)}" if n.then else "")
        ),
        "Redirect": "that damage is dealt to {to} instead",
        "ChangeDestination": "it is put into {zone:zone}[ ({position})] instead[, and {then}]",
        "ChangeMana": lambda n: (
            f"it produces {symbols(n.type)} instead of any other type"
            + ("" if n.amount is None else f", and exactly {n.amount} mana")
        ),
        "AlsoCreate": lambda n: f"{phrase(t.CreateTokens(n.token, n.count))} as well",
        "EntersTapped": "it enters tapped",
        "EntersWithCounters": lambda n: f"it enters with {counted(n.count, f'{n.kind} counter')} on it",
        "EntersAsCopy": "it enters as a copy of {of}",
        "EntersUnderControl": "it enters under {of:'s} control",
        "AsEnters": "first {effect}",
        "ReplaceEntry": "{how}",
    }
)
