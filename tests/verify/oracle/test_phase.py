"""The audit of the real peer, phase-python 0.103.0."""

import pytest

import apnap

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


@pytest.mark.parametrize(
    ("side", "play"),
    [
        ("mana: RCCCC, hand: [Burst Lightning]", "{cast: Burst Lightning, using: kicker}"),
        ("mana: RCCCC, hand: [Burst Lightning]", "{cast: Burst Lightning, using: none}"),
        ("mana: UUUUU, hand: [Mulldrifter]", "{cast: Mulldrifter, using: evoke}"),
        ("mana: UUU, graveyard: [Think Twice]", "{cast: Think Twice, using: flashback}"),
        ("mana: RRR, hand: [Blaze]", "{cast: Blaze, x: 2, targets: [B]}"),
        ("mana: RW, hand: [Boros Charm]", "{cast: Boros Charm, modes: [1], targets: [B]}"),
        ("mana: RRR, hand: [Arc Lightning]", "{cast: Arc Lightning, targets: [A, B, none]}"),
        ("mana: UU, hand: [Fire // Ice]", "{cast: Ice}"),
        ("mana: RRR, hand: [Bonecrusher Giant]", "{cast: Stomp, targets: [B]}"),
        ("mana: R, hand: [Rift Bolt]", "{suspend: Rift Bolt}"),
        ("mana: U, hand: [Opt]", "{cast: Opt}"),
        ("mana: GG, hand: [Rampant Growth]", "{cast: Rampant Growth}"),
        ("battlefield: [Forest, Sol Ring], hand: [Bear Cub]", "{cast: Bear Cub, pay: [Forest, Sol Ring]}"),
        ("battlefield: [Insectile Aberration]", "{attack: [[Insectile Aberration, B]]}"),
        ("battlefield: [{card: Coldsteel Heart, chosen: red}]", "{activate: Coldsteel Heart}"),
        ("battlefield: [Thriving Isle]", "{activate: Thriving Isle}"),
        ("battlefield: [Murmuring Bosk]", "{activate: Murmuring Bosk, ability: 2}"),
        ("battlefield: [Smuggler's Copter, Hill Giant]", "{activate: Smuggler's Copter}"),
        ("battlefield: [{card: Wind Drake, as: drake, face_down: manifest}]", "{tap: drake}"),
        ("mana: GG, battlefield: [{card: Bear Cub, as: cub, face_down: manifest}]", "{turn_face_up: cub}"),
        ("counters: {energy: 1}, battlefield: [Aether Hub]", "{activate: Aether Hub, ability: 2}"),
        ("monarch: true", "{advance: end}"),
        ("battlefield: [Drogskol Reaver]", "{attack: [[Drogskol Reaver, B]]}, {advance: combat_damage}"),
        (
            "battlefield: [Colossal Dreadmaw]",
            "{attack: [[Colossal Dreadmaw, B]]}, {block: [[Squire, Colossal Dreadmaw]]}, {advance: combat_damage}",
        ),
    ],
)
def test_the_adapter_holds_the_engine_to_what_a_board_and_a_step_say(side, play):
    board = f"A: {{{side}, library: [Island, Swamp]}}, B: {{battlefield: [Squire], library: []}}"
    (record,) = apnap.audit("phase", apnap.loads(f"{{board: {{{board}}}, play: [{play}]}}"))
    assert record["status"] == "agrees", record["reason"]


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Flying, ward {2}", ["Flying", "Ward"]),
        ("Swampwalk\nPlainscycling {2}", ["Swampwalk", "Plainscycling", "Landwalk", "Cycling"]),
        ("Partner with Storm Imp", ["Partner with", "Partner"]),
        ("Equip—Pay 3 life.", ["Equip"]),
        ("Equip costs you pay cost {1} less.", []),
        ("Storm Imp can't block.", []),
    ],
)
def test_only_a_line_of_keywords_gives_the_peer_any(text, keywords):
    from apnap.verify.oracle.phase import cards  # it needs the peer, which quick runs lack

    assert cards.keywords(text) == keywords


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
