# Rulings that rest on rules which have changed since they were given. Each claim is the ruling's. Those that today's
# rules refute say so, and `rules` names what overturned them; some stand beside a proof of what happens now.

id: changed-sphere-gives-mana-at-once
title: Outdated, as an ability that draws is no mana ability - the Sphere gives its mana at once
source: Chromatic Sphere ruling of 2008-08-01
rules: ["605.1a"]
expect: refuted
board:
  A: {mana: C, battlefield: [{card: Chromatic Sphere, as: sphere}]}
play: [{activate: sphere, hold: true}]
always: A.mana() == 1
---
id: changed-sphere-uses-the-stack
title: Today the Sphere gives its mana and its card only as its ability resolves
source: rule 605.1a
rules: ["605.1a"]
board:
  A: {mana: C, battlefield: [{card: Chromatic Sphere, as: sphere}], hand: [Shock]}
play:
  - {cast: Shock, targets: B, illegal: true}
  - {activate: sphere, hold: true}
  - check: A.mana() == 0
  - resolve: all
always: ['A.mana() == 1', 'count(zone="hand") == 2']
---
id: changed-egg-gives-mana-at-once
title: Outdated, as an ability that draws is no mana ability - the Egg gives its mana at once
source: Darkwater Egg ruling of 2008-08-01
rules: ["605.1a"]
expect: refuted
board:
  A: {mana: CC, battlefield: [Darkwater Egg]}
play: [{activate: Darkwater Egg, hold: true}]
always: A.pool == "UB"
---
id: changed-parley-skips-the-stack
title: Outdated, as an ability that draws is no mana ability - nobody can answer Selvala's parley
source: Selvala, Explorer Returned ruling of 2014-05-29
rules: ["605.1a"]
expect: refuted
board:
  A: {battlefield: [{card: "Selvala, Explorer Returned", as: selvala}], library: [2 Hill Giant]}
play: [{activate: selvala, hold: true}]
always: A.pool == "G"
---
id: changed-millikin-gives-mana-at-once
title: Outdated, as an ability that mills is no mana ability - Millikin gives its mana at once
source: Millikin ruling of 2022-12-08
rules: ["605.1a"]
expect: refuted
board:
  A: {battlefield: [Millikin]}
play: [{activate: Millikin, hold: true}]
always: A.pool == "C"
---
id: changed-assistant-gives-mana-at-once
title: Outdated, as an ability that mills is no mana ability - the Assistant gives its mana at once
source: Deranged Assistant ruling of 2025-01-24
rules: ["605.1a"]
expect: refuted
board:
  A: {battlefield: [Deranged Assistant]}
play: [{activate: Deranged Assistant, hold: true}]
always: A.pool == "C"
---
id: changed-millikin-goes-first
title: Today Millikin must be tapped before the spell is begun
source: rule 605.1a
rules: ["605.1a"]
board:
  A: {battlefield: [Millikin], hand: [{card: Sol Ring, as: ring}]}
play: [{cast: ring, illegal: true}, {activate: Millikin}, {cast: ring}]
always: ring.zone == "battlefield"
---
id: changed-wild-selvala-skips-the-stack
title: The other Selvala's ability touches no library, and is still a mana ability
source: Selvala, Heart of the Wilds ruling of 2016-08-23
rules: ["605.1a"]
board:
  A: {mana: G, battlefield: [{card: "Selvala, Heart of the Wilds", as: selvala}]}
play: [{activate: selvala, hold: true}]
always: A.mana() == 2
---
id: changed-chandra-uses-the-stack
title: A loyalty ability that adds mana waits on the stack
source: Chandra, Torch of Defiance ruling of 2016-09-20
rules: ["605.1a"]
board:
  A: {battlefield: [{card: "Chandra, Torch of Defiance", as: chandra}]}
play: [{activate: chandra, ability: 2, hold: true}, {check: A.mana() == 0}, {resolve: all}]
always: A.pool == "RR"
---
id: changed-saga-under-the-moon-is-sacrificed
title: Outdated, as a Saga with no chapters now stays - Blood Moon does away with Urza's Saga
source: Urza's Saga ruling of 2021-06-18
rules: ["714.4"]
expect: refuted
board:
  A: {battlefield: [{card: Urza's Saga, as: saga, counters: {lore: 1}}]}
  B: {hand: [Blood Moon]}
play: [enter: Blood Moon]
always: saga.zone == "graveyard"
---
id: changed-saga-under-the-moon-stays
title: Today Urza's Saga stays under Blood Moon, as a Mountain
source: rule 714.4
rules: ["714.4"]
board:
  A: {battlefield: [{card: Urza's Saga, as: saga, counters: {lore: 1}}]}
  B: {hand: [Blood Moon]}
play: [enter: Blood Moon]
always: ['saga.zone == "battlefield"', 'saga.is_a("Mountain")', 'saga.is_a("Saga")']
---
id: changed-saga-land-ends
title: Being a land does not save Urza's Saga from its last chapter
source: Urza's Saga ruling of 2021-06-18
rules: ["714.4"]
step: draw
board:
  A: {battlefield: [{card: Urza's Saga, as: saga, counters: {lore: 2}}]}
play: [advance: begin_combat]
always: saga.zone == "graveyard"
---
id: changed-satsuki-turns-a-page
title: Satsuki's lore counter sets off the next chapter
source: Satsuki, the Living Lore ruling of 2022-02-18
rules: ["714.2b"]
board:
  A: {battlefield: [{card: "Satsuki, the Living Lore", as: satsuki}, {card: History of Benalia, counters: {lore: 1}}]}
play: [activate: satsuki]
always: count(name="Knight Token") == 1
---
id: changed-moon-takes-the-morph
title: Under Blood Moon a face-down Cavern stays face down
source: Zoetic Cavern ruling of 2018-03-16
rules: ["702.37e"]
board:
  A: {mana: CC, battlefield: [{card: Zoetic Cavern, as: cavern, face_down: morph}]}
  B: {battlefield: [Blood Moon]}
play: [{turn_face_up: cavern, illegal: true}]
---
id: changed-magus-lets-a-gate-in-untapped
title: Beside the Magus, a land loses its way of entering tapped
source: Magus of the Moon ruling of 2021-03-19
rules: ["614.12"]
board:
  A: {battlefield: [Magus of the Moon], hand: [{card: Azorius Guildgate, as: gate}]}
play: [land: gate]
always: not gate.tapped
---
id: changed-magus-stops-a-land-trigger
title: Beside the Magus, a land has no trigger for entering
source: Magus of the Moon ruling of 2021-03-19
rules: ["603.6b"]
board:
  A: {battlefield: [Magus of the Moon], hand: [Radiant Fountain]}
play: [land: Radiant Fountain]
always: A.life == 20
---
id: changed-offensive-token-name
title: Outdated, as token names now end in Token - the Offensive's tokens are called Goblin
source: Goblin Offensive ruling of 2004-10-04
rules: ["111.4"]
expect: refuted
board:
  A: {mana: RRRR, hand: [Goblin Offensive]}
play: [{cast: Goblin Offensive, x: 1}]
always: count(name="Goblin Token") == 0
---
id: changed-trenches-token-name
title: Outdated, as token names now end in Token - the Trenches' tokens are called by their two types alone
source: Goblin Trenches ruling of 2004-10-04
rules: ["111.4"]
expect: refuted
board:
  A: {mana: RR, battlefield: [Goblin Trenches, {card: Forest, tapped: true}]}
play: [activate: Goblin Trenches]
always: count(name="Goblin Soldier Token") == 0
---
id: changed-hunted-dragon-token-name
title: Outdated, as token names now end in Token - the Dragon's pursuers are called Knight
source: Hunted Dragon ruling of 2005-10-01
rules: ["111.4"]
expect: refuted
board:
  A: {hand: [Hunted Dragon]}
play: [enter: Hunted Dragon]
always: count(name="Knight Token") == 0
---
id: changed-clue-is-called-clue
title: Outdated, as token names now end in Token - a Clue is called Clue
source: Thraben Inspector ruling of 2016-04-08
rules: ["111.4"]
expect: refuted
board:
  A: {hand: [Thraben Inspector]}
play: [enter: Thraben Inspector]
always: count(name="Clue Token") == 0
---
id: changed-clue-is-called-clue-token
title: As the ruling is now worded, a Clue is called Clue Token
source: Wavesifter ruling of 2021-06-18
rules: ["111.4"]
board:
  A: {hand: [Wavesifter]}
play: [enter: Wavesifter]
always: count(name="Clue Token") == count(type="Clue") == 2
---
id: changed-egg-token-shares-a-name
title: Outdated, as token names now end in Token - the Dragon's Egg is a namesake of the card Dragon Egg
source: Nesting Dragon ruling of 2018-07-13
rules: ["111.4"]
expect: refuted
board:
  A: {battlefield: [Nesting Dragon, {card: Dragon Egg, as: egg}], hand: [Mountain]}
play: [land: Mountain]
always: all(t.name == egg.name for t in objects(token=True))
---
id: changed-wizard-token-shares-a-name
title: Outdated, as token names now end in Token - Wizardry's tokens are namesakes of the card Goblin Wizard
source: Goblin Wizardry ruling of 2020-06-23
rules: ["111.4"]
expect: refuted
board:
  A: {mana: RRRR, battlefield: [{card: Goblin Wizard, as: wizard}], hand: [Goblin Wizardry]}
play: [cast: Goblin Wizardry]
always: all(t.name == wizard.name for t in objects(token=True))
---
id: changed-wizard-token-is-no-namesake
title: Today an effect on the card Goblin Wizard and its namesakes passes over Wizardry's tokens
source: rule 111.4
rules: ["111.4"]
board:
  A: {mana: RRRR, battlefield: [{card: Goblin Wizard, as: wizard}], hand: [Goblin Wizardry]}
  B: {mana: RRRR, hand: [Homing Lightning]}
play: [{cast: Goblin Wizardry}, {cast: Homing Lightning, targets: wizard}]
always: ['wizard.zone == "graveyard"', 'count(name="Goblin Wizard Token") == 2']
---
id: changed-lightning-finds-like-tokens
title: Tokens of the same types share a name, which ends in Token
source: Homing Lightning ruling of 2022-06-10
rules: ["111.4"]
board:
  A: {mana: WW, hand: [Raise the Alarm]}
  B: {mana: RRRR, hand: [Homing Lightning]}
play: [{cast: Raise the Alarm}, {check: 'count(name="Soldier Token") == 2'}, {cast: Homing Lightning}]
always: count(token=True) == 0
---
id: changed-rager-keeps-its-name
title: The Rite's token is called Lightning Rager, and not by its type
source: Rite of the Raging Storm ruling of 2015-11-04
rules: ["111.4"]
step: end
board:
  A: {battlefield: [Rite of the Raging Storm]}
play: [advance: draw]
always: count(name="Lightning Rager") == count(token=True) == 1
---
id: changed-two-vojas
title: Of two Vojas, one stays
source: Tolsimir Wolfblood ruling of 2013-07-01
rules: ["704.5j"]
board:
  A: {battlefield: [{card: Tolsimir Wolfblood, as: elf}]}
play: [{activate: elf}, {untap: elf}, {activate: elf}]
always: count(name="Voja") == 1
---
id: changed-third-brother
title: A third Brother leaves their controller with one
source: Brothers Yamazaki ruling of 2013-07-01
rules: ["704.5j"]
board:
  A: {battlefield: [2 Brothers Yamazaki], hand: [{card: Brothers Yamazaki, as: third}]}
play: [enter: third]
always: count(name="Brothers Yamazaki") == 1
---
id: changed-box-breaks
title: Once the Box is gone, a player keeps one of two like legends
source: Mirror Box ruling of 2022-02-18
rules: ["704.5j"]
board:
  A: {battlefield: [Mirror Box, {card: "Isamaru, Hound of Konda", count: 2}]}
play: [{check: 'count(type="Dog") == 2'}, {destroy: Mirror Box}]
always: count(type="Dog") == 1
---
id: changed-bolt-must-be-cast
title: Outdated, as the cast is now optional - a suspended Rift Bolt must be cast, whatever the targets
source: Rift Bolt ruling of 2021-06-18
rules: ["702.62a"]
expect: refuted
active: B
step: end
board:
  A: {exile: [{card: Rift Bolt, as: bolt, counters: {time: 1}}]}
play: [advance: draw]
always: bolt.zone == "graveyard"
---
id: changed-bolt-may-be-cast
title: A suspended Rift Bolt may be left in exile
source: Rift Bolt ruling of 2024-02-02
rules: ["702.62a"]
active: B
step: end
board:
  A: {exile: [{card: Rift Bolt, as: bolt, counters: {time: 1}}]}
play: [advance: draw]
possible: ['bolt.zone == "exile" and bolt.counters("time") == 0', 'B.life == 17']
---
id: changed-jhoira-must-cast
title: Outdated, as the cast is now optional - what Jhoira suspends must be cast
source: Jhoira of the Ghitu ruling of 2013-06-07
rules: ["702.62a"]
expect: refuted
board:
  A: {mana: CC, battlefield: [Jhoira of the Ghitu], hand: [{card: Hill Giant, as: giant}]}
play: [{activate: Jhoira of the Ghitu}, {advance: {turn: 9, step: draw}}]
always: giant.zone == "battlefield"
---
id: changed-oketra-goes-home-alive
title: Outdated, as commanders now die first - Oketra can go to the command zone without dying
source: God-Eternal Oketra ruling of 2019-05-03
rules: ["903.9a"]
expect: refuted
format: commander
board:
  A: {battlefield: [{card: God-Eternal Oketra, as: god, commander: true}]}
play: [destroy: god]
possible: god.zone == "command" and god.triggered == 0
---
id: changed-oketra-goes-home-dead
title: As the ruling is now worded, Oketra dies, and can go home before her ability moves her
source: God-Eternal Oketra ruling of 2019-05-03
rules: ["903.9a"]
format: commander
board:
  A: {battlefield: [{card: God-Eternal Oketra, as: god, commander: true}]}
play: [destroy: god]
always: god.triggered == 1
possible: god.zone == "command"
---
id: changed-sauron-sees-a-commander-die
title: Sauron triggers though the commander goes home
source: Sauron, Lord of the Rings ruling of 2023-06-16
rules: ["903.9a"]
format: commander
board:
  A: {battlefield: [{card: "Sauron, Lord of the Rings", as: sauron}]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
play: [destroy: dog]
always: sauron.triggered == 1
possible: dog.zone == "command"
---
id: changed-swine-for-a-commander
title: A commander that ends in the command zone still leaves a Boar
source: Curse of the Swine ruling of 2013-09-15
rules: ["903.9a"]
format: commander
board:
  A: {mana: UUU, hand: [Curse of the Swine]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
play: [{cast: Curse of the Swine, x: 1, targets: dog}]
always: count(name="Boar Token", controller=B) == 1
possible: dog.zone == "command"
---
id: changed-destiny-counts-a-commander
title: A commander that ends in the command zone still counts for Synthetic Destiny
source: Synthetic Destiny ruling of 2015-11-04
rules: ["903.9a"]
format: commander
board:
  A:
    mana: UUUUUU
    hand: [Synthetic Destiny]
    battlefield: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]
    library: [{card: Hill Giant, as: giant}, Forest]
play: [{cast: Synthetic Destiny}, {advance: cleanup}]
always: giant.zone == "battlefield"
possible: dog.zone == "command"
---
id: changed-iname-goes-home-and-works
title: Iname can end in the command zone and still bring a Spirit back
source: Iname, Life Aspect ruling of 2013-04-15
rules: ["903.9a"]
format: commander
board:
  A:
    battlefield: [{card: "Iname, Life Aspect", as: iname, commander: true}]
    graveyard: [{card: Kami of Old Stone, as: kami}]
play: [destroy: iname]
possible: iname.zone == "command" and kami.zone == "hand"
---
id: changed-modal-card-cannot-transform
title: Outdated, as any double-faced card but a meld card now can - a modal card does not transform
source: Blackbloom Rogue // Blackbloom Bog ruling of 2020-09-25
rules: ["712.9"]
expect: refuted
board:
  A: {mana: GG, hand: [Moonmist], battlefield: [{card: Blackbloom Rogue, as: rogue}]}
play: [cast: Moonmist]
always: rogue.name == "Blackbloom Rogue"
---
id: changed-modal-card-transforms
title: Today Moonmist turns a modal Human into its land
source: rule 712.9
rules: ["712.9"]
board:
  A: {mana: GG, hand: [Moonmist], battlefield: [{card: Blackbloom Rogue, as: rogue}]}
play: [cast: Moonmist]
always: rogue.name == "Blackbloom Bog" and rogue.is_a("land")
---
id: changed-modal-back-has-its-own-value
title: A modal card has the mana value of the face that is up
source: Blackbloom Rogue // Blackbloom Bog ruling of 2020-09-25
rules: ["712.8f"]
board:
  A: {hand: [{card: Blackbloom Rogue, as: rogue}]}
play: [{check: rogue.mana_value == 3}, {land: Blackbloom Bog}]
always: rogue.mana_value == 0
---
id: changed-separator-token-cannot-transform
title: Outdated, as such a token now has both faces - the Separator's Spirit never transforms
source: Soul Separator ruling of 2016-07-13
rules: ["707.8a"]
expect: refuted
board:
  A: {mana: GGGGGGG, battlefield: [Soul Separator], graveyard: [Village Ironsmith], hand: [Moonmist]}
play: [{activate: Soul Separator}, {cast: Moonmist}]
always: count(name="Village Ironsmith", token=True) == 1
---
id: changed-separator-token-transforms
title: Today the Separator's Spirit has a back face, and turns to it
source: rule 707.8a
rules: ["707.8a"]
board:
  A: {mana: GGGGGGG, battlefield: [Soul Separator], graveyard: [Village Ironsmith], hand: [Moonmist]}
play: [{activate: Soul Separator}, {cast: Moonmist}]
always: count(name="Ironfang", token=True) == 1
---
id: changed-bolas-back-keeps-the-value
title: A transformed Bolas has the mana value of his front
source: Nicol Bolas, the Ravager // Nicol Bolas, the Arisen ruling of 2018-07-13
rules: ["712.8e"]
board:
  A: {battlefield: [{card: "Nicol Bolas, the Arisen", as: bolas}]}
always: bolas.mana_value == 4
---
id: changed-cursebreak-does-nothing
title: With its target gone, Cursebreak gains no life
source: Cursebreak ruling of 2012-05-01
rules: ["608.2b"]
board:
  A: {mana: WW, hand: [{card: Cursebreak, as: spell}]}
  B: {battlefield: [{card: Glorious Anthem, as: anthem}]}
play: [{cast: spell, targets: anthem, hold: true}, {bounce: anthem}]
always: A.life == 20 and spell.zone == "graveyard"
---
id: changed-avatar-gone-no-shuffle
title: Outdated, as the library is now shuffled anyway - with the Avatar gone from the graveyard there is no shuffle
source: Serra Avatar ruling of 2012-07-01
rules: ["701.24c"]
expect: refuted
board:
  A: {battlefield: [{card: Serra Avatar, as: avatar}], library: [{card: Forest, as: top}, Island]}
play: [{destroy: avatar, hold: true}, {exile: avatar}, {draw: A}]
always: top.zone == "hand"
---
id: changed-avatar-gone-still-shuffles
title: With the Avatar gone from the graveyard, its owner shuffles all the same
source: Serra Avatar ruling of 2022-12-08
rules: ["701.24c"]
board:
  A: {battlefield: [{card: Serra Avatar, as: avatar}], library: [{card: Forest, as: top}, Island]}
play: [{destroy: avatar, hold: true}, {exile: avatar}, {draw: A}]
possible: top.zone == "library"
---
id: changed-one-attack-is-enough
title: Outdated, as the duty now holds in every combat - a creature that must attack each turn may sit out the second
source: Relentless Assault ruling of 2004-10-04
rules: ["508.1d"]
expect: refuted
board:
  A: {mana: enough, battlefield: [Juggernaut], hand: [Relentless Assault]}
play: [{attack: [[Juggernaut, B]]}, {advance: main2}, {cast: Relentless Assault}, {advance: end}]
possible: B.life == 15
---
id: changed-renaissance-has-five-types
title: Outdated, as battle is a sixth permanent type - Creeping Renaissance cannot bring back a battle
source: Creeping Renaissance ruling of 2011-09-22
rules: ["110.4"]
expect: refuted
board:
  A: {mana: GGGGG, hand: [Creeping Renaissance], graveyard: [{card: Invasion of Zendikar, as: battle}]}
play: [cast: Creeping Renaissance]
always: battle.zone == "graveyard"
---
id: changed-acolyte-has-five-types
title: Outdated, as battle is a sixth permanent type - the Acolyte cannot bring back a battle
source: Acolyte of Affliction ruling of 2020-01-24
rules: ["110.4a"]
expect: refuted
board:
  A: {hand: [Acolyte of Affliction], graveyard: [{card: Invasion of Zendikar, as: battle}]}
play: [enter: Acolyte of Affliction]
always: battle.zone == "graveyard"
---
id: changed-ajani-has-four-types
title: Outdated, as battle is a sixth permanent type - Ajani leaves a battle in the library
source: Ajani Unyielding ruling of 2017-02-09
rules: ["110.4a"]
expect: refuted
board:
  A: {battlefield: [Ajani Unyielding], library: [{card: Invasion of Zendikar, as: battle}, 3 Forest]}
play: [{activate: Ajani Unyielding, ability: 1}]
always: battle.zone == "library"
---
id: changed-bond-takes-a-battle
title: As the ruling is now worded, a battle is a permanent card
source: Bond of Flourishing ruling of 2019-05-03
rules: ["110.4a"]
board:
  A: {mana: GG, hand: [Bond of Flourishing], library: [{card: Invasion of Zendikar, as: battle}, 3 Shock]}
play: [cast: Bond of Flourishing]
possible: battle.zone == "hand"
---
id: changed-reversal-needs-a-real-type
title: Two legends of different types share no permanent type
source: Role Reversal ruling of 2019-05-03
rules: ["110.4"]
board:
  A: {mana: UUR, hand: [Role Reversal], battlefield: [{card: "Isamaru, Hound of Konda", as: dog}]}
  B: {battlefield: [{card: Ajani Unyielding, as: ajani}]}
play: [{cast: Role Reversal, targets: [dog, ajani], illegal: true}]
---
id: changed-crib-swap-has-two-types
title: Under its new name of kindred, tribal is still a card type
source: Crib Swap ruling of 2020-08-07
rules: ["205.2a"]
board:
  A: {battlefield: [{card: Tarmogoyf, as: goyf}], graveyard: [Crib Swap]}
always: goyf.power == 2
---
id: changed-cascade-passes-a-split-card
title: Cascade adds the halves of a split card together, and so passes Fire and Ice
source: Bloodbraid Elf ruling of 2021-06-18
rules: ["709.4b"]
board:
  A: {mana: RRGG, hand: [Bloodbraid Elf], library: [{card: Fire // Ice, as: split}, Forest]}
play: [cast: Bloodbraid Elf]
always: split.zone == "library" and B.life == 20
---
id: changed-cascade-checks-the-spell
title: Cascade may cast the cheap creature, and not its dear Adventure
source: Bloodbraid Elf ruling of 2021-06-18
rules: ["702.85a"]
board:
  A: {mana: RRGG, hand: [Bloodbraid Elf], library: [{card: Flaxen Intruder, as: card}, Forest]}
play: [cast: Bloodbraid Elf]
always: count(token=True) == 0
possible: card.zone == "battlefield"
---
id: changed-counterbalance-misses-a-half
title: A split card on top does not match one of its halves on the stack
source: Counterbalance ruling of 2017-04-18
rules: ["709.4b"]
board:
  A: {mana: RR, hand: [Fire // Ice]}
  B: {battlefield: [Counterbalance], library: [Fire // Ice]}
play: [{cast: Fire, targets: [B, none]}]
always: B.life == 18
---
id: changed-split-card-has-one-value
title: In a graveyard a split card has the sum of its halves as its mana value
source: Graveyard Shift ruling of 2022-04-29
rules: ["709.4b"]
board:
  A: {graveyard: [{card: Fire // Ice, as: split}]}
always: split.mana_value == 4
---
id: changed-banding-divides-freely
title: With banding among the blockers, the defender may put all the damage on either
source: Benalish Hero ruling of 2009-10-01
rules: ["702.22j"]
step: begin_combat
active: B
board:
  A: {battlefield: [{card: Benalish Hero, as: hero}, {card: Kami of Old Stone, as: kami}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play: [{attack: [[giant, A]]}, {block: [[hero, giant], [kami, giant]]}, {advance: end_combat}]
possible: [kami.damage == 3, kami.damage == 0]
---
id: changed-blockers-are-ordered
title: Outdated, as blockers are no longer put in order - without banding, one blocker gets lethal damage before the next gets any
source: Banding Sliver ruling of 2019-11-12
rules: ["510.1c"]
expect: refuted
step: begin_combat
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}]}
  B: {battlefield: [{card: Kami of Old Stone, as: one}, {card: Kami of Old Stone, as: other}]}
play: [{attack: [[bear, B]]}, {block: [[one, bear], [other, bear]]}, {advance: end_combat}]
never: one.damage == 1 and other.damage == 1
---
id: changed-lifelink-twice-is-once
title: Two Sledges gain life once
source: Behemoth Sledge ruling of 2009-10-01
rules: ["702.15f"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Behemoth Sledge, attached: bear, count: 2}]}
play: [{damage: B, amount: 6, from: bear}]
always: A.life == 26
---
id: changed-lifelink-comes-before-the-mantle
title: Life from lifelink is there to be doubled by the Mantle
source: Celestial Mantle ruling of 2009-10-01
rules: ["702.15b"]
step: begin_combat
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Celestial Mantle, attached: bear}, {card: Child of Night, as: child}]}
play: [{attack: [[bear, B], [child, B]]}, {advance: end_combat}]
always: A.life == 44
---
id: changed-spirit-link-is-too-late
title: Spirit Link's life comes too late for a player who is dealt lethal damage at the same time
source: Spirit Link ruling of 2022-12-08
rules: ["603.3"]
step: begin_combat
active: B
board:
  A: {life: 3, battlefield: [{card: Grizzly Bears, as: bear}, {card: Spirit Link, attached: bear}]}
  B: {battlefield: [{card: Hill Giant, as: one}, {card: Hill Giant, as: other}]}
play: [{attack: [[one, A], [other, A]]}, {block: [[bear, one]]}, {advance: end_combat}]
always: B.won
---
id: changed-proliferate-may-choose-nothing
title: Proliferating may add to an opponent's creature, or to nothing
source: Evolution Sage ruling of 2021-03-19
rules: ["701.34a"]
board:
  A: {battlefield: [Evolution Sage], hand: [Forest]}
  B: {battlefield: [{card: Hill Giant, as: giant, counters: {"+1/+1": 1}}]}
play: [land: Forest]
exactly: [{of: 'giant.counters("+1/+1")', are: [1, 2]}]
---
id: changed-neheb-needs-no-attack
title: Neheb triggers in a turn with no attack
source: Neheb, the Eternal ruling of 2017-07-14
rules: ["505.1a"]
board:
  A: {battlefield: [{card: "Neheb, the Eternal", as: neheb}]}
play: [{lose_life: B, amount: 2}, {gain_life: B, amount: 8}, {advance: main2}]
always: A.pool == "RR"
---
id: changed-neheb-in-a-third-main-phase
title: Neheb triggers in each main phase after the first
source: Neheb, the Eternal ruling of 2017-07-14
rules: ["505.1a"]
board:
  A: {mana: RRRR, battlefield: [{card: "Neheb, the Eternal", as: neheb}], hand: [Relentless Assault]}
play: [{cast: Relentless Assault}, {advance: end}]
always: neheb.triggered == 2
---
id: changed-path-returns-a-token
title: A token goes home to the player under whose control it entered
source: Homeward Path ruling of 2011-09-22
rules: ["111.2"]
board:
  A: {battlefield: [Homeward Path], hand: [Hunted Dragon]}
play: [{enter: Hunted Dragon}, {gain_control: Knight Token, by: A}, {activate: Homeward Path, ability: 2}]
always: count(name="Knight Token", controller=B) == 3
---
id: changed-animated-equipment-falls-off
title: An Equipment that Sydri animates falls off
source: Sydri, Galvanic Genius ruling of 2013-10-17
rules: ["301.5c"]
board:
  A:
    mana: U
    battlefield: [{card: "Sydri, Galvanic Genius", as: sydri}, {card: Bonesplitter, as: axe, attached: sydri}]
play: [{activate: sydri, ability: 1, targets: axe}]
always: axe.attached_to == None and axe.zone == "battlefield"
---
id: changed-two-lords-of-the-undead
title: The Lord is a Zombie, so two of them help each other
source: Lord of the Undead ruling of 2005-08-01
rules: ["205.3m"]
board:
  A: {battlefield: [2 Lord of the Undead]}
always: all(lord.power == 3 for lord in objects())
---
id: changed-army-enters-as-nothing
title: An Army enters as a 0/0, before its counters
source: Dreadhorde Invasion ruling of 2019-05-03
rules: ["701.47a"]
step: end
active: B
board:
  A: {battlefield: [Dreadhorde Invasion, {card: Mentor of the Meek, as: mentor}, 2 Glorious Anthem]}
play: [advance: draw]
always: mentor.triggered == 1
