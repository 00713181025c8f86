# The golden rules, players and the first turn (101-103)

id: card-overrides-the-rule
title: Exploration overrides the limit on lands, and not their timing
source: rule 101.1
rules: ["101.1"]
board: {A: {battlefield: [Exploration], hand: [2 Forest]}}
play: [land: Forest, advance: begin_combat, {land: Forest, illegal: true}, advance: main2, land: Forest]
always: [count(name="Forest") == 2]
---
id: no-card-stops-a-concession
title: A player concedes in spite of Platinum Angel
source: rule 101.1
rules: ["101.1", "104.3a"]
board: {A: {battlefield: [Platinum Angel]}}
play: [concede: A]
always: [B.won]
---
id: losing-an-ability-is-no-prohibition
title: A creature that has lost flying can gain it again
source: rule 101.2a
rules: ["101.2a"]
cards: [{name: Clip, cost: "{0}", type: Instant, text: "Target creature loses flying until end of turn."}]
board: {A: {mana: U, battlefield: [{card: Wind Drake, as: drake}], hand: [Clip, Jump]}}
play: [cast: Clip, {check: [not drake.has("flying")]}, cast: Jump]
always: [drake.has("flying")]
---
id: impossible-part-is-ignored
title: With one card in hand, Mind Rot takes that one
source: rule 101.3
rules: ["101.3"]
board: {A: {mana: BBB, hand: [Mind Rot]}, B: {hand: [{card: Forest, as: last}]}}
play: [{cast: Mind Rot, targets: [B]}]
always: [last.zone == "graveyard"]
---
id: hidden-choices-are-carried-out-together
title: Each player picks a card in hand, and any pair can result
source: rule 101.4a
rules: ["101.4a", "101.4"]
cards: [{name: Purge, cost: "{0}", type: Sorcery, text: "Each player discards a card."}]
board: {A: {hand: [Purge, {card: Forest, as: a}, Island]}, B: {hand: [{card: Forest, as: b}, Island]}}
play: [cast: Purge]
exactly: [{of: '(a.zone == "hand", b.zone == "hand")', are: ["(True, True)", "(True, False)", "(False, True)", "(False, False)"]}]
---
id: the-other-player-is-the-opponent
title: In a duel, a spell for an opponent has one possible target, whoever is active
source: rule 102.2
rules: ["102.2", "102.1"]
for_all: {now: player}
active: now
cards: [{name: Jab, cost: "{0}", type: Instant, text: "Target opponent loses 1 life."}]
board: {A: {hand: [Jab]}}
play: [cast: Jab]
always: [A.life == 20 and B.life == 19]
---
id: your-team-is-you
title: Without teams, Rushblade Commander hastes only its controller's Warriors
source: rule 102.4
rules: ["102.4"]
players: [A, B, C]
board: {A: {battlefield: [Rushblade Commander, {card: Elvish Warrior, as: own}]}, C: {battlefield: [{card: Elvish Warrior, as: other}]}}
always: [own.has("haste") and not other.has("haste")]
---
id: twenty-life-to-start
title: A player begins at 20
source: rule 103.4
rules: ["103.4"]
board: {A: {mana: R, hand: [Shock]}}
play: [{cast: Shock, targets: [B]}]
always: [A.life == 20 and B.life == 18]
---
id: forty-life-in-commander
title: In Commander the starting life total, which cards can read, is 40
source: rule 103.4c
rules: ["103.4c"]
format: commander
cards: [{name: Renewal, cost: "{0}", type: Sorcery, text: "Your life total becomes equal to your starting life total."}]
board: {A: {life: 3, hand: [Renewal]}}
play: [cast: Renewal]
always: [A.life == 40 and B.life == 40]
---
id: first-draw-step-is-skipped-in-a-duel
title: The first player of two has no draw step, so Howling Mine gives nothing
source: rule 103.8a
rules: ["103.8a"]
step: upkeep
board: {A: {battlefield: [Howling Mine]}}
play: [advance: main1]
always: [count(zone="hand") == 0]
---
id: first-draw-step-is-kept-at-a-larger-table
title: The first player of three draws
source: rule 103.8c
rules: ["103.8c", "100.1b"]
players: [A, B, C]
step: upkeep
play: [advance: main1]
always: ['count(zone="hand", owner=A) == 1']
---
id: a-table-of-three-stays-multiplayer
title: A game that began with three is no duel once one has left
source: rule 100.1a
rules: ["100.1a", "100.1b", "103.8c"]
players: [A, B, C]
step: upkeep
play: [concede: C, advance: main1]
always: ['count(zone="hand", owner=A) == 1']
