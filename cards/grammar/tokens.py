"""Creating tokens (111)."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, ON_FIELD, THIS, YOU, all_of, cards_in, steps
from apnap.cards.grammar.effects_mana import ANY_COLOR
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.placeholders import Subject, is_single
from apnap.cards.grammar.verbs import verb
from apnap.model import tree as t
from apnap.model.mana import in_order
from apnap.model.types import CARD_TYPES, PERMANENT_TYPES

_SACRIFICE = t.Perform(t.Sacrifice(THIS))
_TAP = t.TapSymbol()
_ONE, _TWO = t.ManaCost(("1",)), t.ManaCost(("2",))
_DISCARD = t.Perform(t.Discard(t.Chosen(cards_in("hand", YOU))))
_FETCH = steps(
    t.Search(all_of(cards_in("library", YOU), t.IsType("basic"), t.IsType("land"))),
    t.Move(t.ThisWay("chosen"), "battlefield", tapped=True),
    t.Shuffle(),
)
_GROW = t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1")

# The artifact tokens that the rules define (111.10).
PREDEFINED = {
    "blood": t.Activated((_ONE, _TAP, _DISCARD, _SACRIFICE), t.Draw()),
    "clue": t.Activated((_TWO, _SACRIFICE), t.Draw()),
    "food": t.Activated((_TWO, _TAP, _SACRIFICE), t.GainLife(3)),
    "gold": t.Activated((_SACRIFICE,), t.AddManaOfType(ANY_COLOR)),
    "lander": t.Activated((_TWO, _TAP, _SACRIFICE), _FETCH),
    "mutagen": t.Activated((_ONE, _TAP, _SACRIFICE), _GROW, as_sorcery=True),
    "treasure": t.Activated((_TAP, _SACRIFICE), t.AddManaOfType(ANY_COLOR)),
}


def _token_name(subtypes: tuple[str, ...]) -> str:
    return " ".join((*subtypes, "token")).title()  # 111.4


@rule("token", f"<={'|'.join(PREDEFINED)}> token(s)")
def predefined(subtype: str) -> t.Face:
    return t.Face(_token_name((subtype,)), types=("artifact",), subtypes=(subtype,), abilities=(PREDEFINED[subtype],))


phrases("colors", {"colorless": ""})


@rule("colors", "<color>", "<color> and <color>", "<color> , <color> , and <color>")
def colors(*letters: str) -> str:
    return in_order(letters)


@rule("type_names", "[<type_names>] <type>")
def type_names(before: tuple[str, ...] | None, name: str) -> tuple[str, ...]:
    return (*(before or ()), name)


@rule("token", "[<supertype>] [<pt>] <colors> <type_names> token(s)")
def described_token(
    supertype: str | None, size: tuple[t.Amount, t.Amount] | None, letters: str, names: tuple[str, ...]
) -> t.Face | None:
    types = tuple(name for name in names if name in CARD_TYPES)
    subtypes = tuple(name for name in names if name not in CARD_TYPES)
    power, toughness = size or (None, None)
    if isinstance(power, t.Quantity) or isinstance(toughness, t.Quantity):
        return None
    if not types or not PERMANENT_TYPES.issuperset(types) or ("creature" in types) != bool(size) or "aura" in subtypes:
        return None
    supertypes = (supertype,) if supertype else ()
    return t.Face(_token_name(subtypes), None, letters, supertypes, types, subtypes, power, toughness)


@rule("token", "<token> with <granted>")
def token_with(token: t.Face, abilities: tuple[t.Ability, ...]) -> t.Face:
    return token.but(abilities=token.abilities + abilities)


@rule("token", "<token> named <name>")
def named_token(token: t.Face, name: str) -> t.Face:
    return token.but(name=name)


@verb("create <count> [<=tapped>] <token>")
def create(count: t.Amount, tapped: str | None, token: t.Face | t.Ref) -> t.Effect:
    return t.CreateTokens(token, count, Subject(), bool(tapped))


@verb("create <count> [<=tapped>] <token> . (it has|they have) <quoted>")
def create_with_ability(
    count: t.Amount, tapped: str | None, token: t.Face, abilities: tuple[t.Ability, ...]
) -> t.Effect:
    return create(count, tapped, token_with(token, abilities))


@verb("create <name> , (a|an) <token>")
def create_named(name: str, token: t.Face) -> t.Effect:
    return create(1, None, named_token(token, name))


@verb("create a number of [<=tapped>] <token> equal to <amount>")
def create_a_number(tapped: str | None, token: t.Face, count: t.Amount) -> t.Effect:
    return create(count, tapped, token)


@verb("create <count> [<=tapped>] (token that's a copy|tokens that are copies) of <objects>")
def create_copies(count: t.Amount, tapped: str | None, original: t.Ref) -> t.Effect | None:
    return create(count, tapped, original) if is_single(original) else None


@verb("investigate")
def investigate() -> t.Effect:
    return create(1, None, predefined("clue"))
