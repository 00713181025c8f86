# Mana (106) and mana abilities (605)

id: drawing-makes-it-no-mana-ability
title: Chromatic Sphere uses the stack, and so can't help in the middle of a payment
source: rule 605.1a
rules: ["605.1a", "605.5"]
board: {A: {mana: C, battlefield: [Chromatic Sphere], hand: [Llanowar Elves]}}
play: [{cast: Llanowar Elves, illegal: true}, {activate: Chromatic Sphere, hold: true}, {check: [A.pool == ""]}, resolve: all]
always: [A.mana() == 1]
---
id: milling-as-a-cost-makes-it-no-mana-ability
title: Millikin is not tapped for mana, so Mana Reflection leaves it alone
source: rule 605.1a
rules: ["605.1a", "106.12"]
board: {A: {battlefield: [Millikin, Mana Reflection], hand: [Sol Ring]}}
play: [{cast: Sol Ring, illegal: true}, activate: Millikin]
always: [A.pool == "C"]
---
id: a-later-draw-leaves-it-a-mana-ability
title: Chromatic Star and Barbed Sextant draw by other abilities, and pay in the middle of a cast
source: rule 605.1a
rules: ["605.1", "605.1a", "605.3a", "117.1d"]
for_all: {rock: [Chromatic Star, Barbed Sextant]}
board: {A: {mana: C, battlefield: [rock], hand: [{card: Llanowar Elves, as: elf}]}}
play: [cast: elf]
always: [elf.zone == "battlefield"]
---
id: timing-rule-leaves-it-a-mana-ability
title: Lion's Eye Diamond can't be used while paying, and yet resolves at once
source: rule 605.1
rules: ["605.1", "605.3b", "602.5e"]
board: {A: {battlefield: [Lion's Eye Diamond], hand: [Sol Ring]}}
play: [{cast: Sol Ring, illegal: true}, {activate: Lion's Eye Diamond, hold: true}]
always: ['A.mana() == 3 and count(zone="stack") == 0']
---
id: mana-ability-cannot-pay-for-itself
title: An ability that makes more than it costs can't be used again to pay for its own first use
source: rule 605.3c
rules: ["605.3c", "118.10"]
cards: [{name: Spiral, cost: "{1}", type: Artifact, text: "{1}: Add {C}{C}."}]
board: {A: {battlefield: [Spiral]}}
play: [{activate: Spiral, illegal: true}]
---
id: mana-abilities-while-resolving
title: A land is tapped for Force Spike while it resolves, or need not be
source: rule 605.3a
rules: ["605.3a", "117.1d", "117.2e", "118.2", "118.12a"]
board: {A: {mana: G, battlefield: [{card: Island, as: sea}], hand: [{card: Llanowar Elves, as: elf}]}, B: {mana: U, hand: [Force Spike]}}
play: [{cast: elf, hold: true}, {cast: Force Spike, targets: [elf]}]
exactly: [{of: "(elf.zone, sea.tapped)", are: ['("battlefield", True)', '("graveyard", False)']}]
---
id: ritual-uses-the-stack
title: Dark Ritual is a spell, and can be countered
source: rule 605.5b
rules: ["605.5b"]
board: {A: {mana: B, hand: [{card: Dark Ritual, as: ritual}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: ritual, hold: true}, {cast: Counterspell, targets: [ritual]}]
always: [A.pool == ""]
---
id: loyalty-ability-that-adds-mana
title: A loyalty ability that adds mana goes on the stack, and pays for nothing in the middle of a cast
source: rule 605.1a
rules: ["605.1a", "606.2"]
cards: [{name: Stoker, cost: "{3}", type: Planeswalker — Koth, loyalty: 3, text: "+1: Add {R}."}]
board: {A: {battlefield: [Stoker], hand: [Shock]}}
play: [{cast: Shock, illegal: true}, {activate: Stoker, hold: true}, {check: [A.pool == ""]}, resolve: all]
always: [A.pool == "R"]
---
id: doubled-mana-has-no-restriction
title: Doubling Cube's new mana pays for what the mana that it doubled can't
source: rule 106.6, example
rules: ["106.6", "701.10f"]
cards: [{name: Den, type: Land, text: "{T}: Add {R}{G}. Spend this mana only to cast creature spells."}]
board: {A: {battlefield: [Den, Doubling Cube, 3 Wastes], hand: [2 Shock]}}
play:
  - activate: Den
  - activate: Doubling Cube
  - check: [A.pool == "RRGG"]
  - {cast: Shock, targets: [B]}
  - {cast: Shock, illegal: true}
always: [A.pool == "RGG"]
---
id: doubling-in-the-middle-of-a-payment
title: Eight lands and Doubling Cube pay nine, with the last land tapped before the doubling or after
source: rule 601.2g
rules: ["601.2g", "701.10f"]
board: {A: {battlefield: [Doubling Cube, 8 Mountain], hand: [Blaze]}}
play: [{cast: Blaze, x: 8, targets: [B]}]
always: [B.life == 12]
exactly: [{of: A.mana(), are: [0, 1]}]
---
id: riders-go-with-multiplied-mana
title: All the mana that Mana Reflection makes of Ancient Ziggurat is for creatures only
source: rule 106.6a
rules: ["106.6a"]
board: {A: {battlefield: [Ancient Ziggurat, Mana Reflection], hand: [Sol Ring, {card: Grizzly Bears, as: bear}]}}
play: [{cast: Sol Ring, illegal: true}, cast: bear]
always: [bear.zone == "battlefield"]
---
id: source-of-mana-from-a-spell
title: Mana from a spell has the spell as its source, whatever paid for that
source: rule 106.3
rules: ["106.3", "107.4h"]
board: {A: {battlefield: [Snow-Covered Swamp], hand: [Dark Ritual, Arcum's Astrolabe]}}
play: [cast: Dark Ritual, {cast: Arcum's Astrolabe, illegal: true}]
always: [A.pool == "BBB"]
---
id: pool-empties-between-steps
title: Mana waits in the pool for the rest of the step, and no longer
source: rule 106.4
rules: ["106.4"]
step: upkeep
turn: 2
board: {A: {battlefield: [Forest]}}
play: [activate: Forest, {check: [A.pool == "G"]}, advance: draw]
always: [A.pool == ""]
---
id: any-colour-is-one-of-five
title: Mana of any colour is never colourless
source: rule 106.1a
rules: ["106.1a", "105.1"]
board: {A: {battlefield: [Birds of Paradise]}}
play: [activate: Birds of Paradise]
exactly: [{of: A.pool, are: ['"W"', '"U"', '"B"', '"R"', '"G"']}]
---
id: colourless-is-a-type-and-no-colour
title: Beside Wastes, any type is colourless mana and any colour is none
source: rule 106.1b
rules: ["106.1b"]
board: {A: {battlefield: [{card: Reflecting Pool, as: pool}, Wastes]}, B: {battlefield: [{card: Exotic Orchard, as: orchard}]}}
always: [pool.could_produce == "C" and orchard.could_produce == ""]
---
id: adding-a-hybrid-symbol
title: A hybrid symbol is added as either half, and a generic half as colourless mana
source: rule 106.8
rules: ["106.8"]
cards: [{name: Font, type: Land, text: "{T}: Add {2/G}."}]
board: {A: {battlefield: [Font]}}
play: [activate: Font]
exactly: [{of: A.pool, are: ['"G"', '"CC"']}]
---
id: adding-phyrexian-generic-and-snow-symbols
title: A Phyrexian symbol is added as its colour, and numbers and snow as colourless mana
source: rule 106.9
rules: ["106.9", "106.10", "106.11"]
cards: [{name: Font, type: Land, text: "{T}: Add {2}{S}{B/P}."}]
board: {A: {battlefield: [Font]}}
play: [activate: Font]
always: [A.pool == "BCCC"]
