# Official rulings on triggered abilities, restated

id: r003-lightning-cloud
title: Lightning Cloud works even if the red spell is countered
source: Lightning Cloud ruling of 2004-10-04
rules: ["603.2"]
board:
  A: {battlefield: [{card: Lightning Cloud, as: l}], hand: [{card: Shock, as: s}], mana: RR}
  B: {hand: [Counterspell], mana: UU}
play: [{cast: s, targets: [A], hold: true}, {cast: Counterspell, targets: [s]}]
always: [l.triggered==1, s.zone=="graveyard"]
exactly: [{of: A.life+B.life, are: [39, 40]}]
---
id: r024-rushing-tide-zubera
title: The Zubera adds up damage from two sources
source: Rushing-Tide Zubera ruling of 2005-06-01
rules: ["603.4"]
board:
  A: {battlefield: [{card: Rushing-Tide Zubera, as: z}], hand: [2 Shock], mana: RR}
play: [{cast: Shock, targets: [z]}, {cast: Shock, targets: [z]}]
always: ['count(zone="hand",owner=A)==3']
---
id: r039-captain-lannery-storm
title: Treasures that pay for Lannery give her no bonus
source: Captain Lannery Storm ruling of 2017-09-29
rules: ["603.2"]
board:
  A: {hand: [{card: Captain Lannery Storm, as: l}, {card: Prosperous Pirates, as: p}], mana: R}
play: [{enter: p}, {cast: l}]
always: [l.power==2, l.triggered==0, count(type="Treasure")==0]
---
id: r063-bloodlord-of-vaasgoth
title: A Clone that copies a Vampire gets no bloodthirst from the Bloodlord
source: Bloodlord of Vaasgoth ruling of 2011-09-22
rules: ["603.2"]
board:
  A: {battlefield: [{card: Bloodlord of Vaasgoth, as: v}, Barony Vampire], hand: [{card: Clone, as: c}], mana: UUUU}
play: [{damage: B}, {cast: c}]
always: [v.triggered==0, 'implies(c.name=="Barony Vampire", c.counters("+1/+1")==0)']
possible: [c.name=="Barony Vampire"]
---
id: r099-judith
title: Judith triggers on her own death
source: Judith, the Scourge Diva ruling of 2019-01-25
rules: ["603.10a"]
board:
  A: {battlefield: [{card: 'Judith, the Scourge Diva', as: j}]}
play: [{destroy: j}]
always: [A.life+B.life==39]
---
id: r107-edric
title: Edric lets his controller draw
source: Edric, Spymaster of Trest ruling of 2011-09-22
rules: ["603.2"]
board:
  A: {battlefield: ['Edric, Spymaster of Trest', {card: Grizzly Bears, as: b}]}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: [{of: 'count(zone="hand",owner=A)', are: [0, 1]}]
always: ['count(zone="hand",owner=B)==0']
---
id: r164-asylum-visitor
title: The nonactive player's Visitor resolves first
source: Asylum Visitor ruling of 2016-04-08
rules: ["603.3b"]
board:
  A: {battlefield: [Asylum Visitor]}
  B: {battlefield: [Asylum Visitor]}
play: [{advance: {turn: 2, step: upkeep}}, {resolve: all}]
always: [A.life==19, B.life==19]
---
id: r165-questing-beast
title: Questing Beast without a planeswalker to hit
source: Questing Beast ruling of 2019-10-04
rules: ["603.3d"]
board:
  A: {battlefield: [{card: Questing Beast, as: q}, {card: Jace Beleren, as: j}]}
play: [{attack: [[q, B]]}, {advance: main2}]
always: [B.life==16, j.counters("loyalty")==3]
---
id: r174-adeliz
title: Adeliz grows for a countered spell
source: Adeliz, the Cinder Wind ruling of 2018-04-27
rules: ["603.3"]
board:
  A: {battlefield: [{card: 'Adeliz, the Cinder Wind', as: a}], hand: [{card: Shock, as: s}], mana: R}
  B: {hand: [Counterspell], mana: UU}
play: [{cast: s, targets: [B], hold: true}, {cast: Counterspell, targets: [s]}]
always: [a.power==3, B.life==20]
---
id: r181-druids-repository
title: The Repository triggers per attacker
source: Druids' Repository ruling of 2012-05-01
rules: ["603.2c"]
board:
  A: {battlefield: [{card: Druids' Repository, as: d}, {card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play: [{attack: [[a, B], [b, B]]}]
always: [d.counters("charge")==2]
---
id: r194-mycosynth-wellspring
title: The Wellspring triggers twice if it dies at once
source: Mycosynth Wellspring ruling of 2011-06-01
rules: ["603.6c"]
board:
  A: {hand: [{card: Mycosynth Wellspring, as: w}], library: [3 Forest]}
play: [{enter: w, hold: true}, {destroy: w}]
exactly: [{of: 'count(zone="hand",owner=A)', are: [0, 1, 2]}]
---
id: r254-domestication
title: Domestication takes a big creature until the end step
source: Domestication ruling of 2010-06-15
rules: ["603.4"]
board:
  A: {hand: [{card: Domestication, as: d}], mana: UUUU}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play: [{cast: d, targets: [w]}, {check: [w.controller==A]}, {advance: end}]
always: [w.controller==B]
---
id: r274-kestia
title: Kestia draws once for an enchanted enchantment creature
source: Kestia, the Cultivator ruling of 2018-07-13
rules: ["603.2c"]
board:
  A: {battlefield: [{card: 'Kestia, the Cultivator', as: k}, {card: Holy Strength, attached: k}]}
play: [{attack: [[k, B]]}]
always: ['count(zone="hand",owner=A)==1']
---
id: r286-the-scorpion-god
title: The Scorpion God returns in the same turn
source: The Scorpion God ruling of 2017-07-14
rules: ["603.7"]
board:
  A: {battlefield: [{card: The Scorpion God, as: s}]}
play: [{destroy: s}, {advance: end}]
always: [s.zone=="hand"]
---
id: r290-aria-of-flame
title: Aria of Flame burns for a countered spell
source: Aria of Flame ruling of 2019-06-14
rules: ["603.3"]
board:
  A: {battlefield: [Aria of Flame], hand: [{card: Divination, as: d}], mana: UUU}
  B: {hand: [Counterspell], mana: UU}
play: [{cast: d, hold: true}, {cast: Counterspell, targets: [d]}]
always: [A.life+B.life==39]
---
id: r313-jace
title: Jace's emblem works on its owner's turn too
source: Jace, Unraveler of Secrets ruling of 2016-04-08
rules: ["603.2"]
board:
  A: {battlefield: [{card: 'Jace, Unraveler of Secrets', as: j, counters: {loyalty: 9}}]}
  B: {hand: [{card: Shock, as: s}, {card: Lightning Bolt, as: l}], mana: RR}
play: [{activate: j, ability: 3}, {cast: s, targets: [A]}, {cast: l, targets: [A]}]
always: [A.life==17]
---
id: r329-sentinel-of-the-pearl-trident
title: The card returns without the Sentinel
source: Sentinel of the Pearl Trident ruling of 2020-08-07
rules: ["603.7"]
board:
  A: {battlefield: [{card: Ornithopter, as: o}], hand: [{card: Sentinel of the Pearl Trident, as: s}]}
play: [{enter: s}, {destroy: s}, {advance: end}]
always: [o.zone=="battlefield"]
possible: [o.new_object]
---
id: r360-archfiend-of-spite
title: The Archfiend triggers on lethal damage
source: Archfiend of Spite ruling of 2019-08-23
rules: ["603.2"]
board:
  A: {battlefield: [{card: Enormous Baloth, as: e}, 7 Forest]}
  B: {battlefield: [{card: Archfiend of Spite, as: a}]}
play: [{attack: [[e, B]]}, {block: [[a, e]]}, {advance: main2}]
exactly: [{of: '(A.life,count(controller=A))', are: ['(13,8)', '(20,1)']}]
---
id: r367-soul-snuffers
title: The Snuffers shrink themselves
source: Soul Snuffers ruling of 2008-08-01
rules: ["603.6a"]
board:
  A: {hand: [{card: Soul Snuffers, as: s}]}
play: [{enter: s}]
always: [s.power==2]
---
id: r379-lagonna-band-elder
title: The Elder checks for an enchantment twice
source: Lagonna-Band Elder ruling of 2013-09-15
rules: ["603.4"]
board:
  A:
    battlefield: [{card: Glorious Anthem, as: g}]
    hand: [{card: Lagonna-Band Elder, as: e}, {card: Lagonna-Band Elder, as: f}]
play: [{enter: e, hold: true}, {destroy: g}, {enter: f}]
always: [A.life==20, e.triggered==1, f.triggered==0]
---
id: r405-ulrich-of-the-krallenhorde
title: One spell each does not turn Ulrich back
source: Ulrich of the Krallenhorde // Ulrich, Uncontested Alpha ruling of 2016-07-13
rules: ["603.4"]
board:
  A: {battlefield: [{card: 'Ulrich, Uncontested Alpha', as: u}], hand: [{card: Shock, as: a}], mana: R}
  B: {hand: [{card: Shock, as: b}], mana: R}
play: [{cast: a, targets: [B]}, {cast: b, targets: [A]}, {advance: {turn: 2, step: draw}}]
always: ['u.name=="Ulrich, Uncontested Alpha"']
---
id: r450-kheru-bloodsucker
title: A big Bloodsucker sees its own death
source: Kheru Bloodsucker ruling of 2014-09-20
rules: ["603.10a"]
board:
  A: {battlefield: [{card: Kheru Bloodsucker, as: k, counters: {+1/+1: 2}}]}
play: [{destroy: k}]
always: [B.life==18, A.life==22]
---
id: r545-bloodbriar
title: Bloodbriar grows before the spell it fed resolves
source: Bloodbriar ruling of 2020-08-07
rules: ["603.3"]
board:
  A:
    battlefield: [{card: Bloodbriar, as: b}, {card: Forest, tapped: true}]
    hand: [{card: Shard Volley, as: s}]
    mana: R
play: [{cast: s, targets: [b]}]
always: [b.zone=="battlefield", b.damage==3]
---
id: r558-regal-bloodlord
title: The Bloodlord sees life gained before it came
source: Regal Bloodlord ruling of 2018-07-13
rules: ["603.4"]
board:
  A: {hand: [{card: Regal Bloodlord, as: r}]}
play: [{gain_life: A}, {lose_life: A, amount: 3}, {enter: r}, {advance: end}]
always: [count(token=True)==1]
---
id: r561-tenacious-dead
title: Borrowed Tenacious Dead go home
source: Tenacious Dead ruling of 2013-07-01
rules: ["603.3a"]
board:
  A: {battlefield: [{card: Tenacious Dead, as: t, owner: B}], mana: BB}
play: [{destroy: t}]
exactly: [{of: '(t.controller,A.mana())', are: ['(B,0)', '(None,2)']}]
---
id: r569-hatchery-spider
title: The Spider's trigger works though it is countered
source: Hatchery Spider ruling of 2018-10-05
rules: ["603.3"]
board:
  A:
    hand: [{card: Hatchery Spider, as: s}]
    graveyard: [Hill Giant]
    library: [{card: Llanowar Elves, as: e}, Forest]
    mana: GGGGGGG
  B: {hand: [Counterspell], mana: UU}
play: [{cast: s, hold: true}, {cast: Counterspell, targets: [s]}]
exactly: [{of: e.zone, are: ['"battlefield"', '"library"']}]
---
id: r588-go-shintai-of-boundless-vigor
title: The Go-Shintai counts Shrines when its reflexive trigger resolves
source: Go-Shintai of Boundless Vigor ruling of 2022-02-18
rules: ["603.12"]
board:
  A:
    battlefield: [{card: Go-Shintai of Boundless Vigor, as: g}, Forest]
    hand: [{card: Honden of Cleansing Fire, as: h}]
play: [{advance: end, hold: true}, {resolve: 1}, {enter: h}]
exactly: [{of: g.power, are: [1, 3]}]
---
id: r661-soulblade-corrupter
title: A counter after attacking is too late for the Corrupter
source: Soulblade Corrupter ruling of 2018-06-08
rules: ["603.2"]
board:
  A: {battlefield: [Soulblade Corrupter, {card: Grizzly Bears, as: b}]}
play: [{attack: [[b, B]], hold: true}, {add_counters: b, kind: +1/+1}]
always: [not b.has("deathtouch")]
---
id: r679-ruinous-minotaur
title: The Minotaur's noncombat damage costs a land
source: Ruinous Minotaur ruling of 2009-10-01
rules: ["603.2"]
board:
  A: {battlefield: [{card: Ruinous Minotaur, as: m}, {card: Mountain, as: l}]}
play: [{damage: B, from: m}]
always: [l.zone=="graveyard"]
---
id: r694-soot-imp
title: The Imp hurts its controller
source: Soot Imp ruling of 2008-08-01
rules: ["603.2"]
board:
  A: {battlefield: [Soot Imp], hand: [{card: Memnite, as: m}]}
play: [{cast: m}]
always: [A.life==19]
---
id: r697-kiyomaro
title: Kiyomaro checks again on resolution
source: Kiyomaro, First to Stand ruling of 2005-06-01
rules: ["603.4"]
board:
  A: {battlefield: [{card: 'Kiyomaro, First to Stand', as: k}], hand: [6 Forest, {card: Island, as: i}]}
play: [{damage: B, from: k, hold: true}, {exile: i}]
always: [A.life==20, k.triggered==1]
---
id: r700-bloodline-pretender
title: The Pretender sees a creature entering with it
source: Bloodline Pretender ruling of 2021-02-05
rules: ["603.6a"]
board:
  A: {hand: [{card: Bloodline Pretender, as: p}, {card: Grizzly Bears, as: b}]}
play: [{enter: [p, b]}]
exactly: [{of: p.power, are: [2, 3]}]
---
id: r725-rayne
title: Rayne triggers per target
source: Rayne, Academy Chancellor ruling of 2004-10-04
rules: ["603.2c"]
board:
  A: {hand: [{card: Twin Bolt, as: t}], mana: RR}
  B: {battlefield: [{card: 'Rayne, Academy Chancellor', as: r}, {card: Grizzly Bears, as: b}]}
play: [{cast: t, targets: [b, B]}]
always: [r.triggered==2]
---
id: r771-thunderous-snapper
title: The Snapper draws for a countered spell
source: Thunderous Snapper ruling of 2019-10-04
rules: ["603.3"]
board:
  A: {battlefield: [Thunderous Snapper], hand: [{card: Craw Wurm, as: w}], mana: GGGGGG}
  B: {hand: [Counterspell], mana: UU}
play: [{cast: w, hold: true}, {cast: Counterspell, targets: [w]}]
always: ['count(zone="hand",owner=A)==1']
---
id: r1554-phyrexian-devourer
title: The Devourer triggers again when countered
source: Phyrexian Devourer ruling of 2011-09-22
rules: ["603.8"]
board:
  A: {battlefield: [{card: Phyrexian Devourer, as: p}], hand: [{card: Stifle, as: s}], mana: U}
play: [{add_counters: p, kind: +1/+1, amount: 6, hold: true}, {cast: s}]
always: [p.zone=="graveyard", p.triggered==2]
---
id: r1635-angel-of-condemnation
title: The Angel's flicker works without her
source: Angel of Condemnation ruling of 2017-07-14
rules: ["603.7"]
board:
  A: {battlefield: [{card: Angel of Condemnation, as: a}], mana: WWW}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{activate: a, targets: [b], hold: true, ability: 1}, {destroy: a}, {check: [b.zone=="exile"]}, {advance: end}]
always: [b.zone=="battlefield"]
---
id: r2254-luminarch-ascension
title: The Ascension sees a loss from before it came
source: Luminarch Ascension ruling of 2018-03-16
rules: ["603.4"]
active: B
board:
  A: {hand: [{card: Luminarch Ascension, as: l}]}
play: [{lose_life: A}, {gain_life: A, amount: 5}, {enter: l}, {advance: end}]
always: [l.triggered==0]
---
id: r4362-twinflame
title: Doubled Twinflame tokens are all exiled, a Clone of one is not
source: Twinflame ruling of 2014-04-26
rules: ["603.7c"]
board:
  A:
    battlefield: [Doubling Season, {card: Grizzly Bears, as: b}]
    hand: [{card: Twinflame, as: t}, {card: Clone, as: c}]
    mana: RR
play: [{cast: t, targets: [b]}, {check: [count(token=True)==2]}, {destroy: b}, {enter: c}, {advance: end}]
always: [count(token=True)==0]
possible: [c.zone=="battlefield" and c.has("haste")]
---
id: r5500-attended-healer
title: The Healer misses a second gain
source: Attended Healer ruling of 2020-09-25
rules: ["603.2"]
board:
  A: {hand: [{card: Attended Healer, as: h}]}
play: [{gain_life: A}, {enter: h}, {gain_life: A}]
always: [count(token=True)==0]
---
id: r8308-chandras-pyreling
title: The Pyreling triggers per opponent
source: Chandra's Pyreling ruling of 2020-06-23
rules: ["603.2c"]
players: [A, B, C, D]
board:
  A: {battlefield: [{card: Chandra's Pyreling, as: p}], hand: [{card: Boltwave, as: b}], mana: R}
play: [{cast: b}]
always: [p.power==4]
---
id: r8859-blaze-commando
title: The Commando triggers once for one sentence of damage
source: Blaze Commando ruling of 2013-04-15
rules: ["603.2c"]
board:
  A: {battlefield: [Blaze Commando], hand: [{card: Punish the Enemy, as: p}], mana: RRRRR}
  B: {battlefield: [{card: Wall of Stone, as: w}]}
play: [{cast: p, targets: [B, w]}]
always: [count(token=True)==2]
---
id: r9548-phylactery-lich
title: Any phylactery keeps both Liches
source: Phylactery Lich ruling of 2018-07-13
rules: ["603.8"]
board:
  A:
    battlefield:
      - {card: Phylactery Lich, as: a}
      - {card: Phylactery Lich, as: b}
      - {card: Shuko, as: s, counters: {phylactery: 1}}
      - {card: Bonesplitter, counters: {phylactery: 1}}
play: [{destroy: s}]
always: [a.zone=="battlefield", b.zone=="battlefield"]
---
id: r9564-lone-revenant
title: A doomed companion still stops the Revenant
source: Lone Revenant ruling of 2012-05-01
rules: ["603.4"]
board:
  A: {battlefield: [{card: Lone Revenant, as: l}, {card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{attack: [[l, B], [b, B]]}, {block: [[g, b]]}, {advance: main2}]
always: [l.triggered==0]
---
id: r9798-obelisk-spider
title: A dead Spider places a counter but drains nothing
source: Obelisk Spider ruling of 2017-07-14
rules: ["603.2"]
board:
  A: {battlefield: [{card: Obelisk Spider, as: o}]}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play: [{attack: [[o, B]]}, {block: [[w, o]]}, {advance: main2}]
always: [w.counters("-1/-1")==1, B.life==20]
---
id: r11986-anointer-priest
title: Two embalmed Priests gain four
source: Anointer Priest ruling of 2017-04-18
rules: ["603.6a"]
board:
  A: {battlefield: [Anointed Procession], graveyard: [{card: Anointer Priest, as: p}], mana: WWWW}
play: [{activate: p}]
always: [A.life==24]
---
id: r2272-flummoxed-cyclops
title: The Cyclops cannot block though only one attacker is left
source: Flummoxed Cyclops ruling of 2020-01-24
rules: ["603.2"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
  B: {battlefield: [{card: Flummoxed Cyclops, as: f}]}
play: [{attack: [[a, B], [b, B]], hold: true}, {destroy: b}, {block: [[f, a]], illegal: true}, {advance: main2}]
always: [B.life == 18]
