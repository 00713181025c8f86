"""Loading scenarios from files, text and plain data."""

from __future__ import annotations

import keyword as python
import os
import re
from collections.abc import Iterator, Mapping

from apnap.cards.own_words.definitions import defined, glossaries
from apnap.model.card import Definition
from apnap.notation import expressions as e
from apnap.notation import limits
from apnap.notation.boards import read_board
from apnap.notation.claim_types import as_value_of
from apnap.notation.documents import (
    List,
    Map,
    Scalar,
    Value,
    decode,
    from_data,
    is_empty,
    read_documents,
    refuse_oversize,
)
from apnap.notation.earlier import read_earlier
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.puzzles.lines import is_a_puzzle
from apnap.notation.scenario import (
    ANY_KINDS,
    CLAIM_KINDS,
    FORMAT_VERSION,
    STARTS,
    TWO_PART_LAYOUTS,
    Claim,
    CustomCard,
    Forces,
    PlayerCount,
    Scenario,
    Unreadable,
    Variable,
)
from apnap.notation.shapes import fields_of, items_of, keyword, pairs_of, required, text_of, word_of
from apnap.notation.steps import read_play
from apnap.notation.values import Values, integer

KEYS = (
    *("version", "id", "title", "source", "rules", "tags", "players", "format", "active", "turn", "step"),
    *("for_all", "given", "keywords", "cards", "board", "play", *CLAIM_KINDS, "forces", "observe", "expect"),
    *("description", "assuming", "unmodelled", "earlier"),
)
CARD_KEYS = ("name", "cost", "type", "text", "pt", "loyalty", "colors", "second", "layout")
FORMATS = ("normal", "commander")
EXPECTATIONS = ("proved", "refuted")
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".pzl")

_RANGE = re.compile(r"(-?\d+)\s*(?:(\.\.)\s*(-?\d+)?)?")
_VALUE_KINDS = {"player": "player", "bool": "boolean", "int": "number", "card": "text", "any": "text"}


def read_scenarios(path: str | os.PathLike[str]) -> Iterator[Scenario | Unreadable]:
    """Each scenario of a file or of the files in a folder, or why a document is none. It raises no error."""
    name = os.fspath(path)
    if os.path.isdir(name):
        files = _files_in(name)
        if not files:
            yield Unreadable(Place(name), f"this folder holds no scenario file ({', '.join(SUFFIXES)})")
        for file in files:
            yield from read_scenarios(file)
        return
    try:
        with open(name, "rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        yield Unreadable(Place(name), f"cannot read this file: {getattr(error, 'strerror', None) or error}")
    else:
        yield from read_bytes(data, name)


def read_bytes(data: bytes, name: str) -> Iterator[Scenario | Unreadable]:
    try:
        if len(data) > limits.FILE_BYTES:
            raise Misread(Place(name), f"this file is larger than the limit of {limits.FILE_BYTES >> 20} MB")
        text = decode(data, name)
    except Misread as error:
        yield Unreadable(error.place, error.cause)
    else:
        yield from read_text(text, name)


def read_text(text: str, name: str = "<text>") -> Iterator[Scenario | Unreadable]:
    """As `read_scenarios`, for YAML, JSON, JSON Lines or a Forge puzzle in a string. It yields at least once."""
    document = None
    for document in _puzzle(text, name) if is_a_puzzle(text, name) else read_documents(text, name):
        if isinstance(document, Misread):
            yield Unreadable(document.place, document.cause)
            continue
        try:
            yield _scenario(document)
        except Misread as error:
            yield Unreadable(error.place, error.cause, _label(document, "id"), _label(document, "title"))
    if document is None:
        yield Unreadable(Place(name), "there is no scenario here: it is empty")


def _puzzle(text: str, name: str) -> list[Value | Misread]:
    from apnap.notation.puzzles.reading import read_puzzle

    try:
        return [read_puzzle(text, name)]
    except Misread as error:
        return [error]


def from_mapping(mapping: Mapping[str, object], place: Place = Place()) -> Scenario:
    """The scenario that a document of these plain values would give. It raises `Invalid`."""
    return _scenario(from_data(mapping, place))


def _files_in(folder: str) -> list[str]:
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [os.path.join(parent, name) for name in sorted(files) if not name.startswith(".")]
    return [file for file in found if file.lower().endswith(SUFFIXES) and os.path.isfile(file)]


def _label(document: Value, name: str) -> str | None:
    pairs = document.pairs if isinstance(document, Map) else ()
    return next((item.text for key, item in pairs if keyword(key.text) == name and isinstance(item, Scalar)), None)


def _scenario(document: Value) -> Scenario:
    refuse_oversize(document.size, document.place)
    _check_version(document)
    fields = {key: value for key, value in fields_of(document, "a scenario", KEYS).items() if not _is_blank(value)}
    values = Values()
    variables = tuple(_variable(key, domain, values) for key, domain in _declarations(fields.get("for_all")))
    players, implied = _players(fields.get("players"), variables, values, document.place)
    board = read_board(fields.get("board"), values)
    given = [values.over_variables(item, "boolean", "`given`") for item in items_of(fields.get("given"))]
    keywords = _keywords(fields.get("keywords"))
    scenario = Scenario(
        document.place,
        id=text_of(fields["id"], "an id") if "id" in fields else None,
        title=text_of(fields["title"], "a title") if "title" in fields else None,
        source=text_of(fields["source"], "a source") if "source" in fields else None,
        rules=tuple(text_of(item, "a rule number in `rules`") for item in items_of(fields.get("rules"))),
        tags=tuple(text_of(item, "a word in `tags`") for item in items_of(fields.get("tags"))),
        players=players,
        format=word_of(fields["format"], "a format", FORMATS) if "format" in fields else "normal",
        active=values.who(fields["active"], "`active`") if "active" in fields else None,
        turn=values.number(fields["turn"], "`turn`", least=1) if "turn" in fields else 1,
        step=word_of(fields["step"], "a step of the turn", STARTS) if "step" in fields else "main1",
        variables=variables,
        given=(*implied, *given),
        cards=_custom_cards(fields.get("cards"), keywords),
        board=board,
        play=read_play(fields.get("play"), values),
        claims=tuple(_claim(key, item, values) for key in CLAIM_KINDS for item in items_of(fields.get(key))),
        forces=tuple(_forces(item, values) for item in items_of(fields.get("forces"))),
        observe=tuple(map(values.claim, items_of(fields.get("observe")))),
        expect=word_of(fields["expect"], "a verdict to expect", EXPECTATIONS) if "expect" in fields else "proved",
        name_lists=tuple(values.name_lists),
        keywords=keywords,
        description=text_of(fields["description"], "a description") if "description" in fields else None,
        unmodelled=tuple((item.place, text_of(item, "a remark")) for item in items_of(fields.get("unmodelled"))),
        assuming=tuple(text_of(item, "a remark") for item in items_of(fields.get("assuming"))),
        earlier=read_earlier(fields.get("earlier"), values),
    )
    if scenario.step == "untap" and not (scenario.play and scenario.play[0].kind in ("advance", "attack")):
        raise Misread(fields["step"].place, "nobody gets priority in the untap step (502.4), so first `advance`")
    return scenario


def _is_blank(value: Value) -> bool:
    return is_empty(value) or (isinstance(value, Scalar) and not value.text.strip())


def _check_version(document: Value) -> None:
    """Before all else, since a newer format may have keys that this one lacks."""
    pair = pairs_of(document, "a scenario", keyword).get("version")
    if pair is None:
        return
    text = text_of(pair[1], "a version")
    if integer(text, pair[1].place) != FORMAT_VERSION:
        cause = f"this apnap reads version {FORMAT_VERSION} of the format, not {quoted(text)}; a newer one may"
        raise Misread(pair[1].place, cause)


def _range(value: Value) -> tuple[int, int | None] | None:
    match = _RANGE.fullmatch(value.text.strip()) if isinstance(value, Scalar) else None
    if not match:
        return None
    low = integer(match[1], value.place) or 0
    high = integer(match[3] or "", value.place) if match[2] else low
    if high is not None and high < low:
        raise Misread(value.place, f"the range {low}..{high} is empty")
    return low, high


def _declarations(value: Value | None) -> list[tuple[Scalar, Value]]:
    pairs = list(pairs_of(value, "`for_all`").values())
    if len(pairs) > limits.VARIABLES:
        raise Misread(pairs[0][0].place, f"`for_all` has more than the limit of {limits.VARIABLES} variables")
    return pairs


def _variable(key: Scalar, domain: Value, values: Values) -> Variable:
    name = key.text.strip()
    if not name.isidentifier() or python.iskeyword(name):
        raise Misread(key.place, f"{quoted(name)} cannot name a variable; use one word that is not part of the syntax")
    word = keyword(domain.text) if isinstance(domain, Scalar) else ""
    if word in ("player", "bool"):
        variable = Variable(name, word, key.place)
    elif word.startswith("any_") and word[4:] in ANY_KINDS:
        variable = Variable(name, "any", key.place, card_type=word[4:])
    elif bounds := _range(domain):
        variable = Variable(name, "int", key.place, *bounds)
    else:
        variable = Variable(name, "card", key.place, cards=_card_domain(name, domain, values))
    values.names.declare(e.Var(name), _VALUE_KINDS[variable.kind], key.place)
    if variable.kind == "any":
        values.names.unknowns.add(e.Var(name))
    return variable


def _card_domain(name: str, domain: Value, values: Values) -> tuple[str, ...]:
    cards = tuple(dict.fromkeys(text_of(item, "a card's name") for item in values.names_in(domain)))
    kinds = ("player", "bool", *(f"any {kind}" for kind in ANY_KINDS))
    lone = cards[0].casefold() if isinstance(domain, Scalar) and cards else ""
    mistyped = lone in ("int", "integer", "number", "boolean", "players") or lone.startswith("any ")
    if not cards or mistyped or any(re.fullmatch(r"[-.\d\s]+", card) for card in cards):
        hint = suggestion(lone, kinds)
        raise Misread(domain.place, f"{quoted(name)} must be {', '.join(kinds)}, a range like 1..9 or card names{hint}")
    values.card_names.update(card.casefold() for card in cards)
    return cards


def _players(
    value: Value | None, variables: tuple[Variable, ...], values: Values, place: Place
) -> tuple[tuple[str, ...] | PlayerCount, tuple[e.Expression, ...]]:
    """The players, and the `given` that ties their count to a variable."""
    if value is None:
        value = from_data(["A", "B"], place)
    implied: tuple[e.Expression, ...] = ()
    bounds = _range(value)
    if isinstance(value, Scalar) and bounds is None and any(variable.kind == "int" for variable in variables):
        count = values.over_variables(value, "number", "`players`")
        tree = e.Compare("==", e.Global("player_count"), count.tree)
        implied = (e.Expression(f"player_count == ({count})", tree, value.place),)
        bounds = next(((max(v.low, 2), v.high) for v in variables if e.Var(v.name) == count.tree), (2, None))
    low, high = bounds or (len(items_of(value)), None)
    if low < 2:
        raise Misread(value.place, "`players` must be two or more: a list like [A, B], a count or a range like 2..6")
    if max(low, high or 0) > limits.PLAYERS:
        raise Misread(value.place, f"the limit is {limits.PLAYERS} players; `2..` stands for every count")
    if bounds:
        values.counted_players = True
        return PlayerCount(low, high), implied
    names = tuple(text_of(item, "a player's name") for item in items_of(value))
    for name in names:
        values.names.declare(e.Player(name), "player", value.place)
    return names, ()


def _keywords(value: Value | None) -> tuple[Definition, ...]:
    found: list[Definition] = []
    for heading, meaning in pairs_of(value, "`keywords`, each with its definition,", str.casefold).values():
        try:
            found.append(defined(heading.text, "\n".join(text_of(line, "a definition") for line in items_of(meaning))))
        except ValueError as error:
            raise Misread(heading.place, str(error)) from None
        if any(each.name == found[-1].name and each.kind != found[-1].kind for each in found):
            raise Misread(heading.place, f"{quoted(found[-1].name)} is already defined as something else")
    return tuple(found)


def _custom_cards(value: Value | None, keywords: tuple[Definition, ...]) -> tuple[CustomCard, ...]:
    cards: dict[str, CustomCard] = {}
    for card in map(_custom_card, items_of(value)):
        if cards.setdefault(card.name.casefold(), card) is not card:
            raise Misread(card.place, f"duplicate custom card {quoted(card.name)}")
    used = glossaries([card.printed for card in cards.values()], keywords)
    return tuple(card._replace(glossary=glossary) for card, glossary in zip(cards.values(), used, strict=True))


def _custom_card(item: Value) -> CustomCard:
    fields = {key: value for key, value in fields_of(item, "a custom card", CARD_KEYS).items() if not _is_blank(value)}
    text = fields.get("text")
    bracketed = text.items if isinstance(text, List) and text.inline else ()
    if sum(isinstance(line, Scalar) and line.plain for line in bracketed) > 1:
        raise Misread(bracketed[0].place, "a comma ends an item of a [...] list; put each line of `text` in quotes")
    power = toughness = None
    if "pt" in fields:
        power, slash, toughness = (part.strip() for part in text_of(fields["pt"], "`pt`, like 2/2").partition("/"))
        if not (power and slash and toughness):
            raise Misread(fields["pt"].place, "write `pt` like 2/2")
    second = _custom_card(fields["second"]) if "second" in fields else None
    if second is None and "layout" in fields:
        raise Misread(fields["layout"].place, "`layout` is that of a card with a `second` part")
    if second is not None and second.second is not None:
        raise Misread(second.place, "a card has no more than two parts")
    layout = word_of(fields["layout"], "a layout", TWO_PART_LAYOUTS) if "layout" in fields else "transform"
    return CustomCard(
        text_of(required(fields, "name", item, "a custom card"), "a name"),
        text_of(fields["cost"], 'a cost, like "{1}{G}"') if "cost" in fields else "",
        text_of(required(fields, "type", item, "a custom card"), "a type line"),
        "\n".join(text_of(line, "rules text") for line in items_of(text)),
        power,
        toughness,
        text_of(fields["loyalty"], "a loyalty") if "loyalty" in fields else None,
        item.place,
        _colors(fields["colors"]) if "colors" in fields else None,
        second=second,
        layout=layout if second else "normal",
    )


def _colors(value: Value) -> str:
    written = text_of(value, "colours, like WG").upper()
    if not set(written) <= set("WUBRG"):
        raise Misread(value.place, "write `colors` with the letters W, U, B, R and G, like WG")
    return "".join(color for color in "WUBRG" if color in written)


def _claim(kind: str, item: Value, values: Values) -> Claim:
    if kind != "exactly":
        return Claim(kind, values.condition(item))
    fields = fields_of(item, "an `exactly` claim", ("of", "are"))
    of = values.claim(required(fields, "of", item, "an `exactly` claim"))
    are = required(fields, "are", item, "an `exactly` claim")
    listed = (values.claim(Scalar(value.place, _value_text(value), True)) for value in items_of(are))
    return Claim(kind, of, tuple(as_value_of(value, of, values.names) for value in listed))


def _forces(item: Value, values: Values) -> Forces:
    what = "a `forces` claim"
    fields = fields_of(item, what, ("by", "that"))
    by = values.who(required(fields, "by", item, what), "`by`")
    return Forces(by, values.condition(required(fields, "that", item, what)))


def _value_text(value: Value, depth: int = 0) -> str:
    """A value of `exactly` as an expression: a YAML list is a tuple, and a YAML null is None."""
    if isinstance(value, List) and depth < limits.NESTING:
        return f"[{', '.join(_value_text(item, depth + 1) for item in value.items)}]"
    if isinstance(value, Scalar) and not value.plain and not value.text:
        return '""'
    return "None" if is_empty(value) else text_of(value, "a number, a boolean or an expression")
