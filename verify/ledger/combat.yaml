# The turn, combat, state-based actions, games of several players, and Commander

- rules: "500.1-500.8"
  status: modelled
  note: Steps, their triggers and durations, and added turns and phases; a duration that is not modelled is refused.
- rules: "500.9"
  status: refused
  note: Adding a step within a phase.
  cards: 'additional \w+ step after this step'
- rules: "500.10-500.12"
  status: modelled
  note: Upkeeps added after a phase, and skipping.
- rules: "501.1, 502.1, 502.2, 502.3-504.2"
  status: modelled
  note: The beginning phase.
- rules: "502.2a, 506.2b"
  status: no_effect
  note: A scenario cannot state teams.
- rules: "505.1-505.2, 505.4, 505.6-505.6b"
  status: modelled
  note: Main phases.
- rules: "505.3, 703.4e, 704.6e"
  status: no_effect
  note: A scenario cannot state a game of Archenemy.
- rules: "505.5, 703.4g"
  status: refused
  note: Attractions.
  cards: '\A.*\n.*\bAttraction\b|open (an|two|three) Attraction'
- rules: "506.1-506.2a, 506.3-506.3d"
  status: modelled
  note: Who attacks, and what cannot enter attacking. Every opponent is a defending player.
- rules: "506.3e, 509.4-509.4b"
  status: refused
  note: Entering the battlefield blocking.
  cards: 'onto the battlefield blocking|token[^.]*that(.s| are) blocking'
- rules: "506.3f, 506.3g, 506.4e, 704.5v-704.5y"
  status: refused
  note: Battles.
  refusal: battle-on-the-battlefield
  says: 'battle'
- rules: "506.4-506.4d, 506.5"
  status: modelled
  note: Leaving combat, and fighting alone.
- rules: "506.6"
  status: refused
  note: Whether a creature had to attack.
  cards: 'had to attack'
- rules: "506.7-506.7g"
  status: modelled
  note: Timing by a point in combat, which is the first combat unless the text says otherwise.
- rules: "507.1, 703.4h"
  status: no_effect
  note: Every opponent is a defending player, so none is chosen.
- rules: "507.2-508.4a, 508.4c-508.6, 508.8"
  status: modelled
  note: Declaring attackers, attack triggers, entering attacking, and the defending player.
- rules: "508.4b"
  status: refused
  note: An effect that says a creature on the battlefield is attacking.
  cards: '\b(is|are|.s) now attacking'
- rules: "508.7-508.7e"
  status: refused
  note: Reselecting what a creature attacks.
  cards: '\breselect'
- rules: "509.1-509.3d, 509.3f, 509.3g"
  status: modelled
  note: Declaring blockers, and block triggers.
- rules: "509.3e"
  status: refused
  note: Triggers on a number of blockers.
  cards: '(becomes blocked by|blocks) (two|three) or more'
- rules: "510.1-513.1, 513.2-514.3a"
  status: modelled
  note: Combat damage, the end of combat and the ending phase.
- rules: "513.1a"
  status: no_effect
  note: Old wording, which Oracle text no longer has.
- rules: "702.2-702.6d"
  status: modelled
  note: Deathtouch, defender, double strike, enchant and equip.
- rules: "702.6e"
  status: refused
  note: Equipping a planeswalker.
  cards: 'equip planeswalker'
- rules: "702.7-702.11e, 702.11h"
  status: modelled
  note: First strike, flash, flying, haste and hexproof.
- rules: "702.11f, 702.11g"
  status: refused
  note: Hexproof from several qualities.
  cards: 'hexproof from (each|[^.\n]* and from )'
- rules: "702.12-702.16h, 702.16j, 702.16m, 702.16n"
  status: modelled
  note: Indestructible, intimidate, landwalk, lifelink and protection.
- rules: "702.16i, 702.16k"
  status: refused
  note: Protection from players, or from each of a set.
  cards: 'protection from (each of|the chosen player|that player|your opponents|each opponent)'
- rules: "702.16p"
  status: refused
  note: Protection that spares what is attached.
  cards: 'remove [^.]*already attached'
- rules: "702.17-702.21b"
  status: modelled
  note: Reach, shroud, trample of both kinds, vigilance and ward.
- rules: "702.22, 702.22a, 702.22c-702.22m"
  status: modelled
  note: Banding. Every way to form bands is explored; trample against a blocker with banding is refused.
- rules: "702.22b"
  status: refused
  note: The narrower form of banding.
  cards: 'bands with other'
- rules: "702.23-702.25b"
  status: modelled
  note: Rampage, cumulative upkeep and flanking.
- rules: "703.1-703.4d, 703.4f, 703.4i-703.4q"
  status: modelled
  note: Turn-based actions.
- rules: "704.1-704.5q, 704.5s, 704.5z, 704.5aa"
  status: modelled
  note: State-based actions. The world rule is refused for a permanent that became a world after entering.
- rules: "704.5r"
  status: refused
  note: A limit on counters.
  cards: 'can''t have more than'
- rules: "704.5t"
  status: refused
  note: Dungeons.
  cards: 'venture into'
- rules: "704.5u"
  status: refused
  note: Sectors.
  cards: 'space sculptor'
- rules: "704.6, 704.6c, 704.6d, 704.7, 704.8"
  status: modelled
  note: The actions of Commander, and actions that coincide.
- rules: "704.6a, 704.6b"
  status: no_effect
  note: A scenario cannot state teams.
- rules: "704.6f, 800.4p"
  status: no_effect
  note: A scenario cannot state a game of Planechase.
- rules: "723.1-723.1b, 723.3-723.5a, 723.6, 723.8, 723.9"
  status: modelled
  note: Controlling a player for a turn, which changes who decides and who may look.
- rules: "723.2, 723.7"
  status: refused
  note: Controlling a player for less than a turn.
  cards: 'You control (that player until|your opponents while)'
- rules: "723.5b"
  status: no_effect
  note: Decisions that are no part of the game.
- rules: "724.1-724.1f"
  status: modelled
  note: Ending the turn.
- rules: "724.2-724.2g"
  status: refused
  note: Ending the combat phase.
  cards: 'end the combat phase'
- rules: "725.1-725.5"
  status: modelled
  note: The monarch.
- rules: "726.1-726.5"
  status: refused
  note: The initiative.
  cards: '\b(takes?|have|has) the initiative'
- rules: "727.1-727.7"
  status: refused
  note: Restarting the game.
  cards: 'restart the game'
- rules: "728.1, 728.1a"
  status: refused
  note: Rad counters.
  cards: '\brad counter|from radiation'
  refusal: rad-counters
  says: 'rad counters'
- rules: "729.1-729.6"
  status: refused
  note: Subgames. The one card that makes them is legal nowhere.
  refusal: subgame
  says: 'subgame'
- rules: "731.1-731.2c"
  status: modelled
  note: Day and night.
- rules: "732.1-732.2, 732.2c"
  status: no_effect
  note: How players agree on a short cut; a scenario lists the steps themselves.
- rules: "732.2a, 732.2b, 732.3-732.5"
  status: modelled
  note: Listed steps stand for a short cut. A loop is a draw only if nothing in it offers a way out.
- rules: "732.6"
  status: refused
  note: A loop that a payment could end.
  refusal: loop-with-an-unless
  says: '732.6'
- rules: "800.1-800.3, 800.5, 800.6"
  status: no_effect
  note: Terms, tournaments, seating and mulligans come before any board.
- rules: "800.4-800.4m, 800.7"
  status: modelled
  note: Leaving a game that goes on. An option offered to a departed player, and a count of what they had, are refused.
- rules: "800.4n"
  status: no_effect
  note: A scenario has no ante zone.
- rules: "801.1-801.18"
  status: no_effect
  note: A scenario cannot state a range of influence.
- rules: "802.1-802.5"
  status: modelled
  note: Every opponent can be attacked.
- rules: "803.1-805.10f"
  status: no_effect
  note: A scenario cannot state these options.
- rules: "806.1, 806.2b"
  status: modelled
  note: A game of more than two is a free-for-all in which any opponent can be attacked.
- rules: "806.2, 806.2a, 806.2c, 806.3"
  status: no_effect
  note: Options and seats are settled before any board.
- rules: "807.1-811.5"
  status: no_effect
  note: A scenario cannot state these variants.
- rules: "900.1-902.7, 904.1-904.13d"
  status: no_effect
  note: A scenario cannot state Planechase, Vanguard or Archenemy.
- rules: "903.1-903.3, 903.3d-903.4a, 903.4c-903.4f"
  status: modelled
  note: Commanders, and colour identity as mana abilities read it.
- rules: "903.3a, 903.5-903.6"
  status: no_effect
  note: Decks are built before any board.
- rules: "903.3b, 903.3c, 903.9c"
  status: refused
  note: Melded and merged commanders.
  cards: '^mutate\b'
  refusal: melding-a-commander-refused
  says: melding a commander
- rules: "903.4b"
  status: refused
  note: A colour that is chosen before the game.
  cards: 'choose a color before the game begins'
- rules: "903.7-903.9b, 903.10, 903.10a"
  status: modelled
  note: Starting life, the tax, returning to the command zone, and commander damage.
- rules: "903.11, 903.11a"
  status: refused
  note: Cards from outside the game.
  cards: 'from outside the game'
- rules: "903.12-903.13g"
  status: no_effect
  note: A scenario cannot state Brawl, and a draft comes before any board.
- rules: "905.1-905.6"
  status: no_effect
  note: A scenario cannot state a Conspiracy Draft.
