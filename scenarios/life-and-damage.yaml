# Life, damage and its prevention (119, 120, 615)

id: starting-life-in-commander
title: Life becomes 40 again in a Commander game
source: rule 119.1c
rules: ["119.1c"]
format: commander
board:
  A: {life: 3, mana: WWC, hand: [Oketra's Last Mercy]}
play: [{cast: Oketra's Last Mercy}]
always:
  - A.life == 40 and B.life == 40
---
id: starting-life
title: Life becomes 20 again
source: rule 119.1
rules: ["119.1", "119.5"]
board:
  A: {life: 3, mana: WWC, hand: [Oketra's Last Mercy]}
play: [{cast: Oketra's Last Mercy}]
always:
  - A.life == 20 and B.life == 20
---
id: damage-is-loss-of-life
title: Damage to a player is a loss of life, and at 0 they lose
source: rule 119.2
rules: ["119.2", "119.6", "120.3a"]
for_all: {n: 1..}
board:
  A: {battlefield: [Exquisite Blood], mana: R, hand: [Shock]}
  B: {life: n}
play: [{cast: Shock, targets: [B]}]
always:
  - B.in_game == (n >= 3)
  - implies(n >= 3, A.life == 22)
---
id: no-life-is-paid-despite-a-ban
title: Toxic Deluge for 0 can be cast where life can't be paid
source: rule 119.4b
rules: ["119.4b", "119.8", "614.17b"]
board:
  A: {mana: BCC, battlefield: [Platinum Emperion], hand: [{card: Toxic Deluge, as: spell}]}
play: [{cast: spell, x: 1, illegal: true}, {cast: spell, x: 0}]
always:
  - spell.zone == "graveyard"
---
id: no-life-is-paid-from-below-nothing
title: A player below 0 life may pay 0
source: rule 119.4b
rules: ["119.4b"]
board:
  A: {life: -2, mana: BCC, battlefield: [Platinum Angel], hand: [{card: Toxic Deluge, as: spell}]}
play: [{cast: spell}]
always:
  - spell.zone == "graveyard" and A.life == -2
---
id: exchange-needs-both-changes
title: No exchange of life happens if the richer player can't lose any
source: rule 119.8
rules: ["119.8"]
board:
  A: {life: 5, mana: CCCCCC, battlefield: [{card: Soul Conduit, as: it}]}
  B: {battlefield: [Platinum Emperion]}
play: [{activate: it}]
always:
  - (A.life, B.life) == (5, 20)
---
id: each-source-is-its-own-gain
title: Two creatures with lifelink trigger a Pridemate twice
source: rule 119.9
rules: ["119.9", "120.3f", "120.2a"]
board:
  A: {battlefield: [{card: Ajani's Pridemate, as: cat}, {card: Child of Night, as: a}, {card: Child of Night, as: b}]}
play: [{attack: [[a, B], [b, B]]}, {advance: main2}]
always:
  - A.life == 24 and cat.counters("+1/+1") == 2
---
id: gaining-nothing-is-no-gain
title: A gain of 0 is neither replaced nor seen
source: rule 119.9
rules: ["119.9", "119.10"]
board:
  A: {mana: G, battlefield: [{card: Ajani's Pridemate, as: cat}, Angel of Vitality], hand: [Stream of Life]}
play: [{cast: Stream of Life, x: 0, targets: [A]}]
always:
  - A.life == 20 and cat.power == 2
---
id: each-source-is-replaced-alone
title: One more life is gained for each creature with lifelink
source: rule 119.10
rules: ["119.10"]
board:
  A: {battlefield: [Angel of Vitality, {card: Child of Night, as: a}, {card: Child of Night, as: b}]}
play: [{attack: [[a, B], [b, B]]}, {advance: main2}]
always:
  - A.life == 26
---
id: forbidden-gain-is-not-replaced
title: A gain that can't happen is not turned into a loss
source: rule 614.17c
rules: ["614.17c", "119.7"]
board:
  A: {battlefield: [Tainted Remedy, Leyline of Punishment]}
play: [{gain_life: B, amount: 3}]
always:
  - B.life == 20
---
id: a-ban-does-not-reach-back
title: Life gained before Skullcrack stays
source: rule 614.17a
rules: ["614.17a"]
board:
  A: {mana: RC, hand: [Skullcrack]}
play: [{gain_life: B, amount: 5}, {cast: Skullcrack, targets: [B]}, {gain_life: B, amount: 4}]
always:
  - B.life == 22
---
id: only-some-permanents-take-damage
title: Damage to a land is not dealt, so lifelink gains nothing
source: rule 120.1a
rules: ["120.1a"]
board:
  A: {battlefield: [{card: Child of Night, as: child}, {card: Forest, as: land}]}
play: [{damage: land, amount: 2, from: child}]
always:
  - land.damage == 0 and A.life == 20
---
id: the-named-source-deals-the-damage
title: Rabid Bite's damage comes from the creature, with its lifelink
source: rule 120.1
rules: ["120.1", "120.2b"]
board:
  A: {mana: GC, battlefield: [Child of Night], hand: [Rabid Bite]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Rabid Bite}]
always:
  - giant.damage == 2 and A.life == 22
---
id: a-land-may-deal-damage
title: A land is a source like any other
source: rule 120.2
rules: ["120.2"]
board:
  A: {battlefield: [{card: Ancient Tomb, as: tomb}, Furnace of Rath]}
play: [{activate: tomb}]
always:
  - A.life == 16
---
id: wither-counters-are-put-by-the-source
title: Vorinclex doubles the counters from its controller's wither damage
source: rule 120.3d
rules: ["120.3d", "120.4c"]
board:
  A: {battlefield: ["Vorinclex, Monstrous Raider", {card: Glistener Elf, as: elf}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play: [{damage: giant, amount: 1, from: elf}]
always:
  - giant.counters("-1/-1") == 2 and giant.damage == 0
---
id: toxic-needs-combat-damage
title: Toxic adds poison to combat damage only
source: rule 120.3g
rules: ["120.3g"]
board:
  A: {battlefield: [{card: Bilious Skulldweller, as: bug}]}
play: [{damage: B, amount: 1, from: bug}, {attack: [[bug, B]]}, {advance: main2}]
always:
  - B.life == 18 and B.poison == 1
---
id: excess-is-moved-before-doubling
title: Flame Spill's excess is worked out first, and then each part is doubled
source: rule 120.4
rules: ["120.4", "120.4a", "120.4b"]
board:
  A: {mana: RCC, battlefield: [Furnace of Rath], hand: [Flame Spill]}
  B: {battlefield: [{card: Hill Giant, as: giant, damage: 1}]}
play: [{cast: Flame Spill}]
always:
  - B.life == 16 and giant.zone == "graveyard"
---
id: excess-damage-is-beyond-lethal
title: Only damage beyond lethal is excess, counting what is marked
source: rule 120.10
rules: ["120.10"]
for_all: {n: 0..1}
board:
  A: {mana: RCCC, hand: [Orbital Plunge]}
  B: {battlefield: [{card: Colossal Dreadmaw, damage: n}]}
play: [{cast: Orbital Plunge}]
always:
  - count(token=True) == n
---
id: damage-stays-on-a-noncreature
title: Damage stays marked on what stops being a creature, until cleanup
source: rule 120.6
rules: ["120.6"]
board:
  A: {battlefield: [{card: March of the Machines, as: march}, {card: Mind Stone, as: stone}]}
play: [{damage: stone, amount: 1}, {destroy: march}, {check: stone.damage == 1}, {advance: {turn: 2, step: upkeep}}]
always:
  - stone.damage == 0
---
id: a-source-that-is-gone-may-be-chosen
title: A Circle may name the sacrificed source of an ability on the stack
source: rule 120.7
rules: ["120.7", "615.2", "615.3"]
board:
  A: {battlefield: [{card: Mogg Fanatic, as: mogg}]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: circle}]}
play: [{activate: mogg, targets: [B], hold: true}, {activate: circle}]
always:
  - B.life == 20
---
id: no-damage-is-not-dealt
title: A creature with no power deals nothing for Torbran to add to
source: rule 120.8
rules: ["120.8", "614.7a"]
board:
  A: {battlefield: ["Torbran, Thane of Red Fell", {card: Kobolds of Kher Keep, as: kobold}]}
play: [{attack: [[kobold, B]]}, {advance: main2}]
always:
  - B.life == 20
---
id: that-much-is-from-that-source
title: Spirit Link counts only its own creature's damage
source: rule 120.9
rules: ["120.9"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bear}, {card: Spirit Link, attached: bear}]}
play: [{attack: [[giant, B], [bear, B]]}, {advance: main2}]
always:
  - A.life == 22 and B.life == 15
---
id: replacement-for-a-kind-of-source
title: Torbran adds to red sources only
source: rule 614.2
rules: ["614.2"]
board:
  A: {battlefield: ["Torbran, Thane of Red Fell", {card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bear}]}
play: [{attack: [[giant, B], [bear, B]]}, {advance: main2}]
always:
  - B.life == 13
---
id: the-rest-of-a-prevention-follows
title: Test of Faith gives its counters before state-based actions look
source: rule 615.5
rules: ["615.5", "615.1a"]
board:
  A: {mana: WC, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Test of Faith]}
play: [{cast: Test of Faith}, {damage: bear, amount: 5}]
always:
  - bear.zone == "battlefield" and bear.power == 5 and bear.damage == 2
---
id: a-shield-is-shared-out
title: The shielded player picks which source's damage is prevented
source: rule 615.7
rules: ["615.7"]
board:
  A: {battlefield: [{card: Child of Night, as: child}, {card: Hill Giant, as: giant}]}
  B: {battlefield: [{card: Master Healer, as: healer}]}
play: [{activate: healer, targets: [B]}, {attack: [[child, B], [giant, B]]}, {advance: main2}]
always:
  - B.life == 19
exactly:
  - of: A.life
    are: ['20', '21']
---
id: next-time-is-one-instance
title: A Circle stops all of one instance of damage, and none of the next
source: rule 615.8
rules: ["615.8"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant}]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: circle}]}
play: [{activate: circle}, {damage: B, amount: 7, from: giant}, {damage: B, amount: 2, from: giant}]
always:
  - B.life == 18
---
id: a-shield-rechecks-its-source
title: A Circle waits while its source is not red
source: rule 615.9
rules: ["615.9"]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: Target creature becomes blue until end of turn.}
  - {name: Rust, cost: "{0}", type: Instant, text: Target creature becomes red until end of turn.}
board:
  A: {battlefield: [{card: Hill Giant, as: giant}], hand: [Dye, Rust]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: circle}]}
play: [{activate: circle}, {cast: Dye}, {damage: B, amount: 1, from: giant}, {cast: Rust}, {damage: B, amount: 5, from: giant}]
always:
  - B.life == 19
---
id: shields-are-given-as-it-resolves
title: Each white creature gets its own shield then; a later colour or arrival changes nothing
source: rule 615.11, example
rules: ["615.11"]
cards:
  - {name: Salve, cost: "{0}", type: Instant, text: "Prevent the next 1 damage that would be dealt to each white creature this turn."}
  - {name: Dye, cost: "{0}", type: Instant, text: Target creature becomes blue until end of turn.}
  - {name: Bleach, cost: "{0}", type: Instant, text: Target creature becomes white until end of turn.}
board:
  A: {battlefield: [{card: Serra Angel, as: a}, {card: Serra Angel, as: b}, {card: Hill Giant, as: giant}], hand: [Salve, Dye, Bleach, {card: Serra Angel, as: late}]}
play:
  - cast: Salve
  - {cast: Dye, targets: [a]}
  - {cast: Bleach, targets: [giant]}
  - enter: late
  - together: [{damage: a, amount: 2}, {damage: b, amount: 2}, {damage: giant, amount: 2}, {damage: late, amount: 2}]
always:
  - (a.damage, b.damage, giant.damage, late.damage) == (1, 1, 2, 2)
---
id: unpreventable-damage-has-side-effects-once
title: Phantom Centaur takes unpreventable damage and loses one counter
source: rule 615.12
rules: ["615.12", "615.12a"]
board:
  A: {battlefield: [Leyline of Punishment, {card: Phantom Centaur, as: it, counters: {"+1/+1": 3}}]}
play: [{damage: it, amount: 1}]
always:
  - it.damage == 1 and it.counters("+1/+1") == 2
---
id: unpreventable-damage-spares-a-shield
title: A shield is not worn down by damage that can't be prevented
source: rule 615.12
rules: ["615.12"]
board:
  A: {battlefield: [{card: Excruciator, as: big}]}
  B: {battlefield: [{card: Master Healer, as: healer}]}
play: [{activate: healer, targets: [B]}, {damage: B, amount: 3, from: big}, {damage: B, amount: 4}]
always:
  - B.life == 17
---
id: regenerated-creature-was-still-damaged
title: A creature that regenerates is tapped and healed, and its damage still triggers
source: rule 614.8
rules: ["614.8", "614.3"]
board:
  A: {mana: GC, battlefield: [{card: Fungusaur, as: it}], hand: [Regenerate]}
play: [{cast: Regenerate}, {damage: it, amount: 5}]
always:
  - it.zone == "battlefield" and it.tapped and it.damage == 0 and it.power == 3
---
id: self-replacement-comes-first
title: A kicked Burst Lightning is 4 before it is doubled
source: rule 614.15
rules: ["614.15", "616.1a"]
board:
  A: {mana: RCCCC, battlefield: [Furnace of Rath], hand: [Burst Lightning]}
play: [{cast: Burst Lightning, using: kicker, targets: [B]}]
always:
  - B.life == 12
---
id: either-replacement-may-be-first
title: The damaged player orders a doubling and a shield
source: rule 616.1e
rules: ["616.1e"]
board:
  A: {mana: R, battlefield: [Furnace of Rath], hand: [Lightning Bolt]}
  B: {battlefield: [{card: Samite Healer, as: healer}]}
play: [{activate: healer, targets: [B]}, {cast: Lightning Bolt, targets: [B]}]
exactly:
  - of: B.life
    are: ['16', '15']
---
id: r751-exquisite-archangel
title: The Archangel saves you as it dies, and may go to either zone
source: Exquisite Archangel ruling of 2017-02-09
rules: ["704.3", "400.6"]
board:
  A: {life: 5, battlefield: [{card: Exquisite Archangel, as: a}]}
play: [{together: [{damage: A, amount: 5}, {damage: a, amount: 5}]}]
always:
  - A.life == 20 and A.in_game
exactly:
  - of: a.zone
    are: ['"exile"', '"graveyard"']
---
id: contradictory-moves-are-a-choice
title: A spell that kills the Archangel and its controller leaves it dead or exiled, as they choose
source: rule 400.6, example
rules: ["400.6"]
board:
  A: {life: 5, mana: GCCCCC, battlefield: [{card: Exquisite Archangel, as: a}, Zulaport Cutthroat], hand: [Hurricane]}
  B: {life: 30}
play: [{cast: Hurricane, x: 5}]
exactly:
  - of: (a.zone, A.life)
    are: ['("exile", 20)', '("graveyard", 21)']
---
id: one-replacement-for-two-losses
title: An empty library and no life at once are one loss, which the Archangel replaces
source: rule 704.7, example
rules: ["704.7"]
board:
  A: {life: 1, mana: BC, battlefield: [{card: Exquisite Archangel, as: a}], hand: [Night's Whisper], library: [Forest]}
play: [{cast: Night's Whisper}]
always:
  - A.in_game and A.life == 20 and a.zone == "exile"
