# The tap and untap symbols (107.5, 107.6)

id: tap-cost-is-paid-once
title: Paying the tap symbol taps the creature, and it cannot be paid a second time
source: rule 107.5
rules: ["107.5"]
players: 2..
for_all: {p: player, q: player, now: player, start: 2..}
active: now
board:
  p: {battlefield: [{card: Prodigal Sorcerer, as: tim}]}
  q: {life: start}
play:
  - {activate: tim, targets: [q]}
  - {activate: tim, targets: [q], illegal: true}
always:
  - tim.tapped
  - q.life == start - 1
---
id: sickness-lasts-through-other-turns
title: A new creature cannot use its tap ability on any turn before its controller's next
source: rule 107.5
rules: ["107.5", "302.6"]
players: 2..6
for_all: {p: player, later: 1..6}
given: [later <= player_count]
active: p
board:
  p: {battlefield: [{card: Prodigal Sorcerer, as: tim, sick: true}, {card: Dryad Arbor, as: arbor, sick: true}]}
play:
  - advance: {turn: later, step: main2}
  - {activate: tim, illegal: true}
  - {activate: arbor, illegal: true}
never:
  - tim.tapped or arbor.tapped
---
id: sickness-ends-with-own-turn
title: Once its controller's turn has begun the creature may tap, and an artifact never had to wait
source: rule 107.5
rules: ["107.5", "302.6"]
players: 2..6
for_all: {p: player, later: 3..7}
given: [later == player_count + 1]
active: p
board:
  p: {battlefield: [{card: Elvish Mystic, as: elf, sick: true}, {card: Sol Ring, as: ring, sick: true}]}
play:
  - activate: ring
  - advance: {turn: later, step: upkeep}
  - activate: elf
always:
  - p.pool == "G"
  - elf.tapped and not ring.tapped
---
id: control-must-be-unbroken
title: A creature lost and won back in one turn is summoning sick again
source: rule 107.5
rules: ["107.5", "302.6"]
players: 2..
for_all: {p: player, q: player, now: player}
given: [p != q]
active: now
board:
  p: {battlefield: [{card: Prodigal Sorcerer, as: tim}]}
play:
  - {gain_control: tim, by: q}
  - {activate: tim, by: q, illegal: true}
  - {gain_control: tim, by: p}
  - {activate: tim, by: p, illegal: true}
always:
  - tim.controller == p and not tim.tapped
---
id: untap-cost-is-paid-once
title: Paying the untap symbol untaps the creature, and it cannot be paid a second time
source: rule 107.6
rules: ["107.6"]
players: 2..
for_all: {p: player, now: player}
active: now
board:
  p: {mana: WWWWWW, battlefield: [{card: Safehold Sentry, as: sentry, tapped: true}]}
play:
  - activate: sentry
  - {activate: sentry, illegal: true}
always:
  - not sentry.tapped
  - sentry.toughness == 4
  - p.pool == "WWW"
---
id: untap-cost-obeys-sickness
title: A new Pili-Pala needs haste to untap for mana, and that mana is not doubled
source: rule 107.6
rules: ["106.12", "107.6", "302.6", "702.10c"]
board:
  A:
    mana: CC
    battlefield: [{card: Pili-Pala, as: pili, tapped: true, sick: true}, Mana Reflection]
    hand: [{card: Fervor, as: fervor}]
play:
  - {activate: pili, illegal: true}
  - enter: fervor
  - activate: pili
always:
  - not pili.tapped
exactly:
  - of: A.pool
    are: ['"W"', '"U"', '"B"', '"R"', '"G"']
