"""The Hypothesis strategy for games. A game is an opening, and a list of edits that each add to it or vary it.

Hypothesis draws the opening and the edits, and for each the seed by which it picks among cards and places.
"""

from random import Random

from hypothesis import strategies as st

from apnap.model import tree as t
from apnap.model.card import DESCRIBED
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import find
from apnap.model.types import PERMANENT_TYPES

from .cascades import a_cascade
from .deals import a_deal
from .drafts import CREATURES, SUNDRIES, Draft, pool_in
from .games import entries
from .mana_bases import a_mana_base
from .pileups import PILEUPS
from .stock import traits_of
from .trees import LAYERS

_LANDS = {letter: name.title() for name, letter in BASIC_LAND_TYPES.items()} | {"C": "Wastes"}
_ANNOUNCEMENTS = ("targets", "pay", "x", "modes", "using", "illegal")
_MOST_STEPS = 3
_ABOUT_MANA = ("AddMana", "AddManaOfType", "CouldProduce", "Replace on mana", "Triggered on mana")
_SWEEPERS = ("Wrath of God", "Pyroclasm")
_TOKENS = ("Treasure token", "1/1 white Spirit creature token with flying")
_SPELLS = ("Grizzly Bears", "Elvish Mystic", "Sol Ring")


def _pick(rng, index, trait):
    return rng.choice(index.by_trait.get(trait) or index.everything)


# Openings


def a_card(stock, rng, trait):
    draft = Draft(stock)
    draft.rng = rng
    draft.exercise(_pick(rng, stock.cards, trait), trait)
    return draft


def a_new_card(stock, rng, trait):
    draft = Draft(stock)
    draft.rng = rng
    card = _pick(rng, stock.cards, trait)
    is_plain = card.layout == "normal" and rng.random() < 0.4
    draft.exercise(stock.parts.variant(rng, card) if is_plain else stock.parts.card(rng, "Chimera"))
    return draft


def a_crowd(stock, rng, _trait):
    """Cards that bear on the same thing, which is where orders and choices arise."""
    draft = Draft(stock)
    draft.rng = rng
    trait = rng.choice(stock.themes)
    first, *others = [_pick(rng, stock.cards, trait) for _ in range(rng.choice([2, 2, 3]))]
    if trait in _ABOUT_MANA:
        draft.cast(draft.card(rng.choice(_SPELLS)), draft.active)
        pay_with_permanents(draft, trait)
        if rng.random() < 0.4:
            add_a_source(draft, rng.choice(_ABOUT_MANA))
        return draft
    for card in others:
        if not PERMANENT_TYPES.isdisjoint(card.faces[0].types):
            draft.install(card, rng.choice([draft.active, draft.anyone()]))
    draft.exercise(first, trait)
    if trait.startswith("Static ") and rng.random() < 0.6:
        enter_together(draft)
    return draft


def a_clash_of_layers(stock, rng, _trait):
    draft, layer = Draft(stock), rng.choice(LAYERS)
    draft.rng = rng
    draft.put(draft.anyone(), "battlefield", rng.choice(["Air Elemental", "Memnite", "Forest"]))
    for number in range(rng.choice([2, 2, 3])):
        draft.install(stock.parts.sweeping(rng, f"Edict {number + 1}", layer), draft.active)
    rng.choice([enter_together, enter_together, Draft.meddle])(draft)
    return draft


def a_ruling(stock, rng, trait):
    """The smaller of two, since the cost of a game grows fast with its size."""
    return Draft(stock, min([_pick(rng, stock.seeds, trait) for _ in range(2)], key=lambda game: len(str(game))))


def a_pileup(stock, rng, _trait):
    return rng.choice(PILEUPS)(stock, rng)


# Edits


def _join(draft, card):
    is_permanent = not PERMANENT_TYPES.isdisjoint(card.faces[0].types)
    if len(draft.play) < _MOST_STEPS and (not is_permanent or draft.rng.random() < 0.15):
        draft.exercise(card)
    elif is_permanent:
        draft.install(card, draft.anyone())


def add_a_kindred_card(draft):
    """One that cares about the same events as a card that is there, or is built of the same parts."""
    found = [trait for card in draft.cards() for trait in traits_of(card)] or [None]
    telling = [trait for trait in found if trait in draft.stock.themes]
    _join(draft, _pick(draft.rng, draft.stock.cards, draft.rng.choice(telling or found)))


def add_any_card(draft):
    _join(draft, _pick(draft.rng, draft.stock.cards, draft.rng.choice(draft.stock.traits)))


def add_a_new_card(draft):
    _join(draft, draft.stock.parts.card(draft.rng, f"Chimera {len(draft.trees) + 2}"))


def add_a_bystander(draft):
    zone = draft.rng.choice(["battlefield", "battlefield", "hand", "graveyard", "library"])
    draft.put(draft.anyone(), zone, draft.rng.choice(CREATURES if zone == "battlefield" else SUNDRIES))


def add_a_twin(draft):
    """Of an object, alike or all but alike."""
    if found := entries(draft.mapping):
        player, zone, entry = draft.rng.choice(found)
        status = {key: value for key, value in entry.items() if key not in ("card", "as", "count", "commander")}
        if zone == "battlefield" and draft.rng.random() < 0.5:
            status |= _a_status(draft.rng)
        draft.put(draft.rng.choice([player, player, draft.anyone()]), zone, entry["card"], **status)


def graft_a_card(draft):
    if cards := [card for card in draft.cards() if card.faces[0].abilities and card.layout == "normal"]:
        draft.enrol(draft.stock.parts.variant(draft.rng, draft.rng.choice(cards)))


def _a_status(rng):
    counters = [{"counters": {kind: 1}} for kind in ("+1/+1", "-1/-1")]
    return rng.choice([{"tapped": True}, {"sick": True}, {"damage": 1}, {"token": True}, *counters])


def change_a_status(draft):
    permanents = [entry for _, zone, entry in entries(draft.mapping) if zone == "battlefield"]
    if permanents and draft.rng.random() < 0.8:
        draft.rng.choice(permanents).update(_a_status(draft.rng))
    else:
        draft.side(draft.anyone())["life"] = draft.rng.randint(1, 5)


def state_a_past(draft):
    """The keys of a board in mid-game."""
    rng, player = draft.rng, draft.anyone()
    facts = [{"spells_cast": rng.randint(1, 2)}, {"lands_played": 1}, {"counters": {"energy": 2}}, {"monarch": True}]
    draft.side(player).update(rng.choice(facts))
    exilers = [name for name in draft.permanents() if (card := draft.card(name)) and t.exilings(card.faces[0])]
    if exilers:
        draft.put(draft.anyone(), "exile", rng.choice(CREATURES), exiled_with=rng.choice(exilers))
    elif rng.random() < 0.5:
        draft.put(player, "battlefield", rng.choice(CREATURES), ring_bearer=True)
    else:
        draft.put(player, "battlefield", DESCRIBED + rng.choice(_TOKENS), token=True)


def give_enough_mana(draft):
    draft.side(draft.active)["mana"] = "enough"


def pay_with_permanents(draft, trait=None):
    """Lands and other sources take the place of up to three mana of a pool."""
    rng, side = draft.rng, draft.side(draft.active)
    if pool := pool_in(side):
        del side["mana"]
        side |= {"mana": pool[3:]} if pool[3:] else {}
        for letter in pool[:3]:
            draft.put(draft.active, "battlefield", _LANDS[rng.choice("CGR") if letter == "C" else letter])
        add_a_source(draft, trait or rng.choice(_ABOUT_MANA))


def add_a_source(draft, trait):
    source = _pick(draft.rng, draft.stock.cards, trait)
    if not PERMANENT_TYPES.isdisjoint(source.faces[0].types):
        draft.install(source, draft.active)


def leave_choices_open(draft):
    for step in draft.play:
        for key in _ANNOUNCEMENTS:
            step.pop(key, None)
        step |= {key: "any" for key in ("attack", "block") if key in step and draft.rng.random() < 0.5}


def respond(draft):
    if draft.play:
        place = draft.rng.randrange(len(draft.play))
        draft.play[place]["hold"] = True
        if place == len(draft.play) - 1:
            draft.meddle()


def enter_together(draft):
    """Up to three permanents begin in a hand instead, and are put onto the battlefield at once."""
    side = draft.side(draft.active)
    plain = [entry for entry in side.get("battlefield", []) if entry.keys() <= {"card", "as"}]
    entering = [entry for entry in plain if draft.card(entry["card"]).faces[0].abilities][:3]
    if len(entering) > 1 and not any("attached" in entry for _, _, entry in entries(draft.mapping)):
        side["battlefield"] = [entry for entry in side["battlefield"] if all(entry is not each for each in entering)]
        side["hand"] = [*side.get("hand", []), *entering]
        draft.play.insert(0, {"enter": [entry.get("as", entry["card"]) for entry in entering]})


def repeat_a_step(draft):
    if draft.play and "attack" not in (step := draft.rng.choice(draft.play)) and "block" not in step:
        draft.play.insert(draft.play.index(step), dict(step))


def add_a_player(draft):
    if draft.players == ["A", "B"]:
        draft.players = draft.mapping["players"] = ["A", "B", "C"]
        if draft.rng.random() < 0.3:
            draft.play.append({"concede": draft.anyone()})


def provoke_a_card(draft):
    whens = [when for card in draft.cards() for when in find(card.faces[0], t.When)]
    draft.provoke(draft.rng.choice(whens), draft.anyone()) if whens else draft.meddle()


def sweep_the_board(draft):
    """A step that names a card takes one member of a herd, so it takes a spell to do something to them all."""
    draft.put(draft.anyone(), "battlefield", draft.rng.choice(CREATURES))
    draft.cast(draft.card(draft.rng.choice(_SWEEPERS)), draft.active)


def make_a_number_vary(draft):
    """The game becomes a family of up to three boards. What varies most often is how many there are of some card."""
    rng, mapping = draft.rng, draft.mapping
    permanents = [entry for _, zone, entry in entries(mapping) if zone == "battlefield"]
    places = [(step, key, "n") for step in draft.play for key in ("amount", "x") if key in step] * 3
    places += [(draft.side(player), "life", "n + 1") for player in draft.players]
    for entry in rng.sample(permanents, min(2, len(permanents))):
        kind = next(iter(entry.get("counters", ["+1/+1"])))
        places += [(entry, "counters", {kind: "n"}), rng.choice([(entry, "damage", "n"), (entry, "tapped", "n > 1")])]
    for side in mapping["board"].values():
        if pool := pool_in(side):
            counts = {letter: pool.count(letter) for letter in pool}
            places.append((side, "mana", counts | {pool[0]: f"{counts[pool[0]] - 1} + n"}))
    chosen = rng.sample(places, rng.randint(1, 2))
    countable = [entry for _, _, entry in entries(mapping) if "as" not in entry and not entry.get("commander")]
    if countable and rng.random() < 0.7:
        with_text = [entry for entry in countable if entry in permanents] * 3
        chosen = [*chosen[: rng.randint(0, 1)], *((rng.choice(countable + with_text), "count", "n") for _ in range(2))]
        chosen = chosen[: len(chosen) - (rng.random() < 0.7)]
    for holder, key, value in chosen:
        holder[key] = value
    mapping["for_all"] = {"n": rng.choice(["0..2", "1..2", "1..3"])}


_OPENINGS = (
    *[a_card, a_crowd] * 3,
    *[a_new_card, a_ruling] * 2,
    a_clash_of_layers,
    a_pileup,
    a_cascade,
    a_deal,
    a_mana_base,
)
_EDITS = (
    *[add_a_kindred_card] * 4,
    *[add_a_twin] * 3,
    *[pay_with_permanents, leave_choices_open, graft_a_card] * 2,
    *(add_any_card, add_a_new_card, add_a_bystander, change_a_status, respond, add_a_player, provoke_a_card),
    *(state_a_past, give_enough_mana, enter_together, repeat_a_step, Draft.meddle, Draft.fight, Draft.wait),
)
_ADD_STEPS = (provoke_a_card, Draft.meddle, Draft.fight, Draft.wait)
_SEEDS = st.binary(min_size=8, max_size=8)


def _build(stock, wanted, opening, edits, is_symbolic):
    start, seed = opening
    rng = Random(seed)
    draft = start(stock, rng, rng.choice(wanted if wanted and rng.random() < 0.5 else stock.traits))
    edits = edits[: 1 if start in (a_crowd, a_pileup, a_cascade, a_deal, a_mana_base) else None]
    for edit, own in edits or [(add_a_twin, b"")] * (start is a_ruling):
        draft.rng = Random(seed + own)
        if len(draft.play) < _MOST_STEPS or edit not in _ADD_STEPS:
            edit(draft)
    if is_symbolic:
        if len(draft.play) < _MOST_STEPS and draft.rng.random() < 0.3:
            sweep_the_board(draft)
        make_a_number_vary(draft)
    return draft.finished()


def seeded_game(stock, rng):
    edits = [(rng.choice(_EDITS), rng.randbytes(8)) for _ in range(rng.randint(0, 2))]
    return _build(stock, (), (rng.choice(_OPENINGS), rng.randbytes(8)), edits, False)


def games(stock, wanted=(), *, symbolic=False):
    """More of them begin with a card that has a kind of node in `wanted`."""
    return st.builds(
        _build,
        st.just(stock),
        st.just(sorted(wanted)),
        st.tuples(st.sampled_from(_OPENINGS), _SEEDS),
        st.lists(st.tuples(st.sampled_from(_EDITS), _SEEDS), max_size=2),
        st.sampled_from([True] if symbolic else [False] * 7 + [True]),
    )
