# Official rulings on resolving spells and abilities, restated

id: r005-constricting-sliver
title: The exiled creature comes back without using the stack
source: Constricting Sliver ruling of 2014-07-18
rules: ["610.3"]
board:
  A: {hand: [{card: Constricting Sliver, as: s}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{enter: s}, {destroy: s, hold: true}]
always: [b.zone=="battlefield", count(zone="stack")==0]
possible: [b.new_object]
---
id: r009-aetherflux-reservoir
title: The Reservoir counts spells on resolution
source: Aetherflux Reservoir ruling of 2016-09-20
rules: ["608.2h"]
board:
  A: {battlefield: [Aetherflux Reservoir], hand: [2 Shock], mana: RR}
play: [{cast: Shock, targets: [B], hold: true}, {cast: Shock, targets: [B]}]
always: [A.life==24]
---
id: r053-fateful-end
title: Fateful End with a lost target does not scry
source: Fateful End ruling of 2020-01-24
rules: ["608.2b"]
board:
  A: {hand: [{card: Fateful End, as: f}], library: [{card: Forest, as: t}, Island], mana: RRR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: f, targets: [b], hold: true}, {destroy: b}, {draw: A}]
always: [t.zone=="hand"]
---
id: r074-miming-slime
title: The Ooze's size is fixed
source: Miming Slime ruling of 2018-12-07
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Miming Slime, as: m}], mana: GGG}
play: [{cast: m}, {destroy: g}]
always: [count(token=True)==1, all(t.power==3 for t in objects(token=True))]
---
id: r079-shielding-plax
title: Plax with a lost target draws nothing
source: Shielding Plax ruling of 2018-12-07
rules: ["608.3b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Shielding Plax, as: p}], mana: GGG}
play: [{cast: p, targets: [b], hold: true}, {destroy: b}]
always: ['count(zone="hand",owner=A)==0', p.zone=="graveyard"]
---
id: r100-crush
title: Crush fails on an artifact that has become a creature
source: Crush ruling of 2011-06-01
rules: ["608.2b"]
board:
  A: {hand: [{card: Crush, as: c}], mana: R}
  B: {battlefield: [{card: Guardian Idol, as: i}], mana: CC}
play: [{cast: c, targets: [i], hold: true}, {activate: i, ability: 2}]
always: [i.zone=="battlefield"]
---
id: r119-etali
title: Etali's later spell can target an earlier one
source: Etali, Primal Storm ruling of 2021-03-19
rules: ["608.2g"]
board:
  A: {battlefield: [{card: 'Etali, Primal Storm', as: e}], library: [Lava Spike, Forest]}
  B: {library: [Twincast, Forest]}
play: [{attack: [[e, B]]}]
possible: [B.life==14]
---
id: r138-spikeshot-elder
title: The Elder uses its last known power
source: Spikeshot Elder ruling of 2011-01-01
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Spikeshot Elder, as: e}, Forest], hand: [Giant Growth], mana: RRR}
play:
  - {activate: e, targets: [B], pay: [], hold: true}
  - {cast: Giant Growth, targets: [e], hold: true}
  - {resolve: 1}
  - {destroy: e}
always: [B.life==16]
---
id: r170-rescue-from-the-underworld
title: Rescue is exiled at once
source: Rescue from the Underworld ruling of 2013-09-15
rules: ["608.2c"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}]
    graveyard: [{card: Hill Giant, as: g}]
    hand: [{card: Rescue from the Underworld, as: r}]
    mana: BBBBB
play: [{cast: r, targets: [g]}, {check: [r.zone=="exile", g.zone=="graveyard"]}, {advance: {turn: 3, step: draw}}]
always: [g.zone=="battlefield", b.zone=="battlefield"]
---
id: r176-mirari
title: Mirari copies a spell that was countered
source: Mirari ruling of 2004-10-04
rules: ["608.2h", "707.10"]
board:
  A: {battlefield: [Mirari], hand: [{card: Divination, as: d}], mana: UUUUUU}
  B: {hand: [Counterspell], mana: UU}
play: [{cast: d, hold: true}, {cast: Counterspell, targets: [d]}]
exactly: [{of: 'count(zone="hand",owner=A)', are: [0, 2]}]
---
id: r190-shattered-ego
title: Shattered Ego works after it has left
source: Shattered Ego ruling of 2021-06-18
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Shattered Ego, as: e, attached: b}], mana: UUUUU}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{activate: e, hold: true}, {destroy: e}]
always: [b.zone=="library"]
---
id: r224-cyclopean-giant
title: The Giant stays in the graveyard if its target is lost
source: Cyclopean Giant ruling of 2006-09-25
rules: ["608.2b"]
board:
  A: {battlefield: [{card: Cyclopean Giant, as: g}]}
  B: {battlefield: [{card: Forest, as: f}]}
play: [{destroy: g, hold: true}, {bounce: f}]
always: [g.zone=="graveyard"]
---
id: r256-expansion
title: Explosion still draws when its other target is gone
source: Expansion // Explosion ruling of 2018-10-05
rules: ["608.2b"]
board:
  A: {hand: [{card: Expansion // Explosion, as: e}], mana: UURRCC}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: Explosion, targets: [b, A], x: 2, hold: true}, {bounce: b}]
always: ['count(zone="hand",owner=A)==2']
---
id: r281-wall-of-limbs
title: Wall of Limbs counts its last counters
source: Wall of Limbs ruling of 2014-07-18
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Wall of Limbs, as: w, counters: {+1/+1: 3}}], mana: BBBBBBB}
play: [{activate: w, targets: [B]}]
always: [B.life==17]
---
id: r334-structural-assault
title: The Assault counts earlier artifacts too
source: Structural Assault ruling of 2022-04-29
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Ornithopter, as: o}, Bonesplitter], hand: [{card: Structural Assault, as: s}], mana: RRRRR}
  B: {battlefield: [{card: Indomitable Ancients, as: i}]}
play: [{sacrifice: o}, {cast: s}]
always: [i.damage==2]
---
id: r342-gideon-blackblade
title: Gideon's keyword is chosen on resolution
source: Gideon Blackblade ruling of 2019-05-03
rules: ["608.2d"]
board:
  A: {battlefield: [{card: Gideon Blackblade, as: g}, {card: Grizzly Bears, as: b}]}
play: [{activate: g, targets: [b], ability: 1}]
exactly:
  - {of: '(b.has("vigilance"),b.has("lifelink"),b.has("indestructible"))', are: ['(True,False,False)', '(False,True,False)', '(False,False,True)']}
---
id: r365-beast-hunt
title: Beast Hunt with a short library
source: Beast Hunt ruling of 2009-10-01
rules: ["609.3"]
board:
  A: {hand: [{card: Beast Hunt, as: h}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}], mana: GGGG}
play: [{cast: h}]
always: [b.zone=="hand", f.zone=="graveyard", A.in_game]
---
id: r366-essence-extraction
title: No life from an Extraction with a lost target
source: Essence Extraction ruling of 2016-09-20
rules: ["608.2b"]
board:
  A: {hand: [{card: Essence Extraction, as: e}], mana: BBB}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: e, targets: [b], hold: true}, {destroy: b}]
always: [A.life==20]
---
id: r414-stymied-hopes
title: Stymied Hopes scries even when paid
source: Stymied Hopes ruling of 2013-09-15
rules: ["608.2c"]
board:
  A: {hand: [{card: Grizzly Bears, as: b}], mana: GGG}
  B: {hand: [{card: Stymied Hopes, as: s}], mana: UU, library: [{card: Forest, as: f}, Island]}
play: [{cast: b, hold: true}, {cast: s, targets: [b]}, {draw: B}]
possible: [b.zone=="battlefield" and f.zone=="library", b.zone=="graveyard" and f.zone=="library"]
---
id: r416-gravepurge
title: Gravepurge draws with no targets but not with lost ones
source: Gravepurge ruling of 2015-02-25
rules: ["608.2b"]
board:
  A:
    hand: [{card: Gravepurge, as: a}, {card: Gravepurge, as: c}]
    graveyard: [{card: Grizzly Bears, as: b}]
    mana: BBBBBB
play:
  - {cast: a, targets: [b], hold: true}
  - {exile: b}
  - {check: ['count(zone="hand",name="Wastes")==0']}
  - {cast: c, targets: []}
always: ['count(zone="hand",name="Wastes")==1']
---
id: r439-synthetic-destiny
title: Tokens count for Synthetic Destiny
source: Synthetic Destiny ruling of 2015-11-04
rules: ["608.2h"]
board:
  A:
    battlefield: [{card: Grizzly Bears, token: true, count: 2}]
    hand: [{card: Synthetic Destiny, as: s}]
    mana: UUUUUU
    library: [Hill Giant, Forest, Craw Wurm, {card: Wind Drake, as: w}]
play: [{cast: s}, {advance: end}]
always: [count(type="creature")==2, w.zone=="library"]
---
id: r447-subtle-strike
title: Subtle Strike works on the remaining target
source: Subtle Strike ruling of 2020-09-25
rules: ["608.2b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}], hand: [{card: Subtle Strike, as: s}], mana: BB}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: s, targets: [g, a], modes: [1, 2], hold: true}, {destroy: g}]
always: [a.power==3]
---
id: r455-emancipation-angel
title: The Angel may return itself
source: Emancipation Angel ruling of 2018-12-07
rules: ["608.2d"]
board:
  A: {battlefield: [Forest], hand: [{card: Emancipation Angel, as: a}]}
play: [{enter: a}]
exactly: [{of: a.zone, are: ['"hand"', '"battlefield"']}]
---
id: r481-settle-the-score
title: Both loyalty counters go to one planeswalker
source: Settle the Score ruling of 2018-04-27
rules: ["608.2d"]
board:
  A:
    battlefield: [{card: Jace Beleren, as: j}, {card: Garruk Wildspeaker, as: g}]
    hand: [{card: Settle the Score, as: s}]
    mana: BBBB
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: s, targets: [b]}]
exactly: [{of: '(j.counters("loyalty"),g.counters("loyalty"))', are: ['(5,3)', '(3,5)']}]
---
id: r485-neurok-replica
title: The Replica aimed at itself stays dead
source: Neurok Replica ruling of 2011-01-01
rules: ["608.2b"]
board:
  A: {battlefield: [{card: Neurok Replica, as: r}], mana: UU}
play: [{activate: r, targets: [r]}]
always: [r.zone=="graveyard"]
---
id: r491-insatiable-appetite
title: No Food is eaten for a lost target
source: Insatiable Appetite ruling of 2019-10-04
rules: ["608.2b"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: Gingerbrute, as: f}]
    hand: [{card: Insatiable Appetite, as: i}]
    mana: GG
play: [{cast: i, targets: [b], hold: true}, {destroy: b}]
always: [f.zone=="battlefield"]
---
id: r522-rapid-hybridization
title: An indestructible target still yields the Frog Lizard
source: Rapid Hybridization ruling of 2013-07-01
rules: ["608.2c"]
board:
  A: {hand: [{card: Rapid Hybridization, as: r}], mana: U}
  B: {battlefield: [{card: Darksteel Myr, as: m}]}
play: [{cast: r, targets: [m]}]
always: [count(controller=B)==2]
---
id: r529-barbed-spike
title: The Thopter comes without the Spike
source: Barbed Spike ruling of 2021-06-18
rules: ["609.3"]
board:
  A: {hand: [{card: Barbed Spike, as: s}]}
play: [{enter: s, hold: true}, {destroy: s}]
always: [count(token=True)==1]
---
id: r576-ebondeath
title: A dead copy of Ebondeath does not enable Ebondeath
source: Ebondeath, Dracolich ruling of 2021-07-23
rules: ["608.2h"]
board:
  A:
    graveyard: [{card: 'Ebondeath, Dracolich', as: e}, {card: 'Ebondeath, Dracolich', as: f}]
    battlefield: [{card: Dimir Doppelganger, as: d}, {card: Grizzly Bears, as: b}]
    mana: UBBBBBB
play: [{activate: d, targets: [f]}, {destroy: d}, {cast: e, illegal: true}, {destroy: b}, {cast: e}]
always: [e.zone=="battlefield"]
---
id: r640-oblivion-sower
title: The Sower takes lands exiled earlier
source: Oblivion Sower ruling of 2015-08-25
rules: ["608.2c"]
board:
  A: {hand: [{card: Oblivion Sower, as: o}], mana: CCCCCC}
  B: {exile: [{card: Forest, as: f}], library: [5 Shock]}
play: [{cast: o}]
exactly: [{of: f.controller, are: [A, None]}]
---
id: r675-backlash
title: Backlash fails on a creature tapped in response
source: Backlash ruling of 2004-10-04
rules: ["608.2b"]
board:
  A: {hand: [{card: Backlash, as: k}], mana: BRR}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: k, targets: [g], hold: true}, {tap: g}]
always: [B.life==20]
---
id: r677-champion-of-dusk
title: The Champion counts on resolution
source: Champion of Dusk ruling of 2018-01-19
rules: ["608.2h"]
for_all: {n: 0..}
board:
  A:
    battlefield: [{card: Barony Vampire, as: v}, {card: Barony Vampire, count: n}]
    life: 20 + n
    library: [{card: Swamp, count: n + 2}]
    hand: [{card: Champion of Dusk, as: c}]
play: [{enter: c, hold: true}, {destroy: v}]
always: [A.life==19, 'count(zone="hand",owner=A)==n+1']
---
id: r684-auriok-survivors
title: The Equipment returns without the Survivors
source: Auriok Survivors ruling of 2011-06-01
rules: ["609.3"]
board:
  A: {hand: [{card: Auriok Survivors, as: a}], graveyard: [{card: Bonesplitter, as: b}], battlefield: [Grizzly Bears]}
play: [{enter: a, hold: true}, {destroy: a}]
exactly: [{of: b.zone, are: ['"battlefield"', '"graveyard"']}]
always: [b.attached_to==None]
---
id: r698-lorehold-command
title: The Command's Spirit gets the second mode
source: Lorehold Command ruling of 2021-04-16
rules: ["608.2c"]
board:
  A: {hand: [{card: Lorehold Command, as: c}], mana: RRRWW}
play: [{cast: c, modes: [1, 2]}]
always:
  - count(token=True)==1
  - all(t.power==4 and t.has("haste") and t.has("indestructible") for t in objects(token=True))
---
id: r701-tracker
title: Tracker aimed at itself deals damage twice
source: Tracker ruling of 2009-10-01
rules: ["608.2c"]
board:
  A: {battlefield: [{card: Tracker, as: t}, {card: Holy Armor, attached: t}, {card: Holy Armor, attached: t}], mana: GG}
play: [{activate: t, targets: [t]}]
always: [t.damage==4]
---
id: r740-gerrard
title: Gerrard returns what died before he came
source: Gerrard, Weatherlight Hero ruling of 2019-08-23
rules: ["608.2h"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}]
    hand: [{card: 'Gerrard, Weatherlight Hero', as: g}]
    graveyard: [{card: Hill Giant, as: h}]
play: [{destroy: b}, {enter: g}, {destroy: g}]
always: [b.zone=="battlefield", h.zone=="graveyard", g.zone=="exile"]
---
id: r760-quiet-contemplation
title: The Contemplation freezes a tapped creature
source: Quiet Contemplation ruling of 2014-09-20
rules: ["609.3"]
board:
  A: {battlefield: [Quiet Contemplation], hand: [{card: Shock, as: s}], mana: RR}
  B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}
play: [{cast: s, targets: [B]}, {advance: {turn: 2, step: main1}}]
exactly: [{of: b.tapped, are: ['True', 'False']}]
---
id: r785-take-heart
title: No life from Take Heart with a lost target
source: Take Heart ruling of 2018-10-05
rules: ["608.2b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, Plains], hand: [{card: Take Heart, as: t}]}
play: [{attack: [[b, B], [g, B]]}, {cast: t, targets: [b], hold: true}, {destroy: b}]
always: [A.life==20]
---
id: r1317-mycosynth-lattice
title: The Lattice leaves spending restrictions
source: Mycosynth Lattice ruling of 2004-12-01
rules: ["609.4b"]
board:
  A:
    battlefield: [Mycosynth Lattice, {card: Vedalken Engineer, as: v}]
    hand: [{card: Grizzly Bears, as: b}, {card: Mind Stone, as: m}, {card: Llanowar Elves, as: e}]
    mana: C
play: [{cast: e}, {cast: b, illegal: true}, {cast: m}]
always: [m.zone=="battlefield", e.zone=="battlefield"]
---
id: r1732-chaotic-backlash
title: The Backlash counts a white-blue permanent once
source: Chaotic Backlash ruling of 2008-08-01
rules: ["608.2h"]
board:
  A: {hand: [{card: Chaotic Backlash, as: c}], mana: RRRRR}
  B: {battlefield: [Elite Vanguard, Propaganda, Silver Drake]}
play: [{cast: c, targets: [B]}]
always: [B.life==14]
---
id: r2144-quest-for-the-holy-relic
title: The Relic comes without a bearer
source: Quest for the Holy Relic ruling of 2009-10-01
rules: ["609.3"]
board:
  A:
    battlefield: [{card: Quest for the Holy Relic, as: q, counters: {quest: 5}}]
    library: [{card: Bonesplitter, as: b}]
play: [{activate: q}]
exactly: [{of: b.zone, are: ['"battlefield"', '"library"']}]
---
id: r3945-celebrate-the-harvest
title: The Harvest counts different powers
source: Celebrate the Harvest ruling of 2021-09-24
rules: ["608.2h"]
board:
  A:
    battlefield: [Elite Vanguard, Grizzly Bears, Llanowar Elves]
    hand: [{card: Celebrate the Harvest, as: c}]
    library: [4 Forest]
    mana: GGGG
play: [{cast: c, pay: []}]
exactly: [{of: count(name="Forest"), are: [0, 1, 2]}]
---
id: r4200-settle-the-wreckage
title: The Wreckage counts tokens
source: Settle the Wreckage ruling of 2017-09-29
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a, token: true}, {card: Hill Giant, as: b}], library: [4 Forest]}
  B: {battlefield: [4 Plains], hand: [{card: Settle the Wreckage, as: s}]}
play: [{attack: [[a, B], [b, B]]}, {cast: s, targets: [A]}]
exactly: [{of: count(name="Forest"), are: [0, 1, 2]}]
---
id: r4252-cruel-ultimatum
title: The Ultimatum can return the creature it made them sacrifice
source: Cruel Ultimatum ruling of 2017-03-14
rules: ["608.2c"]
board:
  A: {hand: [{card: Cruel Ultimatum, as: c}], mana: UUBBBRR}
  B: {battlefield: [{card: Grizzly Bears, as: b, owner: A}]}
play: [{cast: c, targets: [B]}]
always: [b.zone=="hand"]
---
id: r4543b-evershrike
title: Evershrike keeps a legal Aura and is exiled without one
source: A case beside the ruling on Evershrike (2008-08-01)
rules: ["608.2d"]
board:
  A: {graveyard: [{card: Evershrike, as: e}], hand: [{card: Firebreathing, as: w}], mana: WWW}
play: [{activate: e, x: 1}]
exactly: [{of: '(e.zone,w.zone)', are: ['("exile","hand")', '("battlefield","battlefield")']}]
---
id: r6800-nyxathid
title: A later copy of Nyxathid has no chosen player
source: Nyxathid ruling of 2009-02-01
rules: ["607.2d"]
board:
  A:
    battlefield: [{card: Nyxathid, as: n, chosen: B}, {card: Stuffy Doll, as: t, chosen: B}]
    hand: [{card: Cytoshape, as: c}]
    mana: GUU
  B: {hand: [3 Forest]}
play: [{cast: c, targets: [t]}]
always: ['implies(t.name=="Nyxathid", t.power==7)', n.power==4]
possible: [t.name=="Nyxathid"]
---
id: r6848-mage-slayer
title: Mage Slayer's damage comes after it has left
source: Mage Slayer ruling of 2009-05-01
rules: ["608.2h"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}, {card: Mage Slayer, as: m, attached: g}]}
play: [{attack: [[g, B]], hold: true}, {destroy: m}]
always: [B.life==17]
---
id: r6848a-mage-slayer
title: Mage Slayer's damage comes from the attacker after it has moved
source: A case beside the ruling on Mage Slayer (2009-05-01)
rules: ["608.2h"]
board:
  A:
    battlefield:
      - {card: Hill Giant, as: g}
      - {card: Wall of Stone, as: w}
      - {card: Mage Slayer, as: m, attached: g}
      - 2 Mountain
    hand: [{card: Magnetic Theft, as: t}]
play: [{attack: [[g, B]], hold: true}, {cast: t, targets: [m, w]}]
always: [B.life==17]
---
id: r8213-mantle-of-the-ancients
title: The Mantle's returns follow it to a new creature
source: Mantle of the Ancients ruling of 2021-07-23
rules: ["608.2h"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Crown of the Ages, as: c}]
    hand: [{card: Mantle of the Ancients, as: m}]
    graveyard: [{card: Shuko, as: s}]
    mana: WWWWWWWWW
play: [{cast: m, targets: [b], hold: true}, {resolve: 1}, {activate: c, targets: [m]}]
exactly: [{of: s.attached_to, are: [None, g]}]
---
id: r8934-brutal-cathar
title: A returning Clone cannot copy the Cathar that held it
source: Brutal Cathar // Moonrage Brute ruling of 2021-09-24
rules: ["610.3"]
board:
  A: {hand: [{card: Brutal Cathar, as: k}], battlefield: [{card: Hill Giant, as: g}]}
  B: {hand: [{card: Clone, as: c}]}
play: [{enter: c}, {enter: k}, {destroy: g}, {destroy: k}]
always: [c.zone=="graveyard"]
---
id: r9935-gyome
title: Gyome counts creatures that have gone
source: Gyome, Master Chef ruling of 2021-04-16
rules: ["608.2h"]
board:
  A:
    battlefield: ['Gyome, Master Chef']
    hand: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}, {card: Raise the Alarm, as: r}]
    mana: WW
play: [{enter: a}, {enter: b}, {cast: r}, {destroy: a}, {gain_control: b, by: B}, {advance: end}]
always: [count(type="Food")==2]
---
id: r10214-akoum-flameseeker
title: The Flameseeker's discard is mandatory
source: Akoum Flameseeker ruling of 2016-01-22
rules: ["608.2c"]
board:
  A: {battlefield: [{card: Akoum Flameseeker, as: f}, Kor Bladewhirl], hand: [{card: Forest, as: o}]}
play: [{activate: f}]
always: [o.zone=="graveyard", 'count(zone="hand",owner=A)==1']
---
id: r12270-lyzolda
title: Lyzolda draws nothing when her target is gone
source: Lyzolda, the Blood Witch ruling of 2006-05-01
rules: ["608.2b"]
board:
  A: {battlefield: [{card: 'Lyzolda, the Blood Witch', as: l}, Walking Corpse], mana: CC}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{activate: l, targets: [b], hold: true}, {bounce: b}]
always: ['count(zone="hand",owner=A)==0']
---
id: r12289-oran-rief
title: Oran-Rief uses present colours
source: Oran-Rief, the Vastwood ruling of 2009-10-01
rules: ["608.2h"]
board:
  A:
    battlefield: [{card: 'Oran-Rief, the Vastwood', as: o}]
    hand: [{card: Hill Giant, as: g}, {card: Viridescent Wisps, as: w}]
    mana: G
play: [{enter: g}, {cast: w, targets: [g]}, {activate: o, ability: 2}]
always: [g.counters("+1/+1")==1]
---
id: r13591-blade-of-the-bloodchief
title: The Blade works if it has moved by resolution
source: Blade of the Bloodchief ruling of 2009-10-01
rules: ["608.2h"]
board:
  A:
    battlefield:
      - {card: Grizzly Bears, as: a}
      - {card: Barony Vampire, as: v}
      - {card: Blade of the Bloodchief, as: b, attached: a}
    hand: [{card: Magnetic Theft, as: t}]
    mana: R
play: [{destroy: a, hold: true}, {cast: t, targets: [b, v]}]
always: [v.counters("+1/+1")==2]
