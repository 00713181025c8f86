# Mana of no defined type (106.5)

id: undefined-type-gives-nothing
title: A source with no type to choose still taps, and the pool stays empty
source: rule 106.5, example
rules: ["106.5", "605.2"]
players: 2..
for_all:
  p: player
  maker: [Meteor Crater, Chrome Mox, Mox Amber, Command Tower, Reflecting Pool, Exotic Orchard, Fellwar Stone]
board:
  p: {battlefield: [{card: maker, as: it}, Memnite]}
play:
  - activate: it
always:
  - it.tapped
  - p.mana() == 0
---
id: crater-sees-only-own-colours
title: Meteor Crater offers a colour only when the gold creature is on its own side
source: rule 106.5, example
rules: ["106.5"]
players: 2..
for_all: {p: player, q: player}
board:
  p: {battlefield: [{card: Meteor Crater, as: crater}]}
  q: {battlefield: [Watchwolf]}
play:
  - activate: crater
exactly:
  - of: p.pool
    are: ['"W" if p == q else ""', '"G" if p == q else ""']
---
id: undefined-type-is-not-colourless
title: Wrong reading, an undefined type falls back to colourless
source: rule 106.5
rules: ["106.5"]
board:
  A: {battlefield: [{card: Meteor Crater, as: crater}, Memnite]}
play:
  - activate: crater
possible:
  - A.pool == "C"
expect: refuted
