# Official rulings on characteristics, card types and zones, restated

id: r007-ice-over
title: Ice Over goes on an untapped creature
source: Ice Over ruling of 2017-02-09
rules: ["303.4a"]
board:
  A: {hand: [{card: Ice Over, as: i}], mana: UU}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: i, targets: [b]}]
always: [i.attached_to==b, not b.tapped]
---
id: r043-gigantiform
title: The fetched Gigantiform ignores shroud but not protection
source: Gigantiform ruling of 2009-10-01
rules: ["303.4f"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: Elvish Lookout, as: s}, {card: Mirran Crusader, as: p}]
    hand: [{card: Gigantiform, as: g}]
    library: [{card: Gigantiform, as: t}, Forest]
    mana: GGGGGGGGG
play: [{cast: g, targets: [b], using: kicker}]
exactly: [{of: t.attached_to, are: [None, b, s]}]
---
id: r065-cabal-coffers
title: Coffers counts the Swamp type
source: Cabal Coffers ruling of 2021-06-18
rules: ["205.3i"]
board:
  A:
    battlefield:
      - {card: Cabal Coffers, as: c}
      - {card: Swamp, tapped: true}
      - {card: Bayou, tapped: true}
      - {card: Watery Grave, tapped: true}
      - {card: Forest, tapped: true}
    mana: CC
play: [{activate: c}]
always: [A.pool=="BBB"]
---
id: r067-spreading-algae
title: Spreading Algae needs a Swamp throughout
source: Spreading Algae ruling of 2008-04-01
rules: ["303.4c"]
board:
  A: {hand: [{card: Spreading Algae, as: a}, {card: Sea's Claim, as: c}], mana: GU}
  B: {battlefield: [{card: Swamp, as: s}, {card: Forest, as: f}]}
play: [{cast: a, targets: [f], illegal: true}, {cast: a, targets: [s]}, {cast: c, targets: [s]}]
always: [a.zone=="hand"]
---
id: r126-thassa
title: Thassa returns a new object
source: Thassa, Deep-Dwelling ruling of 2020-01-24
rules: ["400.7"]
board:
  A:
    battlefield:
      - 'Thassa, Deep-Dwelling'
      - {card: Grizzly Bears, as: b, counters: {+1/+1: 1}}
      - {card: Holy Strength, as: h, attached: b}
      - {card: Bonesplitter, as: s, attached: b}
play: [{advance: end}, {resolve: all}]
exactly: [{of: '(b.power,h.zone,s.attached_to)', are: ['(2,"graveyard",None)', '(6,"battlefield",b)']}]
---
id: r159-in-bolass-clutches
title: The Clutches leave attachments with their controllers
source: In Bolas's Clutches ruling of 2018-04-27
rules: ["301.5d", "303.4e"]
board:
  A: {hand: [{card: In Bolas's Clutches, as: c}], mana: UUUUUU, battlefield: [Fervor]}
  B:
    battlefield:
      - {card: Grizzly Bears, as: b}
      - {card: Spirit Link, as: l, attached: b}
      - {card: Shuko, as: s, attached: b}
      - {card: Hill Giant, as: g}
play: [{cast: c, targets: [b]}, {attack: [[b, B]]}, {advance: {turn: 2, step: main1}}, {activate: s, targets: [g]}]
always: [B.life==20, A.life==20, s.attached_to==g, l.controller==B]
---
id: r175-saving-grasp
title: Saving Grasp goes by ownership
source: Saving Grasp ruling of 2011-01-22
rules: ["108.3"]
board:
  A: {battlefield: [{card: Hill Giant, as: g, owner: B}], hand: [{card: Saving Grasp, as: s}], mana: U}
  B: {battlefield: [{card: Grizzly Bears, as: b, owner: A}]}
play: [{cast: s, targets: [g], illegal: true}, {cast: s, targets: [b]}]
always: [b.zone=="hand"]
---
id: r231-akroan-horse
title: The Horse's Soldiers go to the one who gave it
source: Akroan Horse ruling of 2013-09-15
rules: ["109.5"]
board:
  A: {hand: [{card: Akroan Horse, as: h}]}
play: [{enter: h}, {advance: {turn: 3, step: main1}}]
always: [h.controller==B, 'count(token=True,controller=A)==1', 'count(token=True,controller=B)==0']
---
id: r237-sunscour
title: Sunscour's other cost keeps sorcery timing
source: Sunscour ruling of 2006-07-15
rules: ["307.1"]
board:
  A: {hand: [{card: Sunscour, as: s}, 2 Elite Vanguard]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {advance: begin_combat}
  - {cast: s, using: alternative, illegal: true}
  - {advance: main2}
  - {cast: s, using: alternative}
always: [b.zone=="graveyard"]
---
id: r244-natures-lore
title: Nature's Lore finds any Forest
source: Nature's Lore ruling of 2008-08-01
rules: ["205.3i"]
board:
  A:
    hand: [{card: Nature's Lore, as: n}]
    library: [{card: Dryad Arbor, as: d}, {card: Tropical Island, as: t}, {card: Island, as: i}]
    mana: GG
play: [{cast: n}]
possible: [d.zone=="battlefield", t.zone=="battlefield"]
always: [i.zone=="library"]
---
id: r248-harrow
title: Harrow leaves the land play
source: Harrow ruling of 2004-10-04
rules: ["305.4"]
board:
  A:
    battlefield: [{card: Forest, tapped: true}]
    hand: [{card: Harrow, as: h}, {card: Island, as: i}]
    library: [3 Plains]
    mana: GGG
play: [{cast: h}, {land: i}]
possible: [count(type="land")==3]
---
id: r260-augur-of-autumn
title: Only the Augur's controller sees the top card
source: Augur of Autumn ruling of 2021-09-24
rules: ["401.5"]
board:
  A: {battlefield: [Augur of Autumn], library: [{card: Shock, as: s}, {card: Forest, as: f}]}
always: [s.visible_to(A), not s.visible_to(B), not f.visible_to(A)]
---
id: r266-pendant-of-prosperity
title: Your own Pendant pays you twice
source: Pendant of Prosperity ruling of 2019-08-23
rules: ["108.3"]
board:
  A: {battlefield: [{card: Pendant of Prosperity, as: p}], mana: CC}
play: [{activate: p}]
exactly: [{of: '(count(zone="hand",owner=A),count(type="land"))', are: ['(2,0)', '(1,1)', '(0,2)']}]
---
id: r311-blanket-of-night
title: A snow land under the Blanket stays snow
source: Blanket of Night ruling of 2006-10-15
rules: ["305.7"]
board:
  A: {battlefield: [Blanket of Night, {card: Snow-Covered Forest, as: f}]}
always: [f.is_a("snow"), f.is_a("Swamp"), f.is_a("Forest")]
---
id: r323-swerve
title: Swerve moves an Aura spell
source: Swerve ruling of 2010-03-01
rules: ["303.4a"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Rancor, as: r}], mana: G}
  B: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Swerve, as: s}], mana: UR}
play: [{cast: r, targets: [b], hold: true}, {cast: s, targets: [r]}]
always: [r.attached_to==g, r.controller==A]
---
id: r326-goblin-caves
title: A snow Mountain is a basic Mountain
source: Goblin Caves ruling of 2004-10-04
rules: ["205.4c"]
board:
  A:
    battlefield: [{card: Snow-Covered Mountain, as: m}, {card: Goblin Caves, attached: m}, {card: Goblin Piker, as: p}]
always: [p.toughness==3]
---
id: r346-wake-of-destruction
title: Wake of Destruction goes by name
source: Wake of Destruction ruling of 2004-10-04
rules: ["201.2"]
board:
  A: {hand: [{card: Wake of Destruction, as: w}], mana: RRRRRR}
  B:
    battlefield:
      - {card: Forest, as: a}
      - {card: Forest, as: b}
      - {card: Snow-Covered Forest, as: s}
      - {card: Bayou, as: y}
play: [{cast: w, targets: [a]}]
always: [b.zone=="graveyard", s.zone=="battlefield", y.zone=="battlefield"]
---
id: r426-xenograft
title: Xenograft names a real creature type
source: Xenograft ruling of 2011-06-01
rules: ["205.3e"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Xenograft, as: x}]}
play: [{enter: x}]
possible: [b.is_a("Sliver")]
always: [not b.is_a("Forest"), not b.is_a("Equipment"), not b.is_a("artifact")]
---
id: r429-immolation-shaman
title: The Shaman ignores cycling and graveyard abilities
source: Immolation Shaman ruling of 2019-01-25
rules: ["109.2"]
board:
  A: {hand: [{card: Lonely Sandbar, as: s}], graveyard: [{card: Reassembling Skeleton, as: k}], mana: UBB}
  B: {battlefield: [Immolation Shaman]}
play: [{activate: s}, {activate: k}]
always: [A.life==20, k.zone=="battlefield"]
---
id: r474-moonbow-illusionist
title: A changed land keeps its name and supertype
source: Moonbow Illusionist ruling of 2005-06-01
rules: ["305.7"]
board:
  A: {battlefield: [{card: Moonbow Illusionist, as: m}, Island], mana: CC}
  B: {battlefield: [{card: Karakas, as: k}]}
play: [{activate: m, targets: [k]}]
always: [k.name=="Karakas", k.is_a("legendary"), not k.is_a("basic")]
exactly: [{of: k.could_produce, are: ['"W"', '"U"', '"B"', '"R"', '"G"']}]
---
id: r482-ignorant-bliss
title: Nobody sees the blissful cards
source: Ignorant Bliss ruling of 2006-05-01
rules: ["406.3"]
board:
  A: {hand: [{card: Ignorant Bliss, as: i}, {card: Forest, as: f}], mana: RR}
play: [{cast: i}]
always: [f.zone=="exile", not f.visible_to(A), not f.visible_to(B)]
---
id: r487-oracle-of-mul-daya
title: The Oracle plays two lands off the top
source: Oracle of Mul Daya ruling of 2009-10-01
rules: ["305.2"]
board:
  A: {battlefield: [Oracle of Mul Daya], library: [{card: Forest, as: f}, {card: Island, as: i}, {card: Swamp, as: s}]}
play: [{land: i, illegal: true}, {land: f}, {land: i}, {land: s, illegal: true}]
always: [count(type="land")==2]
---
id: r500-rescue-from-the-underworld
title: A sacrificed token is not rescued
source: Rescue from the Underworld ruling of 2013-09-15
rules: ["111.8"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b, token: true}]
    graveyard: [{card: Hill Giant, as: g}]
    hand: [{card: Rescue from the Underworld, as: r}]
    mana: BBBBB
play: [{cast: r, targets: [g]}, {advance: {turn: 3, step: draw}}]
always: [g.zone=="battlefield", count(type="creature")==1]
---
id: r660-bloodline-pretender
title: The Pretender cannot name a card type
source: Bloodline Pretender ruling of 2021-02-05
rules: ["205.3e"]
board:
  A: {hand: [{card: Bloodline Pretender, as: p}, {card: Ornithopter, as: o}, {card: Memnite, as: m}]}
play: [{enter: p}, {enter: o}, {enter: m}]
exactly: [{of: p.power, are: [2, 3]}]
---
id: r670-essence-scatter
title: Essence Scatter counters an artifact creature
source: Essence Scatter ruling of 2009-10-01
rules: ["205.2b"]
board:
  A: {hand: [{card: Ornithopter, as: o}]}
  B: {hand: [{card: Essence Scatter, as: e}], mana: UU}
play: [{cast: o, hold: true}, {cast: e, targets: [o]}]
always: [o.zone=="graveyard"]
---
id: r688-tolsimir-wolfblood
title: Tolsimir's token is Voja, a Wolf
source: Tolsimir Wolfblood ruling of 2005-10-01
rules: ["111.4"]
board:
  A: {battlefield: [{card: Tolsimir Wolfblood, as: t}]}
play: [{activate: t}]
always: ['count(name="Voja",type="Wolf")==1', all(v.power==4 for v in objects(token=True))]
---
id: r737-civic-saber
title: The Saber ranges from nothing to five
source: Civic Saber ruling of 2012-10-01
rules: ["105.2"]
board:
  A:
    battlefield:
      - {card: Ornithopter, as: o}
      - {card: Civic Saber, attached: o}
      - {card: Fusion Elemental, as: f}
      - {card: Civic Saber, attached: f}
always: [o.power==0, f.power==13]
---
id: r742-darkest-hour
title: Darkest Hour leaves only black
source: Darkest Hour ruling of 2013-04-15
rules: ["105.3"]
board:
  A: {battlefield: [Darkest Hour, {card: Watchwolf, as: w}]}
always: [w.colors=="B"]
---
id: r789-liliana-of-the-dark-realms
title: Liliana counts the Swamp type
source: Liliana of the Dark Realms ruling of 2013-07-01
rules: ["205.3i"]
board:
  A: {battlefield: [{card: Liliana of the Dark Realms, as: l, counters: {loyalty: 4}}, Bayou, Watery Grave]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{activate: l, targets: [g], ability: 2}]
exactly: [{of: g.power, are: [1, 5]}]
---
id: r2098-gaeas-will
title: After Gaea's Will only tokens die
source: Gaea's Will ruling of 2021-06-18
rules: ["111.6"]
board:
  A:
    exile: [{card: Gaea's Will, as: w, counters: {time: 1}}]
    battlefield: [{card: Unruly Mob, as: m}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: t, token: true}]
play: [{advance: {turn: 3, step: main1}}, {destroy: [b, t]}]
exactly: [{of: '(b.zone,m.power)', are: ['("exile",2)', '("graveyard",3)']}]
---
id: r2663-cylian-sunsinger
title: The Sunsinger goes by its present name
source: Cylian Sunsinger ruling of 2009-02-01
rules: ["201.5"]
board:
  A:
    battlefield: [{card: Cylian Sunsinger, as: c}, {card: Grizzly Bears, as: b}]
    hand: [{card: Mirrorweave, as: m}]
    mana: RGWWWWW
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{activate: c, hold: true}, {cast: m, targets: [g]}]
always: [c.power==6, b.power==6, g.power==6]
---
id: r2804-imposter-mech
title: The Mech has none of its model's creature types
source: Imposter Mech ruling of 2022-02-18
rules: ["205.1a"]
board:
  A: {battlefield: [Hill Giant], hand: [{card: Imposter Mech, as: m}]}
  B: {battlefield: [Elite Vanguard]}
play: [{enter: m}, {activate: m}]
always: [m.is_a("creature"), not m.is_a("Human"), m.is_a("Vehicle")]
possible: [m.name=="Elite Vanguard"]
---
id: r3717-elspeth
title: An escaped Elspeth may activate again
source: Elspeth, Sun's Nemesis ruling of 2020-01-24
rules: ["400.7"]
board:
  A:
    battlefield: [{card: 'Elspeth, Sun''s Nemesis', as: e, counters: {loyalty: 3}}]
    graveyard: [4 Forest]
    mana: WWWWWW
play: [{activate: e, ability: 3}, {cast: e}, {activate: e, ability: 3}]
always: [A.life==30]
---
id: r3915-armory-automaton
title: Borrowed Equipment still speaks of its own controller
source: Armory Automaton ruling of 2016-11-08
rules: ["301.5d"]
board:
  A: {battlefield: [{card: Armory Automaton, as: a}]}
  B: {battlefield: [{card: Reaper's Talisman, as: t}], hand: [Forest]}
play: [{attack: [[a, B]]}, {advance: {turn: 3, step: main1}}, {attack: [[a, B]]}]
always: [A.life==20]
possible: [t.attached_to==a and t.triggered==2]
---
id: r4433-dragonsoul-knight
title: The Knight becomes only a Dragon
source: Dragonsoul Knight ruling of 2009-02-01
rules: ["205.1a"]
board:
  A: {battlefield: [{card: Dragonsoul Knight, as: k}], mana: WUBRG}
play: [{activate: k}]
always: [k.is_a("Dragon"), not k.is_a("Knight"), k.has("first strike")]
---
id: r6894-demonic-pact
title: The Pact remembers another player's choices
source: Demonic Pact ruling of 2015-06-22
rules: ["700.2"]
board:
  A: {battlefield: [{card: Demonic Pact, as: p}]}
play: [{advance: {turn: 3, step: main1}}, {gain_control: p, by: B}, {advance: {turn: 4, step: upkeep}}]
always: ['not (count(zone="hand",owner=A)==3 and count(zone="hand",owner=B)==3)']
possible: ['count(zone="hand",owner=A)==3', 'count(zone="hand",owner=B)==3']
---
id: r7077-flame-fusillade
title: A new land can use the Fusillade
source: Flame Fusillade ruling of 2005-10-01
rules: ["302.6"]
board:
  A: {hand: [{card: Flame Fusillade, as: f}, {card: Forest, as: l}], mana: RRRR}
play: [{land: l}, {cast: f, pay: []}, {activate: l, targets: [B]}]
always: [B.life==19]
---
id: r9027-stoneforge-masterwork
title: The Masterwork counts creatures, not shared types
source: Stoneforge Masterwork ruling of 2016-01-22
rules: ["205.3"]
for_all: {n: 0..}
board:
  A:
    battlefield:
      - {card: Elite Vanguard, as: v}
      - {card: Stoneforge Masterwork, attached: v}
      - {card: Elite Vanguard, count: n}
      - Soul Warden
      - Grizzly Bears
always: [v.power==3+n]
---
id: r227-pako
title: What Pako fetched is exiled when his player leaves
source: Pako, Arcane Retriever ruling of 2020-04-17
rules: ["800.4a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: "Pako, Arcane Retriever", as: p}, "Haldan, Avid Arcanist"]}
  B: {library: [{card: Forest, as: f}, Island]}
play: [{attack: [[p, B]]}, {advance: main2}, {land: f, by: A}, {concede: A}]
always: [f.zone == "exile"]
