# Timing and priority (117), loyalty abilities (606) and illegal actions (733)

id: ability-at-any-time
title: The nonactive player activates an ability in response, and it resolves first
source: rule 117.1b
rules: ["117.1b", "117.7", "117.3d"]
board: {A: {mana: G, battlefield: [{card: Llanowar Elves, as: elf}], hand: [Giant Growth]}, B: {battlefield: [Prodigal Sorcerer]}}
play: [{cast: Giant Growth, hold: true}, {activate: Prodigal Sorcerer, targets: [elf]}]
always: [elf.zone == "graveyard"]
---
id: special-actions-have-their-own-timing
title: With a spell on the stack a morph can be turned up, and a land can't be played
source: rule 117.1c
rules: ["117.1c"]
board: {A: {mana: GGGG, battlefield: [{card: Grizzly Bears, as: bear, face_down: manifest}], hand: [Forest, Llanowar Elves]}}
play: [{cast: Llanowar Elves, hold: true}, {land: Forest, illegal: true, hold: true}, {turn_face_up: bear, hold: true}]
always: [not bear.face_down and count(zone="stack") == 1]
---
id: trigger-during-casting-waits
title: An ability that triggers during payment goes on the stack above the spell
source: rule 117.2a
rules: ["117.2a"]
board: {A: {battlefield: [City of Brass], hand: [{card: Llanowar Elves, as: elf}]}}
play: [{cast: elf, hold: true}, {check: [A.life == 20]}, {resolve: 1, hold: true}]
always: [A.life == 19 and elf.zone == "stack"]
---
id: static-ability-needs-no-priority
title: An anthem saves a creature of toughness 0 before anything is checked
source: rule 117.2b
rules: ["117.2b", "117.2d"]
cards: [{name: Wisp, cost: "{0}", type: Creature — Spirit, pt: 0/0}]
board: {A: {hand: [{card: Wisp, as: first}, {card: Wisp, as: second}, Glorious Anthem]}}
play: [cast: first, enter: Glorious Anthem, cast: second]
always: [first.zone == "graveyard" and second.zone == "battlefield"]
---
id: draw-comes-before-priority
title: In the draw step the card is drawn, and the trigger is on the stack, before anyone acts
source: rule 117.2c
rules: ["117.2c", "117.3a"]
turn: 3
step: upkeep
board: {A: {battlefield: [Howling Mine]}}
play: [{advance: draw, hold: true}]
always: [count(zone="hand") == 1 and count(zone="stack") == 1]
---
id: priority-between-resolutions
title: Only the top spell resolves when all pass, and a player can act before the next
source: rule 117.3b
rules: ["117.3b", "117.4"]
board: {A: {mana: RRUU, hand: [{card: Shock, as: first}, {card: Shock, as: second}, Counterspell]}}
play:
  - {cast: first, targets: [B], hold: true}
  - {cast: second, targets: [B], hold: true}
  - {resolve: 1, hold: true}
  - {cast: Counterspell, targets: [first]}
always: [B.life == 18]
---
id: caster-keeps-priority
title: A player copies their own sorcery before it resolves
source: rule 117.3c
rules: ["117.3c"]
board: {A: {mana: RRR, hand: [{card: Lava Spike, as: spike}, Reverberate]}}
play: [{cast: spike, targets: [B], hold: true}, {cast: Reverberate, targets: [spike]}]
possible: [B.life == 14]
---
id: loyalty-limit-follows-the-permanent
title: A planeswalker that changes control has still been used this turn, and a new one has not
source: rule 606.3
rules: ["606.3", "606.2"]
cards: [{name: Wayfarer, cost: "{0}", type: Planeswalker — Jace, loyalty: 3, text: "0: You gain 1 life."}]
board: {A: {battlefield: [{card: Wayfarer, as: walker}]}}
play: [activate: walker, {gain_control: walker, by: B}, {gain_control: walker, by: A}, {activate: walker, illegal: true}, bounce: walker, cast: walker, activate: walker]
always: [A.life == 22]
---
id: loyalty-cost-is-modified-as-a-cost
title: Vorinclex doubles the counters that a plus ability puts on
source: rule 606.4
rules: ["606.4", "107.7"]
cards: [{name: Wayfarer, cost: "{0}", type: Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life."}]
board: {A: {battlefield: [{card: Wayfarer, as: walker}, "Vorinclex, Monstrous Raider"]}}
play: [activate: walker]
always: [walker.counters("loyalty") == 5]
---
id: illegal-cast-leaves-no-trace
title: A cast that can't be paid for in full undoes everything, and its player goes on
source: rule 733.1
rules: ["733.1", "733.2"]
board: {A: {battlefield: [{card: City of Brass, as: city}, {card: Young Pyromancer, as: mage}], hand: [{card: Divination, as: big}, Shock]}}
play: [{cast: big, illegal: true}, {check: [big.zone == "hand" and not city.tapped and mage.triggered == 0]}, {cast: Shock, targets: [B]}]
always: [A.life == 19 and B.life == 18 and mage.triggered == 1]
