# Numbers, X and other symbols (107)

id: halves-are-rounded-as-told
title: Half of an odd life total is rounded the way that the card says
source: rule 107.1a
rules: ["107.1a", "107.1"]
for_all: {k: 2..}
cards: [{name: Halve, cost: "{0}", type: Sorcery, text: "You lose half your life, rounded up."}]
board: {A: {life: k, hand: [Halve]}}
play: [cast: Halve]
always: [A.life == k // 2]
---
id: any-number-includes-none
title: Any number of two lands is none, one or both
source: rule 107.1c
rules: ["107.1c"]
cards: [{name: Tithe, cost: "{0}", type: Sorcery, text: "Sacrifice any number of lands."}]
board: {A: {hand: [Tithe], battlefield: [2 Forest]}}
play: [cast: Tithe]
exactly: [{of: count(), are: [0, 1, 2]}]
---
id: undetermined-number-is-zero
title: The greatest power among no creatures is 0
source: rule 107.2
rules: ["107.2"]
cards: [{name: Boast, cost: "{0}", type: Sorcery, text: "You gain life equal to the greatest power among nonland creatures you control. Draw a card."}]
board: {A: {hand: [Boast]}}
play: [cast: Boast]
always: [A.life == 20 and count(zone="hand") == 1]
---
id: free-spell-has-x-zero
title: Blaze cast through Omniscience deals nothing
source: rule 107.3b
rules: ["107.3b"]
board: {A: {mana: RRR, battlefield: [Omniscience], hand: [Blaze]}}
play: [{cast: Blaze, using: alternative, x: 1, illegal: true}, {cast: Blaze, using: alternative, targets: [B]}]
always: [B.life == 20]
---
id: reduced-spell-keeps-its-x
title: A reduction pays for X, even down to no mana at all
source: rule 107.3b
rules: ["107.3b", "118.4"]
board: {A: {battlefield: [2 Foundry Inspector], hand: [{card: Walking Ballista, as: gun}]}}
play: [{cast: gun, x: 1}]
always: [gun.power == 1]
---
id: defined-x-is-not-chosen
title: An X that the text defines is read as the spell resolves
source: rule 107.3c
rules: ["107.3c", "107.3"]
cards: [{name: Muster, cost: "{0}", type: Instant, text: "You gain X life, where X is the number of nonland creatures you control."}]
for_all: {n: 0..}
board: {A: {battlefield: [{card: Ornithopter, as: lost}, {card: Ornithopter, count: n}], hand: [Muster]}}
play: [{cast: Muster, x: 5, illegal: true}, {cast: Muster, hold: true}, destroy: lost]
always: [A.life == 20 + n]
---
id: manifested-card-is-turned-up-with-x-zero
title: Paying the mana cost of a manifested card leaves no X to choose
source: rule 107.3h
rules: ["107.3h", "107.3g"]
cards: [{name: Sprout, cost: "{X}{G}", type: Creature — Plant, pt: 1/1}]
board: {A: {mana: GGG, battlefield: [{card: Sprout, as: sprout, face_down: manifest}]}}
play: [turn_face_up: sprout]
always: [A.pool == "GG"]
---
id: each-activation-has-its-own-x
title: Two activations on the stack keep their own X, and neither takes the spell's
source: rule 107.3k
rules: ["107.3k"]
cards: [{name: Spring, cost: "{X}", type: Artifact, text: "{X}: You gain X life."}]
board: {A: {mana: {C: 7}, hand: [Spring]}}
play: [{cast: Spring, x: 4}, {activate: Spring, x: 1, hold: true}, {activate: Spring, x: 2}]
always: [A.life == 23]
---
id: delayed-trigger-keeps-the-x
title: A delayed ability uses the X of the spell that made it
source: rule 107.3n
rules: ["107.3n"]
cards: [{name: Promise, cost: "{X}", type: Sorcery, text: "At the beginning of the next end step, you gain X life."}]
for_all: {k: 0..}
board: {A: {mana: {C: k}, hand: [Promise]}}
play: [{cast: Promise, x: k}, advance: end]
always: [A.life == 20 + k]
---
id: copy-of-an-x-creature-has-no-x
title: A Clone of a creature that enters with X counters gets none
source: rule 107.3j
rules: ["107.3j", "107.3m"]
board: {A: {mana: UUUU, battlefield: [{card: Ivy Elemental, counters: {"+1/+1": 3}}], hand: [{card: Clone, as: clone}]}}
play: [cast: clone]
always: [clone.zone == "graveyard"]
---
id: zero-is-paid-with-nothing-but-must-be-paid
title: A spell that costs nothing waits to be cast, and a cost of nothing can be declined
source: rule 118.5
rules: ["118.5", "118.5a", "107.4d", "118.3a"]
cards: [{name: Trifle, cost: "{0}", type: Artifact, text: "When Trifle enters, you may pay {0}. If you do, you gain 1 life."}]
board: {A: {hand: [{card: Trifle, as: trifle}]}}
play: [advance: main2, {check: [trifle.zone == "hand"]}, cast: trifle]
exactly: [{of: A.life, are: [20, 21]}]
---
id: snow-symbol-is-not-generic
title: A generic discount leaves the snow symbol, which any mana from a snow source pays
source: rule 107.4h
rules: ["107.4h"]
board: {A: {mana: G, battlefield: [Foundry Inspector], hand: [Arcum's Astrolabe, Snow-Covered Island]}}
play: [{cast: Arcum's Astrolabe, illegal: true}, land: Snow-Covered Island, cast: Arcum's Astrolabe]
always: [A.pool == "G"]
---
id: hybrid-phyrexian-symbol
title: A hybrid Phyrexian symbol takes either colour or two life
source: rule 107.4f
rules: ["107.4f", "118.13a", "118.3b"]
cards: [{name: Graft, cost: "{G/U/P}", type: Artifact}]
board: {A: {mana: URG, hand: [Graft]}}
play: [cast: Graft]
exactly: [{of: "(A.pool, A.life)", are: ['("UR", 20)', '("RG", 20)', '("URG", 18)']}]
---
id: level-symbols
title: Student of Warfare's size follows the range that its counters are in
source: rule 107.8a
rules: ["107.8a", "107.8b", "107.8"]
for_all: {k: 0..}
board: {A: {battlefield: [{card: Student of Warfare, as: student, counters: {level: k}}]}}
always: [student.power == (1 if k < 2 else 3 if k < 7 else 4), student.has("first strike") == (2 <= k and k < 7)]
---
id: energy-symbol
title: Each energy symbol in a cost takes a counter from the player
source: rule 107.14
rules: ["107.14"]
board: {A: {battlefield: [{card: Longtusk Cub, as: cub}]}}
play: [{add_counters: A, kind: energy, amount: 3}, activate: cub, {activate: cub, illegal: true}]
always: [A.counters("energy") == 1 and cub.power == 3]
---
id: chapter-symbols
title: Two lore counters at once set off both chapters of a shared line
source: rule 107.15
rules: ["107.15", "107.15a", "107.15b"]
cards: [{name: Tale, cost: "{1}", type: Enchantment — Saga, text: "I — Scry 1.\nII, III — You gain 1 life.\nIV — You gain 10 life."}]
board: {A: {battlefield: [{card: Tale, counters: {lore: 1}}]}}
play: [{add_counters: Tale, kind: lore, amount: 2}]
always: [A.life == 22]
---
id: class-level-bars
title: A Class gains levels in order, and each brings its abilities
source: rule 107.16
rules: ["107.16", "107.16a"]
cards: [{name: Guild, cost: "{1}", type: Enchantment — Class, text: "You have hexproof.\n{1}: Level 2\nCreatures you control get +1/+0.\n{1}: Level 3\nCreatures you control get +2/+0."}]
board: {A: {mana: CCC, battlefield: [Guild, {card: Ornithopter, as: bird}]}}
play: [{activate: Guild, ability: 2, illegal: true}, activate: Guild, {check: [bird.power == 1]}, activate: Guild]
always: [bird.power == 3]
