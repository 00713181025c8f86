"""Getting cards from the page."""

import gzip
import json

import pytest

from apnap.cards.source import open_cards

pytestmark = pytest.mark.conformance

SEARCH = "async (query) => (await (await import('./transport/index.js')).ask({ kind: 'search', query })).cards"
CARDS = [
    {"name": "Uploaded Relic", "mana_cost": "{3}", "type_line": "Artifact", "oracle_text": "{T}: Draw a card."},
    {"name": "Grizzly Bears", "mana_cost": "{9}", "type_line": "Artifact"},
]


def finds(page, name):
    return name in [card["name"] for card in page.evaluate(SEARCH, name)]


def open_dialog(page):
    page.get_by_role("region", name="Cards").get_by_role("button").click()
    return page.get_by_role("dialog")


def upload(dialog, name, content):
    dialog.get_by_label("Import a card file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def assert_a_file_is_imported(page):
    dialog = open_dialog(page)
    assert not finds(page, "Uploaded Relic")
    upload(dialog, "<b>notes.txt", b"no cards here")
    assert "<b>notes.txt: this is not card data" in dialog.get_by_role("alert").inner_text()
    upload(dialog, "set.json.gz", gzip.compress(json.dumps(CARDS).encode()))
    dialog.get_by_text("Stored 1 card.").wait_for()
    assert "Left out, for having the name of a real card: Grizzly Bears." in dialog.inner_text()
    assert page.evaluate(SEARCH, "uploaded rel")[0]["problems"] == []
    return dialog


def test_the_server_imports_a_file_into_the_store(start_server, visit):
    assert_a_file_is_imported(visit(start_server().address))
    assert open_cards().find("Uploaded Relic")


def test_the_site_has_the_cards_it_was_built_with_and_keeps_an_import_until_it_is_removed(site_address, visit):
    page = visit(site_address)
    page.get_by_text("This site was built with").wait_for()
    dialog = assert_a_file_is_imported(page)  # by workers that have started afresh, from what the browser kept
    assert "This browser keeps" in dialog.inner_text()
    assert finds(page, "Shipped Relic")
    dialog.get_by_role("button", name="Remove my imports").click()
    dialog.get_by_text("Your imports are removed.").wait_for()
    assert finds(page, "Shipped Relic")
    assert not finds(page, "Uploaded Relic")


def test_the_server_downloads_cards_even_where_there_are_no_rulings(start_server, mirror, visit):
    page = visit(start_server("--cards-url", mirror.cards).address)
    dialog = open_dialog(page)
    dialog.get_by_role("button", name="Download").click()
    dialog.get_by_text("Stored 1 card.").wait_for()
    assert "Could not download the rulings" in dialog.inner_text()
    assert finds(page, "Mirrored Relic")


def test_a_download_can_be_cancelled(start_server, mirror, visit):
    dialog = open_dialog(visit(start_server("--cards-url", mirror.silent).address))
    dialog.get_by_role("button", name="Download").click()
    assert mirror.next_call() == "begins"
    assert dialog.get_by_role("progressbar").is_visible()
    dialog.get_by_role("button", name="Cancel").click()
    assert mirror.next_call() == "ends"
    assert not open_cards().has_store
