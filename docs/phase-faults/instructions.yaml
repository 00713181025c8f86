# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: if-you-do-after-a-choice
title: Mistbreath Elder grows when it returns another creature
rules: [118.12]
active: B
turn: 2
step: end
board:
  A: {battlefield: [2 Bear Cub, Mistbreath Elder], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: {turn: 3, step: upkeep}
always:
  - all(c.power == 3 for c in objects(name="Mistbreath Elder"))
---
id: flare-also-protects-permanents
title: Flare of Fortitude makes permanents indestructible
rules: [608.2c]
active: B
turn: 2
board:
  A: {mana: WWCC, battlefield: [Bear Cub], hand: [Flare of Fortitude], library: [2 Wastes]}
  B: {mana: W, battlefield: [Bear Cub], hand: [Chaplain's Blessing], library: [2 Wastes]}
play:
  - cast: Flare of Fortitude
  - cast: Chaplain's Blessing
always:
  - all(c.has("indestructible") for c in objects(controller=A))
---
id: instead-spares-no-sacrifice
title: Entish Restoration takes a land even when it finds three
rules: [608.2c]
board:
  A:
    mana: GCC
    battlefield: [Silverback Ape, 2 Bayou]
    hand: [Entish Restoration]
    library: [3 Forest, Bear Cub, Wastes]
  B: {library: [2 Wastes]}
play:
  - cast: Entish Restoration
always:
  - count(name="Bayou") == 1
---
id: parley-draws-one-card
title: Selvala has each player draw just one card
rules: [608.2c]
board:
  A: {battlefield: ['Selvala, Explorer Returned'], library: [Bear Cub, 5 Wastes]}
  B: {library: [Bear Cub, 5 Wastes]}
play:
  - activate: 'Selvala, Explorer Returned'
always:
  - count(zone="hand", owner=B) == 1
---
id: the-process-repeats
title: Cultivator Colossus goes on for as long as lands are put in
rules: [608.2c]
board:
  A: {mana: GGGCCCC, battlefield: [2 Bayou], hand: [Cultivator Colossus, 2 Bayou], library: [3 Wastes]}
  B: {battlefield: [Bayou], library: [3 Wastes]}
play:
  - cast: Cultivator Colossus
possible:
  - count(type="land", controller=A) == 6
---
id: the-rest-is-shuffled-in
title: The cards that Genesis Hydra does not take stay in the library
rules: [608.2c]
board:
  A: {mana: GGCC, hand: [Genesis Hydra], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Genesis Hydra, x: 2}
always:
  - count(zone="graveyard") == 0
---
id: the-second-paragraph-always-happens
title: Rowan's Grim Search draws its cards without being bargained
rules: [608.2c]
board:
  A: {mana: BCC, hand: [Rowan's Grim Search], library: [Bear Cub, 6 Wastes]}
  B: {library: [7 Wastes]}
play:
  - cast: Rowan's Grim Search
always:
  - A.life == 18
---
id: the-third-land-goes-to-hand
title: Viewpoint Synchronization puts at most two lands onto the battlefield
rules: [608.2c]
board:
  A: {mana: GCCCC, hand: [Viewpoint Synchronization], library: [3 Forest, Bear Cub, Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Viewpoint Synchronization
never:
  - count(type="land") == 3
---
id: threshold-returns-it-instead
title: With threshold Stitch Together returns its target to the battlefield
rules: [608.2c]
board:
  A: {mana: BB, hand: [Stitch Together], graveyard: [7 Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Stitch Together
always:
  - count(name="Bear Cub") == 1
---
id: treasure-map-transforms
title: With its third counter Treasure Map transforms
rules: [608.2c]
board:
  A: {mana: C, battlefield: [{card: Treasure Map, counters: {landmark: 2}}], library: [Wastes]}
play:
  - activate: Treasure Map
always:
  - count(name="Treasure Token") == 3
---
id: cards-leave-the-opponents-hand
title: Nicol Bolas has an opponent exile two cards from hand
rules: [608.2d]
board:
  A: {battlefield: ['Nicol Bolas, God-Pharaoh'], library: [2 Wastes]}
  B: {hand: [3 Bear Cub], library: [2 Wastes]}
play:
  - {activate: 'Nicol Bolas, God-Pharaoh', ability: 2}
always:
  - count(zone="exile") == 2
---
id: overload-changes-target-player
title: Overloaded, Mind Rake makes each player discard
rules: [702.96a]
board:
  A: {mana: BC, hand: [Mind Rake], library: [2 Wastes]}
  B: {hand: [3 Bear Cub], library: [2 Wastes]}
play:
  - {cast: Mind Rake, using: overload}
always:
  - count(zone="hand") == 1
---
id: a-sorcery-ascends
title: Secrets of the Golden City draws three cards for ten permanents
rules: [702.131a]
board:
  A: {mana: UUC, battlefield: [10 Bear Cub], hand: [Secrets of the Golden City], library: [6 Wastes]}
  B: {library: [6 Wastes]}
play:
  - cast: Secrets of the Golden City
always:
  - count(zone="hand") == 3
---
id: reconfigure-unattaches
title: Reconfigure can unattach the Equipment
rules: [702.151a]
board:
  A: {mana: R, battlefield: [Bear Cub, {card: Rabbit Battery, attached: Bear Cub}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Rabbit Battery, ability: 2}
always:
  - count(type="creature") == 2
---
id: the-gardener-flips
title: Budoka Gardener flips with ten lands
rules: [710.2]
board:
  A: {battlefield: [10 Forest, 'Budoka Gardener // Dokai, Weaver of Life'], hand: [2 Forest], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Budoka Gardener
always:
  - count(name="Dokai, Weaver of Life") == 1
