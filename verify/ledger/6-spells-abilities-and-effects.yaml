- rules: 601.1, 602.1d
  status: no_effect
  note: Older wordings, which Oracle text no longer has.
- rules: 601.1a-601.2e, 601.2i
  status: modelled
  note: Proposing a spell, with every choice explored. A card that forces a choice of target is declined.
- rules: 601.2f-601.2h
  status: modelled
  note: The total is locked in, mana abilities are activated, and the parts are paid in any order. A verdict says when unneeded mana abilities were left out.
- rules: 601.3-601.4
  status: modelled
  note: Leave to cast, prohibitions and timing are judged on the spell as it is proposed.
- rules: '601.5'
  status: refused
  note: Targets that depend on what will be paid.
  refusal: target-by-cost-refused
  says: depend on what is done later
- rules: 601.6-601.6a, 601.8
  status: modelled
  note: Legality is checked after the proposal and not again, and a cost is worked out once.
- rules: 601.7-601.7b, 602.3-602.3b
  status: modelled
  note: An opponent chooses a target or a mode, and the controller chooses which opponent.
- rules: 602.1-602.1c, 602.1e-602.2b, 602.4
  status: modelled
  note: An ability is announced and paid for as a spell is.
- rules: 602.5-602.5e
  status: modelled
  note: Restrictions on activating. An acquired ability's uses are counted with what gave it.
- rules: 603.1, 603.2-603.2g
  status: modelled
  note: Abilities trigger once for each occurrence of an event that really happens.
- rules: 603.1a
  status: refused
  note: An instruction about the triggered ability itself.
  refusal: uncounterable-trigger-refused
  says: is not modelled
- rules: 603.1b
  status: refused
  note: Asking whether all of several trigger conditions were met.
  refusal: all-conditions-refused
  says: is not modelled
- rules: 603.2h
  status: modelled
  note: An action that a trigger may take once a turn.
- rules: 603.3-603.3d
  status: modelled
  note: Triggers are stacked in two passes, in every order that can make a difference.
- rules: 603.4-603.6e
  status: modelled
  note: Intervening conditions, optional effects and changes of zone.
- rules: 603.7-603.7f
  status: modelled
  note: Delayed abilities, with their sources and controllers.
- rules: 603.7g
  status: modelled
  note: A delayed ability that a static ability's option creates. Play begins after the opening hands.
- rules: 603.7h
  status: modelled
  note: A delayed ability for an ability's resolving so many times is created in that resolution only.
- rules: 603.8-603.10b, 603.10e-603.10f
  status: modelled
  note: State triggers, losing the game, and looking back in time.
- rules: 603.10c
  status: refused
  note: Triggering on becoming unattached.
  cards: becomes? unattached
- rules: 603.10d
  status: modelled
  note: Triggering on losing control, which looks back in time. Leaving the battlefield is losing control too.
- rules: 603.10g
  status: no_effect
  note: Planes belong to a variant that no scenario can state.
- rules: 603.11-603.12
  status: modelled
  note: Triggers that are linked to a static ability, and reflexive ones.
- rules: 603.12a
  status: modelled
  note: A reflexive ability triggers once after a cost is paid many times.
- rules: 604.1-604.7
  status: modelled
  note: Static abilities work while their object is where they function, on the game as it is.
- rules: 605.1-605.5b
  status: modelled
  note: Mana abilities are told by their text, and resolve at once, also during a payment.
- rules: 606.1-606.6
  status: modelled
  note: One loyalty ability a turn for each permanent, with its loyalty costs combined.
- rules: 607.1-607.1c, 607.2-607.2d, 607.2f, 607.2h-607.2i, 607.2k-607.2m
  status: modelled
  note: An object remembers what it exiled, chose or was paid for. A link that is unclear is declined.
- rules: 607.1d
  status: refused
  note: A link between an object and a token or an emblem of its making.
  refusal: link-to-a-token-refused
  says: is not modelled
- rules: 607.2e
  status: refused
  note: Noting information.
  cards: \bnote (the|that|its|a|an|what|one|how)\b|\bnoted\b
- rules: 607.2g, 607.2j
  status: refused
  note: Asking how much was paid as a permanent entered or was cast.
  cards: (paid|sacrificed) as (it|this \w+) entered|paid as this \w+ was cast
- rules: 607.2n-607.2p
  status: refused
  note: What is exiled or chosen before the game.
  cards: before you shuffle your deck|before the game begins
- rules: 607.2q
  status: refused
  note: A link to what a spell's own cost exiled.
  refusal: link-to-a-cost-refused
  says: being linked to what a spell's cost
- rules: 607.3-607.5a
  status: modelled
  note: Several exiled cards, several links, and links that were acquired. Exiling under two copy effects is declined.
- rules: 608.1-608.2b
  status: modelled
  note: The top of the stack resolves once its condition and targets are checked again; a condition about an illegal target that bears on something else is unsupported.
- rules: 608.2c-608.2g
  status: modelled
  note: Instructions are followed in order, each for all players at once where it can be, and only possible options are offered.
- rules: 608.2h-608.2k
  status: modelled
  note: Information is read once, from the object as it is or last was, or from the turn's history.
- rules: 608.2m-608.2n
  status: modelled
  note: A spell resolves to its end even off the stack, and then goes to the graveyard.
- rules: 608.2p
  status: refused
  note: Abilities that trigger on a resolution.
  cards: ^when(ever)? [^.,]* resolves,
- rules: 608.3-608.3c, 608.3e-608.3g
  status: modelled
  note: A permanent spell enters, an Aura on its target and a copy as a token, or else goes to the graveyard.
- rules: 608.3d
  status: modelled
  note: A mutating creature spell merges as it resolves.
- rules: 609.1, 609.5-609.6
  status: no_effect
  note: These define terms, and leave ties to the text of each card.
- rules: 609.2-609.4b
  status: modelled
  note: A bare type means a permanent, the impossible is left undone, and each as-though effect serves only its own purpose.
- rules: 609.7-609.7c
  status: modelled
  note: A source of damage is chosen as the shield is made, and its qualities are checked as it deals damage.
- rules: 610.1-610.5
  status: modelled
  note: One-shot effects, among them those that exile or phase out until an event, and those that give a spell an ability.
- rules: 611.1-611.3c
  status: modelled
  note: Effects of resolved spells and of static abilities, and their durations.
- rules: 611.3d
  status: modelled
  note: A permission to cast may also give the permanent an ability.
- rules: 612.1, 612.8, 612.10
  status: modelled
  note: Overload, a new name, and splice.
- rules: 612.2-612.4
  status: modelled
  note: A word is refused where it may come from a keyword's rules or a phrase for all five, where it names mana that was spent, and in an ability whose uses are counted.
- rules: '612.5'
  status: refused
  note: Exchanging text boxes.
  cards: exchange (the|his) text box
- rules: '612.6'
  status: refused
  note: Having the full text of a card.
  cards: has the full text
- rules: '612.7'
  status: refused
  note: Having all names.
  cards: has all names
- rules: 612.9, 613.7k
  status: refused
  note: Stickers.
  cards: put (a|an|up to \w+) (\w+ )?stickers? on
- rules: 613.1-613.7g, 613.7m-613.9
  status: modelled
  note: Layers, timestamps and dependency, which is found by trial.
- rules: 613.7h-613.7j
  status: refused
  note: Timestamps of cards that are not played from a deck.
  refusal: card-from-outside-the-deck
  says: cards of this type
- rules: 613.10-613.11
  status: modelled
  note: Effects on players and rules read the finished characteristics. Hand sizes whose order would matter are refused.
- rules: 614.1-614.1d, 614.2-614.17d
  status: modelled
  note: Replacement effects and bans. A line is unsupported where simultaneous replacements would bear on each other.
- rules: 614.1e
  status: modelled
  note: What applies as a permanent is turned face up.
- rules: 615.1-615.12a
  status: modelled
  note: Prevention, shields, and damage that can't be prevented.
- rules: '615.13'
  status: modelled
  note: Such an ability triggers once for each effect that is applied.
- rules: 616.1-616.2
  status: modelled
  note: Every order that the rules allow is explored.
