# Official rulings on keyword abilities, restated

id: r265-teferis-protection
title: Attachments phase back in attached
source: Teferi's Protection ruling of 2017-08-25
rules: ["702.26g"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: Bonesplitter, as: s, attached: b}]
    hand: [{card: Teferi's Protection, as: t}]
    mana: WWW
  B: {battlefield: [{card: Pacifism, as: p, attached: b}]}
play: [{cast: t}, {advance: {turn: 3, step: main1}}]
always: [s.attached_to==b, p.attached_to==b, b.power==4]
---
id: r376-narset-transcendent
title: A self-exiling spell does not rebound
source: Narset Transcendent ruling of 2015-02-25
rules: ["702.88a"]
board:
  A:
    battlefield: [{card: Narset Transcendent, as: n}]
    hand: [{card: Treasured Find, as: t}]
    graveyard: [{card: Forest, as: f}, Island]
    mana: BG
play: [{activate: n, ability: 2}, {cast: t, targets: [f]}, {advance: {turn: 3, step: main1}}]
always: [t.zone=="exile", 'count(zone="graveyard",owner=A)==1']
---
id: r386-inspiring-refrain
title: Any removal of the last time counter lets the Refrain be cast
source: Inspiring Refrain ruling of 2021-04-16
rules: ["702.62a"]
cards: [{name: Sand Thief, cost: '{0}', type: Instant, text: Remove a time counter from target card in exile.}]
board:
  A: {exile: [{card: Inspiring Refrain, as: r, counters: {time: 1}}], hand: [{card: Sand Thief, as: t}]}
play: [{cast: t, targets: [r]}]
possible: ['count(zone="hand",name="Wastes")==2 and r.counters("time")==3']
---
id: r411-crucible-of-worlds
title: The Crucible does not allow cycling from the graveyard
source: Crucible of Worlds ruling of 2018-07-13
rules: ["702.29a"]
board:
  A: {battlefield: [Crucible of Worlds], graveyard: [{card: Lonely Sandbar, as: s}], mana: U}
play: [{activate: s, by: A, illegal: true}, {land: s}]
always: [s.zone=="battlefield"]
---
id: r419-lace-with-moonglove
title: Deathtouch works outside combat
source: Lace with Moonglove ruling of 2007-10-01
rules: ["702.2b"]
board:
  A: {battlefield: [{card: Prodigal Sorcerer, as: p}], hand: [{card: Lace with Moonglove, as: l}], mana: GGG}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play: [{cast: l, targets: [p]}, {activate: p, targets: [w]}]
always: [w.zone=="graveyard"]
---
id: r453-light-of-promise
title: Light of Promise triggers once per lifelinker
source: Light of Promise ruling of 2020-06-23
rules: ["702.15e"]
board:
  A:
    battlefield:
      - {card: Grizzly Bears, as: g}
      - {card: Light of Promise, attached: g}
      - {card: Child of Night, as: a}
      - {card: Child of Night, as: b}
  B: {battlefield: [{card: Wall of Wood, as: x}, {card: Wall of Wood, as: y}]}
play: [{attack: [[a, B], [b, B]]}, {block: [[x, a], [y, a]]}, {advance: main2}]
always: [g.triggered==2, g.power==6]
---
id: r471-eutropia-the-twice-favored
title: Eutropia's counter goes on a flier too
source: Eutropia the Twice-Favored ruling of 2020-01-24
rules: ["702.9c"]
board:
  A: {battlefield: [Eutropia the Twice-Favored, {card: Wind Drake, as: d}], hand: [{card: Fervor, as: f}]}
play: [{enter: f}]
exactly: [{of: d.counters("+1/+1"), are: [0, 1]}]
---
id: r479-thornscape-battlemage
title: Each Battlemage kicker is paid once at most
source: Thornscape Battlemage ruling of 2017-03-14
rules: ["702.33b"]
board:
  A: {hand: [{card: Thornscape Battlemage, as: t}], mana: GGGRRR}
play: [{cast: t}]
always: [B.life>=18, A.mana()>=2]
possible: [B.life==18]
---
id: r651-armory-guard
title: Losing vigilance mid-attack does not tap
source: Armory Guard ruling of 2012-10-01
rules: ["702.20b"]
board:
  A: {battlefield: [{card: Armory Guard, as: a}, {card: Azorius Guildgate, as: g}]}
play: [{attack: [[a, B]]}, {destroy: g}, {advance: main2}]
always: [not a.tapped, B.life==18]
---
id: r767-chief-engineer
title: Two Engineers do not double convoke
source: Chief Engineer ruling of 2014-07-18
rules: ["702.51d"]
board:
  A: {battlefield: [2 Chief Engineer], hand: [{card: Juggernaut, as: j}, {card: Mind Stone, as: m}]}
play: [{cast: j, illegal: true}, {cast: m}]
always: ['count(tapped=True,type="creature")==2']
---
id: r2567-loathsome-curator
title: A Curator that left exploits nothing
source: Loathsome Curator ruling of 2021-06-18
rules: ["702.110b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Loathsome Curator, as: c}]}
  B: {battlefield: [{card: Elite Vanguard, as: v}]}
play: [{enter: c, hold: true}, {bounce: c}]
always: [v.zone=="battlefield"]
possible: [b.zone=="graveyard"]
---
id: r4532-warstorm-surge
title: A departed creature's lifelink works for the Surge
source: Warstorm Surge ruling of 2011-09-22
rules: ["702.15c"]
board:
  A: {battlefield: [Warstorm Surge], hand: [{card: Vampire Nighthawk, as: v}]}
  B: {battlefield: [{card: Silver Knight, as: k}]}
play: [{enter: v, hold: true}, {bounce: v}]
always: [k.zone=="battlefield"]
exactly: [{of: '(A.life,B.life)', are: ['(22,18)', '(20,20)']}]
---
id: r5197-lose-focus
title: Replicate copies a countered spell
source: Lose Focus ruling of 2021-06-18
rules: ["702.56a"]
board:
  A: {hand: [{card: Shock, as: s}, Counterspell], mana: RUU}
  B: {hand: [{card: Lose Focus, as: l}], mana: UUU}
play:
  - {cast: s, targets: [B], hold: true}
  - {cast: l, targets: [s], using: replicate, hold: true}
  - {cast: Counterspell, targets: [l]}
always: [B.life==20]
---
id: r7464-charging-tuskodon
title: The Tuskodon assigns before doubling
source: Charging Tuskodon ruling of 2018-01-19
rules: ["702.19b"]
board:
  A: {battlefield: [{card: Charging Tuskodon, as: t}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{attack: [[t, B]]}, {block: [[g, t]]}, {advance: main2}]
exactly: [{of: B.life, are: [18, 20]}]
---
id: r13138-radiant-scrollwielder
title: A lifelinking fight spell gains nothing
source: Radiant Scrollwielder ruling of 2021-04-16
rules: ["702.15b"]
board:
  A: {battlefield: [{card: Radiant Scrollwielder, as: r}], hand: [{card: Prey Upon, as: p}, Shock], mana: GR}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: p, targets: [r, b]}, {check: [A.life==20]}, {cast: Shock, targets: [B]}]
always: [A.life==22]
