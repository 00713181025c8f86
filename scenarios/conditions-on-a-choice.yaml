id: closing-condition-limits-the-card-chosen
title: Mitotic Manipulation offers only the cards that have a namesake in play
source: Mitotic Manipulation ruling of 2011-06-01
rules: ["608.2c", "201.2a"]
board:
  A: {mana: UUU, hand: [Mitotic Manipulation], library: [{card: Hill Giant, as: giant}, {card: Forest, as: land}]}
  B: {battlefield: [Forest]}
play: [{cast: Mitotic Manipulation}]
always: giant.zone == "library"
exactly: [{of: land.zone, are: ['"library"', '"battlefield"']}]
---
id: closing-condition-on-a-card-from-the-hand
title: A closing condition on the card put in from a hand is asked of each candidate
source: rule 608.2c
rules: ["608.2c"]
cards:
  - name: Kindred Call
    cost: "{G}"
    type: Sorcery
    text: You may put a nonblue creature card from your hand onto the battlefield if it shares a color with a creature you control.
board:
  A: {mana: G, hand: [Kindred Call, {card: Hill Giant, as: giant}, {card: Craw Wurm, as: wurm}], battlefield: [Grizzly Bears]}
play: [{cast: Kindred Call}]
always: giant.zone == "hand"
exactly: [{of: wurm.zone, are: ['"hand"', '"battlefield"']}]
