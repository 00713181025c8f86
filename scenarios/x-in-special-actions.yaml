# X in a special action (107.3d)

id: morph-x-is-any-affordable-number
title: Five Swamps let Bane of the Living turn up for any X from 0 to 3
source: rule 107.3d
rules: ["107.3d", "702.37e", "702.37f"]
players: 2..
for_all: {p: player, q: player, now: player}
active: now
board:
  p: {battlefield: [{card: Bane of the Living, as: bane, face_down: morph}, 5 Swamp]}
  q: {battlefield: [{card: Craw Wurm, as: wurm}]}
play:
  - {turn_face_up: bane, x: 4, illegal: true}
  - turn_face_up: bane
exactly:
  - of: (wurm.toughness, bane.zone, count(name="Swamp", tapped=True))
    are: ['(4, "battlefield", 2)', '(3, "battlefield", 3)', '(2, "battlefield", 4)', '(1, "graveyard", 5)']
---
id: morph-x-has-no-ceiling
title: Whatever X was paid for the morph is the X that shrinks the board
source: rule 107.3d
rules: ["107.3d", "702.37f"]
for_all: {paid: 0.., spare: 0.., size: 0..}
given: [paid <= spare + 1]
board:
  A:
    mana: BB
    battlefield:
      - {card: Bane of the Living, as: bane, face_down: morph}
      - {card: Viridian Joiner, as: joiner, counters: {"+1/+1": spare}}
  B: {battlefield: [{card: Hill Giant, as: giant, counters: {"+1/+1": size}}]}
play:
  - activate: joiner
  - {turn_face_up: bane, x: paid}
always:
  - giant.zone == ("graveyard" if paid >= size + 3 else "battlefield")
  - A.mana() == spare + 1 - paid
---
id: suspend-x-sets-the-counters
title: Suspending for X gives X time counters, and zero is refused
source: rule 107.3d
rules: ["107.3d", "116.2f", "702.62a"]
players: 2..
for_all: {p: player, paid: 1.., spare: 0..}
given: [paid <= spare + 1]
active: p
board:
  p:
    mana: WW
    battlefield: [{card: Viridian Joiner, as: joiner, counters: {"+1/+1": spare}}]
    hand: [{card: Benalish Commander, as: officer}]
play:
  - activate: joiner
  - {suspend: officer, x: 0, illegal: true}
  - {suspend: officer, x: paid}
always:
  - officer.zone == "exile"
  - officer.counters("time") == paid
  - officer.mana_value == 4
  - p.mana() == spare + 1 - paid
