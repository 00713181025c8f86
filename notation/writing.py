"""From a scenario back to plain data that loads as the same scenario."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from apnap.cards.own_words.definitions import as_keywords
from apnap.notation import expressions as e
from apnap.notation.boards import ENOUGH
from apnap.notation.scenario import (
    CLAIM_KINDS,
    SIDE_NUMBERS,
    SIDE_TALLIES,
    CardName,
    Claim,
    CustomCard,
    Earlier,
    Entry,
    PlayerCount,
    Ref,
    Scenario,
    Side,
    Step,
    Variable,
)
from apnap.notation.steps import OPTIONS

_STEP_FIELDS = {"from": "source", "kind": "counter"}
_ENTRY_KEYS = {"copies": "count", "alias": "as"}
_LONGEST_POOL = 12


def to_mapping(scenario: Scenario) -> dict[str, Any]:
    """Lists, dicts, text, numbers and booleans, without the keys that hold their default."""
    players = scenario.players
    writer = _Writer(scenario)
    mapping = {
        **_changed(scenario, ("id", "title", "source", "description", "rules", "tags", "assuming")),
        "unmodelled": [text for _, text in scenario.unmodelled],
        "players": _range(*players) if isinstance(players, PlayerCount) else players != ("A", "B") and list(players),
        **_changed(scenario, ("format", "active", "turn", "step")),
        "for_all": {variable.name: _domain(variable) for variable in scenario.variables},
        "given": _plain(scenario.given),
        "keywords": as_keywords(scenario.keywords),
        "cards": [_custom_card(card) for card in scenario.cards],
        "board": {str(side.player): writer.side(side) for side in scenario.board},
        "earlier": [{"by": item.by, **_changed(item, Earlier._fields[2:])} for item in scenario.earlier],
        "play": [writer.step(step) for step in scenario.play],
        **{kind: [_claim(claim) for claim in scenario.claims if claim.kind == kind] for kind in CLAIM_KINDS},
        "forces": [{"by": _plain(claim.by), "that": claim.that.text} for claim in scenario.forces],
        **_changed(scenario, ("observe", "expect")),
    }
    return {key: value for key, value in mapping.items() if value}


def to_yaml(scenario: Scenario) -> str:
    return laid_out(to_mapping(scenario))


def laid_out(mapping: Mapping[str, Any]) -> str:
    """YAML as a person would write it: a line for each zone, step and claim."""
    lines = []
    for key, value in mapping.items():
        if key == "board":
            lines.append("board:")
            for player, side in value.items():
                lines.append(f"  {_inline(player)}:{'' if side else ' {}'}")
                lines += [f"    {name}: {_inline(part)}" for name, part in side.items()]
        elif key == "keywords":
            lines += ["keywords:", *(f"  {_inline(heading)}: {_inline(text)}" for heading, text in value.items())]
        elif key in ("cards", "earlier", "play", "observe", "forces", "unmodelled", *CLAIM_KINDS):
            lines += [f"{key}:", *(f"  - {_inline(item)}" for item in value)]
        else:
            lines.append(f"{key}: {_inline(value)}")
    return "\n".join(lines or ["{}"]) + "\n"


def describe(step: Step) -> str:
    """The step on one line, as in a file."""
    return _inline(_Writer(Scenario()).step(step))[1:-1]


def _inline(value: object) -> str:
    text = yaml.dump(value, Dumper=_Dumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1 << 30)
    return text.removesuffix("...\n").strip()


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Line breaks are escaped, so that a value stays on its line."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, e.Expression):
        return value.text
    return value.name if isinstance(value, e.Alias | e.Player | CardName) else value


def _changed(record: Any, fields: Iterable[str]) -> dict[str, Any]:
    defaults = record._field_defaults
    return {field: _plain(getattr(record, field)) for field in fields if getattr(record, field) != defaults[field]}


def _range(low: int, high: int | None) -> int | str:
    return low if low == high else f"{low}..{'' if high is None else high}"


def _domain(variable: Variable) -> object:
    match variable.kind:
        case "int":
            return _range(variable.low, variable.high)
        case "card":
            return list(variable.cards)
        case "any":
            return f"any {variable.card_type}"
    return variable.kind


def _custom_card(card: CustomCard) -> dict[str, Any]:
    size = {} if card.power is None else {"pt": f"{card.power}/{card.toughness}"}
    return {
        "name": card.name,
        **_changed(card, ("cost", "type", "text")),
        **size,
        **_changed(card, ("loyalty", "colors", "layout")),
        **({"second": _custom_card(card.second)} if card.second else {}),
    }


def _claim(claim: Claim) -> object:
    if claim.kind != "exactly":
        return claim.expression.text
    return {"of": claim.expression.text, "are": _plain(claim.values)}


def _destination(step: Step) -> object:
    return step.step if step.turn is None else {"turn": _plain(step.turn), "step": step.step}


def _pool(mana: tuple[tuple[str, Any], ...]) -> object:
    if all(isinstance(amount, int) and 0 < amount <= _LONGEST_POOL for _, amount in mana):
        return "".join(kind * amount for kind, amount in mana)
    return {kind: _plain(amount) for kind, amount in mana}


class _Writer:
    def __init__(self, scenario: Scenario) -> None:
        self.variables = {variable.name for variable in scenario.variables}
        players = () if isinstance(scenario.players, PlayerCount) else scenario.players
        self.taken = {*players, *self.variables, *(entry.alias for _, _, entry in scenario.entries())}

    def ref(self, ref: Ref | tuple[Any, ...]) -> Any:
        if isinstance(ref, tuple):
            return [self.ref(item) for item in ref]
        # In quotes, a card's name cannot be taken for the alias or player that is spelt the same.
        return f'"{ref.name}"' if isinstance(ref, CardName) and ref.name in self.taken else _plain(ref)

    def side(self, side: Side) -> dict[str, Any]:
        mana = {"mana": ENOUGH} if side.enough_mana else {"mana": _pool(side.mana)} if side.mana else {}
        tallies = {name: dict(pairs) for name, pairs in _changed(side, SIDE_TALLIES).items()}
        zones = {zone: [self.entry(entry) for entry in entries] for zone, entries in side.zones}
        return {
            **_changed(side, (*SIDE_NUMBERS, "monarch", "initiative", "room", "completed")),
            **tallies,
            **mana,
            **({"lasting_mana": _pool(side.lasting_mana)} if side.lasting_mana else {}),
            **zones,
        }

    def is_plain_name(self, card: str) -> bool:
        """Whether no part of the name could be read as a count."""
        return card[0].isalpha() and not card[-1].isdigit() and card.split()[0] not in {*self.variables, "x", "X"}

    def entry(self, entry: Entry) -> object:
        fields = _changed(entry, Entry._fields[Entry._fields.index("copies") :])
        card = entry.card
        if isinstance(card, str) and self.is_plain_name(card):
            if not fields:
                return card
            if fields.keys() == {"copies"} and isinstance(entry.copies, int):
                return f"{entry.copies} {card}"
        if entry.counters is not None:
            fields["counters"] = dict(fields["counters"])
        fields |= {
            name: self.ref(getattr(entry, name)) for name in ("attached", "exiled_with", "beneath") if name in fields
        }
        written = {_ENTRY_KEYS.get(field, field): value for field, value in fields.items()}
        if entry.description:
            del written["token"]
            return {"token": entry.description, **written}
        return {"card": _plain(card), **written}

    def step(self, step: Step) -> dict[str, Any]:
        mapping = {step.kind: self.subject(step)}
        for key in (*OPTIONS[step.kind], "hold", "illegal"):
            field = _STEP_FIELDS.get(key, key)
            value = getattr(step, field)
            if key == "amount" or value != Step._field_defaults[field]:
                mapping[key] = self.ref(value)
        if step.turn_of is not None:
            mapping["until"] = {"turn": _plain(step.turn), "of": _plain(step.turn_of)}
        elif step.kind == "free" and (step.until is None or step.turn is not None):
            mapping["until"] = _destination(step._replace(step=step.step or step.until))
        if step.targets_complete:
            mapping["targets"] = [*self.ref(step.targets or ()), "none"]
        if step.using is not None and len(step.using) < 2:
            mapping["using"] = step.using[0] if step.using else "none"
        if step.rule and step.illegal is True:
            mapping["illegal"] = step.rule
        return mapping

    def subject(self, step: Step) -> object:
        match step.kind:
            case "attack" | "block":
                return "any" if step.pairs is None else self.ref(step.pairs)
            case "together":
                return [self.step(part) for part in step.steps]
            case "advance":
                return _destination(step)
            case "free" if not step.subjects:
                return "all"
            case "resolve":
                return "all" if step.resolve is None else _plain(step.resolve)
            case "check":
                return _plain(step.checks)
        return self.ref(step.subjects[0] if len(step.subjects) == 1 else step.subjects)
