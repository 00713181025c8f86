"""The audit of the real peer, phase-python 0.103.0."""

import pytest

pytestmark = [pytest.mark.conformance, pytest.mark.usefixtures("full_store")]

BOARD = """
    players: [A, B, C]
    board:
      A:
        mana: R
        battlefield: [{card: Grizzly Bears, as: bear}, {card: Prodigal Sorcerer, as: tim, tapped: true}, Soul Warden]
        hand: [Forest, Shock]
        graveyard: [Hill Giant]
      B: {battlefield: [Blood Artist, {card: Jace Beleren, as: jace}, {card: Blurred Mongoose, as: shrouded}]}
    play: [%s]
"""


def audit(command, text, *options):
    return command("audit", text, "--engine", "phase", "--json", "--jobs", 1, *options).records


@pytest.mark.parametrize(
    "play",
    [
        "{destroy: [bear, shrouded]}",
        "{sacrifice: bear}, {enter: bear, by: C}",
        "{exile: shrouded}, {bounce: bear}, {enter: Hill Giant}",
        "{tap: bear}, {untap: tim}, {activate: tim}",
        "{damage: jace, amount: 2, from: bear}, {damage: C, amount: 3}",
        "{gain_life: B, amount: 2}, {lose_life: C, amount: 20}, {draw: A, amount: 2}, {mill: B, amount: 3}",
        '{add_counters: bear, kind: "+1/+1", amount: 2}, {gain_control: bear, by: B}',
        "{land: Forest}, {cast: Shock, targets: [bear], hold: true}, {resolve: 1}",
        "{cast: Shock, hold: true}, {concede: C}",
        "{attack: [[bear, jace]]}, {advance: main2}",
        "{advance: {turn: 3, step: main1}}",
        "{activate: tim, illegal: true}, {cast: Shock, targets: [shrouded], illegal: true}",
    ],
)
def test_the_adapter_plays_each_kind_of_step(command, play):
    assert {each["status"] for each in audit(command, BOARD % play)} == {"agrees"}


def test_every_order_of_triggers_and_of_replacements_is_tried(command):
    text = """
        board:
          A:
            battlefield: [Hardened Scales, Doubling Season, Cathars' Crusade, Angelic Chorus]
            hand: [Grizzly Bears]
        play: [{enter: Grizzly Bears}]
    """
    (record,) = audit(command, text)
    assert (record["status"], record["lines"]) == ("agrees", 4)


def test_a_payment_that_the_peer_chooses_makes_nothing_unreachable(command):
    text = "{board: {A: {battlefield: [Forest, Island], hand: [Sol Ring]}}, play: [{cast: Sol Ring}]}"
    (record,) = audit(command, text)
    assert (record["status"], record["unreachable"]) == ("partial", [])


def test_what_cannot_be_set_up_is_skipped(command):
    (record,) = audit(command, "board: {A: {battlefield: [{token: Treasure token}]}}")
    assert (record["status"], record["reason"]) == ("skipped", "the adapter cannot set up a token by its description")


def test_the_core_cases_show_the_known_faults(command, shared):
    records = audit(command, (shared / "cases" / "core.yaml").read_text(encoding="utf-8"), "--boards", 4)
    differing = [each for each in records if each["status"] == "differs"]

    def states(case, kind):
        return [found["state"] for each in differing if each["id"] == case for found in each[kind]]

    def pools(kind):
        return {
            player.get("pool") for state in states("one-forest-feeds-the-cycle", kind) for player in state["players"]
        }

    def manifested(kind):
        found = states("amalgam-manifest-is-private", kind)
        return {
            obj["owner"] == obj["controller"] for state in found for obj in state["objects"] if obj.get("face_down")
        }

    assert "GG" in pools("unreachable") - pools("illegal")
    assert (manifested("illegal"), manifested("unreachable")) == ({True}, {False})
    assert {each["status"] for each in records if each["id"].startswith(("indenture-", "chosen-"))} == {"agrees"}
