# Keywords that an effect grants with a cost or a quality (702.1)

id: scavenge-cost-is-only-the-mana
title: With Varolz a card is scavenged for its mana cost, and is exiled as well
source: rule 702.1a, example
rules: ["702.1a", "702.97a"]
board:
  A: {mana: RRRRR, graveyard: [{card: Hill Giant, as: g}], battlefield: [{card: "Varolz, the Scar-Striped", as: v}]}
play:
  - activate: g
always:
  - g.zone == "exile" and v.counters("+1/+1") == 3 and A.pool == "R"
---
id: scavenge-reads-the-graveyard
title: A scavenged card gives counters for the power that it had in the graveyard
source: rule 702.97a
rules: ["702.97a", "608.2h"]
board:
  A: {mana: GG, graveyard: [{card: Boneyard Wurm, as: w}, Hill Giant], battlefield: [{card: "Varolz, the Scar-Striped", as: v}]}
play:
  - activate: w
always:
  - v.counters("+1/+1") == 2
---
id: echo-cost-is-read-late
title: An echo cost of the player's life total is 5 if that has dropped from 10 to 5 in response
source: rule 702.1b, example
rules: ["702.1b"]
cards: [{name: Cinder Worm, cost: "{3}", type: Creature — Hellion, pt: 6/5, text: "Cinder Worm has echo {X}, where X is your life total."}]
board:
  A: {life: 10, battlefield: [{card: Cinder Worm, as: w, sick: true}, 10 Mountain]}
play:
  - {advance: {turn: 3, step: upkeep}, hold: true}
  - {lose_life: A, amount: 5}
exactly:
  - of: (w.zone, count(tapped=True))
    are: ['("battlefield", 5)', '("graveyard", 0)']
---
id: every-variant-is-shared
title: Concerted Effort passes on each kind of landwalk and of protection
source: rule 702.1c, example
rules: ["702.1c"]
board:
  A: {battlefield: [Concerted Effort, {card: Hill Giant, as: g}, White Knight, Black Knight, Bog Wraith, Shanodin Dryads]}
play:
  - advance: upkeep
always:
  - g.has("protection from black") and g.has("protection from white") and not g.has("protection from red")
  - g.has("swampwalk") and g.has("forestwalk") and g.has("first strike") and not g.has("flying")
---
id: with-a-keyword-in-any-form
title: A creature with hexproof from a colour is a creature with hexproof
source: rule 702.1d
rules: ["702.1d"]
cards: [{name: Ward Tally, cost: "{0}", type: Instant, text: You gain 1 life for each creature with hexproof.}, {name: Shy Elf, cost: "{1}", type: Creature — Elf, pt: 1/1, text: Hexproof from black}]
board:
  A: {hand: [Ward Tally], battlefield: [Shy Elf, Gladecover Scout, Hill Giant]}
play:
  - cast: Ward Tally
always:
  - A.life == 22
---
id: scavenged-x-is-zero
title: A card with X in its mana cost is scavenged with X as 0
source: Varolz, the Scar-Striped ruling of 2013-04-15
rules: ["702.1a", "107.3h"]
board:
  A: {mana: GGG, graveyard: [{card: Endless One, as: e}], battlefield: [{card: "Varolz, the Scar-Striped", as: v}]}
play:
  - activate: e
always:
  - A.pool == "GGG" and e.zone == "exile"
---
id: any-creature-shares-its-keyword
title: Whatever the other creature is, reach is passed on just when it has that
source: rule 702.1c
rules: ["702.1c"]
for_all: {c: any creature}
given: [c.toughness > 0]
cards:
  - name: Drill
    cost: "{0}"
    type: Instant
    text: Creatures you control gain reach until end of turn if a creature you control has reach. The same is true for haste, and menace.
board:
  A: {hand: [Drill], battlefield: [{card: Hill Giant, as: g}, {card: c}]}
play:
  - cast: Drill
always:
  - g.has("reach") == c.has("reach")
