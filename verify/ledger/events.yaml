# Permanents, tokens, life, damage, drawing, counters, stickers, zones, replacement and prevention

- rules: 110.1-110.4c
  status: modelled
  note: What a permanent is, who controls it, and which cards can be one.
- rules: 110.5-110.5d
  status: modelled
  note: Status is kept apart from characteristics, and ends with the permanent. Nothing flips, as flip cards are unsupported.
- rules: 111.1-111.10w
  status: modelled
  note: Tokens, and every predefined kind. One in a library has no place among its cards.
- rules: "111.11"
  status: refused
  note: A token that is defined only by the name of a card.
  cards: 'create (a|an|two) (tapped )?(Tarmogoyf|Mutavault|Llanowar Elves|Spellgorger Weird) tokens?'
- rules: 111.12, 111.13
  status: modelled
  note: A copy of nothing is no token, and a copied permanent spell is not created.
- rules: 119.1, 119.1c
  status: modelled
  note: Starting life in the two formats that a scenario can state.
- rules: 119.1a, 119.1b, 119.1d, 119.1e, 119.4a, 121.2d
  status: no_effect
  note: No scenario can state teams, Vanguard, Brawl or Archenemy.
- rules: 119.2-119.4, 119.4b-119.10
  status: modelled
  note: Gaining, losing, paying, setting and exchanging life are events, one gain for each source.
- rules: 120.1-120.3g, 120.4-120.10
  status: modelled
  note: Damage is replaced, unfolded into its results, replaced again and then dealt.
- rules: 120.3h, 122.1g
  status: refused
  note: The defense counters of battles.
  refusal: defense-counters-refused
  says: not modelled
- rules: 121.1, 121.2, 121.2b, 121.2c, 121.3-121.7, 121.9
  status: modelled
  note: Each draw is an event of its own, which may be forbidden or replaced.
- rules: 121.2a
  status: refused
  note: Replacing an instruction to draw several cards.
  cards: 'would draw (one|two) or more cards'
- rules: "121.8"
  status: refused
  note: A card drawn while a cost is paid, if it is then used for that cost.
  refusal: card-drawn-while-paying-refused
  says: "121.8"
- rules: 122.1-122.1f, 122.1h, 122.2, 122.3, 122.5-122.9
  status: modelled
  note: Counters, and those with rules of their own. Decayed, exalted and shadow counters, and variants of keywords, are unsupported.
- rules: 122.1i
  status: refused
  note: Rad counters.
  cards: '\brad counter'
  refusal: rad-counters-given-refused
  says: rad counters
- rules: 122.1j
  status: refused
  note: Hone counters.
  refusal: hone-counters-refused
  says: hone counters
- rules: "122.4"
  status: refused
  note: A limit on the counters that a permanent can have.
  cards: 'can''t have more than \w+ \w+ counters'
- rules: 123.1-123.9, 400.7m
  status: refused
  note: Stickers.
  cards: '\bsticker(s|ed)? (on|onto|kicker)\b|\bput (a|an|up to \w+) (\w+ )*stickers?\b'
- rules: 400.1-400.4a, 400.5-400.7a, 400.7c-400.7h, 400.7j, 400.7k, 400.8, 400.10, 400.12
  status: modelled
  note: A move makes a new object, which only the listed kinds of effect can follow.
- rules: 400.4b, 400.9, 408.3
  status: refused
  note: Conspiracies, planes, schemes and vanguards. A commander may be listed in the command zone.
  refusal: command-zone-cards-refused
  says: not modelled
- rules: 400.7b
  status: refused
  note: A static ability may give spells only keywords that work on the stack.
  refusal: lasting-grant-to-spells-refused
  says: have riot
- rules: 400.7i
  status: refused
  note: A permission to play a land that goes on to affect that land.
  refusal: permission-follows-a-land-refused
  says: Serra Paragon
- rules: 400.11-400.11c
  status: refused
  note: Cards outside the game.
  cards: 'outside the game'
- rules: 401.1, 401.3, 403.1, 403.5, 406.5, 406.8
  status: no_effect
  note: Setting up, counting cards, laying them out, and old names for zones.
- rules: 401.2, 401.4, 401.5, 401.7
  status: modelled
  note: A library keeps its order, and who may see its top card is asked only between actions.
- rules: "401.6"
  status: refused
  note: Effects that follow a revealed card while it stays on top of a library.
  cards: 'remains on top of (your|their) library'
- rules: 402.1-402.3, 403.2-403.4, 404.1
  status: modelled
  note: Hands, the battlefield and graveyards.
- rules: 404.2, 404.3
  status: refused
  note: A graveyard is seen by all, but a card that reads its order is unsupported.
  cards: '(top|bottom) (\w+ )?cards? of (your|target player''s|their|a) graveyard|cards? (directly )?above (it|this card)'
- rules: 406.1-406.3b, 406.6, 406.7
  status: modelled
  note: Exile, face up or face down, and the abilities linked through it.
- rules: "406.4"
  status: no_effect
  note: Every face-down card that could be picked is explored, whether a player or chance picks it.
- rules: 407.1-407.4
  status: refused
  note: Ante.
  refusal: ante-refused
  says: ante
- rules: 408.1, 408.2
  status: modelled
  note: Emblems and commanders are in the command zone, and are no permanents.
- rules: 614.1-614.1d, 614.2-614.17d
  status: modelled
  note: Replacement effects and bans. A line is unsupported where simultaneous replacements would bear on each other.
- rules: 614.1e
  status: refused
  note: What is done as a permanent is turned face up.
  cards: '^As [^,.]* is turned face up'
- rules: 615.1-615.12a
  status: modelled
  note: Prevention, shields, and damage that can't be prevented.
- rules: "615.13"
  status: refused
  note: Abilities that trigger on prevention.
  cards: 'when(ever)? damage [^.]* is prevented'
- rules: 616.1-616.2
  status: modelled
  note: Every order that the rules allow is explored.
