"""Which cards a sweep takes for one another, and which boards it spares: each case would go wrong if it were bolder."""

import random

import pytest
from generated.sweeps import Urn, compare

from apnap.cards.source import open_cards
from apnap.model.card import Card
from apnap.notation.loading import from_mapping
from apnap.verify.results import Options
from apnap.verify.sweep.boards import prepare
from apnap.verify.sweep.pairs import Pairs
from apnap.verify.sweep.pieces import Placed, Spot, Stockroom
from apnap.verify.sweep.planning import pool_of
from apnap.verify.sweep.probes import probes
from apnap.verify.sweep.pruning.stand_ins import stand_in
from apnap.verify.sweep.searching import Table

BEAR = {"card": "Grizzly Bears", "as": "bear"}
DIES = {"board": {"A": {"battlefield": [BEAR]}}, "play": {"destroy": "bear"}}
GOES = {**DIES, "always": 'bear.zone == "graveyard"'}


def ox(text="", toughness="2"):
    return "Creature — Ox", text, "2", toughness


def on_death(effect):
    return f"Whenever a creature dies, {effect}."


def casting(text, claim, **side):
    spell = {"name": "Rite", "cost": "{0}", "type": "Sorcery", "text": text}
    return {"cards": spell, "board": {"A": {"hand": ["Rite"], **side}}, "play": {"cast": "Rite"}, "always": claim}


def watched_by(text, claim="it.power == 2", **board):
    """A creature with this text is there as the bear dies."""
    card = {"name": "Watcher", "type": "Creature — Elk", "text": text, "pt": "2/2"}
    side = {"battlefield": [BEAR, {"card": "Watcher", "as": "it"}], **board}
    return {**DIES, "cards": card, "board": {"A": side}, "always": claim}


@pytest.fixture
def swept(card_file):
    """The cards or pairs that have a finding, and how many boards were played. Of like cards, the first is."""

    def swept(scenario, cards, depth=1):
        if isinstance(cards, dict):
            pool = pool_of(card_file(cards))
            cards = list(map(open_cards(pool.custom).find, pool.names))
        assert not any(card.blockers for card in cards)
        (board,) = prepare("it", from_mapping(scenario), 1, Options()).boards
        table, stock, order = Table(board, Options()), Stockroom(cards).stock, [card.name for card in cards]
        found, played, pairs = set(), 0, Pairs(table, stock)
        for group in (group for player in table.layout.players for group in table.layout.spots(stock, player)):
            in_order = group._replace(pieces=sorted(group.pieces, key=lambda piece: order.index(piece.name)))
            for guess in [in_order] if depth == 1 else table.first_guess(in_order):
                for each in table.settle((guess,), bool) if depth == 1 else pairs.of(guess, bool):
                    assert not each.obstacle
                    played += each.is_played
                    found.update(piece.name for part in each.groups for piece in part.pieces if each.symptoms)
        return found, played

    return swept


HIDDEN = {
    "a shape that is chosen": (
        {"always": "count() == 0"},
        ox(toughness="0"),
        ox("As this creature enters, it becomes your choice of a 3/3 creature or a 1/6 creature.", "0"),
    ),
    "what a first chapter gave": (
        {"board": {"A": {"hand": ["Llanowar Elves"]}}, "play": {"cast": "Llanowar Elves", "illegal": True}},
        ("Enchantment — Saga", "I — You gain 1 life.\nII — You gain 1 life."),
        ("Enchantment — Saga", 'I — This Saga gains "{T}: Add {G}."\nII — You gain 1 life.'),
    ),
    "a first chapter that is the last": (
        {"always": 'count(zone="graveyard") == 0'},
        ("Enchantment — Saga", "I — You gain 1 life.\nII — You gain 1 life."),
        ("Enchantment — Saga", "I — You gain 1 life."),
    ),
    "a part of a name": ({"never": 'any("unl" in o.name for o in objects())'}, "", ""),
    "a size that a granted ability reads": (
        watched_by(
            'Oxen have "Whenever a creature dies, you gain life equal to this creature\'s power."', "A.life < 23"
        ),
        ox(),
        ("Creature — Ox", "", "3", "2"),
    ),
    "a colour that an object reads of itself": (
        watched_by("This creature gets +1/+1 for each of its colors."),
        "",
        "Creatures are red.",
    ),
    "the layer in which an effect starts (613.6)": (
        {"board": {"A": {"battlefield": [BEAR, "Humility"]}}, "always": "bear.power == 1"},
        ox("Bears get +1/+1."),
        ox("Bears get +1/+1 and are Elves in addition to their other types."),
    ),
    "a type that the rules give a spell (702.103b)": (
        {
            "cards": {"name": "Nymph", "cost": "{0}", "type": "Enchantment Creature", "text": "Bestow {0}"}
            | {"pt": "1/1"},
            "board": {"A": {"battlefield": [BEAR], "hand": ["Nymph"]}},
            "play": {"cast": "Nymph", "using": "bestow", "targets": ["bear"]},
            "always": "A.life == 20",
        },
        "",
        "Whenever you cast an Aura spell, you gain 1 life.",
    ),
    "a choice that the first card is never offered": (
        casting("Destroy a creature.", 'count(zone="graveyard") == 1'),
        ox("Indestructible"),
        ox("Reach"),
    ),
    "a life that the first card saves": (
        {"board": {"A": {"battlefield": [BEAR]}, "B": {"life": 1}}}
        | {"play": [{"destroy": "bear"}, {"lose_life": "B", "amount": 1}], "always": "A.won"},
        on_death("each player gains 1 life"),
        "",
    ),
    "an event that is an effect's once it is replaced (614.16)": (
        {
            "board": {"A": {"battlefield": ["Vorinclex, Monstrous Raider", {"card": "Jace Beleren", "as": "it"}]}},
            "play": {"activate": "it", "ability": 1},
            "always": 'it.counters("loyalty") == 7',
        },
        "",
        "If an effect would put one or more counters on a planeswalker, it puts twice that many of those"
        " counters on that permanent instead.",
    ),
    "the triggering of an ability": (
        {"board": {"A": {"hand": [{"card": "Lone Missionary", "as": "it"}]}}, "play": {"enter": "it"}}
        | {"always": "A.life == 24"},
        "",
        "Whenever a permanent entering causes a triggered ability to trigger, you gain 1 life.",
    ),
    "a move that the first card forbids": (
        {"board": {"A": {"graveyard": [BEAR]}}, "play": {"enter": "bear"}, "always": 'bear.zone == "battlefield"'},
        "Creature cards in graveyards and libraries can't enter the battlefield.",
        "",
    ),
}
NOTICED = {
    "life that a claim reads": ({**DIES, "always": "A.life == 20"}, on_death("you gain 1 life")),
    "life that a card reads": (
        watched_by("This creature gets +1/+1 as long as you have 21 or more life."),
        on_death("you gain 1 life"),
    ),
    "energy": (
        watched_by("When this creature enters, you get {E}.", 'A.counters("energy") == 0'),
        on_death("you get {E}"),
    ),
    "the last of a player's life": (
        {**DIES, "board": {**DIES["board"], "B": {"life": 2}}, "always": "B.in_game"},
        on_death("each opponent loses 2 life"),
    ),
    "a card of a library": (
        {**DIES, "board": {"A": {"battlefield": [BEAR], "library": [{"card": "Wastes", "as": "top"}, "Wastes"]}}}
        | {"always": 'top.zone == "library"'},
        on_death("draw a card"),
    ),
    "the last card of a library": ({**DIES, "always": "A.in_game"}, on_death("draw forty cards")),
    "a land that pays": (
        {**DIES, "board": {"A": {"battlefield": [BEAR, {"card": "Forest", "as": "it"}]}}, "never": "it.tapped"},
        on_death("you may pay {1}. If you do, you gain 1 life"),
    ),
    "a token that enters": (
        watched_by("Whenever an artifact enters, put a +1/+1 counter on this creature."),
        on_death("create a Food token"),
    ),
    "its death": (
        watched_by("Whenever another creature dies, put a +1/+1 counter on this creature.", "it.power == 3"),
        ox("This creature gets -2/-2 as long as you control an Ox."),
    ),
    "a loop of its own": (GOES, on_death("you gain 1 life") + "\nWhenever you gain life, you gain 1 life."),
    "an order among its own": (
        GOES,
        on_death("create a Food token") + "\n" + on_death("you gain life equal to the number of artifacts you control"),
    ),
    "a stack that is held": (
        {**DIES, "play": [{"destroy": "bear", "hold": True}], "always": 'count(zone="stack") == 0'},
        on_death("you gain 1 life"),
    ),
}


@pytest.mark.parametrize("case", HIDDEN)
def test_a_difference_that_no_event_shows(case, swept):
    scenario, first, other = HIDDEN[case]
    is_the_first = case.endswith(("forbids", "saves"))
    assert swept(scenario, {"Like": first, "Unlike": other})[0] == {"Like" if is_the_first else "Unlike"}


def test_a_card_that_could_transform_is_unlike_one_that_could_not():
    front = open_cards().find("Hill Giant").faces[0]
    back = front.but(name="Tree", subtypes=())
    cards = [Card("One", (front.but(name="One"),)), Card("Two", (front.but(name="Two"), back), "transform")]
    scenario = casting("Transform all Giants.", 'count(type="creature") == count(type="Giant")')
    (board,) = prepare("it", from_mapping(scenario), 1, Options()).boards
    table = Table(board, Options())
    (group,) = table.layout.spots(Stockroom(cards).stock, "A")
    settled = {each.groups[0].pieces[0].listed_as: each for each in table.settle((group,), bool)}
    assert (bool(settled["One"].symptoms), bool(settled["Two"].symptoms)) == (False, True)


@pytest.mark.parametrize(
    ("scenario", "front", "back"),
    [
        (
            {"board": DIES["board"], "always": "bear.power == 2"},
            "As this creature enters, choose a creature type.\nCreatures of the chosen type get +1/+1.",
            None,
        ),
        (
            {"play": {"advance": "upkeep"}, "always": "all(o.power == 2 for o in objects())"},
            "Daybound",
            "Nightbound",
        ),
    ],
    ids=["a choice that is left open", "a face that night brings up"],
)
def test_a_stand_in_is_not_taken_for_a_card_that_it_lacks_a_part_of(scenario, front, back, card_file):
    pool = pool_of(card_file({"Front": ox(front), "Back": ("Creature — Ox", back or "", "3", "3")}))
    faces = tuple(open_cards(pool.custom).find(name).faces[0] for name in ("Front", "Back"))
    card = Card("Front", faces, "transform") if back else Card("Front", faces[:1])
    piece = next(each for each in Stockroom([card]).pieces if each.face is faces[0])
    (board,) = prepare("it", from_mapping(scenario), 1, Options()).boards
    table = Table(board, Options())
    (lens,) = table.layout.lenses(table.base.footprint, [Placed(piece, Spot("A"))])
    tried = [Placed(stand_in(piece, lens), Spot("A"))]
    trial, found = table.play(tried)
    (lens,) = table.layout.lenses(trial.witness.footprint(), tried)
    assert table.play([Placed(piece, Spot("A"))])[1]
    assert found or lens.likeness(tried[0].piece) != lens.likeness(piece)


def test_a_room_is_added_with_each_door_unlocked(card_file):
    pool = pool_of(card_file({"Hall": "", "Crypt": on_death("you gain 1 life")}))
    halves = tuple(open_cards(pool.custom).find(name).faces[0].but(subtypes=("room",)) for name in ("Hall", "Crypt"))
    room = Card("Hall // Crypt", tuple(half.but(doors=halves) for half in halves), "split")
    (board,) = prepare("it", from_mapping({**DIES, "always": "A.life == 20"}), 1, Options()).boards
    table, found = Table(board, Options()), {}
    for piece in Stockroom([room]).pieces:
        (lens,) = table.layout.lenses(table.base.footprint, [Placed(piece, Spot("A"))])
        found[piece.listed_as] = bool(table.play([Placed(stand_in(piece, lens), Spot("A"))])[1])
    assert found == {"Hall": False, "Crypt": True}


@pytest.mark.parametrize("case", NOTICED)
def test_a_card_is_no_bystander_if_something_notices(case, swept):
    scenario, card = NOTICED[case]
    assert swept(scenario, {"Blank": "", "Other": card})[0] == {"Other"}


BYSTANDERS = {
    "Blank": "",
    "Priest": on_death("you gain 1 life"),
    "Leech": on_death("each opponent loses 1 life"),
    "Scribe": on_death("you may draw a card"),
    "Ghoul": ox("Whenever another creature dies, put a +1/+1 counter on this creature."),
    "Husk": ox("This creature gets -2/-2 as long as you control an Ox."),
}


def test_bystanders_are_one_class(swept):
    assert swept(GOES, {**BYSTANDERS, "Cook": on_death("create a Food token")}) == (set(), 2)


def test_bystanders_that_get_along_are_not_played(swept):
    cards = {name: BYSTANDERS[name] for name in ("Blank", "Priest", "Ghoul", "Husk")}
    assert swept(GOES, cards, depth=2) == (set(), 0)


def test_a_bystander_beside_a_card_that_matters_is_not_played(swept):
    cards = {"Priest": BYSTANDERS["Priest"], "Pit": "If a creature would die, exile it instead."}
    assert swept(GOES, cards, depth=2) == (set(), 0)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        pytest.param(on_death("each opponent loses 10 life"), on_death("each opponent loses 10 life"), id="a sum"),
        pytest.param(on_death("you gain 1 life"), "Whenever you gain life, you win the game.", id="an event"),
        pytest.param(ox("When this creature dies, you win the game."), "Oxen get -2/-2.", id="a death"),
        pytest.param(
            on_death("you may pay {1}. If you do, you gain 1 life"),
            ("Land", "{T}: Add {C}. This land deals 21 damage to you."),
            id="a payment",
        ),
        pytest.param(on_death("create a 1/1 black Zombie creature token"), "Zombies get -1/-1.", id="a loop of tokens"),
    ],
)
def test_two_bystanders_that_together_are_none(one, other, swept):
    scenario = {**DIES, "always": "A.in_game and B.in_game"}
    assert swept(scenario, {"One": one, "Other": other})[0] == set()
    assert swept(scenario, {"Blank": "", "One": one, "Other": other}, depth=2)[0] == {"One", "Other"}


@pytest.mark.conformance
def test_classes_of_starter_cards_agree_with_play():
    source, rng = open_cards(), random.Random(1)
    urn = Urn([card for name in source.pool_names() if (card := source.find(name)) and not card.blockers])
    boards = [board for each in probes() for board in prepare(each.title, each, 1, Options()).boards]
    tallies = [compare(board, urn, rng, depth=depth) for board in boards for depth in (1, 2)]
    assert [each for tally in tallies for each in tally.wrong] == []
    assert sum(tally.compared for tally in tallies) > 200
