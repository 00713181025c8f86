# What a continuous effect applies to, and for how long (611)

id: r5474-teleportal
title: An overloaded Teleportal makes later creatures unblockable
source: Teleportal ruling of 2017-03-14
rules: ["611.2c", "702.96a"]
board:
  A:
    hand:
    - {card: Teleportal, as: t}
    - {card: Raging Goblin, as: g}
    mana: URRRR
  B:
    battlefield:
    - {card: Hill Giant, as: h}
play:
- {cast: t, using: overload}
- {enter: g}
- attack:
  - [g, B]
- block:
  - [h, g]
  illegal: true
- {advance: main2}
always: [B.life==19]
---
id: overloaded-requirement-covers-a-latecomer
title: An overloaded Chemister's Trick makes a later creature attack, without shrinking it
source: rule 611.2c
rules: ["611.2c", "702.96a"]
board:
  A: {hand: [{card: Raging Goblin, as: goblin}]}
  B: {mana: URRRR, hand: [Chemister's Trick]}
play: [{cast: Chemister's Trick, using: overload}, {enter: goblin}, {advance: main2}]
always: [B.life == 19]
