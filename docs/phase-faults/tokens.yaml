# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: a-gift-fish-is-a-token
title: The Fish that is given as a gift is a token
rules: [111.1]
board:
  A: {mana: U, battlefield: [Bear Cub], hand: [Into the Flood Maw], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub], library: [2 Wastes]}
play:
  - {cast: Into the Flood Maw, using: gift}
always:
  - count(token=True, controller=B) == 1
---
id: a-token-can-be-snow
title: The tokens of Replicating Ring are snow
rules: [111.3]
active: B
turn: 2
step: end
board:
  A: {battlefield: [{card: Replicating Ring, counters: {night: 8}}], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - advance: {turn: 3, step: upkeep}
always:
  - count(type="snow", token=True) == 8
---
id: everywhere-has-land-types
title: The token Everywhere has each basic land type
rules: [111.3]
board:
  A: {battlefield: [Overlord of the Hauntwoods], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [[Overlord of the Hauntwoods, B]]
always:
  - count(name="Everywhere", type="Island") == 1
---
id: a-shard-is-an-enchantment
title: A Shard token is an enchantment
rules: [111.10e]
board:
  A: {battlefield: [{card: Niko Aris, counters: {loyalty: 3}}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Niko Aris, ability: 3}
always:
  - count(type="enchantment", token=True) == 1
---
id: a-copy-of-what-has-died
title: Spawnwrithe is copied though it died in the same combat
rules: [608.2h]
board:
  A: {battlefield: [Spawnwrithe], library: [2 Wastes]}
  B: {battlefield: [Coral Merfolk], library: [2 Wastes]}
play:
  - attack: [[Spawnwrithe, B]]
  - block: [[Coral Merfolk, Spawnwrithe]]
  - advance: combat_damage
always:
  - implies(B.life == 19, count(token=True) == 1)
---
id: a-token-has-its-time-counters
title: A token with vanishing enters with time counters
rules: [702.63a]
board:
  A: {mana: WCC, hand: [The Girl in the Fireplace], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: The Girl in the Fireplace
always:
  - all(t.counters("time") == 3 for t in objects(token=True))
---
id: a-delayed-trigger-copies-the-spell
title: The last chapter of The Mirari Conjecture copies a spell
rules: [707.1]
turn: 3
step: upkeep
board:
  A:
    battlefield: [2 Forest, {card: The Mirari Conjecture, counters: {lore: 2}}]
    hand: [Nourish]
    library: [3 Wastes]
  B: {library: [2 Wastes]}
play:
  - advance: main1
  - cast: Nourish
always:
  - A.life == 32
---
id: the-opponent-owns-that-copy
title: The opponent owns the copy that demonstrate gives them
rules: [707.1]
board:
  A: {mana: GC, battlefield: [Silverquill Lecturer], hand: [Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Bear Cub
always:
  - count(owner=A, controller=B) == 0
---
id: tokens-become-copies
title: Brudiclad can turn the other tokens into Myr
rules: [707.2]
board:
  A: {battlefield: [{card: Bear Cub, count: 2, token: true}, 'Brudiclad, Telchor Engineer'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: begin_combat
possible:
  - count(name="Phyrexian Myr Token") == 3
---
id: the-copy-has-flying
title: The copy that Irenicus's Vile Duplication makes has flying
rules: [707.9a]
board:
  A: {mana: UCCC, battlefield: [Bear Cub], hand: [Irenicus's Vile Duplication], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Irenicus's Vile Duplication
always:
  - all(t.has("flying") for t in objects(token=True))
---
id: the-copy-enters-with-counters
title: Moritte copies a creature with two more counters
rules: [707.9e]
board:
  A: {mana: UUGCC, battlefield: [2 Bear Cub], hand: [Moritte of the Frost], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Moritte of the Frost
possible:
  - any(c.power == 4 for c in objects(type="creature"))
