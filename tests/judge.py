"""What a judge does at the workbench, by the names that the page shows."""

from playwright.sync_api import expect


class Judge:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.results = page.get_by_role("region", name="Results")
        self.steps = page.get_by_role("region", name="What happens").get_by_role("listitem")
        self.claims = page.get_by_role("region", name="The question").get_by_role("listitem")
        self.yaml = page.get_by_label("Scenario as YAML")

    def press(self, name, *, exact=True):
        """The button of that name, in the dialog if one is open."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=exact).click()

    def begin(self, button, title):
        self.press(button)
        expect(self.page.get_by_role("dialog", name=title)).to_be_visible()

    def choose(self, menu, option):
        self.dialog.get_by_role("combobox", name=menu, exact=True).select_option(label=option)

    def enter(self, field, text):
        box = self.dialog.get_by_label(field, exact=True)
        box.fill(str(text))
        box.press("Tab")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def zone(self, player, zone):
        return self.page.get_by_role("region", name="The board").get_by_role("group", name=f"{player}’s {zone}")

    def lay(self, player, zone, *cards):
        self.begin(f"Add a card to {player}’s {zone}", "Add cards")
        for card in cards:
            self.dialog.get_by_label("Card name").fill(card)
            self.page.keyboard.press("Enter")
            expect(self.dialog.get_by_label("Card name")).to_have_value("")
        self.press("Done")

    def open_card(self, player, zone, card):
        self.zone(player, zone).get_by_role("button", name=card).first.click()

    def cast(self, card, *targets, responding=False):
        self.begin("Add step", "Add a step")
        if responding:
            self.dialog.get_by_label("In response to").check()
        self.press(f"Cast {card}", exact=False)
        for target in targets:
            self.press(target)
        self.press("Add step")

    def write(self, text):
        """Starts from YAML, as one who knows it would."""
        self.press("Start with an empty board")
        self.press("YAML")
        expect(self.yaml).not_to_have_value("")
        self.yaml.fill(text)

    def expect_verdict(self, verdict):
        expect(self.results.locator("[aria-busy=false] .verdict strong")).to_have_text(verdict)

    def answer(self, option):
        """As the opponent of a strategy."""
        move = self.results.locator("[aria-busy=false]").get_by_role("group", name="Your move")
        move.get_by_role("button", name=option, exact=True).click()
