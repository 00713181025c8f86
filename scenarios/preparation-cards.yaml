# Preparation cards (722)

id: a-prepared-creature-lends-its-spell-once
title: The prepare spell is cast as a copy from exile, which unprepares the creature, and never from the hand
rules: ["722.2", "722.3", "722.3a", "722.3c", "722.4"]
cards:
  - name: Eager Scribe
    cost: "{1}"
    type: Creature — Otter
    pt: 1/1
    text: This creature enters prepared.
    layout: prepare
    second: {name: Jot Down, cost: "{W}", type: Sorcery, text: You gain 3 life.}
board:
  A: {mana: WWW, hand: [{card: Eager Scribe, as: scribe}]}
play:
  - {cast: Jot Down, illegal: true}
  - cast: scribe
  - check: [scribe.prepared, 'count(zone="exile", name="Jot Down") == 1', scribe.mana_value == 1]
  - cast: Jot Down
  - {cast: Jot Down, illegal: true}
always: [A.life == 23, not scribe.prepared, scribe.zone == "battlefield", 'count(zone="graveyard") == 0']
---
id: the-copy-goes-with-the-designation
title: The waiting copy is for whoever controls the permanent, and ceases to exist with the designation
rules: ["722.3b", "722.3c"]
cards:
  - name: Eager Scribe
    cost: "{1}"
    type: Creature — Otter
    pt: 1/1
    text: This creature enters prepared.
    layout: prepare
    second: {name: Jot Down, cost: "{W}", type: Sorcery, text: You gain 3 life.}
  - {name: Distract, cost: "{0}", type: Instant, text: Target creature becomes unprepared.}
board:
  A: {mana: W, hand: [Distract]}
  B: {battlefield: [{card: Eager Scribe, as: taken, prepared: true}, {card: Eager Scribe, as: killed, prepared: true}, {card: Eager Scribe, as: idle, prepared: true}]}
play:
  - destroy: killed
  - {cast: Distract, targets: [idle]}
  - check: ['count(zone="exile") == 1']
  - {cast: taken, by: A, illegal: 601.3}
  - {gain_control: taken, by: A}
  - cast: taken
always: [A.life == 23, 'count(zone="exile") == 0']
---
id: only-what-has-a-prepare-spell-becomes-prepared
title: A copy of a preparation card has its prepare spell, and nothing is prepared twice
rules: ["722.2a", "722.2b", "722.3a"]
cards:
  - name: Eager Scribe
    cost: "{1}"
    type: Creature — Otter
    pt: 1/1
    text: This creature enters prepared.
    layout: prepare
    second: {name: Jot Down, cost: "{W}", type: Sorcery, text: You gain 3 life.}
  - {name: Drill, cost: "{0}", type: Sorcery, text: Each creature becomes prepared.}
board:
  A: {mana: UUUU, hand: [{card: Clone, as: clone}, Drill], battlefield: [{card: Eager Scribe, as: scribe}, {card: Hill Giant, as: giant}]}
play: [{cast: clone}, {cast: Drill}]
always: [scribe.prepared, not giant.prepared, clone.prepared == (clone.name == "Eager Scribe"), 'count(zone="exile") == 1 + (1 if clone.prepared else 0)']
possible: [clone.prepared]
---
id: a-prepared-creature-phases
title: The copy is gone while its permanent is phased out, and is made anew as that phases in
rules: ["722.3c"]
cards:
  - name: Eager Scribe
    cost: "{1}"
    type: Creature — Otter
    pt: 1/1
    text: This creature enters prepared.
    layout: prepare
    second: {name: Jot Down, cost: "{W}", type: Sorcery, text: You gain 3 life.}
  - {name: Blink Away, cost: "{0}", type: Instant, text: Target creature phases out.}
board:
  A: {hand: [Blink Away], battlefield: [{card: Eager Scribe, as: scribe, prepared: true}]}
play: [{cast: Blink Away}, {check: ['count(zone="exile") == 0']}, {advance: {turn: 3}}]
always: [scribe.prepared, 'count(zone="exile") == 1']
---
id: naming-a-prepare-spell
title: The name of a prepare spell may be chosen, even while its card is in a hand
rules: ["722.5"]
cards:
  - name: Eager Scribe
    cost: "{1}"
    type: Creature — Otter
    pt: 1/1
    text: This creature enters prepared.
    layout: prepare
    second: {name: Jot Down, cost: "{W}", type: Sorcery, text: You gain 3 life.}
  - {name: Ink Tax, type: Artifact, text: ["As this artifact enters, choose a noncreature, nonland card name.", "Whenever you cast a spell with the chosen name, you lose 1 life."]}
board:
  A: {mana: WW, hand: [Ink Tax, Eager Scribe]}
play: [{enter: Ink Tax}, {cast: Eager Scribe}, {cast: Jot Down}]
exactly: [{of: A.life, are: [22, 23]}]
