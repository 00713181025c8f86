# When state-based actions are checked, and those that meet

id: state-based-actions-repeat
title: The death of a lord kills what it held up before anyone gets priority
source: rule 704.3
rules: ["704.3", "704.1"]
board:
  A:
    battlefield: [{card: Elvish Archdruid, as: l}, {card: Llanowar Elves, as: e, damage: 1}]
    hand: [Giant Growth]
    mana: G
play: [{damage: l, amount: 2, hold: true}, {cast: Giant Growth, targets: [e], illegal: true}]
always: [e.zone == "graveyard"]
---
id: state-trigger-uses-the-stack
title: An ability that watches a state waits on the stack
source: rule 704.1a
rules: ["704.1a"]
board:
  A: {battlefield: [{card: Sea Serpent, as: s}, {card: Island, as: i}]}
play: [{destroy: i, hold: true}, {check: [s.zone == "battlefield"]}, {resolve: all}]
always: [s.zone == "graveyard"]
---
id: copy-of-a-spell-ceases
title: A countered copy of a spell is in no graveyard
source: rule 704.5e
rules: ["704.5e"]
board:
  A: {hand: [{card: Shock, as: s}, Twincast], mana: RUU}
play: [{cast: s, targets: [B], hold: true}, {cast: Twincast}]
always: ['count(zone="graveyard") == 2']
---
id: deathtouch-is-forgotten
title: Deathtouch damage that was survived does not kill when indestructible is lost
source: rule 704.5h
rules: ["704.5h"]
board:
  A: {battlefield: [{card: Typhoid Rats, as: r}]}
  B: {battlefield: [{card: Craw Wurm, as: w}, {card: Darksteel Plate, as: p, attached: w}, {card: Hill Giant, as: g}]}
play: [{damage: w, amount: 1, from: r}, {exile: p}, {damage: g, amount: 1, from: r}]
always: [w.zone == "battlefield", g.zone == "graveyard"]
---
id: newest-world-stays
title: The newer world enchantment stays, whoever controls them
source: rule 704.5k
rules: ["704.5k"]
board:
  A: {hand: [{card: Concordant Crossroads, as: n}]}
  B: {battlefield: [{card: Gravity Sphere, as: o}]}
play: [{enter: n}]
always: [n.zone == "battlefield" and o.zone == "graveyard"]
---
id: worlds-that-tie-both-go
title: Two world enchantments that enter together both go
source: rule 704.5k
rules: ["704.5k"]
board:
  A: {hand: [{card: Concordant Crossroads, as: n}, {card: Gravity Sphere, as: o}]}
play: [{enter: [n, o]}]
always: [n.zone == "graveyard" and o.zone == "graveyard"]
---
id: world-that-enters-in-company
title: A world enchantment that enters with a creature is still the newest
source: rule 704.5k
rules: ["704.5k"]
board:
  A: {hand: [{card: Concordant Crossroads, as: n}, {card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Gravity Sphere, as: o}]}
play: [{enter: [n, b]}]
always: [n.zone == "battlefield" and o.zone == "graveyard"]
---
id: finished-saga-is-sacrificed
title: A Saga stays until its last chapter has left the stack
source: rule 704.5s
rules: ["704.5s"]
step: draw
board:
  A: {battlefield: [{card: History of Benalia, as: h, counters: {lore: 2}}]}
play: [{advance: main1, hold: true}, {check: [h.zone == "battlefield"]}, {resolve: all}]
always: [h.zone == "graveyard"]
---
id: one-role-for-each-player
title: A player's newer Role replaces their older one, and leaves another player's
source: rule 704.5z
rules: ["704.5z"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [2 Monstrous Rage], mana: RR}
  B: {hand: [{card: Monstrous Rage, as: r}], mana: R}
play: [{cast: r}, {cast: Monstrous Rage, by: A}, {cast: Monstrous Rage, by: A}]
always: ['count(token=True, controller=A) == 1', 'count(token=True, controller=B) == 1']
---
id: engines-start-at-once
title: A player's speed is 1 as soon as they control a permanent that starts it
source: rule 704.5aa
rules: ["704.5aa"]
cards:
  - {name: Pace Car, type: Creature, pt: 1/1, text: "Start your engines!\nWhen this creature enters, you gain life equal to your speed."}
board:
  A: {hand: [{card: Pace Car, as: c}]}
play: [{enter: c}]
always: [A.life == 21]
---
id: legend-that-also-has-lethal-damage
title: A legend that loses out and has lethal damage dies once
source: rule 704.3
rules: ["704.3", "704.5j"]
board:
  A:
    battlefield: [{card: "Isamaru, Hound of Konda", as: a}, {card: Zulaport Cutthroat, as: z}]
    hand: [{card: "Isamaru, Hound of Konda", as: b}]
play: [{together: [{enter: b}, {damage: a, amount: 2}]}]
exactly: [{of: "(z.triggered, b.zone)", are: ['(1, "battlefield")', '(2, "graveyard")']}]
