"""Creating tokens (111)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, is_single
from apnap.cards.grammar.build import (
    CAST,
    CREATURE,
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    YOUR_CREATURE,
    all_of,
    cards_in,
    dying,
    steps,
)
from apnap.cards.grammar.instructions.mana import ANY_COLOR
from apnap.cards.grammar.parser import parse, phrases, rule
from apnap.cards.grammar.phrases.lexicon import power_and_toughness
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.characteristics import give_a_size
from apnap.cards.grammar.words import split_words
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find
from apnap.model.types import CARD_TYPES, PERMANENT_TYPES

_SACRIFICE = t.Perform(t.Sacrifice(THIS))
_TAP = t.TapSymbol()
_ONE, _TWO = t.ManaCost(("1",)), t.ManaCost(("2",))
_DISCARD = t.Perform(t.Discard(t.Chosen(cards_in(Zone.HAND, YOU))))
_GROW = t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1")
_SHARD = t.Activated((_TWO, _SACRIFICE), steps(t.Scry(1), t.Draw()))
_STATE = "[<=tapped|tapped and attacking>]"
_ARTIFACTS_ONLY = t.SpendOnly((CAST.but(subject=t.Not(t.IsType("artifact"))),), barred=True)

_FETCH = steps(
    t.Search(all_of(cards_in(Zone.LIBRARY, YOU), t.IsType("basic"), t.IsType("land"))),
    t.Move(t.ThisWay("chosen"), Zone.BATTLEFIELD, tapped=True),
    t.Shuffle(),
)

_IMPULSE = steps(
    t.Move(t.TopOfLibrary(YOU), Zone.EXILE),
    t.Apply(t.MayPlay(IS_YOU, t.Is(t.ThisWay("moved")), lands=t.IsObject(), spells=t.IsObject()), END_OF_TURN),
)

# The artifact tokens that the rules define (111.10).
PREDEFINED = {
    "blood": t.Activated((_ONE, _TAP, _DISCARD, _SACRIFICE), t.Draw()),
    "clue": t.Activated((_TWO, _SACRIFICE), t.Draw()),
    "food": t.Activated((_TWO, _TAP, _SACRIFICE), t.GainLife(3)),
    "gold": t.Activated((_SACRIFICE,), t.AddManaOfType(ANY_COLOR)),
    "junk": t.Activated((_TAP, _SACRIFICE), _IMPULSE, as_sorcery=True),
    "lander": t.Activated((_TWO, _TAP, _SACRIFICE), _FETCH),
    "map": t.Activated((_ONE, _TAP, _SACRIFICE), t.Explore(t.Target(0, YOUR_CREATURE)), as_sorcery=True),
    "mutagen": t.Activated((_ONE, _TAP, _SACRIFICE), _GROW, as_sorcery=True),
    "treasure": t.Activated((_TAP, _SACRIFICE), t.AddManaOfType(ANY_COLOR)),
}


def _token_name(subtypes: tuple[str, ...]) -> str:
    return " ".join((*subtypes, "token")).title()  # 111.4


@rule("token", f"<={'|'.join(PREDEFINED)}> token(s)")
def predefined(subtype: str) -> t.Face:
    return t.Face(_token_name((subtype,)), types=("artifact",), subtypes=(subtype,), abilities=(PREDEFINED[subtype],))


phrases(
    "token",
    {
        "shard token(s)": t.Face("Shard Token", types=("enchantment",), subtypes=("shard",), abilities=(_SHARD,)),
        "walker token(s)": t.Face("Walker", None, "B", (), ("creature",), ("zombie",), 2, 2),
    },
)


@rule("token", "[<supertype>] [<pt>] <colors> <type_names> token(s)")
def described_token(
    supertype: str | None, size: tuple[t.Amount, t.Amount] | None, letters: str, names: tuple[str, ...]
) -> t.Face | None:
    types = tuple(name for name in names if name in CARD_TYPES)
    subtypes = tuple(name for name in names if name not in CARD_TYPES)
    power, toughness = size or (None, None)
    if isinstance(power, t.Quantity) or isinstance(toughness, t.Quantity):
        return None
    has_a_size = "creature" in types or "vehicle" in subtypes  # 301.7a
    if not types or not PERMANENT_TYPES.issuperset(types) or has_a_size != bool(size) or "aura" in subtypes:
        return None
    supertypes = (supertype,) if supertype else ()
    return t.Face(_token_name(subtypes), None, letters, supertypes, types, subtypes, power, toughness)


@rule("token", "<pt> <type_names> token(s)", penalty=2)
def token_of_no_color(size: tuple[t.Amount, t.Amount], names: tuple[str, ...]) -> t.Face | None:
    """It has only the characteristics that it is given (111.3)."""
    return described_token(None, size, "", names)


@rule("token", "<token> with <granted>")
def token_with(token: t.Face, abilities: tuple[t.Ability, ...]) -> t.Face:
    return token.but(abilities=token.abilities + abilities)


@rule("token", "<token> named <name>")
def named_token(token: t.Face, name: str) -> t.Face:
    return token.but(name=name)


def create(count: t.Amount, tapped: str | None, token: t.Face | t.Ref) -> t.CreateTokens:
    return t.CreateTokens(token, count, Subject(), bool(tapped), attacking="attacking" in (tapped or ""))


rule("creation", f"<count> {_STATE} <token>")(create)
rule("creation", f"a number of {_STATE} <token> equal to <amount>")(lambda how, token, count: create(count, how, token))


@rule("creation", f"<count> {_STATE} <=x/x|x/1|0/x|1/x> <colors> <type_names> token(s) [with <granted>]")
def tokens_of_size_x(
    count: t.Amount,
    tapped: str | None,
    size: str,
    letters: str,
    names: tuple[str, ...],
    abilities: tuple[t.Ability, ...] | None,
) -> t.Effect | None:
    token, numbers = described_token(None, (0, 0), letters, names), power_and_toughness(size)
    if token is None or numbers is None:
        return None
    return create(count, tapped, token_with(token, abilities or ())).but(exceptions=(t.SetPT(*numbers),))


@rule("creation", "<name> , (a|an) <token>")
def named_creation(name: str, token: t.Face) -> t.Effect:
    return create(1, None, named_token(token, name))


@rule("creation", f"<count> {_STATE} (token that's a copy|tokens that are copies) of <things> [<but_for>]")
def copies(
    count: t.Amount, tapped: str | None, original: t.Ref, exceptions: tuple[t.Change, ...] | None
) -> t.Effect | None:
    return create(count, tapped, original).but(exceptions=exceptions or ()) if is_single(original) else None


@rule("creation", "<creation> attached to <objects>")
def attached(creation: t.CreateTokens, host: t.Ref) -> t.Effect | None:
    return creation.but(attached_to=host) if is_single(host) and isinstance(creation.token, t.Face) else None


verb("create <creation>")(lambda creation: creation)


@verb("create <creation> and <creation>", "create <creation> , <creation> , and <creation>")
def create_several(*creations: t.Effect) -> t.Effect:
    return t.AtOnce(creations)


@verb(
    "create [your choice of] <creation> or <creation>",
    "create [your choice of] <creation> , <creation> , or <creation>",
)
def create_either(*creations: t.Effect) -> t.Effect | None:
    if any(find(creation, Mention) for creation in creations):
        return None
    return t.OneOf(tuple(creation.but(who=t.Role("actor")) for creation in creations), Subject())


@verb("create <creation> . (it has|they have|the token has) <granted>", penalty=-1)
def create_with_ability(creation: t.CreateTokens, abilities: tuple[t.Ability, ...]) -> t.Effect | None:
    return creation.but(token=token_with(creation.token, abilities)) if isinstance(creation.token, t.Face) else None


@verb("investigate")
def investigate() -> t.Effect:
    return create(1, None, predefined("clue"))


@verb("investigate [once] <multiplier>", penalty=-1)
def investigate_for_each(count: t.Amount) -> t.Effect | None:
    """Each Clue is created by itself."""
    return None if isinstance(count, t.Quantity) and find(count, Subject) else t.Repeat(count, investigate())


@rule("instruction", "for each <tally> , [you] investigate", penalty=-1)
def for_each_investigate(count: t.Amount) -> t.Effect:
    return t.Repeat(count, investigate().but(who=YOU))


@verb("incubate <number>")
def incubate(count: t.Amount) -> t.Effect:
    """701.53."""
    back = t.Face("Phyrexian Token", types=("artifact", "creature"), subtypes=("phyrexian",), power=0, toughness=0)
    abilities = (t.Activated((_TWO,), t.Transform(THIS)), t.TwoFaced(back))
    front = t.Face("Incubator Token", types=("artifact",), subtypes=("incubator",), abilities=abilities)
    return create(1, None, front).but(counters=(("+1/+1", count),))


@verb("populate")
def populate() -> t.Effect:
    """701.36a."""
    own = all_of(ON_FIELD, CREATURE, t.Status("token"), t.ControlledBy(Subject()))
    return create(1, None, t.Chosen(own, by=Subject()))


@rule("token", "<colors> <creature_types> token(s) with <granted>")
def token_sized_by_an_ability(colors: str, names: tuple[str, ...], abilities: tuple[t.Ability, ...]) -> t.Face | None:
    token = described_token(None, (0, 0), colors, names)
    return token.but(abilities=abilities) if token and give_a_size(abilities) else None


# Roles (111.10j-r)


def _enchanted(*changes: t.Change) -> t.Ability:
    return t.Static(t.Modify(t.Host(), changes))


def _on_attacking(effect: t.Effect, condition: t.Condition | None = None) -> t.Change:
    return t.Grant(t.Triggered((t.When(EventKind.ATTACK, subject=IS_THIS),), effect, condition))


_PLUS_ONE = t.AddPT(1, 1)
_ENCHANTMENTS = t.Count(t.Each(all_of(ON_FIELD, t.IsType("enchantment"), t.ControlledBy(YOU))))
_ROLES: dict[str, tuple[t.Ability, ...]] = {
    "cursed": (_enchanted(t.SetPT(1, 1)),),
    "monster": (_enchanted(_PLUS_ONE, t.Grant(t.Keyword("trample"))),),
    "royal": (_enchanted(_PLUS_ONE),),
    "sorcerer": (_enchanted(_PLUS_ONE, _on_attacking(t.Scry(1))),),
    "virtuous": (_enchanted(t.AddPT(_ENCHANTMENTS, _ENCHANTMENTS)),),
    "wicked": (_enchanted(_PLUS_ONE), t.Triggered((dying(),), t.LoseLife(1, t.Each(OPPONENT)))),
    "young hero": (
        _enchanted(_on_attacking(t.PutCounters(THIS, "+1/+1"), t.Compare(t.Stat("toughness", THIS), "<=", 3))),
    ),
}


@rule("token", f"<={'|'.join(_ROLES)}> role token")
def role(name: str) -> t.Face:
    abilities = _ROLES[name]
    if name == "royal":
        ((ward,),) = parse("keyword", split_words("ward {1}"))
        abilities = (_enchanted(_PLUS_ONE, t.Grant(ward)),)
    enchant = t.Keyword("enchant", quality=all_of(ON_FIELD, CREATURE))
    return t.Face(name.title(), types=("enchantment",), subtypes=("aura", "role"), abilities=(enchant, *abilities))


# Tokens that make mana for a purpose

_POWERSTONE = t.Activated((t.TapSymbol(),), t.WithRiders(t.AddMana(("C",)), (_ARTIFACTS_ONLY,)))
phrases(
    "token",
    {
        "powerstone token(s)": t.Face(
            "Powerstone Token", None, "", (), ("artifact",), ("powerstone",), abilities=(_POWERSTONE,)
        ),
        "vibranium token(s)": t.Face(
            "Vibranium Token",
            None,
            "",
            (),
            ("artifact",),
            ("vibranium",),
            abilities=(t.Keyword("indestructible"), _POWERSTONE),
        ),
    },
)
