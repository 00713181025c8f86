# Official rulings on replacement and prevention effects, restated

id: r140-temple-altisaur
title: The Altisaur's controller orders the preventions
source: Temple Altisaur ruling of 2018-01-19
rules: ["616.1"]
board:
  A: {battlefield: [Temple Altisaur, {card: Colossal Dreadmaw, as: d}, {card: Samite Healer, as: h}]}
play: [{activate: h, targets: [d]}, {damage: d, amount: 4}]
exactly: [{of: d.damage, are: [0, 1]}]
---
id: r195-iona
title: Iona's colour binds as soon as she is there
source: Iona, Shield of Emeria ruling of 2009-10-01
rules: ["614.12"]
board:
  A: {hand: [{card: 'Iona, Shield of Emeria', as: i}]}
  B:
    hand: [{card: Fusion Elemental, as: f}, Maelstrom Nexus, {card: Conflux, as: c}]
    mana: WUBRGCCC
    battlefield: [Vedalken Orrery]
play: [{enter: i, hold: true}, {cast: f, illegal: true}]
always: [i.triggered==0]
---
id: r343-zameck-guildmage
title: The Guildmage helps only later arrivals
source: Zameck Guildmage ruling of 2013-01-24
rules: ["614.1c"]
board:
  A: {battlefield: [{card: Zameck Guildmage, as: z}], hand: [{card: Grizzly Bears, as: b}], mana: GU}
play: [{activate: z, ability: 1}, {enter: b}]
always: [z.power==2, b.power==3]
---
id: r396-oonas-blackguard
title: The Blackguard helps a Rogue from another graveyard
source: Oona's Blackguard ruling of 2008-04-01
rules: ["614.12"]
board:
  A: {battlefield: [Oona's Blackguard], hand: [{card: Reanimate, as: r}], mana: B}
  B: {graveyard: [{card: Bane Alley Blackguard, as: b}]}
play: [{cast: r, targets: [b]}]
always: [b.counters("+1/+1")==1]
---
id: r421-neoform
title: Neoform's creature enters with one counter
source: Neoform ruling of 2019-05-03
rules: ["614.1c"]
board:
  A:
    battlefield: [Grizzly Bears]
    hand: [{card: Neoform, as: n}]
    library: [{card: Wind Drake, as: w}, Forest]
    mana: GU
play: [{cast: n}]
exactly: [{of: '(w.zone,w.counters("+1/+1"))', are: ['("library",0)', '("battlefield",1)']}]
---
id: r498-dictate-of-the-twin-gods
title: The damaged player orders doubling and prevention
source: Dictate of the Twin Gods ruling of 2014-04-26
rules: ["616.1"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}, Dictate of the Twin Gods]}
  B: {battlefield: [{card: Decorated Griffin, as: d}], mana: WW}
play: [{activate: d}, {attack: [[g, B]]}, {block: []}, {advance: main2}]
exactly: [{of: B.life, are: [16, 15]}]
---
id: r524-jace
title: A replaced draw is no loss even when winning is impossible
source: Jace, Wielder of Mysteries ruling of 2019-05-03
rules: ["614.6"]
board:
  A: {battlefield: ['Jace, Wielder of Mysteries'], library: []}
  B: {battlefield: [Platinum Angel]}
play: [{draw: A}]
always: [A.in_game, not A.won]
---
id: r598-szadek
title: The defender orders prevention and Szadek
source: Szadek, Lord of Secrets ruling of 2005-10-01
rules: ["616.1"]
board:
  A: {battlefield: [{card: 'Szadek, Lord of Secrets', as: s}]}
  B: {hand: [{card: Mending Hands, as: m}], mana: W}
play: [{cast: m, targets: [B]}, {attack: [[s, B]]}, {advance: main2}]
exactly: [{of: s.counters("+1/+1"), are: [1, 5]}]
---
id: r654-channel-harm
title: Damage from Channel Harm carries no deathtouch or lifelink
source: Channel Harm ruling of 2014-11-24
rules: ["615.5"]
board:
  A: {battlefield: [{card: Vampire Nighthawk, as: v}, {card: Indomitable Ancients, as: i}]}
  B: {hand: [{card: Channel Harm, as: c}], mana: WWWWWW}
play: [{cast: c, targets: [i]}, {attack: [[v, B]]}, {advance: main2}]
always: [A.life==20, B.life==20, i.zone=="battlefield"]
exactly: [{of: i.damage, are: [0, 2]}]
---
id: r761-fortune-thief
title: The Thief does nothing below 1 life
source: Fortune Thief ruling of 2018-03-16
rules: ["614.1a"]
board:
  A: {battlefield: [Fortune Thief, Platinum Angel], life: 1}
play: [{lose_life: A, amount: 3}, {damage: A, amount: 2}]
always: [A.life==-4]
---
id: r797-phantom-wurm
title: The Wurm loses one counter for simultaneous damage
source: Phantom Wurm ruling of 2021-03-19
rules: ["615.5"]
board:
  A: {battlefield: [{card: Phantom Wurm, as: w, counters: {+1/+1: 4}}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play: [{attack: [[w, B]]}, {block: [[a, w], [b, w]]}, {advance: main2}]
always: [w.counters("+1/+1")==3, w.damage==0]
---
id: r1502-whip-of-erebos
title: The Whip's exile is no ability of the creature
source: Whip of Erebos ruling of 2013-09-15
rules: ["614.1a"]
board:
  A:
    battlefield: [{card: Whip of Erebos, as: w}]
    graveyard: [{card: Grizzly Bears, as: b}]
    hand: [{card: Turn to Frog, as: t}]
    mana: BBBBUU
play: [{activate: w, targets: [b]}, {cast: t, targets: [b]}, {bounce: b}]
always: [b.zone=="exile"]
---
id: r3086-sages-of-the-anima
title: Only one Sages applies
source: Sages of the Anima ruling of 2009-05-01
rules: ["616.1"]
board:
  A: {battlefield: [2 Sages of the Anima], library: [7 Grizzly Bears]}
play: [{draw: A}]
always: ['count(zone="hand",owner=A)==3']
---
id: r4621-conspiracy
title: Conspiracy applies before entering replacements
source: Conspiracy ruling of 2017-09-29
rules: ["614.12"]
board:
  A: {battlefield: [{card: Conspiracy, chosen: Warrior}, Bramblewood Paragon], hand: [{card: Grizzly Bears, as: b}]}
play: [{enter: b}]
always: [b.power==3]
---
id: r5148-ward-of-piety
title: Redirected damage is still combat damage
source: Ward of Piety ruling of 2005-02-01
rules: ["614.9"]
board:
  A: {battlefield: [{card: Slith Firewalker, as: s}]}
  B: {battlefield: [{card: Hill Giant, as: g}, {card: Ward of Piety, as: w, attached: g}, 2 Plains]}
play: [{attack: [[s, B]]}, {block: [[g, s]]}, {activate: w, targets: [A]}, {advance: main2}]
always: [A.life==19, s.triggered==1]
---
id: r6424-plagiarize
title: Plagiarize steals a draw from an empty library
source: Plagiarize ruling of 2007-07-15
rules: ["614.11"]
board:
  A: {hand: [{card: Plagiarize, as: p}], mana: UUUU}
  B: {library: []}
play: [{cast: p, targets: [B]}, {draw: B}]
always: [B.in_game, 'count(zone="hand",owner=A)==1']
---
id: r6821-fae-offering
title: The Manufactor triples the Offering
source: Fae Offering ruling of 2021-06-18
rules: ["614.1a"]
board:
  A: {battlefield: [Fae Offering, Academy Manufactor], hand: [{card: Memnite, as: m}, {card: Shuko, as: s}], mana: C}
play: [{cast: m}, {cast: s}, {advance: end}]
always: [count(type="Clue")==3, count(type="Food")==3, count(type="Treasure")==3]
---
id: r7985-gather-specimens
title: Gather Specimens keeps X and hands over the trigger
source: Gather Specimens ruling of 2008-10-01
rules: ["616.1b"]
board:
  A: {hand: [{card: Endless One, as: e}, {card: Elvish Visionary, as: v}], mana: GGGGG}
  B: {hand: [{card: Gather Specimens, as: g}], mana: UUUUUU}
play: [{cast: g}, {cast: e, x: 3}, {cast: v}]
always: [e.controller==B, e.power==3, 'count(zone="hand",owner=B)==1']
---
id: r9215-hotheaded-giant
title: An uncast Giant counts a single red spell
source: Hotheaded Giant ruling of 2008-08-01
rules: ["614.1c"]
board:
  A: {hand: [Shock, {card: Hotheaded Giant, as: g}], mana: R}
play: [{cast: Shock, targets: [B]}, {enter: g}]
always: [g.power==4]
---
id: r10479-stonehorn-dignitary
title: The Dignitary skips the next combat, not this one
source: Stonehorn Dignitary ruling of 2021-03-19
rules: ["614.10"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {hand: [{card: Stonehorn Dignitary, as: s}]}
play: [{advance: begin_combat}, {enter: s}, {attack: [[b, B]]}, {block: []}, {advance: {turn: 3, step: main2}}]
always: [B.life==18]
---
id: r11702-obstinate-baloth
title: The Baloth's owner picks between it and the Leyline
source: Obstinate Baloth ruling of 2017-11-17
rules: ["616.1"]
board:
  A: {battlefield: [Leyline of the Void], hand: [{card: Mind Rot, as: m}], mana: BBB}
  B: {hand: [{card: Obstinate Baloth, as: o}]}
play: [{cast: m, targets: [B]}]
exactly: [{of: o.zone, are: ['"exile"', '"battlefield"']}]
---
id: r12410-adrix-and-nev
title: Doubled Fractals both get counters
source: Adrix and Nev, Twincasters ruling of 2021-06-18
rules: ["614.1a"]
board:
  A: {battlefield: ['Adrix and Nev, Twincasters'], hand: [{card: Fractal Summoning, as: f}], mana: GGGGG}
play: [{cast: f, x: 3}]
always: [count(token=True)==2, all(t.power==3 for t in objects(token=True))]
---
id: r12840-magebane-armor
title: The Armor lets redirected combat damage through
source: Magebane Armor ruling of 2009-10-01
rules: ["614.9"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Magebane Armor, attached: g}]}
  B: {battlefield: [Plains], hand: [{card: Harm's Way, as: h}]}
play: [{attack: [[b, B]]}, {cast: h, targets: [g]}, {advance: main2}]
possible: [g.damage==2]
---
id: r12920-cry-of-the-carnarium
title: The Cry exiles old corpses and new victims
source: Cry of the Carnarium ruling of 2019-01-25
rules: ["614.1a"]
board:
  A: {hand: [{card: Cry of the Carnarium, as: c}], mana: BBB, graveyard: [{card: Hill Giant, as: o}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}
play: [{destroy: a}, {cast: c}]
always: [a.zone=="exile", b.zone=="exile", o.zone=="graveyard"]
---
id: r751a-exquisite-archangel
title: A lone Archangel replaces a loss from damage
source: Exquisite Archangel ruling of 2017-02-09
rules: ["614.1a"]
board:
  A: {life: 5, battlefield: [{card: Exquisite Archangel, as: a}]}
play: [{damage: A, amount: 5}]
always: [A.life == 20, a.zone == "exile"]
