# Keyword abilities in general, and those from phasing to exploit

- rules: 702.1-702.1d
  status: modelled
  note: A keyword unfolds into what it stands for; a granted one may take its cost or its quality from the game.
- rules: 702.26-702.26p
  status: modelled
  note: Phasing. The permanent keeps its identity and state, apart from the objects that rules and effects can see.
- rules: 702.27-702.27a
  status: modelled
  note: Buyback. An optional cost, and a replacement as the spell resolves.
- rules: 702.28-702.28c
  status: modelled
  note: Shadow. Two restrictions on blocking.
- rules: 702.29-702.29f
  status: modelled
  note: Cycling. An ability from the hand; a cycled card triggers with the abilities that it has where it went.
- rules: 702.30-702.30a
  status: modelled
  note: Echo. A permanent is marked as new until its controller has had an upkeep.
- rules: 702.30b
  status: no_effect
  note: It tells of errata, which the Oracle text already has.
- rules: 702.31-702.31c
  status: modelled
  note: Horsemanship. A restriction on blocking.
- rules: 702.32-702.32a
  status: modelled
  note: Fading. Counters on entering, and an upkeep trigger.
- rules: 702.33-702.33g
  status: modelled
  note: Kicker. Each payment is recorded under a tag, which a permanent that enters as a copy does not keep.
- rules: 702.33h
  status: refused
  note: Sticker kicker.
  cards: 'sticker kicker'
- rules: 702.34-702.34a
  status: modelled
  note: Flashback. An alternative cost from the graveyard, which marks the spell for exile.
- rules: 702.35-702.35c
  status: modelled
  note: Madness. A replacement of the discard, and a trigger that offers the cast.
- rules: 702.36-702.36c
  status: modelled
  note: Fear. A restriction on blocking.
- rules: 702.37-702.37f
  status: modelled
  note: Morph. Casting face down, and the special action.
- rules: 702.37g
  status: no_effect
  note: It only points to another rule.
- rules: 702.38-702.38b
  status: refused
  note: Amplify.
  cards: '^amplify \d'
- rules: 702.39-702.39b
  status: modelled
  note: Provoke. A trigger that makes a blocking requirement.
- rules: 702.40-702.40b
  status: modelled
  note: Storm. A cast trigger that counts earlier spells.
- rules: 702.41-702.41b
  status: modelled
  note: Affinity. A cost reduction for each instance.
- rules: 702.42-702.42b
  status: modelled
  note: Entwine. An optional cost that chooses every mode.
- rules: 702.43-702.43b
  status: modelled
  note: Modular. Counters on entering, and a trigger on dying.
- rules: 702.44-702.44d
  status: modelled
  note: Sunburst. Counters for the colours spent, of a kind that the printed type decides.
- rules: 702.45-702.45b
  status: modelled
  note: Bushido. A trigger for each instance.
- rules: 702.46-702.46b
  status: modelled
  note: Soulshift. A trigger for each instance.
- rules: 702.47-702.47e
  status: modelled
  note: Splice. The card's instructions are added to the spell for as long as it is on the stack.
- rules: 702.48-702.48c
  status: refused
  note: Offering.
  cards: '^\w+ offering$'
- rules: 702.49-702.49c
  status: modelled
  note: Ninjutsu. An ability from the hand that remembers whom the returned creature attacked.
- rules: 702.49d
  status: refused
  note: Commander ninjutsu.
  cards: 'commander ninjutsu'
- rules: 702.50-702.50b
  status: refused
  note: Epic.
  cards: '^epic$'
- rules: 702.51-702.51b, 702.51d
  status: modelled
  note: Convoke. Creatures stand in for mana once the total cost is known.
- rules: 702.51c
  status: refused
  note: Asking which creatures convoked a spell.
  cards: '\bconvoked\b'
- rules: 702.52-702.52b
  status: modelled
  note: Dredge. An optional replacement of a draw.
- rules: 702.53-702.53b
  status: modelled
  note: Transmute. An ability from the hand.
- rules: 702.54-702.54c
  status: modelled
  note: Bloodthirst. Counters on entering, by the turn's damage.
- rules: 702.55-702.55c
  status: refused
  note: Haunt.
  cards: '^haunt$|\bhaunts\b'
- rules: 702.56-702.56a
  status: modelled
  note: Replicate. A repeatable cost, and a cast trigger.
- rules: 702.56b
  status: refused
  note: Replicate twice on one spell.
  refusal: replicate-twice
  says: same optional cost twice
- rules: 702.57-702.57b
  status: modelled
  note: Forecast. An ability from the hand, once in an upkeep, which leaves the card revealed.
- rules: 702.58-702.58b
  status: modelled
  note: Graft. Counters on entering, and a trigger.
- rules: 702.59-702.59a
  status: modelled
  note: Recover. A trigger from the graveyard.
- rules: 702.60-702.60b
  status: refused
  note: Ripple.
  cards: '\bripple \d'
- rules: 702.61-702.61c
  status: modelled
  note: Split second. Prohibitions from the stack, which spare mana abilities and special actions.
- rules: 702.62-702.62d
  status: modelled
  note: Suspend. A special action, allowed if the card would be castable as a spell, and two triggers in exile.
- rules: 702.63-702.63c
  status: modelled
  note: Vanishing. Counters on entering, and two triggers.
- rules: 702.64-702.64c
  status: modelled
  note: Absorb. A prevention effect for each instance.
- rules: 702.65-702.65b
  status: modelled
  note: Aura swap. Both Auras move at once or neither does.
- rules: 702.66-702.66c
  status: modelled
  note: Delve. Cards stand in for generic mana once the total cost is known.
- rules: 702.67-702.67c
  status: refused
  note: Fortify.
  cards: '\bfortify \{'
- rules: 702.68-702.68b
  status: modelled
  note: Frenzy. A trigger for each instance.
- rules: 702.69-702.69b
  status: modelled
  note: Gravestorm. A cast trigger that counts the turn's dead permanents.
- rules: 702.70-702.70b
  status: modelled
  note: Poisonous. A trigger for each instance.
- rules: 702.71-702.71a
  status: modelled
  note: Transfigure. An ability that searches by mana value.
- rules: 702.72-702.72b
  status: modelled
  note: Champion. Two linked triggers.
- rules: 702.72c
  status: refused
  note: Asking whether a permanent is championed.
  cards: '\bchampioned\b'
- rules: 702.73-702.73a
  status: modelled
  note: Changeling. A characteristic-defining ability.
- rules: 702.74-702.74a
  status: modelled
  note: Evoke. An alternative cost, and a trigger.
- rules: 702.75-702.75a
  status: modelled
  note: Hideaway. A trigger; everyone who has controlled the permanent since may look.
- rules: 702.75b
  status: no_effect
  note: It tells of errata, which the Oracle text already has.
- rules: 702.76-702.76a
  status: modelled
  note: Prowl. An alternative cost, by the turn's combat damage.
- rules: 702.77-702.77b
  status: modelled
  note: Reinforce. An ability from the hand.
- rules: 702.78-702.78a
  status: modelled
  note: Conspire. An optional cost, and a cast trigger.
- rules: 702.78b
  status: refused
  note: Conspire twice on one spell.
  refusal: conspire-twice
  says: same optional cost twice
- rules: 702.79-702.79a
  status: modelled
  note: Persist. A trigger on dying.
- rules: 702.80-702.80d
  status: modelled
  note: Wither. Damage reads its source as it is or last was, in any zone.
- rules: 702.81-702.81a
  status: modelled
  note: Retrace. Leave to cast from the graveyard, for a further cost.
- rules: 702.82-702.82a, 702.82c
  status: modelled
  note: Devour. Sacrifices as it enters.
- rules: 702.82b
  status: refused
  note: Asking what a permanent devoured.
  cards: '\bdevoured\b'
- rules: 702.83-702.83b
  status: modelled
  note: Exalted. A trigger on a lone attacker.
- rules: 702.84-702.84a
  status: modelled
  note: Unearth. An ability from the graveyard, with a delayed trigger and a replacement.
- rules: 702.85-702.85a, 702.85c
  status: modelled
  note: Cascade. A cast trigger for each instance.
- rules: 702.85b
  status: refused
  note: Acting in the middle of a cascade.
  cards: 'as you cascade'
- rules: 702.86-702.86b
  status: modelled
  note: Annihilator. A trigger for each instance.
- rules: 702.87-702.87c
  status: modelled
  note: Level up. An ability at sorcery speed; Class levels are kept apart from counters.
- rules: 702.88-702.88c
  status: modelled
  note: Rebound. A replacement as the spell resolves, with a delayed trigger.
- rules: 702.89-702.89b
  status: modelled
  note: Umbra armor. A replacement of destruction; the older name is read as this one.
- rules: 702.90-702.90f
  status: modelled
  note: Infect. Damage reads its source as it is or last was, in any zone.
- rules: 702.91-702.91b
  status: modelled
  note: Battle cry. A trigger for each instance.
- rules: 702.92-702.92a
  status: modelled
  note: Living weapon. A trigger on entering.
- rules: 702.93-702.93a
  status: modelled
  note: Undying. A trigger on dying.
- rules: 702.94-702.94b
  status: modelled
  note: Miracle. Its owner chooses whether to reveal the card, and only then does it trigger.
- rules: 702.95-702.95e
  status: modelled
  note: Soulbond. Two triggers; a pair is broken as soon as it may no longer be one.
- rules: 702.96-702.96c
  status: modelled
  note: Overload. An alternative cost, with which each target becomes everything that fits.
- rules: 702.97-702.97a
  status: modelled
  note: Scavenge. An ability from the graveyard, which reads the power that the card had there.
- rules: 702.98-702.98a
  status: modelled
  note: Unleash. An optional counter, and a restriction on blocking.
- rules: 702.99-702.99c
  status: refused
  note: Cipher.
  cards: '^cipher$'
- rules: 702.100-702.100a, 702.100c-702.100d
  status: modelled
  note: Evolve. A trigger that compares two creatures twice.
- rules: 702.100b
  status: refused
  note: Asking whether a creature evolves.
  cards: '\bevolves\b'
- rules: 702.101-702.101b
  status: modelled
  note: Extort. A trigger for each instance.
- rules: 702.102-702.102d
  status: modelled
  note: Fuse. Both halves are cast from the hand as one spell.
- rules: 702.103-702.103g
  status: modelled
  note: Bestow. The spell and its permanent are an Aura until unattached or left with no target.
- rules: 702.104-702.104b
  status: refused
  note: Tribute.
  cards: '^tribute \d'
- rules: 702.105-702.105b
  status: modelled
  note: Dethrone. A trigger for each instance.
- rules: 702.106-702.106f
  status: refused
  note: Hidden agenda.
  refusal: hidden-agenda
  says: hidden agenda
- rules: 702.107-702.107a
  status: modelled
  note: Outlast. An ability at sorcery speed.
- rules: 702.108-702.108b
  status: modelled
  note: Prowess. A trigger for each instance.
- rules: 702.109-702.109a
  status: modelled
  note: Dash. An alternative cost, haste and a delayed trigger.
- rules: 702.110-702.110b
  status: modelled
  note: Exploit. A trigger, whose sacrifice is marked as exploiting.
