"""What further words say of tokens that are being created: their colours, their size, what they enchant or attack."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Earlier,
    Mention,
    Subject,
    ThoseTokens,
    is_single,
)
from apnap.cards.grammar.build import (
    ON_FIELD,
    Abilities,
    Changes,
    all_of,
    instructions,
    steps,
    together,
)
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.instructions.tokens import copies, create, described_token, token_with
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.characteristics import give_a_size
from apnap.model import tree as t
from apnap.model.mana import COLORS
from apnap.model.node import find

Size = tuple[t.Amount, t.Amount]

# Colours that are given last, and supertypes that are given late

same("late_colors", "<colors>")
phrases("late_colors", {"all colors": COLORS})


@rule("token", "<pt> <type_names> token(s) [with <granted>] [named <name>] (that's|that are) <late_colors>")
def colored_last(
    size: Size, names: tuple[str, ...], abilities: Abilities | None, name: str | None, colors: str
) -> t.Face | None:
    token = described_token(None, size, colors, names)
    return token and token_with(token, abilities or ()).but(name=name or token.name)


@rule("token", "[<pt>] <colors> <supertype> <type_names> token(s)")
def with_a_supertype(size: Size | None, colors: str, supertype: str, names: tuple[str, ...]) -> t.Face | None:
    return described_token(supertype, size, colors, names)


@rule("creation", "<count> x/x <colors> <type_names> token named <name> with <granted>", penalty=1)
def named_of_size_x(count: t.Amount, colors: str, names: tuple[str, ...], name: str, has: Abilities) -> t.Effect | None:
    token = described_token(None, (0, 0), colors, names)
    size = (t.SetPT(t.X(), t.X()),)
    return create(count, None, token_with(token, has).but(name=name)).but(exceptions=size) if token else None


# A size that a later sentence gives


@rule("sizeless", "<count> <colors> <creature_types> token(s) [named <name>]")
def sizeless(count: t.Amount, colors: str, names: tuple[str, ...], name: str | None) -> t.Effect | None:
    token = described_token(None, (0, 0), colors, names)
    return create(count, None, token.but(name=name or token.name)) if token else None


rule("sizeless", "<sizeless> that's attacking")(lambda creation: creation.but(attacking=True))


@verb("create <sizeless> . (it has|they have|those creatures have) <granted>")
def sized_by_an_ability(creation: t.CreateTokens, abilities: Abilities) -> t.Effect | None:
    assert isinstance(creation.token, t.Face)
    return creation.but(token=token_with(creation.token, abilities)) if give_a_size(abilities) else None


@verb("create <sizeless> . its power is equal to <amount> and its toughness is equal to <amount>")
def sized_once(creation: t.CreateTokens, power: t.Amount, toughness: t.Amount) -> t.Effect:
    """The numbers are worked out as it is created, and are part of its definition (111.3)."""
    return creation.but(exceptions=(t.SetPT(power, toughness),))


# Auras


@verb("create a <colors> aura enchantment token named <name> attached to <objects> . (it has|the token has) <granted>")
def aura_token(colors: str, name: str, host: t.Ref, abilities: Abilities) -> t.Effect | None:
    if not is_single(host) or getattr(abilities[0], "name", None) != "enchant":
        return None
    aura = t.Face(name, None, colors, (), ("enchantment",), ("aura",), abilities=abilities)
    return t.CreateTokens(aura, who=Subject(), attached_to=host)


# Attacking (508.4)


@rule("token_defender", "<player>")
def that_player(who: t.Ref) -> t.Ref | None:
    return None if find(who, t.Target) else who


@rule("token_defender", "<token_defender> or a planeswalker they control")
def or_their_planeswalker(who: t.Ref) -> t.Ref:
    return together(who, t.Each(all_of(ON_FIELD, t.IsType("planeswalker"), t.ControlledBy(who))))


@rule("creation", "<creation> [and] (that's|that are) [<=tapped and>] attacking [<token_defender>]")
def attacking(creation: t.CreateTokens, tapped: str | None, whom: t.Ref | None) -> t.Effect | None:
    return (
        None if creation.attacking else creation.but(tapped=creation.tapped or bool(tapped), attacking=True, whom=whom)
    )


@rule("creation", "<count> token that's a copy of <object> tapped and attacking <token_defender> [<but_for>]")
def attacking_copy(count: t.Amount, original: t.Ref, whom: t.Ref, exceptions: Changes | None) -> t.Effect | None:
    creation = copies(count, "tapped and attacking", original, exceptions)
    return creation and creation.but(whom=whom)


# Copies

rule("order", "also create <creation>")(lambda creation: creation)
phrases("fact", {"you (didn't|don't) create a token this way": t.Untrue(t.Exists(Earlier("created")))})


@rule("creation", "<count> token that's a copy of <things> except <exception_list>", penalty=1)
def copy_with_no_comma(count: t.Amount, original: t.Ref, exceptions: Changes) -> t.Effect | None:
    return copies(count, None, original, exceptions)


@rule("creation", "<creation> , except it enters with an additional <counter_kind> counter on it")
def copy_with_a_counter(creation: t.CreateTokens, kind: str) -> t.Effect | None:
    return creation.but(counters=((kind, 1),)) if isinstance(creation.token, t.Ref) and not creation.counters else None


@rule("creation", "<count> token that's a copy of <object> attached to <object>", penalty=-1)
def attached_copy(count: t.Amount, original: t.Ref, host: t.Ref) -> t.Effect:
    return create(count, None, original).but(attached_to=host)


@rule("creation", "<count> of those tokens", "another <integer> of those tokens", penalty=3)
def more_of_those(count: t.Amount) -> t.Effect:
    return create(count, None, ThoseTokens())


# What they are linked to, block or attack

phrases("qualifier", {"created with ~": t.CreatedWithThis()})


@rule("objects", "<@> all other tokens created with ~", penalty=-1)
def earlier_tokens(at: int) -> t.Ref:
    return Mention(t.Each(all_of(ON_FIELD, t.CreatedWithThis(), t.Not(t.Is(Earlier("created"))))), at, "many")


@rule("order", "create <creation> that's blocking <objects>", penalty=-1)
def create_blocking(creation: t.CreateTokens, attacker: t.Ref) -> t.Effect | None:
    if not is_single(attacker) or not isinstance(creation.token, t.Face) or creation.who is not Subject():
        return None
    return t.CreateBlocking(attacker, creation)


@rule("sentence", "the token enters tapped and attacking <token_defender>", penalty=1)
def enters_attacking(whom: t.Ref) -> Sentence:
    return Sentence("attacking whom", whom)


@link("attacking whom")
def _attacking_whom(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if passage.open_branch or not isinstance(last, t.CreateTokens):
        return None
    return passage.with_last(steps(*before, last.but(tapped=True, attacking=True, whom=sentence.effect)))
