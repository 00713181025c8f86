"""An opening in which a few costs are paid from unlike sources of mana, and later play reads what was tapped."""

from tabletop import card

from .drafts import Draft
from .games import Game


def _source(name, text, kind="Land", pt=None):
    return card(name, kind, text, pt, cost=None if "Land" in kind else "{2}")


_PLAIN = (
    _source("Fen", "", "Land — Swamp"),
    _source("Lea", "", "Land — Plains"),
    _source("Moor", "{T}: Add {W} or {B}."),
    _source("Weald", "{T}: Add {B} or {G}."),
    _source("Spire", "{T}: Add one mana of any color."),
    _source("Hoop", "{T}: Add {C}{C}.", "Artifact"),
    _source("Ford", "{T}: Add {W}{G}."),
    _source("Sprite", "{T}: Add {G}.", "Creature — Elf", "1/1"),
)
_ODD = (
    _source("Seal", "{1}, {T}: Add {W}{B}.", "Artifact"),
    _source("Stamp", "{1}, {T}: Add {B}{G}.", "Artifact"),
    _source("Lens", "{1}, {T}: Add one mana of any color.", "Artifact"),
    _source("Sieve", "{T}: Add {C}.\n{W/B}, {T}: Add {W}{W}, {W}{B}, or {B}{B}."),
    _source("Thorn", "{T}: Add {C}.\n{T}: Add {W} or {B}. This land deals 1 damage to you."),
    _source("Toll", "{T}, Pay 1 life: Add one mana of any color."),
    _source("Forge", "Whenever this land becomes tapped, you lose 1 life.\n{T}: Add {B} or {G}."),
    _source("Coin", "{T}, Sacrifice this artifact: Add one mana of any color.", "Artifact"),
    _source("Vein", "{T}: Add {C}.\n{T}, Sacrifice this land: Add {C}{C}."),
    _source("Den", "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."),
    _source("Glass", "{T}: Add one mana of any type that a land you control could produce."),
    _source("Nest", "{T}: Add {G} for each creature you control."),
    _source("Vault", "{1}, {T}: Add {B} for each Swamp you control."),
    _source("Gem", "{T}: Add {W}. Activate only if you control two or more artifacts.", "Artifact"),
    _source("Pyre", "Sacrifice a creature: Add {C}{C}.", "Artifact"),
    _source("Shrine", "{T}: Add {C}.\n{T}, Sacrifice a creature: Add {B}{B}."),
    _source("Gong", "{T}, Tap an untapped creature you control: Add {W} or {B}.", "Artifact"),
    _source("Bell", "Tap an untapped Elf you control: Add {B}.", "Artifact"),
    _source("Leech", "{T}: Add {B}. Activate only if you have 19 or less life.", "Creature — Elf", "1/1"),
    _source("Cup", "{T}: Add {C}. If you have 20 or more life, add {B}{B} instead.", "Artifact"),
    _source("Jar", "Remove a charge counter from this artifact: Add {W}.", "Artifact"),
    _source("Urn", "{T}: Add {W}.\n{T}: Add {B} for each charge counter on this artifact.", "Artifact"),
    _source("Trail", "{T}: Add {B}. When that mana is spent to cast a creature spell, you gain 1 life."),
)
_ONLOOKERS = (
    card("Flare", "Enchantment", "Whenever you tap a Swamp for mana, add an additional {B}."),
    card(
        "Barbs",
        "Enchantment",
        "Whenever a player taps a land for mana, this enchantment deals 1 damage to that player.",
    ),
    card("Keep", "Enchantment", "Untapped creatures you control get +0/+2."),
    card("Wake", "Enchantment", "Whenever a tapped creature dies, you gain 1 life."),
    card("Dawn", "Enchantment", "Whenever a permanent you control becomes untapped, you gain 1 life."),
    card("Frost", "Enchantment", "Nonbasic lands don't untap during their controllers' untap steps."),
    card("Muse", "Enchantment", "Untap all permanents you control during each other player's untap step."),
    card("Veil", "Enchantment", "Prevent all combat damage that would be dealt to you."),
    card("Hex", "Enchantment", 'As long as you have 19 or less life, lands you control have "{T}: Add {B}{B}."'),
    card("Tithe", "Enchantment", "Whenever you cast a spell, you may pay {1}. If you do, you gain 2 life."),
)
_COSTS = ("{1}", "{2}", "{3}", "{B}", "{1}{B}", "{1}{W}", "{2}{B}", "{W}{B}", "{1}{B/G}", "{X}{B}")
_TEXTS = (
    *["You gain 1 life."] * 3,
    "You may pay {1}. If you do, you gain 2 life.",
    "Destroy target tapped land.",
    "You gain 1 life for each untapped land you control.",
    "Untap target land.",
    "Destroy all creatures.",
    "Sacrifice a land.",
    "All permanents you control phase out.",
    "As an additional cost to cast this spell, sacrifice an artifact.\nYou gain 1 life.",
    "As an additional cost to cast this spell, tap an untapped creature you control.\nYou gain 1 life.",
    None,
)
_AFTERWARDS = (
    *[[]] * 4,
    [{"attack": "any"}],
    [{"advance": {"turn": 2, "step": "upkeep"}}],
    [{"advance": {"turn": 3, "step": "upkeep"}}],
)


def _a_spell(rng, name):
    text, cost = rng.choice(_TEXTS), rng.choice(_COSTS)
    return card(name, "Instant", text, cost=cost) if text else card(name, "Creature — Bear", pt="2/2", cost=cost)


def a_mana_base(stock, rng, _trait=None):
    sources = [*rng.choices(_PLAIN, k=rng.randint(2, 3)), *rng.choices(_ODD, k=rng.randint(0, 2))]
    if rng.random() < 0.2:
        sources[0] = rng.choice([each for each in _ODD if "1 damage" in each["text"] or "Pay 1 life" in each["text"]])
    spells = [_a_spell(rng, name) for name in ("First", "Second")[: rng.randint(1, 2)]]
    onlookers = rng.sample(_ONLOOKERS, rng.random() < 0.5)
    cards = list({each["name"]: each for each in (*sources, *spells, *onlookers)}.values())
    draft = Draft(stock, Game({"cards": cards, "board": {}, "play": []}))
    draft.rng = rng
    for each in sources:
        draft.put("A", "battlefield", each["name"])
    for each in onlookers:
        draft.put("A", rng.choice(["battlefield"] * 4 + ["graveyard"]), each["name"])
    for each in spells:
        draft.play.append({"cast": draft.put("A", "hand", each["name"])})
    if rng.random() < 0.15:
        draft.side("A")["mana"] = rng.choice("WBC")
    is_about_untapping = any("untap" in each["text"] for each in onlookers)
    draft.play += map(dict, _AFTERWARDS[-1] if is_about_untapping else rng.choice(_AFTERWARDS))
    return draft
