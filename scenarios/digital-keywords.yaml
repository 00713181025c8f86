# Keywords of digital cards, which the rules do not define

id: intensity
title: Every such card intensifies, in whatever zone, and keeps that as it moves
source: rule 611.2a
rules: ["611.2a"]
cards:
  - {name: Rising Note, cost: '{0}', type: Instant, text: 'Starting intensity 2

    You gain life equal to this spell''s intensity. Cards you own named Rising Note intensify by 3.'}
board:
  A: {battlefield: [], hand: [{card: Rising Note, as: one}, {card: Rising Note, as: two}]}
play:
  - {cast: one}
  - {cast: two}
always:
  - A.life == 27
---
id: double-team
title: Only the first attack makes a duplicate, which makes none itself
source: rule 611.2a
rules: ["611.2a"]
cards:
  - {name: The Ox, cost: '{0}', type: Creature — Otter, text: Double team, pt: 1/1}
board:
  A: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {attack: [[ox, B]]}
  - {advance: main2}
  - {cast: The Ox}
  - {advance: {turn: 3, step: main1}}
  - {attack: any}
  - {advance: main2}
always:
  - count(name="The Ox", zone="battlefield") == 2 and count(name="The Ox", zone="hand") == 0
