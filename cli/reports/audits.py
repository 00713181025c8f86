"""The report on an audit of a pool, from its records."""

from __future__ import annotations

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from apnap.cli.reports.text import Line, counted
from apnap.cli.terminal import one_line
from apnap.notation.writing import laid_out
from apnap.verify.audits.groups import Group
from apnap.verify.audits.records import Record
from apnap.verify.oracle.audit import Status
from apnap.verify.oracle.contrasts import Kind, in_words

TONES = {Status.DIFFERS: "bad", Status.PARTIAL: "open", Status.AGREES: "good", Status.SKIPPED: "faint"}
_NAMES, _REASONS = 8, 20
_USUAL = {"format": "normal", "turn": 1, "step": "main1", "players": ["A", "B"], "active": "A", "life": 20}


def tally(statuses: Counter[Status]) -> str:
    return ", ".join(f"{statuses[status]:,} {status}" for status in Status if statuses[status]) or "none"


def has_no_board(record: Record) -> bool:
    return record["bindings"] is None


def summary(records: Sequence[Record], found: Sequence[Group]) -> str:
    statuses = Counter(record["status"] for record in records if not has_no_board(record))
    cards = counted(len({record["card"] for record in records}), "card")
    left_out = len(records) - statuses.total()
    return (
        f"{cards}, {counted(statuses.total(), 'board')}: {tally(statuses)}; {counted(len(found), 'group')} of "
        f"differences{f'; {left_out:,} left out' if left_out else ''}"
    )


def report(records: Sequence[Record], found: Sequence[Group], pool: str | None) -> Iterator[Line]:
    for group in found:
        size = f"({counted(len(group.ids), 'board')} of {counted(len(group.cards), 'card')})"
        yield (("differs  ", "bad"), (one_line(group.name), "strong"), " ", (size, "faint"))
        lines = [f"cards: {_some(group.cards)}", f"smallest: {group.smallest['title']}", *_account(group.smallest)]
        yield from ((f"    {one_line(line)}",) for line in lines)
        yield ((f"    replay: {one_line(_replay(group.smallest, pool))}", "faint"),)
    for status in (Status.PARTIAL, Status.SKIPPED):
        yield from _by_reason([each for each in records if each["status"] == status and not has_no_board(each)], status)
    for record in filter(has_no_board, records):
        yield (("left out ", "open"), one_line(f"{record['title']}: {record['reason']}"))


def of_board(record: Record) -> Iterator[Line]:
    yield ((f"{record['status']:<9}", TONES[record["status"]]), one_line(f"{record['id']}: {record['title']}"))
    lines = [f"group: {record['group']}", *_account(record)] if record["group"] else filter(None, [record["reason"]])
    yield from ((f"    {one_line(line)}",) for line in lines)


def _some(names: Sequence[str]) -> str:
    return "; ".join(names[:_NAMES]) + (f" and {len(names) - _NAMES:,} more" if len(names) > _NAMES else "")


def _replay(record: Record, pool: str | None) -> str:
    engine = record.get("engine") or "NAME"
    pool = pool or ("FILE" if "cards" in record["scenario"] else "all")
    return shlex.join(["apnap", "audit", "--engine", engine, "--pool", pool, "-k", record["id"]])


def _account(record: Record) -> Iterator[str]:
    yield from (f"  {line}" for line in laid_out(_briefly(record["scenario"])).splitlines())
    contrast = record["contrast"]
    if contrast["kind"] == Kind.ALLOWED:
        yield "the engine allows the last step, which the rules forbid"
    elif contrast["kind"] != Kind.REFUSED:
        if contrast["kind"] != Kind.WRONG:
            is_extra = contrast["kind"] == Kind.EXTRA
            yield "the engine has an option that the rules lack" if is_extra else "the engine lacks a legal option"
        yield from in_words(contrast["engine"], contrast["rules"])
    if record["reason"]:
        yield record["reason"]


def _briefly(scenario: Record) -> Record:
    """Without what is as usual, and with timestamps left to the order of the entries."""

    def entry(given: Record) -> object:
        kept = {key: value for key, value in given.items() if key != "timestamp" and (key, value) != ("count", 1)}
        if "card" in kept and kept.keys() <= {"card", "count"}:
            return f"{kept['count']} {kept['card']}" if "count" in kept else kept["card"]
        return kept

    def unusual(data: Record) -> Record:
        return {key: value for key, value in data.items() if key not in _USUAL or value != _USUAL[key]}

    def side(given: Record) -> Record:
        zones = {key: list(map(entry, value)) for key, value in given.items() if _is_a_zone(value)}
        return {key: value for key, value in unusual(given | zones).items() if value != ["30 Wastes"]}

    return unusual(scenario) | {"board": {name: side(given) for name, given in scenario["board"].items()}}


def _is_a_zone(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _by_reason(records: Sequence[Record], status: Status) -> Iterator[Line]:
    cards: dict[str, list[str]] = defaultdict(list)
    for record in records:
        cards[record["reason"].replace(record["card"], "the card")].append(record["card"])
    ranked = sorted(cards.items(), key=lambda each: -len(each[1]))
    for reason, names in ranked[:_REASONS]:
        boards = f"({counted(len(names), 'board')}: {_some(list(dict.fromkeys(names)))})"
        yield ((f"{status:<9}", TONES[status]), one_line(reason), " ", (one_line(boards), "faint"))
    if rest := sum(len(names) for _, names in ranked[_REASONS:]):
        yield ((f"{status:<9}", TONES[status]), f"for other reasons, which --json gives ({counted(rest, 'board')})")
