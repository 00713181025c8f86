# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: only-colourless-lands-count
title: Obsidian Charmaw is no cheaper for lands that make only coloured mana
rules: [106.7]
board:
  A: {mana: RRCCC, battlefield: [Bayou], hand: [Obsidian Charmaw], library: [2 Wastes]}
  B: {battlefield: [Bayou, Forest], library: [2 Wastes]}
play:
  - cast: Obsidian Charmaw
always:
  - A.mana() == 0
---
id: nabber-takes-the-artifact
title: Treasure Nabber takes an artifact that is tapped for mana
rules: [106.12a]
board:
  A: {battlefield: [Treasure Nabber], library: [2 Wastes]}
  B: {battlefield: [Seat of the Synod], library: [2 Wastes]}
play:
  - {activate: Seat of the Synod, ability: 1}
always:
  - count(name="Seat of the Synod", controller=A) == 1
---
id: two-hybrid-symbols-are-paid
title: Two white mana and a green one pay for Rigo
rules: [107.4e]
board:
  A: {mana: WWG, hand: ['Rigo, Streetwise Mentor'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: 'Rigo, Streetwise Mentor'
always:
  - count(type="creature") == 1
---
id: gush-needs-its-islands
title: With no Islands, Gush costs mana
rules: [118.3]
board:
  A: {mana: UCCCC, hand: [Gush], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - cast: Gush
always:
  - A.mana() == 0
---
id: first-equip-is-free
title: With Bruenor, the first equip ability of a turn needs no mana
rules: [118.9]
board:
  A: {battlefield: [Bonesplitter, Bear Cub, Bruenor Battlehammer], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Bonesplitter, targets: [Bear Cub]}
always:
  - all(c.power == 6 for c in objects(name="Bear Cub"))
---
id: myr-are-tapped-for-x
title: Myr Battlesphere may tap Myr as it attacks
rules: [118.12]
board:
  A: {battlefield: [2 Darksteel Myr, Myr Battlesphere], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [[Myr Battlesphere, B]]
possible:
  - B.life == 18
---
id: paying-once-is-enough
title: A spell survives No More Lies if its controller pays
rules: [118.12a]
active: B
turn: 2
board:
  A: {mana: WU, hand: [No More Lies], library: [2 Wastes]}
  B: {mana: GCCCC, hand: [Bear Cub], library: [2 Wastes]}
play:
  - {cast: Bear Cub, hold: true}
  - cast: No More Lies
possible:
  - count(name="Bear Cub") == 1
---
id: tap-and-sacrifice-itself
title: A Desert can be tapped and sacrificed for the same cost
rules: [601.2h]
board:
  A: {mana: CC, battlefield: [Painted Bluffs, Scavenger Grounds], graveyard: [Bear Cub], library: [2 Wastes]}
  B: {graveyard: [Bear Cub], library: [2 Wastes]}
play:
  - {activate: Scavenger Grounds, ability: 2}
possible:
  - count(name="Scavenger Grounds") == 0
---
id: fertile-ground-gives-a-choice
title: The extra mana of Fertile Ground may be of any colour
rules: [605.1b]
board:
  A: {battlefield: [Bayou, {card: Fertile Ground, attached: Bayou}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Bayou
possible:
  - A.mana("U") == 1
---
id: a-manifest-has-two-ways-up
title: A manifested card with disguise can be turned up for its mana cost
rules: [701.40d]
board:
  A: {mana: GGCCCCC, battlefield: [Bear Cub, {card: Greenbelt Radical, face_down: manifest}], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - turn_face_up: Greenbelt Radical
possible:
  - A.mana() == 3
---
id: evidence-needs-a-graveyard
title: With an empty graveyard, Izoni cannot collect evidence
rules: [701.59b]
board:
  A: {mana: BGCCCC, hand: ['Izoni, Center of the Web'], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - cast: 'Izoni, Center of the Web'
always:
  - count(token=True) == 0
---
id: forage-pays-for-the-spell
title: Feed the Cycle can be paid for by foraging
rules: [701.61a]
board:
  A:
    mana: BC
    battlefield: [Vegetation Abomination]
    hand: [Feed the Cycle]
    graveyard: [3 Bear Cub]
    library: [2 Wastes]
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Feed the Cycle
always:
  - count(name="Feed the Cycle", zone="graveyard") == 1
---
id: ward-asks-for-evidence
title: The ward of Axebane Ferox counters a spell unless evidence is collected
rules: [702.21a]
board:
  A: {battlefield: [Axebane Ferox], library: [2 Wastes]}
  B: {mana: GC, hand: [Titanic Growth], graveyard: [2 Craw Wurm], library: [2 Wastes]}
play:
  - {cast: Titanic Growth, targets: [Axebane Ferox]}
possible:
  - all(c.power == 4 for c in objects(type="creature"))
---
id: the-opponent-gains-the-upkeep
title: The upkeep of Wall of Shards gives life to an opponent
rules: [702.24a]
active: B
turn: 2
step: end
board:
  A: {battlefield: [{card: Wall of Shards, counters: {age: 2}}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: {turn: 3, step: upkeep}
always:
  - A.life == 20
---
id: the-surge-cost-was-paid
title: Crush of Tentacles leaves an Octopus when cast with surge
rules: [702.117a]
board:
  A:
    mana: UUGCCCC
    battlefield: [Forest]
    hand: [Crush of Tentacles, {card: Bear Cub, as: cub1}]
    library: [2 Wastes]
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: cub1
  - {cast: Crush of Tentacles, using: surge}
always:
  - count(name="Octopus Token") == 1
---
id: harmonize-reduces-x
title: A creature can be tapped to reduce a harmonize cost that has X
rules: [702.180a]
board:
  A: {mana: RRCC, battlefield: [Bear Cub], graveyard: [Zenith Festival], library: [Bear Cub, 2 Wastes]}
  B: {library: [3 Wastes]}
play:
  - {cast: Zenith Festival, x: 2, using: harmonize}
possible:
  - count(tapped=True) == 1
---
id: no-commander-no-payment
title: A cost that counts a commander's colours cannot be paid without one
rules: [903.4f]
board:
  A: {mana: CCC, battlefield: [War Room], library: [4 Wastes]}
  B: {library: [4 Wastes]}
play:
  - {activate: War Room, ability: 2, illegal: true}
