# Drawing cards, and skipping (121, 614.10, 614.11)

id: commander-drawn
title: A commander that would be drawn may go to the command zone instead
source: rule 903.9b
rules: ["903.9b", "121.1"]
format: commander
board:
  A: {library: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}, 5 Plains]}
play: [{draw: A}]
exactly:
  - of: dog.zone
    are: ['"command"', '"hand"']
---
id: one-draw-of-several
title: A player limited to one draw a turn gets one of Divination's two
source: rule 121.2b
rules: ["121.2b"]
board:
  A: {mana: UCC, hand: [Divination]}
  B: {battlefield: ["Narset, Parter of Veils"]}
play: [{cast: Divination}]
always:
  - count(zone="hand") == 1
---
id: may-draw-from-nothing
title: A player may choose to draw from an empty library
source: rule 121.3
rules: ["121.3"]
cards: [{name: Peek, cost: "{0}", type: Instant, text: You may draw a card.}]
board:
  A: {hand: [Peek], library: []}
play: [{cast: Peek}]
exactly:
  - of: A.in_game
    are: ['True', 'False']
---
id: may-not-have-another-draw
title: Having another player draw is no option if they can't
source: rule 121.3a
rules: ["121.3a"]
cards:
  - {name: Gift, cost: "{0}", type: Instant, text: "You may have target opponent draw a card. If you do, you gain 3 life."}
  - {name: Gag, cost: "{0}", type: Artifact, text: "Your opponents can't draw cards."}
board:
  A: {hand: [Gift], battlefield: [Gag]}
play: [{cast: Gift}]
always:
  - A.life == 20
---
id: putting-into-hand-is-no-draw
title: A card put into a hand triggers nothing that watches draws
source: rule 121.5
rules: ["121.5"]
board:
  A: {mana: UC, hand: [Anticipate], library: [3 Forest]}
  B: {battlefield: [Underworld Dreams]}
play: [{cast: Anticipate}]
always:
  - count(zone="hand") == 1 and A.life == 20
---
id: draw-from-nothing-is-replaced
title: Words of Worship replaces a draw from an empty library
source: rule 121.6
rules: ["121.6", "121.6a", "614.11"]
board:
  A: {mana: C, battlefield: [{card: Words of Worship, as: words}], library: []}
play: [{activate: words}, {draw: A}]
always:
  - A.in_game and A.life == 25
---
id: replacement-ends-before-the-next-draw
title: Chains of Mephistopheles makes the first card drawn the second discard
source: rule 121.6b
rules: ["121.6b", "614.11a"]
board:
  A: {battlefield: [Chains of Mephistopheles], hand: [{card: Swamp, as: held}], library: [{card: Forest, as: a}, {card: Island, as: b}, Plains]}
play: [{draw: A, amount: 2}]
always:
  - (held.zone, a.zone, b.zone) == ("graveyard", "graveyard", "hand")
---
id: replaced-draw-has-no-rider
title: Sindbad discards neither card of a doubled draw
source: rule 121.6c
rules: ["121.6c", "614.11b"]
board:
  A: {battlefield: [{card: Sindbad, as: it}, Thought Reflection], library: [2 Hill Giant]}
play: [{activate: it}]
always:
  - count(zone="hand") == 2
---
id: draws-wait-for-the-rest-of-the-event
title: The draws for prevented damage come after the damage that was not prevented
source: rule 121.7
rules: ["121.7"]
cards: [{name: Wisdom, cost: "{0}", type: Enchantment, text: "If you would draw a card while you have 18 or less life, you gain 10 life instead."}]
board:
  A: {mana: RRC, battlefield: [Swans of Bryn Argoll, Wisdom], hand: [Volcanic Fallout], life: 20}
play: [{cast: Volcanic Fallout}]
always:
  - A.life == 28 and count(zone="hand") == 1
---
id: a-drawn-card-is-seen-before-it-is-revealed
title: A miracle may be revealed as it is drawn
source: rule 121.9
rules: ["121.9"]
board:
  A: {mana: R, library: [{card: Thunderous Wrath, as: it}]}
play: [{draw: A}]
possible:
  - B.life == 15
  - it.zone == "hand"
---
id: two-skips-take-two-steps
title: Two Fatigues cost two draw steps
source: rule 614.1b
rules: ["614.1b", "614.10", "614.10a"]
board:
  A: {mana: UUCC, hand: [{card: Fatigue, as: a}, {card: Fatigue, as: b}]}
play:
  - {cast: a, targets: [B]}
  - {cast: b, targets: [B]}
  - advance: {turn: 4, step: main1}
  - check: count(zone="hand", owner=B) == 0
  - advance: {turn: 6, step: main1}
always:
  - count(zone="hand", owner=B) == 1
---
id: skipped-step-triggers-nothing
title: Nothing happens in an upkeep that is skipped
source: rule 614.10a
rules: ["614.10a"]
board:
  A: {battlefield: [Eon Hub, Phyrexian Arena]}
play: [{advance: {turn: 3, step: main1}}]
always:
  - A.life == 20
---
id: next-waits-for-a-step-that-happens
title: A draw set for the next upkeep waits while upkeeps are skipped
source: rule 614.10a
rules: ["614.10a"]
board:
  A: {battlefield: [{card: Eon Hub, as: hub}, {card: Mishra's Bauble, as: bauble}]}
play:
  - {activate: bauble, targets: [A]}
  - advance: {turn: 2, step: main1}
  - check: count(zone="hand", owner=A) == 0
  - destroy: hub
  - advance: {turn: 3, step: main1}
always:
  - count(zone="hand", owner=A) == 2
---
id: action-after-a-skipped-turn
title: Time Vault untaps at the start of the turn that does occur
source: rule 614.10b
rules: ["614.10b"]
active: B
board:
  A: {battlefield: [{card: Time Vault, as: vault, tapped: true}]}
play: [{advance: {turn: 2, step: upkeep}}]
exactly:
  - of: vault.tapped
    are: ['True', 'False']
