"""Jobs that a judge does in the workbench, in Chromium. Those that take `page` run on the server and on the site."""

import re

import pytest
from judge import Judge
from playwright.sync_api import expect

import apnap

pytestmark = pytest.mark.conformance

# No short cut can help with a claim that asks about every five of sixty permanents.
ENDLESS = """
board: {A: {battlefield: [60 Forest]}}
always:
  - sum(1 for a in objects() for b in objects() for c in objects() for d in objects() for e in objects()) > 0
"""


def test_a_question_is_asked_and_answered_without_yaml(page):
    judge = Judge(page)
    judge.press("Start with an empty board")
    judge.lay("A", "battlefield", "grizzly b")
    judge.lay("A", "battlefield", "lightning bolt")
    expect(judge.zone("A", "hand")).to_contain_text("Lightning Bolt")  # since an instant is no permanent
    judge.lay("B", "battlefield", "grizzly b")
    judge.lay("B", "hand", "giant growth")
    judge.cast("Lightning Bolt", "B’s Grizzly Bears")
    judge.begin("Ask or claim", "Ask or claim")
    judge.choose("About", "B’s Grizzly Bears")
    judge.choose("What", "zone")
    judge.choose("Value", "battlefield")
    judge.press("Add claim")
    judge.expect_verdict("Refuted")
    expect(judge.results).to_contain_text("704.5g")

    judge.cast("Giant Growth", "B’s Grizzly Bears", responding=True)
    judge.expect_verdict("Proved")
    judge.press("Undo")
    judge.expect_verdict("Refuted")
    judge.press("Redo")
    judge.expect_verdict("Proved")

    judge.tab("Step through")
    stack = judge.results.get_by_role("group", name="The stack").locator(".name")
    for waiting in (["Lightning Bolt"], ["Giant Growth", "Lightning Bolt"], ["Lightning Bolt"], []):
        judge.press("Next")
        expect(stack).to_have_text(waiting)
    expect(judge.results.get_by_role("group", name="B’s battlefield")).to_contain_text(re.compile("3 damage.*5/5"))

    with page.expect_download() as saved:
        judge.press("Download")
    (scenario,) = apnap.load(saved.value.path())
    assert len(scenario.play) == 2
    assert apnap.check(scenario).verdict == "proved"


def test_outcomes_graphs_layers_and_a_proof_for_any_number(page):
    judge = Judge(page)
    judge.press("How much damage", exact=False)
    judge.tab("Outcomes")
    lives = judge.results.get_by_role("region", name="B’s side").locator(".life.differs")
    expect(lives).to_have_count(2)
    assert sorted(lives.all_inner_texts()) == ["10 life", "12 life"]  # (3 + 2) * 2, and 3 * 2 + 2
    judge.tab("Dependencies")
    expect(judge.results.locator("svg .node")).to_have_count(2)
    expect(judge.results).to_contain_text("Furnace of Rath may change the result of Torbran")

    judge.begin("For any number…", "For any number")
    judge.choose("What may vary", "The life total of B")
    judge.press("Let it vary")
    judge.begin("Ask or claim", "Ask or claim")
    judge.choose("About", "Player B")
    judge.choose("Comparison", "is at most")
    judge.enter("Value", -8)
    judge.choose("Plus", "n")
    judge.press("Add claim")
    judge.tab("Answer")
    judge.expect_verdict("Proved")
    judge.press("Change")
    judge.choose("What", "is still in the game")
    judge.press("Save claim")
    judge.expect_verdict("Refuted")
    expect(judge.results).to_contain_text("n = 1")

    judge.press("New")
    judge.press("How big is each enchantment", exact=False)
    judge.tab("Layers")
    sizes = judge.results.get_by_role("listitem", name="Layer 7b").locator("strong")
    expect(sizes).to_contain_text(["Opalescence", "Humility", "Opalescence"])


def test_long_work_shows_progress_and_is_cancelled_and_a_ruling_is_opened(page):
    judge = Judge(page)
    judge.write(ENDLESS)
    expect(judge.results).to_contain_text(re.compile(r"Working: \d+ s"))
    judge.lay("A", "hand", "lightning bolt")  # a search is not held up
    expect(judge.results).to_contain_text(re.compile(r"Working: \d+ s"))
    judge.press("Cancel")
    expect(judge.results).to_contain_text("You stopped the work")

    judge.begin("Rulings", "Bundled rulings")
    judge.dialog.get_by_label("Search").fill("humbled magus 613.1d")
    expect(judge.dialog).to_contain_text("1 to 1 of 1 ruling")
    judge.press("A humbled Magus", exact=False)
    judge.expect_verdict("Proved")
    judge.open_card("A", "battlefield", "Humility")
    judge.press("Remove")
    judge.expect_verdict("Refuted")
    expect(judge.yaml).not_to_have_value(re.compile(r"\[Humility"))


def test_a_reload_and_a_link_keep_the_question(server_page, visit):
    judge = Judge(server_page)
    judge.press("Does Giant Growth save", exact=False)
    judge.press("Remove step 2")
    server_page.get_by_label("Title").fill("Still being typ")
    server_page.reload()
    expect(judge.steps).to_have_count(1)
    expect(server_page.get_by_label("Title")).to_have_value("Still being typ")
    judge.press("Undo")
    judge.begin("Share", "Share this question")
    link = judge.dialog.get_by_label("Link").input_value()
    server_page.keyboard.press("Escape")
    server_page.keyboard.press("Control+z")
    expect(judge.steps).to_have_count(2)

    other = Judge(visit(link))
    expect(other.steps).to_have_text([re.compile("Lightning Bolt, targeting Grizzly Bears")])
    other.press("Remove step 1")
    other.page.reload()
    expect(other.zone("B", "hand")).to_contain_text("Giant Growth")
    expect(other.steps).to_have_count(0)

    expect(visit(link[:-12]).get_by_text("This link is cut short")).to_be_visible()


def test_the_yaml_and_the_board_follow_each_other(server_page):
    judge = Judge(server_page)
    judge.write("# mine\ntags: [kept]  # too\nboard:\n  B: {graveyard: [2 Forest]}\n")
    expect(judge.zone("B", "graveyard")).to_contain_text("2 × Forest")
    server_page.get_by_role("region", name="B’s side").get_by_role("button", name="Decrease Life").click()
    expect(judge.yaml).to_have_value(re.compile(r"# mine\ntags: \[kept\]  # too\n.*life: 19", re.DOTALL))

    judge.yaml.fill("board:\n  A: {}\nplay:\n  - destory: Forest\n")
    expect(server_page.get_by_role("region", name="YAML")).to_contain_text(re.compile("Line 4: .*destroy"))
    judge.press("Undo the last change")
    expect(judge.yaml).to_have_value(re.compile("life: 19"))


def test_six_players_with_counters_attachments_and_status(server_page):
    judge = Judge(server_page)
    judge.press("Start with an empty board")
    for _ in range(4):
        judge.press("Add player")
    expect(server_page.get_by_role("button", name="Add player")).to_have_count(0)
    judge.lay("C", "battlefield", "grizzly b", "2 treasure token")
    judge.open_card("C", "battlefield", "Grizzly Bears")
    judge.dialog.get_by_label("Tapped").check()
    judge.enter("+1/+1 counters", 2)
    judge.press("Done")
    judge.begin("Add a card to F’s battlefield", "Add cards")
    server_page.keyboard.type("holy strength\n")
    judge.choose("Attached to", "Grizzly Bears")
    judge.press("Done")
    judge.begin("Edit player C", "Player C")
    judge.enter("Name", "Cho")
    judge.press("Done")

    judge.tab("Outcomes")
    permanents = judge.results.get_by_role("group", name="Cho’s battlefield").locator(".tile")
    expect(permanents).to_have_text([re.compile("Grizzly Bears.*tapped.*5/6"), re.compile("2 × Treasure")])
    expect(judge.results.get_by_role("group", name="F’s battlefield")).to_contain_text("on Grizzly Bears")

    judge.begin("Edit player Cho", "Player Cho")
    judge.press("Remove player")
    expect(judge.results.get_by_role("group", name="F’s graveyard")).to_contain_text("Holy Strength")


def test_the_card_that_is_added_last_has_the_newest_timestamp(server_page):
    judge = Judge(server_page)
    judge.press("Start with an empty board")
    judge.lay("B", "battlefield", "humility")
    judge.lay("A", "battlefield", "opalescence")
    judge.tab("Outcomes")
    humility = judge.results.get_by_role("group", name="B’s battlefield")
    expect(humility).to_contain_text("4/4")
    judge.open_card("A", "battlefield", "Opalescence")
    judge.press("Older")
    judge.press("Done")
    expect(humility).to_contain_text("1/1")


def test_combat_is_declared_from_menus_and_an_illegal_block_can_be_claimed(server_page):
    judge = Judge(server_page)
    judge.write("board: {A: {battlefield: [Serra Angel]}, B: {battlefield: [Grizzly Bears]}}")
    expect(judge.zone("A", "battlefield")).to_contain_text("Serra Angel")
    judge.begin("Add step", "Add a step")
    judge.tab("Combat")
    judge.choose("Serra Angel", "attacks B")
    judge.press("Add step")
    judge.begin("Add step", "Add a step")
    judge.tab("Combat")
    judge.choose("Grizzly Bears", "blocks Serra Angel (not legal)")
    expect(judge.dialog).to_contain_text("702.9b")
    judge.press("Claim that it is illegal")
    judge.begin("Add step", "Add a step")
    judge.tab("Time passes")
    judge.press("Add step")
    judge.begin("For any number…", "For any number")
    judge.choose("What may vary", "The number of players, and their seats")
    judge.press("Let it vary")
    judge.begin("Add step", "Add a step")
    judge.tab("An effect")
    judge.choose("Effect", "Lose life")
    judge.choose("Player", "B")
    judge.press("Add step")
    judge.begin("Ask or claim", "Ask or claim")
    judge.choose("About", "Player B")
    judge.enter("Value", 15)
    judge.press("Add claim")
    expect(judge.claims.first).to_contain_text("2 or more players")
    expect(judge.claims.last).to_contain_text("15")
    judge.expect_verdict("Proved")


def test_by_keyboard_alone(server_page):
    judge, keys = Judge(server_page), server_page.keyboard

    def reach(name):
        wanted = (judge.dialog if judge.dialog.count() else server_page).get_by_role("button", name=name).first
        expect(wanted).to_be_enabled()
        for _ in range(60):
            if wanted.evaluate("button => button === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        pytest.fail(f"Tab does not lead to {name}")

    reach("Start with an empty board")
    keys.press("/")
    expect(judge.dialog.get_by_label("Card name")).to_be_focused()
    keys.type("prodigal sorc\n")
    expect(judge.dialog).to_contain_text("Added Prodigal Sorcerer")
    keys.press("Escape")
    reach("Add step")
    expect(judge.dialog).to_be_visible()
    reach("Activate Prodigal Sorcerer")
    reach(re.compile("^B$"))
    reach("Add step")
    expect(server_page.get_by_role("button", name="Add step")).to_be_focused()
    server_page.get_by_role("tab", name="Answer").focus()
    keys.press("ArrowRight")
    expect(judge.results.get_by_role("region", name="B’s side")).to_contain_text("19 life")


def test_at_phone_width_and_in_the_dark(server_address, visit):
    page = visit(server_address, viewport={"width": 360, "height": 700}, color_scheme="dark")
    judge = Judge(page)

    def brightness():
        return sum(map(int, re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))))

    def overflow():
        return page.evaluate("document.documentElement.scrollWidth - innerWidth")

    judge.press("Three players", exact=False)
    judge.press("Answer")
    for tab in ("Answer", "Outcomes", "Step through", "Dependencies", "Layers"):
        judge.tab(tab)
        expect(judge.results.locator("[aria-busy=false] .fruit")).to_be_in_viewport()
        assert overflow() <= 0
    expect(page.get_by_role("button", name="Dark theme")).to_be_in_viewport(ratio=1)
    assert brightness() < 150
    judge.press("Dark theme")
    page.reload()
    expect(judge.steps).to_have_count(1)
    assert brightness() > 600


def test_card_and_user_text_stays_text(server_page):
    markup = "<img src=x onerror=alert(1)>"
    judge = Judge(server_page)
    judge.write(
        f'title: "{markup}"\ncards: [{{name: "{markup}", type: Artifact, text: "{markup}"}}]\n'
        f'board: {{A: {{battlefield: [{{card: "{markup}", ignore_text: true}}]}}}}\n'
    )
    judge.tab("Outcomes")
    expect(judge.results).to_contain_text(markup)
    judge.open_card("A", "battlefield", markup)
    expect(judge.dialog.get_by_role("article")).to_contain_text(markup)
    expect(judge.dialog).to_contain_text("Not supported")
    expect(server_page.locator("main img, dialog img")).to_have_count(0)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_is_opened_as_windows_saves_it(server_page, tmp_path, encoding):
    file = tmp_path / "mine.yaml"
    file.write_text("title: Zoë\r\nboard: {A: {hand: [Grizly Bears]}}\r\n", encoding)
    server_page.get_by_label("Open a file").set_input_files(file)
    judge = Judge(server_page)
    expect(server_page.get_by_label("Title")).to_have_value("Zoë")
    expect(judge.zone("A", "hand")).to_contain_text("unknown card")
    expect(judge.results).to_contain_text('did you mean "Grizzly Bears"')
