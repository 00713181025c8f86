# Keywords that work as a permanent enters, stays or leaves

id: echo-after-a-change-of-control
title: Echo is owed by a new controller, and only once
source: rule 702.30a
rules: ["702.30a"]
board:
  A: {battlefield: [{card: Goblin Patrol, as: g}]}
  B: {battlefield: [Mountain]}
play:
  - {gain_control: g, by: B}
  - advance: {turn: 4, step: main1}
always:
  - g.triggered == 1
exactly:
  - of: g.zone
    are: ['"battlefield"', '"graveyard"']
---
id: fading
title: A creature with fading is sacrificed in the upkeep after its last counter went
source: rule 702.32a
rules: ["702.32a"]
board:
  A: {hand: [{card: Skyshroud Ridgeback, as: r}]}
play:
  - enter: r
  - advance: {turn: 5, step: main1}
  - check: [r.zone == "battlefield", r.counters("fade") == 0]
  - advance: {turn: 7, step: main1}
always:
  - r.zone == "graveyard"
---
id: vanishing
title: A creature with vanishing is sacrificed as its last counter goes
source: rule 702.63a
rules: ["702.63a"]
board:
  A: {hand: [{card: Waning Wurm, as: w}]}
play:
  - enter: w
  - advance: {turn: 3, step: main1}
  - check: [w.counters("time") == 1]
  - advance: {turn: 5, step: main1}
always:
  - w.zone == "graveyard"
---
id: vanishing-with-no-counters
title: Vanishing with no number gives no counters, and does nothing without them
source: rule 702.63b
rules: ["702.63b"]
cards: [{name: Slow Ghost, cost: "{1}", type: Creature — Spirit, pt: 1/1, text: Vanishing}]
board:
  A: {hand: [{card: Slow Ghost, as: g}]}
play:
  - enter: g
  - advance: {turn: 3, step: main1}
  - check: [g.triggered == 0]
  - {add_counters: g, kind: time, amount: 1}
  - advance: {turn: 5, step: main1}
always:
  - g.zone == "graveyard"
---
id: vanishing-twice
title: Two instances of vanishing each give counters and each remove one
source: rule 702.63c
rules: ["702.63c"]
cards: [{name: Fast Ghost, cost: "{1}", type: Creature — Spirit, pt: 1/1, text: "Vanishing 2\nVanishing 3"}]
board:
  A: {hand: [{card: Fast Ghost, as: g}]}
play:
  - enter: g
  - advance: {turn: 3, step: main1}
always:
  - g.counters("time") == 3
---
id: modular-twice
title: Each instance of modular gives counters, and each may pass on all of them
source: rule 702.43a
rules: ["702.43a", "702.43b"]
cards: [{name: Twin Cog, cost: "{1}", type: Artifact Creature — Construct, pt: 0/0, text: "Modular 1\nModular 2"}]
board:
  A: {hand: [{card: Twin Cog, as: c}], battlefield: [{card: Ornithopter, as: o}]}
play:
  - enter: c
  - destroy: c
exactly:
  - of: o.power
    are: [0, 3, 6]
---
id: sunburst-needs-casting
title: Sunburst counts colours spent on a cost increase too, and none for a card that is not cast
source: rule 702.44b
rules: ["702.44b"]
board:
  A: {mana: WUBR, hand: [{card: Suntouched Myr, as: paid}, {card: Suntouched Myr, as: free}], battlefield: [Sphere of Resistance]}
play:
  - cast: paid
  - enter: free
always:
  - paid.power == 4 and free.zone == "graveyard"
---
id: sunburst-twice
title: Each instance of sunburst gives its counters
source: rule 702.44d
rules: ["702.44d"]
cards: [{name: Twin Prism, cost: "{2}", type: Artifact, text: "Sunburst\nSunburst"}]
board:
  A: {mana: WU, hand: [{card: Twin Prism, as: p}]}
play:
  - cast: p
always:
  - p.counters("charge") == 4
---
id: soulshift-twice
title: Each instance of soulshift may return a Spirit that is cheap enough
source: rule 702.46a
rules: ["702.46a", "702.46b"]
board:
  A: {battlefield: [{card: Forked-Branch Garami, as: g}], graveyard: [2 Lantern Kami, {card: Vine Kami, as: big}]}
play:
  - destroy: g
always:
  - big.zone == "graveyard"
exactly:
  - of: count(zone="hand")
    are: [0, 1, 2]
---
id: bloodthirst-needs-damage
title: Bloodthirst asks for damage to an opponent, and loss of life will not do
source: rule 702.54a
rules: ["702.54a"]
board:
  A: {hand: [{card: Bloodrage Vampire, as: one}, {card: Bloodrage Vampire, as: two}]}
play:
  - {lose_life: B}
  - {damage: A}
  - enter: one
  - {damage: B}
  - enter: two
always:
  - one.power == 3 and two.power == 4
---
id: bloodthirst-x-and-another
title: Bloodthirst X adds up the damage to all opponents, beside another instance
source: rule 702.54b
rules: ["702.54b", "702.54c"]
players: [A, B, C]
cards: [{name: Gore Tree, cost: "{1}", type: Creature — Elemental, pt: 1/1, text: "Bloodthirst X\nBloodthirst 1"}]
board:
  A: {hand: [{card: Gore Tree, as: t}]}
play:
  - {damage: B, amount: 2}
  - {damage: C, amount: 3}
  - enter: t
always:
  - t.counters("+1/+1") == 6
---
id: graft-twice
title: Each instance of graft gives counters and may move one, to any player's creature
source: rule 702.58a
rules: ["702.58a", "702.58b"]
cards: [{name: Twin Sprout, cost: "{1}", type: Creature — Plant, pt: 0/0, text: "Graft 1\nGraft 2"}]
board:
  A: {hand: [{card: Twin Sprout, as: s}]}
  B: {hand: [{card: Ornithopter, as: o}]}
play:
  - enter: s
  - enter: o
exactly:
  - of: (s.power, o.power)
    are: ['(3, 0)', '(2, 1)', '(1, 2)']
---
id: absorb
title: Each instance of absorb takes its share off every separate dealing of damage
source: rule 702.64a
rules: ["702.64a", "702.64b", "702.64c"]
board:
  A: {battlefield: [{card: Lymph Sliver, as: s}, Lymph Sliver]}
play:
  - {damage: s, amount: 3}
  - {damage: s, amount: 3}
always:
  - s.damage == 2
---
id: transfigure
title: Transfigure trades the creature for one of the same mana value
source: rule 702.71a
rules: ["702.71a"]
board:
  A: {mana: BBB, battlefield: [{card: Fleshwrither, as: f}], library: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}
play:
  - activate: f
exactly:
  - of: (f.zone, g.zone, b.zone)
    are: ['("graveyard", "battlefield", "library")', '("graveyard", "library", "library")']
---
id: champion
title: A champion returns what it exiled, under its owner's control
source: rule 702.72a
rules: ["702.72a", "702.72b"]
board:
  A: {hand: [{card: Changeling Titan, as: t}], battlefield: [{card: Hill Giant, as: g, owner: B}]}
play:
  - enter: t
  - check: ['(g.zone == "exile") == (t.zone == "battlefield")']
  - destroy: t
exactly:
  - of: (g.new_object, g.controller)
    are: ['(True, B)', '(False, A)']
---
id: wither-from-a-dead-source
title: Damage from a source that had wither as it left is still counters
source: rule 702.80a
rules: ["702.80a", "702.80b", "702.80d"]
cards: [{name: Rot Cannon, cost: "{1}", type: Artifact Creature — Golem, pt: 1/1, text: "Wither\nWither\nSacrifice Rot Cannon: It deals 2 damage to target creature."}]
board:
  A: {battlefield: [Rot Cannon, {card: Craw Wurm, as: w}]}
play:
  - {activate: Rot Cannon, targets: [w]}
always:
  - w.counters("-1/-1") == 2 and w.damage == 0
---
id: wither-on-a-spell
title: A spell with wither deals its damage as counters
source: rule 702.80c
rules: ["702.80c"]
board:
  A: {mana: RRR, hand: [Puncture Blast], battlefield: [{card: Craw Wurm, as: w}]}
play:
  - {cast: Puncture Blast, targets: [w]}
always:
  - w.toughness == 1 and w.damage == 0
---
id: infect-from-a-dead-source
title: Damage from a source that had infect as it left is still counters
source: rule 702.90c
rules: ["702.90c", "702.90d", "702.90f"]
cards: [{name: Plague Cannon, cost: "{1}", type: Artifact Creature — Golem, pt: 1/1, text: "Infect\nInfect\nSacrifice Plague Cannon: It deals 2 damage to target creature."}]
board:
  A: {battlefield: [Plague Cannon, {card: Craw Wurm, as: w}]}
play:
  - {activate: Plague Cannon, targets: [w]}
always:
  - w.counters("-1/-1") == 2 and w.damage == 0
---
id: infect-from-a-graveyard
title: A card with infect gives poison by damage that it deals from a graveyard
source: rule 702.90e
rules: ["702.90e", "702.90b"]
board:
  A: {graveyard: [{card: Glistener Elf, as: e}]}
play:
  - {damage: B, amount: 2, from: e}
always:
  - B.poison == 2 and B.life == 20
---
id: devour-a-quality
title: Devour artifact takes only artifacts
source: rule 702.82c
rules: ["702.82c"]
board:
  A: {hand: [{card: Caprichrome, as: c}], battlefield: [Sol Ring, {card: Hill Giant, as: g}]}
play:
  - enter: c
exactly:
  - of: (c.power, g.zone)
    are: ['(2, "battlefield")', '(3, "battlefield")']
---
id: level-up
title: Level up adds a counter, only as a sorcery
source: rule 702.87a
rules: ["702.87a", "702.87b"]
board:
  A: {mana: CCCC, battlefield: [{card: Caravan Escort, as: e}]}
play:
  - {activate: e, hold: true}
  - {activate: e, illegal: true}
  - resolve: all
always:
  - e.counters("level") == 1 and e.power == 2
---
id: level-counters-are-no-class-levels
title: Level counters give a Class no level
source: rule 702.87c
rules: ["702.87c"]
board:
  A: {mana: UUUUU, battlefield: [{card: Wizard Class, as: c}]}
play:
  - {add_counters: c, kind: level, amount: 2}
  - {activate: c, ability: 2, illegal: true}
  - {activate: c, ability: 1}
always:
  - count(zone="hand", owner=A) == 2
---
id: umbra-armor
title: Umbra armor saves from destruction and clears the damage, but not from a sacrifice
source: rule 702.89a
rules: ["702.89a"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}, {card: Boar Umbra, as: u, attached: g}, {card: Grizzly Bears, as: b}, {card: Boar Umbra, attached: b}]}
play:
  - {damage: g, amount: 6}
  - sacrifice: b
always:
  - g.zone == "battlefield" and g.damage == 0 and u.zone == "graveyard" and b.zone == "graveyard"
---
id: living-weapon
title: The Germ is equipped before its toughness is looked at
source: rule 702.92a
rules: ["702.92a"]
board:
  A: {hand: [{card: Flayer Husk, as: h}]}
play:
  - enter: h
always:
  - h.attached_to.name == "Phyrexian Germ Token" and h.attached_to.toughness == 1
---
id: soulbond-pairs-once
title: A paired creature takes no second partner
source: rule 702.95b
rules: ["702.95b", "702.95d"]
board:
  A: {hand: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}], battlefield: [Wingcrafter]}
play:
  - enter: g
  - enter: b
exactly:
  - of: (g.has("flying"), b.has("flying"))
    are: ['(True, False)', '(False, True)', '(False, False)']
---
id: soulbond-partner-is-taken-first
title: No pair forms if one of the two changes hands in response
source: rule 702.95c
rules: ["702.95c"]
board:
  A: {hand: [{card: Hill Giant, as: g}], battlefield: [{card: Wingcrafter, as: w}]}
play:
  - {enter: g, hold: true}
  - {gain_control: g, by: B}
always:
  - not w.has("flying") and not g.has("flying")
---
id: soulbond-ends-with-control
title: A pair stays broken after the partner has been taken and given back
source: rule 702.95e
rules: ["702.95e"]
board:
  A: {hand: [{card: Hill Giant, as: g}], battlefield: [{card: Wingcrafter, as: w}]}
play:
  - enter: g
  - {gain_control: g, by: B}
  - {gain_control: g, by: A}
always:
  - not w.has("flying")
---
id: unleash
title: Any +1/+1 counter stops a creature with unleash from blocking
source: rule 702.98a
rules: ["702.98a"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Dead Reveler, as: r, counters: {"+1/+1": 1}}]}
play:
  - attack: [[g, B]]
  - {block: [[r, g]], illegal: true}
---
id: evolve-twice
title: Each instance of evolve triggers, and compares again as it resolves
source: rule 702.100a
rules: ["702.100a", "702.100d"]
cards: [{name: Twin Newt, cost: "{1}", type: Creature — Lizard, pt: 1/1, text: "Evolve\nEvolve"}]
board:
  A: {hand: [{card: Grizzly Bears, as: b}], battlefield: [{card: Twin Newt, as: n}]}
play:
  - enter: b
always:
  - n.triggered == 2 and n.power == 2
---
id: only-creatures-evolve
title: A permanent with evolve that is no creature is never outgrown
source: rule 702.100c
rules: ["702.100c"]
cards: [{name: Larval Stone, cost: "{1}", type: Artifact, text: Evolve}]
board:
  A: {hand: [{card: Grizzly Bears, as: b}], battlefield: [{card: Larval Stone, as: s}]}
play:
  - enter: b
always:
  - s.triggered == 0
---
id: extort-twice
title: Each instance of extort may drain every opponent once
source: rule 702.101a
rules: ["702.101a", "702.101b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards: [{name: Twin Tithe, cost: "{1}", type: Enchantment, text: "Extort\nExtort"}]
board:
  p: {mana: WBB, hand: [Ornithopter], battlefield: [Twin Tithe]}
play:
  - cast: Ornithopter
exactly:
  - of: (p.life, q.life)
    are: ['(20, 20)', '(19 + player_count, 19)', '(18 + 2 * player_count, 18)']
---
id: outlast
title: Outlast taps the creature, so one that has just arrived cannot use it
source: rule 702.107a
rules: ["702.107a"]
board:
  A: {mana: BB, battlefield: [{card: Disowned Ancestor, as: old}, {card: Disowned Ancestor, as: new, sick: true}]}
play:
  - {activate: new, illegal: true}
  - activate: old
always:
  - old.tapped and old.power == 1
---
id: prowess-twice
title: Each instance of prowess triggers
source: rule 702.108b
rules: ["702.108b"]
cards: [{name: Twin Monk, cost: "{1}", type: Creature — Monk, pt: 1/1, text: "Prowess\nProwess"}]
board:
  A: {mana: R, hand: [Shock], battlefield: [{card: Twin Monk, as: t}]}
play:
  - {cast: Shock, targets: [B]}
always:
  - t.triggered == 2
---
id: exploit-itself
title: A creature may exploit itself, and its ability sees that
source: rule 702.110a
rules: ["702.110a", "702.110b"]
board:
  A: {hand: [{card: Mindleech Ghoul, as: g}]}
  B: {hand: [{card: Forest, as: f}]}
play:
  - enter: g
exactly:
  - of: (g.zone, f.zone)
    are: ['("graveyard", "exile")', '("battlefield", "hand")']
