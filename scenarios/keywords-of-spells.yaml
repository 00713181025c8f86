# Keywords that bear on how a spell is cast and resolves

id: buyback-needs-to-resolve
title: A spell comes back for buyback only if it resolves
source: rule 702.27a
rules: ["702.27a"]
board:
  A: {mana: UUUUUUUUUUUU, hand: [{card: Capsize, as: one}, {card: Capsize, as: two}], battlefield: [{card: Hill Giant, as: g}, {card: Forest, as: f}]}
play:
  - {cast: one, using: buyback, targets: [f]}
  - {cast: two, using: buyback, targets: [g], hold: true}
  - destroy: g
always:
  - one.zone == "hand" and two.zone == "graveyard"
---
id: multikicker-any-number
title: Multikicker is paid as often as the player likes and can afford
source: rule 702.33c
rules: ["702.33c", "702.33d", "702.33a"]
board:
  A: {mana: GGGGGG, hand: [{card: Gnarlid Pack, as: p}]}
play:
  - cast: p
exactly:
  - of: (p.power, A.mana())
    are: ['(2, 4)', '(3, 2)', '(4, 0)']
---
id: each-kicker-has-its-ability
title: Only the ability of the kicker that was paid triggers
source: rule 702.33f
rules: ["702.33f", "702.33b"]
board:
  A: {mana: RRRG, hand: [{card: Thornscape Battlemage, as: m}]}
  B: {battlefield: [{card: Ornithopter, as: o}]}
play:
  - {cast: m, using: kicker}
always:
  - m.triggered == 1 and A.mana() == 0
---
id: unkicked-spell-has-no-extra-target
title: A spell that is not kicked needs no target for its kicked part
source: rule 702.33g
rules: ["702.33g"]
board:
  A: {mana: UUUUB, hand: [Probe], battlefield: [Ivory Mask]}
  B: {battlefield: [Ivory Mask]}
play:
  - {cast: Probe, using: kicker, illegal: true}
  - cast: Probe
always:
  - count(zone="hand", owner=A) == 1
---
id: copy-of-a-kicked-creature
title: A creature that enters as a copy of a kicked one was not itself kicked
source: rule 702.33e
rules: ["702.33e"]
board:
  A: {mana: GGGGUUUU, hand: [{card: Gnarlid Pack, as: p}, {card: Clone, as: c}]}
play:
  - {cast: p, using: kicker}
  - cast: c
always:
  - c.counters("+1/+1") == 0
---
id: flashback-exiles-from-a-bounce
title: A flashed-back spell that is returned to hand is exiled instead
source: rule 702.34a
rules: ["702.34a"]
board:
  A: {mana: UUUUU, hand: [Remand], graveyard: [{card: Think Twice, as: t}]}
play:
  - {cast: t, hold: true}
  - cast: Remand
always:
  - t.zone == "exile"
---
id: madness-pays-the-tax
title: A madness cost is raised by cost increases, and a card that is not cast goes to the graveyard
source: rule 702.35b
rules: ["702.35b", "702.35a"]
board:
  A: {mana: UU, hand: [{card: Obsessive Search, as: s}], battlefield: [Sphere of Resistance, {card: Putrid Imp, as: i}]}
play:
  - activate: i
always:
  - s.zone == "graveyard"
exactly:
  - of: (A.mana(), count(zone="hand", owner=A))
    are: ['(0, 1)', '(2, 0)']
---
id: madness-card-is-found-again
title: An ability that waits for the discarded card finds it after its madness was declined
source: rule 702.35c
rules: ["702.35c", "400.7k"]
cards: [{name: Ash Bin, cost: "{1}", type: Artifact, text: "Whenever you discard a card, you may return that card to your hand."}]
board:
  A: {hand: [{card: Obsessive Search, as: s}], battlefield: [Ash Bin, {card: Putrid Imp, as: i}]}
play:
  - activate: i
possible: [s.zone == "hand"]
---
id: morph-is-needed-to-cast-face-down
title: Only a card with morph is cast face down, for three mana
source: rule 702.37a
rules: ["702.37a", "702.37d"]
board:
  A: {mana: CCC, hand: [Hill Giant, {card: Sandstorm Charger, as: c}]}
play:
  - {cast: Hill Giant, using: morph, illegal: true}
  - {cast: c, using: morph}
always:
  - c.face_down and c.power == 2 and A.mana() == 0
---
id: megamorph-counter-needs-its-cost
title: A manifested megamorph gets its counter only if the megamorph cost turned it up
source: rule 702.37b
rules: ["702.37b"]
board:
  A: {mana: WWWWW, battlefield: [{card: Sandstorm Charger, as: c, face_down: manifest}]}
play:
  - turn_face_up: c
exactly:
  - of: c.power
    are: [3, 4]
---
id: storm-counts-earlier-spells
title: Storm counts every player's earlier spells, and none cast in response
source: rule 702.40a
rules: ["702.40a"]
board:
  A: {mana: GGRR, hand: [Weather the Storm, Shock]}
  B: {mana: R, hand: [{card: Shock, as: s}]}
play:
  - {cast: s, targets: [B]}
  - {cast: Weather the Storm, hold: true}
  - {cast: Shock, targets: [B]}
always:
  - A.life == 26
---
id: storm-twice
title: Each instance of storm makes its own copies
source: rule 702.40b
rules: ["702.40b"]
cards: [{name: Double Squall, cost: "{0}", type: Instant, text: "You gain 1 life.\nStorm\nStorm"}]
board:
  A: {hand: [Ornithopter, Double Squall]}
play:
  - cast: Ornithopter
  - cast: Double Squall
always:
  - A.life == 23
---
id: affinity-twice
title: Each instance of affinity takes its own amount off
source: rule 702.41a
rules: ["702.41a", "702.41b"]
board:
  A: {mana: CCCC, hand: [Frogmite], battlefield: [Mycosynth Golem]}
play:
  - cast: Frogmite
always:
  - A.mana() == 2
---
id: entwine-in-printed-order
title: An entwined spell taps and then untaps, and costs more
source: rule 702.42a
rules: ["702.42a", "702.42b"]
board:
  A: {mana: UU, hand: [Dream's Grip], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: Dream's Grip, using: entwine, targets: [g, g]}
always:
  - not g.tapped and A.mana() == 0
---
id: splice-needs-its-target
title: A card cannot be spliced when its text has no legal target
source: rule 702.47b
rules: ["702.47b"]
board:
  A: {mana: UGG, hand: [Reach Through Mists, Kodama's Might]}
play:
  - {cast: Reach Through Mists, using: splice, illegal: true}
---
id: spliced-target-is-the-only-one
title: A spell whose only target came by splicing does not resolve without it
source: rule 702.47d
rules: ["702.47d"]
board:
  A: {mana: UG, hand: [Reach Through Mists, Kodama's Might], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: Reach Through Mists, using: splice, hold: true}
  - destroy: g
always:
  - count(zone="hand", owner=A) == 1
---
id: splice-is-lost-off-the-stack
title: A spell that went back to hand is cast again without what was spliced
source: rule 702.47e
rules: ["702.47e"]
board:
  A: {mana: UUUUG, hand: [{card: Reach Through Mists, as: r}, Kodama's Might, Remand], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: r, using: splice, hold: true}
  - cast: Remand
  - {cast: r, using: none}
always:
  - g.power == 3
---
id: convoke-minds-colours
title: Only green creatures convoke the green part of a cost
source: rule 702.51a
rules: ["702.51a"]
board:
  A: {mana: CCCCC, hand: [{card: Siege Wurm, as: w}, {card: Llanowar Elves, as: e}], battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {cast: w, illegal: true}
  - enter: e
  - cast: w
always:
  - w.zone == "battlefield" and e.tapped
---
id: delve-after-the-tax
title: Delve pays for a cost increase too, but for no coloured mana
source: rule 702.66a
rules: ["702.66a", "702.66b"]
board:
  A: {hand: [{card: Gurmag Angler, as: a}, {card: Swamp, as: s}], graveyard: [8 Forest], battlefield: [Sphere of Resistance]}
play:
  - {cast: a, illegal: true}
  - land: s
  - cast: a
always:
  - count(zone="exile") == 7
---
id: delve-twice
title: With delve twice a card still pays for just one mana
source: rule 702.66c
rules: ["702.66c"]
cards: [{name: Deep Digger, cost: "{4}", type: Creature — Mole, pt: 1/1, text: "Delve\nDelve"}]
board:
  A: {hand: [Deep Digger], graveyard: [3 Forest]}
play:
  - {cast: Deep Digger, illegal: true}
---
id: split-second-allows-some-things
title: Under split second a player can tap for mana and turn a morph up, whose ability triggers
source: rule 702.61a
rules: ["702.61a", "702.61b"]
board:
  A: {mana: RR, hand: [Sudden Shock]}
  B: {hand: [Shock], battlefield: [{card: Prodigal Pyromancer, as: p}, {card: Mountain, as: m}, 2 Mountain, {card: Warbreak Trumpeter, as: w, face_down: morph}]}
play:
  - {cast: Sudden Shock, targets: [B], hold: true}
  - {cast: Shock, illegal: true}
  - {activate: p, illegal: true}
  - {activate: m, hold: true}
  - {turn_face_up: w, x: 1}
always:
  - count(name="Goblin Token") == 1
---
id: gravestorm
title: Gravestorm counts the permanents that went to a graveyard this turn, tokens among them
source: rule 702.69a
rules: ["702.69a"]
cards: [{name: Grave Squall, cost: "{0}", type: Instant, text: "You gain 1 life.\nGravestorm"}]
board:
  A: {hand: [Grave Squall], battlefield: [{card: Forest, as: f}, {card: Hill Giant, as: g, token: true}, {card: Island, as: i}]}
play:
  - destroy: [f, g]
  - exile: i
  - {mill: A}
  - cast: Grave Squall
always:
  - A.life == 23
---
id: gravestorm-twice
title: Each instance of gravestorm makes its own copies
source: rule 702.69b
rules: ["702.69b"]
cards: [{name: Grave Squall, cost: "{0}", type: Instant, text: "You gain 1 life.\nGravestorm\nGravestorm"}]
board:
  A: {hand: [Grave Squall], battlefield: [{card: Forest, as: f}]}
play:
  - destroy: f
  - cast: Grave Squall
always:
  - A.life == 23
---
id: prowl-needs-a-shared-type
title: After a Goblin has connected and died, a Goblin can prowl and a Faerie cannot
source: rule 702.76a
rules: ["702.76a"]
board:
  A: {hand: [{card: Latchkey Faerie, as: f}, {card: Stinkdrinker Bandit, as: b}], battlefield: [{card: Raging Goblin, as: g}, 3 Island, 2 Swamp]}
play:
  - attack: [[g, B]]
  - advance: main2
  - destroy: g
  - {cast: f, using: prowl, illegal: true}
  - {cast: b, using: prowl}
always:
  - b.zone == "battlefield"
---
id: conspire-shares-a-colour
title: Conspire taps two creatures of the spell's colour for one copy
source: rule 702.78a
rules: ["702.78a"]
board:
  A: {mana: RRRR, hand: [{card: Burn Trail, as: t}, {card: Raging Goblin, as: r}], battlefield: [Hill Giant, Craw Wurm]}
play:
  - {cast: t, using: conspire, illegal: true}
  - enter: r
  - {cast: t, using: conspire, targets: [B]}
always:
  - count(name="Hill Giant", tapped=False) == 0
possible: [B.life == 14]
---
id: retrace-again-and-again
title: A retraced spell costs a land card as well as its mana, and goes back to the graveyard
source: rule 702.81a
rules: ["702.81a"]
board:
  A: {mana: UUUUUU, hand: [{card: Forest, as: f}], library: [3 Shock], graveyard: [{card: Oona's Grace, as: o}]}
play:
  - {cast: o, targets: [A]}
  - {cast: o, illegal: true}
always:
  - f.zone == "graveyard" and o.zone == "graveyard" and A.mana() == 3
---
id: cascade-twice
title: Each instance of cascade finds a card
source: rule 702.85c
rules: ["702.85c"]
board:
  A: {mana: GURRRRRR, hand: [Maelstrom Wanderer], library: [2 Ornithopter]}
play:
  - cast: Maelstrom Wanderer
exactly:
  - of: count(name="Ornithopter")
    are: [0, 1, 2]
---
id: rebound-pays-the-tax
title: A rebounding spell is free but for cost increases
source: rule 702.88b
rules: ["702.88b"]
board:
  A: {mana: RRRR, hand: [{card: Staggershock, as: s}], battlefield: [Sphere of Resistance]}
play:
  - {cast: s, targets: [B]}
  - advance: {turn: 3, step: main1}
always:
  - s.zone == "exile" and B.life == 18
---
id: rebound-twice
title: A spell with rebound twice over comes back once
source: rule 702.88c
rules: ["702.88c"]
board:
  A: {mana: RRR, hand: [{card: Staggershock, as: s}], battlefield: [Cast Through Time]}
play:
  - {cast: s, targets: [B]}
  - advance: {turn: 3, step: main1}
always:
  - s.triggered == 1 and B.life >= 16
---
id: overload-does-not-target
title: An overloaded spell reaches a creature with hexproof
source: rule 702.96a
rules: ["702.96a", "702.96b", "702.96c"]
board:
  A: {mana: UUUU, hand: [Blustersquall], battlefield: [{card: Hill Giant, as: own}]}
  B: {battlefield: [{card: Gladecover Scout, as: s}, {card: Hill Giant, as: g}]}
play:
  - {cast: Blustersquall, using: overload}
always:
  - s.tapped and g.tapped and not own.tapped and A.mana() == 0
---
id: fused-spell
title: A fused spell has both costs and colours, and its left half comes first
source: rule 702.102a
rules: ["702.102a", "702.102b", "702.102c", "702.102d"]
board:
  A: {mana: GGGGW, hand: [{card: Alive // Well, as: s}]}
play:
  - {cast: s, using: fuse, hold: true}
  - check: [s.mana_value == 5, s.colors == "WG", A.mana() == 0]
  - resolve: all
always:
  - A.life == 22
---
id: bestow-without-a-target
title: A bestowed spell whose target is gone resolves as a creature
source: rule 702.103a
rules: ["702.103a", "702.103e"]
board:
  A: {mana: RR, hand: [{card: Nyxborn Rollicker, as: r}], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: r, using: bestow, hold: true}
  - destroy: g
always:
  - r.zone == "battlefield" and r.is_a("creature") and not r.is_a("aura") and A.mana() == 0
---
id: bestowed-aura-falls-off
title: A bestowed Aura on a creature that gains protection from it becomes a creature
source: rule 702.103f
rules: ["702.103f"]
board:
  A: {mana: RRW, hand: [{card: Nyxborn Rollicker, as: r}, {card: Absolute Law, as: law}], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: r, using: bestow}
  - enter: law
always:
  - r.is_a("creature") and r.attached_to == None and g.power == 3
---
id: copy-of-a-bestowed-spell
title: The copy of a bestowed spell is a bestowed Aura too
source: rule 702.103c
rules: ["702.103c"]
cards: [{name: Echo Charm, cost: "{0}", type: Instant, text: Copy target enchantment spell.}]
board:
  A: {mana: RR, hand: [{card: Nyxborn Rollicker, as: r}, Echo Charm], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: r, using: bestow, hold: true}
  - cast: Echo Charm
always:
  - g.power == 5 and count(type="creature") == 1
---
id: dash
title: A dashed creature has haste and goes home in the end step, unless it has become a new object
source: rule 702.109a
rules: ["702.109a"]
board:
  A: {mana: RRRRW, hand: [{card: Mardu Scout, as: one}, {card: Mardu Scout, as: two}, Cloudshift]}
play:
  - {cast: one, using: dash}
  - {cast: two, using: dash}
  - {cast: Cloudshift, targets: [two]}
  - check: [one.has("haste"), not two.has("haste")]
  - advance: end
always:
  - one.zone == "hand" and two.zone == "battlefield"
---
id: kicker-of-the-card-beneath
title: A kicked spell that enters as a copy of a creature with kicker gets nothing for its own kicker
source: rule 702.33e
rules: ["702.33e", "607.2i"]
cards: [{name: Eager Mimic, cost: "{0}", type: Creature — Shapeshifter, pt: 0/0, text: "Kicker {1}\nYou may have Eager Mimic enter as a copy of any creature on the battlefield."}]
board:
  A: {mana: C, hand: [{card: Eager Mimic, as: m}], battlefield: [Gnarlid Pack]}
play:
  - {cast: m, using: kicker}
always:
  - m.counters("+1/+1") == 0
---
id: replicate-outlasts-the-spell
title: The copies are made though the spell was countered in response
source: rule 702.56a
rules: ["702.56a"]
board:
  A: {mana: UUUUUUUU, hand: [{card: Train of Thought, as: t}, Counterspell], library: [5 Forest]}
play:
  - {cast: t, using: replicate, hold: true}
  - {cast: Counterspell, targets: [t]}
exactly:
  - of: count(zone="library", owner=A)
    are: [4, 3]
---
id: flashback-beats-buyback
title: A flashed-back spell is exiled though its buyback was paid
source: rule 702.34a
rules: ["702.34a", "702.27a"]
board:
  A: {mana: UUUUU, hand: [Snapcaster Mage], graveyard: [{card: Mystic Speculation, as: m}], library: []}
play:
  - cast: Snapcaster Mage
  - {cast: m, using: [flashback, buyback]}
always:
  - m.zone == "exile"
---
id: copy-does-not-rebound
title: A copy of a spell with rebound was not cast from a hand
source: rule 702.88a
rules: ["702.88a"]
board:
  A: {mana: RRRUU, hand: [{card: Staggershock, as: s}, Twincast]}
play:
  - {cast: s, targets: [B], hold: true}
  - cast: Twincast
  - advance: {turn: 3, step: main1}
always:
  - A.life + B.life >= 34
---
id: no-suspending-under-split-second
title: A card that could be cast as an instant cannot be suspended while a spell with split second waits
source: rule 702.61a
rules: ["702.61a", "702.62c"]
board:
  A: {mana: RRUUU, hand: [Sudden Shock, Ancestral Vision], battlefield: [Leyline of Anticipation]}
play:
  - {cast: Sudden Shock, targets: [B], hold: true}
  - {suspend: Ancestral Vision, illegal: true}
  - resolve: all
  - suspend: Ancestral Vision
