# Official rulings on continuous effects, restated

id: r117-keiga
title: Keiga's theft lasts
source: Keiga, the Tide Star ruling of 2017-11-17
rules: ["611.2a"]
board:
  A: {battlefield: [{card: 'Keiga, the Tide Star', as: k}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{destroy: k}, {advance: {turn: 3, step: main1}}]
always: [b.controller==A]
---
id: r161-ardent-dustspeaker
title: The Dustspeaker's cards stay playable without it
source: Ardent Dustspeaker ruling of 2021-04-16
rules: ["611.2a"]
board:
  A: {battlefield: [{card: Ardent Dustspeaker, as: d}], graveyard: [Shock], library: [{card: Forest, as: f}, Island]}
play: [{attack: [[d, B]]}, {gain_control: d, by: B}, {advance: main2}, {land: f, by: A}]
always: [f.zone=="battlefield", f.controller==A]
---
id: r207-animating-faerie
title: Crewing a Vehicle brought to life keeps base 0/0
source: Animating Faerie // Bring to Life ruling of 2019-10-04
rules: ["613.4b"]
board:
  A:
    battlefield: [{card: Sky Skiff, as: s}, Grizzly Bears]
    hand: [{card: Animating Faerie, as: f}, {card: Ensoul Artifact, as: e}]
    mana: UUUUU
play: [{cast: Bring to Life, targets: [s]}, {activate: s}, {check: [s.power==4]}, {cast: e, targets: [s]}]
always: [s.power==9]
---
id: r272-kiora-bests-the-sea-god
title: Later permanents escape Kiora's second chapter
source: Kiora Bests the Sea God ruling of 2020-01-24
rules: ["611.2c"]
step: upkeep
board:
  A: {battlefield: [{card: Kiora Bests the Sea God, counters: {lore: 1}}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}], hand: [{card: Hill Giant, as: b}]}
play: [{advance: main1}, {enter: b}, {tap: b}, {advance: {turn: 2, step: main1}}]
always: [a.tapped, not b.tapped]
---
id: r296-mu-yanling
title: Yanling's bonus skips later fliers
source: Mu Yanling, Celestial Wind ruling of 2019-07-12
rules: ["611.2c"]
board:
  A:
    battlefield:
      - {card: 'Mu Yanling, Celestial Wind', as: m, counters: {loyalty: 8}}
      - {card: Wind Drake, as: d}
      - {card: Grizzly Bears, as: b}
    hand: [Jump]
    mana: U
play: [{activate: m, ability: 3}, {cast: Jump, targets: [b]}]
always: [d.power==7, b.power==2]
---
id: r420-rain-of-filth
title: Rain of Filth misses a later land
source: Rain of Filth ruling of 2004-10-04
rules: ["611.2c"]
board:
  A:
    battlefield: [{card: Forest, as: a, tapped: true}]
    hand: [{card: Rain of Filth, as: r}, {card: Island, as: b}]
    mana: B
play: [{cast: r}, {land: b}, {tap: b}, {activate: b, illegal: true}, {activate: a}]
always: [A.pool=="B", a.zone=="graveyard"]
---
id: r507-vraska
title: Vraska's bonus skips later creatures
source: Vraska, Scheming Gorgon ruling of 2018-01-19
rules: ["611.2c"]
board:
  A:
    battlefield: [{card: 'Vraska, Scheming Gorgon', as: v}, {card: Hill Giant, as: g}]
    hand: [{card: Grizzly Bears, as: b}]
play: [{activate: v, ability: 1}, {enter: b}]
always: [g.power==4, b.power==2]
---
id: r568-glint-hawk-idol
title: The Idol's animation overrides setting effects only
source: Glint Hawk Idol ruling of 2011-01-01
rules: ["613.4b"]
board:
  A: {battlefield: [{card: Glint Hawk Idol, as: i}], hand: [Giant Growth, {card: Diminish, as: d}], mana: WWGU}
play: [{activate: i}, {cast: Giant Growth, targets: [i]}, {cast: d, targets: [i]}, {check: [i.power==4]}, {activate: i}]
always: [i.power==5]
---
id: r615-flaying-tendrils
title: The Tendrils exile later creatures but do not shrink them
source: Flaying Tendrils ruling of 2016-01-22
rules: ["611.2c"]
board:
  A: {hand: [{card: Flaying Tendrils, as: f}, {card: Grizzly Bears, as: b}], mana: BBB}
play: [{cast: f}, {enter: b}, {check: [b.power==2]}, {destroy: b}]
always: [b.zone=="exile"]
---
id: r685-shapesharer
title: Shapesharer's copy ends with a skipped untap step too
source: Shapesharer ruling of 2007-10-01
rules: ["611.2a"]
board:
  A: {battlefield: [{card: Shapesharer, as: s}], mana: UUU}
  B: {battlefield: [{card: Hill Giant, as: g}, Stasis, 2 Island]}
play:
  - {activate: s, targets: [s, g]}
  - {advance: {turn: 2, step: end}}
  - {check: [s.name=="Hill Giant"]}
  - {advance: {turn: 3, step: upkeep}}
always: [s.name=="Shapesharer"]
---
id: r706-death-baron
title: A Skeleton Baron boosts itself
source: Death Baron ruling of 2018-07-13
rules: ["613.1"]
board:
  A: {battlefield: [{card: Death Baron, as: d}], hand: [{card: Maskwood Nexus, as: m}]}
play: [{check: [d.power==2]}, {enter: m}]
always: [d.power==3, d.has("deathtouch")]
---
id: r707-death-baron
title: A Skeleton Zombie gets the Baron's bonus once
source: Death Baron ruling of 2018-07-13
rules: ["613.4c"]
board:
  A: {battlefield: [Death Baron, {card: Woodland Changeling, as: w}]}
always: [w.power==3]
---
id: r777-rally-the-forces
title: The Rally's bonus outlasts combat
source: Rally the Forces ruling of 2011-06-01
rules: ["611.2c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, 3 Mountain], hand: [{card: Rally the Forces, as: r}]}
play: [{attack: [[b, B]]}, {cast: r}, {advance: main2}]
always: [b.power==3, b.has("first strike")]
---
id: r917-saddled-rimestag
title: The Rimestag remembers an earlier creature
source: Saddled Rimestag ruling of 2019-06-14
rules: ["611.3a"]
board:
  A: {hand: [{card: Grizzly Bears, as: b}, {card: Saddled Rimestag, as: s}]}
play: [{enter: b}, {destroy: b}, {enter: s}]
always: [s.power==4]
---
id: r1300-ray-of-frost
title: A self-animating red permanent stays a creature under the Ray
source: Ray of Frost ruling of 2021-07-23
rules: ["613.6"]
board:
  A:
    battlefield: [{card: 'Purphoros, God of the Forge', as: p}, 2 Ball Lightning]
    hand: [{card: Ray of Frost, as: r}]
    mana: UU
play: [{cast: r, targets: [p]}]
always: [p.is_a("creature"), not p.has("indestructible")]
---
id: r1300a-ray-of-frost
title: The Ray strips Gideon turned red but leaves him a 4/4
source: A case beside the ruling on Ray of Frost (2021-07-23)
rules: ["613.6"]
board:
  A:
    battlefield: [{card: Gideon Blackblade, as: p}]
    hand: [{card: Ray of Frost, as: r}, {card: Crimson Wisps, as: w}]
    mana: UUR
play: [{cast: r, targets: [p]}, {cast: w, targets: [p]}]
always: [p.is_a("creature"), p.power==4, not p.has("indestructible")]
---
id: r1389-ivory-guardians
title: Ivory Guardians add up
source: Ivory Guardians ruling of 2009-10-01
rules: ["613.4c"]
for_all: {n: 0..}
board:
  A: {battlefield: [{card: Ivory Guardians, as: a}, {card: Ivory Guardians, count: n}]}
  B: {battlefield: [Hill Giant]}
always: [a.power==4+n]
---
id: r1881-mistform-ultimus
title: Ultimus keeps its types without abilities
source: Mistform Ultimus ruling of 2006-09-25
rules: ["613.1d"]
board:
  A: {battlefield: [{card: Mistform Ultimus, as: m}, Humility]}
always: [m.is_a("Goblin")]
---
id: r3799-everflame-eidolon
title: The Eidolon does not inherit its host's bonus
source: Everflame Eidolon ruling of 2014-02-01
rules: ["611.2c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Everflame Eidolon, as: e}], mana: RRRR}
play: [{cast: e, targets: [b], using: bestow}, {activate: e}, {check: [b.power==4]}, {destroy: b}]
always: [e.power==1]
---
id: r3874-gwafa-hazid
title: Bribes work only with a Gwafa
source: Gwafa Hazid, Profiteer ruling of 2009-02-01
rules: ["611.3b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b, counters: {bribery: 1}}]}
  B: {battlefield: [{card: 'Gwafa Hazid, Profiteer', as: g}]}
play: [{advance: begin_combat}, {destroy: g}, {attack: [[b, B]]}, {advance: main2}]
always: [B.life==18]
---
id: r4249-taigam
title: Rebound stays after Taigam has left
source: Taigam, Ojutai Master ruling of 2017-08-25
rules: ["611.2a"]
board:
  A: {battlefield: [{card: 'Taigam, Ojutai Master', as: t}, Mountain], hand: [{card: Shock, as: s}]}
play:
  - {attack: [[t, B]]}
  - {cast: s, targets: [B], hold: true}
  - {resolve: 1}
  - {destroy: t}
  - {check: [s.zone=="exile"]}
  - {advance: {turn: 3, step: draw}}
possible: [B.life==16]
---
id: r4518-stoneshock-giant
title: The Giant stops a creature that lost flying later
source: Stoneshock Giant ruling of 2013-09-15
rules: ["611.2c"]
board:
  A: {battlefield: [{card: Stoneshock Giant, as: s}], hand: [{card: Canopy Claws, as: c}], mana: RRRRRRRRG}
  B: {battlefield: [{card: Wind Drake, as: w}]}
play: [{activate: s}, {cast: c, targets: [w]}, {attack: [[s, B]]}, {block: [[w, s]], illegal: true}]
always: [s.power==8]
---
id: r4820-ojutai
title: Two of Ojutai's freezes last one untap step
source: Ojutai, Soul of Winter ruling of 2014-11-24
rules: ["611.2a"]
board:
  A: {battlefield: [{card: 'Ojutai, Soul of Winter', as: o}, {card: Shivan Dragon, as: d}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {attack: [[o, B], [d, B]]}
  - {advance: {turn: 2, step: main1}}
  - {check: [b.tapped]}
  - {advance: {turn: 4, step: main1}}
always: [not b.tapped]
---
id: r7293d-aethersnatch
title: Aethersnatch does take a spell
source: A case beside the ruling on Perplexing Chimera (2014-02-01)
rules: ["613.1b"]
board:
  A: {hand: [{card: Divination, as: d}], mana: UUU}
  B: {hand: [{card: Aethersnatch, as: s}], mana: UUUUUU}
play: [{cast: d, hold: true}, {cast: s, targets: [d]}]
always: ['count(zone="hand",owner=B)==2']
---
id: r10696-phantasmal-fiend
title: The Fiend's switch applies last
source: Phantasmal Fiend ruling of 2008-10-01
rules: ["613.4d"]
board:
  A: {battlefield: [{card: Phantasmal Fiend, as: f}], mana: BBUU}
play: [{activate: f, ability: 1}, {activate: f, ability: 2}, {activate: f, ability: 1}]
always: [f.power==3, f.toughness==3]
---
id: r12511-wild-slash
title: The Slash's rule outlasts the big creature
source: Wild Slash ruling of 2014-11-24
rules: ["611.2c"]
board:
  A: {battlefield: [{card: Craw Wurm, as: w}], hand: [{card: Wild Slash, as: s}], mana: R}
  B: {battlefield: [{card: 'Cho-Manno, Revolutionary', as: c}]}
play: [{cast: s, targets: [B]}, {destroy: w}, {damage: c}]
always: [c.damage==1]
---
id: r12549-tidebinder-mage
title: A Mage lost in response taps but does not lock
source: Tidebinder Mage ruling of 2013-07-01
rules: ["611.2b"]
board:
  A: {hand: [{card: Tidebinder Mage, as: t}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {enter: t, hold: true}
  - {gain_control: t, by: B, hold: true}
  - {gain_control: t, by: A}
  - {check: [b.tapped]}
  - {advance: {turn: 2, step: main1}}
always: [not b.tapped]
