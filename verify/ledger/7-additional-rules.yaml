- rules: 700.1-700.2d, 700.2f-700.2h
  status: modelled
  note: Events, and modes with their targets and costs.
- rules: 700.2e
  status: modelled
  note: An opponent chooses the mode.
- rules: 700.2i
  status: modelled
  note: Modes that are bought with pawprints.
- rules: 700.3-700.8c, 700.9, 700.11-700.15
  status: modelled
  note: Piles, dying, devotion, historic, parties, modified, descending, outlaws, crimes, expending and entering.
- rules: 700.8d
  status: refused
  note: Choosing a party.
  refusal: choosing-a-party-refused
  says: is not modelled
- rules: '700.10'
  status: refused
  note: A permanent that was activated this turn.
  cards: was activated this turn
- rules: '700.16'
  status: refused
  note: Worthy creatures.
  refusal: worthy-refused
  says: is not modelled
- rules: 703.1-703.4d, 703.4f, 703.4i-703.4q
  status: modelled
  note: Turn-based actions.
- rules: 703.4e, 704.6e
  status: no_effect
  note: A scenario cannot state a game of Archenemy.
- rules: 703.4g
  status: refused
  note: Attractions.
  cards: \A.*\n.*\bAttraction\b|open (an|two|three) Attraction
- rules: 703.4h
  status: no_effect
  note: Every opponent is a defending player, so none is chosen.
- rules: 704.1-704.5q, 704.5s, 704.5z-704.5aa
  status: modelled
  note: State-based actions. The world rule is refused for a permanent that became a world after entering.
- rules: 704.5r
  status: refused
  note: A limit on counters.
  cards: can't have more than
- rules: 704.5t
  status: modelled
  note: A finished dungeon leaves the game.
- rules: 704.5u
  status: refused
  note: Sectors.
  cards: space sculptor
- rules: 704.5v-704.5y
  status: modelled
  note: A battle needs defense, and a protector.
- rules: 704.6, 704.6c-704.6d, 704.7-704.8
  status: modelled
  note: The actions of Commander, and actions that coincide.
- rules: 704.6a-704.6b
  status: no_effect
  note: A scenario cannot state teams.
- rules: 704.6f
  status: no_effect
  note: A scenario cannot state a game of Planechase.
- rules: 705.1-705.2
  status: modelled
  note: A flip is won or lost, and both are explored.
- rules: '705.3'
  status: refused
  note: Effects that fix the result of a flip.
  cards: come up heads and you win
- rules: 706.1-706.1a, 706.2, 706.3-706.3b, 706.4
  status: modelled
  note: Dice are rolled, with every result explored, and a table or the numbers are used.
- rules: 706.1b
  status: no_effect
  note: How a die is rolled changes no result.
- rules: 706.2a-706.2b, 706.3c, 706.5, 706.8-706.8c
  status: refused
  note: Rolls that other effects modify, and repeated, compared and stored rolls.
  cards: would roll(?! one or more dice, instead roll that many dice plus one and ignore the lowest)|\breroll|roll again|rolled doubles|stored results|roll a d\d+ and subtract|(increase|decrease) the result
- rules: '706.6'
  status: modelled
  note: An extra die whose lowest roll is ignored changes the odds alone. Other ways to ignore a roll are unsupported.
- rules: '706.7'
  status: no_effect
  note: No scenario can state Planechase, Archenemy or teams.
- rules: 707.1-707.2b, 707.3-707.9f
  status: modelled
  note: Copiable values, and exceptions to copying.
- rules: 707.2c
  status: refused
  note: A static ability that keeps a permanent a copy.
  cards: ^enchanted creature is a copy of
- rules: 707.9g
  status: refused
  note: A triggered ability that is tied to entering as a copy.
  cards: enter as a copy[^\n]*When you do
- rules: 707.10-707.10c, 707.10e-707.12a
  status: modelled
  note: Copies of spells, abilities and cards.
- rules: 707.10d
  status: modelled
  note: A copy for each thing that a spell could target.
- rules: 707.13-707.14
  status: refused
  note: Creating a copy of a card from its name.
  cards: copy of the card with the (chosen|noted) name
- rules: 708.1-708.5, 708.7-708.8, 708.10
  status: modelled
  note: Face-down spells and permanents.
- rules: 708.6, 708.9
  status: no_effect
  note: Objects are always told apart, and revealing one that leaves changes nothing in the game.
- rules: '708.11'
  status: modelled
  note: Such an ability is followed while the permanent is being turned face up.
- rules: '708.12'
  status: refused
  note: Reading a face-down permanent that is revealed.
  cards: reveal target face-down
- rules: 709.1, 715.1, 718.1, 720.1, 722.1
  status: no_effect
  note: How the card is laid out.
- rules: 709.2-709.4d
  status: modelled
  note: A split card is one half on the stack, and both anywhere else or when fused.
- rules: 709.5-709.5j
  status: modelled
  note: Rooms and their doors. A copy whose exceptions go beyond types and size is refused.
- rules: 710.1-710.2, 710.4-710.5
  status: modelled
  note: The top half carries the bottom one, and the status picks between them.
- rules: '710.3'
  status: no_effect
  note: Marking flipped cards on the table.
- rules: 711.1, 711.3
  status: no_effect
  note: How a leveler is laid out.
- rules: 711.2-711.2b, 711.4-711.7
  status: modelled
  note: Each level symbol is a static ability with a condition on level counters.
- rules: 712.1-712.2, 712.3, 712.8-712.8a, 712.8c-712.8f, 712.9-712.14b, 712.15-712.16, 712.18-712.19
  status: modelled
  note: Which face counts where, and casting, playing and transforming.
- rules: 712.2a-712.2c, 712.3a-712.3c, 712.6-712.7, 712.17
  status: no_effect
  note: Symbols on the card, and handling it at the table.
- rules: 712.4-712.5d, 712.5f-712.5g, 712.8b, 712.8g, 712.14c
  status: modelled
  note: Meld cards. Each is only its front face; the pair and its back face come from the ability that melds them.
- rules: 712.5e
  status: modelled
  note: This pair melds as the others do.
- rules: '712.20'
  status: modelled
  note: What is done as a permanent transforms comes before anything can trigger on that.
- rules: 712.21-712.21e
  status: modelled
  note: One permanent leaves and two cards arrive, and what follows it finds both. An effect that asks about the permanent reads it as it last was, and one that could mean its cards is refused.
- rules: 713.1-713.5
  status: no_effect
  note: Substitute cards stand for the real ones.
- rules: 714.1, 716.1
  status: no_effect
  note: How a Saga and a Class are laid out.
- rules: 714.1a-714.4
  status: modelled
  note: Chapters, lore counters and the final sacrifice.
- rules: 715.2-715.5
  status: modelled
  note: Adventures. The exile is a replacement effect, and having one is copied.
- rules: 716.2-716.2b, 716.2d-716.4
  status: modelled
  note: Class levels.
- rules: 716.2c
  status: refused
  note: Mana that is only for gaining a Class level.
  cards: to gain a Class level
- rules: 717.1-717.6a
  status: refused
  note: Attractions.
  cards: ^Artifact — Attraction$|opens? (an|two) Attractions?
- rules: 718.2-718.5
  status: modelled
  note: A prototype's small values are its copiable ones while it is in play.
- rules: 719.1-719.3c
  status: modelled
  note: Cases, and solving them.
- rules: 720.2, 720.2c-720.5
  status: modelled
  note: Omens are cast as Adventures are, and shuffled away as they resolve.
- rules: 720.2a-720.2b
  status: refused
  note: Asking whether something has an Omen.
  refusal: has-an-omen-refused
  says: is not modelled
- rules: 721.1-721.4
  status: modelled
  note: Station symbols.
- rules: 722.2-722.3c, 722.4-722.5
  status: modelled
  note: Preparation cards, and the copy that waits in exile. It is refused if its maker leaves the game and its permanent stays.
- rules: 722.3d
  status: refused
  note: Asking whether a spell, or a copy of one, was cast as a prepare spell. Nothing else can tell.
  refusal: asking-for-a-prepared-spell
  says: is not modelled
- rules: 723.1-723.1b, 723.3-723.5a, 723.6, 723.8-723.9
  status: modelled
  note: Controlling a player for a turn, which changes who decides and who may look.
- rules: '723.2'
  status: modelled
  note: Controlling players while they search their libraries. To control one while a spell resolves is refused, with 723.7.
- rules: '723.7'
  status: refused
  note: Limits on what a player who is controlled while a spell resolves may do.
  cards: You control that player until
- rules: 723.5b
  status: no_effect
  note: Decisions that are no part of the game.
- rules: 724.1-724.1f
  status: modelled
  note: Ending the turn.
- rules: 724.2-724.2g
  status: refused
  note: Ending the combat phase.
  cards: end the combat phase
- rules: 725.1-725.5
  status: modelled
  note: The monarch.
- rules: 726.1-726.5
  status: modelled
  note: The initiative.
- rules: 727.1-727.7
  status: refused
  note: Restarting the game.
  cards: restart the game
- rules: '728.1'
  status: modelled
  note: The inherent ability of rad counters.
- rules: 728.1a
  status: refused
  note: Text about life that is lost from radiation.
  cards: from radiation
- rules: 729.1-729.6
  status: refused
  note: Subgames. The one card that makes them is legal nowhere.
  refusal: subgame
  says: subgame
- rules: 730.1-730.2d, 730.2f-730.2g, 730.3-730.3d
  status: modelled
  note: Merged permanents, and their coming apart. Merging is refused with one that has become a copy, and where the newcomer has changed text or a static ability that needs a timestamp. So is an effect that reads the permanent after it has left, and could mean its cards.
- rules: 730.2e, 730.2h-730.2j, 730.3e
  status: refused
  note: Merging with a face-down, flip or double-faced permanent, and replacing the move of the cards in a merged token.
  refusal: merging-with-a-face-down-permanent
  says: merging with a face-down
- rules: 731.1-731.2c
  status: modelled
  note: Day and night.
- rules: 732.1-732.2, 732.2c
  status: no_effect
  note: How players agree on a short cut; a scenario lists the steps themselves.
- rules: 732.2a-732.2b, 732.3-732.5
  status: modelled
  note: Listed steps stand for a short cut. A loop is a draw only if nothing in it offers a way out. Under
    `forces` it is always the claimant's opponents who must stop repeating optional actions, whoever is active.
- rules: '732.6'
  status: refused
  note: A loop that a payment could end.
  refusal: loop-with-an-unless
  says: '732.6'
- rules: 733.1-733.2
  status: modelled
  note: An illegal action is undone whole. Mana that a player would keep from it can be had by activating the ability first.
