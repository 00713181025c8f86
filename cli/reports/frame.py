"""The frame of a web page: its style, and the filter over its rows. It loads nothing from anywhere."""

from __future__ import annotations

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, tostring

from apnap.cli.reports.markup import Content, tag

_STYLE = """
:root { color-scheme: light dark; --ink: #1c2128; --faint: #59636e; --paper: #fff; --panel: #f5f6f8; --line: #cfd5dc;
  --good: #17692f; --bad: #b4232c; --open: #845a00; --leaf: #e5effc; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ee; --faint: #9da7b3; --paper: #14171c; --panel: #1e232b;
  --line: #414a56; --good: #63c97c; --bad: #ff8a8a; --open: #e0b04a; --leaf: #1f3552; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 76rem;
  margin: 0 auto; padding: 1.2rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1rem; margin: 1.3rem 0 .4rem; } h3 { font-size: 1rem; margin: 0; }
p { margin: .4rem 0; } ol, ul { margin: .3rem 0; padding-left: 2rem; }
code, pre, svg text { font: 12px ui-monospace, "DejaVu Sans Mono", monospace; } code, pre { font-size: 13px; }
pre { background: var(--panel); padding: .7rem; overflow-x: auto; border-radius: 6px; }
nav { display: flex; flex-wrap: wrap; gap: .6rem; align-items: center; margin: 1rem 0; }
input, select { font: inherit; padding: .35rem .5rem; } input { flex: 1; min-width: 12rem; }
summary { cursor: pointer; padding: .45rem 0; }
.row { border-top: 1px solid var(--line); } .row > div { padding: 0 0 1.2rem 1.1rem; }
.badge { display: inline-block; min-width: 6.6rem; margin-right: .5rem; font-weight: 600; }
.good { color: var(--good); } .bad { color: var(--bad); } .open { color: var(--open); } .faint { color: var(--faint); }
.rule { font-size: .8rem; color: var(--faint); border: 1px solid var(--line); border-radius: 4px; padding: 0 .3rem;
  margin-left: .3rem; white-space: nowrap; }
.choice { font-weight: 600; }
.board { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: .7rem; margin: .5rem 0; }
.side { background: var(--panel); border-radius: 8px; padding: .7rem; }
.zone { font-size: .8rem; color: var(--faint); margin-top: .5rem; }
.object { display: inline-block; background: var(--paper); border: 1px solid var(--line); border-radius: 5px;
  padding: .15rem .45rem; margin: .15rem .25rem .15rem 0; }
.picture { overflow: auto; max-height: 44rem; } svg { display: block; } svg text { fill: var(--ink); }
svg .why { fill: var(--faint); } svg rect, svg circle { fill: var(--panel); stroke: var(--line); }
svg .leaf rect { fill: var(--leaf); } .edge { fill: none; stroke: var(--faint); } .arrow { fill: var(--faint); }
"""
_SCRIPT = """
const search = document.getElementById("search"), kind = document.getElementById("kind");
const rows = [...document.querySelectorAll(".row")].map(row => [row, row.textContent.toLowerCase()]);
function filter() {
  const words = search.value.toLowerCase().split(/\\s+/);
  for (const [row, text] of rows)
    row.hidden = (kind.value && row.dataset.kind !== kind.value) || !words.every(word => text.includes(word));
  document.getElementById("shown").textContent = `${rows.filter(([row]) => !row.hidden).length} of ${rows.length}`;
}
search.addEventListener("input", filter);
kind.addEventListener("input", filter);
filter();
"""


def row(kind: str, tone: str, heading: Content, *body: Content, opened: bool = False) -> Element:
    """One scenario or finding. The filter offers each `kind`."""
    summary = tag("summary", tag("span", kind, class_=f"badge {tone}"), " ", heading)
    element = tag("details", summary, tag("div", body), class_="row", data_kind=kind)
    if opened:
        element.set("open", "")
    return element


def page(title: str, summary: str, rows: Sequence[Element]) -> str:
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    kinds = Counter(element.get("data-kind", "") for element in rows)
    options = [tag("option", f"{kind} ({count})", value=kind) for kind, count in kinds.items()]
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("title", title),
        tag("style", _STYLE),
    )
    controls = tag(
        "nav",
        tag("input", id="search", type="search", placeholder="Filter by card, rule or word", aria_label="Filter"),
        tag("select", tag("option", "all kinds", value=""), options, id="kind", aria_label="Kind"),
        tag("span", id="shown", class_="faint", role="status"),
    )
    if len(rows) < 2:
        controls.set("hidden", "")
    body = tag("body", tag("h1", title), tag("p", summary), controls, tag("main", rows), tag("script", _SCRIPT))
    return f"<!doctype html>\n{tostring(tag('html', head, body, lang='en'), encoding='unicode', method='html')}\n"
