"""The web pages of `--html`, for verdicts, outcomes and a sweep's findings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from apnap.cli.reports import text
from apnap.cli.reports.diagrams import caption, tree_of_choices
from apnap.cli.reports.frame import page, row
from apnap.cli.reports.markup import Content, tag
from apnap.cli.reports.pictures import graph_picture, tree_picture
from apnap.cli.reports.solutions import Solution, in_brief, solutions
from apnap.model.errors import Invalid
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import ZONES, Scenario, Unreadable
from apnap.notation.writing import describe, to_mapping, to_yaml
from apnap.verify.results import Listing, Outcome, Result, SideView, Story

# A page says when it leaves something out. `--json` and `--graph` never do.
_MOST_OUTCOMES = 200
_MOST_OUTCOMES_OF_A_VERDICT = 12
_MOST_GRAPHS = 20


def check_page(
    judged: Sequence[tuple[Scenario | Unreadable, Result, Listing | None]],
    title: str = "apnap check",
    *,
    everything: bool = False,
) -> str:
    rows = []
    for document, result, listing in judged:
        remark = text.expectation(result)
        body: list[Content] = [tag("p", result.reason), _remarks(result)]
        body += (
            [tag("p", tag("span", "description (not read): ", class_="faint"), result.description)]
            if result.description
            else []
        )
        body += [*map(_solution, solutions(result, everything=everything)), _scenario(document)]
        if (example := result.counterexample) and (example.bindings or not result.defence):
            body += [tag("h2", "Counterexample"), tag("p", text.assignments(example.bindings))]
            body += [_board(_starting_sides(example.scenario)) if example.bindings else None]
            body.append(None if result.defence else _story(in_brief(example.story)))
            body.append(_source(example.scenario, "The counterexample as a scenario"))
        if listing:
            body += _exploration(listing, _MOST_OUTCOMES_OF_A_VERDICT, opened=False)
        heading = [text.heading(result), tag("span", f" ({remark})", class_="faint") if remark else None]
        rows.append(row(result.verdict, text.tone(result), heading, body, opened=len(judged) <= text.FEW))
    return page(title, text.summary([result for _, result, _ in judged]), rows)


def outcomes_page(listed: Sequence[tuple[Scenario | Unreadable, Listing]]) -> str:
    rows = [
        row(
            listing.verdict or "complete",
            "bad" if listing.verdict else "good",
            f"{text.heading(listing)}: {text.counted(len(listing.outcomes), 'outcome')}",
            tag("p", listing.reason),
            _remarks(listing),
            _scenario(document),
            _exploration(listing, _MOST_OUTCOMES, opened=True),
            opened=len(listed) <= text.FEW,
        )
        for document, listing in listed
    ]
    return page("apnap outcomes", text.counted(len(listed), "scenario"), rows)


def findings_page(
    findings: Iterable[Mapping[str, Any]],
    summary: str = "",
    listings: Mapping[int, Listing] | None = None,
    more: Iterable[Element] = (),
) -> str:
    """Each finding has `kind`, `cards`, `scenario` (a mapping) and `cause`. One that stands for several cards or
    pairs, of which any will do, names each under `additions`. It may have an `answer` and `because`.

    Those of one kind and cause share a row, which shows the first one's scenario and, if `listings` has that
    finding's index, its pictures and lines of play. After them come `more` rows.
    """
    groups: dict[tuple[str, str], tuple[int, Mapping[str, Any], list[str]]] = {}
    for index, finding in enumerate(findings):
        _, _, cards = groups.setdefault((finding["kind"], finding["cause"]), (index, finding, []))
        cards += finding.get("additions") or [" + ".join(finding["cards"])]
    rows = []
    for (kind, cause), (index, first, cards) in groups.items():
        names = list(dict.fromkeys(cards))
        others = f" and {len(names) - 1:,} more" if len(names) > 1 else ""
        listing = listings.get(index) if listings else None
        body = [
            tag("p", (tag("span", name, class_="object") for name in names)),
            tag("p", tag("strong", first["answer"])) if first.get("answer") else None,
            tag("ol", (tag("li", f"{each['text']} ({each['rule']})") for each in first.get("because", ()))),
            _scenario_of_finding(first["scenario"]),
            _exploration(listing, _MOST_OUTCOMES_OF_A_VERDICT, opened=False) if listing else None,
        ]
        rows.append(row(kind, "open", [tag("strong", names[0]), f"{others}: {cause}"], body))
    rows += more
    total = sum(len(cards) for _, _, cards in groups.values())
    return page(
        "apnap sweep", summary or f"{text.counted(total, 'finding')}, {text.counted(len(groups), 'cause')}", rows
    )


def _solution(solution: Solution) -> Iterator[Content]:
    yield tag("h2", solution.heading)
    if solution.line:
        yield tag("p", f"{solution.label}:", class_="faint"), _story(solution.line)
    if solution.variations:
        yield tag("p", "variations:", class_="faint"), tag("ul", (tag("li", each) for each in solution.variations))
    if solution.remark:
        yield tag("p", solution.remark, class_="faint")
    if solution.tree:
        yield tag("details", tag("summary", "Every branch", class_="faint"), tag("pre", "\n".join(solution.tree)))


def _scenario_of_finding(mapping: Mapping[str, Any]) -> Content:
    try:
        scenario = from_mapping(mapping)
    except Invalid as error:
        return tag("p", f"Its scenario cannot be read: {error}", class_="bad")
    return [tag("p", scenario.title), _scenario(scenario)]


def _remarks(answer: Result | Listing) -> Content:
    where = ("file", f"{answer.place}{f', {answer.id}' if answer.id else ''}")
    return [
        tag("p", tag("span", f"{label}: ", class_="faint"), remark)
        for label, remark in (*text.remarks_on(answer), where)
    ]


def _scenario(scenario: Scenario | Unreadable) -> Iterator[Content]:
    if isinstance(scenario, Unreadable):
        return
    yield tag("h2", "Board"), _board(_starting_sides(scenario))
    if scenario.play:
        yield tag("h2", "Play"), tag("ol", (tag("li", tag("code", describe(step))) for step in scenario.play))
    if claims := (*scenario.claims, *scenario.forces):
        yield tag("h2", "Claims"), tag("ul", (tag("li", tag("code", str(claim))) for claim in claims))
    yield _source(scenario, "The whole scenario")


def _source(scenario: Scenario, label: str) -> Element:
    return tag("details", tag("summary", label, class_="faint"), tag("pre", to_yaml(scenario)))


def _starting_sides(scenario: Scenario) -> Iterator[SideView]:
    board = to_mapping(scenario).get("board", {})
    named = [player for player in scenario.players if isinstance(player, str)]
    for player in dict.fromkeys([*named, *board]):
        side = board.get(player, {})
        zones = tuple((zone, tuple(map(_entry, side[zone])) or ("empty",)) for zone in ZONES if zone in side)
        remarks = tuple(_detail(key, value) for key, value in side.items() if key not in ("life", *ZONES))
        yield SideView(player, side.get("life", 40 if scenario.format == "commander" else 20), zones, remarks)


def _entry(entry: str | dict[str, Any]) -> str:
    if isinstance(entry, str):
        return entry
    (_, name), *rest = entry.items()  # the card, or the description of a token
    details = [_detail(key, value) for key, value in rest]
    return f"{name} ({', '.join(details)})" if details else str(name)


def _detail(key: str, value: object) -> str:
    return key if value is True else f"{key} {_listed(value)}"


def _listed(value: object) -> str:
    return ", ".join(f"{count} × {kind}" for kind, count in value.items()) if isinstance(value, dict) else str(value)


def _board(sides: Iterable[SideView]) -> Element:
    return tag("div", map(_side, sides), class_="board")


def _side(side: SideView) -> Element:
    status = tag("span", f" {', '.join([f'{side.life} life', *side.remarks])}", class_="faint")
    zones = (
        (tag("div", zone, class_="zone"), (tag("span", name, class_="object") for name in objects))
        for zone, objects in side.zones
    )
    return tag("section", tag("strong", side.player), status, zones, class_="side")


def _story(story: Story) -> Element:
    steps = (
        tag(
            "li",
            tag("span", text.told(note), class_="choice" if note.chooser else ""),
            (" ", tag("span", note.rule, class_="rule")) if note.rule else None,
        )
        for note in story
    )
    return tag("ol", steps, class_="story")


def _exploration(listing: Listing, most: int, opened: bool) -> Iterator[Content]:
    shown = listing.outcomes[:most]
    if not shown:
        return
    yield tag("h2", "Tree of choices")
    if listing.verdict or len(shown) < len(listing.outcomes):
        total = f"{'at least ' if listing.verdict else ''}{len(listing.outcomes):,}"
        yield tag("p", f"The first {len(shown)} of {total} outcomes.", class_="faint")
    yield tree_picture(tree_of_choices(shown, "Tree of choices"))
    for graph in listing.graphs[:_MOST_GRAPHS]:
        yield tag("h2", f"Dependency graph: {caption(graph)}"), graph_picture(graph)
    if len(listing.graphs) > _MOST_GRAPHS:
        yield tag("p", f"The first {_MOST_GRAPHS} of {len(listing.graphs):,} graphs.", class_="faint")
    yield tag("h2", "Outcomes")
    for number, outcome in enumerate(shown, 1):
        yield _outcome(number, outcome, opened and len(shown) <= _MOST_OUTCOMES_OF_A_VERDICT)


def _outcome(number: int, outcome: Outcome, opened: bool) -> Element:
    seen, where = text.observations(outcome), text.circumstances(outcome)
    summary = tag(
        "summary", tag("strong", f"Outcome {number}"), f": {seen}" if seen else "", where and f" where {where}"
    )
    element = tag("details", summary, _story(outcome.story), _board(outcome.board), class_="outcome")
    if opened:
        element.set("open", "")
    return element
