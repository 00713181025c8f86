# Phasing (702.26)

id: ring-phasing
title: A Ring-bearer that has phased out and in is still legendary
source: rule 701.54c
rules: ["701.54c", "702.26d"]
board:
  A:
    battlefield:
    - {card: Grizzly Bears, as: bear}
    hand: [Birthday Escape, Slip Out the Back]
    mana: UU
play:
- {cast: Birthday Escape}
- check: [bear.is_a("legendary")]
- cast: Slip Out the Back
  targets: [bear]
- advance: {turn: 3, step: upkeep}
always: [bear.is_a("legendary")]
---
id: phases-in-tapped
title: A creature that leaves Oubliette phases in tapped and does not become tapped
source: rule 603.2e
rules: ["603.2e", "610.4"]
board:
  A:
    hand:
    - {card: Oubliette, as: o}
    mana: BBC
  B:
    battlefield:
    - {card: 'Emmara, Soul of the Accord', as: e}
play:
- {cast: o}
- {destroy: o}
always: [e.tapped, e.triggered == 0]
---
id: phased-jailer-still-exiles
title: Banisher Priest that has phased out has not left, so its ability still exiles
source: rule 702.26d
rules: ["702.26d", "610.3b"]
board:
  A:
    hand:
    - {card: Banisher Priest, as: p}
    - Reality Ripple
    mana: UU
  B:
    battlefield:
    - {card: Hill Giant, as: g}
play:
- {enter: p, hold: true}
- cast: Reality Ripple
  targets: [p]
always: [g.zone == "exile"]
---
id: phased-stays-sick
title: A creature freed from Oubliette on a later turn is not summoning sick
source: rule 702.26d
rules: ["702.26d", "302.6"]
board:
  A:
    battlefield:
    - {card: Hill Giant, as: g, sick: true}
  B:
    hand:
    - {card: Oubliette, as: o}
play:
- {enter: o}
- advance: {turn: 3, step: main1}
- {destroy: o}
- {untap: g}
- attack:
  - [g, B]
- {advance: main2}
always: [B.life == 17]
---
id: phased-echo-again
title: A creature that phases out in response to echo owes no echo at the next upkeep
source: rule 702.30a
rules: ["702.30a", "702.26d"]
board:
  A:
    battlefield:
    - {card: Albino Troll, as: g, sick: true}
    - 2 Island
    hand: [Reality Ripple]
play:
- advance: {turn: 3, step: upkeep}
  hold: true
- cast: Reality Ripple
  targets: [g]
- advance: {turn: 5, step: main1}
always: [g.zone == "battlefield"]
---
id: phased-pair-survives
title: A soulbond pair that phases out together comes back unpaired
source: rule 702.95a
rules: ["702.95a", "702.26f"]
board:
  A:
    battlefield:
    - {card: Grizzly Bears, as: b}
    hand:
    - {card: Wolfir Silverheart, as: w}
    - Teferi's Protection
    mana: WWW
play:
- {enter: w}
- {cast: Teferi's Protection}
- advance: {turn: 3, step: main1}
always: [b.power == 2]
---
id: phasing-takes-turns
title: A creature with phasing, even twice over, is away on every other turn of its controller
source: rule 702.26a
rules: ["702.26a", "702.26c", "702.26p"]
board:
  A: {battlefield: [{card: Sandbar Crocodile, as: croc}, {card: Teferi's Curse, attached: croc}]}
play:
  - advance: {turn: 3, step: upkeep}
  - check: [count() == 0]
  - advance: {turn: 4, step: upkeep}
  - check: [count() == 0]
  - advance: {turn: 5, step: upkeep}
always:
  - count() == 2
---
id: phased-out-keeps-its-state
title: A phased-out token is still on the battlefield, tapped, with its counters and its Aura
source: rule 702.26d
rules: ["702.26d", "702.26g"]
board:
  A: {mana: UU, hand: [Reality Ripple], battlefield: [{card: Hill Giant, as: g, token: true, tapped: true, counters: {"+1/+1": 2}}, {card: Pacifism, as: p, attached: g}]}
play:
  - cast: Reality Ripple
always:
  - g.zone == "battlefield" and g.tapped and g.counters("+1/+1") == 2 and p.attached_to == g and count() == 0
---
id: phased-out-misses-a-pump
title: A bonus for all of a player's creatures leaves out one that is phased out, even after it is back
source: rule 702.26e
rules: ["702.26e"]
board:
  A: {mana: GGGGG, hand: [{card: Oubliette, as: o}, Overrun], battlefield: [{card: Hill Giant, as: g}]}
play:
  - enter: o
  - cast: Overrun
  - destroy: o
always:
  - g.power == 3
---
id: pump-expires-while-phased-out
title: A bonus and damage both wear off a creature that is phased out
source: rule 702.26f
rules: ["702.26f"]
board:
  A: {mana: GUU, hand: [Giant Growth, Reality Ripple], battlefield: [{card: Hill Giant, as: g, damage: 2}]}
play:
  - cast: Giant Growth
  - cast: Reality Ripple
  - advance: {turn: 3, step: upkeep}
always:
  - g.power == 3 and g.damage == 0
---
id: frost-expires-while-phased-out
title: The untap step that a creature was to miss goes by while it is phased out
source: rule 702.26f
rules: ["702.26f"]
active: B
board:
  A: {battlefield: [{card: Hill Giant, as: g}]}
  B: {mana: UUU, hand: [Frost Breath, {card: Oubliette, as: o}]}
play:
  - {cast: Frost Breath, targets: [g]}
  - enter: o
  - advance: {turn: 2, step: main1}
  - destroy: o
  - advance: {turn: 4, step: upkeep}
always:
  - not g.tapped
---
id: keyword-counter-outlasts-phasing
title: A flying counter still gives flying once the creature is back
source: rule 702.26d
rules: ["702.26d"]
board:
  A: {mana: UU, hand: [Reality Ripple], battlefield: [{card: Hill Giant, as: g, counters: {flying: 1}}]}
play:
  - cast: Reality Ripple
  - advance: {turn: 3, step: upkeep}
always:
  - g.has("flying")
---
id: thief-phases-out
title: Control that lasts while Sower of Temptation remains is over when the Sower phases out
source: rule 702.26f
rules: ["702.26f"]
board:
  A: {mana: UU, hand: [{card: Sower of Temptation, as: s}, Reality Ripple]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - enter: s
  - {cast: Reality Ripple, targets: [s]}
  - advance: {turn: 3, step: upkeep}
exactly:
  - of: g.controller == B
    are: [true]
---
id: equipment-phases-with-its-bearer
title: Equipment told to phase out along with its bearer waits for the bearer
source: rule 702.26h
rules: ["702.26h", "702.26g"]
cards: [{name: Vanish All, cost: "{0}", type: Instant, text: All artifacts phase out.}]
board:
  A: {hand: [Vanish All], battlefield: [{card: Ornithopter, as: o}]}
  B: {battlefield: [{card: Bonesplitter, as: axe, attached: o}]}
play:
  - cast: Vanish All
  - advance: {turn: 2, step: upkeep}
  - check: [count() == 0]
  - advance: {turn: 3, step: upkeep}
always:
  - o.power == 2
---
id: equipment-phases-in-alone
title: Equipment that phased out by itself comes back on its bearer, or loose if that has gone
source: rule 702.26i
rules: ["702.26i"]
board:
  A: {mana: UUUU, hand: [2 Reality Ripple], battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}, {card: Bonesplitter, as: kept, attached: g}, {card: Bonesplitter, as: loose, attached: b}]}
play:
  - {cast: Reality Ripple, targets: [kept]}
  - {cast: Reality Ripple, targets: [loose]}
  - destroy: b
  - advance: {turn: 3, step: upkeep}
always:
  - kept.attached_to == g and loose.attached_to == None
---
id: phasing-in-is-not-attaching
title: An Aura that phases in with its creature does not become attached
source: rule 702.26j
rules: ["702.26j"]
board:
  A: {mana: UU, hand: [Reality Ripple], battlefield: [{card: Bramble Elemental, as: e}, {card: Pacifism, as: p, attached: e}]}
play:
  - cast: Reality Ripple
  - advance: {turn: 3, step: upkeep}
always:
  - e.triggered == 0 and p.attached_to == e
---
id: phased-out-leaves-with-its-owner
title: A phased-out creature leaves the game with its owner, and nothing sees it go
source: rule 702.26k
rules: ["702.26k"]
players: [A, B, C]
cards: [{name: Gatewatcher, cost: "{1}", type: Artifact, text: "Whenever a creature leaves the battlefield, you gain 1 life."}]
board:
  A: {mana: UU, hand: [Reality Ripple], battlefield: [Gatewatcher]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: Reality Ripple, targets: [g]}
  - concede: B
always:
  - g.zone == "gone" and A.life == 20
---
id: no-untap-step-no-phasing
title: With untap steps skipped, nothing phases in or out
source: rule 702.26m
rules: ["702.26m"]
cards: [{name: Standstill Field, cost: "{1}", type: Enchantment, text: Players skip their untap steps.}]
board:
  A: {mana: UU, hand: [Reality Ripple], battlefield: [Standstill Field, {card: Hill Giant, as: g}, Sandbar Crocodile]}
play:
  - {cast: Reality Ripple, targets: [g]}
  - advance: {turn: 3, step: upkeep}
always:
  - count(name="Hill Giant") == 0 and count(name="Sandbar Crocodile") == 1
---
id: phased-out-under-a-leaver
title: A borrowed creature phases in once the turn of the player who left would have begun
source: rule 702.26n
rules: ["702.26n"]
players: [A, B, C]
board:
  A: {mana: RRRUU, hand: [Act of Treason, Reality Ripple]}
  C: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - cast: Act of Treason
  - cast: Reality Ripple
  - concede: A
  - advance: {turn: 3, step: upkeep}
  - check: [count() == 0]
  - advance: {turn: 4, step: upkeep}
always:
  - count(controller=C) == 1
---
id: phased-out-with-no-controller
title: A phased-out creature is exiled as soon as its only controller leaves
source: rule 702.26n
rules: ["702.26n", "800.4a"]
players: [A, B, C]
board:
  A: {mana: UU, hand: [Reality Ripple]}
  B: {battlefield: [{card: Hill Giant, as: g, owner: C}]}
play:
  - cast: Reality Ripple
  - concede: B
always:
  - g.zone == "exile"
---
id: bestowed-aura-phases-in-loose
title: A bestowed Aura whose creature left while it was phased out comes back as a creature
source: rule 702.103g
rules: ["702.103g", "702.26i"]
cards: [{name: Fade Charm, cost: "{0}", type: Instant, text: Target enchantment phases out.}]
board:
  A: {mana: RR, hand: [{card: Nyxborn Rollicker, as: r}, Fade Charm], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {cast: r, using: bestow}
  - cast: Fade Charm
  - destroy: g
  - advance: {turn: 3, step: upkeep}
always:
  - r.zone == "battlefield" and r.is_a("creature")
---
id: echo-once-after-phasing-in
title: A creature that is taken in the untap step, by an Aura that phases in, owes echo only once
source: rule 702.30a
rules: ["702.30a"]
cards: [{name: Fade Charm, cost: "{0}", type: Instant, text: Target enchantment phases out.}]
board:
  A: {hand: [Fade Charm], battlefield: [Mountain, {card: Control Magic, attached: g}]}
  B: {battlefield: [Mountain, {card: Goblin Patrol, as: g}]}
play:
  - cast: Fade Charm
  - advance: {turn: 5, step: main1}
always:
  - implies(g.zone == "battlefield", g.triggered == 2)
---
id: aura-phases-in-and-takes-control
title: A creature that is taken in the untap step cannot attack that turn
source: rule 702.26c
rules: ["702.26c", "302.6"]
cards: [{name: Fade Charm, cost: "{0}", type: Instant, text: Target enchantment phases out.}]
board:
  A: {hand: [Fade Charm], battlefield: [{card: Control Magic, attached: g}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - cast: Fade Charm
  - advance: {turn: 3, step: main1}
  - {attack: [[g, B]], illegal: true}
always:
  - g.controller == A
---
id: phased-out-blocker
title: A blocker that phases out is removed from combat, and its attacker stays blocked
source: rule 702.26b
rules: ["702.26b", "506.4"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Blink Dog, as: d}, 4 Plains]}
play:
  - attack: [[g, B]]
  - block: [[d, g]]
  - activate: d
  - advance: main2
always:
  - B.life == 20 and g.damage == 0
---
id: attacker-phases-out-and-in
title: An attacker that phases out and is back at once is no longer attacking
source: rule 702.26b
rules: ["702.26b", "506.4"]
board:
  A: {battlefield: [{card: Serra Angel, as: s}]}
  B: {hand: [{card: Oubliette, as: o}]}
play:
  - attack: [[s, B]]
  - enter: o
  - destroy: o
  - advance: main2
always:
  - B.life == 20
---
id: prisoner-stays-while-its-jailer-is-away
title: What Banishing Light exiled stays there while the enchantment is phased out
source: rule 702.26d
rules: ["702.26d", "610.3"]
board:
  A: {mana: WWW, hand: [{card: Banishing Light, as: l}, Teferi's Protection]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - enter: l
  - cast: Teferi's Protection
  - advance: {turn: 3, step: main1}
  - check: [g.zone == "exile"]
  - destroy: l
always:
  - g.zone == "battlefield"
---
id: dashed-creature-dodges-the-end-step
title: A dashed creature that is phased out in the end step stays, and keeps haste
source: rule 702.26b
rules: ["702.26b", "702.109a"]
board:
  A: {mana: RRUU, hand: [{card: Mardu Scout, as: s}, Reality Ripple]}
play:
  - {cast: s, using: dash}
  - cast: Reality Ripple
  - advance: {turn: 4, step: main1}
always:
  - s.zone == "battlefield" and s.has("haste")
---
id: new-ring-bearer-while-phased-out
title: A Ring-bearer that is replaced while phased out comes back without being legendary
source: rule 701.54a
rules: ["701.54a", "702.26d"]
board:
  A: {mana: UUUU, hand: [2 Birthday Escape, Reality Ripple, {card: Hill Giant, as: g}], battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - cast: Birthday Escape
  - cast: Reality Ripple
  - enter: g
  - cast: Birthday Escape
  - advance: {turn: 3, step: upkeep}
always:
  - g.is_a("legendary") and not b.is_a("legendary")
---
id: effects-expire-out-of-sight
title: A stolen creature's bonus and its change of control are over while it is still phased out
source: rule 702.26f
rules: ["702.26f"]
board:
  A: {mana: RRRGUU, hand: [Act of Treason, Giant Growth, Reality Ripple]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - cast: Act of Treason
  - cast: Giant Growth
  - cast: Reality Ripple
  - check: [g.power == 6, g.controller == A, g.has("haste")]
  - advance: {turn: 2, step: main1}
always:
  - count() == 0 and g.power == 3 and g.controller == B and not g.has("haste")
---
id: control-returns-while-phased-out
title: A creature whose theft ended while it was phased out can tap for its owner as it phases in
source: rule 702.26d
rules: ["702.26d", "702.26f", "302.6"]
cards: [{name: Fade, cost: "{0}", type: Instant, text: Target creature phases out.}]
board: {A: {mana: RRR, hand: [Act of Treason, Fade]}, B: {battlefield: [{card: Llanowar Elves, as: elf}]}}
play: [{cast: Act of Treason}, {cast: Fade}, {advance: {turn: 3, step: upkeep}}, {activate: elf, by: B}]
always: [elf.controller == B, B.pool == "G"]
