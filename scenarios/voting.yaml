# Votes and villainous choices

id: most-votes
title: One word must get more votes, and the other has the tie
source: rule 701.38a
rules: ["701.38a", "701.38b"]
cards:
  - {name: The Poll, cost: '{0}', type: Instant, text: 'Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 5 life. If famine gets more votes or the vote is tied, you lose 1 life.'}
board:
  A: {battlefield: [], hand: [{card: The Poll, as: poll}]}
play:
  - {cast: poll}
exactly:
  - {of: A.life, are: ['25', '19']}
---
id: more-votes
title: A player with a further vote casts it, and one who may have it need not
source: rule 701.38d
rules: ["701.38d"]
cards:
  - {name: The Poll, cost: '{0}', type: Instant, text: 'Starting with you, each player votes for feast or famine. You gain 1 life for each feast vote. You gain 1 life for each famine vote.'}
  - {name: The Desk, type: Land, text: 'While voting, you get an additional vote.'}
  - {name: The Booth, type: Land, text: 'While voting, you may vote an additional time.'}
board:
  A: {battlefield: [{card: The Desk, as: desk}], hand: [{card: The Poll, as: poll}]}
  B: {battlefield: [{card: The Booth, as: booth}]}
play:
  - {cast: poll}
exactly:
  - {of: A.life, are: ['23', '24']}
---
id: votes-for-objects
title: Whatever is tied for the most votes is meant too
source: rule 701.38b
rules: ["701.38b", "701.38c"]
cards:
  - {name: The Poll, cost: '{0}', type: Instant, text: 'Starting with you, each player votes for a creature. Tap each creature with the most votes or tied for most votes.'}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Yak, type: Creature — Otter, pt: 4/4}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [], hand: [{card: The Poll, as: poll}]}
  B: {battlefield: [{card: The Ox, as: ox}, {card: The Yak, as: yak}]}
play:
  - {cast: poll}
exactly:
  - {of: '(ox.tapped, yak.tapped)', are: ['(True, False)', '(False, True)', '(True, True)']}
---
id: votes-for-players
title: Each player counts the votes that they received
source: rule 701.38b
rules: ["701.38b"]
cards:
  - {name: The Poll, cost: '{0}', type: Instant, text: 'Starting with you, each player votes for a player. Each player gains 1 life for each vote they received.'}
board:
  A: {battlefield: [], hand: [{card: The Poll, as: poll}]}
play:
  - {cast: poll}
exactly:
  - {of: '(A.life, B.life)', are: ['(22, 20)', '(21, 21)', '(20, 22)']}
---
id: villainous-choice
title: Each opponent chooses, even what cannot be done
source: rule 701.55a
rules: ["701.55a", "701.55b", "701.55d"]
players: [A, B, C]
cards:
  - {name: The Trap, cost: '{0}', type: Instant, text: 'Each opponent faces a villainous choice — That player discards a card, or you gain 2 life.'}
board:
  A: {battlefield: [], hand: [{card: The Trap, as: trap}]}
play:
  - {cast: trap}
exactly:
  - {of: A.life, are: ['20', '22', '24']}
