- rules: 702.1-702.1d
  status: modelled
  note: A keyword unfolds into what it stands for; a granted one may take its cost or its quality from the game.
- rules: 702.2-702.6d
  status: modelled
  note: Deathtouch, defender, double strike, enchant and equip.
- rules: 702.6e
  status: refused
  note: Equipping a planeswalker.
  cards: equip planeswalker
- rules: 702.7-702.11e, 702.11h
  status: modelled
  note: First strike, flash, flying, haste and hexproof.
- rules: 702.11f-702.11g
  status: modelled
  note: Hexproof from several qualities.
- rules: 702.12-702.16h, 702.16j, 702.16m-702.16n
  status: modelled
  note: Indestructible, intimidate, landwalk, lifelink and protection.
- rules: 702.16i, 702.16k
  status: modelled
  note: Protection from players, or from each of a set.
- rules: 702.16p
  status: refused
  note: Protection that spares what is attached.
  cards: remove [^.]*already attached
- rules: 702.17-702.21b
  status: modelled
  note: Reach, shroud, trample of both kinds, vigilance and ward.
- rules: 702.22-702.22a, 702.22c-702.22m
  status: modelled
  note: Banding. Every way to form bands is explored; trample against a blocker with banding is refused.
- rules: 702.22b
  status: refused
  note: The narrower form of banding.
  cards: bands with other
- rules: 702.23-702.25b
  status: modelled
  note: Rampage, cumulative upkeep and flanking.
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
  cards: sticker kicker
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
  status: modelled
  note: Amplify.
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
  status: modelled
  note: Offering.
- rules: 702.49-702.49c
  status: modelled
  note: Ninjutsu. An ability from the hand that remembers whom the returned creature attacked.
- rules: 702.49d
  status: modelled
  note: Commander ninjutsu.
- rules: 702.50-702.50b
  status: modelled
  note: Epic.
- rules: 702.51-702.51b, 702.51d
  status: modelled
  note: Convoke. Creatures stand in for mana once the total cost is known.
- rules: 702.51c
  status: modelled
  note: The creatures that convoked a spell.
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
  status: modelled
  note: Haunt.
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
  status: modelled
  note: Ripple.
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
  cards: \bfortify \{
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
  cards: \bchampioned\b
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
  cards: \bdevoured\b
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
  cards: as you cascade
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
  status: modelled
  note: Cipher. A trigger whose encoded card has left exile is refused.
- rules: 702.100-702.100a, 702.100c-702.100d
  status: modelled
  note: Evolve. A trigger that compares two creatures twice.
- rules: 702.100b
  status: modelled
  note: A creature evolves when its evolve ability puts a counter on it.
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
  status: modelled
  note: Tribute. It is refused in a game with a card that asks who puts counters on something.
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
- rules: 702.111-702.111c
  status: modelled
  note: Menace. A restriction on how many block.
- rules: 702.112-702.112c
  status: modelled
  note: Renown. A trigger with a condition, and a mark on the permanent.
- rules: 702.113-702.113b
  status: modelled
  note: Awaken. An alternative cost, and an instruction whose target is chosen only if it was paid.
- rules: 702.114-702.114a
  status: modelled
  note: Devoid. It defines the colour in every zone.
- rules: 702.115-702.115b
  status: modelled
  note: Ingest. A trigger.
- rules: 702.116-702.116b
  status: modelled
  note: Myriad. A choice for each other opponent, and a delayed exile.
- rules: 702.117-702.117a
  status: modelled
  note: Surge. An alternative cost that reads the history of the turn. No scenario has teams.
- rules: 702.118-702.118c
  status: modelled
  note: Skulk. A restriction on blocking.
- rules: 702.119-702.119c
  status: modelled
  note: Emerge. The victim is picked with the cost and sacrificed as it is paid.
- rules: 702.120-702.120a
  status: modelled
  note: Escalate. A cost for each further mode.
- rules: 702.121-702.121b
  status: modelled
  note: Melee. The opponents attacked are counted as attackers are declared.
- rules: 702.122-702.122a
  status: modelled
  note: Crew. An ability whose cost taps creatures by their total power.
- rules: 702.122b-702.122e
  status: modelled
  note: Who crewed, what forbids it, and triggers on it.
- rules: 702.123-702.123b
  status: modelled
  note: Fabricate. The Servos come whenever the counters are declined or cannot be put.
- rules: 702.124, 702.124c-702.124e, 702.124j
  status: modelled
  note: Partners. A board may list two commanders, each with its own tax and damage; one that names its partner has a trigger.
- rules: 702.124a-702.124b, 702.124f-702.124i, 702.124k-702.124m
  status: no_effect
  note: They say which cards may lead a deck, and a board lists its commanders as given.
- rules: 702.124n
  status: refused
  note: Effects that ask for a partner ability.
  refusal: asking-for-partner-refused
  says: not modelled
- rules: 702.125-702.125c
  status: modelled
  note: Undaunted. A discount for each opponent still in the game.
- rules: 702.126-702.126c
  status: modelled
  note: Improvise. Artifacts stand in for generic mana of the total cost.
- rules: 702.127-702.127a
  status: modelled
  note: Aftermath. That half is cast from a graveyard alone, and marked for exile.
- rules: 702.128-702.128a
  status: modelled
  note: Embalm. An ability from the graveyard that makes a changed copy.
- rules: 702.128b
  status: refused
  note: Asking whether a token was embalmed.
  cards: \bembalmed\b
- rules: 702.129-702.129a
  status: modelled
  note: Eternalize. An ability from the graveyard that makes a changed copy.
- rules: 702.130-702.130b
  status: modelled
  note: Afflict. A trigger.
- rules: 702.131-702.131d
  status: modelled
  note: Ascend. The blessing is a mark on the player, given before triggers are looked for.
- rules: 702.132-702.132a
  status: modelled
  note: Assist. It is refused in a game whose cards ask how mana is spent.
- rules: 702.133-702.133a
  status: modelled
  note: Jump-start. Leave to cast from the graveyard for a discard, with a mark for exile.
- rules: 702.134-702.134b
  status: modelled
  note: Mentor. A trigger whose target is compared again on resolution.
- rules: 702.134c
  status: refused
  note: Triggers on mentoring.
  cards: \bmentors\b
- rules: 702.135-702.135b
  status: modelled
  note: Afterlife. A trigger.
- rules: 702.136-702.136b
  status: modelled
  note: Riot. A choice on entering, for each instance.
- rules: 702.137-702.137a
  status: modelled
  note: Spectacle. An alternative cost that reads the history of the turn.
- rules: 702.138-702.138c
  status: modelled
  note: Escape. An alternative cost from the graveyard, which the permanent remembers and a copy does not. The linked trigger is not understood.
- rules: 702.138d
  status: refused
  note: Escaping with an ability.
  cards: escapes with (?![^.]*counters? on it\.)
- rules: 702.139-702.139d
  status: no_effect
  note: A companion is revealed before the game, and no board says that one was.
- rules: 702.140-702.140f
  status: modelled
  note: Mutate. An alternative cost that gives the spell a target to merge with.
- rules: 702.141-702.141a
  status: modelled
  note: Encore. It is refused where an effect adds other tokens and there are several opponents.
- rules: 702.142-702.142b
  status: modelled
  note: Boast. A condition and a limit on the ability, whose activation bears the name of the keyword.
- rules: 702.143-702.143b
  status: modelled
  note: Foretell. A special action, and leave to cast on a later turn.
- rules: 702.143c
  status: modelled
  note: Foretelling, and what was foretold.
- rules: 702.143d
  status: refused
  note: Effects that make a card foretold.
  cards: 'becomes foretold'
- rules: 702.143e-702.143f
  status: no_effect
  note: They are about keeping face-down cards apart and showing them at the end.
- rules: 702.144-702.144a
  status: modelled
  note: Demonstrate.
- rules: 702.145-702.145g
  status: modelled
  note: Daybound and nightbound. The faces are set right after every event.
- rules: 702.146-702.146b
  status: modelled
  note: Disturb. An alternative cost from the graveyard, for the back face.
- rules: 702.147-702.147a
  status: modelled
  note: Decayed. A restriction and a trigger.
- rules: 702.148-702.148b
  status: modelled
  note: Cleave. Both texts are compiled, and the cost that was paid picks one.
- rules: 702.149-702.149b
  status: modelled
  note: Training. A trigger, whose comparison is made once.
- rules: 702.149c
  status: modelled
  note: A creature trains when its training ability puts a counter on it.
- rules: 702.150-702.150a
  status: modelled
  note: Compleated.
- rules: 702.151-702.151b
  status: modelled
  note: Reconfigure.
- rules: 702.152-702.152a
  status: modelled
  note: Blitz. An alternative cost, abilities while it counts as paid, and a delayed sacrifice.
- rules: 702.152b
  status: refused
  note: Two instances of blitz.
  refusal: blitz-twice-refused
  says: blitz twice
- rules: 702.153-702.153a
  status: modelled
  note: Casualty. An optional cost, and a trigger that copies.
- rules: 702.153b
  status: refused
  note: Two instances of casualty.
  refusal: casualty-twice-refused
  says: same optional cost twice
- rules: 702.154-702.154b
  status: modelled
  note: Enlist. An optional cost to attack, with a trigger of its own.
- rules: 702.154c
  status: modelled
  note: An attacker cannot be enlisted, by itself or another. Cards that ask who enlisted are not understood.
- rules: 702.154d
  status: refused
  note: Two instances of enlist.
  refusal: enlist-twice-refused
  says: cost to attack twice
- rules: 702.155-702.155c
  status: modelled
  note: Read ahead. A choice on entering, and a guard on each chapter.
- rules: 702.156-702.156a
  status: modelled
  note: Ravenous. Counters on entering, and a trigger that reads X.
- rules: 702.157-702.157a
  status: modelled
  note: Squad. A repeatable cost, and a trigger that counts the payments.
- rules: 702.157b
  status: refused
  note: Two instances of squad.
  refusal: squad-twice-refused
  says: same optional cost twice
- rules: 702.158-702.158e
  status: refused
  note: Space sculptor.
  cards: ^space sculptor
- rules: 702.159-702.159b
  status: refused
  note: Visit.
  cards: ^visit —
- rules: 702.160-702.160a
  status: modelled
  note: Prototype. A way to cast that changes copiable values.
- rules: 702.161-702.161a
  status: modelled
  note: Living metal. Types during the turn of its controller.
- rules: 702.162-702.162a
  status: modelled
  note: More Than Meets the Eye. An alternative cost that casts the back face.
- rules: 702.163-702.163a
  status: modelled
  note: For Mirrodin. A trigger.
- rules: 702.164-702.164c
  status: modelled
  note: Toxic. Its values are summed, and are a result of combat damage to a player.
- rules: 702.165-702.165d
  status: modelled
  note: Backup. The abilities that it gives are fixed in its tree from the printed order.
- rules: 702.166-702.166d
  status: modelled
  note: Bargain. An optional cost, recorded under a tag.
- rules: 702.167-702.167c
  status: modelled
  note: Craft. An activated ability, whose materials are remembered.
- rules: 702.168-702.168d
  status: modelled
  note: Disguise. Casting face down with ward, and the special action.
- rules: 702.168e
  status: refused
  note: A disguise cost with X.
  cards: ^disguise \{x
- rules: 702.168f
  status: no_effect
  note: It points to another section.
- rules: 702.169-702.169d
  status: modelled
  note: Solved. A condition on the ability that follows it.
- rules: 702.170-702.170b, 702.170d
  status: modelled
  note: Plot. A special action, and leave to cast free in a later main phase.
- rules: 702.170c, 702.170e
  status: modelled
  note: Effects that plot a card, or watch for that.
- rules: 702.170f
  status: refused
  note: Plotting from other zones.
  cards: 'has plot|may plot'
- rules: 702.171-702.171c
  status: modelled
  note: Saddle.
- rules: 702.172-702.172a
  status: modelled
  note: Spree. Each mode has a cost.
- rules: 702.172b
  status: no_effect
  note: It is about marks on the frame.
- rules: 702.173-702.173a
  status: modelled
  note: Freerunning. An alternative cost that judges the source of damage as it then was.
- rules: 702.174-702.174b, 702.174d-702.174f, 702.174h, 702.174j-702.174m
  status: modelled
  note: 'Gift, on instants and sorceries: an optional cost, and an instruction that comes first. On a permanent it is refused.'
- rules: 702.174g, 702.174i
  status: modelled
  note: An extra turn or an Octopus as the gift.
- rules: 702.174c
  status: modelled
  note: Triggers on giving a gift.
- rules: 702.175-702.175a
  status: modelled
  note: Offspring. An optional cost, and a trigger that makes a small copy.
- rules: 702.175b
  status: refused
  note: Two instances of offspring.
  refusal: offspring-twice-refused
  says: same optional cost twice
- rules: 702.176-702.176a
  status: modelled
  note: Impending.
- rules: 702.177-702.177b
  status: modelled
  note: Exhaust. One use for each object; leave to use it again ends as any such activation begins.
- rules: 702.178-702.178b
  status: modelled
  note: Max speed. An ability that is there at speed 4, in the zone where it works.
- rules: 702.179-702.179b, 702.179d-702.179f
  status: modelled
  note: Speed. A state-based action starts it, and a trigger with no source raises it.
- rules: 702.179c
  status: refused
  note: Instructions to raise speed.
  refusal: raising-speed-refused
  says: not modelled
- rules: 702.180-702.180b
  status: modelled
  note: Harmonize. The creature is picked with the cost and tapped as it is paid; the spell is marked for exile.
- rules: 702.181-702.181a
  status: modelled
  note: Mobilize. A trigger, and a delayed sacrifice.
- rules: 702.182-702.182a
  status: modelled
  note: Job select. A trigger.
- rules: 702.183-702.183a
  status: modelled
  note: Tiered. One mode, with its cost.
- rules: 702.184-702.184a, 702.184c
  status: modelled
  note: Station. An ability that reads the power of the tapped creature, or its toughness where an effect says so.
- rules: 702.184b
  status: modelled
  note: Cards with station symbols.
- rules: 702.185-702.185a
  status: modelled
  note: Warp. An alternative cost from the hand, a delayed exile, and leave to cast on a later turn.
- rules: 702.185b-702.185c
  status: modelled
  note: Warped cards and spells.
- rules: 702.186-702.186b
  status: modelled
  note: Infinity.
- rules: 702.187-702.187b
  status: modelled
  note: Mayhem. An alternative cost from the graveyard, for a card discarded this turn.
- rules: 702.187c
  status: refused
  note: Mayhem with no cost.
  cards: ^mayhem$
- rules: 702.188-702.188a
  status: modelled
  note: Web-slinging. An alternative cost.
- rules: 702.189-702.189a
  status: modelled
  note: Firebending. A trigger, whose mana stays through combat.
- rules: 702.189b
  status: refused
  note: Triggers on firebending.
  refusal: firebending-trigger-refused
  says: not modelled
- rules: 702.190-702.190b
  status: modelled
  note: Sneak. An alternative cost with a timing of its own; the permanent enters attacking.
- rules: 702.191-702.191b
  status: modelled
  note: Increment.
- rules: 702.192-702.192a
  status: modelled
  note: Paradigm.
- rules: 702.193-702.193b
  status: modelled
  note: Power-up.
- rules: 702.194-702.194c
  status: modelled
  note: Teamwork.
- rules: 702.195-702.195c
  status: modelled
  note: Storied.
