# Keywords that change how a spell is paid for, and what depends on that

id: assist
title: Another player may pay generic mana, but no colored mana
source: rule 702.132a
rules: ["702.132a"]
cards:
  - {name: The Aid, cost: '{2}{G}', type: Instant, text: 'Assist

    You gain 3 life.'}
  - {name: The Plea, cost: '{U}', type: Instant, text: 'Assist

    You gain 3 life.'}
board:
  A: {battlefield: [Forest], hand: [{card: The Aid, as: aid}, {card: The Plea, as: plea}]}
  B: {battlefield: [3 Island]}
play:
  - {cast: aid}
  - {cast: plea, illegal: true}
always:
  - A.life == 23
---
id: offering
title: The sacrifice pays its mana cost, and lets the spell be cast like an instant
source: rule 702.48a
rules: ["702.48a", "702.48b", "702.48c"]
cards:
  - {name: The Fox, cost: '{1}{W}', type: Creature — Fox, pt: 1/1}
  - {name: The Idol, cost: '{1}{W}', type: Creature — Otter, text: Fox offering, pt: 5/5}
board:
  A: {battlefield: [{card: The Fox, as: fox}, 3 Plains], hand: [{card: The Idol, as: idol}]}
play:
  - {advance: end}
  - {cast: idol, using: none, illegal: true}
  - {cast: idol, using: offering}
always:
  - idol.zone == "battlefield" and fox.zone == "graveyard"
---
id: offering-reduces
title: Colored mana in the mana cost comes off too
source: rule 702.48c
rules: ["702.48c"]
cards:
  - {name: The Fox, cost: '{1}{W}', type: Creature — Fox, pt: 1/1}
  - {name: The Idol, cost: '{2}{W}', type: Creature — Otter, text: Fox offering, pt: 5/5}
board:
  A: {battlefield: [{card: The Fox, as: fox}, Island], hand: [{card: The Idol, as: idol}]}
play:
  - {cast: idol}
always:
  - idol.zone == "battlefield"
---
id: compleated
title: Paying life for it means two loyalty counters fewer, but only as it enters
source: rule 702.150a
rules: ["702.150a"]
cards:
  - {name: The Sage, cost: '{G/P}', type: Planeswalker, text: 'Compleated

    +3: Scry 0.', loyalty: 5}
board:
  A: {battlefield: [Forest], hand: [{card: The Sage, as: sage}]}
play:
  - {cast: sage}
  - {activate: sage}
exactly:
  - {of: '(A.life, sage.counters("loyalty"))', are: ['(20, 8)', '(18, 6)']}
---
id: convoked
title: The permanent knows the creatures that convoked it
source: rule 702.51c
rules: ["702.51c"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Host, cost: '{1}', type: Creature — Otter, text: 'Convoke

    When this creature enters, put three +1/+1 counters on each creature that convoked it.', pt: 4/4}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Cub, as: cub}, {card: The Ox, as: ox, tapped: true}], hand: [{card: The Host, as: host}]}
play:
  - {cast: host}
always:
  - cub.power == 4 and ox.power == 3
---
id: exiled-to-pay
title: The permanent is linked to the card that was exiled to cast it
source: rule 607.2q
rules: ["607.2q", "701.4a"]
cards:
  - {name: The Elf, type: Creature — Elf, pt: 1/1}
  - {name: The Hero, cost: '{0}', type: Creature — Otter, text: 'As an additional cost to cast this spell, behold an Elf and exile it.

    When The Hero dies, return the exiled card to its owner''s hand.', pt: 4/4}
board:
  A: {battlefield: [{card: The Elf, as: elf}], hand: [{card: The Hero, as: hero}]}
play:
  - {cast: hero}
  - {check: [elf.zone == "exile"]}
  - {destroy: hero}
always:
  - elf.zone == "hand"
---
id: other-targets-if-kicked
title: Each instruction has its own targets, which are chosen only if it will be followed
source: rule 702.33g
rules: ["702.33g"]
cards:
  - {name: The Axe, cost: '{0}', type: Instant, text: 'Kicker {0}

    Destroy target creature. If this spell was kicked, instead destroy target artifact.'}
  - {name: The Urn, type: Artifact}
  - {name: The Ox, type: Creature — Otter, pt: 1/1}
  - {name: Urn, cost: '{2}', type: Artifact}
board:
  A: {battlefield: [], hand: [{card: The Axe, as: axe}]}
  B: {battlefield: [{card: The Urn, as: urn}, {card: The Ox, as: ox}]}
play:
  - {cast: axe, targets: [urn], using: none, illegal: true}
  - {cast: axe, targets: [urn], using: kicker}
always:
  - urn.zone == "graveyard"
---
id: one-wider-target-if-kicked
title: Later sentences speak of the target, whichever description it had
source: rule 702.33g
rules: ["702.33g"]
cards:
  - {name: The Axe, cost: '{0}', type: Instant, text: 'Kicker {0}

    Choose target tapped Otter. If The Axe was kicked, instead choose target Otter. Exile the chosen creature.'}
  - {name: The Ox, type: Creature — Otter, pt: 1/1}
board:
  A: {battlefield: [], hand: [{card: The Axe, as: axe}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: axe, targets: [ox], using: none, illegal: true}
  - {cast: axe, targets: [ox], using: kicker}
always:
  - ox.zone == "exile"
---
id: enters-with-an-ability
title: It has the counters and the ability if it was kicked
source: rule 702.33e
rules: ["702.33e"]
cards:
  - {name: The Ox, cost: '{0}', type: Creature — Otter, text: 'Kicker {0}

    If The Ox was kicked, it enters with seven +1/+1 counters on it and with reach.', pt: 1/1}
board:
  A: {battlefield: [], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
exactly:
  - {of: '(ox.power, ox.has("reach"))', are: ['(1, False)', '(8, True)']}
---
id: granted-warp
title: A card that is cast with a granted warp ability is exiled at the end step
source: rule 400.7g
rules: ["400.7g", "702.185a"]
cards:
  - {name: The Gate, type: Land, text: 'Creature cards in your hand have warp {0}.'}
  - {name: The Ox, cost: '{9}', type: Creature — Otter, pt: 1/1}
board:
  A: {battlefield: [{card: The Gate, as: gate}], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
  - {check: [ox.zone == "battlefield"]}
  - {advance: {turn: 2, step: main1}}
always:
  - ox.zone == "exile"
---
id: granted-foretell
title: The cost is worked out from the card
source: rule 702.143a
rules: ["702.143a"]
cards:
  - {name: The Ox, cost: '{3}{U}', type: Creature — Otter, pt: 1/1}
board:
  A: {battlefield: [2 Island, Dream Devourer], hand: [{card: The Ox, as: ox}]}
play:
  - {activate: ox}
  - {advance: {turn: 3, step: main1}}
  - {cast: ox}
always:
  - ox.zone == "battlefield"
---
id: cascade-from-hand
title: Only the spell that is cast from the hand has the keyword
source: rule 702.85a
rules: ["702.85a"]
cards:
  - {name: The Two, cost: '{2}', type: Creature — Otter, pt: 1/1}
  - {name: The One, cost: '{1}', type: Creature — Otter, pt: 1/1}
  - {name: The Gate, type: Land, text: Spells you cast from your hand have cascade.}
  - {name: The Three, cost: '{3}', type: Instant, text: You gain 1 life.}
board:
  A: {library: [{card: The Two, as: two}, {card: The One, as: one}], battlefield: [{card: The Gate, as: gate}, 3 Island], hand: [{card: The Three, as: three}]}
play:
  - {cast: three}
exactly:
  - {of: '(one.zone, two.zone)', are: ['(''library'', ''library'')', '(''library'', ''battlefield'')']}
---
id: storied
title: Three artifacts, Sagas or legends give an enduring story for good
source: rule 702.195a
rules: ["702.195a", "702.195b", "702.195c"]
cards:
  - {name: The Urn, type: Artifact}
  - {name: The Pot, cost: '{0}', type: Artifact}
  - {name: The Ox, type: Creature — Otter, text: 'Storied

    This creature gets +3/+0 as long as you have an enduring story.', pt: 1/1}
  - {name: Urn, cost: '{2}', type: Artifact}
board:
  A: {battlefield: [{card: The Urn, count: 2}, {card: The Ox, as: ox}], hand: [{card: The Pot, as: pot}]}
play:
  - {check: [ox.power == 1]}
  - {cast: pot}
  - {destroy: pot}
always:
  - ox.power == 4
---
id: one-kind-of-landwalk
title: One kind is lost or asked for, and the others are not
source: rule 702.14a
rules: ["702.14a", "702.14e"]
cards:
  - {name: The Ox, type: Creature — Otter, text: 'Islandwalk, forestwalk', pt: 1/1}
  - {name: The Sea, type: Land, text: 'Creatures with islandwalk get +2/+0.

    Creatures with forestwalk get +1/+0.'}
  - {name: The Dry, cost: '{0}', type: Instant, text: Target creature loses islandwalk until end of turn.}
board:
  A: {battlefield: [{card: The Ox, as: ox}, {card: The Sea, as: sea}], hand: [{card: The Dry, as: dry}]}
play:
  - {check: [ox.power == 4]}
  - {cast: dry, targets: [ox]}
always:
  - ox.power == 2
---
id: hexproof-from-several
title: It is one ability for each quality
source: rule 702.11f
rules: ["702.11f", "702.11g"]
cards:
  - {name: The Axe, cost: '{B}', type: Instant, text: Destroy target creature.}
  - {name: The Urn, type: Artifact, text: '{0}: Destroy target creature.'}
  - {name: The Ox, type: Creature — Otter, text: 'Hexproof from each color

    Hexproof from artifacts and lands', pt: 1/1}
  - {name: Urn, cost: '{2}', type: Artifact}
board:
  A: {battlefield: [Swamp, {card: The Urn, as: urn}], hand: [{card: The Axe, as: axe}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: axe, targets: [ox], illegal: true}
  - {activate: urn, targets: [ox], illegal: true}
always:
  - ox.zone == "battlefield"
