# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: every-player-gets-the-offer
title: Both players may pay for the trigger of Dash Hopes
rules: [101.4]
active: B
turn: 2
board:
  A: {mana: BB, hand: [Dash Hopes], library: [2 Wastes]}
  B: {mana: GC, hand: [Bear Cub], library: [2 Wastes]}
play:
  - {cast: Bear Cub, hold: true}
  - cast: Dash Hopes
possible:
  - A.life == 15 and B.life == 15
---
id: the-names-must-differ
title: Eerie Ultimatum returns at most one card of a name
rules: [201.2b]
board:
  A: {mana: WWBBBGG, hand: [Eerie Ultimatum], graveyard: [2 Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Eerie Ultimatum
never:
  - count(name="Bear Cub") == 2
---
id: a-nonland-name-is-chosen
title: Tamiyo cannot name a land
rules: [201.4a]
board:
  A: {battlefield: ['Tamiyo, Collector of Tales'], library: [Bear Cub, 4 Wastes]}
  B: {library: [5 Wastes]}
play:
  - {activate: 'Tamiyo, Collector of Tales', ability: 1}
always:
  - count(name="Wastes", zone="hand") == 0
---
id: curio-returns-another
title: Cloudstone Curio cannot return the permanent that entered
rules: [608.2d]
board:
  A:
    mana: GC
    battlefield: [2 Bear Cub, Cloudstone Curio]
    hand: [{card: Bear Cub, as: cub1}]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - cast: cub1
always:
  - cub1.zone == "battlefield"
---
id: may-keep-fewer-than-two
title: A player may keep fewer than two creatures from Archfiend of Depravity
rules: [608.2d]
active: B
turn: 2
board:
  A: {battlefield: [2 Bear Cub, Bayou, Archfiend of Depravity], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub], library: [2 Wastes]}
play:
  - advance: end
possible:
  - count(name="Bear Cub", controller=B) == 1
---
id: only-from-your-graveyard
title: Starfall Invocation cannot return an opponent's creature
rules: [608.2d]
board:
  A: {mana: WWCCC, battlefield: [Bear Cub, Bayou], hand: [Starfall Invocation], library: [4 Wastes]}
  B: {battlefield: [Bear Cub], library: [4 Wastes]}
play:
  - {cast: Starfall Invocation, using: gift}
never:
  - count(name="Bear Cub", owner=B) == 1
---
id: sower-takes-only-lands
title: Oblivion Sower takes only lands from exile
rules: [608.2d]
board:
  A: {mana: CCCCCC, hand: [Oblivion Sower], library: [Bear Cub, 5 Wastes]}
  B: {exile: [2 Bayou], library: [Bear Cub, 5 Wastes]}
play:
  - cast: Oblivion Sower
always:
  - count(name="Bear Cub") == 0
---
id: the-chosen-number-matters
title: Expel the Interlopers spares creatures below the chosen number
rules: [608.2d]
board:
  A: {mana: WWCCC, battlefield: [Bear Cub, Squire], hand: [Expel the Interlopers], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Expel the Interlopers
possible:
  - count(name="Squire") == 1
---
id: the-least-power-is-sacrificed
title: The Witch-king takes the weakest creature
rules: [608.2d]
board:
  A: {battlefield: [Bear Cub, 'Witch-king, Bringer of Ruin'], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub, Squire], library: [2 Wastes]}
play:
  - attack: [['Witch-king, Bringer of Ruin', B]]
always:
  - count(name="Squire") == 0
---
id: each-mode-has-its-condition
title: Concord with the Kami makes no Spirit without an equipped creature
rules: [700.2]
board:
  A: {battlefield: [{card: Bear Cub, counters: {+1/+1: 1}}, Concord with the Kami], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: end
always:
  - count(token=True) == 0
---
id: found-lands-share-a-type
title: Myriad Landscape cannot find two lands that have no land type in common
rules: [701.23a]
board:
  A: {mana: CC, battlefield: [Myriad Landscape], library: [2 Forest, Bear Cub, Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Myriad Landscape, ability: 2}
never:
  - count(name="Forest") == 1 and count(name="Wastes") == 1
