# Abilities that may be used only so often (602.5b-c)

id: acquired-once-per-turn
title: Each time Lazav copies a card he acquires its once-a-turn ability anew
source: rule 602.5c
rules: ["602.5c"]
board:
  A: {battlefield: [{card: "Lazav, the Multifarious", as: lazav}], graveyard: [{card: Putrid Leech, as: leech}], mana: CCCC}
play:
  - {activate: lazav, x: 2, targets: [leech]}
  - {activate: lazav, ability: 1}
  - {activate: lazav, ability: 1, illegal: true}
  - {activate: lazav, ability: 2, x: 2, targets: [leech]}
  - {activate: lazav, ability: 1}
always: [lazav.power == 6]
---
id: limit-goes-with-the-aura
title: A second Aura gives a fresh use, though the first one's was spent
source: rule 602.5c
rules: ["602.5c"]
cards:
  - {name: Spur, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature has \"{0}: You gain 1 life. Activate only once each turn.\""}
  - {name: Prod, cost: "{0}", type: Instant, text: "Until end of turn, target creature gains \"{0}: You gain 1 life. Activate only once each turn.\""}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Spur, as: old, attached: bear}], hand: [{card: Spur, as: new}]}
play: [{activate: bear}, {destroy: old}, {cast: new}, {activate: bear}, {activate: bear, illegal: true}, {advance: upkeep}, {activate: bear}]
always: [A.life == 23]
---
id: each-grant-has-its-own-use
title: Two spells and an Aura give three uses
source: rule 602.5c
rules: ["602.5c", "113.2c", "113.10a"]
cards:
  - {name: Spur, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature has \"{0}: You gain 1 life. Activate only once each turn.\""}
  - {name: Prod, cost: "{0}", type: Instant, text: "Until end of turn, target creature gains \"{0}: You gain 1 life. Activate only once each turn.\""}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Spur, attached: bear}], hand: [2 Prod]}
play: [{cast: Prod}, {activate: bear}, {activate: bear}, {activate: bear, illegal: true}, {cast: Prod}, {activate: bear}, {activate: bear, illegal: true}]
always: [A.life == 23]
---
id: two-instances-trigger-once-each
title: Under two Cursed Wombats each granted ability triggers once
source: rule 113.2c
rules: ["113.2c"]
board: {A: {battlefield: [2 Cursed Wombat, {card: Grizzly Bears, as: bear}]}}
play: [{add_counters: bear, kind: +1/+1, amount: 1}]
always: ['bear.counters("+1/+1") == 3']
---
id: copied-trigger-limit-is-fresh
title: A new copy effect brings a once-a-turn trigger that has not yet triggered
source: rule 113.2c
rules: ["113.2c", "707.2"]
cards:
  - {name: Shy Monk, cost: "{1}", type: Creature — Monk, pt: 1/1, text: "Whenever you draw a card, you gain 1 life. This ability triggers only once each turn."}
board: {A: {battlefield: [{card: Shy Monk, as: one}, {card: Shy Monk, as: two}], hand: [True Polymorph], mana: UUUUUU}}
play: [{draw: A}, {draw: A}, {cast: True Polymorph, targets: [one, two]}, {draw: A}, {draw: A}]
always: [A.life == 23]
---
id: modes-are-spent-by-ability
title: Modes that one ability has used up are nothing to another that the object copies
source: rule 700.2b
rules: ["700.2b", "707.2"]
cards:
  - {name: Red Urn, cost: "{1}", type: Artifact, text: "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life."}
  - {name: Blue Urn, cost: "{1}", type: Artifact, text: "{0}: Choose one that hasn't been chosen —\n• You gain 10 life.\n• You gain 20 life."}
board: {A: {battlefield: [{card: Red Urn, as: red}, {card: Blue Urn, as: blue}], hand: [True Polymorph], mana: UUUUUU}}
play: [{activate: red, modes: [1]}, {activate: red, modes: [1], illegal: true}, {cast: True Polymorph, targets: [red, blue]}, {activate: red}]
exactly: [{of: A.life, are: [31, 41]}]
---
id: resolutions-are-counted-anew
title: A copied ability has not yet resolved, though its twin has twice
source: rule 113.2c
rules: ["113.2c", "707.2"]
board:
  A: {battlefield: [{card: Soulbright Flamekin, as: mine}], hand: [True Polymorph], mana: UUUUUUUUUUUU}
  B: {battlefield: [{card: Soulbright Flamekin, as: theirs}]}
play: [{activate: mine}, {activate: mine}, {cast: True Polymorph, targets: [mine, theirs]}, {activate: mine}]
always: [A.mana() == 0]
---
id: one-trigger-for-either-newcomer
title: An ability that triggers once a turn may be about either of two creatures that enter together
source: rule 603.2c
rules: ["603.2c"]
cards:
  - {name: Doorkeeper, cost: "{1}", type: Artifact, text: "Whenever a creature enters, you gain life equal to its power. This ability triggers only once each turn."}
board: {A: {battlefield: [Doorkeeper], hand: [Grizzly Bears, Hill Giant]}}
play: [{enter: [Grizzly Bears, Hill Giant]}]
exactly: [{of: A.life, are: [22, 23]}]
---
id: either-gain-is-the-first
title: Of two gains of life at one moment, either may be the first of the turn
source: rule 603.2c
rules: ["603.2c"]
cards:
  - {name: Tithe Box, cost: "{1}", type: Artifact, text: "Whenever you gain life for the first time each turn, each opponent loses that much life."}
board: {A: {battlefield: [Tithe Box, {card: Child of Night, as: two}, {card: Trained Caracal, as: one}]}}
play: [{attack: [[one, B], [two, B]]}, {advance: main2}]
exactly: [{of: B.life, are: [16, 15]}]
