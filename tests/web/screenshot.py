"""Takes the picture in the README. `make screenshot` runs it as a test, for the fixtures."""

from pathlib import Path

from judge import Judge
from playwright.sync_api import expect

PICTURE = Path(__file__).resolve().parents[2] / "docs/workbench.png"


def test_the_picture_is_taken(server_address, visit):
    page = visit(server_address, viewport={"width": 1280, "height": 850}, device_scale_factor=1.5)
    judge = Judge(page)
    judge.press("How much damage", exact=False)
    expect(judge.results).to_contain_text("616.1")
    expect(page.get_by_role("button", name="Ask or claim")).to_be_enabled()
    page.mouse.move(0, 0)
    page.screenshot(path=PICTURE)
