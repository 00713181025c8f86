- rules: 500.1-500.8
  status: modelled
  note: Steps, their triggers and durations, and added turns and phases; a duration that is not modelled is refused.
- rules: '500.9'
  status: refused
  note: Adding a step within a phase.
  cards: additional \w+ step after this step
- rules: 500.10-500.12
  status: modelled
  note: Upkeeps added after a phase, and skipping.
- rules: 501.1-502.2, 502.3-504.2
  status: modelled
  note: The beginning phase.
- rules: 502.2a, 506.2b
  status: no_effect
  note: A scenario cannot state teams.
- rules: 505.1-505.2, 505.4, 505.6-505.6b
  status: modelled
  note: Main phases.
- rules: '505.3'
  status: no_effect
  note: A scenario cannot state a game of Archenemy.
- rules: '505.5'
  status: refused
  note: Attractions.
  cards: \A.*\n.*\bAttraction\b|open (an|two|three) Attraction
- rules: 506.1-506.2a, 506.3-506.3d
  status: modelled
  note: Who attacks, and what cannot enter attacking. Every opponent is a defending player.
- rules: 506.3e, 509.4-509.4b
  status: modelled
  note: A token can be created blocking a given attacker. That is refused beside an ability that asks what blocks.
- rules: 506.3f-506.3g
  status: modelled
  note: A battle never attacks or blocks.
- rules: 506.4e
  status: refused
  note: A battle that is also a planeswalker.
  refusal: battle-and-planeswalker
  says: also a planeswalker
- rules: 506.4-506.4d, 506.5
  status: modelled
  note: Leaving combat, and fighting alone.
- rules: '506.6'
  status: refused
  note: Whether a creature had to attack.
  cards: had to attack
- rules: 506.7-506.7g
  status: modelled
  note: Timing by a point in combat, which is the first combat unless the text says otherwise.
- rules: '507.1'
  status: no_effect
  note: Every opponent is a defending player, so none is chosen.
- rules: 507.2-508.4a, 508.4c-508.6, 508.8
  status: modelled
  note: Declaring attackers, attack triggers, entering attacking, and the defending player.
- rules: 508.4b
  status: refused
  note: An effect that says a creature on the battlefield is attacking.
  cards: \b(is|are|.s) now attacking
- rules: 508.7-508.7e
  status: refused
  note: Reselecting what a creature attacks.
  cards: \breselect
- rules: 509.1-509.3d, 509.3f-509.3g
  status: modelled
  note: Declaring blockers, and block triggers.
- rules: 509.3e
  status: modelled
  note: Triggers on the number of creatures in a block, as blockers are declared.
- rules: 510.1-513.1, 513.2-514.3a
  status: modelled
  note: Combat damage, the end of combat and the ending phase.
- rules: 513.1a
  status: no_effect
  note: Old wording, which Oracle text no longer has.
