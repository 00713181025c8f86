# Official rulings on copies and faces, restated

id: r047-boseiju
title: A copy of a spell paid with Boseiju can be countered
source: Boseiju, Who Shelters All ruling of 2004-12-01
rules: ["707.10"]
board:
  A:
    battlefield: [{card: 'Boseiju, Who Shelters All', as: o}, 2 Island]
    hand: [{card: Searing Spear, as: s}, {card: Twincast, as: t}]
    mana: R
  B: {hand: [2 Counterspell], mana: UUUU}
play:
  - {activate: o, hold: true}
  - {cast: s, targets: [B], pay: [], hold: true}
  - {cast: Counterspell, targets: [s], hold: true}
  - {resolve: 1}
  - {check: [s.zone=="stack"]}
  - {cast: t, targets: [s], hold: true}
  - {resolve: 1}
  - {cast: Counterspell, targets: [Searing Spear]}
exactly: [{of: A.life+B.life, are: [32, 35]}]
---
id: r089-true-polymorph
title: True Polymorph copies a copy but no counters
source: True Polymorph ruling of 2021-07-23
rules: ["707.2", "707.3"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}]
    hand: [{card: Clone, as: c}, {card: True Polymorph, as: t}]
    mana: UUUUUU
  B: {battlefield: [{card: Serra Angel, as: s}]}
play: [{enter: c}, {add_counters: c, kind: +1/+1, amount: 1}, {cast: t, targets: [b, c]}]
always: [b.name==c.name, b.power==c.power-1]
possible: [b.name=="Serra Angel"]
---
id: r211-nightmare-shepherd
title: The Shepherd copies what a dead Clone was copying
source: Nightmare Shepherd ruling of 2020-01-24
rules: ["707.3", "608.2h"]
board:
  A: {battlefield: [Nightmare Shepherd], hand: [{card: Clone, as: c}]}
  B: {battlefield: [Serra Angel]}
play: [{enter: c}, {destroy: c}]
possible: ['count(token=True,name="Serra Angel")==1']
---
id: r249-ixidron
title: Only its controller sees a creature Ixidron hid
source: Ixidron ruling of 2006-09-25
rules: ["708.5"]
board:
  A: {hand: [{card: Ixidron, as: i}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{enter: i}]
always: [g.face_down, g.visible_to(B), not g.visible_to(A)]
---
id: r252-kindred-charge
title: Kindred Charge copies what a Clone copied
source: Kindred Charge ruling of 2017-08-25
rules: ["707.3"]
board:
  A: {hand: [{card: Clone, as: c}, {card: Kindred Charge, as: k}], mana: RRRRRR}
  B: {battlefield: [Hill Giant]}
play: [{enter: c}, {cast: k}]
always: ['count(token=True)==count(token=True,name="Hill Giant")']
possible: [count(token=True)==1]
---
id: r284-wort
title: A conspired copy keeps X
source: Wort, the Raidmother ruling of 2017-03-14
rules: ["707.10"]
board:
  A: {battlefield: ['Wort, the Raidmother', Goblin Piker], hand: [{card: Blaze, as: b}], mana: RRRR}
play: [{cast: b, targets: [B], x: 3, using: conspire}]
possible: [B.life==14]
always: ['B.life in (14,17)']
---
id: r389-mirror-mockery
title: Mockery copies a token's original values
source: Mirror Mockery ruling of 2015-02-25
rules: ["707.2"]
board:
  A:
    hand: [{card: Advent of the Wurm, as: v}, {card: Mirror Mockery, as: m}]
    mana: GGGWUU
    battlefield: [Glorious Anthem, Fervor]
play: [{cast: v}, {cast: m}, {attack: any}]
always: [all(t.power==6 and t.has("trample") and t.colors=="G" for t in objects(token=True))]
possible: [count(token=True)==2]
---
id: r442-declaration-of-naught
title: A named half can be countered but the other cannot
source: Declaration of Naught ruling of 2008-04-01
rules: ["709.4a"]
board:
  A: {hand: [{card: Fire // Ice, as: a}], mana: RRUU, battlefield: [{card: Forest, as: f}]}
  B: {battlefield: [{card: Declaration of Naught, as: d, chosen: Fire}], mana: UU}
play: [{cast: Ice, targets: [f], hold: true}, {activate: d, illegal: true}, {resolve: all}]
always: [f.tapped]
---
id: r523-dual-strike
title: Dual Strike copies an untargeted spell
source: Dual Strike ruling of 2021-02-05
rules: ["707.10"]
board:
  A: {hand: [{card: Dual Strike, as: s}, {card: Divination, as: d}], mana: RRUUU}
play: [{cast: s}, {cast: d}]
always: ['count(zone="hand",owner=A)==4']
---
id: r719-cogwork-assembler
title: The Assembler copies what Sculpting Steel copied
source: Cogwork Assembler ruling of 2017-02-09
rules: ["707.3"]
board:
  A: {battlefield: [{card: Cogwork Assembler, as: c}], hand: [{card: Sculpting Steel, as: s}], mana: CCCCCCC}
  B: {battlefield: [Bonesplitter]}
play: [{enter: s}, {activate: c, targets: [s]}]
always: [count(token=True)==1, s.name=="Sculpting Steel" or all(t.name==s.name for t in objects(token=True))]
possible: ['count(token=True,name="Bonesplitter")==1']
---
id: r9212-jaxis
title: A Clone of Jaxis's token lacks its gifts
source: Jaxis, the Troublemaker ruling of 2022-04-29
rules: ["707.2"]
board:
  A: {battlefield: [{card: 'Jaxis, the Troublemaker', as: j}, {card: Grizzly Bears, as: b}], hand: [Forest], mana: R}
  B: {hand: [{card: Clone, as: c}]}
play: [{activate: j, targets: [b]}, {destroy: [b, j]}, {enter: c}, {advance: {turn: 2, step: upkeep}}]
always: [not c.has("haste")]
possible: [c.zone=="battlefield"]
---
id: r13076-kurbis
title: A Clone of Kurbis counts its own mana
source: Kurbis, Harvest Celebrant ruling of 2021-09-24
rules: ["707.5"]
board:
  A: {battlefield: [{card: 'Kurbis, Harvest Celebrant', counters: {+1/+1: 2}}]}
  B: {battlefield: [Vedalken Orrery], hand: [{card: Clone, as: c}], mana: UUUU}
play: [{cast: c}]
always: [c.zone=="graveyard" or c.power==4]
possible: [c.zone=="battlefield"]
