# Coins (705) and dice (706)

id: flip-is-won-or-lost
title: A flip has two results
source: rule 705.2
rules: ["705.2", "705.1"]
board:
  A: {mana: C, battlefield: [Bottle of Suleiman]}
play: [{activate: Bottle of Suleiman}]
exactly: [{of: "(count(token=True), A.life)", are: ["(1, 20)", "(0, 15)"]}]
---
id: die-shows-any-face
title: A four-sided die gives each number from one to four
source: rule 706.1a
rules: ["706.1a", "706.1", "706.2", "706.4"]
cards:
  - {name: Lucky Tonic, cost: "{W}", type: Sorcery, text: "Roll a d4. You gain life equal to the result."}
board:
  A: {mana: W, hand: [Lucky Tonic]}
play: [{cast: Lucky Tonic}]
exactly: [{of: A.life, are: [21, 22, 23, 24]}]
---
id: one-row-of-the-table
title: A roll follows one row of its table, as part of the same spell
source: rule 706.3a
rules: ["706.3a", "706.3", "706.3b"]
board:
  A: {mana: W, hand: [Odd Tonic]}
cards: [{name: Odd Tonic, cost: "{W}", type: Sorcery, text: "Roll a d20.\n1—9 | You gain 1 life.\n10—19 | You gain 3 life.\n20 | You gain 7 life."}]
play: [{cast: Odd Tonic, hold: true}, {resolve: 1}]
exactly: [{of: A.life, are: [21, 23, 27]}]
