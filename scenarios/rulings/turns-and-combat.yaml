# Official rulings on the turn, combat and games of several players, restated

id: r146-maulfist-doorbuster
title: The Doorbuster's target blocks nothing
source: Maulfist Doorbuster ruling of 2016-09-20
rules: ["509.1b"]
board:
  A: {hand: [{card: Maulfist Doorbuster, as: d}], battlefield: [{card: Grizzly Bears, as: b}, Fervor]}
  B: {battlefield: [{card: Phantom Warrior, as: g}, {card: Daru Spiritualist, as: s}]}
play: [{enter: d}, {attack: [[d, B], [b, B]]}, {block: any}]
always: ['implies(A.counters("energy")==1 and s.triggered==1, not s.blocking)']
possible: [A.counters("energy")==1 and s.triggered==1, b in s.blocking]
---
id: r148-throwing-knife
title: Throwing Knife kills before blocks
source: Throwing Knife ruling of 2015-06-22
rules: ["508.2"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}, {card: Throwing Knife, attached: g}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[g, B]]}, {block: any}, {check: ['implies(b.zone=="graveyard", not b.blocking)']}, {advance: main2}]
possible: [b.zone=="graveyard" and B.life==17]
---
id: r162-aurelia
title: Aurelia's extra combat may go unused
source: Aurelia, the Warleader ruling of 2013-01-24
rules: ["508.1a"]
board:
  A: {battlefield: [{card: 'Aurelia, the Warleader', as: a}]}
play: [{attack: [[a, B]]}, {advance: end_combat}, {attack: any}, {advance: end}]
exactly: [{of: B.life, are: [17, 14]}]
---
id: r200-lighthouse-chronologist
title: Two Chronologists shut the third player out
source: Lighthouse Chronologist ruling of 2010-06-15
rules: ["500.7"]
players: [A, B, C]
board:
  A: {library: [30 Forest]}
  B: {battlefield: [{card: Lighthouse Chronologist, counters: {level: 7}}]}
  C: {battlefield: [{card: Lighthouse Chronologist, counters: {level: 7}}]}
play:
  - {advance: {turn: 2, step: main1}}
  - {check: ['count(zone="hand",owner=B)==1']}
  - {advance: {turn: 3, step: main1}}
  - {check: ['count(zone="hand",owner=C)==1']}
  - {advance: {turn: 5, step: main1}}
always: ['count(zone="hand",owner=A)==0', 'count(zone="hand",owner=B)==2', 'count(zone="hand",owner=C)==2']
---
id: r271-frozen-aether
title: Frozen Aether hits every opponent
source: Frozen Aether ruling of 2007-02-01
rules: ["102.2"]
players: 3..
for_all: {p: player, q: player, r: player}
given: [p != q, p != r, q != r]
board:
  p: {battlefield: [Frozen Aether], hand: [{card: Grizzly Bears, as: a}]}
  q: {hand: [{card: Grizzly Bears, as: b}]}
  r: {hand: [{card: Forest, as: c}]}
play: [{enter: a}, {enter: b}, {enter: c}]
always: [not a.tapped, b.tapped, c.tapped]
---
id: r277-reckless-cohort
title: The Cohort must attack once its Ally is gone
source: Reckless Cohort ruling of 2015-08-25
rules: ["508.1d"]
board:
  A: {battlefield: [{card: Reckless Cohort, as: c}, {card: Kor Bladewhirl, as: k}]}
play: [{advance: begin_combat}, {destroy: k}, {attack: any}, {advance: main2}]
always: [B.life==18]
---
id: r303-rix-maadi-guildmage
title: A blocker stays blocking after its attacker has gone
source: Rix Maadi Guildmage ruling of 2012-10-01
rules: ["509.1g"]
board:
  A: {battlefield: [{card: Rix Maadi Guildmage, as: r}, {card: Grizzly Bears, as: b}, Swamp, Mountain]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - {attack: [[b, B]]}
  - {block: [[g, b]]}
  - {bounce: b}
  - {advance: end_combat}
  - {activate: r, targets: [g], ability: 1}
always: [g.power==2]
---
id: r349-reapers-talisman
title: A lone attacker triggers both Talisman abilities
source: Reaper's Talisman ruling of 2021-07-23
rules: ["506.5"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Reaper's Talisman, attached: b}]}
play: [{attack: [[b, B]]}]
always: [b.has("deathtouch"), B.life==18, A.life==22]
---
id: r353-ghirapur-guide
title: Shrinking a blocker does not undo the block
source: Ghirapur Guide ruling of 2018-07-13
rules: ["509.1h"]
board:
  A: {battlefield: [{card: Ghirapur Guide, as: u}, Swamp], hand: [Disfigure], mana: GGG}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - {activate: u, targets: [u], pay: []}
  - {attack: [[u, B]]}
  - {block: [[g, u]]}
  - {cast: Disfigure, targets: [g]}
  - {advance: main2}
always: [B.life==20]
---
id: r383-azure-fleet-admiral
title: The monarch cannot block the Admiral
source: Azure Fleet Admiral ruling of 2020-11-10
rules: ["509.1b"]
board:
  A: {battlefield: [{card: Azure Fleet Admiral, as: a}]}
  B: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Palace Sentinels, as: p}]}
play: [{enter: p}, {attack: [[a, B]]}, {block: [[g, a]], illegal: true}, {advance: main2}]
always: [B.life==17]
---
id: r446-blur-sliver
title: Attackers stay without the Blur Sliver
source: Blur Sliver ruling of 2013-07-01
rules: ["506.4a"]
board:
  A: {battlefield: [{card: Blur Sliver, as: b}, {card: Metallic Sliver, as: m, sick: true}]}
play: [{attack: [[m, B]]}, {destroy: b}, {advance: main2}]
always: [B.life==19]
---
id: r461-champion-of-lambholt
title: The Champion works from home
source: Champion of Lambholt ruling of 2020-08-07
rules: ["509.1b"]
board:
  A: {battlefield: [{card: Champion of Lambholt, counters: {+1/+1: 2}}, {card: Elite Vanguard, as: v}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
play: [{attack: [[v, B]]}, {block: [[b, v]], illegal: true}, {block: [[g, v]]}]
always: [v in g.blocking]
---
id: r486-adanto-vanguard
title: Attack triggers see the Vanguard's bonus
source: Adanto Vanguard ruling of 2019-01-25
rules: ["508.2a"]
board:
  A: {battlefield: [{card: Adanto Vanguard, as: v}, Raid Bombardment, {card: Grizzly Bears, as: b}]}
play: [{attack: [[v, B], [b, B]]}]
always: [B.life==19]
---
id: r555-ixalans-binding
title: The Binding's prisoner returns when its owner leaves
source: Ixalan's Binding ruling of 2017-09-29
rules: ["800.4a", "610.3"]
players: [A, B, C]
board:
  A: {hand: [{card: Ixalan's Binding, as: i}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{enter: i}, {check: [b.zone=="exile"]}, {concede: A}]
always: [b.zone=="battlefield", b.controller==B]
---
id: r570-bonded-construct
title: Two Constructs attack together
source: Bonded Construct ruling of 2015-06-22
rules: ["508.1c"]
board:
  A: {battlefield: [{card: Bonded Construct, as: a}, {card: Bonded Construct, as: b}]}
play: [{attack: [[a, B]], illegal: true}, {attack: [[a, B], [b, B]]}, {advance: main2}]
always: [B.life==16]
---
id: r607-citanul-druid
title: The Druid watches every opponent
source: Citanul Druid ruling of 2004-10-04
rules: ["102.2"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: q
board:
  p: {battlefield: [{card: Citanul Druid, as: d}]}
  q: {hand: [{card: Ornithopter, as: o}]}
play: [{cast: o}]
always: [d.power==2]
---
id: r650-sunbond
title: Sunbond sees a gain in a net loss
source: Sunbond ruling of 2014-02-01
rules: ["510.2"]
board:
  A: {battlefield: [{card: Hill Giant, as: a}, {card: Hill Giant, as: b}]}
  B: {battlefield: [{card: Child of Night, as: c}, {card: Wall of Stone, as: w}, {card: Sunbond, attached: w}]}
play: [{attack: [[a, B], [b, B]]}, {block: [[c, a]]}, {advance: main2}]
always: [B.life==19, w.power==2]
---
id: r653-raving-dead
title: Raving Dead must attack the player
source: Raving Dead ruling of 2014-11-07
rules: ["508.1d"]
board:
  A: {battlefield: [{card: Raving Dead, as: r}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play: [{attack: any}, {advance: main2}]
always: [B.life==9, j.counters("loyalty")==3]
---
id: r728-disrupt-decorum
title: A goaded creature need not pay to attack
source: Disrupt Decorum ruling of 2017-08-25
rules: ["508.1d"]
board:
  A: {battlefield: [Propaganda], hand: [{card: Disrupt Decorum, as: d}], mana: RRRR}
  B: {battlefield: [Grizzly Bears, 2 Forest]}
play: [{cast: d}, {advance: {turn: 2, step: main1}}, {attack: any}, {advance: main2}]
exactly: [{of: A.life, are: [18, 20]}]
---
id: r747-entourage-of-trest
title: The Entourage divides its damage between two attackers
source: Entourage of Trest ruling of 2020-11-10
rules: ["510.1d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Elite Vanguard, as: b}]}
  B: {hand: [{card: Entourage of Trest, as: e}]}
play: [{enter: e}, {attack: [[a, B], [b, B]]}, {block: [[e, a], [e, b]]}, {advance: main2}]
exactly:
  - {of: '(a.zone,b.zone)', are: ['("graveyard","graveyard")', '("graveyard","battlefield")', '("battlefield","graveyard")']}
always: [e.zone=="graveyard"]
---
id: r748-fervent-cathar
title: The Cathar's target blocks nothing
source: Fervent Cathar ruling of 2016-06-08
rules: ["509.1b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Fervent Cathar, as: f}]}
  B: {battlefield: [{card: Daru Spiritualist, as: s}]}
play: [{enter: f}, {attack: [[b, B], [f, B]]}, {block: any}]
always: ['implies(s.triggered==1, not s.blocking)']
possible: [s.triggered==1, b in s.blocking]
---
id: r766-warmonger-hellkite
title: Forced attackers still choose whom to attack
source: Warmonger Hellkite ruling of 2014-11-07
rules: ["508.1b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [Warmonger Hellkite, {card: Jace Beleren, as: j}]}
play: [{attack: any}]
exactly: [{of: b.attacking, are: [B, j]}]
---
id: r2150-wing-shards
title: A creature still attacks after its defender has left
source: Wing Shards ruling of 2019-06-14
rules: ["506.4"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  C: {battlefield: [3 Plains], hand: [{card: Wing Shards, as: w}]}
play: [{attack: [[b, B]]}, {concede: B}, {cast: w, targets: [A]}]
always: [b.zone=="graveyard"]
---
id: r2603-hollowsage
title: Hollowsage's trigger is ordered with upkeep triggers
source: Hollowsage ruling of 2008-05-01
rules: ["502.4"]
board:
  A: {battlefield: [{card: Hollowsage, tapped: true}, Phyrexian Arena], library: [{card: Forest, as: f}, 3 Island]}
play: [{advance: {turn: 3, step: upkeep}}]
exactly: [{of: f.zone, are: ['"hand"', '"graveyard"']}]
---
id: r4147c-leeching-sliver
title: With its source at home the Sliver's trigger finds the right player
source: A case beside the ruling on Nazahn, Revered Bladesmith (2017-08-25)
rules: ["508.5"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Leeching Sliver, as: l}, {card: Metallic Sliver, as: m}]}
play: [{attack: [[m, C]]}]
always: [B.life==20, C.life==19]
---
id: r6735-distracting-geist
title: Clever Distraction taps only on its bearer's side
source: Distracting Geist // Clever Distraction ruling of 2021-11-19
rules: ["508.5"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Clever Distraction, attached: b}]}
  B: {battlefield: [{card: Hill Giant, as: x}]}
  C: {battlefield: [{card: Hill Giant, as: y}]}
play: [{attack: [[g, B], [b, C]]}]
always: [not x.tapped, y.tapped]
---
id: r6836-macabre-mockery
title: Mockery in an end step lasts a turn, but not its bonus
source: Macabre Mockery ruling of 2019-01-25
rules: ["513.2"]
step: end
board:
  A: {hand: [{card: Macabre Mockery, as: m}], mana: BRRR}
  B: {graveyard: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: m, targets: [b]}
  - {advance: {turn: 2, step: main2}}
  - {check: [b.power==2, b.controller==A]}
  - {advance: {turn: 3, step: main1}}
always: [b.zone=="graveyard"]
---
id: r7955-arcades
title: Arcades does not change a bite
source: Arcades, the Strategist ruling of 2021-03-19
rules: ["510.1a"]
board:
  A:
    battlefield: ['Arcades, the Strategist', {card: Wall of Stone, as: w}]
    hand: [{card: Rabid Bite, as: r}]
    mana: GG
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: r, targets: [w, g]}, {attack: [[w, B]]}, {block: []}, {advance: main2}]
always: [g.damage==0, B.life==12]
---
id: r8105-charging-cinderhorn
title: The Cinderhorn grows in a departed player's turn
source: Charging Cinderhorn ruling of 2016-11-08
rules: ["800.4j"]
players: [A, B, C]
board:
  B: {battlefield: [{card: Charging Cinderhorn, as: c}]}
play: [{concede: A}, {advance: {turn: 2, step: upkeep}}]
always: [c.counters("fury")==1, B.life==20, C.life==20]
---
id: r8230-joraga-invocation
title: Two blockers must split between two invoked attackers
source: Joraga Invocation ruling of 2015-06-22
rules: ["509.1c"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]
    hand: [{card: Joraga Invocation, as: j}]
    mana: GGGGGG
  B: {battlefield: [{card: Wall of Stone, as: x}, {card: Wall of Stone, as: y}]}
play: [{cast: j}, {attack: [[a, B], [b, B]]}, {block: any}, {advance: main2}]
always: [B.life==20]
---
id: r10154-thopter-spy-network
title: The Network draws in each damage step
source: Thopter Spy Network ruling of 2015-06-22
rules: ["510.4"]
board:
  A:
    battlefield:
      - Thopter Spy Network
      - {card: Porcelain Legionnaire, as: p}
      - {card: Memnite, as: a}
      - {card: Memnite, as: b}
play: [{attack: [[p, B], [a, B], [b, B]]}, {advance: main2}]
always: ['count(zone="hand",owner=A)==2']
---
id: r430-virtus-the-veiled
title: A lone creature must block Gorm
source: Virtus the Veiled ruling of 2018-06-08
rules: ["509.1c"]
board:
  A: {battlefield: [{card: Gorm the Great, as: g}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[g, B]]}, {block: any}]
always: [g in b.blocking]
