# What an effect reads, it reads once, and from the object as it last was where it was expected (608.2h)

id: lki-reanimated
title: Reanimate costs the mana value of the card in the graveyard, not of what it copies
source: rule 608.2h
rules: ["608.2h"]
board:
  A: {mana: B, hand: [Reanimate], graveyard: [{card: Clone, as: c}]}
  B: {battlefield: [Craw Wurm]}
play: [{cast: Reanimate, targets: [c]}]
always: [A.life == 16]
---
id: delver-reads-the-card
title: Phyrexian Delver also charges for the card and not for the copy
source: rule 608.2h
rules: ["608.2h"]
board:
  A: {hand: [Phyrexian Delver], graveyard: [Clone], battlefield: [Craw Wurm]}
play: [{enter: Phyrexian Delver}]
always: [A.life == 16]
---
id: returned-creature-is-read-on-the-battlefield
title: A creature that is brought back and then deals damage has its power on the battlefield
source: rule 608.2h
rules: ["608.2h", "400.7j"]
board:
  A: {mana: BRCCCCC, hand: [{card: "Too Greedily, Too Deep", as: s}], graveyard: [Grizzly Bears], battlefield: [Glorious Anthem]}
  B: {battlefield: [{card: Craw Wurm, as: wurm}]}
play: [{cast: s}]
always: [wurm.damage == 3]
---
id: lki-left-graveyard
title: Morgue Burst reads the power that the card had in the graveyard
source: rule 608.2h
rules: ["608.2h"]
board:
  A: {mana: BRCCCC, hand: [Morgue Burst], graveyard: [{card: Lhurgoyf, as: goyf}, 2 Grizzly Bears]}
play: [{cast: Morgue Burst, targets: [goyf, B]}]
always: [B.life == 17]
---
id: lki-exiled-as-cost
title: Scavenge counts the power that the card had in the graveyard
source: rule 608.2h
rules: ["608.2h", "702.97a"]
board:
  A:
    mana: BCCCC
    battlefield: [{card: Grizzly Bears, as: b}]
    graveyard: [{card: Boneyard Mycodrax, as: m}, {card: Hill Giant, as: g}]
play: [{activate: m, targets: [b], hold: true}, {exile: g}]
always: [b.counters("+1/+1") == 1]
---
id: exiled-card-counted-itself
title: A Lhurgoyf that Morbid Bloom exiles still counts itself
source: Morbid Bloom ruling of 2009-05-01
rules: ["608.2h", "701.13a"]
board:
  A: {mana: BGCCCC, hand: [Morbid Bloom], graveyard: [{card: Lhurgoyf, as: goyf}, Grizzly Bears]}
play: [{cast: Morbid Bloom, targets: [goyf]}]
always: [count(token=True) == 3, goyf.zone == "exile"]
---
id: x-read-twice
title: Eldritch Pact has one X for cards and life though a draw is dredged
source: rule 608.2h
rules: ["608.2h", "107.3i"]
board:
  A: {mana: BCCCCCC, hand: [Eldritch Pact], graveyard: [Stinkweed Imp]}
play: [{cast: Eldritch Pact, targets: [A]}]
always: [A.life == 19]
---
id: x-survives-replaced-damage
title: X stays as it was though the damage is turned into cards
source: rule 608.2h
rules: ["608.2h"]
cards:
  - {name: Weigh Minds, cost: "{R}", type: Sorcery, text: "Weigh Minds deals X damage to target Bird and you gain X life, where X is the number of nontoken cards in your hand."}
board:
  A: {mana: R, hand: [Weigh Minds, 2 Island]}
  B: {battlefield: [Swans of Bryn Argoll]}
play: [{cast: Weigh Minds}]
always: [A.life == 22, 'count(zone="hand", owner=A) == 4']
---
id: cast-card-keeps-its-mana-value
title: A card's mana value is its own, whichever part of it was cast
source: rule 608.2h
rules: ["608.2h"]
cards:
  - {name: Gamble Away, cost: "{B}", type: Sorcery, text: "Exile the top card of target player's library. You may cast it without paying its mana cost. You gain life equal to that card's mana value."}
board:
  A: {mana: B, hand: [Gamble Away], library: [Curious Pair]}
play: [{cast: Gamble Away, targets: [A]}]
always: [A.life == 22]
---
id: exiled-creature-is-judged-as-it-left
title: Siren's Ruse asks what was exiled, and not what came back
source: rule 608.2i
rules: ["608.2i"]
board:
  A: {mana: UC, hand: [Siren's Ruse, {card: Clone, as: c}], battlefield: [Glorious Anthem]}
  B: {battlefield: [{card: Fathom Fleet Cutthroat, as: pirate}], hand: [Hill Giant]}
play: [{enter: c}, {destroy: pirate}, {enter: Hill Giant}, {cast: Siren's Ruse, targets: [c]}]
possible: ['count(zone="hand", owner=A) == 1']
