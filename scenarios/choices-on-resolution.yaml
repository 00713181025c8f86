# Choices that another player makes, that are made for each player, or that wait until resolution

id: x-is-chosen-as-it-is-paid
title: An X that no cost announces is chosen as the ability resolves
source: rule 107.3f
rules: ["107.3f"]
cards: [{name: Deep Well, cost: "{0}", type: Artifact, text: "When Deep Well enters, you may pay {X}. If you do, you gain X life."}]
board: {A: {battlefield: [2 Forest], hand: [Deep Well]}}
play: [cast: Deep Well]
exactly: [{of: A.life, are: [20, 21, 22]}]
---
id: a-token-enters-blocking
title: A token that is created blocking keeps an unblocked attacker from the player
source: rule 509.4
rules: ["509.4", "509.4b"]
cards:
  - {name: Sly Stoat, cost: "{1}", type: Creature — Weasel, pt: 2/2, text: "Sly Stoat can't be blocked."}
  - name: Sudden Hedge
    cost: "{0}"
    type: Instant
    text: "Create a 0/3 green Wall creature token that's blocking target attacking creature."
board: {A: {battlefield: [Sly Stoat]}, B: {hand: [Sudden Hedge]}}
play: [attack: [[Sly Stoat, B]], block: [], cast: Sudden Hedge, advance: main2]
always: [B.life == 20]
---
id: counters-as-it-is-turned-face-up
title: What applies as a permanent is turned face up is done before state-based actions
source: rule 708.11
rules: ["708.11", "614.1e"]
cards:
  - name: Coiled Eel
    cost: "{3}"
    type: Creature — Fish
    pt: 0/0
    text: "Morph {0}\nAs Coiled Eel is turned face up, put three +1/+1 counters on it."
board: {A: {battlefield: [{card: Coiled Eel, as: eel, face_down: morph}]}}
play: [turn_face_up: eel]
always: [eel.zone == "battlefield", eel.power == 3]
---
id: many-payments-one-reflexive-trigger
title: Paying a cost several times triggers the reflexive ability once
source: rule 603.12a
rules: ["603.12a"]
cards:
  - name: Toll Bell
    cost: "{0}"
    type: Sorcery
    text: "You may pay {1} up to seven times. When you pay this cost one or more times, you gain 5 life."
board: {A: {battlefield: [3 Forest], hand: [Toll Bell]}}
play: [cast: Toll Bell]
exactly: [{of: A.life, are: [20, 25]}]
---
id: done-once-then-no-trigger
title: Once its instruction has been followed, the ability does not trigger again that turn
source: rule 603.2h
rules: ["603.2h"]
cards:
  - name: Tally Stone
    cost: "{1}"
    type: Artifact
    text: "Whenever you draw a card, you may gain 2 life. Do this only once each turn."
board: {A: {battlefield: [{card: Tally Stone, as: stone}]}}
play: [draw: A, draw: A]
exactly: [{of: "(A.life, stone.triggered)", are: ["(20, 2)", "(22, 1)", "(22, 2)"]}]
---
id: an-opponent-chooses-the-target
title: The caster picks an opponent, who picks the target from among their own
source: rule 601.7
rules: ["601.7", "601.7a", "601.7b"]
players: [A, B, C]
cards: [{name: Tithe of Stone, cost: "{0}", type: Sorcery, text: "Exile target land of an opponent's choice they control."}]
board:
  A: {hand: [Tithe of Stone], battlefield: [{card: Forest, as: a}]}
  B: {battlefield: [{card: Forest, as: b}]}
  C: {battlefield: [{card: Forest, as: c}]}
play: [cast: Tithe of Stone]
always: ["a.zone == 'battlefield'", "b.zone != c.zone"]
---
id: an-opponent-chooses-the-target-of-an-ability
title: An opponent chooses a target as an ability is activated
source: rule 602.3
rules: ["602.3", "602.3a", "602.3b"]
cards: [{name: Levy Post, cost: "{0}", type: Artifact, text: "{T}: Tap target land of an opponent's choice they control."}]
board:
  A: {battlefield: [Levy Post, {card: Forest, as: a}]}
  B: {battlefield: [{card: Forest, as: b}]}
play: [activate: Levy Post]
always: ["b.tapped and not a.tapped"]
---
id: an-opponent-chooses-the-mode
title: The opponent who chooses the mode is the player that it speaks of
source: rule 700.2e
rules: ["700.2e"]
cards:
  - {name: Hard Bargain, cost: "{0}", type: Sorcery, text: "An opponent chooses one —\n• You gain 4 life.\n• That player loses 2 life."}
board: {A: {hand: [Hard Bargain]}}
play: [cast: Hard Bargain]
exactly: [{of: "(A.life, B.life)", are: ["(24, 20)", "(20, 18)"]}]
---
id: modes-bought-with-pawprints
title: The pawprints of the chosen modes add up to no more than the number given
source: rule 700.2i
rules: ["700.2i", "107.18"]
board: {A: {mana: enough, hand: [Season of the Bold], library: [6 Forest]}}
play: [cast: Season of the Bold]
exactly:  # of five pawprints, a Treasure takes one and each pair of exiled cards takes two
  - of: "(count(zone='battlefield'), count(zone='exile'))"
    are: ["(0, 0)", "(1, 0)", "(2, 0)", "(3, 0)", "(4, 0)", "(5, 0)", "(0, 2)", "(1, 2)", "(2, 2)", "(3, 2)", "(0, 4)", "(1, 4)"]
---
id: a-copy-for-each-possible-target
title: No copy is made for what the spell could not target
source: rule 707.10d
rules: ["707.10d"]
cards:
  - {name: Evict, cost: "{0}", type: Instant, text: "Exile target Goblin."}
  - {name: Lodger, type: Creature — Goblin, pt: 1/1}
board:
  A: {hand: [Evict], battlefield: [{card: "Zada, Hedron Grinder", as: zada}, Lodger, Grizzly Bears]}
play: [{cast: Evict, targets: [zada]}]
always: ["count(zone='exile') == 2", "count(name='Grizzly Bears', zone='battlefield') == 1"]
---
id: life-is-exchanged-with-a-base-toughness
title: Counters still add to a toughness that was exchanged with a life total
source: rule 701.12g
rules: ["701.12g"]
cards:
  - {name: Old Stump, cost: "{1}", type: Creature — Plant, pt: 0/4, text: "{0}: Exchange your life total with this creature's toughness."}
board: {A: {battlefield: [{card: Old Stump, as: stump, counters: {+1/+1: 1}}]}}
play: [activate: stump]
always: ["A.life == 5", "stump.toughness == 21"]
---
id: rad-counters-mill-and-wear-off
title: Each nonland card that radiation mills costs a life and a rad counter
source: rule 728.1
rules: ["728.1", "122.1i"]
cards: [{name: Pebble, cost: "{0}", type: Artifact}]
board: {B: {library: [Forest, Pebble, Forest, Forest, Pebble, Pebble, Pebble]}}
play: [{add_counters: B, kind: rad, amount: 2}, {advance: {turn: 4, step: main2}}]
always: ["B.life == 18", "count(zone='graveyard') == 3"]
