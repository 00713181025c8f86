# Keyword actions on permanents and players (701)

id: endure-who-puts
title: The controller of an enduring creature puts the counters, though the ability is another player's
source: rule 701.63a
rules: ["701.63a"]
board:
  A: {hand: [{card: Fortress Kin-Guard, as: u}]}
  B: {battlefield: ["Lae'zel, Vlaakith's Champion"]}
play: [{enter: u, hold: true}, {gain_control: u, by: B}]
exactly: [{of: u.counters("+1/+1"), are: [0, 2]}]
---
id: activating-takes-control
title: A player cannot activate an opponent's ability
source: rule 701.2a
rules: ["701.2a"]
board:
  B: {battlefield: [{card: Prodigal Sorcerer, as: tim}]}
play: [{activate: tim, by: A, targets: [B], illegal: true}, {activate: tim, by: B, targets: [A]}]
always: [A.life == 19]
---
id: reattaching-renews-the-timestamp
title: Equipment moved to a creature is later than the Aura that took flying away
source: rule 701.3c
rules: ["701.3c"]
board:
  A: {mana: C, battlefield: [{card: Cobbled Wings, as: wings}, {card: Grizzly Bears, as: bear}, {card: Sky Tether, attached: bear}]}
play: [{activate: wings, targets: [bear]}]
always: [bear.has("flying")]
---
id: attaching-in-place-does-nothing
title: Equipping the same creature again gives no new timestamp
source: rule 701.3b
rules: ["701.3b"]
board:
  A: {mana: C, battlefield: [{card: Grizzly Bears, as: bear}, {card: Cobbled Wings, as: wings, attached: bear}, {card: Sky Tether, attached: bear}]}
play: [{activate: wings, targets: [bear]}]
always: [not bear.has("flying")]
---
id: countering-refunds-nothing
title: A countered spell's mana and sacrifice stay spent
source: rule 701.6b
rules: ["701.6b", "701.6a", "701.5a"]
board:
  A: {mana: B, hand: [{card: Village Rites, as: rites}], battlefield: [{card: Grizzly Bears, as: bear}]}
  B: {mana: UU, hand: [Counterspell]}
play: [{cast: rites, hold: true}, {cast: Counterspell, targets: [rites]}]
always: [bear.zone == "graveyard", rites.zone == "graveyard", A.mana() == 0, 'count(zone="hand", owner=A) == 0']
---
id: creation-is-judged-before-continuous-effects
title: A Clue that will be a creature is not created as a creature token, but enters as a creature
source: rule 701.7b
rules: ["701.7b", "701.7a"]
board:
  A: {hand: [Thraben Inspector], battlefield: [Queen Allenal of Ruadach, March of the Machines, Glorious Anthem]}
  B: {battlefield: [Authority of the Consuls]}
play: [{enter: Thraben Inspector}]
always: [count(token=True) == 1, 'count(token=True, tapped=True) == 1']
---
id: no-toughness-is-not-destruction
title: Regeneration does not save a creature whose toughness is gone
source: rule 701.8b
rules: ["701.8b"]
board:
  A: {mana: BB, hand: [Disfigure], battlefield: [{card: Drudge Skeletons, as: s}]}
play: [{activate: s}, {cast: Disfigure, targets: [s]}]
always: [s.zone == "graveyard"]
---
id: shield-replaces-one-destruction
title: A regeneration shield saves a creature once
source: rule 701.8c
rules: ["701.8c", "701.19a"]
board:
  A: {mana: B, battlefield: [{card: Drudge Skeletons, as: s}]}
play: [{activate: s}, {destroy: s}, {check: [s.zone == "battlefield", s.tapped]}, {destroy: s}]
always: [s.zone == "graveyard"]
---
id: static-regeneration-every-time
title: A static ability regenerates as often as needed
source: rule 701.19b
rules: ["701.19b"]
board:
  A: {battlefield: [{card: Clergy of the Holy Nimbus, as: c}]}
play: [{destroy: c}, {destroy: c}]
always: [c.zone == "battlefield", c.tapped]
---
id: shield-may-be-made-in-vain
title: A creature that cannot be regenerated may still get a shield, which is not applied
source: rule 701.19c
rules: ["701.19c"]
board:
  A: {mana: RCB, hand: [Incinerate], battlefield: [{card: Drudge Skeletons, as: s, counters: {"+1/+1": 3}}]}
play: [{cast: Incinerate, targets: [s]}, {activate: s}, {check: [not s.tapped]}, {destroy: s}]
always: [s.zone == "graveyard"]
---
id: sacrifice-ignores-shields
title: Neither a shield nor indestructible stops a sacrifice
source: rule 701.21a
rules: ["701.21a"]
board:
  A: {mana: BB, hand: [Innocent Blood], battlefield: [{card: Drudge Skeletons, as: s}]}
  B: {battlefield: [{card: Darksteel Myr, as: myr}]}
play: [{activate: s}, {cast: Innocent Blood}]
always: [s.zone == "graveyard", myr.zone == "graveyard"]
---
id: another-player-picks-the-discard
title: Duress takes only what its caster may pick
source: rule 701.9b
rules: ["701.9b", "701.9a"]
board:
  A: {mana: B, hand: [Duress]}
  B: {hand: [{card: Shock, as: s}, {card: Opt, as: o}, Grizzly Bears]}
play: [{cast: Duress, targets: [B]}]
exactly: [{of: "(s.zone, o.zone)", are: ['("graveyard", "hand")', '("hand", "graveyard")']}]
---
id: doubling-is-a-fixed-bonus
title: Doubled power is a bonus, which stays on top of a new base power
source: rule 701.10a
rules: ["701.10a", "701.10b"]
board:
  A: {mana: RUCC, hand: [Unleash Fury, Turn to Frog], battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: Unleash Fury, targets: [g]}, {cast: Turn to Frog, targets: [g]}]
always: [g.power == 4]
---
id: doubling-negative-power
title: Doubling a power of -1 makes it -2
source: rule 701.10c
rules: ["701.10c"]
board:
  A: {mana: RC, hand: [Unleash Fury], battlefield: [{card: Wall of Wood, as: w, counters: {"-1/-1": 1}}]}
play: [{cast: Unleash Fury, targets: [w]}]
always: [w.power == -2]
---
id: doubling-life-is-gaining-it
title: Doubling a life total is a gain, which can itself be doubled
source: rule 701.10d
rules: ["701.10d"]
board:
  A: {life: 5, mana: WCCCCC, hand: [Beacon of Immortality], battlefield: [Boon Reflection]}
play: [{cast: Beacon of Immortality, targets: [A]}]
always: [A.life == 15]
---
id: doubling-counters-puts-them
title: Doubling counters puts more on, which Hardened Scales sees
source: rule 701.10e
rules: ["701.10e"]
cards:
  - {name: Swell, cost: "{G}", type: Sorcery, text: "Double the number of +1/+1 counters on target artifact."}
board:
  A: {mana: G, hand: [Swell], battlefield: [Hardened Scales, {card: Ornithopter, as: o, counters: {"+1/+1": 2}}]}
play: [{cast: Swell}]
always: [o.counters("+1/+1") == 5]
---
id: doubling-damage-replaces-it
title: Doubled damage is dealt in place of the damage
source: rule 701.10g
rules: ["701.10g"]
board:
  A: {mana: R, hand: [Shock], battlefield: [Furnace of Rath]}
play: [{cast: Shock, targets: [B]}]
always: [B.life == 16]
---
id: exchange-between-two-players
title: Two creatures change hands only if they have different controllers
source: rule 701.12b
rules: ["701.12b"]
board:
  A: {mana: UCCCC, hand: [Switcheroo], battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
  B: {battlefield: [{card: Craw Wurm, as: c}]}
play: [{cast: Switcheroo, targets: [a]}]
exactly: [{of: "(a.controller, b.controller, c.controller)", are: ["(A, A, B)", "(B, A, A)"]}]
---
id: exchanged-life-is-gained
title: The gain in an exchange of life totals can be doubled
source: rule 701.12c
rules: ["701.12c"]
board:
  A: {life: 5, mana: CCCCCC, battlefield: [Soul Conduit, Boon Reflection]}
play: [{activate: Soul Conduit}]
always: [A.life == 35, B.life == 5]
---
id: no-exchange-without-the-gain
title: No life is exchanged if the lower player cannot gain any
source: rule 701.12c
rules: ["701.12c", "701.12a"]
board:
  A: {life: 5, mana: CCCCCC, battlefield: [Soul Conduit, Leyline of Punishment]}
play: [{activate: Soul Conduit}]
always: [A.life == 5, B.life == 20]
---
id: fight-is-not-combat
title: Fog does not prevent the damage of a fight
source: rule 701.14d
rules: ["701.14d", "701.14a"]
board:
  A: {mana: GG, hand: [Fog, Prey Upon], battlefield: [{card: Craw Wurm, as: w}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{cast: Fog}, {cast: Prey Upon}]
always: [w.damage == 3, g.zone == "graveyard"]
---
id: fighting-oneself
title: A creature that fights itself takes twice its power
source: rule 701.14c
rules: ["701.14c"]
cards:
  - {name: Brawl, cost: "{R}", type: Sorcery, text: "Target creature fights target creature."}
board:
  A: {mana: R, hand: [Brawl], battlefield: [{card: Horned Turtle, as: h}]}
play: [{cast: Brawl, targets: [h, h]}]
always: [h.damage == 2]
---
id: fighting-with-negative-power
title: A fighter with negative power heals no damage
source: rule 701.14a
rules: ["701.14a", "107.1b"]
board:
  A: {mana: G, hand: [Prey Upon], battlefield: [{card: Wall of Stone, counters: {"-1/-1": 1}}]}
  B: {battlefield: [{card: Hill Giant, as: g, damage: 1}]}
play: [{cast: Prey Upon}]
always: [g.damage == 1]
---
id: goaded-until-the-goaders-turn
title: A goaded creature attacks someone else, and only in the turn that follows
source: rule 701.15a
rules: ["701.15a", "701.15b"]
players: [A, B, C]
cards:
  - {name: Jeer, cost: "{R}", type: Sorcery, text: "Goad target creature."}
board:
  A: {mana: R, hand: [Jeer]}
  B: {battlefield: [Grizzly Bears]}
play: [{cast: Jeer}, {advance: {turn: 5, step: end}}]
always: [A.life == 20, C.life == 18]
---
id: goaded-by-two
title: A creature goaded by two players attacks the third
source: rule 701.15c
rules: ["701.15c"]
players: [A, B, C, D]
cards:
  - {name: Jeer, cost: "{R}", type: Instant, text: "Goad target creature."}
board:
  A: {mana: R, hand: [{card: Jeer, as: one}]}
  B: {battlefield: [Grizzly Bears]}
  C: {mana: R, hand: [{card: Jeer, as: two}]}
play: [{cast: one}, {cast: two}, {advance: {turn: 2, step: end}}]
always: [D.life == 18]
---
id: goaded-twice-by-one
title: A second goad by the same player adds no weight against another player's
source: rule 701.15d
rules: ["701.15d"]
players: [A, B, C]
cards:
  - {name: Jeer, cost: "{R}", type: Instant, text: "Goad target creature."}
board:
  A: {mana: RR, hand: [{card: Jeer, as: one}, {card: Jeer, as: again}]}
  B: {battlefield: [Grizzly Bears]}
  C: {mana: R, hand: [{card: Jeer, as: two}]}
play: [{cast: one}, {cast: again}, {cast: two}, {advance: {turn: 2, step: end}}]
exactly: [{of: "(A.life, C.life)", are: ["(18, 20)", "(20, 18)"]}]
---
id: investigating-makes-a-clue
title: Investigating creates a Clue
source: rule 701.16a
rules: ["701.16a"]
board:
  A: {hand: [Thraben Inspector]}
play: [{enter: Thraben Inspector}]
always: ['count(type="Clue", token=True) == 1']
---
id: putting-a-land-is-not-playing-it
title: A land put onto the battlefield leaves the turn's one land play
source: rule 701.18a
rules: ["701.18a"]
board:
  A: {hand: [Forest, Island, Swamp]}
play: [{enter: Forest}, {land: Island}, {land: Swamp, illegal: true}]
always: [count(type="Land") == 2]
---
id: playing-a-card-either-way
title: Leave to play exiled cards covers both a land and a spell
source: rule 701.18b
rules: ["701.18b", "701.5b"]
board:
  A: {mana: RRC, hand: [Reckless Impulse], library: [Forest, Shock]}
play: [{cast: Reckless Impulse}, {land: Forest}, {cast: Shock, targets: [B]}]
always: [B.life == 18, count(type="Land") == 1]
---
id: only-two-faced-permanents-transform
title: A Clone of a two-faced creature does not turn over with it
source: rule 701.27a
rules: ["701.27a", "701.27c"]
cards:
  - {name: Turnabout Moon, cost: "{G}", type: Sorcery, text: "Transform each creature."}
board:
  A: {mana: G, hand: [Turnabout Moon, {card: Clone, as: c}], battlefield: [{card: Delver of Secrets, as: d}]}
play: [{enter: c}, {cast: Turnabout Moon}]
always: [d.power == 3, 'c.zone == "graveyard" or c.power == 1']
---
id: transforming-is-not-turning-face-up
title: A transformation does not trigger what watches for turning face up
source: rule 701.27b
rules: ["701.27b"]
cards:
  - {name: Turnabout Moon, cost: "{G}", type: Sorcery, text: "Transform each creature."}
board:
  A: {mana: G, hand: [Turnabout Moon], battlefield: [Secret Plans, {card: Delver of Secrets, as: d}]}
play: [{cast: Turnabout Moon}]
always: [d.power == 3, 'count(zone="hand") == 0']
---
id: no-transforming-into-an-instant
title: A land whose other face is an instant does not transform
source: rule 701.27d
rules: ["701.27d"]
cards:
  - {name: Turnabout Moon, cost: "{G}", type: Sorcery, text: "Transform each land."}
board:
  A: {mana: G, hand: [Turnabout Moon], battlefield: [{card: Spikefield Cave, as: p}]}
play: [{cast: Turnabout Moon}]
always: [p.is_a("land"), p.zone == "battlefield"]
---
id: second-activation-does-not-turn-it-back
title: Of two stacked abilities that transform their source, the later to resolve does nothing
source: rule 701.27f
rules: ["701.27f"]
board:
  A: {mana: CCCC, hand: [Eyes of Gitaxias], battlefield: [3 Island]}
play: [{cast: Eyes of Gitaxias, pay: [Island, Island, Island]}, {activate: Incubator Token, hold: true}, {activate: Incubator Token}]
always: [count(type="Creature") == 1]
---
id: delayed-transformation-happens-once
title: Two delayed abilities transform Avacyn once, and she deals her damage once
source: rule 701.27f
rules: ["701.27f", "701.27e"]
board:
  A: {battlefield: [{card: Archangel Avacyn, as: a}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
play: [{destroy: [b, g]}, {advance: {turn: 2, step: draw}}]
always: [a.power == 6, B.life == 17]
---
id: proliferate-every-kind-or-none
title: Proliferating adds one of each kind to those chosen
source: rule 701.34a
rules: ["701.34a"]
board:
  A: {mana: UC, hand: [Contentious Plan], battlefield: [{card: Hill Giant, as: g, counters: {"+1/+1": 1, charge: 2}}]}
  B: {poison: 1}
play: [{cast: Contentious Plan}]
exactly: [{of: '(g.counters("+1/+1"), g.counters("charge"))', are: ["(1, 2)", "(2, 3)"]}, {of: B.poison, are: [1, 2]}, {of: A.poison, are: [0]}]
---
id: populate-copies-a-creature-token
title: Populating copies one's own creature token and nothing else
source: rule 701.36a
rules: ["701.36a"]
board:
  A: {mana: WC, hand: [Wake the Reflections], battlefield: [{card: Grizzly Bears, token: true}, Hill Giant, {card: Sol Ring, token: true}]}
  B: {battlefield: [{card: Craw Wurm, token: true}]}
play: [{cast: Wake the Reflections}]
always: [count(name="Grizzly Bears") == 2, count(token=True) == 4]
---
id: populate-with-no-token
title: With no creature token, populating creates nothing
source: rule 701.36b
rules: ["701.36b"]
board:
  A: {mana: W, hand: [Wake the Reflections], battlefield: [Hill Giant]}
play: [{cast: Wake the Reflections}]
always: [count(token=True) == 0]
---
id: monstrous-only-once
title: A second monstrosity adds nothing, even after one for no counters
source: rule 701.37a
rules: ["701.37a"]
board:
  A: {mana: GGGGGGCC, battlefield: [{card: Domesticated Hydra, as: h}]}
play: [{activate: h, x: 0}, {activate: h, x: 2}]
always: [h.power == 3, h.has("trample")]
---
id: monstrous-is-not-copied
title: A copy of a monstrous creature is not monstrous
source: rule 701.37b
rules: ["701.37b"]
board:
  A: {mana: GGG, hand: [{card: Clone, as: c}], battlefield: [{card: Domesticated Hydra, as: h}]}
play: [{activate: h, x: 0}, {enter: c}]
always: [h.has("trample"), not c.has("trample")]
---
id: bolster-the-frailest
title: Bolster picks among the least tough, even one that cannot have counters
source: rule 701.39a
rules: ["701.39a"]
board:
  A: {mana: GCC, hand: [Cached Defenses], battlefield: [Tatterkite, {card: Llanowar Elves, as: e}, {card: Hill Giant, as: g}]}
play: [{cast: Cached Defenses}]
exactly: [{of: "(e.power, g.power)", are: ["(1, 3)", "(4, 3)"]}]
---
id: manifested-morph-has-two-ways
title: A manifested morph card turns up for either cost
source: rule 701.40c
rules: ["701.40c"]
board:
  A: {mana: GCCC, battlefield: [{card: Pine Walker, as: p, face_down: manifest}, {card: Ainok Tracker, as: t, face_down: manifest}, {card: Rattleclaw Mystic, as: r, face_down: manifest}]}
play: [{turn_face_up: r}]
possible: [A.mana("G") == 2, A.mana("G") == 1]
---
id: manifested-disguise-has-two-ways
title: A manifested disguise card turns up for its mana cost or its disguise cost
source: rule 701.40d
rules: ["701.40d"]
cards:
  - {name: Masked Ox, cost: "{G}", type: Creature — Ox, text: "Disguise {R}", pt: 3/3}
board:
  A: {mana: RG, battlefield: [{card: Masked Ox, as: ox, face_down: manifest}]}
play: [{turn_face_up: ox}]
exactly: [{of: A.pool, are: ['"R"', '"G"']}]
---
id: manifested-instant-stays-down
title: An effect cannot turn a manifested instant face up
source: rule 701.40g
rules: ["701.40g"]
board:
  A: {mana: RC, hand: [Break Open], battlefield: [Glorious Anthem]}
  B: {battlefield: [Secret Plans, {card: Shock, as: s, face_down: manifest}]}
play: [{cast: Break Open}]
always: [s.face_down, s.zone == "battlefield", 'count(zone="hand") == 0']
---
id: support-is-for-others
title: A creature supports others and never itself
source: rule 701.41a
rules: ["701.41a"]
board:
  A: {hand: [{card: Expedition Raptor, as: r}], battlefield: [{card: Grizzly Bears, as: b}]}
play: [{enter: r}]
exactly: [{of: "(r.power, b.power)", are: ["(2, 2)", "(2, 3)"]}]
---
id: exerted-for-one-untap-step
title: A creature exerted as it attacks misses one untap step
source: rule 701.43a
rules: ["701.43a", "701.43d"]
board:
  A: {battlefield: [{card: Gust Walker, as: w}]}
play: [{attack: [[w, B]]}, {advance: {turn: 3, step: main1}}, {check: [w.tapped == (B.life == 17)]}, {advance: {turn: 5, step: main1}}]
always: [not w.tapped]
exactly: [{of: B.life, are: [17, 18]}]
---
id: exerted-twice-misses-one-step
title: Exerting twice in a turn costs only one untap step
source: rule 701.43b
rules: ["701.43b"]
board:
  A: {battlefield: [{card: Steward of Solidarity, as: s}]}
play: [{activate: s}, {untap: s}, {activate: s}, {advance: {turn: 3, step: main1}}, {check: [s.tapped]}, {advance: {turn: 5, step: main1}}]
always: [not s.tapped]
---
id: explore-a-nonland
title: Exploring into a spell gives a counter and a choice
source: rule 701.44a
rules: ["701.44a"]
board:
  A: {hand: [{card: Merfolk Branchwalker, as: m}], library: [{card: Shock, as: s}]}
play: [{enter: m}]
exactly: [{of: "(m.power, s.zone)", are: ['(3, "library")', '(3, "graveyard")']}]
---
id: explore-with-no-library
title: A creature explores though the library is empty
source: rule 701.44b
rules: ["701.44b"]
board:
  A: {hand: [{card: Merfolk Branchwalker, as: m}], library: [], battlefield: [Wildgrowth Walker]}
play: [{enter: m}]
always: [m.power == 3, A.life == 23]
---
id: explore-after-leaving
title: A creature that has left explores for whoever last controlled it
source: rule 701.44c
rules: ["701.44c"]
board:
  A: {hand: [{card: Merfolk Branchwalker, as: m}]}
  B: {library: [{card: Forest, as: f}], battlefield: [Wildgrowth Walker]}
play: [{enter: m, hold: true}, {gain_control: m, by: B, hold: true}, {destroy: m}]
always: [f.zone == "hand", B.life == 23]
---
id: explore-in-either-order
title: The controller orders creatures that explore together
source: rule 701.44d
rules: ["701.44d"]
cards:
  - {name: Fan Out, cost: "{G}", type: Sorcery, text: "Each creature you control explores."}
board:
  A: {mana: G, hand: [Fan Out], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], library: [Forest, Shock]}
play: [{cast: Fan Out}]
exactly: [{of: "(b.power, g.power)", are: ["(3, 3)", "(2, 4)"]}]
---
id: adapt-only-without-counters
title: Adapt does nothing once there is a counter
source: rule 701.46a
rules: ["701.46a"]
board:
  A: {mana: GGUUCCCC, battlefield: [{card: Aeromunculus, as: a}]}
play: [{activate: a, hold: true}, {activate: a}]
always: [a.counters("+1/+1") == 1]
---
id: amass-onto-an-army
title: Amassing again grows the same Army and adds the new type
source: rule 701.47a
rules: ["701.47a"]
cards:
  - {name: Call Orcs, cost: "{B}", type: Sorcery, text: "Amass Orcs 2."}
  - {name: Call Zombies, cost: "{B}", type: Sorcery, text: "Amass Zombies 1."}
board:
  A: {mana: BB, hand: [Call Orcs, Call Zombies]}
play: [{cast: Call Orcs}, {cast: Call Zombies}]
always: ['[(o.power, o.is_a("Orc"), o.is_a("Zombie")) for o in objects()] == [(3, True, True)]']
---
id: connive-by-what-is-discarded
title: Conniving gives a counter only for a nonland card
source: rule 701.50a
rules: ["701.50a"]
board:
  A: {hand: [{card: Raffine's Informant, as: r}, {card: Shock, as: s}], library: [Forest]}
play: [{enter: r}]
exactly: [{of: "(r.power, s.zone)", are: ['(2, "hand")', '(3, "graveyard")']}]
---
id: connive-after-leaving
title: A creature that has left still connives
source: rule 701.50b
rules: ["701.50b", "701.50f"]
cards:
  - {name: Schemer's Cup, cost: "{U}", type: Artifact, text: "Whenever a creature you control connives, you gain 1 life."}
board:
  A: {hand: [{card: Raffine's Informant, as: r}], library: [{card: Shock, as: s}], battlefield: [Schemer's Cup]}
play: [{enter: r, hold: true}, {destroy: r}]
always: [s.zone == "graveyard", A.life == 21]
---
id: connive-in-either-order
title: The controller orders creatures that connive together
source: rule 701.50c
rules: ["701.50c"]
cards:
  - {name: Huddle, cost: "{U}", type: Sorcery, text: "Each creature you control connives."}
board:
  A: {mana: U, hand: [Huddle], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], library: [Forest, Shock]}
play: [{cast: Huddle}]
exactly: [{of: "(b.power, g.power)", are: ["(3, 3)", "(2, 4)"]}]
---
id: connive-for-some-or-none
title: Conniving for two counts the nonland cards, and conniving for none is no event
source: rule 701.50d
rules: ["701.50d", "701.50e"]
cards:
  - {name: Deep Huddle, cost: "{X}", type: Sorcery, text: "Target creature connives X."}
  - {name: Schemer's Cup, cost: "{U}", type: Artifact, text: "Whenever a creature you control connives, you gain 1 life."}
board:
  A: {mana: CC, hand: [Deep Huddle], battlefield: [{card: Grizzly Bears, as: b}, Schemer's Cup], library: [Opt, Shock]}
play: [{cast: Deep Huddle}]
exactly: [{of: "(b.power, A.life)", are: ["(2, 20)", "(3, 21)", "(4, 21)"]}]
---
id: incubator-turns-into-a-creature
title: An Incubator keeps its counters when it transforms
source: rule 701.53a
rules: ["701.53a", "701.53b"]
cards:
  - {name: Brood, cost: "{U}", type: Sorcery, text: "Incubate 2."}
board:
  A: {mana: UCC, hand: [Brood]}
play: [{cast: Brood}, {check: [count(type="Creature") == 0]}, {activate: Incubator Token}]
always: ['[(o.power, o.is_a("Phyrexian")) for o in objects()] == [(2, True)]']
---
id: ring-bearer-is-chosen-anew
title: The Ring makes only its latest bearer legendary
source: rule 701.54a
rules: ["701.54a", "701.54c"]
cards:
  - {name: Lure of Gold, cost: "{B}", type: Sorcery, text: "The Ring tempts you."}
board:
  A: {mana: BB, hand: [2 Lure of Gold], battlefield: [Grizzly Bears, Hill Giant]}
play: [{cast: Lure of Gold}, {cast: Lure of Gold}]
always: [count(type="Legendary") == 1]
---
id: ring-bearer-is-not-copied
title: A copy of the Ring-bearer is not one
source: rule 701.54b
rules: ["701.54b"]
cards:
  - {name: Lure of Gold, cost: "{B}", type: Sorcery, text: "The Ring tempts you."}
board:
  A: {mana: B, hand: [Lure of Gold, {card: Clone, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: Lure of Gold}, {enter: c}]
always: [b.is_a("Legendary"), not c.is_a("Legendary")]
---
id: tempted-with-no-creature
title: The Ring tempts a player who has no creature
source: rule 701.54d
rules: ["701.54d"]
cards:
  - {name: Lure of Gold, cost: "{B}", type: Sorcery, text: "The Ring tempts you."}
  - {name: Gold Fever, cost: "{B}", type: Enchantment, text: "Whenever the Ring tempts you, you gain 2 life."}
board:
  A: {mana: B, hand: [Lure of Gold], battlefield: [Gold Fever]}
play: [{cast: Lure of Gold}]
always: [A.life == 22]
---
id: blight-needs-a-creature
title: A player blights only a creature of their own that can have the counters
source: rule 701.68b
rules: ["701.68b", "701.68a"]
cards:
  - {name: Wither Toll, cost: "{B}", type: Sorcery, text: "You may blight 1. If you do, you gain 5 life."}
board:
  A: {mana: BB, hand: [2 Wither Toll, {card: Hill Giant, as: g}], battlefield: [Tatterkite]}
  B: {battlefield: [Craw Wurm]}
play: [{cast: Wither Toll}, {check: [A.life == 20]}, {enter: g}, {cast: Wither Toll}]
exactly: [{of: "(g.power, A.life)", are: ["(3, 20)", "(2, 25)"]}]
---
id: delayed-transformation-counts-from-its-creation
title: An ability that transforms its source can set up a delayed one that turns it back
source: rule 701.27f
rules: ["701.27f"]
cards:
  - {name: Moon Lesson, cost: "{G}", type: Enchantment, text: "Creatures you control have \"{0}: Transform this creature. At the beginning of the next end step, transform this creature.\""}
board:
  A: {battlefield: [Moon Lesson, {card: Delver of Secrets, as: d}]}
play: [{activate: d}, {check: [d.power == 3]}, {advance: end}]
always: [d.power == 1]
