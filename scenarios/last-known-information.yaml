# Last known information

id: dead-source-keeps-power-and-keywords
title: A Spikeshot Goblin killed in response deals its last power, with deathtouch and lifelink
source: rules 113.7a and 608.2h
rules: ["113.7a", "608.2h", "702.2e", "702.15c"]
for_all: {k: 0.., size: 0..}
board:
  A:
    mana: R
    battlefield:
      - {card: Spikeshot Goblin, as: goblin, counters: {"+1/+1": k}}
      - {card: Basilisk Collar, attached: goblin}
  B: {battlefield: [{card: Craw Wurm, as: wurm, counters: {"+1/+1": size}}]}
play:
  - {activate: goblin, targets: [wurm], hold: true}
  - destroy: goblin
always:
  - wurm.zone == "graveyard"
  - A.life == 21 + k
---
id: undying-sees-the-cancelled-counter
title: Young Wolf killed by -1/-1 counters remembers its +1/+1 counter and stays dead
source: rule 704.8, example
rules: ["702.93a", "704.5f", "704.5q", "704.8"]
for_all: {plus: 0.., minus: 1..}
given: [minus > plus]
board:
  A: {battlefield: [{card: Young Wolf, as: wolf, counters: {"+1/+1": plus}}]}
play:
  - {add_counters: wolf, kind: "-1/-1", amount: minus, by: B}
always:
  - wolf.new_object
  - wolf.zone == ("battlefield" if plus == 0 else "graveyard")
