# Changing words in a text (612)

id: a-colour-word-changes
title: A colour word changes in the text, but not in the name, the colour, a mana symbol or a granted ability
rules: ["612.1", "612.2", "612.3"]
cards:
  - {name: Misprint, cost: "{0}", type: Instant, text: Change the text of target creature by replacing all instances of one color word with another until end of turn.}
  - {name: Red Captain, cost: "{R}", type: Creature — Soldier, pt: 1/1, text: ["Other red creatures get +1/+0.", "{T}: Add {R}."]}
  - {name: War Banner, type: Artifact, text: 'Soldiers have "Other red creatures get +0/+1."'}
board:
  A: {hand: [Misprint], battlefield: [{card: Red Captain, as: captain}, War Banner, {card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bears}]}
play: [{cast: Misprint, targets: [captain]}]
always: [captain.name == "Red Captain", captain.colors == "R", captain.could_produce == "R", giant.toughness == 4, bears.toughness == 2]
exactly: [{of: "(giant.power, bears.power)", are: ["(4, 2)", "(3, 2)", "(3, 3)"]}]
---
id: a-text-change-ends-and-is-not-copied
title: A changed land type changes what a land makes, until the effect ends, and a copy has the printed words
rules: ["612.1", "612.2"]
cards:
  - {name: False Map, cost: "{0}", type: Instant, text: ["Change the text of target land by replacing all instances of one basic land type with another until end of turn.", "Create a token that's a copy of that land."]}
board:
  A: {hand: [False Map], battlefield: [{card: Forest, as: wood}]}
play:
  - {cast: False Map, targets: [wood]}
  - check: ['(wood.could_produce == "U") == wood.is_a("island")', 'count(token=True, type="forest") == 1']
  - advance: {turn: 2}
always: [wood.could_produce == "G"]
---
id: a-spell-makes-tokens-of-the-new-type
title: A creature type changes in the tokens that a spell makes, and in their names
rules: ["612.2a"]
cards:
  - {name: Recast, cost: "{0}", type: Instant, text: Change the text of target sorcery spell by replacing all instances of one creature type with Ogre.}
  - {name: Call a Friend, cost: "{0}", type: Sorcery, text: Create a 1/1 green Elf creature token.}
board:
  A: {hand: [Recast, {card: Call a Friend, as: call}]}
play: [{cast: call, hold: true}, {cast: Recast, targets: [call]}]
exactly: [{of: '(count(name="Ogre Token", type="ogre"), count(type="elf"))', are: ["(1, 0)", "(0, 1)"]}]
---
id: a-permanent-keeps-the-words-of-its-spell
title: A change to a permanent spell goes on applying to the permanent, and a token's type line is text too
rules: ["612.4", "400.7a"]
cards:
  - {name: Recast, cost: "{0}", type: Instant, text: Change the text of target spell or token by replacing all instances of one creature type with Ogre.}
board:
  A: {mana: enough, hand: [2 Recast, {card: Hill Giant, as: giant}], battlefield: [{token: 1/1 green Elf creature token, as: elf}]}
play: [{cast: giant, hold: true}, {cast: Recast, targets: [giant]}, {cast: Recast, targets: [elf]}]
always: [giant.is_a("ogre") != giant.is_a("giant"), elf.name == "Elf Token"]
possible: [giant.is_a("ogre") and elf.is_a("ogre")]
---
id: a-spell-or-a-permanent-changes-colour
title: A spell that is given a colour keeps it as a permanent
rules: ["400.7a"]
cards:
  - {name: Blue Rinse, cost: "{0}", type: Instant, text: Target spell or creature an opponent controls becomes blue.}
board:
  A: {mana: enough, hand: [{card: Hill Giant, as: giant}]}
  B: {hand: [Blue Rinse], battlefield: [Grizzly Bears]}
play: [{cast: giant, hold: true}, {cast: Blue Rinse}]
always: [giant.colors == "U", giant.zone == "battlefield"]
