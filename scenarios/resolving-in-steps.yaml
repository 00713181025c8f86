# The steps of resolving (608), and what one-shot effects do (609, 610)

id: last-in-resolves-first
title: The spell cast last resolves first
source: rule 608.1
rules: ["608.1", "608.2"]
board:
  A: {mana: R, hand: [Shock]}
  B: {mana: G, hand: [Giant Growth], battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: Shock, targets: [b], hold: true}, {cast: Giant Growth}]
always: [b.damage == 2]
---
id: condition-is-checked-again
title: An ability whose condition has turned false does nothing
source: rule 608.2a
rules: ["608.2a"]
board:
  A: {life: 40, battlefield: [Felidar Sovereign]}
play: [{advance: {turn: 3, step: upkeep}, hold: true}, {lose_life: A, amount: 1}]
always: [not A.won]
---
id: each-action-for-everyone-in-turn
title: Everyone discards before anyone sacrifices, so the watcher sees both discards
source: rule 608.2e
rules: ["608.2e"]
cards:
  - {name: Lean Year, cost: "{B}", type: Sorcery, text: "Each player discards a card, then sacrifices an enchantment."}
board:
  A: {mana: B, hand: [Lean Year, Island], battlefield: [Megrim]}
  B: {hand: [Island]}
play: [{cast: Lean Year}]
always: [B.life == 18, count(type="Enchantment") == 0]
---
id: control-of-several-at-once
title: Two creatures change hands together, so the stolen watcher sees the other one arrive too
source: rule 608.2f, example
rules: ["608.2f"]
players: [A, B, C]
cards:
  - {name: Grand Theft, cost: "{U}", type: Sorcery, text: "Gain control of two target creatures."}
  - {name: Lone Sentry, cost: "{U}", type: Creature — Soldier, text: "When you control exactly one creature, you gain 9 life and sacrifice this creature.", pt: 1/1}
board:
  A: {mana: U, hand: [Grand Theft]}
  B: {battlefield: [{card: Lone Sentry, as: s}, 2 Wall of Wood]}
  C: {battlefield: [{card: Lone Sentry, as: t}, 2 Wall of Wood]}
play: [{cast: Grand Theft, targets: [s, t]}]
always: [s.controller == A, t.controller == A, s.triggered + t.triggered == 0]
---
id: mana-is-made-while-resolving
title: Lands are tapped to pay while a spell resolves
source: rule 608.2g
rules: ["608.2g"]
board:
  A: {mana: R, hand: [{card: Shock, as: s}], battlefield: [3 Mountain]}
  B: {mana: UC, hand: [Mana Leak]}
play: [{cast: s, targets: [B], hold: true}, {cast: Mana Leak, targets: [s]}]
exactly: [{of: "(B.life, count(tapped=True))", are: ["(20, 0)", "(18, 3)"]}]
---
id: spell-goes-on-after-leaving-the-stack
title: A spell that exiles itself still follows its last instruction
source: rule 608.2m
rules: ["608.2m"]
cards:
  - {name: Parting Gift, cost: "{W}", type: Sorcery, text: "Exile Parting Gift. You gain 3 life."}
board:
  A: {mana: W, hand: [{card: Parting Gift, as: p}]}
play: [{cast: p}]
always: [p.zone == "exile", A.life == 23]
---
id: permanent-spell-enters-for-its-controller
title: A creature spell becomes a permanent of the player who controls it
source: rule 608.3a
rules: ["608.3a", "608.3"]
board:
  A: {mana: GC, hand: [{card: Grizzly Bears, as: b}]}
play: [{cast: b}]
always: [b.zone == "battlefield", b.controller == A]
---
id: aura-enters-on-its-target
title: An Aura spell enters on its target, under its caster's control
source: rule 608.3c
rules: ["608.3c"]
board:
  A: {mana: WC, hand: [{card: Pacifism, as: p}], battlefield: [Hill Giant]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: p, targets: [b]}]
always: [p.attached_to == b, p.controller == A]
---
id: copy-of-a-land-cannot-enter
title: A Clone that would be a land where lands cannot enter goes to the graveyard
source: rule 608.3e, example
rules: ["608.3e"]
cards:
  - {name: Barren Ground, cost: "{B}", type: Enchantment, text: "Lands can't enter the battlefield."}
board:
  A: {mana: UCCC, hand: [{card: Clone, as: c}], battlefield: [Barren Ground, Dryad Arbor, Glorious Anthem]}
play: [{cast: c, pay: []}]
exactly: [{of: "(c.zone, c.name)", are: ['("battlefield", "Clone")', '("graveyard", "Clone")']}]
---
id: copied-permanent-spell-is-not-created
title: A copy of a creature spell becomes one token, which nothing doubles
source: rule 608.3f
rules: ["608.3f"]
cards:
  - {name: Echo Beast, cost: "{U}", type: Instant, text: "Copy target creature spell."}
board:
  A: {mana: GUC, hand: [{card: Grizzly Bears, as: b}, Echo Beast], battlefield: [Parallel Lives]}
play: [{cast: b, hold: true}, {cast: Echo Beast, targets: [b]}]
always: [count(token=True) == 1]
---
id: dash-sets-up-its-return
title: A dashed creature comes with the delayed ability that returns it
source: rule 608.3g
rules: ["608.3g", "610.2"]
board:
  A: {mana: RC, hand: [{card: Zurgo Bellstriker, as: z}]}
play: [{cast: z, using: dash}, {check: [z.zone == "battlefield"]}, {advance: end}]
always: [z.zone == "hand"]
---
id: as-though-for-one-purpose
title: Leave to activate as if with haste is no leave to attack
source: rule 609.4
rules: ["609.4"]
board:
  A: {battlefield: [Thousand-Year Elixir, {card: Prodigal Sorcerer, as: tim, sick: true}]}
play: [{attack: [[tim, B]], illegal: true}, {activate: tim, targets: [B]}]
always: [B.life == 19]
---
id: two-as-thoughs-together
title: Two permissions to act as though something were so are both used for one action
source: rule 609.4a, example
rules: ["609.4a"]
cards:
  - {name: Early Start, cost: "{G}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can attack as though it had haste."}
board:
  A: {battlefield: [Rolling Stones, {card: Wall of Swords, as: w, sick: true}, {card: Early Start, attached: w}]}
play: [{attack: [[w, B]]}, {advance: end}]
always: [B.life == 17]
---
id: mana-keeps-its-colour-when-spent-as-another
title: Red mana spent as if it were any colour is still one colour to converge
source: rule 609.4b
rules: ["609.4b"]
board:
  A: {mana: RRR, hand: [Painful Truths], battlefield: [Mycosynth Lattice]}
play: [{cast: Painful Truths}]
always: [A.life == 19]
---
id: chosen-spell-becomes-the-permanent
title: A shield against a chosen creature spell stops the creature's damage
source: rule 609.7a
rules: ["609.7a", "609.7"]
board:
  A: {mana: RRR, hand: [{card: Ball Lightning, as: ball}]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: cop}]}
play: [{cast: ball, hold: true}, {activate: cop}, {attack: [[ball, B]]}, {advance: end_combat}]
always: [B.life == 20]
---
id: shield-checks-the-colour-again
title: A shield against a red source does nothing once the source is blue
source: rule 609.7b
rules: ["609.7b"]
board:
  A: {mana: UC, hand: [Turn to Frog], battlefield: [{card: Hill Giant, as: g}]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: cop}]}
play: [{activate: cop}, {cast: Turn to Frog, targets: [g]}, {attack: [[g, B]]}, {advance: end_combat}]
always: [B.life == 19]
---
id: static-shield-covers-spells
title: A static shield against red sources covers a spell as well as a permanent
source: rule 609.7c
rules: ["609.7c"]
board:
  A: {mana: R, hand: [Lightning Bolt], battlefield: [{card: Hill Giant, as: g}]}
  B: {battlefield: [Sphere of Law]}
play: [{cast: Lightning Bolt, targets: [B]}, {damage: B, amount: 3, from: g}]
always: [B.life == 18]
---
id: one-shot-effect-is-over-at-once
title: A creature that enters after a mass destruction is not destroyed
source: rule 610.1
rules: ["610.1"]
board:
  A: {mana: WWCC, hand: [Wrath of God, {card: Grizzly Bears, as: late}], battlefield: [{card: Hill Giant, as: early}]}
play: [{cast: Wrath of God}, {enter: late}]
always: [early.zone == "graveyard", late.zone == "battlefield"]
---
id: jailer-gone-before-its-ability
title: An activated ability exiles nothing until its source leaves if that has left already
source: rule 610.3a
rules: ["610.3a"]
board:
  A: {mana: WCC, battlefield: [{card: Angel of Condemnation, as: a}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{activate: a, ability: 2, targets: [b], hold: true}, {destroy: a}]
always: [not b.new_object]
---
id: prisoner-returns-to-its-owner
title: A stolen creature comes back from exile to its owner
source: rule 610.3c
rules: ["610.3c"]
players: [A, B, C]
board:
  A: {hand: [{card: Banisher Priest, as: p}]}
  B: {battlefield: [{card: Grizzly Bears, as: b, owner: C}]}
play: [{enter: p}, {destroy: p}]
always: [b.controller == C]
---
id: phased-out-until-it-leaves
title: Oubliette's prisoner stays out through its untap step, and returns when Oubliette goes
source: rule 610.4
rules: ["610.4", "610.4a"]
board:
  A: {hand: [{card: Oubliette, as: o}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{enter: o}, {advance: {turn: 2, step: main1}}, {check: [count(type="Creature") == 0]}, {destroy: o}]
always: [count(type="Creature") == 1, b.tapped]
---
id: no-phasing-once-the-trigger-source-left
title: Oubliette phases nothing out if it has left by then
source: rule 610.4c
rules: ["610.4c"]
board:
  A: {hand: [{card: Oubliette, as: o}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{enter: o, hold: true}, {destroy: o}]
always: [count(type="Creature") == 1, not b.tapped]
---
id: no-phasing-once-the-activated-source-left
title: The Moment phases nothing out if it has left by then
source: rule 610.4b
rules: ["610.4b"]
board:
  A: {mana: CC, battlefield: [{card: The Moment, as: m}, Grizzly Bears]}
play: [{activate: m, ability: 1, hold: true}, {destroy: m}]
always: [count(type="Creature") == 1]
---
id: prisoners-phase-in-together
title: Two prisoners phase in at once, so neither is ever alone
source: rule 610.4d
rules: ["610.4d"]
cards:
  - {name: Lone Sentry, cost: "{U}", type: Creature — Soldier, text: "When you control exactly one artifact, sacrifice this creature.", pt: 1/1}
board:
  A: {hand: [{card: Oubliette, as: o}, {card: Oubliette, as: p}]}
  B: {battlefield: [2 Ornithopter], hand: [{card: Lone Sentry, as: s}]}
play: [{enter: o}, {enter: p}, {enter: s}, {destroy: [o, p]}]
always: [count(type="Artifact") == 2, s.zone == "battlefield"]
---
id: spell-gains-its-ability-as-it-is-cast
title: A spell has the convoke that it is given in time to be paid with it
source: rule 610.5
rules: ["610.5"]
board:
  A: {hand: [{card: Bonesplitter, as: b}], battlefield: [{card: Chief Engineer, as: e}]}
play: [{cast: b}]
always: [b.zone == "battlefield", e.tapped]
---
id: one-target-after-another
title: The caster of Soulfire Eruption orders a player and their creature, after the active player
source: rule 608.2f, example 2
rules: ["608.2f"]
board:
  A: {mana: RRRCCCCCC, hand: [Soulfire Eruption], library: [{card: Shock, as: s}, Grizzly Bears, Hill Giant]}
  B: {battlefield: [{card: Wall of Stone, as: w}]}
play: [{cast: Soulfire Eruption, targets: [B, w, A]}, {check: [A.life == 19]}]
exactly: [{of: "(B.life, w.damage)", are: ["(18, 4)", "(16, 2)"]}]
---
id: all-the-exiled-cards-may-be-played
title: Every card that Soulfire Eruption exiled may be played, and not just the last
source: rule 608.2f
rules: ["608.2f"]
board:
  A: {mana: RRRRCCCCCC, hand: [Soulfire Eruption], library: [{card: Forest, as: f}, Island]}
play: [{cast: Soulfire Eruption, targets: [A, B]}, {land: f}]
always: [f.zone == "battlefield"]
---
id: nothing-is-known-of-an-illegal-target
title: A life total is not set to the toughness of a target that has gone
source: rule 608.2b
rules: ["608.2b"]
cards:
  - {name: Even Keel, cost: "{W}", type: Instant, text: "Tap target creature. Target player's life total becomes that creature's toughness."}
board:
  A: {mana: W, hand: [Even Keel], battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: Even Keel, targets: [g, B], hold: true}, {bounce: g}]
always: [B.life == 20]
