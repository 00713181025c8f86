"""`apnap cards`: fills the card store, and says what is understood of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from apnap.cli.terminal import Bar, emit_json, say, say_table, warn
from apnap.model.errors import Invalid

if TYPE_CHECKING:
    from apnap.cards.coverage import Measured
    from apnap.cards.diagnosis import Stop
    from apnap.cards.store import Imported
    from apnap.model.card import Blocker, PrintedCard
    from apnap.model.tree import Face

app = typer.Typer(help="Load card data, and see which cards are supported.", no_args_is_help=True)

BLOCKERS_SHOWN = 25
CLASHES_SHOWN = 50
MOST_DIAGNOSED = 1000  # a file with more unsupported cards than this is bulk data, and no set or deck


@app.command("import")
def import_cards(
    file: Annotated[
        Path, typer.Argument(help="Scryfall JSON or JSON Lines, MTGJSON or Cockatrice XML; may be compressed.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Let custom cards take the place of real ones of the same name.")
    ] = False,
) -> None:
    """Add a file's cards or rulings to the store in APNAP_HOME. A custom card leaves a real namesake alone."""
    from apnap.cards import store
    from apnap.cards.importers import contents_in
    from apnap.cards.importers.files import open_text
    from apnap.cards.stocking import stock

    with Bar() as bar, open_text(file, partial(bar.show, "importing")) as text:
        stocked = stock(store.home(), contents_in(text, str(file)), replace=replace)
    if stocked.cards:
        _report_import(stocked.cards, replace)
    _report_rulings(stocked.rulings)


@app.command()
def sync(
    url: Annotated[str | None, typer.Option(help="A mirror of Scryfall's bulk-data entry for Oracle cards.")] = None,
) -> None:
    """Download all cards and their rulings from Scryfall into the store, at most once a day."""
    from apnap.cards import store
    from apnap.cards import sync as download

    address, rulings = url or download.SCRYFALL, 0
    with Bar() as bar:
        imported = download.sync(store.home(), address, partial(bar.show, "fetching"), partial(_report_wait, bar))
    if imported:
        _report_import(imported)
    if beside := download.rulings_beside(address):
        try:
            with Bar() as bar:
                reporting = partial(bar.show, "fetching rulings"), partial(_report_wait, bar)
                rulings = download.sync_rulings(store.home(), beside, *reporting)
        except Invalid as error:  # no verdict needs them, and a mirror may have none
            warn(str(error))
    _report_rulings(rulings)
    if not imported and not rulings:
        say("Nothing to fetch: the last download is under a day old, or the data has not changed.")


@app.command()
def coverage(
    file: Annotated[
        Path | None, typer.Argument(help="A card file, decklist, CSV or list of names to measure instead of the store.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line for each card: name, supported, reason.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to use; by default, one for each core.")] = None,
) -> None:
    """Say which cards are supported, and which clauses block the most."""
    results = _measure(file, jobs)
    unsupported = [result for result in results if not result.supported]
    stops_of = _stops(results) if file and 0 < len(unsupported) <= MOST_DIAGNOSED else None
    if as_json:
        for result in results:
            row: dict[str, object] = {"name": result.entry.name, "supported": result.supported, "reason": result.reason}
            if stops_of and result.blockers:
                stops = zip(result.blockers, stops_of(result.blockers, result.entry.printed), strict=True)
                row["stops"] = [{"clause": blocker.clause, **stop._asdict()} for blocker, stop in stops if stop]
            emit_json(row)
        return
    if stops_of:
        for result in unsupported:
            _line(f"{result.entry.name}:")
            _report_blockers(result.blockers, stops_of(result.blockers, result.entry.printed), "  ")
        say("")
    _report_coverage(results)


@app.command()
def show(name: Annotated[list[str], typer.Argument(help="The name of a card, or of one of its faces.")]) -> None:
    """Say in English what was understood of a card, and point at what was not."""
    from apnap.cards.source import open_cards
    from apnap.model.english import describe

    cards, wanted = open_cards(), " ".join(name)
    card = cards.find(wanted)
    if card is None:
        raise Invalid(cards.explain_missing(wanted))
    for face in card.faces:
        _line(_heading(face))
        for ability in face.abilities:
            _line(f"  {describe(ability)}")
    if card.blockers:
        _report_blockers(card.blockers, _stops()(card.blockers, cards.printed(wanted)))
    _line(f"{card.name} is {'not supported' if card.blockers else 'supported'}.")


def _stops(results: Sequence[Measured] = ()) -> Callable[[Sequence[Blocker], PrintedCard | None], list[Stop | None]]:
    from apnap.cards.diagnosis import Diagnosis
    from apnap.cards.source import open_cards

    defined = (each for result in results for each in result.entry.printed.glossary)
    stop = cache(Diagnosis(open_cards().pool, defined).stop)
    return lambda blockers, printed: [stop(each, printed.glossary if printed else ()) for each in blockers]


def _report_blockers(blockers: Sequence[Blocker], stops: Sequence[Stop | None], indent: str = "") -> None:
    for blocker, stop in zip(blockers, stops, strict=True):
        _line(f'{indent}Not understood: "{blocker.clause}" ({blocker.reason})')
        if stop is None:
            continue
        where = f'at "{stop.word}"' if stop.word else "at the end, where more must follow"
        _line(f"{indent}  Reading stopped {where}" + (f', after "{stop.read}".' if stop.read and stop.word else "."))
        if stop.is_typo:
            _line(f'{indent}  A typo? This is understood: "{stop.nearest}"')
        elif stop.nearest:
            _line(f'{indent}  The nearest known wording, which may mean something else: "{stop.nearest}"')
        else:
            _line(f"{indent}  No known wording is near it.")


def _heading(face: Face) -> str:
    from apnap.model.mana import COLOR_NAMES

    cost = "".join(f"{{{symbol}}}" for symbol in face.cost or ())
    words = [*face.supertypes, *face.types, *(["—"] if face.subtypes else []), *face.subtypes]
    facts = [
        " and ".join(COLOR_NAMES[color] for color in face.colors) or "colorless",
        " ".join(word.capitalize() for word in words),
        "" if face.power is None else f"{face.power}/{face.toughness}",
        "" if face.loyalty is None else f"{'defense' if 'battle' in face.types else 'loyalty'} {face.loyalty}",
    ]
    return f"{f'{face.name} {cost}'.strip()}: {', '.join(filter(None, facts))}"


def _measure(file: Path | None, jobs: int | None) -> list[Measured]:
    from apnap.cards import store
    from apnap.cards.coverage import measure, measure_named
    from apnap.cards.pool import CardFile, left_out, read_cards
    from apnap.cards.source import HOW_TO_GET_CARDS, open_cards
    from apnap.verify.processes import in_chunks

    cards = open_cards()
    if file is None and not cards.has_store:
        warn(f"There is no card store, so this is the starter set; {HOW_TO_GET_CARDS}.")
        return measure_named(cards.pool_names(), cards)
    found = read_cards(file, cards) if file else CardFile(list(cards.pool()), ())
    for sentence in found.skipped:
        warn(f"left out {sentence}")
    if not isinstance(found, CardFile):
        return measure_named(found.names, cards)
    entries = [entry for entry in found.entries if entry.in_pool]
    if file and (others := [entry.name for entry in found.entries if not entry.in_pool]):
        warn(f"left out {left_out(file, 'these are not legal in Vintage or Commander', others)}")
    results = []
    with Bar() as bar:
        for result in measure(entries, store.home() if cards.has_store else None, partial(in_chunks, jobs=jobs)):
            results.append(result)
            bar.show("compiling", len(results), len(entries))
    return results


def _report_coverage(results: Sequence[Measured]) -> None:
    from apnap.cards.coverage import commonest_blockers, figures
    from apnap.cards.names import plain

    say("Supported:" if results else "There are no legal or unrated cards to measure.")
    # Shares are rounded down, so that 100% means all.
    say_table(
        ("left", "right", "left", "right", "right"),
        [
            (group, f"{supported:,}", "of", f"{total:,}", f"{1000 * supported // total / 10:.1f}%")
            for group, supported, total in figures(results)
        ],
    )
    if blockers := commonest_blockers(results, BLOCKERS_SHOWN):
        say("")
        say("Commonest blockers (cards blocked, and by this alone; N is a number, {M} mana, ~ the card):")
        say_table(
            ("right", "right", "left"),
            [(f"{each.cards:,}", f"{each.alone:,}", plain(f"{each.clause}  [{each.example}]")) for each in blockers],
        )


def _report_wait(bar: Bar, seconds: float) -> None:
    bar.hide()
    warn(f"the server is busy; waiting {seconds:.0f} seconds before asking again")


def _report_rulings(count: int) -> None:
    if count:
        say(f"Official rulings imported: {count:,}.")


def _report_import(imported: Imported, replace: bool = False) -> None:
    from apnap.cards import store

    replaced = f", of which {imported.replaced:,} replaced earlier ones" if imported.replaced else ""
    _line(f"Imported {imported.stored:,} cards and tokens into {store.home()}{replaced}.")
    say(f"Cards now in the pool (legal in Vintage or Commander, or unrated): {imported.pool:,}.")
    if not imported.clashes:
        return
    more = len(imported.clashes) - CLASHES_SHOWN
    names = "; ".join(imported.clashes[:CLASHES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
    if replace:
        _line(f"Custom cards that now take the place of real ones: {names}.")
    else:
        _line(f"Left out, as each clashes with a real card of the same name: {names}.")
        say("To use them, rename them, define them under a scenario's `cards:`, or import with --replace.")


def _line(text: str) -> None:
    """Text from card data stays on one line, and plain."""
    from apnap.cards.names import plain

    say(plain(text.replace("\n", " ")))
