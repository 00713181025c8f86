# Names (201)

id: an-animated-land-is-no-artifact-name
title: Dispossess can take an artifact card, but not an Island, though an Island is an artifact just now
source: rule 201.4a, example
rules: ["201.4", "201.4a"]
board:
  A: {mana: BBB, battlefield: [Liquimetal Coating], hand: [Dispossess]}
  B: {battlefield: [{card: Island, as: land}], hand: [{card: Island, as: spare}, {card: Ornithopter, as: thopter}], library: []}
play: [{activate: Liquimetal Coating, targets: [land]}, {cast: Dispossess, targets: [B]}]
always: [spare.zone == "hand"]
possible: [thopter.zone == "exile"]
---
id: oozes-count-their-own-grime
title: An Ooze and its copy count the slime on the Gutter Grime that made it, not on another
source: rule 201.5a, example
rules: ["201.5a", "208.2a"]
board:
  A:
    mana: UUUU
    battlefield: [{card: Gutter Grime, as: grime, counters: {slime: 2}}, {card: Grizzly Bears, as: bear}]
    hand: [{card: Gutter Grime, as: other}, {card: Clone, as: clone}]
play:
  - destroy: bear
  - cast: clone
  - enter: other
  - {add_counters: other, kind: slime, amount: 7}
  - {add_counters: grime, kind: slime, amount: 1}
  - check: ['all(ooze.power == grime.counters("slime") for ooze in objects(name="Ooze Token"))']
  - check: ['count(name="Ooze Token") == 2 and grime.counters("slime") in (4, 5)']
  - destroy: grime
always: [clone.zone == "graveyard"]
---
id: a-borrowed-ability-regenerates-the-borrower
title: A creature that gains the regeneration of Skithiryx shields itself, and not the dragon
source: rule 201.5b, example
rules: ["201.5b"]
cards:
  - {name: Borrower, cost: "{U}", type: Creature — Elemental, pt: 3/4, text: "{1}: ~ gains all activated abilities of target Dragon until end of turn."}
board:
  A: {mana: UBB, battlefield: [{card: Borrower, as: mimic}, {card: "Skithiryx, the Blight Dragon", as: dragon}]}
play:
  - {activate: mimic, targets: [dragon]}
  - {activate: mimic, ability: "{B}{B}"}
  - destroy: [mimic, dragon]
always: [mimic.zone == "battlefield" and dragon.zone == "graveyard"]
---
id: the-dane-goes-on-changing
title: The ability that The Ever-Changing 'Dane keeps goes on meaning that permanent, whatever it is called
source: rule 201.5b, example 3
rules: ["201.5b", "707.9a"]
board:
  A: {mana: CC, battlefield: [{card: The Ever-Changing 'Dane, as: dane}, Runeclaw Bear], hand: [{card: Hill Giant, as: giant}]}
play: [{activate: dane}, {check: [dane.name == "Runeclaw Bear"]}, {enter: giant}, {activate: dane}]
always: [dane.name == "Hill Giant" and giant.zone == "graveyard"]
