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
---
id: the-nameless-share-no-name
title: Bile Blight on a face-down creature spares another face-down creature
source: rule 201.2a
rules: ["201.2a"]
board:
  A: {mana: BB, hand: [Bile Blight]}
  B: {battlefield: [{card: Grizzly Bears, as: one, face_down: manifest}, {card: Grizzly Bears, as: two, face_down: manifest}]}
play: [{cast: Bile Blight, targets: [one]}]
always:
  - one.zone == "graveyard" and two.zone == "battlefield"
---
id: naming-half-of-a-split-card
title: Meddling Mage naming one half of a split card leaves the other castable
source: rule 201.4b
rules: ["201.4b"]
board:
  A: {mana: RRUU, battlefield: [Forest], hand: [Fire // Ice]}
  B: {battlefield: [{card: Meddling Mage, chosen: Fire}]}
play: [{cast: Fire, illegal: true}, {cast: Ice}]
always:
  - count(zone="graveyard") == 1
---
id: naming-an-adventure
title: Meddling Mage naming an Adventure leaves the creature castable
source: rule 201.4f
rules: ["201.4f"]
board:
  A: {mana: RRR, hand: [{card: Bonecrusher Giant, as: giant}]}
  B: {battlefield: [{card: Meddling Mage, chosen: Stomp}]}
play: [{cast: Stomp, illegal: true}, {cast: Bonecrusher Giant}]
always:
  - giant.zone == "battlefield"
---
id: a-short-name-is-the-card
title: A legend that calls itself by a short name means itself alone
source: rule 201.5c
rules: ["201.5c"]
board:
  A: {mana: BB, battlefield: [{card: "Skithiryx, the Blight Dragon", as: dragon}]}
play: [{activate: dragon, ability: 2}, {destroy: dragon}]
always:
  - dragon.zone == "battlefield"
---
id: a-new-name-replaces-the-old
title: Under Witness Protection a legend has only its new name, so a namesake of the card may join it
source: rule 612.8
rules: ["612.8", "613.1c", "612.1"]
board:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog}, {card: Witness Protection, attached: dog}], hand: [{card: "Isamaru, Hound of Konda", as: twin}]}
play: [{enter: twin}]
always:
  - dog.name == "Legitimate Businessperson" and dog.zone == twin.zone == "battlefield"
---
id: spliced-text-comes-after
title: Spliced text is added to the spell's own, and follows it
source: rule 612.10
rules: ["612.10"]
cards:
  - {name: Dawn, cost: "{W}", type: Instant — Arcane, text: You gain 1 life.}
  - {name: Echo Hymn, cost: "{W}", type: Instant — Arcane, text: "You gain life equal to your life total.\nSplice onto Arcane {0}"}
board:
  A: {mana: W, hand: [Dawn, Echo Hymn]}
play: [{cast: Dawn, using: splice}]
always:
  - A.life == 42
---
id: a-token-name-cannot-be-chosen
title: No card name that can be chosen fits a Soldier token
source: rule 201.4
rules: ["201.4"]
cards:
  - {name: Denounce, cost: "{B}", type: Instant, text: Choose a card name. Destroy each creature with the chosen name.}
board:
  A: {mana: WW, battlefield: [Swamp], hand: [Raise the Alarm, Denounce]}
play: [{cast: Raise the Alarm}, {cast: Denounce}]
always:
  - count(token=True) == 2
