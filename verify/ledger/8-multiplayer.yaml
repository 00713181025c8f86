- rules: 800.1-800.3, 800.5-800.6
  status: no_effect
  note: Terms, tournaments, seating and mulligans come before any board.
- rules: 800.4-800.4m, 800.7
  status: modelled
  note: Leaving a game that goes on. An option offered to a departed player, and a count of what they had, are refused.
- rules: 800.4n
  status: no_effect
  note: A scenario has no ante zone.
- rules: 800.4p
  status: no_effect
  note: A scenario cannot state a game of Planechase.
- rules: 801.1-801.18
  status: no_effect
  note: A scenario cannot state a range of influence.
- rules: 802.1-802.5
  status: modelled
  note: Every opponent can be attacked.
- rules: 803.1-805.10f
  status: no_effect
  note: A scenario cannot state these options.
- rules: 806.1, 806.2b
  status: modelled
  note: A game of more than two is a free-for-all in which any opponent can be attacked.
- rules: 806.2-806.2a, 806.2c-806.3
  status: no_effect
  note: Options and seats are settled before any board.
- rules: 807.1-811.5
  status: no_effect
  note: A scenario cannot state these variants.
