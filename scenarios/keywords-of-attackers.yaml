# Keywords that bear on attacking and blocking

id: shadow-both-ways
title: Creatures with shadow and without cannot block each other, however often they have it
source: rule 702.28b
rules: ["702.28b", "702.28c"]
cards: [{name: Deep Shade, cost: "{1}", type: Creature — Shade, pt: 1/1, text: "Shadow\nShadow"}]
board:
  A: {battlefield: [{card: Deep Shade, as: d}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Thalakos Sentry, as: s}, {card: Grizzly Bears, as: b}]}
play:
  - attack: [[d, B], [g, B]]
  - {block: [[b, d]], illegal: true}
  - {block: [[s, g]], illegal: true}
  - block: [[s, d]]
---
id: horsemanship
title: Horsemanship stops blockers without it, and is no bar to blocking
source: rule 702.31b
rules: ["702.31b"]
board:
  A: {battlefield: [{card: Shu Cavalry, as: c}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Wei Scout, as: s}, {card: Grizzly Bears, as: b}]}
play:
  - attack: [[c, B], [g, B]]
  - {block: [[b, c]], illegal: true}
  - block: [[s, g]]
---
id: fear
title: Artifact creatures and black creatures can block a creature with fear
source: rule 702.36b
rules: ["702.36b"]
board:
  A: {battlefield: [{card: Dross Prowler, as: p}]}
  B: {battlefield: [{card: Wei Scout, as: s}, {card: Grizzly Bears, as: b}, {card: Ornithopter, as: o}]}
play:
  - attack: [[p, B]]
  - {block: [[b, p]], illegal: true}
  - block: [[s, p], [o, p]]
---
id: provoke-twice
title: Each instance of provoke may untap a creature, which then must block
source: rule 702.39a
rules: ["702.39a", "702.39b"]
cards: [{name: Twin Taunter, cost: "{1}", type: Creature — Goblin, pt: 1/1, text: "Provoke\nProvoke"}]
board:
  A: {battlefield: [{card: Twin Taunter, as: t}]}
  B: {battlefield: [{card: Hill Giant, as: g, tapped: true}, {card: Grizzly Bears, as: b, tapped: true}]}
play:
  - attack: [[t, B]]
  - advance: blockers
always:
  - len(g.blocking) + len(b.blocking) == count(controller=B, tapped=False)
exactly:
  - of: count(controller=B, tapped=False)
    are: [0, 1, 2]
---
id: bushido-twice
title: Each instance of bushido triggers once, however many creatures block
source: rule 702.45a
rules: ["702.45a", "702.45b"]
cards: [{name: Twin Blade, cost: "{1}", type: Creature — Samurai, pt: 1/1, text: "Bushido 1\nBushido 2"}]
board:
  A: {battlefield: [{card: Jade Avenger, as: a}]}
  B: {battlefield: [{card: Twin Blade, as: t}, {card: Ornithopter, as: o}]}
play:
  - attack: [[a, B]]
  - block: [[t, a], [o, a]]
always:
  - a.power == 4 and t.power == 4
---
id: frenzy-twice
title: Each instance of frenzy pumps an attacker that is not blocked
source: rule 702.68a
rules: ["702.68a", "702.68b"]
board:
  A: {battlefield: [{card: Frenzy Sliver, as: s}, Frenzy Sliver]}
play:
  - attack: [[s, B]]
  - advance: main2
always:
  - B.life == 17
---
id: poisonous-twice
title: Each instance of poisonous gives its poison, on top of the damage
source: rule 702.70a
rules: ["702.70a", "702.70b"]
board:
  A: {battlefield: [{card: Virulent Sliver, as: s}, Virulent Sliver]}
play:
  - attack: [[s, B]]
  - advance: main2
always:
  - B.life == 19 and B.poison == 2
---
id: exalted-needs-one-attacker
title: Exalted triggers for a lone attacker, and not when two are declared
source: rule 702.83a
rules: ["702.83a", "702.83b"]
board:
  A: {battlefield: [{card: Akrasan Squire, as: s}, {card: Hill Giant, as: g}]}
play:
  - attack: [[s, B], [g, B]]
  - check: [s.triggered == 0]
  - advance: {turn: 3, step: main1}
  - attack: [[g, B]]
always:
  - g.power == 4
---
id: annihilator-twice
title: Each instance of annihilator makes the defending player alone sacrifice
source: rule 702.86a
rules: ["702.86a", "702.86b"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Ulamog's Crusher, as: c}, {card: Eldrazi Conscription, attached: c}]}
  B: {battlefield: [5 Forest]}
  C: {battlefield: [5 Forest]}
play:
  - attack: [[c, C]]
always:
  - count(controller=B) == 5 and count(controller=C) == 1
---
id: battle-cry-twice
title: Each instance of battle cry pumps the other attackers
source: rule 702.91b
rules: ["702.91b"]
cards: [{name: Twin Crier, cost: "{1}", type: Creature — Goblin, pt: 1/1, text: "Battle cry\nBattle cry"}]
board:
  A: {battlefield: [{card: Twin Crier, as: c}, {card: Hill Giant, as: g}]}
play:
  - attack: [[c, B], [g, B]]
always:
  - g.power == 5 and c.power == 1
---
id: dethrone-twice
title: Each instance of dethrone triggers against a player tied for most life, but not against their planeswalker
source: rule 702.105a
rules: ["702.105a", "702.105b"]
board:
  A: {battlefield: [{card: Enraged Revolutionary, as: r}, {card: "Marchesa, the Black Rose", as: m}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[r, B], [m, j]]
always:
  - r.counters("+1/+1") == 2 and m.counters("+1/+1") == 0
