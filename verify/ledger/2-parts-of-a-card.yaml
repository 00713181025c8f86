- rules: '200.1'
  status: no_effect
  note: What is printed where on a card.
- rules: 200.2-200.3
  status: modelled
  note: Cards, tokens and copies are all faces with the same characteristics.
- rules: '201.1'
  status: no_effect
  note: Where the name is printed.
- rules: 201.2-201.2b
  status: modelled
  note: Names are those of the Oracle data; the nameless share no name and count for none.
- rules: 201.2c
  status: modelled
  note: To have a different name, an object must have a name.
- rules: 201.3-201.3a, 201.4g
  status: no_effect
  note: The Oracle data has one entry for cards whose names are interchangeable.
- rules: 201.3b-201.3c, 201.6
  status: no_effect
  note: Deck building, and how alternative names are printed.
- rules: 201.4-201.4d, 201.4f
  status: modelled
  note: Any face, half or part can be named; a named token that no card of the scenario matches is refused.
- rules: 201.4e
  status: modelled
  note: The back of a meld pair is among the names where the card that melds is in the scenario.
- rules: 201.5-201.5c
  status: modelled
  note: A name means the object itself. In a granted ability it means the granter, and is unsupported where that is not one known object.
- rules: 202.1-202.3b, 202.3d-202.4
  status: modelled
  note: A mana cost gives what is paid, the colours and the mana value.
- rules: 202.3c
  status: modelled
  note: A melded permanent has the mana value of its two fronts, and a copy of it has none.
- rules: '203.1'
  status: no_effect
  note: Art.
- rules: '204.1'
  status: no_effect
  note: Where the colour indicator is printed.
- rules: '204.2'
  status: modelled
  note: Card data gives the colours of each face.
- rules: 205.1-205.3e
  status: modelled
  note: Types are set, added and removed in layer 4. A subtype given before its card type by separate effects is refused.
- rules: 205.3f
  status: no_effect
  note: Only Oracle type lines are read.
- rules: 205.3g-205.3m
  status: modelled
  note: The lists of subtypes.
- rules: 205.3n-205.3p, 205.3r, 205.4h
  status: refused
  note: Subtypes and supertypes of cards that are not played from a deck.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: 205.3q
  status: modelled
  note: Sieges. A battle of any other type is refused.
- rules: 205.4-205.4g
  status: modelled
  note: Supertypes, and the rules that each brings.
- rules: 206.1-206.2, 206.4-206.5
  status: no_effect
  note: Expansion symbols, and which printings a deck may hold.
- rules: 206.3-206.3c
  status: refused
  note: Cards that ask where a name was first printed.
  cards: originally printed
- rules: 207.1-207.2a, 207.2c-207.2d
  status: modelled
  note: Reminder text, ability words and flavour words are dropped before parsing.
- rules: 207.2b, 207.3-207.4
  status: no_effect
  note: Flavour text and decoration are not in the card data.
- rules: '207.5'
  status: refused
  note: Colours that are circled while building a deck.
  cards: circle two of the colors
- rules: 208.1-208.2a, 208.3-208.4a, 208.5
  status: modelled
  note: Printed, defined and base sizes; only a creature has one on the battlefield.
- rules: 208.2b
  status: modelled
  note: Choosing among sizes as a creature enters.
- rules: 208.4b
  status: modelled
  note: A creature's base size is its size after the effects that set it.
- rules: 209.1-209.2
  status: modelled
  note: Printed loyalty, and loyalty abilities.
- rules: '210.1'
  status: modelled
  note: The defense that a battle enters with.
- rules: 211.1-212.1
  status: refused
  note: Planes, phenomena, vanguards, schemes and conspiracies.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: 213.1-213.1g
  status: no_effect
  note: The small print.
