# Keywords that work as a permanent enters, and partners

id: fabricate-twice
title: Each fabricate is a choice of its own
source: rule 702.123a
rules: ["702.123a", "702.123b"]
cards:
  - {name: Tinkerer, type: Creature, pt: 1/1, text: "Fabricate 1, fabricate 2"}
board:
  A: {hand: [{card: Tinkerer, as: s}]}
play:
  - enter: s
exactly:
  - of: (s.power, count(type="Servo"))
    are: ['(4, 0)', '(3, 1)', '(2, 2)', '(1, 3)']
---
id: fabricate-when-counters-cannot
title: Where no counter can be put, fabricate makes the Servo
source: rule 702.123a
rules: ["702.123a"]
board:
  A: {hand: [{card: Glint-Sleeve Artisan, as: s}], battlefield: [Solemnity]}
play:
  - enter: s
always:
  - count(type="Servo") == 1
---
id: fabricate-after-it-left
title: A creature that has left can only fabricate Servos
source: rule 702.123a
rules: ["702.123a"]
board:
  A: {hand: [{card: Glint-Sleeve Artisan, as: s}]}
play:
  - {enter: s, hold: true}
  - destroy: s
always:
  - count(type="Servo") == 1
---
id: partner-with-fetches
title: The targeted player may fetch the named partner
source: rule 702.124j
rules: ["702.124j"]
board:
  A: {hand: [{card: Ley Weaver, as: s}]}
  B: {library: [Forest, {card: Lore Weaver, as: w}]}
play:
  - enter: s
exactly:
  - of: w.zone
    are: ['"hand"', '"library"']
---
id: partners-are-taxed-apart
title: Casting one commander does not tax the other
source: rule 702.124d
rules: ["702.124d"]
format: commander
cards:
  - {name: Left, cost: "{W}", type: Legendary Creature, pt: 1/1, text: Partner}
  - {name: Right, cost: "{W}", type: Legendary Creature, pt: 1/1, text: Partner}
board:
  A: {mana: WW, command: [{card: Left, as: l, commander: true}, {card: Right, as: r, commander: true}]}
play:
  - cast: l
  - cast: r
always:
  - r.zone == "battlefield"
---
id: partners-share-an-identity
title: Two commanders give one colour identity, and count their damage apart
source: rule 702.124c
rules: ["702.124c", "702.124d"]
format: commander
cards:
  - {name: Left, cost: "{W}", type: Legendary Creature, pt: 11/11, text: Partner}
  - {name: Right, cost: "{U}", type: Legendary Creature, pt: 11/11, text: Partner}
board:
  A: {battlefield: [{card: Left, as: l, commander: true}, {card: Right, as: r, commander: true}, {card: Command Tower, as: t}]}
play:
  - attack: [[l, B], [r, B]]
  - advance: main2
always:
  - t.could_produce == "WU" and B.in_game
---
id: either-partner-is-your-commander
title: Controlling either partner is controlling your commander
source: rule 702.124e
rules: ["702.124e"]
format: commander
cards:
  - {name: Left, cost: "{W}", type: Legendary Creature, pt: 11/11, text: Partner}
  - {name: Right, cost: "{U}", type: Legendary Creature, pt: 11/11, text: Partner}
  - {name: Aide, type: Creature, pt: 1/1, text: "This creature gets +2/+2 as long as you control your commander."}
board:
  A: {command: [{card: Left, as: l, commander: true}], battlefield: [{card: Right, as: r, commander: true}, {card: Aide, as: a}]}
always:
  - a.power == 3
---
id: riot-twice
title: Two instances of riot are two choices
source: rule 702.136a
rules: ["702.136a", "702.136b"]
board:
  A: {hand: [{card: Zhur-Taa Goblin, as: s}], battlefield: [Rhythm of the Wild]}
play:
  - enter: s
exactly:
  - of: (s.power, s.has("haste"))
    are: ['(4, False)', '(3, True)', '(2, True)']
---
id: riot-when-counters-cannot
title: Where no counter can be put, riot gives haste
source: rule 702.136a
rules: ["702.136a"]
board:
  A: {hand: [{card: Zhur-Taa Goblin, as: s}], battlefield: [Solemnity]}
play:
  - enter: s
always:
  - s.has("haste")
---
id: riot-haste-is-not-copied
title: A copy makes its own choice for riot
source: rule 702.136a
rules: ["702.136a", "707.2"]
board:
  A: {hand: [{card: Zhur-Taa Goblin, as: s}, {card: Clone, as: k}]}
play:
  - enter: s
  - enter: k
always:
  - not (k.zone == "battlefield" and k.power == 3 and k.has("haste"))
---
id: read-ahead-skips-chapters
title: A Saga that reads ahead triggers only the chapter that it starts on
source: rule 702.155a
rules: ["702.155a", "702.155b"]
cards:
  - {name: Tale, type: Enchantment — Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."}
board:
  A: {hand: [{card: Tale, as: s}]}
play:
  - enter: s
exactly:
  - of: A.life
    are: [21, 22, 24]
---
id: read-ahead-with-doubled-counters
title: Doubled lore triggers only a chapter of just that number
source: rule 702.155a
rules: ["702.155a"]
cards:
  - {name: Tale, type: Enchantment — Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."}
board:
  A: {hand: [{card: Tale, as: s}], battlefield: [Doubling Season]}
play:
  - enter: s
exactly:
  - of: A.life
    are: [22, 20]
---
id: ravenous-asks-about-x
title: Ravenous draws by the X that was paid, whatever the counters
source: rule 702.156a
rules: ["702.156a"]
cards:
  - {name: Maw, cost: "{X}", type: Creature, pt: 1/1, text: Ravenous}
board:
  A: {mana: GGGGG, hand: [{card: Maw, as: s}], battlefield: [Hardened Scales]}
play:
  - cast: s
exactly:
  - of: (s.counters("+1/+1"), count(zone="hand"))
    are: ['(0, 0)', '(2, 0)', '(3, 0)', '(4, 0)', '(5, 0)', '(6, 1)']
---
id: for-mirrodin-arms-a-rebel
title: The Equipment makes a red Rebel and goes onto it
source: rule 702.163a
rules: ["702.163a"]
board:
  A: {hand: [{card: Vulshok Splitter, as: s}]}
play:
  - enter: s
always:
  - s.attached_to.is_a("Rebel") and s.attached_to.power == 4 and s.attached_to.colors == "R"
---
id: job-select-arms-one-hero
title: Of two Heroes, one gets the Equipment
source: rule 702.182a
rules: ["702.182a"]
board:
  A: {hand: [{card: Monk's Fist, as: s}], battlefield: [Parallel Lives]}
play:
  - enter: s
always:
  - count(type="Hero") == 2 and count(type="Monk") == 1
---
id: backup-gives-what-is-below
title: Backup passes on what is printed below it, and nothing above it or gained
source: rule 702.165a
rules: ["702.165a", "702.165c"]
cards:
  - {name: Second, type: Creature — Elf, pt: 1/1, text: "Reach\nBackup 1\nFlying"}
  - {name: Granter, type: Enchantment, text: Elves have trample.}
board:
  A: {hand: [{card: Second, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, Granter]}
play:
  - enter: s
exactly:
  - of: (bear.power, bear.has("flying"), bear.has("reach"), bear.has("trample"))
    are: ['(3, True, False, False)', '(2, False, False, False)']
---
id: backup-of-a-copy-that-loses-it
title: A copy backs up with the same abilities, though it loses them in response
source: rule 702.165b
rules: ["702.165b", "702.165d"]
board:
  A: {mana: UU, hand: [{card: Clone, as: k}, Turn to Frog], battlefield: [{card: Grizzly Bears, as: bear}, {card: Sigiled Sentinel, as: s}]}
play:
  - {enter: k, hold: true}
  - {cast: Turn to Frog, targets: [k]}
exactly:
  - of: (bear.power, bear.has("vigilance"))
    are: ['(3, True)', '(2, False)']
