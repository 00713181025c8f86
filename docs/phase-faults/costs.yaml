# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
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
id: no-commander-no-payment
title: A cost that counts a commander's colours cannot be paid without one
rules: [903.4f]
board:
  A: {mana: CCC, battlefield: [War Room], library: [4 Wastes]}
  B: {library: [4 Wastes]}
play:
  - {activate: War Room, ability: 2, illegal: true}
