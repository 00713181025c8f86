# Rulings that today's rules refute. Each claim is the ruling's, and `rules` names what overturned it.

id: token-named-by-types-alone
title: Outdated, as token names now end in Token - a Goblin Soldier token is named Goblin Soldier
source: Bile Blight ruling of 2014-02-01
rules: ["111.4"]
expect: refuted
board:
  A: {mana: RR, battlefield: [Goblin Trenches, {card: Forest, tapped: true}]}
play:
  - activate: Goblin Trenches
always:
  - count(name="Goblin Soldier Token") == 0
---
id: suspended-card-must-be-cast
title: Outdated, as the cast is now optional - a card whose last time counter goes must be cast
source: Crashing Footfalls ruling of 2019-06-14
rules: ["702.62a"]
expect: refuted
active: B
step: end
board:
  A: {exile: [{card: Crashing Footfalls, as: spell, counters: {time: 1}}]}
play:
  - advance: upkeep
always:
  - spell.zone == "graveyard"
---
id: pack-leaves-hounds
title: Outdated, as Hounds have become Dogs - Mongrel Pack dying in combat leaves Hound tokens
source: Mongrel Pack ruling of 2004-10-04
rules: ["205.3m"]
expect: refuted
step: begin_combat
board:
  A: {battlefield: [{card: Mongrel Pack, as: pack}]}
play:
  - destroy: pack
always:
  - not any(t.is_a("Dog") for t in objects(token=True))
---
id: commander-skips-the-slime
title: Outdated, as commanders now leave exile afterwards - a dying commander can go home before Ravenous Slime grows
source: Ravenous Slime ruling of 2018-07-13
rules: ["903.9a"]
expect: refuted
format: commander
board:
  A: {battlefield: [{card: Ravenous Slime, as: slime}]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
play:
  - destroy: dog
possible:
  - dog.zone == "command" and slime.counters("+1/+1") == 0
---
id: pack-leaves-dogs
title: Today Mongrel Pack leaves four Dogs, even if it took no part in the combat
source: rule 205.3m
rules: ["205.3m"]
step: begin_combat
board:
  A: {battlefield: [{card: Mongrel Pack, as: pack}]}
play:
  - destroy: pack
always:
  - count(token=True) == count(name="Dog Token") == 4
---
id: suspended-card-may-be-cast
title: Today a card whose last time counter goes may be cast or left in exile
source: rule 702.62a
rules: ["702.62a"]
active: B
step: end
board:
  A: {exile: [{card: Crashing Footfalls, as: spell, counters: {time: 1}}]}
play:
  - advance: upkeep
exactly:
  - of: (spell.zone, count(token=True))
    are: ['("graveyard", 2)', '("exile", 0)']
---
id: commander-feeds-the-slime
title: Today Ravenous Slime grows whether or not the commander goes home afterwards
source: rule 903.9a
rules: ["903.9a"]
format: commander
board:
  A: {battlefield: [{card: Ravenous Slime, as: slime}]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
play:
  - destroy: dog
exactly:
  - of: (dog.zone, slime.counters("+1/+1"))
    are: ['("command", 2)', '("exile", 2)']
---
id: dragon-damage-is-redirected
title: Outdated, as the redirection rule is gone - damage aimed at an opponent may be turned on their planeswalker
source: Sarkhan the Mad ruling of 2010-06-15
rules: ["306.7"]
expect: refuted
board:
  A: {battlefield: [{card: Sarkhan the Mad, as: sarkhan}, Shivan Dragon]}
  B: {battlefield: [{card: "Teferi, Time Raveler", as: teferi}]}
play:
  - {activate: sarkhan, targets: [B], ability: 3}
possible:
  - teferi.zone == "graveyard"
---
id: planeswalker-must-be-targeted
title: Today Sarkhan's Dragons hit a planeswalker only if it is the target
source: rule 306.7
rules: ["306.7"]
board:
  A: {battlefield: [{card: Sarkhan the Mad, as: sarkhan}, Shivan Dragon]}
  B: {battlefield: [{card: "Teferi, Time Raveler", as: teferi}]}
play:
  - {activate: sarkhan, targets: [B], ability: 3}
always:
  - B.life == 15 and teferi.counters("loyalty") == 4
---
id: saved-commander-does-not-die
title: Outdated, as commanders now reach the graveyard first - a commander sent home does not die
source: God-Eternal Bontu ruling of 2019-05-03
rules: ["903.9a"]
expect: refuted
format: commander
board:
  A:
    battlefield: [{card: God-Eternal Bontu, as: god, commander: true}, {card: Zulaport Cutthroat, as: rogue}]
play:
  - destroy: god
possible:
  - god.zone == "command" and rogue.triggered == 0
---
id: saved-commander-dies-first
title: Today a commander dies on its way to the command zone
source: rule 903.9a
rules: ["903.9a"]
format: commander
board:
  A:
    battlefield: [{card: God-Eternal Bontu, as: god, commander: true}, {card: Zulaport Cutthroat, as: rogue}]
play:
  - destroy: god
always:
  - rogue.triggered == 1
possible:
  - god.zone == "command"
---
id: tokens-end-in-token
title: Today the tokens of Goblin Trenches are named Goblin Soldier Token
source: rule 111.4
rules: ["111.4"]
board:
  A: {mana: RR, battlefield: [Goblin Trenches, {card: Forest, tapped: true}]}
play:
  - activate: Goblin Trenches
always:
  - count(token=True) == count(name="Goblin Soldier Token") == 2
