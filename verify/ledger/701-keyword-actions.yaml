- rules: 701.1, 701.7c, 701.18c-701.18e, 701.40h, 701.47d, 701.58h
  status: no_effect
  note: Remarks on wording and errata, and pointers to other rules.
- rules: 701.2-701.3c
  status: modelled
  note: Activating and attaching.
- rules: 701.3d
  status: modelled
  note: Effects that unattach Equipment.
- rules: 701.4-701.4b
  status: modelled
  note: Behold.
- rules: 701.5-701.7b, 701.8-701.9b
  status: modelled
  note: Casting, countering, creating, destroying and discarding.
- rules: 701.9c
  status: refused
  note: Asking about a card that was discarded into a hidden zone.
  refusal: discarded-card-is-undefined
  says: hidden zone
- rules: 701.10-701.10g
  status: modelled
  note: Doubling power, toughness, life, counters, mana and damage.
- rules: 701.11-701.11c
  status: modelled
  note: Tripling power and toughness.
- rules: 701.12-701.12c
  status: modelled
  note: Control and life totals are exchanged whole or not at all.
- rules: 701.12d-701.12f
  status: modelled
  note: A player exchanges two of their own zones, or an Aura with a card in their hand.
- rules: 701.12h
  status: refused
  note: Exchanges of text boxes.
  cards: \bexchange (the|its|his) text box
- rules: 701.12g
  status: modelled
  note: A life total is exchanged with a power or toughness. No other numbers are exchanged.
- rules: 701.13-701.17c
  status: modelled
  note: Exiling, fighting, goading, investigating and milling.
- rules: 701.17d
  status: modelled
  note: Effects that change how many cards are milled.
- rules: 701.18-701.18b, 701.19-701.20c, 701.20e
  status: modelled
  note: Playing, regenerating, revealing and looking.
- rules: 701.20d
  status: no_effect
  note: No modelled effect keeps track of a revealed card while its library is reordered, but for those that the reordering leaves out.
- rules: 701.21-701.23i
  status: modelled
  note: Sacrificing, scrying and searching.
- rules: 701.23j
  status: refused
  note: Searching outside the game.
  cards: search [^.]*outside the game
- rules: 701.24-701.25a, 701.25c-701.26b
  status: modelled
  note: Shuffling, surveilling, tapping and untapping.
- rules: 701.25b
  status: refused
  note: Looking at more cards while surveilling.
  cards: additional [^.]*surveil
- rules: 701.27-701.27f
  status: modelled
  note: Transforming, which a permanent's own ability does only if it has not transformed meanwhile.
- rules: 701.27g
  status: modelled
  note: Asking whether a permanent is transformed.
- rules: 701.28-701.28f
  status: modelled
  note: Convert, which is to transform.
- rules: 701.29-701.29a
  status: modelled
  note: Fateseal.
- rules: 701.30-701.30d
  status: modelled
  note: Clashing.
- rules: 701.31-701.33b, 701.34b
  status: no_effect
  note: No scenario can state Planechase, Archenemy or teams.
- rules: 701.34-701.34a, 701.36-701.37b
  status: modelled
  note: Proliferating, populating and monstrosity.
- rules: 701.35-701.35a
  status: modelled
  note: Detain.
- rules: 701.37c
  status: modelled
  note: A trigger on becoming monstrous reads the X of the monstrosity.
- rules: 701.38-701.38d
  status: modelled
  note: Voting. A secret vote has the same outcomes. What a player can force is refused if they vote after another in secret.
- rules: 701.39-701.40d, 701.40f-701.40g, 701.41-701.41a
  status: modelled
  note: Bolstering, manifesting and supporting.
- rules: 701.40e
  status: modelled
  note: Several cards of a library are manifested one at a time.
- rules: 701.42-701.42c
  status: modelled
  note: Meld. The two physical cards are joined in exile and enter as one. Melding a commander is refused.
- rules: 701.43-701.44d, 701.46-701.47a
  status: modelled
  note: Exerting, exploring, adapting and amassing.
- rules: 701.45-701.45a
  status: refused
  note: Contraptions.
  cards: \bassembles? an? contraption
- rules: 701.47b-701.47c
  status: modelled
  note: The Army that was amassed, and what follows an amass.
- rules: 701.48-701.48a
  status: modelled
  note: Learning, with Lessons from the `sideboard`.
- rules: 701.49-701.49d
  status: modelled
  note: Venturing into a dungeon.
- rules: 701.50-701.50f
  status: modelled
  note: Conniving.
- rules: 701.51-701.52a
  status: refused
  note: Attractions.
  cards: opens? (an|two) attraction|visit your attractions
- rules: 701.53-701.54d
  status: modelled
  note: Incubating, and the temptation of the Ring.
- rules: 701.54e
  status: modelled
  note: Asking whether a creature is one's Ring-bearer.
- rules: 701.55-701.55b, 701.55d
  status: modelled
  note: Villainous choices.
- rules: 701.55c
  status: refused
  note: Facing a villainous choice again.
  cards: 'would face a villainous choice'
- rules: 701.56-701.56a
  status: modelled
  note: Time travel.
- rules: 701.57-701.57a
  status: modelled
  note: Discovering.
- rules: 701.57b
  status: modelled
  note: Watching for a discovery.
- rules: 701.57c
  status: refused
  note: Naming the card that was discovered.
  cards: 'discovered card'
- rules: 701.58-701.58g
  status: modelled
  note: Cloak.
- rules: 701.59-701.59c
  status: modelled
  note: Collecting evidence.
- rules: 701.60-701.60d
  status: modelled
  note: Suspect. Its abilities come by an effect with the timestamp of the designation.
- rules: 701.61-701.61a
  status: modelled
  note: Forage.
- rules: 701.62-701.62a, 701.63-701.63a
  status: modelled
  note: Manifesting dread, and enduring.
- rules: 701.62b
  status: refused
  note: Watching for dread to be manifested.
  cards: whenever you manifest dread
- rules: 701.63b
  status: modelled
  note: Enduring for 0.
- rules: 701.64-701.64b
  status: modelled
  note: Harness.
- rules: 701.65-701.65b
  status: modelled
  note: Airbend.
- rules: 701.66-701.66b
  status: modelled
  note: Earthbend.
- rules: 701.67-701.67b
  status: modelled
  note: A waterbend cost may be paid by tapping permanents, and no other part of the total may.
- rules: 701.67c
  status: refused
  note: Watching for a waterbend cost to be paid.
  refusal: waterbending-watched
  says: waterbend
- rules: 701.68-701.68b
  status: modelled
  note: Blighting.
- rules: 701.68c
  status: modelled
  note: The blighted creature.
- rules: 701.68d
  status: refused
  note: Watching for a blight.
  refusal: blighting-watched
  says: not understood
- rules: 701.69-701.69a
  status: modelled
  note: Healing damage.
- rules: 701.70-701.70a
  status: modelled
  note: Recruit.
