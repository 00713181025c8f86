# Boards that state what has happened so far, and questions that leave the mana uncounted

id: mid-game-mana-leak-with-enough-mana
title: A player who can pay for Mana Leak still need not
source: rule 118.12
rules: ["118.12"]
board:
  A: {mana: enough, hand: [{card: Hill Giant, as: giant}]}
  B: {mana: enough, hand: [Mana Leak]}
play: [{cast: giant, hold: true}, {cast: Mana Leak, targets: [giant]}]
exactly: {of: giant.zone, are: ['"battlefield"', '"graveyard"']}
---
id: mid-game-sunburst-with-enough-mana
title: Explosives cast for an X of three can have up to three counters, as the colours spent decide
source: rule 702.44a
rules: ["702.44a"]
board:
  A: {mana: enough, hand: [{card: Engineered Explosives, as: bomb}]}
play: [{cast: bomb, x: 3}]
exactly: {of: bomb.counters("charge"), are: [0, 1, 2, 3]}
---
id: mid-game-blaze-against-any-life
title: With mana enough, Blaze can win against any life total
source: rule 107.3a
rules: ["107.3a"]
for_all: {k: 1..}
board:
  A: {mana: enough, hand: [Blaze]}
  B: {life: k}
play: [{cast: Blaze, targets: [B]}]
possible: A.won
---
id: mid-game-rule-of-law-counts-earlier-spells
title: Rule of Law counts the spells that were cast earlier in the turn
source: rule 601.3
rules: ["601.3"]
for_all: {n: 0..3}
board:
  A: {mana: enough, spells_cast: n, hand: [Hill Giant]}
  B: {battlefield: [Rule of Law]}
play: [{cast: Hill Giant, illegal: n > 0}]
always: count(name="Hill Giant") == (1 if n == 0 else 0)
---
id: mid-game-exploration-counts-earlier-lands
title: Exploration allows a second land, and no third
source: rule 305.2a
rules: ["305.2"]
for_all: {n: 0..3}
board:
  A: {lands_played: n, battlefield: [Exploration], hand: [Forest]}
play: [{land: Forest, illegal: n > 1}]
always: count(name="Forest") == (1 if n < 2 else 0)
---
id: mid-game-commander-damage-adds-up
title: Combat damage from a commander adds to what it dealt before, whatever the life total
source: rule 903.10a
rules: ["903.10a"]
format: commander
for_all: {taken: 0..20, k: 3..}
board:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true}]}
  B: {life: k, commander_damage: {hound: taken}}
play: [attack: [[hound, B]], advance: main2]
always: [B.commander_damage(hound) == taken + 2, A.won == (taken >= 19)]
---
id: mid-game-commander-tax
title: Each earlier cast from the command zone adds two mana to the cost of a commander
source: rule 903.8
rules: ["903.8"]
format: commander
for_all: {n: 0.., k: 0..}
board:
  A: {mana: {W: k}, command: [{card: "Isamaru, Hound of Konda", as: hound, commander: true, casts: n}]}
play: [{cast: hound, illegal: k <= 2 * n}]
always: (hound.zone == "battlefield") == (k > 2 * n)
---
id: mid-game-a-token-takes-the-crown
title: Combat damage to the monarch takes the crown, and the new monarch draws that turn
source: rule 725.2
rules: ["725.2"]
board:
  A: {battlefield: [{token: "1/1 white Spirit creature token with flying", as: spirit}]}
  B: {monarch: true}
play: [attack: [[spirit, B]], advance: end]
always: [A.monarch, 'count(zone="hand", owner=A) == 1']
---
id: mid-game-ring-bearer-evades
title: A Ring-bearer cannot be blocked by a stronger creature
source: rule 701.54c
rules: ["701.54c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear, ring_bearer: true}]}
  B: {battlefield: [Hill Giant]}
play: [attack: [[bear, B]], block: any, advance: main2]
always: [B.life == 18, bear.is_a("legendary")]
---
id: mid-game-exiled-cards-return
title: A card that Banisher Priest holds returns at once, and one that Oblivion Ring holds waits for a trigger
source: rule 610.3
rules: ["610.3", "607.2a"]
board:
  A: {battlefield: [{card: Banisher Priest, as: priest}, {card: Oblivion Ring, as: ring}]}
  B:
    exile: [{card: Hill Giant, as: giant, exiled_with: priest}, {card: Grizzly Bears, as: bear, exiled_with: ring}]
play:
  - {destroy: [priest, ring], hold: true}
  - check: [giant.zone == "battlefield", bear.zone == "exile"]
  - resolve: all
always: [giant.controller == B, bear.controller == B]
---
id: mid-game-one-target-takes-all
title: With just one target, Arc Lightning deals it all three damage
source: rule 601.2d
rules: ["601.2d"]
board:
  A: {mana: enough, hand: [Arc Lightning], battlefield: [Grizzly Bears]}
play: [{cast: Arc Lightning, targets: [B, none]}]
always: B.life == 17
---
id: mid-game-first-strike-then-cleanup
title: First-strike damage is marked before other combat damage is dealt, and is gone in the cleanup step
source: rule 510.4
rules: ["510.4", "514.2"]
board:
  A: {battlefield: [{card: Youthful Knight, as: knight}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play:
  - attack: [[knight, B]]
  - block: [[giant, knight]]
  - advance: first_strike_damage
  - check: [giant.damage == 2, knight.zone == "battlefield"]
  - advance: cleanup
always: [giant.damage == 0, knight.zone == "graveyard"]
