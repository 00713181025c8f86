# Plain statements of single rules. Each is refuted when the named constraint behind it is dropped.

id: hexproof-stops-only-opponents
title: A creature with hexproof can be targeted by its controller and by nobody else
source: rule 702.11b
rules: ["702.11b"]
tags: [constraint]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
board:
  p: {mana: G, battlefield: [{card: Gladecover Scout, as: scout}], hand: [Giant Growth]}
  q: {mana: R, hand: [Shock]}
play:
  - {cast: Shock, targets: [scout], illegal: "702.11b"}
  - {cast: Giant Growth, targets: [scout]}
always:
  - scout.power == 4
---
id: protection-stops-targeting
title: A white Aura cannot be aimed at Black Knight, even by the Knight's controller
source: rule 702.16b
rules: ["702.16b"]
tags: [constraint]
board:
  A: {mana: W, battlefield: [{card: Black Knight, as: knight}], hand: [Holy Strength]}
play:
  - {cast: Holy Strength, targets: [knight], illegal: "702.16b"}
---
id: cannot-beats-can
title: Under Null Rod nobody's Sol Ring can be activated
source: rule 101.2
rules: ["101.2"]
tags: [constraint]
players: 2..
for_all: {p: player, q: player}
board:
  p: {battlefield: [{card: Sol Ring, as: ring}]}
  q: {battlefield: [Null Rod]}
play:
  - {activate: ring, illegal: "101.2"}
---
id: life-is-paid-only-from-life
title: Seven life cannot be paid from any smaller total
source: rule 119.4
rules: ["119.4"]
tags: [constraint]
for_all: {start: 1..6}
board:
  A: {life: start, battlefield: [{card: Griselbrand, as: demon}]}
play:
  - {activate: demon, illegal: "119.4"}
---
id: loyalty-is-paid-only-from-loyalty
title: A planeswalker cannot spend more loyalty than it has
source: rule 606.6
rules: ["606.6"]
tags: [constraint]
for_all: {held: 1..3}
board:
  A: {battlefield: [{card: Garruk Wildspeaker, as: garruk, counters: {loyalty: held}}]}
play:
  - {activate: garruk, ability: 3, illegal: "606.6"}
---
id: one-loyalty-ability-a-turn
title: After one loyalty ability, a planeswalker can use no other that turn
source: rule 606.3
rules: ["602.5b", "606.3"]
tags: [constraint]
for_all: {held: 2..}
board:
  A: {battlefield: [{card: Garruk Wildspeaker, as: garruk, counters: {loyalty: held}}]}
play:
  - {activate: garruk, ability: 2}
  - {activate: garruk, ability: 2, illegal: "606.3"}
always:
  - count(name="Beast Token") == 1
---
id: planeswalker-without-loyalty-dies
title: A planeswalker stays exactly while damage leaves it some loyalty
source: rule 704.5i
rules: ["120.3c", "704.5i"]
tags: [constraint]
for_all: {held: 1.., blow: 0..}
board:
  A: {battlefield: [{card: Garruk Wildspeaker, as: garruk, counters: {loyalty: held}}]}
play:
  - {damage: garruk, amount: blow}
always:
  - garruk.zone == ("battlefield" if blow < held else "graveyard")
---
id: the-missing-card-loses
title: Drawing the last card is safe, and trying for one more loses
source: rule 704.5b
rules: ["121.4", "704.5b"]
tags: [constraint]
for_all: {wanted: 0..}
board:
  A: {library: [2 Wastes]}
play:
  - {draw: A, amount: wanted}
always:
  - A.in_game == (wanted <= 2)
---
id: ten-poison-loses
title: A player is out exactly from the tenth poison counter on
source: rule 704.5c
rules: ["704.5c"]
tags: [constraint]
players: 2..
for_all: {p: player, held: 0..9, more: 0..}
board:
  p: {poison: held}
play:
  - {add_counters: p, kind: poison, amount: more}
always:
  - p.in_game == (held + more < 10)
---
id: commander-damage-loses
title: Twenty-one combat damage from a commander loses the game at any life total
source: rule 704.6c
rules: ["704.6c", "903.10a"]
tags: [constraint]
format: commander
for_all: {k: 0.., start: 1..}
given: [start > k + 2]
board:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true, counters: {"+1/+1": k}}]}
  B: {life: start}
play:
  - attack: [[hound, B]]
  - advance: main2
always:
  - B.in_game == (k + 2 < 21)
---
id: indestructible-outlasts-any-damage
title: Neither destruction nor any amount of damage removes an indestructible creature
source: rule 702.12b
rules: ["702.12b"]
tags: [constraint]
for_all: {blow: 0..}
board:
  A: {battlefield: [{card: Darksteel Myr, as: myr}]}
play:
  - destroy: myr
  - {damage: myr, amount: blow}
always:
  - myr.zone == "battlefield" and myr.damage == blow
---
id: creatures-wait-for-their-own-turn
title: In another player's turn an instant can be cast, but not a creature
source: rule 117.1a
rules: ["117.1a", "302.1"]
tags: [constraint]
players: 2..
for_all: {p: player, now: player}
given: [p != now]
active: now
board:
  p: {mana: GGR, hand: [Grizzly Bears, Shock]}
play:
  - {cast: Grizzly Bears, illegal: "117.1a"}
  - {cast: Shock, targets: [now]}
always:
  - now.life == 18
---
id: no-casting-from-the-graveyard
title: Without a permission, a card in the graveyard cannot be cast
source: rule 601.3
rules: ["601.3"]
tags: [constraint]
board:
  A: {mana: GG, graveyard: [Grizzly Bears]}
play:
  - {cast: Grizzly Bears, illegal: "601.3"}
---
id: one-land-in-a-main-phase
title: A land waits for the main phase, and a second one for the next turn
source: rules 305.1 and 305.2
rules: ["305.1", "305.2"]
tags: [constraint]
step: upkeep
board:
  A: {hand: [Forest, Swamp]}
play:
  - {land: Forest, illegal: "305.1"}
  - advance: main1
  - land: Forest
  - {land: Swamp, illegal: "305.2"}
  - advance: {turn: 3, step: main1}
  - land: Swamp
always:
  - count(type="Land") == 2
---
id: only-the-controller-activates
title: The owner of a stolen creature cannot activate its ability
source: rule 602.2
rules: ["602.2"]
tags: [constraint]
players: 2..
for_all: {thief: player, home: player}
given: [thief != home]
board:
  thief: {battlefield: [{card: Elvish Mystic, as: elf, owner: home}]}
play:
  - {activate: elf, by: home, illegal: "602.2"}
---
id: equip-waits-for-an-empty-stack
title: Equipment cannot be moved in response to a spell
source: rule 702.6a
rules: ["602.5d", "702.6a"]
tags: [constraint]
board:
  A: {mana: CR, battlefield: [{card: Bonesplitter, as: axe}, Grizzly Bears], hand: [Shock]}
play:
  - {cast: Shock, targets: [B], hold: true}
  - {activate: axe, illegal: "702.6a"}
  - resolve: all
  - activate: axe
always:
  - axe.attached_to.name == "Grizzly Bears"
---
id: open-ability-works-only-in-play
title: Anyone may pay to grow Feral Hydra, but only while it is on the battlefield
source: rule 602.1b
rules: ["602.1b"]
tags: [constraint]
board:
  A: {battlefield: [{card: Feral Hydra, as: hydra, counters: {"+1/+1": 1}}], graveyard: [{card: Feral Hydra, as: dead}]}
  B: {mana: CCC}
play:
  - {activate: dead, by: B, illegal: "602.1b"}
  - {activate: hydra, by: B}
always:
  - hydra.power == 2
