# Official rulings on life, damage, counters and state-based actions, restated

id: r018-unruly-mob
title: Unruly Mob is not saved by a simultaneous death
source: Unruly Mob ruling of 2016-04-08
rules: ["704.3"]
board:
  A: {battlefield: [{card: Unruly Mob, as: m}, Elite Vanguard], hand: [Shrivel], mana: BB}
play: [{cast: Shrivel}]
always: [m.zone=="graveyard", m.triggered==1]
---
id: r238-sulfur-elemental
title: Sulfur Elemental makes old damage lethal
source: Sulfur Elemental ruling of 2021-03-19
rules: ["704.5g"]
board:
  A: {hand: [{card: Sulfur Elemental, as: s}]}
  B: {battlefield: [{card: Serra Angel, as: a, damage: 3}]}
play: [{enter: s}]
always: [a.zone=="graveyard"]
---
id: r270-drover-of-the-mighty
title: The Drover dies of old damage without a Dinosaur
source: Drover of the Mighty ruling of 2017-09-29
rules: ["704.5g"]
board:
  A: {battlefield: [{card: Drover of the Mighty, as: d, damage: 2}, {card: Colossal Dreadmaw, as: c}]}
play: [{check: [d.zone=="battlefield"]}, {destroy: c}]
always: [d.zone=="graveyard"]
---
id: r350-arrogant-outlaw
title: The Outlaw sees a loss despite a net gain
source: Arrogant Outlaw ruling of 2021-09-24
rules: ["119.3"]
board:
  A: {hand: [{card: Arrogant Outlaw, as: o}]}
play: [{gain_life: B, amount: 2}, {lose_life: B}, {enter: o}]
always: [B.life==19, A.life==22]
---
id: r433-magister-sphinx
title: Setting life to 10 is a gain
source: Magister Sphinx ruling of 2009-02-01
rules: ["119.5"]
board:
  A: {life: 4, battlefield: [{card: Ajani's Pridemate, as: p}, Boon Reflection], hand: [{card: Magister Sphinx, as: s}]}
play: [{enter: s}]
exactly: [{of: '(A.life,B.life,p.power)', are: ['(16,20,3)', '(4,10,2)']}]
---
id: r472-sparring-construct
title: The Construct's counter comes too late
source: Sparring Construct ruling of 2018-04-27
rules: ["704.3"]
board:
  A: {battlefield: [Sparring Construct, {card: Grizzly Bears, as: b}], hand: [{card: Pyroclasm, as: p}], mana: RR}
play: [{cast: p}]
always: [b.zone=="graveyard"]
---
id: r476-essence-flare
title: The Flare's counters stay
source: Essence Flare ruling of 2008-10-01
rules: ["122.1a"]
board:
  A: {battlefield: [{card: Essence Flare, as: f, attached: g}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{advance: {turn: 2, step: main1}}, {destroy: f}]
always: [g.toughness==2, g.power==3]
---
id: r512-razorfin-abolisher
title: The Abolisher accepts any counter
source: Razorfin Abolisher ruling of 2008-08-01
rules: ["122.1"]
board:
  A: {battlefield: [{card: Razorfin Abolisher, as: r}], mana: UU}
  B: {battlefield: [{card: Grizzly Bears, as: b, counters: {charge: 1}}, {card: Hill Giant, as: g}]}
play: [{activate: r, targets: [g], illegal: true}, {activate: r, targets: [b]}]
always: [b.zone=="hand"]
---
id: r548-cryptborn-horror
title: Infect damage does not feed the Horror
source: Cryptborn Horror ruling of 2012-10-01
rules: ["120.3b"]
board:
  A: {battlefield: [{card: Glistener Elf, as: e}], hand: [{card: Cryptborn Horror, as: h}]}
play: [{damage: B, amount: 2}, {damage: B, amount: 3, from: e}, {enter: h}]
always: [h.power==2]
---
id: r616-jaces-projection
title: The Projection ignores cards put into hand
source: Jace's Projection ruling of 2019-05-03
rules: ["121.5"]
board:
  A: {battlefield: [{card: Jace's Projection, as: e}], hand: [{card: Anticipate, as: a}], mana: UU}
play: [{cast: a}, {check: [e.power==2]}, {draw: A}]
always: [e.power==3]
---
id: r634-archfiend-of-despair
title: The Archfiend ignores life gained
source: Archfiend of Despair ruling of 2018-06-08
rules: ["119.3"]
board:
  A: {hand: [{card: Archfiend of Despair, as: a}]}
play: [{gain_life: B, amount: 5}, {lose_life: B, amount: 3}, {enter: a}, {advance: end}]
always: [B.life==19]
---
id: r843-vizier-of-remedies
title: The Vizier cuts the counters and not the damage
source: Vizier of Remedies ruling of 2017-04-18
rules: ["120.3d"]
board:
  A: {battlefield: [{card: Contagious Nim, as: n}, {card: Lifelink, attached: n}]}
  B: {battlefield: [{card: Vizier of Remedies, as: v}, Glorious Anthem]}
play: [{attack: [[n, B]]}, {block: [[v, n]]}, {advance: main2}]
always: [A.life==22, v.counters("-1/-1")==1]
---
id: r2599-phyrexian-unlife
title: Unlife starts only below 1 life
source: Phyrexian Unlife ruling of 2011-06-01
rules: ["120.3b"]
board:
  A: {battlefield: [Phyrexian Unlife], life: 3}
play: [{damage: A, amount: 5}, {check: [A.life==-2, A.poison==0]}, {damage: A, amount: 2}]
always: [A.poison==2, A.life==-2]
---
id: r3979-bloodtracker
title: The Bloodtracker draws for counters before they cancel
source: Bloodtracker ruling of 2018-07-13
rules: ["704.8"]
board:
  A: {battlefield: [{card: Bloodtracker, as: b, counters: {+1/+1: 3}}]}
play: [{add_counters: b, kind: -1/-1, amount: 6}]
always: ['count(zone="hand",owner=A)==3']
---
id: r4221-awakener-druid
title: The Druid and its Treefolk die together
source: Awakener Druid ruling of 2009-10-01
rules: ["704.3"]
board:
  A: {battlefield: [{card: Forest, as: f}], hand: [{card: Awakener Druid, as: d}]}
play: [{enter: d}, {together: [{damage: d, amount: 1}, {damage: f, amount: 5}]}]
always: [f.zone=="graveyard"]
---
id: r4714-ancient-excavation
title: The Excavation discards only for real draws
source: Ancient Excavation ruling of 2016-11-08
rules: ["121.6"]
board:
  A: {hand: [{card: Ancient Excavation, as: e}, Forest], graveyard: [{card: Darkblast, as: d}], mana: UUBB}
play: [{cast: e}]
exactly: [{of: '(count(zone="hand",owner=A),d.zone)', are: ['(1,"graveyard")', '(2,"hand")']}]
---
id: r7583-puncture-bolt
title: The Bolt's counter lands before persist is checked
source: Puncture Bolt ruling of 2008-05-01
rules: ["704.4"]
board:
  A: {hand: [{card: Puncture Bolt, as: p}], mana: RR}
  B: {battlefield: [{card: Kitchen Finks, as: k, damage: 1}]}
play: [{cast: p, targets: [k]}]
always: [k.zone=="graveyard"]
---
id: r10545-maralen-of-the-mornsong
title: Maralen's life loss is no payment
source: Maralen of the Mornsong ruling of 2008-04-01
rules: ["119.3"]
board:
  A: {battlefield: [Maralen of the Mornsong]}
  B: {life: 2}
play: [{advance: {turn: 2, step: main1}}]
always: [A.won]
---
id: r13644-nest-of-scarabs
title: The Nest counts excess counters
source: Nest of Scarabs ruling of 2017-04-18
rules: ["122.6"]
board:
  A: {battlefield: [Nest of Scarabs], hand: [{card: Splendid Agony, as: s}], mana: BBB}
  B: {battlefield: [{card: Llanowar Elves, as: e}]}
play: [{cast: s, targets: [e]}]
always: [count(token=True)==2]
