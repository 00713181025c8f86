# Official rulings on casting, activating and targets, restated

id: r026-kolaghan-forerunners
title: The Forerunners' power is defined in every zone
source: Kolaghan Forerunners ruling of 2015-02-25
rules: ["604.3"]
board:
  A:
    battlefield: [{card: Kolaghan Forerunners, as: a}, Grizzly Bears]
    hand: [{card: Kolaghan Forerunners, as: b}]
    graveyard: [{card: Kolaghan Forerunners, as: c}]
always: [a.power==2, b.power==2, c.power==2]
---
id: r032-ereboss-emissary
title: Only the Aura's controller activates the bestowed Emissary
source: Erebos's Emissary ruling of 2014-02-01
rules: ["602.2"]
board:
  A: {hand: [{card: Erebos's Emissary, as: e}, Hill Giant], mana: BBBBBB}
  B: {battlefield: [{card: Grizzly Bears, as: b}], hand: [Hill Giant]}
play: [{cast: e, targets: [b], using: bestow}, {activate: e, by: B, illegal: true}, {activate: e, by: A}]
always: [b.power==7]
---
id: r056-mask-of-immolation
title: The Mask's bearer is the damage source
source: Mask of Immolation ruling of 2019-07-12
rules: ["113.7", "702.16b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Mask of Immolation, attached: b}]}
  B: {battlefield: [{card: Mirran Crusader, as: m}, {card: Silver Knight, as: s}]}
play: [{activate: b, targets: [m], illegal: true}, {activate: b, targets: [s]}]
always: [s.damage==1]
---
id: r071-indulgent-aristocrat
title: The Aristocrat can sacrifice itself
source: Indulgent Aristocrat ruling of 2016-04-08
rules: ["602.2b"]
board:
  A: {battlefield: [{card: Indulgent Aristocrat, as: a}, {card: Barony Vampire, as: v}], mana: CC}
play: [{activate: a}]
possible: [a.zone=="graveyard" and v.power==4]
---
id: r073-demotion
title: Demotion stops keyword activations but not triggers
source: Demotion ruling of 2018-10-05
rules: ["602.5"]
board:
  A:
    battlefield:
      - {card: Soul Warden, as: w}
      - {card: Demotion, attached: w}
      - {card: Ainok Bond-Kin, as: k}
      - {card: Demotion, attached: k}
    hand: [{card: Grizzly Bears, as: b}]
    mana: WW
play: [{activate: k, illegal: true}, {enter: b}]
always: [A.life==21]
---
id: r139-genju-of-the-fields
title: Three Genju activations give three triggers
source: Genju of the Fields ruling of 2005-08-01
rules: ["113.2c"]
board:
  A: {battlefield: [{card: Plains, as: p}, {card: Genju of the Fields, as: g, attached: p}], mana: CCCCCC}
play: [{activate: g, pay: []}, {activate: g, pay: []}, {activate: g, pay: []}, {attack: [[p, B]]}, {advance: main2}]
always: [A.life==26, B.life==18]
---
id: r144-skarrgan-hellkite
title: The Hellkite's division survives a lost target
source: Skarrgan Hellkite ruling of 2019-01-25
rules: ["601.2d"]
board:
  A: {battlefield: [{card: Skarrgan Hellkite, as: h, counters: {+1/+1: 1}}], mana: RRRR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{activate: h, targets: [b, B], hold: true}, {bounce: b}]
always: [B.life==19]
---
id: r160-pyrokinesis
title: Pyrokinesis keeps its division
source: Pyrokinesis ruling of 2016-06-08
rules: ["601.2d"]
board:
  A: {hand: [{card: Pyrokinesis, as: p}], mana: RRRRRR}
  B: {battlefield: [{card: Indomitable Ancients, as: a}, {card: Grizzly Bears, as: b}]}
play: [{cast: p, targets: [a, b], hold: true}, {bounce: b}]
exactly: [{of: a.damage, are: [1, 2, 3]}]
---
id: r218-separatist-voidmage
title: The Voidmage can bounce itself
source: Separatist Voidmage ruling of 2015-06-22
rules: ["115.1"]
board:
  A: {hand: [{card: Separatist Voidmage, as: v}]}
play: [{enter: v}]
exactly: [{of: v.zone, are: ['"hand"', '"battlefield"']}]
---
id: r235-harness-the-storm
title: Harness the Storm allows a kicker
source: Harness the Storm ruling of 2016-04-08
rules: ["601.2b"]
board:
  A:
    battlefield: [Harness the Storm]
    hand: [{card: Burst Lightning, as: a}]
    graveyard: [{card: Burst Lightning, as: b}]
    mana: RRRRRR
play: [{cast: a, targets: [B], using: none}]
possible: [B.life==14, B.life==16, B.life==18]
---
id: r310-crown-of-the-ages
title: The Crown moves an Aura onto shroud
source: Crown of the Ages ruling of 2004-10-04
rules: ["115.10"]
board:
  A:
    battlefield: [{card: Crown of the Ages, as: c}, {card: Grizzly Bears, as: b}, {card: Pacifism, as: p, attached: b}]
    mana: CCCC
  B: {battlefield: [{card: Elvish Lookout, as: e}]}
play: [{activate: c, targets: [p]}]
always: [p.attached_to==e]
---
id: r319-augur-of-autumn
title: A creature off the top still needs its costs
source: Augur of Autumn ruling of 2021-09-24
rules: ["601.2f"]
board:
  A:
    battlefield: [Augur of Autumn, {card: Llanowar Elves, tapped: true}, Hill Giant]
    library: [{card: Kavu Aggressor, as: k}, {card: Craw Wurm, as: w}]
    mana: RGGGGGG
play: [{cast: k, using: kicker}, {cast: w, illegal: true}]
always: [k.power==4, A.mana()==0]
---
id: r361-gargos
title: Taxes come before Gargos's discount
source: Gargos, Vicious Watcher ruling of 2019-07-12
rules: ["601.2f"]
board:
  A:
    battlefield: ['Gargos, Vicious Watcher', Sphere of Resistance]
    hand: [{card: Kalonian Hydra, as: h}]
    mana: GGGGG
play: [{cast: h, hold: true}]
always: [A.mana()==3, h.mana_value==5]
---
id: r395-intervene
title: Intervene needs a spell that still targets a creature
source: Intervene ruling of 2004-10-04
rules: ["115.9b"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}]
    hand: [{card: Shock, as: s}, {card: Lightning Bolt, as: l}]
    mana: RR
  B: {hand: [{card: Intervene, as: i}], mana: U}
play:
  - {cast: s, targets: [B], hold: true}
  - {cast: i, targets: [s], illegal: true}
  - {resolve: all}
  - {cast: l, targets: [b], hold: true}
  - {bounce: b, hold: true}
  - {cast: i, targets: [l], illegal: true}
always: [B.life==18]
---
id: r400-nemesis-of-mortals
title: The Nemesis's cost is locked in
source: Nemesis of Mortals ruling of 2013-09-15
rules: ["601.2f"]
board:
  A:
    graveyard: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]
    hand: [{card: Nemesis of Mortals, as: n}]
    mana: GGGG
play: [{cast: n, hold: true}, {exile: [a, b]}]
always: [n.zone=="battlefield"]
---
id: r422-blinding-flare
title: Blinding Flare may target your own creature
source: Blinding Flare ruling of 2014-04-26
rules: ["115.1"]
board:
  A: {battlefield: [{card: Akroan Crusader, as: c}], hand: [{card: Blinding Flare, as: f}], mana: RR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: f, targets: [c, b]}]
always: [count(token=True)==1, A.mana()==0]
---
id: r452-vandalblast
title: Taxes apply to overload; mana value stays 1
source: Vandalblast ruling of 2021-03-19
rules: ["601.2f"]
board:
  A: {battlefield: [Sphere of Resistance], hand: [{card: Vandalblast, as: v}], mana: RRRRRR}
play: [{cast: v, using: overload, hold: true}]
always: [A.mana()==0, v.mana_value==1]
---
id: r484-protomatter-powder
title: The Powder cannot return itself
source: Protomatter Powder ruling of 2008-10-01
rules: ["602.2b"]
board:
  A: {battlefield: [{card: Protomatter Powder, as: p}, {card: Ornithopter, as: o}], mana: WWWWW}
play:
  - {activate: p, illegal: true}
  - {destroy: o}
  - {activate: p, targets: [p], illegal: true}
  - {activate: p, targets: [o]}
always: [o.zone=="battlefield"]
---
id: r494-etchings-of-the-chosen
title: The Etchings protect any of your creatures
source: Etchings of the Chosen ruling of 2019-06-14
rules: ["115.1"]
board:
  A:
    battlefield:
      - {card: Etchings of the Chosen, as: e, chosen: Bear}
      - {card: Grizzly Bears, as: b}
      - {card: Hill Giant, as: g}
    mana: C
play: [{activate: e, targets: [g]}]
always: [g.has("indestructible"), b.zone=="graveyard"]
---
id: r514-vicious-shadows
title: The Shadows may hit any player
source: Vicious Shadows ruling of 2008-10-01
rules: ["115.1"]
board:
  A: {battlefield: [Vicious Shadows, {card: Grizzly Bears, as: b}]}
  B: {hand: [3 Forest]}
play: [{destroy: b}]
exactly: [{of: B.life, are: [17, 20]}]
---
id: r537-deadlock-trap
title: The Trap can be answered with the ability it will lock
source: Deadlock Trap ruling of 2016-09-20
rules: ["117.1b"]
board:
  A: {battlefield: [{card: Deadlock Trap, as: t}]}
  B: {battlefield: [{card: Prodigal Sorcerer, as: p}]}
play:
  - {add_counters: A, kind: energy}
  - {activate: t, targets: [p], hold: true}
  - {activate: p, targets: [A]}
  - {untap: p}
  - {activate: p, targets: [A], illegal: true}
always: [A.life==19]
---
id: r557-detainment-spell
title: Detainment Spell stops mana abilities
source: Detainment Spell ruling of 2006-09-25
rules: ["602.5"]
board:
  A: {battlefield: [{card: Llanowar Elves, as: e}, {card: Detainment Spell, attached: e}], hand: [Giant Growth]}
play: [{activate: e, illegal: true}, {cast: Giant Growth, targets: [e], illegal: true}]
always: [not e.tapped]
---
id: r596-ingenuity-engine
title: The Engine may target and sacrifice itself
source: Ingenuity Engine ruling of 2020-11-10
rules: ["602.2b"]
board:
  A: {battlefield: [{card: Ingenuity Engine, as: e}, {card: Ornithopter, as: o}], mana: C}
play: [{activate: e, targets: [e]}]
exactly: [{of: '(e.zone,o.zone)', are: ['("graveyard","battlefield")', '("hand","graveyard")']}]
---
id: r609-shunt
title: Shunt cannot take a spell that targets one thing twice
source: Shunt ruling of 2007-07-15
rules: ["115.9a"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Common Bond, as: s}], mana: GWW}
  B: {battlefield: [Hill Giant], hand: [{card: Shunt, as: i}], mana: RRR}
play: [{cast: s, targets: [b, b], hold: true}, {cast: i, targets: [s], illegal: true}, {resolve: all}]
always: [b.power==4]
---
id: r645-sekki
title: Any Spirits pay for Sekki
source: Sekki, Seasons' Guide ruling of 2005-08-01
rules: ["602.2b"]
board:
  A: {graveyard: [{card: 'Sekki, Seasons'' Guide', as: s}], battlefield: [8 Kami of Old Stone]}
play: [{activate: s}]
always: [s.power==8, count(type="creature")==1]
---
id: r666-unesh
title: Taxes come before Unesh's discount
source: Unesh, Criosphinx Sovereign ruling of 2017-07-14
rules: ["601.2f"]
board:
  A:
    battlefield: ['Unesh, Criosphinx Sovereign', Sphere of Resistance]
    hand: [{card: Cloudreader Sphinx, as: s}]
    mana: UUUUU
play: [{cast: s, hold: true}]
always: [A.mana()==1, s.mana_value==5]
---
id: r671-idol-of-endurance
title: The Idol keeps normal timing
source: Idol of Endurance ruling of 2020-06-23
rules: ["601.3"]
board:
  A:
    hand: [{card: Idol of Endurance, as: i}]
    graveyard: [{card: Grizzly Bears, as: b}, {card: Ambush Viper, as: v}]
    battlefield: [2 Plains]
play: [{enter: i}, {advance: begin_combat}, {activate: i}, {cast: b, illegal: true}, {cast: v}]
always: [v.zone=="battlefield", b.zone=="exile"]
---
id: r690-crash-landing
title: Crash Landing needs a flier
source: Crash Landing ruling of 2006-02-01
rules: ["115.1"]
board:
  A: {battlefield: [3 Forest], hand: [{card: Crash Landing, as: c}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Wind Drake, as: w}]}
play: [{cast: c, targets: [b], illegal: true}, {cast: c, targets: [w]}]
always: [w.zone=="graveyard"]
---
id: r695-force-of-will
title: A tax applies to a pitched Force
source: Force of Will ruling of 2020-08-07
rules: ["601.2f"]
board:
  A: {battlefield: [Sphere of Resistance], hand: [{card: Memnite, as: m}], mana: C}
  B: {hand: [{card: Force of Will, as: f}, Jump], battlefield: [{card: Island, as: i}]}
play: [{cast: m, hold: true}, {cast: f, targets: [m], hold: true}]
always: [i.tapped, B.life==19, f.mana_value==5]
---
id: r710-fallen-ideal
title: The creature's controller uses Fallen Ideal
source: Fallen Ideal ruling of 2006-09-25
rules: ["602.2"]
board:
  A: {battlefield: [{card: Fallen Ideal, attached: g}, Memnite]}
  B: {battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}
play: [{activate: g, by: A, illegal: true}, {activate: g, by: B}]
possible: [g.power==5 and b.zone=="graveyard"]
---
id: r712-silverwing-squadron
title: The Squadron counts itself
source: Silverwing Squadron ruling of 2019-10-04
rules: ["604.3"]
board:
  A: {battlefield: [{card: Silverwing Squadron, as: s}]}
always: [s.toughness==1]
---
id: r715-wight-of-precinct-six
title: The Wight's bonus works only on the battlefield
source: Wight of Precinct Six ruling of 2017-11-17
rules: ["113.6"]
board:
  A: {battlefield: [{card: Wight of Precinct Six, as: a}], hand: [{card: Wight of Precinct Six, as: b}]}
  B: {graveyard: [Grizzly Bears]}
always: [a.power==2, b.power==1]
---
id: r727-planar-gate
title: Two Gates add up
source: Planar Gate ruling of 2004-10-04
rules: ["601.2f"]
board:
  A: {battlefield: [2 Planar Gate], hand: [{card: Craw Wurm, as: w}], mana: GG}
play: [{cast: w}]
always: [w.zone=="battlefield"]
---
id: r746-doomfall
title: Doomfall gets round hexproof
source: Doomfall ruling of 2017-07-14
rules: ["115.10"]
board:
  A: {hand: [{card: Doomfall, as: d}], mana: BBB}
  B: {battlefield: [{card: Gladecover Scout, as: g}]}
play: [{cast: d, targets: [B], modes: [1]}]
always: [g.zone=="exile"]
---
id: r750-ajani
title: Ajani's counters are divided on activation
source: Ajani, Mentor of Heroes ruling of 2014-04-26
rules: ["601.2d"]
board:
  A: {battlefield: [{card: 'Ajani, Mentor of Heroes', as: j}, {card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play: [{activate: j, targets: [a, b], hold: true, ability: 1}, {destroy: b}]
exactly: [{of: a.power, are: [3, 4]}]
---
id: r753-forked-bolt
title: Forked Bolt keeps its division
source: Forked Bolt ruling of 2010-06-15
rules: ["601.2d"]
board:
  A: {hand: [{card: Forked Bolt, as: f}], mana: R}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: f, targets: [b, B], hold: true}, {bounce: b}]
always: [B.life==19]
---
id: r758-ghostfire
title: Ghostfire is colorless everywhere
source: Ghostfire ruling of 2007-05-01
rules: ["604.3"]
board:
  A: {hand: [{card: Ghostfire, as: g}], mana: RRR}
  B: {battlefield: [{card: Silver Knight, as: k}]}
play: [{check: [g.colors==""]}, {cast: g, targets: [k]}]
always: [k.zone=="graveyard", g.colors==""]
---
id: r762-winged-words
title: Winged Words' discount is locked in
source: Winged Words ruling of 2019-07-12
rules: ["601.2f"]
board:
  A: {battlefield: [{card: Wind Drake, as: w}], hand: [{card: Winged Words, as: x}], mana: UU}
play: [{cast: x, hold: true}, {destroy: w}]
always: ['count(zone="hand",owner=A)==2']
---
id: r791-harrow
title: Harrow takes exactly one land
source: Harrow ruling of 2004-10-04
rules: ["601.2f"]
for_all: {n: 1..}
board:
  A:
    battlefield: [{card: Forest, tapped: true, count: n}]
    hand: [{card: Harrow, as: h}]
    library: [5 Plains]
    mana: GGG
play: [{cast: h}]
always: [count(name="Forest")==n-1]
exactly: [{of: count(name="Plains"), are: [0, 1, 2]}]
---
id: r1181-knacksaw-clique
title: The Clique's card keeps its timing
source: Knacksaw Clique ruling of 2008-05-01
rules: ["601.3"]
board:
  A: {battlefield: [{card: Knacksaw Clique, as: k, tapped: true}, 4 Island]}
  B: {library: [Forest, {card: Memnite, as: m}, 3 Forest]}
play: [{advance: {turn: 2, step: main1}}, {tap: k}, {activate: k, targets: [B]}, {cast: m, by: A, illegal: true}]
always: [m.zone=="exile"]
---
id: r2980-prismatic-ending
title: The Ending counts colours, X included
source: Prismatic Ending ruling of 2021-06-18
rules: ["601.2h"]
board:
  A: {hand: [{card: Prismatic Ending, as: p}], mana: WUBRG}
  B: {battlefield: [{card: Serra Angel, as: s}]}
play: [{cast: p, targets: [s], x: 4}]
always: [s.zone=="exile"]
---
id: r8092-raging-ravine
title: Two Ravine activations give two triggers
source: Raging Ravine ruling of 2018-12-07
rules: ["113.2c"]
board:
  A: {battlefield: [{card: Raging Ravine, as: r}], mana: RRRRGGGG}
play: [{activate: r, pay: [], ability: 2}, {activate: r, pay: [], ability: 2}, {attack: [[r, B]]}]
always: [r.power==5]
---
id: r8712-sweep-the-skies
title: Sweep the Skies counts colours
source: Sweep the Skies ruling of 2021-06-18
rules: ["601.2h"]
board:
  A: {hand: [{card: Sweep the Skies, as: s}], mana: WUUBRG}
play: [{cast: s, x: 4}]
always: [count(token=True)==5]
---
id: r11926-manaform-hellkite
title: A free spell makes a 0/0
source: Manaform Hellkite ruling of 2021-11-19
rules: ["601.2h"]
board:
  A:
    battlefield: [Manaform Hellkite, Glorious Anthem, {card: Mountain, tapped: true, count: 2}]
    hand: [{card: Fireblast, as: f}]
play: [{cast: f, targets: [B]}]
always: [count(token=True)==1, all(t.power==1 for t in objects(token=True))]
