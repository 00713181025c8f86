# Ending the game (104)

id: a-win-ends-the-game-at-once
title: The rest of a spell is not followed once it has won the game
source: rule 104.1
rules: ["104.1", "104.2b"]
cards: [{name: Triumph, cost: "{0}", type: Sorcery, text: "You win the game. You gain 5 life."}]
players: [A, B, C]
board: {A: {hand: [Triumph]}}
play: [cast: Triumph]
always: [A.won and A.life == 20]
---
id: last-player-wins-despite-a-ban
title: Abyssal Persecutor's controller wins when the opponent concedes
source: rule 104.2a
rules: ["104.2a"]
board: {A: {battlefield: [Abyssal Persecutor]}}
play: [concede: B]
always: [A.won]
---
id: no-life-loses-only-at-the-next-check
title: A player who dips to no life during a spell survives, and one who stays there loses
source: rule 104.3b
rules: ["104.3b"]
for_all: {k: 1..}
cards: [{name: Ordeal, cost: "{0}", type: Sorcery, text: "You lose 5 life, then you gain 3 life."}]
board: {A: {life: k, hand: [Ordeal]}}
play: [cast: Ordeal]
always: [A.in_game == (k > 2)]
---
id: short-library-is-drawn-out-first
title: Divination on one card draws it, and then loses the game
source: rule 104.3c
rules: ["104.3c"]
board: {A: {mana: UUU, hand: [Divination], library: [{card: Forest, as: last}]}}
play: [cast: Divination]
always: [last.zone == "hand" and B.won]
---
id: ten-poison-counters-lose
title: The tenth poison counter loses the game
source: rule 104.3d
rules: ["104.3d"]
for_all: {k: 0..9}
board: {B: {poison: k}}
play: [{add_counters: B, kind: poison, amount: 1}]
always: [A.won == (k == 9)]
---
id: an-effect-makes-a-player-lose
title: Door to Nothingness takes one player out of three, with their cards
source: rule 104.3e
rules: ["104.3e", "104.5"]
players: [A, B, C]
board: {A: {mana: WWUUBBRRGG, battlefield: [Door to Nothingness]}, B: {battlefield: [{card: Forest, as: wood}]}}
play: [{activate: Door to Nothingness, targets: [B]}]
always: [not B.in_game and wood.zone == "gone" and C.in_game and not A.won]
---
id: both-lose-together
title: Flame Rift finishes both players, and neither wins by the other's loss
source: rule 104.4a
rules: ["104.4a", "104.3f"]
board: {A: {life: 4, mana: RR, hand: [Flame Rift]}, B: {life: 1}}
play: [cast: Flame Rift]
always: [game_drawn and not A.won and not B.won]
---
id: twenty-one-from-a-commander
title: Twenty-one combat damage from a commander loses the game, whatever life is left
source: rule 104.3j
rules: ["104.3j"]
format: commander
for_all: {k: 0..}
board:
  B: {life: k + 40}
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true, counters: {"+1/+1": k}}]}
play: [attack: [[dog, B]], advance: main2]
always: [A.won == (k >= 19)]
