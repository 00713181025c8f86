- rules: 900.1-902.7, 904.1-904.13d
  status: no_effect
  note: A scenario cannot state Planechase, Vanguard or Archenemy.
- rules: 903.1-903.3, 903.3d-903.4a, 903.4c-903.4f
  status: modelled
  note: Commanders, and colour identity as mana abilities read it.
- rules: 903.3a, 903.5-903.6
  status: no_effect
  note: Decks are built before any board.
- rules: 903.3c
  status: modelled
  note: A merged commander.
- rules: 903.3b, 903.9c
  status: refused
  note: A melded commander, and a merged one that goes straight to the command zone.
  refusal: melding-a-commander-refused
  says: melding a commander
- rules: 903.4b
  status: refused
  note: A colour that is chosen before the game.
  cards: choose a color before the game begins
- rules: 903.7-903.9b, 903.10-903.10a
  status: modelled
  note: Starting life, the tax, returning to the command zone, and commander damage.
- rules: '903.11'
  status: modelled
  note: An effect finds no card outside a game of Commander.
- rules: 903.11a
  status: no_effect
  note: No step brings a card into a game of Commander.
- rules: 903.12-903.13g
  status: no_effect
  note: A scenario cannot state Brawl, and a draft comes before any board.
- rules: 905.1-905.6
  status: no_effect
  note: A scenario cannot state a Conspiracy Draft.
