- rules: "109.1-109.2c"
  status: modelled
  note: A description picks out permanents, cards, spells or sources, as its wording says.
- rules: "109.2d, 109.4d-109.4g"
  status: no_effect
  note: Schemes, planes, vanguards and conspiracies belong to variants that no scenario can state.
- rules: "109.3-109.4c, 109.5"
  status: modelled
  note: Characteristics, who controls an object, and who is meant by you.
- rules: "112.1-112.4"
  status: modelled
  note: Spells, copies that are spells, and their owners and controllers.
- rules: "113.1-113.5"
  status: modelled
  note: The kinds of ability. Each instance works by itself and has its own limits.
- rules: "113.6-113.6b, 113.6d-113.6m, 113.6p"
  status: modelled
  note: The grammar works out where each ability functions, and declines one for which that is unclear.
- rules: "113.6c"
  status: refused
  note: An ability that works everywhere but in some zone.
  cards: 'isn''t on the battlefield, it'
- rules: "113.6n"
  status: no_effect
  note: Decks are built before any board.
- rules: "113.7-113.12"
  status: modelled
  note: Sources and controllers of abilities, and gaining, losing and being barred from them.
- rules: "114.1-114.5"
  status: modelled
  note: Emblems are objects in the command zone with nothing but abilities.
- rules: "115.1-115.7b, 115.7d-115.10b"
  status: modelled
  note: Choosing, changing and asking about targets.
- rules: "115.7c"
  status: refused
  note: Changing any number of targets.
  cards: 'change any targets'
- rules: "116.1-116.2b, 116.2f, 116.2h, 116.2k, 116.3"
  status: modelled
  note: Playing a land, turning face up, suspending, foretelling and plotting use no stack.
- rules: "116.2c-116.2d"
  status: refused
  note: Paying to end an effect or to ignore one.
  cards: 'to end this effect|ignore this effect'
- rules: "116.2e"
  status: refused
  note: Discarding a card as a special action.
  cards: 'you may discard this card any time'
- rules: "116.2g"
  status: no_effect
  note: A board has no cards outside the game, so a companion is already in a zone or is absent.
- rules: "116.2i-116.2j"
  status: no_effect
  note: The planar die and conspiracies belong to variants that no scenario can state.
- rules: "116.2m, 709.5-709.5j"
  status: refused
  note: Rooms and their doors.
  cards: '^[^\n]*— Room$|\bunlocks? (a|this|up|that|each)\b|\bunlocked\b'
- rules: "405.1-405.6h"
  status: modelled
  note: The stack, its order, and what goes past it.
- rules: "601.1, 602.1d"
  status: no_effect
  note: Older wordings, which Oracle text no longer has.
- rules: "601.1a-601.2e, 601.2i"
  status: modelled
  note: Proposing a spell, with every choice explored. A card that forces a choice of target is declined.
- rules: "601.3-601.4"
  status: modelled
  note: Leave to cast, prohibitions and timing are judged on the spell as it is proposed.
- rules: "601.5"
  status: refused
  note: Targets that depend on what will be paid.
  refusal: target-by-cost-refused
  says: depend on what is done later
- rules: "601.6-601.6a, 601.8"
  status: modelled
  note: Legality is checked after the proposal and not again, and a cost is worked out once.
- rules: "601.7-601.7b, 602.3-602.3b, 700.2e"
  status: refused
  note: An opponent chooses a target or a mode.
  cards: 'target [\w ]* of an opponent''s choice|(opponent|player) chooses one —'
- rules: "602.1-602.1c, 602.1e-602.2b, 602.4"
  status: modelled
  note: An ability is announced and paid for as a spell is.
- rules: "602.5-602.5e"
  status: modelled
  note: Restrictions on activating. An acquired ability's uses are counted with what gave it.
- rules: "603.1, 603.2-603.2g"
  status: modelled
  note: Abilities trigger once for each occurrence of an event that really happens.
- rules: "603.1a"
  status: refused
  note: An instruction about the triggered ability itself.
  refusal: uncounterable-trigger-refused
  says: is not modelled
- rules: "603.1b"
  status: refused
  note: Asking whether all of several trigger conditions were met.
  refusal: all-conditions-refused
  says: is not modelled
- rules: "603.2h"
  status: refused
  note: An action that a trigger may take once a turn.
  cards: 'do this only once each turn'
- rules: "603.3-603.3d"
  status: modelled
  note: Triggers are stacked in two passes, in every order that can make a difference.
- rules: "603.4-603.6e"
  status: modelled
  note: Intervening conditions, optional effects and changes of zone.
- rules: "603.7-603.7f"
  status: modelled
  note: Delayed abilities, with their sources and controllers.
- rules: "603.7g"
  status: refused
  note: A delayed ability that a static ability's option creates.
  cards: 'any time a sorcery couldn''t have been cast|reveal this card from your opening hand'
- rules: "603.7h"
  status: refused
  note: A delayed ability for an ability's resolving so many times.
  cards: 'when this ability (has )?resolve[sd] for'
- rules: "603.8-603.10b, 603.10e-603.10f"
  status: modelled
  note: State triggers, losing the game, and looking back in time.
- rules: "603.10c"
  status: refused
  note: Triggering on becoming unattached.
  cards: 'becomes? unattached'
- rules: "603.10d"
  status: refused
  note: Triggering on losing control.
  cards: 'when(ever)? [^,.]*(loses? control of|gains control of [^,.]* from you)'
- rules: "603.10g"
  status: no_effect
  note: Planes belong to a variant that no scenario can state.
- rules: "603.11-603.12"
  status: modelled
  note: Triggers that are linked to a static ability, and reflexive ones.
- rules: "603.12a"
  status: refused
  note: A reflexive ability after paying many times.
  cards: 'any number of times\. when you'
- rules: "604.1-604.7"
  status: modelled
  note: Static abilities work while their object is where they function, on the game as it is.
- rules: "607.1-607.1c, 607.2-607.2d, 607.2f, 607.2h-607.2i, 607.2k-607.2m"
  status: modelled
  note: An object remembers what it exiled, chose or was paid for. A link that is unclear is declined.
- rules: "607.1d"
  status: refused
  note: A link between an object and a token or an emblem of its making.
  refusal: link-to-a-token-refused
  says: is not modelled
- rules: "607.2e"
  status: refused
  note: Noting information.
  cards: '\bnote (the|that|its|a|an|what|one|how)\b|\bnoted\b'
- rules: "607.2g, 607.2j"
  status: refused
  note: Asking how much was paid as a permanent entered or was cast.
  cards: '(paid|sacrificed) as (it|this \w+) entered|paid as this \w+ was cast'
- rules: "607.2n-607.2p"
  status: refused
  note: What is exiled or chosen before the game.
  cards: 'before you shuffle your deck|before the game begins'
- rules: "607.2q"
  status: refused
  note: A link to what a spell's own cost exiled.
  refusal: link-to-a-cost-refused
  says: being linked to what a spell's cost
- rules: "607.3-607.5a"
  status: modelled
  note: Several exiled cards, several links, and links that were acquired. Exiling under two copy effects is declined.
- rules: "700.1-700.2d, 700.2f-700.2h"
  status: modelled
  note: Events, and modes with their targets and costs.
- rules: "700.2i"
  status: refused
  note: Modes that are bought with pawprints.
  cards: 'worth of modes'
- rules: "700.3-700.8c, 700.9, 700.11-700.15"
  status: modelled
  note: Piles, dying, devotion, historic, parties, modified, descending, outlaws, crimes, expending and entering.
- rules: "700.8d"
  status: refused
  note: Choosing a party.
  refusal: choosing-a-party-refused
  says: is not modelled
- rules: "700.10"
  status: refused
  note: A permanent that was activated this turn.
  cards: 'was activated this turn'
- rules: "700.16"
  status: refused
  note: Worthy creatures.
  refusal: worthy-refused
  says: is not modelled
- rules: "709.1, 715.1, 718.1, 720.1, 722.1"
  status: no_effect
  note: How the card is laid out.
- rules: "709.2-709.4d"
  status: modelled
  note: A split card is one half on the stack, and both anywhere else or when fused.
- rules: "715.2-715.5"
  status: modelled
  note: Adventures. The exile is a replacement effect, and having one is copied.
- rules: "718.2-718.5"
  status: modelled
  note: A prototype's small values are its copiable ones while it is in play.
- rules: "720.2a-720.2b"
  status: refused
  note: Asking whether something has an Omen.
  refusal: has-an-omen-refused
  says: is not modelled
- rules: "720.2, 720.2c-720.5"
  status: modelled
  note: Omens are cast as Adventures are, and shuffled away as they resolve.
- rules: "722.2-722.5"
  status: refused
  note: Preparation cards.
  refusal: prepared-refused
  says: is not modelled
