"""Openings in which cards are drawn, searched for, discarded and put back, with questions about where they went.

The cards differ in one thing or another, and some work from a hand, a graveyard or a library. So there are choices in
which the cards are all alike to whatever follows, and others in which they only nearly are.
"""

from .drafts import Draft
from .games import Game


def _card(name, kind, text="", cost="{0}", **more):
    return {"name": name, "type": kind, **({"text": text} if text else {}), **({"cost": cost} if cost else {}), **more}


def _creature(name, text="", cost="{1}", pt="1/1"):
    return _card(name, "Creature — Otter", text, cost, pt=pt)


_PLAIN = (
    _card("Fen", "Basic Land — Swamp", cost=None),
    _card("Lea", "Basic Land — Plains", cost=None),
    _card("Tor", "Land", cost=None),
    _creature("Kit"),
    _creature("Boar", "Flying", "{2}{G}", "3/3"),
    _card("Pot", "Artifact", "{T}: Add {C}.", "{2}"),
    _card("Sip", "Instant", "You gain 1 life."),
)
_AT_WORK = (
    _card("Fit", "Instant", "You gain 2 life.\nMadness {0}", "{4}"),
    _creature("Mole", "Dredge 1"),
    _creature("Wisp", "When Wisp is put into a graveyard from anywhere, you gain 3 life."),
    _creature("Hulk", "If Hulk would be put into a graveyard from anywhere, exile it instead."),
    _creature("Imp", "Exile Imp from your hand: Add {R}."),
    _creature("Mimic", "Changeling"),
    _creature("Brute", "This spell can't be countered."),
    _card("Echo", "Sorcery", "You gain 4 life.\nFlashback {0}", "{4}"),
)
_SPELLS = (
    *("Draw two cards.", "Draw three cards, then put two cards from your hand on top of your library in any order."),
    *("Draw two cards, then discard a card.", "Discard a card at random.", "Mill two cards.", "Scry 2.", "Surveil 2."),
    *("Discard two cards.", "Shuffle.", "Shuffle. Draw three cards.", "Shuffle. Mill two cards."),
    "Search your library for a card, put that card into your hand, then shuffle.",
    "Search your library for a card, then shuffle and put that card on top.",
    "Search your library for a creature card, put that card into your graveyard, then shuffle.",
    "Search your library for a basic land card, put that card onto the battlefield, then shuffle.",
    "Search your library for up to two land cards, put them into your hand, then shuffle.",
    "Search your library for a card and exile it.",
    "Search your library for a land card and exile it. Draw a card. Shuffle.",
    "Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard.",
    "Reveal the top card of your library. If it's a land card, you gain 2 life.",
    "Exile the top card of your library. You gain life equal to that card's mana value.",
    "You may put a creature card from your hand onto the battlefield.",
    "You gain 1 life for each creature card in your graveyard.",
    "Return up to one target card from your graveyard to your hand.",
    "Manifest the top card of your library.",
    "Shuffle your hand and graveyard into your library, then draw two cards.",
    "Discard your hand. Draw cards equal to the greatest number of cards a player discarded this way.",
    "Proliferate twice.",
    "You may pay {R}. If you do, you gain 5 life.",
)
_ONLOOKERS = (
    "Whenever you discard a land card, you gain 1 life.",
    "Whenever you draw your second card each turn, you gain 1 life.",
    "Whenever a player draws a card, that player loses 1 life.",
    "If you would draw a card, you may skip that draw instead.",
    "If you would draw a card, mill a card instead.",
    "If a player would search a library, that player searches the top two cards of that library instead.",
    "Creature cards in your graveyard have unearth {0}.",
    "Creatures you control get +1/+1 as long as there is a land card in your graveyard.",
    "Play with the top card of your library revealed.",
    "If a nonland card would be put into a graveyard from anywhere, exile it instead.",
)
_THIEF = "If an opponent would draw a card, instead that player skips that draw and you draw a card."
_ZONES = ("hand", "library", "graveyard", "exile")


def _questions(rng, names):
    zone, name = repr(rng.choice(_ZONES[:3])), repr(rng.choice(names))
    return [
        f"count(zone={zone}, owner=A, name={name})",
        f"count(zone={zone}, type={rng.choice(['land', 'creature', 'otter'])!r})",
        f"any(o.name == {name} for o in objects(zone={zone}))",
        f"sum(o.mana_value for o in objects(zone={zone}))",
        f"sum(1 for o in objects(zone={zone}) if o.new_object)",
        f"sum(1 for o in objects(zone={zone}) if o.has('flying') or 'G' in o.colors)",
        f"objects(zone={zone}, owner=A)",
    ]


def deal(rng):
    """A game, and expressions to observe at its end."""
    deck = [*rng.sample(_PLAIN, rng.randint(2, 4)), *rng.sample(_AT_WORK, rng.randint(0, 2))]
    names = [card["name"] for card in deck]
    sizes = {"hand": rng.randint(0, 3), "library": rng.randint(3, 5), "graveyard": rng.choice([0, 0, 2])}
    side = {zone: [{"card": name} for name in rng.choices(names, k=size)] for zone, size in sizes.items()}
    side["battlefield"], rival, play = [], {"library": [{"card": name} for name in rng.choices(names, k=3)]}, []
    for number, text in enumerate(rng.choices(_SPELLS, k=rng.choice([1, 2, 2, 3])), 1):
        deck.append(_card(f"Lever {number}", "Artifact", f"{{0}}: {text}"))
        side["battlefield"].append({"card": f"Lever {number}", "counters": {"charge": 1}})
        play.append({"activate": f"Lever {number}"})
    for number, text in enumerate(rng.sample(_ONLOOKERS, rng.choice([0, 0, 1, 2])), 1):
        deck.append(_card(f"Lamp {number}", "Enchantment", text))
        side["battlefield"].append({"card": f"Lamp {number}"})
    if rng.random() < 0.1:
        deck.append(_card("Thief", "Enchantment", _THIEF))
        rival["battlefield"] = [{"card": "Thief"}]
    play += rng.choice([[], [], [{"draw": "A", "amount": 2}], [{"mill": "A"}], [{"exile": rng.choice(names)}]])
    counts = [f"count(zone={zone!r}, owner=A)" for zone in _ZONES]
    asked = ["A.life", "B.life", "objects()", *counts, *rng.sample(_questions(rng, names), rng.choice([0, 1, 1, 2]))]
    return Game({"cards": deck, "board": {"A": side, "B": rival}, "play": play}), asked


_ODD = (  # each with a question that it answers unlike the others
    (_creature("Mimic", "Changeling"), "count(zone={zone}, type='elf')"),
    (_creature("Wraith", "Devoid", "{G}"), "sum(1 for o in objects(zone={zone}) if 'G' in o.colors)"),
    (
        _creature("Bulk", "Bulk's power and toughness are each equal to your life total.", "{G}", "*/*"),
        "sum(o.power for o in objects(zone={zone}))",
    ),
    (
        _creature("Fury", "As long as this card is in your graveyard, artifacts you control have hexproof."),
        "lever.has('hexproof')",
    ),
    (
        _creature("Hulk", "If Hulk would be put into a graveyard from anywhere, exile it instead."),
        "count(zone='exile')",
    ),
    (_creature("Drone", "This spell costs {1} less to cast for each artifact you control."), "count(type='otter')"),
)
_TAKINGS = (
    *(
        "Shuffle. Draw two cards.",
        "Shuffle. Mill two cards.",
        "Shuffle. Draw two cards, then discard a card at random.",
    ),
    "Search your library for a card, put that card into your graveyard, then shuffle.",
    "Search your library for an Elf card, put that card into your hand, then shuffle.",
    "Search your library for a green card, put that card into your hand, then shuffle.",
    "Shuffle. Draw a card. You may put a creature card from your hand onto the battlefield.",
)


def odd_deal(rng):
    """The same, where a few cards say something of themselves, or wait for a graveyard."""
    odd, plain = rng.sample(_ODD, 2), [_creature(name, cost="{G}", pt="0/1") for name in ("Kit", "Pup", "Cub")]
    deck = [*plain, *(card for card, _ in odd)]
    library = [{"card": card["name"]} for card in rng.sample(deck, len(deck))]
    deck.append(_card("Lever", "Artifact", f"{{0}}: {rng.choice(_TAKINGS)}"))
    side = {"library": library, "battlefield": [{"card": "Lever", "as": "lever"}]}
    if rng.random() < 0.3:
        deck.append(_card("Lamp", "Enchantment", rng.choice(_ONLOOKERS)))
        side["battlefield"].append({"card": "Lamp"})
    asked = [odd[0][1].format(zone=repr(zone)) for zone in ("hand", "graveyard")]
    asked += [f"count(zone={zone!r}, owner=A)" for zone in _ZONES]
    return Game({"cards": deck, "board": {"A": side}, "play": [{"activate": "lever"}]}), list(dict.fromkeys(asked))


def a_deal(stock, rng, _trait):
    draft = Draft(stock, deal(rng)[0])
    draft.rng = rng
    return draft
