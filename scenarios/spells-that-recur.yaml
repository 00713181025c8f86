# Keywords that copy or repeat a spell

id: epic
title: Its controller casts no more spells, and has one copy each upkeep
source: rule 702.50a
rules: ["702.50a", "702.50b"]
cards:
  - {name: The Saga, cost: '{0}', type: Sorcery, text: 'You gain 2 life.

    Epic'}
  - {name: The Spark, cost: '{0}', type: Instant, text: You gain 1 life.}
board:
  A: {battlefield: [], hand: [{card: The Saga, as: saga}, {card: The Spark, as: spark}]}
play:
  - {cast: saga}
  - {cast: spark, illegal: true}
  - {advance: {turn: 5, step: main1}}
always:
  - A.life == 26
---
id: paradigm
title: The spell is exiled, and offers one copy in each first main phase
source: rule 702.192a
rules: ["702.192a"]
cards:
  - {name: The Talk, cost: '{0}', type: Sorcery, text: 'You gain 2 life.

    Paradigm'}
board:
  A: {battlefield: [], hand: [{card: The Talk, as: talk}]}
play:
  - {cast: talk}
  - {advance: {turn: 5, step: end}}
exactly:
  - {of: '(A.life, talk.zone)', are: ['(22, ''exile'')', '(24, ''exile'')', '(26, ''exile'')']}
---
id: demonstrate
title: A copy for you means a copy for an opponent
source: rule 702.144a
rules: ["702.144a"]
cards:
  - {name: The Talk, cost: '{0}', type: Instant, text: 'Demonstrate

    You gain 2 life.'}
board:
  A: {battlefield: [], hand: [{card: The Talk, as: talk}]}
play:
  - {cast: talk}
exactly:
  - {of: '(A.life, B.life)', are: ['(22, 20)', '(24, 22)']}
---
id: ripple
title: Cards of the same name among those revealed may be cast, even from a short library
source: rule 702.60a
rules: ["702.60a", "702.60b"]
cards:
  - {name: The Wave, cost: '{0}', type: Instant, text: 'Ripple 3

    You gain 2 life.'}
board:
  A: {library: [The Wave, Island], battlefield: [], hand: [{card: The Wave, as: wave}]}
play:
  - {cast: wave}
exactly:
  - {of: A.life, are: ['22', '24']}
