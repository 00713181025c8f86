# Keywords that add to the cost of a spell, or help to pay it

id: escalate-for-the-second-mode
title: Escalate is paid for each mode after the first
source: rule 702.120a
rules: ["702.120a"]
board:
  A: {mana: RRRR, hand: [{card: Borrowed Hostility, as: s}], battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - cast: s
exactly:
  - of: (bear.power, bear.has("first strike"), A.mana())
    are: ['(5, False, 3)', '(2, True, 3)', '(5, True, 0)']
---
id: undaunted-counts-those-left
title: Each undaunted counts the opponents who are still in the game
source: rule 702.125a
rules: ["702.125a", "702.125b", "702.125c"]
players: [A, B, C, D]
cards:
  - {name: Defiance, cost: "{6}{W}", type: Sorcery, text: "Undaunted\nUndaunted\nYou gain 1 life."}
board:
  A: {mana: {W: 7}, hand: [{card: Defiance, as: s}]}
play:
  - concede: D
  - cast: s
always:
  - A.mana() == 4
---
id: improvise-pays-a-tax
title: Improvise pays generic mana that a tax added, but no coloured mana
source: rule 702.126a
rules: ["702.126a", "702.126b"]
board:
  A: {mana: UU, hand: [{card: Reverse Engineer, as: s}], battlefield: [6 Ornithopter]}
  B: {battlefield: [Sphere of Resistance]}
play:
  - cast: s
always:
  - count(tapped=True) == 4 and A.mana() == 0
---
id: improvise-twice
title: With improvise twice, an artifact still pays for one mana
source: rule 702.126c
rules: ["702.126c"]
board:
  A: {mana: UU, hand: [{card: Reverse Engineer, as: s}], battlefield: [Inspiring Statuary, Ornithopter]}
play:
  - {cast: s, illegal: true}
---
id: casualty-needs-the-power
title: Casualty takes a creature that is strong enough, and copies the spell
source: rule 702.153a
rules: ["702.153a"]
board:
  A: {mana: BBBBB, hand: [{card: Join the Maestros, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, {card: Ornithopter, as: o}]}
play:
  - cast: s
exactly:
  - of: (count(token=True), bear.zone, o.zone)
    are: ['(1, "battlefield", "battlefield")', '(2, "graveyard", "battlefield")']
---
id: squad-after-the-leader-dies
title: Squad makes a copy for each payment, though the creature has died
source: rule 702.157a
rules: ["702.157a"]
board:
  A: {mana: {W: 8}, hand: [{card: Zephyrim, as: s}]}
play:
  - {cast: s, hold: true}
  - {resolve: 1, hold: true}
  - destroy: s
exactly:
  - of: (count(token=True), A.mana())
    are: ['(0, 4)', '(1, 2)', '(2, 0)']
---
id: bargain-with-a-token
title: A bargain takes a token but no plain creature, and counts as the cost is worked out
source: rule 702.166a
rules: ["702.166a", "702.166b", "702.166c"]
board:
  A: {mana: UU, hand: [{card: Johann's Stopgap, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, {card: Grizzly Bears, as: tok, token: true}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play:
  - {cast: s, targets: [giant]}
always:
  - tok.zone == "gone" and bear.zone == "battlefield" and giant.zone == "hand"
---
id: bargain-target-only-if-paid
title: A target that only a bargain asks for is not needed without one
source: rule 702.166d
rules: ["702.166d"]
cards:
  - {name: Deal, cost: "{W}", type: Sorcery, text: "Bargain\nYou gain 2 life. If this spell was bargained, tap target creature."}
board:
  A: {mana: W, hand: [{card: Deal, as: s}]}
play:
  - cast: s
always:
  - A.life == 22
---
id: spree-pays-each-mode
title: Spree takes one mode or more, each at its price
source: rule 702.172a
rules: ["702.172a"]
board:
  A: {mana: RRRRR, hand: [{card: Explosive Derailment, as: s}]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Sol Ring, as: r}]}
play:
  - cast: s
exactly:
  - of: (count(controller=B), A.mana())
    are: ['(1, 2)', '(0, 0)']
---
id: tiered-takes-one-mode
title: A tiered spell has just one mode, at its price
source: rule 702.183a
rules: ["702.183a"]
board:
  A: {mana: {R: 8}, hand: [{card: Fire Magic, as: s}]}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play:
  - cast: s
exactly:
  - of: (w.damage, A.mana())
    are: ['(1, 7)', '(2, 5)', '(3, 2)']
---
id: gift-to-a-chosen-opponent
title: A gift goes to one opponent of your choice, or is not promised
source: rule 702.174a
rules: ["702.174a", "702.174b", "702.174d", "702.174k"]
players: [A, B, C]
board:
  A: {mana: BBB, hand: [{card: Nocturnal Hunger, as: s}], battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - cast: s
exactly:
  - of: (count(type="Food", controller=B), count(type="Food", controller=C), A.life)
    are: ['(0, 0, 18)', '(1, 0, 20)', '(0, 1, 20)']
---
id: gift-comes-first
title: The Fish is there before the rest of the spell happens
source: rule 702.174f
rules: ["702.174f", "702.174j"]
cards:
  - {name: Census, cost: "{W}", type: Sorcery, text: "Gift a tapped Fish\nYou gain 1 life for each creature your opponents control."}
board:
  A: {mana: W, hand: [{card: Census, as: s}]}
play:
  - {cast: s, using: gift}
always:
  - A.life == 21 and count(type="Fish", controller=B, tapped=True) == 1
---
id: gift-of-a-copy
title: A copy of the spell gives its card to the same opponent
source: rule 702.174e
rules: ["702.174e", "707.10"]
players: [A, B, C]
cards:
  - {name: Favor, cost: "{W}", type: Sorcery, text: "Gift a card\nYou gain 1 life."}
board:
  A: {mana: WUU, hand: [{card: Favor, as: s}, Twincast]}
play:
  - {cast: s, using: gift, hold: true}
  - {cast: Twincast, targets: [s]}
exactly:
  - of: (count(zone="hand", owner=B), count(zone="hand", owner=C))
    are: ['(2, 0)', '(0, 2)']
---
id: gift-target-only-if-promised
title: With no creature to tap, the gift cannot be promised but the spell can be cast
source: rule 702.174m
rules: ["702.174m"]
board:
  A: {mana: UUUUU, hand: [{card: Mind Spiral, as: s}]}
play:
  - {cast: s, targets: [A]}
always:
  - count(zone="hand") == 3 and count(token=True) == 0
---
id: offspring-is-small-and-childless
title: The offspring is a 1/1 copy, which has no offspring itself
source: rule 702.175a
rules: ["702.175a"]
board:
  A: {mana: {G: 6}, hand: [{card: Rust-Shield Rampager, as: s}]}
play:
  - cast: s
exactly:
  - of: (count(token=True), sum(each.power for each in objects()))
    are: ['(0, 4)', '(1, 5)']
---
id: gift-of-a-treasure
title: The chosen opponent gets the Treasure
source: rule 702.174h
rules: ["702.174h"]
cards:
  - {name: Favor, cost: "{W}", type: Sorcery, text: "Gift a Treasure\nYou gain 1 life."}
board:
  A: {mana: W, hand: [{card: Favor, as: s}]}
play:
  - {cast: s, using: gift}
always:
  - count(type="Treasure", controller=B) == 1
