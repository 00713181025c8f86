# Limits on untapping, on paying and on special actions (116.2b, 118.3, 502.3, 614.17b)

id: untap-limit-picks-one
title: Under a limit of one land, exactly one of two lands untaps, and other permanents all do
source: rule 502.3
rules: ["502.3"]
cards: [{name: Frost Idol, cost: "{2}", type: Artifact, text: "Players can't untap more than one land during their untap steps."}]
step: end
board:
  A: {battlefield: [Frost Idol]}
  B:
    battlefield:
      - {card: Forest, as: wood, tapped: true}
      - {card: Island, as: isle, tapped: true}
      - {card: Grizzly Bears, as: bear, tapped: true}
play: [{advance: upkeep}]
always: [wood.tapped != isle.tapped, not bear.tapped]
possible: [wood.tapped, isle.tapped]
---
id: loyalty-that-cannot-be-added
title: A planeswalker that can't get counters can't pay a cost that adds loyalty, but can pay one that removes it
source: rule 614.17b
rules: ["614.17b"]
cards:
  - {name: Stasis Bell, cost: "{2}", type: Artifact, text: "Counters can't be put on planeswalkers."}
  - {name: Wanderer, cost: "{2}", type: Planeswalker, loyalty: 3, text: "+1: You gain 1 life.\n−1: You gain 2 life."}
board: {A: {battlefield: [Stasis Bell, {card: Wanderer, as: walker}]}}
play: [{activate: walker, ability: 1, illegal: "614.17b"}, {activate: walker, ability: 2}]
always: [A.life == 22]
---
id: only-its-controller-unmorphs
title: A player can't pay to turn an opponent's face-down creature face up
source: rule 116.2b
rules: ["116.2b"]
cards: [{name: Lurker, cost: "{3}", type: Creature — Beast, pt: 3/3, text: "Morph {0}"}]
board: {B: {battlefield: [{card: Lurker, as: lurker, face_down: morph}]}}
play: [{turn_face_up: lurker, by: A, illegal: "116.2b"}, {turn_face_up: lurker, by: B}]
always: [lurker.power == 3]
---
id: ninjutsu-needs-an-attacker
title: With no unblocked attacker to return, the cost of ninjutsu can't be paid
source: rule 118.3
rules: ["118.3", "702.49a"]
cards: [{name: Night Caller, cost: "{3}", type: Creature — Ninja, pt: 2/2, text: "Ninjutsu {0}"}]
board: {A: {battlefield: [Grizzly Bears], hand: [{card: Night Caller, as: ninja}]}}
play: [{activate: ninja, illegal: "118.3"}]
always: [ninja.zone == "hand"]
