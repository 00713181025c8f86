# The parts of a card, card types, continuous effects, copies, and cards with special frames

- rules: "200.1"
  status: no_effect
  note: What is printed where on a card.
- rules: "200.2-200.3"
  status: modelled
  note: Cards, tokens and copies are all faces with the same characteristics.
- rules: "201.1"
  status: no_effect
  note: Where the name is printed.
- rules: "201.2-201.2b"
  status: modelled
  note: Names are those of the Oracle data; the nameless share no name and count for none.
- rules: "201.2c"
  status: refused
  note: Asking for a name that differs from those of other objects.
  cards: 'different name than'
- rules: "201.3-201.3a, 201.4g"
  status: no_effect
  note: The Oracle data has one entry for cards whose names are interchangeable.
- rules: "201.3b-201.3c, 201.6"
  status: no_effect
  note: Deck building, and how alternative names are printed.
- rules: "201.4-201.4d, 201.4f"
  status: modelled
  note: Any face, half or part can be named; a named token that no card of the scenario matches is refused.
- rules: "201.4e"
  status: modelled
  note: The back of a meld pair is among the names where the card that melds is in the scenario.
- rules: "201.5-201.5c"
  status: modelled
  note: A name means the object itself. In a granted ability it is modelled for a token that counts its creator's counters, and otherwise refused.
- rules: "203.1"
  status: no_effect
  note: Art.
- rules: "204.1"
  status: no_effect
  note: Where the colour indicator is printed.
- rules: "204.2"
  status: modelled
  note: Card data gives the colours of each face.
- rules: "205.1-205.3e"
  status: modelled
  note: Types are set, added and removed in layer 4. A subtype given before its card type by separate effects is refused.
- rules: "205.3f"
  status: no_effect
  note: Only Oracle type lines are read.
- rules: "205.3g-205.3k, 205.3m"
  status: modelled
  note: The lists of subtypes.
- rules: "205.3n-205.3p, 205.3r, 205.4h"
  status: refused
  note: Subtypes and supertypes of cards that are not played from a deck.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: "205.3q"
  status: refused
  note: Battles.
  cards: '^Battle\b.*Siege$'
- rules: "205.4-205.4g"
  status: modelled
  note: Supertypes, and the rules that each brings.
- rules: "206.1-206.2, 206.4-206.5"
  status: no_effect
  note: Expansion symbols, and which printings a deck may hold.
- rules: "206.3-206.3c"
  status: refused
  note: Cards that ask where a name was first printed.
  cards: 'originally printed'
- rules: "207.1-207.2a, 207.2c-207.2d"
  status: modelled
  note: Reminder text, ability words and flavour words are dropped before parsing.
- rules: "207.2b, 207.3-207.4"
  status: no_effect
  note: Flavour text and decoration are not in the card data.
- rules: "207.5"
  status: refused
  note: Colours that are circled while building a deck.
  cards: 'circle two of the colors'
- rules: "208.1-208.2a, 208.3-208.4a, 208.5"
  status: modelled
  note: Printed, defined and base sizes; only a creature has one on the battlefield.
- rules: "208.2b"
  status: refused
  note: Choosing among sizes as a creature enters.
  cards: '^as this creature enters[^\n]*\d/\d[^\n]*\d/\d'
- rules: "208.4b"
  status: refused
  note: Asking what a creature's base size is.
  cards: 'with base (power|toughness) \d+( or|,|\.| [a-z]+ you)|greater than its base power|creatures? (you control )?with base power and toughness \d+/\d+ (get|you|enter)'
- rules: "209.1-209.2"
  status: modelled
  note: Printed loyalty, and loyalty abilities.
- rules: "210.1, 310.1-310.12b"
  status: refused
  note: Battles.
  cards: '^Battle\b.*Siege$'
- rules: "211.1, 212.1, 311.1-315.7"
  status: refused
  note: Planes, phenomena, vanguards, schemes and conspiracies.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: "213.1-213.1g"
  status: no_effect
  note: The small print.
- rules: "300.1-300.2b"
  status: modelled
  note: An object with several types follows the rules of each.
- rules: "301.1-301.5f, 301.7-301.7b"
  status: modelled
  note: Artifacts, Equipment and Vehicles.
- rules: "301.6"
  status: refused
  note: Fortifications.
  cards: '^fortify\b'
- rules: "302.1-302.7"
  status: modelled
  note: Creatures.
- rules: "303.1-303.4j, 303.4m-303.7a"
  status: modelled
  note: Enchantments, Auras and Roles.
- rules: "303.4k"
  status: refused
  note: Attaching an Aura as it turns face up.
  cards: '^as this Aura is turned face up'
- rules: "304.1-304.5"
  status: modelled
  note: Instants.
- rules: "305.1-305.9"
  status: modelled
  note: Lands, land plays and basic land types.
- rules: "306.1-306.9"
  status: modelled
  note: Planeswalkers.
- rules: "307.1-307.5"
  status: modelled
  note: Sorceries, and their timing.
- rules: "307.5a"
  status: refused
  note: Asking whether a spell was cast outside sorcery timing.
  cards: 'any time a sorcery couldn''t'
- rules: "308.1-308.3"
  status: modelled
  note: Kindred cards; the older word is read as the newer.
- rules: "309.1-309.7"
  status: refused
  note: Dungeons.
  cards: 'ventures? into the dungeon|takes? the initiative'
- rules: "611.1-611.3c"
  status: modelled
  note: Effects of resolved spells and of static abilities, and their durations.
- rules: "611.3d"
  status: refused
  note: A permission to cast that also gives the permanent an ability.
  cards: 'you may (play|cast) [^\n]*\. If you (do|cast a spell this way), it gains'
- rules: "612.1, 612.8, 612.10"
  status: modelled
  note: Overload, a new name, and splice.
- rules: "612.2-612.4"
  status: refused
  note: Changing words in a text.
  cards: 'change the text of'
- rules: "612.5"
  status: refused
  note: Exchanging text boxes.
  cards: 'exchange (the|his) text box'
- rules: "612.6"
  status: refused
  note: Having the full text of a card.
  cards: 'has the full text'
- rules: "612.7"
  status: refused
  note: Having all names.
  cards: 'has all names'
- rules: "612.9, 613.7k"
  status: refused
  note: Stickers.
  cards: 'put (a|an|up to \w+) (\w+ )?stickers? on'
- rules: "613.1-613.7g, 613.7m-613.9"
  status: modelled
  note: Layers, timestamps and dependency, which is found by trial.
- rules: "613.7h-613.7j"
  status: refused
  note: Timestamps of cards that are not played from a deck.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: "613.10-613.11"
  status: modelled
  note: Effects on players and rules read the finished characteristics. Hand sizes whose order would matter are refused.
- rules: "707.1-707.2b, 707.3-707.9f"
  status: modelled
  note: Copiable values, and exceptions to copying.
- rules: "707.2c"
  status: refused
  note: A static ability that keeps a permanent a copy.
  cards: '^enchanted creature is a copy of'
- rules: "707.9g"
  status: refused
  note: A triggered ability that is tied to entering as a copy.
  cards: 'enter as a copy[^\n]*When you do'
- rules: "707.10-707.10c, 707.10e-707.12a"
  status: modelled
  note: Copies of spells, abilities and cards.
- rules: "707.10d"
  status: refused
  note: A copy for each thing that a spell could target.
  cards: 'could target'
- rules: "707.13-707.14"
  status: refused
  note: Creating a copy of a card from its name.
  cards: 'copy of the card with the (chosen|noted) name'
- rules: "708.1-708.5, 708.7-708.8, 708.10"
  status: modelled
  note: Face-down spells and permanents.
- rules: "708.6, 708.9"
  status: no_effect
  note: Objects are always told apart, and revealing one that leaves changes nothing in the game.
- rules: "708.11"
  status: refused
  note: Abilities that apply as a permanent turns face up.
  cards: '^as [^,\n]* is turned face up'
- rules: "708.12"
  status: refused
  note: Reading a face-down permanent that is revealed.
  cards: 'reveal target face-down'
- rules: "710.1-710.2, 710.4-710.5"
  status: modelled
  note: The top half carries the bottom one, and the status picks between them.
- rules: "710.3"
  status: no_effect
  note: Marking flipped cards on the table.
- rules: "711.1, 711.3"
  status: no_effect
  note: How a leveler is laid out.
- rules: "711.2-711.2b, 711.4-711.7"
  status: modelled
  note: Each level symbol is a static ability with a condition on level counters.
- rules: "712.1-712.2, 712.3, 712.8-712.8a, 712.8c-712.8f, 712.9-712.14b, 712.15-712.16, 712.18-712.19"
  status: modelled
  note: Which face counts where, and casting, playing and transforming.
- rules: "712.2a-712.2c, 712.3a-712.3c, 712.6-712.7, 712.17"
  status: no_effect
  note: Symbols on the card, and handling it at the table.
- rules: "712.20"
  status: refused
  note: Abilities that apply as a permanent transforms.
  cards: '^as [^,\n]* transforms into'
- rules: "713.1-713.5"
  status: no_effect
  note: Substitute cards stand for the real ones.
- rules: "714.1, 716.1"
  status: no_effect
  note: How a Saga and a Class are laid out.
- rules: "714.1a-714.4"
  status: modelled
  note: Chapters, lore counters and the final sacrifice.
- rules: "716.2-716.2b, 716.2d-716.4"
  status: modelled
  note: Class levels.
- rules: "716.2c"
  status: refused
  note: Mana that is only for gaining a Class level.
  cards: 'to gain a Class level'
- rules: "717.1-717.6a"
  status: refused
  note: Attractions.
  cards: '^Artifact — Attraction$|opens? (an|two) Attractions?'
- rules: "719.1-719.3c"
  status: refused
  note: Cases.
  cards: '^Enchantment — Case$'
- rules: "721.1-721.4"
  status: refused
  note: Station cards.
  cards: '^station$'
- rules: "730.1-730.3e"
  status: refused
  note: Merging, which only mutate does.
  cards: '^mutate\b'
