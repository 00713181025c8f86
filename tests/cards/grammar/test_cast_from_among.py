"""A card that is cast while an effect resolves is not among the exiled cards that the effect then puts away."""

from tabletop import cast, creature, exactly, instant, named

DIG = instant(
    "Dig",
    "Exile cards from the top of your library until you exile a creature card. You may cast it without paying its"
    " mana cost. Then put the exiled cards into your graveyard.",
)


def test_the_spell_stays_on_the_stack():
    side = {"hand": [DIG], "library": [named("Ox", "ox")]}
    exactly(["battlefield", "graveyard"], "ox.zone", cast("Dig"), cards=[creature("Ox")], A=side)
