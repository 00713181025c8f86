# When abilities trigger (603)

id: triggers-are-not-activated
title: Cursed Totem and split second stop no trigger
source: rule 603.2a
rules: ["603.2a", "603.1"]
board: {A: {battlefield: [Young Pyromancer, Cursed Totem], hand: [Sudden Shock], mana: RR}}
play: [{cast: Sudden Shock, targets: [B], hold: true}, {resolve: 1}]
always: [count(token=True) == 1]
---
id: every-upkeep-trigger
title: All the abilities for a step trigger as it begins, and none that comes later
source: rule 603.2b
rules: ["603.2b"]
for_all: {n: 0..}
step: end
board:
  B:
    life: 20 + n
    library: [{card: Swamp, count: n + 1}]
    battlefield: [{card: Phyrexian Arena, count: n}]
    hand: [{card: Phyrexian Arena, as: late}]
play: [{advance: upkeep, hold: true}, {enter: late}]
always: [B.life == 20]
---
id: hidden-card-does-not-trigger
title: A card that is discarded onto its library, unseen, does not trigger
source: rule 603.2f
rules: ["603.2f"]
cards:
  - {name: Sore Loser, cost: "{1}", type: Creature — Imp, pt: 1/1, text: "When you discard this card, you gain 3 life."}
board: {A: {battlefield: [Library of Leng], hand: [{card: Sore Loser, as: imp}, One with Nothing], mana: B}}
play: [{cast: One with Nothing}]
exactly: [{of: "(imp.zone, A.life)", are: ['("library", 20)', '("graveyard", 23)']}]
---
id: optional-trigger-is-stacked-anyway
title: An optional trigger needs its target, though it will be declined
source: rule 603.5
rules: ["603.5"]
board: {A: {hand: [Reclamation Sage]}, B: {battlefield: [{card: Illusory Idol, as: idol}]}}
cards:
  - {name: Illusory Idol, cost: "{1}", type: Artifact, text: "Whenever this artifact becomes the target of a spell or ability, you gain 1 life."}
play: [{enter: Reclamation Sage}]
exactly: [{of: "(idol.zone, B.life)", are: ['("battlefield", 21)', '("graveyard", 21)']}]
---
id: aura-finds-both-cards
title: An Aura's trigger finds the dead creature, and another finds the Aura
source: rule 603.6e
rules: ["603.6e"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Angelic Destiny, as: aura, attached: bear}, {card: False Demise, attached: bear}]}}
play: [{destroy: bear}]
always: ['bear.zone == "battlefield" and aura.zone == "hand"']
---
id: delayed-trigger-waits-for-the-next-untap
title: An untapping before the effect resolves is missed, and the next one counts
source: rule 603.7a, example 2
rules: ["603.7a"]
cards:
  - {name: Coiled Spring, cost: "{1}", type: Artifact Creature — Snake, pt: 1/1, text: "{T}: When this creature becomes untapped this turn, you gain 1 life."}
board: {A: {battlefield: [{card: Coiled Spring, as: spring}]}}
play: [{activate: spring, hold: true}, {untap: spring}, {check: [A.life == 20]}, {tap: spring}, {untap: spring}]
always: [A.life == 21]
---
id: delayed-trigger-once-or-all-turn
title: A delayed ability goes off once, unless it is given a duration
source: rule 603.7b
rules: ["603.7b", "405.6a"]
cards:
  - {name: Vigil, cost: "{0}", type: Instant, text: "Whenever a creature dies this turn, you gain 1 life.\nAt the beginning of the next end step, you gain 10 life."}
board: {A: {hand: [Vigil], battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}]}}
play: [{cast: Vigil}, {destroy: a}, {destroy: b}, {advance: {turn: 2, step: end}}, {destroy: c}]
always: [A.life == 32]
---
id: delayed-trigger-of-a-stolen-spell
title: A spell's delayed ability belongs to whoever controlled the spell as it resolved
source: rule 603.7d
rules: ["603.7d"]
cards:
  - {name: Slow Balm, cost: "{0}", type: Instant, text: "At the beginning of the next end step, you gain 3 life."}
board: {A: {hand: [Slow Balm]}, B: {battlefield: [{card: Perplexing Chimera, as: p}]}}
play: [{cast: Slow Balm}, {advance: end}]
exactly: [{of: "(p.controller, A.life, B.life)", are: ["(B, 23, 20)", "(A, 20, 23)"]}]
---
id: delayed-trigger-outlasts-control
title: An ability's delayed trigger stays with its controller, and has the same source
source: rule 603.7e
rules: ["603.7e"]
cards:
  - {name: Slow Leech, cost: "{1}", type: Creature — Leech, pt: 1/1, text: "Lifelink\n{0}: At the beginning of the next end step, this creature deals 2 damage to you."}
board: {A: {battlefield: [{card: Slow Leech, as: leech}]}}
play: [{activate: leech}, {gain_control: leech, by: B}, {advance: end}]
always: [A.life == 18 and B.life == 22]
---
id: delayed-trigger-of-a-replacement
title: Rebound's delayed ability belongs to the spell's controller
source: rule 603.7f
rules: ["603.7f"]
active: B
board: {A: {hand: [Staggershock], mana: RRR}}
play: [{cast: Staggershock, targets: [B]}, {advance: upkeep}]
exactly: [{of: "(A.life, B.life)", are: ["(20, 18)", "(20, 16)", "(18, 18)"]}]
---
id: state-trigger-sees-a-moment
title: An empty hand triggers once, even if it is empty only in the middle of a spell
source: rule 603.8, example
rules: ["603.8"]
cards:
  - {name: Dry Inkwell, cost: "{1}", type: Artifact, text: "When you have no cards in hand, draw a card."}
  - {name: Fresh Start, cost: "{0}", type: Sorcery, text: "Discard your hand, then draw that many cards."}
board: {A: {battlefield: [{card: Dry Inkwell, as: well}], hand: [Forest], library: [Fresh Start, 5 Island]}}
play:
  - land: Forest
  - check: ['well.triggered == 1 and count(zone="hand") == 1']
  - draw: A
  - cast: Fresh Start
always: ['well.triggered == 2 and count(zone="hand") == 2']
---
id: state-trigger-for-each-instance
title: Two instances of a state trigger each trigger
source: rule 603.8
rules: ["603.8", "113.2c"]
cards:
  - {name: Inkwell Charm, cost: "{1}", type: Enchantment, text: "Creatures you control have \"When you have no cards in hand, draw a card.\""}
board: {A: {battlefield: [2 Inkwell Charm, Grizzly Bears], hand: [Forest]}}
play: [{land: Forest}]
always: ['count(zone="hand") == 2']
---
id: conceding-is-losing
title: An ability sees a player concede, though its Aura was on that player
source: rule 603.9
rules: ["603.9", "603.10f"]
players: [A, B, C]
board: {A: {battlefield: [{card: Curse of Vengeance, attached: B, counters: {spite: 2}}, {card: Blood Tyrant, as: tyrant}]}}
play: [{concede: B}]
always: [A.life == 22 and tyrant.power == 10]
---
id: from-anywhere-does-not-look-back
title: An ability about cards from anywhere misses what dies along with it
source: rule 603.10
rules: ["603.10", "603.6c"]
cards:
  - {name: Grave Tally, cost: "{1}", type: Artifact, text: "Whenever a creature card is put into a graveyard from anywhere, you gain 1 life.\nWhenever a creature dies, you gain 10 life."}
board: {A: {battlefield: [Grave Tally, Grizzly Bears]}}
play: [{destroy: [Grave Tally, Grizzly Bears]}]
always: [A.life == 30]
---
id: phasing-out-looks-back
title: A permanent sees itself phase out
source: rule 603.10b
rules: ["603.10b"]
board: {A: {battlefield: [{card: Shy Wisp, as: wisp}]}}
cards:
  - {name: Shy Wisp, cost: "{1}", type: Creature — Spirit, pt: 1/1, text: "{0}: This creature phases out.\nWhenever this creature phases out, you gain 1 life."}
play: [{activate: wisp}]
always: [A.life == 21]
---
id: countering-looks-back
title: A countering is seen with the spell as it was on the stack
source: rule 603.10e
rules: ["603.10e"]
board: {A: {hand: [Shock], mana: R}, B: {battlefield: ["Baral, Chief of Compliance"], hand: [Counterspell], mana: UU}}
play: [{cast: Shock, targets: [B], hold: true}, {cast: Counterspell}]
exactly: [{of: 'count(zone="graveyard", owner=B)', are: [1, 2]}]
---
id: trigger-linked-to-a-static-ability
title: Rowen goes by the first card drawn in a turn, and no later one
source: rule 603.11, example
rules: ["603.11", "607.2h"]
board: {A: {battlefield: [Rowen], library: [Forest, Island, Swamp, Plains]}}
play: [{draw: A}, {check: ['count(zone="hand") == 2']}, {draw: A}]
always: ['count(zone="hand") == 3']
---
id: face-down-until-it-is-turned-up
title: Sumala Sentry sees a face-down permanent being turned face up
source: rule 603.2
rules: ["603.2"]
board: {A: {battlefield: [{card: Sumala Sentry, as: sentry}, {card: Grizzly Bears, as: bear, face_down: manifest}], mana: GG}}
play: [{turn_face_up: bear}]
always: [sentry.power == 2 and bear.power == 3]
---
id: what-died-is-judged-as-a-card
title: Oathkeeper goes by the card in the graveyard, and not by what the creature was
source: rule 603.6c
rules: ["603.6c", "400.7e"]
cards:
  - {name: Dojo, cost: "{1}", type: Enchantment, text: Bears are Samurai in addition to their other types.}
board:
  A: {battlefield: [Dojo, {card: Grizzly Bears, as: bear}, {card: "Oathkeeper, Takeno's Daisho", attached: bear}]}
  B: {battlefield: [{card: Devoted Retainer, as: samurai}, {card: "Oathkeeper, Takeno's Daisho", attached: samurai}]}
play: [{destroy: [bear, samurai]}]
always: ['bear.zone == "graveyard" and samurai.zone == "battlefield"']
