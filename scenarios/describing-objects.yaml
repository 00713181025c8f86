# What a description picks out: by names, colours, base size, and what several objects are together

id: color-pairs-are-exactly-two-colors
title: Two permanents of one pair count once, and one of three colours counts for none
source: rule 105.5
rules: ["105.5"]
cards:
  - {name: Dusk Moth, cost: "{W}{B}", type: Creature — Insect, pt: 1/1}
  - {name: Gaudy Moth, cost: "{U}{R}{G}", type: Creature — Insect, pt: 1/1}
  - name: Count the Pairs
    cost: "{0}"
    type: Sorcery
    text: You gain life equal to the number of different color pairs among creatures that are exactly two colors.
board: {A: {hand: [Count the Pairs], battlefield: [2 Dusk Moth, Gaudy Moth]}}
play: [{cast: Count the Pairs}]
always: [A.life == 21]
---
id: x-of-another-spell
title: An ability that speaks of the X in a spell's cost uses that spell's X
source: rule 107.3e
rules: ["107.3e"]
cards: [{name: Echoer, cost: "{1}", type: Enchantment, text: "Whenever you cast a spell with {X} in its mana cost, you gain X life."}]
board: {A: {mana: RRR, battlefield: [Echoer], hand: [Blaze]}}
play: [{cast: Blaze, x: 2, targets: [B]}]
always: [A.life == 22]
---
id: y-is-defined-like-x
title: X and Y each have the value that the text gives
source: rule 107.3p
rules: ["107.3p"]
cards:
  - name: Lopsided Ox
    cost: "{G}"
    type: Creature — Ox
    pt: 1/1
    text: This creature gets +X/+Y, where X is the number of Islands you control and Y is the number of Forests you control.
board: {A: {battlefield: [{card: Lopsided Ox, as: ox}, Island, 2 Forest]}}
always: [ox.power == 2, ox.toughness == 3]
---
id: no-name-is-no-different-name
title: A face-down creature does not have a different name from anything
source: rule 201.2c
rules: ["201.2c"]
cards:
  - name: Cull the Strangers
    cost: "{0}"
    type: Sorcery
    text: Destroy each creature with a different name than each creature you control.
board:
  A: {hand: [Cull the Strangers], battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Grizzly Bears, as: twin}, {card: Hill Giant, as: giant}, {card: Gray Ogre, as: hidden, face_down: manifest}]}
play: [{cast: Cull the Strangers}]
always: [twin.zone == "battlefield", giant.zone == "graveyard", hidden.zone == "battlefield"]
---
id: base-power-ignores-counters
title: Base power is what effects set it to, before counters
source: rule 208.4b
rules: ["208.4b"]
cards:
  - {name: Shrink to Three, cost: "{0}", type: Instant, text: Target Ogre has base power and toughness 3/7 until end of turn.}
  - {name: Reap the Threes, cost: "{0}", type: Sorcery, text: Destroy all creatures with base power 3.}
board:
  A: {hand: [Shrink to Three, Reap the Threes]}
  B:
    battlefield:
      - {card: Grizzly Bears, as: grown, counters: {"+1/+1": 1}}
      - {card: Gray Ogre, as: changed, counters: {"+1/+1": 1}}
play: [{cast: Shrink to Three, targets: [changed]}, {cast: Reap the Threes}]
always: [grown.zone == "battlefield", changed.zone == "graveyard"]
