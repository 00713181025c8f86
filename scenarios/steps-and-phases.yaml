# The course of a turn, with its added and skipped parts

id: first-combat-only
title: Loyal Retainers cannot be used in a second combat phase
source: rule 506.7d
rules: ["506.7d", "506.7g"]
board:
  A:
    battlefield: [{card: Loyal Retainers, as: r}]
    hand: [Relentless Assault]
    graveyard: ["Isamaru, Hound of Konda"]
    mana: RRCC
play: [{cast: Relentless Assault}, {advance: main2}, {advance: begin_combat}, {activate: r, illegal: true}]
---
id: before-attackers-of-the-first-combat
title: The first beginning of combat is early enough, and an empty attack is too late
source: rule 506.7a
rules: ["506.7a", "506.7"]
board:
  A:
    battlefield: [{card: Loyal Retainers, as: r}, {card: Loyal Retainers, as: s}]
    graveyard: [{card: "Isamaru, Hound of Konda", as: i}, "Jedit Ojanen"]
play: [{advance: begin_combat}, {activate: r, targets: [i]}, {attack: []}, {activate: s, illegal: true}]
always: [i.zone == "battlefield"]
---
id: before-damage-of-the-first-combat
title: Blood Frenzy is too late in a second combat
source: rule 506.7d
rules: ["506.7d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, 6 Mountain], hand: [Relentless Assault, Blood Frenzy]}
play: [{cast: Relentless Assault}, {advance: main2}, {attack: [[b, B]]}, {cast: Blood Frenzy, illegal: true}]
---
id: during-any-combat
title: Panic can be cast in a second combat, until blockers are declared
source: rule 506.7c
rules: ["506.7c", "506.7b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, 6 Mountain], hand: [Relentless Assault, 2 Panic]}
play:
  - {cast: Relentless Assault}
  - {advance: main2}
  - {attack: [[b, B]]}
  - {cast: Panic}
  - {block: []}
  - {cast: Panic, illegal: true}
---
id: after-the-first-combat
title: A spell for after combat can be cast during a second one
source: rule 506.7d
rules: ["506.7d"]
cards: [{name: Aftermath Tea, cost: "{0}", type: Instant, text: "Cast this spell only after combat.\nYou gain 2 life."}]
board:
  A: {hand: [Relentless Assault, Aftermath Tea], mana: RRCC}
play:
  - {cast: Relentless Assault}
  - {advance: end_combat}
  - {cast: Aftermath Tea, illegal: true}
  - {advance: main2}
  - {advance: begin_combat}
  - {cast: Aftermath Tea}
always: [A.life == 22]
---
id: never-after-blockers-without-an-attack
title: With no attack there is no time after blockers are declared
source: rule 506.7f
rules: ["506.7f"]
board:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Aleatory]}
play: [{advance: end_combat}, {cast: Aleatory, illegal: true}]
---
id: before-blockers-without-an-attack
title: With no attack, the time before blockers ends with the declare attackers step
source: rule 506.7e
rules: ["506.7e"]
cards:
  - {name: Early Tea, cost: "{0}", type: Instant, text: "Cast this spell only before blockers are declared.\nYou gain 2 life."}
board:
  A: {hand: [2 Early Tea]}
play: [{attack: []}, {cast: Early Tea}, {advance: end_combat}, {cast: Early Tea, illegal: true}]
always: [A.life == 22]
---
id: added-upkeeps-and-nothing-else
title: Obeka adds upkeeps, with no untapping and no draw
source: rule 500.10, example
rules: ["500.10", "500.11"]
board:
  A: {battlefield: [{card: "Obeka, Splitter of Seconds", as: o}, Ajani's Mantra, Phyrexian Arena]}
play: [{attack: [[o, B]]}, {advance: main2}]
always: [o.tapped, 'count(zone="hand", owner=A) == 2']
exactly: [{of: A.life, are: [18, 19, 20]}]
---
id: no-added-upkeep-on-their-turn
title: Upkeeps that you would get are not added to another player's turn
source: rule 500.10a
rules: ["500.10a"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, Phyrexian Arena]}
  B: {battlefield: [{card: Spiteful Clock, as: c}]}
cards:
  - {name: Spiteful Clock, type: Artifact, text: "Whenever you're dealt damage, you get that many additional upkeep steps after this phase."}
play: [{attack: [[b, B]]}, {advance: end}]
always: [c.triggered == 1, A.life == 20]
---
id: after-the-first-upkeep
title: An added upkeep is after the upkeep step
source: rule 503.2
rules: ["503.2"]
board:
  A: {battlefield: [{card: "Obeka, Splitter of Seconds", as: o}]}
  B: {battlefield: [2 Island], hand: [{card: Reset, as: r}]}
step: upkeep
play: [{cast: r, illegal: true}, {attack: [[o, B]]}, {advance: upkeep}, {cast: r}]
always: [r.zone == "graveyard", o.tapped]
---
id: newest-extra-turn-first
title: The extra turn that was made last is taken first
source: rule 500.7
rules: ["500.7"]
cards: [{name: Stolen Hour, cost: "{0}", type: Instant, text: "Take an extra turn after this one."}]
players: [A, B, C]
board:
  A: {hand: [{card: Stolen Hour, as: a}]}
  C: {hand: [{card: Stolen Hour, as: c}]}
play:
  - {cast: a}
  - {cast: c}
  - {advance: {turn: 2, step: main1}}
  - {check: ['count(zone="hand", owner=C) == 1']}
  - {advance: {turn: 3, step: main1}}
always: ['count(zone="hand", owner=A) == 1', 'count(zone="hand", owner=B) == 0']
---
id: added-main-phase-is-postcombat
title: An added main phase adds no lore counter, and its combat is a real one
source: rule 505.1a
rules: ["505.1a", "500.8"]
board:
  A:
    battlefield: [{card: Serra Angel, as: s}, {card: History of Benalia, as: h, counters: {lore: 1}}]
    hand: [Relentless Assault]
    mana: RRCC
play: [{cast: Relentless Assault}, {attack: [[s, B]]}, {advance: main2}, {attack: [[s, B]]}, {advance: end}]
always: [B.life == 12, 'h.counters("lore") == 1']
---
id: one-second-main-phase
title: Of three main phases, only one is the second
source: rule 505.1b
rules: ["505.1b"]
cards: [{name: Teatime, type: Enchantment, text: "At the beginning of your second main phase, you gain 1 life."}]
board:
  A: {battlefield: [Teatime], hand: [Relentless Assault], mana: RRCC}
play: [{cast: Relentless Assault}, {advance: end}]
always: [A.life == 21]
---
id: lore-as-the-main-phase-begins
title: A Saga has its counter before anyone can act in the main phase
source: rule 505.4
rules: ["505.4", "703.4f", "703.3"]
step: draw
board:
  A: {battlefield: [{card: History of Benalia, as: h, counters: {lore: 1}}]}
play: [{advance: main1, hold: true}]
always: ['h.counters("lore") == 2', count(token=True) == 0]
---
id: skipped-combat-has-no-triggers
title: A skipped combat sets nothing off, and the second main phase still comes
source: rule 500.11
rules: ["500.11", "505.1a"]
cards:
  - {name: Drum, type: Artifact, text: "At the beginning of combat on your turn, you gain 1 life.\nAt the beginning of your second main phase, you gain 5 life."}
board:
  A: {battlefield: [Drum]}
  B: {hand: [{card: Stonehorn Dignitary, as: s}]}
play: [{enter: s}, {advance: end}]
always: [A.life == 25]
---
id: steps-come-in-order
title: Each step's abilities trigger as it begins, in the order of the turn
source: rule 500.1
rules: ["500.1", "500.6", "501.1", "512.1", "505.1", "511.2"]
cards:
  - {name: Sundial, type: Artifact, text: "At the beginning of your upkeep, your life total becomes 1.\nAt the beginning of your draw step, double your life total.\nAt the beginning of your first main phase, you gain 1 life.\nAt end of combat, double your life total.\nAt the beginning of your end step, you gain 1 life."}
active: B
step: end
board:
  A: {battlefield: [Sundial]}
play: [{advance: {turn: 2, step: end}}]
always: [A.life == 7]
---
id: mana-is-lost-between-steps
title: Mana made in the upkeep is gone by the draw step
source: rule 500.5
rules: ["500.5", "703.4q"]
step: upkeep
turn: 3
board:
  A: {mana: GG}
play: [{advance: draw}]
always: [A.mana() == 0]
---
id: lasts-through-end-of-combat
title: An effect that lasts until end of combat is still there in that step
source: rule 500.5a
rules: ["500.5a", "511.2"]
board:
  A: {battlefield: [{card: Jade Statue, as: j}, 2 Forest]}
play: [{advance: begin_combat}, {activate: j}, {advance: end_combat}, {check: ['j.is_a("creature")']}, {advance: main2}]
never: ['j.is_a("creature")']
---
id: until-your-turn-ends-before-untapping
title: An effect that lasts until your next turn is over in your upkeep
source: rule 500.4
rules: ["500.4"]
cards: [{name: Long Roar, cost: "{0}", type: Instant, text: "Until your next turn, target creature gets +2/+2."}]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [Long Roar]}
play: [{cast: Long Roar}, {advance: {turn: 2, step: end}}, {check: [b.power == 4]}, {advance: upkeep}]
always: [b.power == 2]
---
id: untap-triggers-wait-for-the-upkeep
title: What triggers in the untap step is stacked with the upkeep's triggers, in any order
source: rule 502.4
rules: ["502.4", "503.1a", "502.3", "703.4c"]
cards:
  - {name: Waker, type: Creature, pt: 1/1, text: "Whenever this creature becomes untapped, double your life total.\nAt the beginning of your upkeep, you gain 1 life."}
active: B
step: end
board:
  A: {battlefield: [{card: Waker, as: w, tapped: true}]}
  B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}
play: [{advance: upkeep}]
always: [b.tapped]
exactly: [{of: A.life, are: [41, 42]}]
---
id: draw-comes-before-its-triggers
title: The card for the turn is drawn before Howling Mine's ability is on the stack
source: rule 504.1
rules: ["504.1", "703.4d", "703.3", "703.1a"]
step: upkeep
turn: 3
board:
  A: {battlefield: [Howling Mine]}
play: [{advance: draw, hold: true}, {check: ['count(zone="hand") == 1']}, {resolve: all}]
always: ['count(zone="hand") == 2']
---
id: first-player-of-three-draws
title: With three players the first turn has a draw
source: rule 800.7
rules: ["800.7"]
players: [A, B, C]
step: upkeep
play: [{advance: main1}]
always: ['count(zone="hand", owner=A) == 1']
---
id: main-phase-is-for-sorceries-and-lands
title: A creature or a land waits for a main phase, and one land serves for both
source: rule 505.6a
rules: ["505.6a", "505.6b"]
step: begin_combat
board:
  A: {hand: [{card: Memnite, as: m}, {card: Forest, as: f}, {card: Island, as: i}]}
play:
  - {cast: m, illegal: true}
  - {land: f, illegal: true}
  - {advance: main2}
  - {cast: m}
  - {land: f}
  - {land: i, illegal: true}
---
id: end-step-does-not-back-up
title: Ball Lightning that enters in the end step stays until the next one
source: rule 513.2
rules: ["513.2"]
step: end
board:
  A: {hand: [{card: Ball Lightning, as: b}]}
play: [{enter: b}, {advance: main1}, {check: [b.zone == "battlefield"]}, {advance: end}]
always: [b.zone == "graveyard"]
---
id: only-the-active-player-discards
title: Only the active player discards down to seven
source: rule 514.1
rules: ["514.1", "703.4n"]
board:
  A: {hand: [9 Forest]}
  B: {hand: [9 Forest]}
play: [{advance: upkeep}]
always: ['count(zone="hand", owner=A) == 7', 'count(zone="hand", owner=B) == 9']
---
id: damage-and-bonus-end-together
title: Damage wears off at the same moment as the bonus that outweighed it
source: rule 703.4p
rules: ["703.4p", "514.2", "500.5b"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [Giant Growth], mana: G}
play: [{cast: Giant Growth}, {damage: b, amount: 4}, {advance: upkeep}]
always: [b.zone == "battlefield" and b.power == 2 and b.damage == 0]
---
id: trigger-in-cleanup-brings-another
title: A card drawn by a trigger in cleanup is discarded in a further cleanup step
source: rule 514.3a
rules: ["514.3a"]
cards:
  - {name: Last Word, type: Enchantment, text: "Whenever you discard a card, draw a card. This ability triggers only once each turn."}
board:
  A: {battlefield: [Last Word], hand: [8 Forest]}
play: [{advance: upkeep}]
always: ['count(zone="hand", owner=A) == 7', 'count(zone="graveyard") == 2']
---
id: phasing-comes-before-untapping
title: A permanent that phases in untaps in the same step, and one that phases out does not
source: rule 502.1
rules: ["502.1", "703.4a"]
active: B
step: end
board:
  A: {battlefield: [{card: Breezekeeper, as: b, tapped: true}]}
play: [{advance: {turn: 2, step: main1}}, {check: [b.tapped]}, {advance: {turn: 4, step: main1}}]
never: [b.tapped]
---
id: step-goes-on-when-the-stack-empties
title: A step does not end just because its stack is empty
source: rule 500.2
rules: ["500.2", "505.2", "503.1"]
step: upkeep
board:
  A: {hand: [2 Shock], mana: RR}
play: [{cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}]
always: [B.life == 16]
---
id: time-stop-exiles-and-skips
title: Ending the turn exiles the stack, ends combat and skips the end step
source: rule 724.1
rules: ["724.1", "724.1b", "724.1d", "724.1e"]
board:
  A: {battlefield: [{card: Ball Lightning, as: b}, Mountain], hand: [{card: Shock, as: s}]}
  B: {battlefield: [6 Island], hand: [{card: Time Stop, as: t}]}
play: [{attack: [[b, B]]}, {cast: s, targets: [B], hold: true}, {cast: t}]
always: [s.zone == "exile" and t.zone == "exile", B.life == 20, b.zone == "battlefield" and b.attacking == None]
---
id: ending-the-turn-forgets-earlier-triggers
title: A trigger from before the turn is ended is lost, and one from the deaths after it is not
source: rule 724.1a
rules: ["724.1a", "724.1c", "724.1f"]
cards:
  - {name: Curfew, cost: "{0}", type: Instant, text: "You gain 1 life. Target creature gets -5/-5 until end of turn. End the turn."}
board:
  A: {battlefield: [{card: Ajani's Pridemate, as: p}, {card: Doomed Traveler, as: d}], hand: [Curfew]}
play: [{cast: Curfew, targets: [d]}]
always: [p.power == 2, d.zone == "graveyard", count(token=True) == 1]
---
id: day-turns-to-night
title: A turn with no spell by its active player brings night, and two spells bring day
source: rule 731.2
rules: ["731.2", "731.2a", "731.2b", "502.2", "703.4b", "731.1"]
board:
  A: {battlefield: [{card: Tavern Ruffian, as: r}]}
  B: {hand: [2 Memnite]}
play: [{advance: {turn: 2, step: main1}}, {check: [r.power == 6]}, {cast: Memnite}, {cast: Memnite}, {advance: upkeep}]
always: [r.power == 2]
---
id: neither-day-nor-night-stays
title: An idle turn does not bring night while it is neither
source: rule 731.2c
rules: ["731.2c"]
board:
  A: {hand: [{card: Tavern Ruffian, as: r}]}
play: [{advance: {turn: 2, step: main1}}, {enter: r}]
always: [r.power == 2]
---
id: first-day-is-no-change
title: The first day is not night becoming day, but the next nightfall counts
source: rule 731.1a
rules: ["731.1a"]
cards: [{name: Weathercock, type: Artifact, text: "Whenever day becomes night or night becomes day, you gain 9 life."}]
board:
  A: {battlefield: [Weathercock], hand: [{card: Tavern Ruffian, as: r}]}
play: [{enter: r}, {check: [A.life == 20]}, {advance: upkeep}]
always: [A.life == 29]
---
id: response-at-the-beginning-of-combat
title: A player who would pass the turn is stopped at the beginning of combat and made to attack
source: rule 732.2b, example
rules: ["732.2b", "507.2"]
step: draw
turn: 3
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [Mountain], hand: [Into the Fray]}
play: [{advance: begin_combat}, {cast: Into the Fray}, {advance: end}]
always: [B.life == 18]
---
id: fragmented-loop-is-no-draw
title: A loop that two players keep up by choice ends, with either result
source: rule 732.3, example
rules: ["732.3"]
cards:
  - {name: Restless Imp, type: Creature, pt: 1/1, text: "Whenever this creature becomes tapped, you may untap it."}
  - {name: Lullaby, type: Enchantment, text: "Whenever a creature becomes untapped, you may tap it."}
board:
  A: {battlefield: [{card: Restless Imp, as: i}]}
  B: {battlefield: [Lullaby]}
play: [{tap: i}]
never: [game_drawn]
exactly: [{of: i.tapped, are: [true, false]}]
---
id: no-priority-in-the-skipped-draw-step
title: The first turn of a duel goes from the upkeep straight to the main phase
source: rule 103.8a
rules: ["103.8a", "500.11"]
step: upkeep
board: {A: {hand: [{card: Forest, as: forest}]}}
play: [{advance: draw}, {land: forest}]
always: [forest.zone == "battlefield"]
