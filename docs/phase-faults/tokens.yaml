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
