# Official rulings on keyword actions, restated

id: r095-boneknitter
title: Boneknitter regenerates itself
source: Boneknitter ruling of 2004-10-04
rules: ["701.19a"]
board:
  A: {battlefield: [{card: Boneknitter, as: b}], mana: BB}
play: [{activate: b, targets: [b]}, {destroy: b}]
always: [b.zone=="battlefield", b.tapped]
---
id: r124-wicked-wolf
title: A departed Wolf does not fight
source: Wicked Wolf ruling of 2019-10-04
rules: ["701.14b"]
board:
  A: {hand: [{card: Wicked Wolf, as: w}]}
  B: {battlefield: [{card: Craw Wurm, as: c}]}
play: [{enter: w, hold: true}, {bounce: w}]
always: [c.damage==0]
---
id: r202-dryad-greenseeker
title: An unrevealed card stays on top
source: Dryad Greenseeker ruling of 2018-07-13
rules: ["701.20e"]
board:
  A: {battlefield: [{card: Dryad Greenseeker, as: d}], library: [{card: Shock, as: s}, {card: Forest, as: f}]}
play: [{activate: d}, {check: [s.zone=="library"]}, {draw: A}]
always: [s.zone=="hand", f.zone=="library"]
---
id: r220-chamber-of-manipulation
title: The Chamber does not untap its prize
source: Chamber of Manipulation ruling of 2004-10-04
rules: ["701.26b"]
board:
  A: {battlefield: [{card: Island, as: i}, {card: Chamber of Manipulation, attached: i}], hand: [Forest]}
  B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}
play: [{activate: i, targets: [b]}]
always: [b.controller==A, b.tapped]
---
id: r283-swift-kick
title: Swift Kick with one target gone is no fight
source: Swift Kick ruling of 2014-09-20
rules: ["701.14b"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Swift Kick, as: k}], mana: RRRR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: k, targets: [g, b], hold: true}, {gain_control: b, by: A}]
always: [g.damage==0, b.zone=="battlefield", b.damage==0, g.power==4]
---
id: r387-domri-rade
title: Domri's fight needs both targets
source: Domri Rade ruling of 2017-03-14
rules: ["701.14b"]
board:
  A: {battlefield: [{card: Domri Rade, as: d}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play: [{activate: d, targets: [g, w], hold: true, ability: 2}, {gain_control: g, by: B}]
always: [g.zone=="battlefield", w.damage==0]
---
id: r579-whetstone
title: Whetstone works on short libraries
source: Whetstone ruling of 2004-10-04
rules: ["701.17b"]
board:
  A: {battlefield: [{card: Whetstone, as: w}], mana: CCC, library: [{card: Forest, as: f}]}
  B: {library: []}
play: [{activate: w}]
always: [f.zone=="graveyard", B.in_game]
---
id: r626-duskworker
title: Duskworker's shield leaves it in combat until used
source: Duskworker ruling of 2004-12-01
rules: ["701.19a"]
board:
  A: {battlefield: [{card: Duskworker, as: d}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{attack: [[d, B]]}, {block: [[g, d]]}, {check: [d.attacking==B]}, {advance: end_combat}]
always: [g.damage==2, d.zone=="battlefield", d.attacking==None]
---
id: r644-slave-of-bolas
title: A Slave that changed hands is never sacrificed
source: Slave of Bolas ruling of 2009-05-01
rules: ["701.21a"]
board:
  A: {hand: [{card: Slave of Bolas, as: s}], mana: BRRRR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: s, targets: [b]}
  - {gain_control: b, by: B}
  - {advance: {turn: 2, step: main1}}
  - {gain_control: b, by: A}
  - {advance: {turn: 4, step: main1}}
always: [b.zone=="battlefield"]
---
id: r658-lin-sivvi
title: Lin Sivvi may fail to find
source: Lin Sivvi, Defiant Hero ruling of 2004-10-04
rules: ["701.23b"]
board:
  A: {battlefield: [{card: 'Lin Sivvi, Defiant Hero', as: l}], library: [{card: Ramosian Sergeant, as: r}], mana: C}
play: [{activate: l, x: 1, ability: 1}]
exactly: [{of: r.zone, are: ['"library"', '"battlefield"']}]
---
id: r683-shatter
title: An artifact can regenerate from Shatter
source: Shatter ruling of 2004-10-04
rules: ["701.19a"]
board:
  A: {hand: [{card: Shatter, as: s}], mana: RR}
  B: {battlefield: [{card: Clay Statue, as: c}], mana: CC}
play: [{cast: s, targets: [c], hold: true}, {activate: c}]
always: [c.zone=="battlefield"]
---
id: r718-chaos-warp
title: A nonpermanent card stays on top after Chaos Warp
source: Chaos Warp ruling of 2011-09-22
rules: ["701.20b"]
board:
  A: {hand: [{card: Chaos Warp, as: c}], mana: RRR}
  B: {battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Shock, as: s}]}
play: [{cast: c, targets: [b]}, {draw: B}]
exactly: [{of: '(b.zone,s.zone)', are: ['("battlefield","hand")', '("library","hand")']}]
---
id: r834-celestial-mantle
title: Doubling life is gaining life
source: Celestial Mantle ruling of 2009-10-01
rules: ["701.10d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Celestial Mantle, attached: b}, Boon Reflection], life: 14}
play: [{attack: [[b, B]]}, {advance: main2}]
always: [A.life==42]
---
id: r903-unnatural-growth
title: Two Growths double twice
source: Unnatural Growth ruling of 2021-09-24
rules: ["701.10b"]
board:
  A: {battlefield: [2 Unnatural Growth, {card: Grizzly Bears, as: b}]}
play: [{advance: begin_combat}]
always: [b.power==8]
---
id: r2304-vorel-of-the-hull-clade
title: Vorel doubles every kind
source: Vorel of the Hull Clade ruling of 2013-04-15
rules: ["701.10e"]
board:
  A:
    battlefield:
      - {card: Vorel of the Hull Clade, as: v}
      - {card: Grizzly Bears, as: b, counters: {+1/+1: 3, divinity: 1}}
    mana: GU
play: [{activate: v, targets: [b]}]
always: [b.counters("+1/+1")==6, b.counters("divinity")==2]
---
id: r8824-incinerate
title: Incinerate stops later regeneration too
source: Incinerate ruling of 2007-07-15
rules: ["701.19c"]
board:
  A: {hand: [{card: Incinerate, as: i}], mana: RR}
  B: {battlefield: [{card: Clay Statue, as: c, counters: {+1/+1: 5}}], mana: CC}
play: [{cast: i, targets: [c]}, {activate: c}, {destroy: c}]
always: [c.zone=="graveyard"]
---
id: r10224-conflux
title: Conflux takes two gold cards for two colours
source: Conflux ruling of 2018-03-16
rules: ["701.23"]
board:
  A:
    hand: [{card: Conflux, as: c}]
    library: [{card: Silver Drake, as: a}, {card: Silver Drake, as: b}, {card: Silver Drake, as: d}]
    mana: WUBRGCCC
play: [{cast: c}]
exactly: [{of: 'count(zone="hand",owner=A)', are: [0, 1, 2]}]
