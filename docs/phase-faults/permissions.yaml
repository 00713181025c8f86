# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: it-works-from-the-graveyard
title: Bookwurm's ability is activated from the graveyard
rules: [113.6m]
board:
  A: {mana: GCC, graveyard: [Bookwurm], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Bookwurm
always:
  - count(zone="graveyard") == 0
---
id: untaps-in-anothers-untap-step
title: Murkfiend Liege untaps a green creature in an opponent's untap step
rules: [502.3]
step: end
board:
  A: {battlefield: [{card: Bear Cub, tapped: true}, Murkfiend Liege], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - advance: {turn: 2, step: upkeep}
always:
  - count(tapped=True) == 0
---
id: chainer-opens-the-graveyard
title: Chainer lets a creature be cast from the graveyard later in the turn
rules: [601.3]
board:
  A:
    mana: GC
    battlefield: ['Chainer, Nightmare Adept']
    hand: [Bear Cub]
    graveyard: [{card: Bear Cub, as: cub1}]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - activate: 'Chainer, Nightmare Adept'
  - cast: cub1
always:
  - cub1.zone == "battlefield"
---
id: coven-opens-the-library
title: With three different powers Augur of Autumn lets a creature be cast from the library
rules: [601.3]
board:
  A:
    mana: GC
    battlefield: [Squire, Bear Cub, Barony Vampire, Augur of Autumn]
    library: [{card: Bear Cub, as: cub1}, Wastes]
  B: {library: [2 Wastes]}
play:
  - cast: cub1
always:
  - cub1.zone == "battlefield"
---
id: frenzy-locks-the-hand
title: No spell can be cast from hand under Experimental Frenzy
rules: [601.3]
board:
  A: {mana: GC, battlefield: [Experimental Frenzy], hand: [Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Bear Cub, illegal: true}
---
id: scourge-is-cast-from-exile
title: Eternal Scourge can be cast from exile
rules: [601.3]
board:
  A: {mana: CCC, exile: [Eternal Scourge], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Eternal Scourge
always:
  - count(name="Eternal Scourge") == 1
---
id: single-combat-forbids-creatures
title: No creature spell can be cast after Single Combat
rules: [601.3]
board:
  A:
    mana: WWGCCCC
    battlefield: [2 Bear Cub, Bayou]
    hand: [Single Combat, {card: Bear Cub, as: cub1}]
    library: [2 Wastes]
  B: {battlefield: [2 Bear Cub], library: [2 Wastes]}
play:
  - cast: Single Combat
  - {cast: cub1, illegal: true}
---
id: abolisher-stops-abilities
title: Grand Abolisher stops an opponent's activated ability
rules: [602.5]
board:
  A: {battlefield: [Grand Abolisher], library: [2 Wastes]}
  B: {mana: CC, battlefield: [Clay Statue], library: [2 Wastes]}
play:
  - {activate: Clay Statue, illegal: true}
---
id: gwenom-exiles-nothing
title: Gwenom leaves the top card in the library
rules: [608.2c]
board:
  A: {battlefield: ['Gwenom, Remorseless'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [['Gwenom, Remorseless', B]]
  - advance: combat_damage
always:
  - count(zone="exile") == 0
---
id: cast-while-it-resolves
title: Malcolm's discarded creature card is cast as the ability resolves
rules: [608.2g]
board:
  A:
    battlefield: [{card: 'Malcolm, Alluring Scoundrel', counters: {chorus: 4}}]
    hand: [2 Bear Cub]
    library: [3 Wastes]
  B: {library: [3 Wastes]}
play:
  - attack: [['Malcolm, Alluring Scoundrel', B]]
  - advance: combat_damage
possible:
  - count(name="Bear Cub") == 1
---
id: veil-stops-a-counterspell
title: After Veil of Summer, a spell cast later in the turn cannot be countered
rules: [611.2c]
board:
  A: {mana: GGC, battlefield: [Bear Cub], hand: [Veil of Summer, {card: Bear Cub, as: cub1}], library: [4 Wastes]}
  B: {mana: UUC, battlefield: [Bear Cub], hand: [Cancel], library: [4 Wastes]}
play:
  - cast: Veil of Summer
  - {cast: cub1, hold: true}
  - {cast: Cancel, targets: [cub1]}
always:
  - cub1.zone == "battlefield"
---
id: each-card-gains-flashback
title: Backdraft Hellkite lets an instant be cast from the graveyard
rules: [702.34a]
board:
  A:
    battlefield: [2 Forest, Backdraft Hellkite]
    graveyard: [{card: Nourish, as: nourish1}, Bear Cub]
    library: [2 Wastes]
  B: {graveyard: [Nourish], library: [2 Wastes]}
play:
  - attack: [[Backdraft Hellkite, B]]
  - {cast: nourish1, using: flashback}
always:
  - A.life == 26
---
id: a-kick-gives-split-second
title: No spell can answer a kicked Molten Disaster
rules: [702.61a]
board:
  A: {mana: RRRGGCC, hand: [Molten Disaster, Nourish], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Molten Disaster, x: 2, using: kicker, hold: true}
  - {cast: Nourish, illegal: true}
---
id: daybound-makes-it-day
title: A daybound creature makes it day, and transforms after a turn with no spell
rules: [702.145d, 731.2]
board:
  A: {mana: GGCCCC, hand: [Avabruck Caretaker // Hollowhenge Huntmaster], library: [2 Wastes]}
  B: {library: [3 Wastes]}
play:
  - cast: Avabruck Caretaker
  - advance: {turn: 3, step: upkeep}
always:
  - count(name="Hollowhenge Huntmaster") == 1
---
id: a-saga-ends-at-its-last-chapter
title: A Saga that Satsuki brings to its last chapter is sacrificed
rules: [714.4]
board:
  A:
    battlefield: [{card: The Night of the Doctor, counters: {lore: 1}}, 'Satsuki, the Living Lore']
    library: [2 Wastes]
  B: {battlefield: [{card: The Night of the Doctor, counters: {lore: 1}}], library: [2 Wastes]}
play:
  - activate: 'Satsuki, the Living Lore'
always:
  - count(type="Saga", controller=A) == 0
