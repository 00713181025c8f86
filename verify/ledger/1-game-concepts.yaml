- rules: 100.1-100.1b
  status: modelled
  note: A table has two or more players, and is a duel only if it began with two.
- rules: 100.2-100.7
  status: no_effect
  note: Decks, sideboards and tournaments are settled before any board.
- rules: 101.1-101.4, 101.4c
  status: modelled
  note: Cards beat rules, bans beat permissions, the impossible is skipped, and players choose in turn order.
- rules: 101.4a-101.4b
  status: modelled
  note: Each player's choice is made in turn and every combination is explored; what is hidden limits no choice.
- rules: 101.4d
  status: no_effect
  note: Every combination of the choices is explored, so starting the round again adds no outcome.
- rules: 101.4e
  status: no_effect
  note: Play begins from a board, after the start of the game.
- rules: 102.1-102.2, 102.4
  status: modelled
  note: One player is active, all others are opponents, and a team is just its player.
- rules: '102.3'
  status: no_effect
  note: No scenario can state teams.
- rules: 103.1-103.3a, 103.5-103.7
  status: no_effect
  note: Seating, shuffling, mulligans and opening hands come before any board, which lists their result.
- rules: 103.4, 103.4c
  status: modelled
  note: The starting life total is 20, or 40 in Commander.
- rules: 103.4a-103.4b, 103.4d-103.4e, 103.8b
  status: no_effect
  note: No scenario can state these variants.
- rules: 103.8-103.8a, 103.8c
  status: modelled
  note: Turn 1 has a draw step unless the game began with two players.
- rules: 104.1-104.2b, 104.3-104.3f, 104.3j, 104.4-104.4b, 104.5
  status: modelled
  note: Winning, losing and drawn games, after which nothing more happens.
- rules: 104.2c-104.2d, 104.3g-104.3i, 104.3k, 104.4d-104.4i
  status: no_effect
  note: No scenario can state teams, ranges of influence or a tournament.
- rules: 104.4c
  status: refused
  note: Effects that draw the game.
  cards: game is a draw
- rules: '104.6'
  status: refused
  note: Restarting the game.
  cards: \brestart the game
- rules: 105.1-105.4
  status: modelled
  note: Colours are a set drawn from five, which effects replace or add to.
- rules: '105.5'
  status: modelled
  note: The colour pairs among permanents can be counted.
- rules: 106.1-106.4, 106.5-106.12b
  status: modelled
  note: Mana has a type, a source and riders, and lies in a pool until the step ends.
- rules: 106.4a-106.4b
  status: no_effect
  note: Announcing what is in a pool changes nothing.
- rules: '106.13'
  status: refused
  note: Moving mana between pools.
  cards: mana lost this way
- rules: 107.1-107.3d, 107.3g-107.3n
  status: modelled
  note: Numbers are integers, and each spell and ability carries its own X.
- rules: 107.3e
  status: modelled
  note: An ability that triggers on a spell with X in its mana cost uses that X. Any other object's X is unsupported.
- rules: 107.3f
  status: modelled
  note: An X is chosen as it is paid on resolution. Any other X that nothing announces or defines is unsupported.
- rules: 107.3p
  status: modelled
  note: A Y that the text defines beside X, as a change of size. Any other Y is unsupported.
- rules: 107.4-107.4f, 107.4h-107.8b
  status: modelled
  note: Mana, tap, untap, loyalty and level symbols.
- rules: 107.4g
  status: refused
  note: The symbol for any Phyrexian mana.
  cards: \{H\}
- rules: 107.9-107.10
  status: no_effect
  note: Icons on a card's frame.
- rules: 107.11-107.12
  status: no_effect
  note: Faces of the planar die; no scenario can state Planechase.
- rules: 107.13-107.16a
  status: modelled
  note: Colour indicators, energy, chapter symbols and class level bars.
- rules: 107.17-107.17a
  status: refused
  note: Tickets.
  cards: \{TK
- rules: '107.18'
  status: modelled
  note: Pawprints are the prices of modes, and no mana.
- rules: 108.1-108.2, 108.2b-108.3, 108.4-108.4a
  status: modelled
  note: Cards have their Oracle text and an owner, who stands in where there is no controller; tokens are not cards.
- rules: 108.2a, 108.3a, 108.5-108.6
  status: no_effect
  note: Card sizes, variants that no scenario can state, and a pointer.
- rules: 108.3b
  status: modelled
  note: A card outside the game is owned by the player in whose `sideboard` it is.
- rules: 109.1-109.2c
  status: modelled
  note: A description picks out permanents, cards, spells or sources, as its wording says.
- rules: 109.2d, 109.4d-109.4g
  status: no_effect
  note: Schemes, planes, vanguards and conspiracies belong to variants that no scenario can state.
- rules: 109.3-109.4c, 109.5
  status: modelled
  note: Characteristics, who controls an object, and who is meant by you.
- rules: 110.1-110.4c
  status: modelled
  note: What a permanent is, who controls it, and which cards can be one.
- rules: 110.5-110.5d
  status: modelled
  note: Status is kept apart from characteristics, and ends with the permanent. Nothing flips, as flip cards are unsupported.
- rules: 111.1-111.10w
  status: modelled
  note: Tokens, and every predefined kind. One in a library has no place among its cards.
- rules: '111.11'
  status: refused
  note: A token that is defined only by the name of a card.
  cards: create (a|an|two) (tapped )?(Tarmogoyf|Mutavault|Llanowar Elves|Spellgorger Weird) tokens?
- rules: 111.12-111.13
  status: modelled
  note: A copy of nothing is no token, and a copied permanent spell is not created.
- rules: 112.1-112.4
  status: modelled
  note: Spells, copies that are spells, and their owners and controllers.
- rules: 113.1-113.5
  status: modelled
  note: The kinds of ability. Each instance works by itself and has its own limits.
- rules: 113.6-113.6m, 113.6p
  status: modelled
  note: The grammar works out where each ability functions, and declines one for which that is unclear.
- rules: 113.6n
  status: no_effect
  note: Decks are built before any board.
- rules: 113.7-113.12
  status: modelled
  note: Sources and controllers of abilities, and gaining, losing and being barred from them.
- rules: 114.1-114.5
  status: modelled
  note: Emblems are objects in the command zone with nothing but abilities.
- rules: 115.1-115.7b, 115.7d-115.10b
  status: modelled
  note: Choosing, changing and asking about targets.
- rules: 115.7c
  status: modelled
  note: Any number of the targets may be changed, each to another legal one.
- rules: 116.1-116.2b, 116.2f, 116.2h, 116.2k, 116.3
  status: modelled
  note: Playing a land, turning face up, suspending, foretelling and plotting use no stack.
- rules: 116.2c
  status: modelled
  note: Paying to end the effect by which a creature made itself an Aura.
- rules: 116.2d
  status: refused
  note: Paying to ignore an effect.
  cards: ignore this effect
- rules: 116.2e
  status: refused
  note: Discarding a card as a special action.
  cards: you may discard this card any time
- rules: 116.2g
  status: no_effect
  note: No step takes this action, and no board says that a companion was revealed. Free play refuses such a card.
- rules: 116.2i-116.2j
  status: no_effect
  note: The planar die and conspiracies belong to variants that no scenario can state.
- rules: 116.2m
  status: modelled
  note: Paying to unlock a door.
- rules: 117.1-117.5, 117.7
  status: modelled
  note: Players act between resolutions, after state-based actions and triggers, as the timing rules allow. In a
    `free` step priority goes round, and each action and pass is a choice.
- rules: '117.6'
  status: no_effect
  note: No scenario can state teams.
- rules: 118.1-118.8b, 118.8d-118.14
  status: modelled
  note: Costs are paid in full, once each, as added to, replaced and reduced.
- rules: 118.8c
  status: refused
  note: Orders to cast a spell if able.
  cards: \bcasts? (it|that card|the copies)[^.]* if able
- rules: 119.1, 119.1c
  status: modelled
  note: Starting life in the two formats that a scenario can state.
- rules: 119.1a-119.1b, 119.1d-119.1e, 119.4a, 121.2d
  status: no_effect
  note: No scenario can state teams, Vanguard, Brawl or Archenemy.
- rules: 119.2-119.4, 119.4b-119.10
  status: modelled
  note: Gaining, losing, paying, setting and exchanging life are events, one gain for each source.
- rules: 120.1-120.3g, 120.4-120.10
  status: modelled
  note: Damage is replaced, unfolded into its results, replaced again and then dealt.
- rules: 120.3h, 122.1g
  status: modelled
  note: The defense counters of battles.
- rules: 121.1-121.2, 121.2b-121.2c, 121.3-121.7, 121.9
  status: modelled
  note: Each draw is an event of its own, which may be forbidden or replaced.
- rules: 121.2a
  status: refused
  note: Replacing an instruction to draw several cards.
  cards: would draw (one|two) or more cards
- rules: '121.8'
  status: refused
  note: A card drawn while a cost is paid, if it is then used for that cost.
  refusal: card-drawn-while-paying-refused
  says: '121.8'
- rules: 122.1-122.1f, 122.1h, 122.2-122.3, 122.5-122.9
  status: modelled
  note: Counters, and those with rules of their own. Decayed, exalted and shadow counters, and variants of keywords, are unsupported.
- rules: 122.1i
  status: modelled
  note: Rad counters.
- rules: 122.1j
  status: refused
  note: Hone counters.
  refusal: hone-counters-refused
  says: hone counters
- rules: '122.4'
  status: refused
  note: A limit on the counters that a permanent can have.
  cards: can't have more than \w+ \w+ counters
- rules: 123.1-123.9
  status: refused
  note: Stickers.
  cards: \bsticker(s|ed)? (on|onto|kicker)\b|\bput (a|an|up to \w+) (\w+ )*stickers?\b
