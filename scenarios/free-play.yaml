# Free play, and what a player can force: who chooses, when, and knowing what (101.4, 117, 509, 603.3b)

id: free-response-saves-the-bear
title: The controller of a Shocked bear can always answer with Giant Growth
rules: ["117.3d", "117.4"]
board:
  A: {mana: R, hand: [Shock]}
  B: {mana: G, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Giant Growth]}
play: [{cast: Shock, targets: [bear], hold: true}, {free: all, until: resolved}]
forces: [{by: B, that: bear.zone == "battlefield"}]
---
id: free-second-shock-has-the-last-word
title: A second Shock, kept until Giant Growth is cast, kills the bear whatever its controller does
rules: ["117.4", "608.2b"]
board:
  A: {mana: RR, hand: [2 Shock]}
  B: {mana: G, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Giant Growth]}
play: [{cast: Shock, targets: [bear], hold: true}, {free: all, until: resolved}]
forces: [{by: A, that: bear.zone == "graveyard"}]
---
id: free-split-second-allows-no-answer
title: Even a player who is free to act cannot save a bear from Sudden Shock
rules: ["702.61a"]
board:
  A: {mana: RR, hand: [Sudden Shock]}
  B: {mana: G, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Giant Growth]}
play: [{cast: Sudden Shock, targets: [bear], hold: true}, {free: all, until: resolved}]
always: [bear.zone == "graveyard"]
---
id: free-player-who-is-not-named-passes
title: A player who is not free keeps their Counterspell
rules: ["117.3d"]
board: {A: {mana: R, hand: [Shock]}, B: {life: 2, mana: UU, hand: [Counterspell]}}
play: [{free: A, until: begin_combat}]
forces: [{by: A, that: A.won}]
---
id: free-counterspell-is-a-defence
title: Against a player who is free to cast Counterspell, one Shock forces nothing
rules: ["117.3d", "701.6a"]
board: {A: {mana: R, hand: [Shock]}, B: {life: 2, mana: UU, hand: [Counterspell]}}
play: [{free: all, until: begin_combat}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: free-one-blocker-stops-one-attacker
title: Two attackers get two damage past one wall, and its controller can hold it to that
rules: ["508.1a", "509.1a"]
step: begin_combat
board: {A: {battlefield: [Grizzly Bears, Hill Giant]}, B: {battlefield: [Wall of Wood]}}
play: [{free: all, until: main2}]
forces: [{by: A, that: B.life <= 18}, {by: B, that: B.life >= 18}]
---
id: free-attacker-divides-the-damage
title: Of two creatures that block a Hill Giant, its controller says which dies
rules: ["510.1c"]
board:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Wind Drake, as: drake}]}
play: [{attack: [[Hill Giant, B]]}, {block: [[bear, Hill Giant], [drake, Hill Giant]]}, {advance: main2}]
forces: [{by: A, that: bear.zone == "graveyard"}, {by: A, that: drake.zone == "graveyard"}]
---
id: free-discarder-keeps-the-best-card
title: The target of Mind Rot picks the card to keep
rules: ["701.9b"]
board: {A: {mana: BBB, hand: [Mind Rot]}, B: {hand: [Forest, Island, {card: Shock, as: best}]}}
play: [{cast: Mind Rot, targets: [B]}]
forces: [{by: B, that: best.zone == "hand"}]
---
id: free-affected-player-orders-replacements
title: A player who would be dealt damage applies a shield before the damage is doubled
rules: ["616.1", "615.7"]
board:
  A: {mana: R, battlefield: [Furnace of Rath], hand: [Lightning Bolt]}
  B: {mana: W, hand: [Healing Salve]}
play: [{cast: Lightning Bolt, targets: [B], hold: true}, {free: B, until: resolved}]
forces: [{by: B, that: B.life == 20}]
---
id: free-sacrifice-in-response
title: A Mogg Fanatic that is about to be destroyed can still deal its damage
rules: ["117.1b", "602.2b"]
board: {A: {life: 1, mana: BBB, hand: [Murder]}, B: {battlefield: [Mogg Fanatic]}}
play: [{cast: Murder, hold: true}, {free: all, until: resolved}]
forces: [{by: B, that: B.won}]
---
id: free-third-player-has-a-say
title: A third player gets priority too, and may counter a spell that is aimed at another
rules: ["117.3d", "117.4"]
players: [A, B, C]
board: {A: {mana: R, hand: [Shock]}, C: {mana: UU, hand: [Counterspell]}}
play: [{cast: Shock, targets: [B], hold: true}, {free: all, until: resolved}]
exactly: [{of: B.life, are: [18, 20]}]
forces: [{by: C, that: B.life == 20}, {by: C, that: B.life == 18}]
---
id: free-second-combat
title: With Relentless Assault a bear can attack in two combats
rules: ["500.8"]
step: begin_combat
board: {A: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}}
play:
  - attack: [[Grizzly Bears, B]]
  - advance: main2
  - cast: Relentless Assault
  - free: A
forces: [{by: A, that: 'B.life == 16 and times("combat") == 1 and times("untap") == 1'}]
