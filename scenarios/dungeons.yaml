# Dungeons (309, 701.49) and the initiative (726)

id: the-first-venture-begins-a-dungeon
title: A player who is in no dungeon begins any but Undercity, and its first room triggers
rules: ["309.2a", "309.2b", "309.4a", "309.4c", "701.49a"]
cards:
  - {name: Set Out, cost: "{0}", type: Sorcery, text: Venture into the dungeon.}
board:
  A: {hand: [Set Out]}
play: [{cast: Set Out}]
always: ['count(zone="command") == 1', not A.is_in("Undercity"), A.is_in("Trapped Entry") == (B.life == 19)]
exactly: [{of: A.life, are: [19, 20, 21]}]
---
id: a-venture-follows-an-arrow
title: A player who is in a dungeon moves on to a room that theirs leads to
rules: ["309.3", "309.5a", "701.49b"]
cards:
  - {name: Set Out, cost: "{0}", type: Sorcery, text: Venture into the dungeon.}
board:
  A: {room: Goblin Lair, hand: [Set Out], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Set Out}]
always: ['count(zone="command") == 1']
exactly: [{of: '(A.is_in("Storeroom"), giant.power, B.life)', are: ["(True, 4, 20)", "(False, 3, 19)"]}]
---
id: a-dungeon-is-completed-after-its-last-room
title: A dungeon is completed once the ability of its last room has left the stack
rules: ["309.6", "309.7", "704.5t"]
cards:
  - {name: Set Out, cost: "{0}", type: Sorcery, text: Venture into the dungeon.}
  - {name: Veteran, type: Creature — Dwarf, pt: 1/1, text: ["As long as you've completed a dungeon, this creature has flying.", "Whenever you complete a dungeon, you gain 4 life."]}
board:
  A: {room: Dark Pool, hand: [Set Out], battlefield: [{card: Veteran, as: dwarf}]}
play: [{cast: Set Out, hold: true}, {resolve: 1, hold: true}, {check: [not dwarf.has("flying")]}, {resolve: all}]
always: [A.completed("Lost Mine of Phandelver"), dwarf.has("flying"), A.life == 24, 'count(zone="command") == 0', 'count(zone="hand") == 1']
---
id: venturing-from-the-last-room
title: A venture from the last room completes the dungeon at once, and begins another
rules: ["309.5b", "701.49c"]
cards:
  - {name: Press On, cost: "{0}", type: Sorcery, text: Venture into the dungeon. Venture into the dungeon.}
board:
  A: {room: Oubliette, hand: [Press On]}
play: [{cast: Press On}]
always: [A.completed("Tomb of Annihilation"), 'count(name="The Atropal") == 1', 'count(zone="command") == 1']
---
id: each-player-answers-a-room
title: Where a room lets each player give something up, those who do not lose life
rules: ["309.4c"]
cards:
  - {name: Set Out, cost: "{0}", type: Sorcery, text: Venture into the dungeon.}
board:
  A: {room: Veils of Fear, hand: [Set Out]}
  B: {battlefield: [Forest]}
play: [{cast: Set Out}]
always: [A.life == 18]
exactly: [{of: "(B.life, count())", are: ["(18, 1)", "(20, 0)"]}]
---
id: the-initiative-leads-into-undercity
title: A player ventures into Undercity on taking the initiative, on taking it again, and at their upkeep
rules: ["726.1", "726.2", "726.5", "701.49d"]
cards:
  - {name: Lead On, cost: "{0}", type: Sorcery, text: You take the initiative.}
board:
  A: {hand: [2 Lead On]}
play:
  - cast: Lead On
  - check: [A.initiative, A.is_in("Secret Entrance")]
  - cast: Lead On
  - check: [A.is_in("Forge") or A.is_in("Lost Well")]
  - advance: {turn: 3}
always: [A.is_in("Trap!") or A.is_in("Arena") or A.is_in("Stash"), not B.is_in("Undercity")]
---
id: combat-damage-takes-the-initiative
title: Several creatures that damage the player with the initiative take it once, and their controller stays in their dungeon
rules: ["726.2", "726.3", "701.49d"]
cards:
  - {name: Banner, type: Enchantment, text: "As long as you have the initiative, creatures you control have flying."}
board:
  A: {room: Yawning Portal, battlefield: [Banner, {card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bear}]}
  B: {initiative: true}
play: [{attack: [[giant, B], [bear, B]]}, {advance: main2}]
always: [A.initiative, not B.initiative, A.is_in("Dungeon Level"), bear.has("flying")]
---
id: the-initiative-outlasts-its-holder
title: When the player with the initiative leaves the game, the active player takes it
rules: ["726.4"]
players: [A, B, C]
board:
  C: {initiative: true}
play: [{concede: C}]
always: [A.initiative, A.is_in("Secret Entrance")]
