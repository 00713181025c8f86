"""The made-up texts of which contests are put together. `~` stands for a card's own name."""

ANSWERS = (
    *("Counter target spell.", "Counter target spell unless its controller pays {1}."),
    "Counter target activated or triggered ability.",
    "Copy target instant spell. You may choose new targets for the copy.",
)
SPELLS = (
    *("~ deals 2 damage to any target.", "Target creature gets +2/+2 until end of turn."),
    *("Return target creature to its owner's hand.", "Destroy target creature.", "Tap target permanent."),
    *("Target player gains 2 life.", "Target player mills a card.", "Target player draws a card."),
    *("Each player sacrifices a creature of their choice.", "Target player discards a card at random."),
    *("Each player discards a card.", "~ deals 1 damage to each creature and each player.", "Scry 2. Draw a card."),
    *("Shuffle your library, then draw a card.", "Prevent all combat damage that would be dealt this turn."),
    "Flip a coin. If you win the flip, ~ deals 2 damage to any target. If you lose the flip, you lose 1 life.",
    "Choose one —\n• Target player loses 1 life.\n• Target player gains 1 life.\n• Tap target creature.",
    "Draw two cards, then put two cards from your hand on top of your library in any order.",
    "Prevent the next 2 damage that would be dealt to any target this turn.",
    "~ deals 2 damage divided as you choose among one or two targets.",
    "Target opponent loses 2 life unless that player discards a card.",
    "Create two 1/1 white Soldier creature tokens.",
    "Target player's life total becomes 3.",
)
STACKINGS = (
    "Look at the top two cards of target player's library, then put them back in any order.",
    "Look at the top two cards of your library, then put them back in any order.",
    *("Shuffle your library.", "Shuffle your library, then scry 1.", "Each player scries 1."),
)
UPSETS = ("Target player mills a card.", "Target player draws a card.", "You may have target player shuffle.")
KEYWORDS = ("", "", "Trample", "Deathtouch", "First strike", "Flying", "Lifelink", "Menace", "Vigilance", "Ward {1}")
ABILITIES = (
    *("{T}: ~ deals 1 damage to any target.", "Sacrifice ~: Target player loses 1 life.", "{T}: Add {R}."),
    *("When ~ dies, target player loses 1 life.", "When ~ dies, you may draw a card.", "{T}: Tap target creature."),
    *("Whenever ~ attacks, you may gain 1 life.", "{1}: ~ gets +1/+1 until end of turn.", "Sacrifice ~: Add {U}."),
)
# What two of these do depends on their order, and on what is done between them.
SEQUELS = (
    *("you gain 1 life", "double your life total", "your life total becomes 2", "you lose 1 life", "draw a card"),
    *("target player loses 1 life", "you may have target creature get -1/-1 until end of turn", "mill a card"),
    "shuffle your library",
    "flip a coin. If you win the flip, you gain 1 life",
)
EVENTS = ("Whenever a creature dies", "Whenever a player casts a spell", "At the beginning of each end step")
STATICS = (
    "If you would gain life, you gain twice that much life instead.",
    "If a source would deal damage to a player, it deals that much damage plus 1 instead.",
    "If a source would deal damage to a permanent or player, it deals double that damage instead.",
    "Play with the top card of your library revealed.",
    "Sacrifice a creature: Add {C}.",
    "{T}: Target player mills a card.",
    "Creatures can't attack you unless their controller pays {1} for each creature they control that's attacking you.",
)
LANDS = (
    *("{T}: Add {R}.", "{T}: Add {U}.", "{T}: Add {U} or {R}.", "{T}: Add {R}. You gain 1 life."),
    "{T}: Add {C}.\n{T}: Add {U} or {R}. ~ deals 1 damage to you.",
)

# For boards on which it may matter when a source of mana is tapped, or that it is tapped for nothing.
SOURCES = (
    *(f"[Land] {text}" for text in LANDS),
    *("[Land — Island]", "[Land — Mountain]", "[Land] {T}: Add {U}{R}.", "1/1 {T}: Add {U}.", "1/1 {T}: Add {R}."),
    *("[Artifact] {1}, {T}: Add {U}{R}.", "[Artifact] {T}, Sacrifice ~: Add {U} or {R}."),
)
THREATS = (
    *("Destroy target land.", "Return target permanent to its owner's hand.", "Tap target permanent."),
    *("Untap target permanent.", "Gain control of target permanent until end of turn.", "Tap all lands."),
    *("~ deals 1 damage to each creature.", "Destroy target tapped permanent.", "Destroy all untapped creatures."),
    "Each player sacrifices a land of their choice.",
    "~ deals damage to target player equal to the number of untapped lands that player controls.",
    "You gain 1 life for each tapped land your opponents control.",
    "Each opponent loses 2 life unless that player pays {1}.",
    "Target land becomes a Forest until end of turn.",
    "Target creature loses all abilities until end of turn.",
    "Target player draws a card.",
)
USES = (
    *("Each opponent loses 1 life.", "You gain 2 life.", *ANSWERS[:2], "Draw a card."),
    "As an additional cost to cast this spell, sacrifice a land.\nEach opponent loses 2 life.",
    "You may return a land you control to its owner's hand rather than pay this spell's mana cost.\nYou gain 1 life.",
    "Converge — You gain X life, where X is the number of colors of mana spent to cast this spell.",
    "Convoke\nEach opponent loses 1 life.",
    "Untap target land. You gain 1 life.",
)
ONLOOKERS = (
    "Whenever a player taps a land for mana, ~ deals 1 damage to that player.",
    "Whenever a permanent you control becomes tapped, you gain 1 life.",
    'Lands you control have "{T}: Add {U}."',
    "Each land is a Swamp in addition to its other land types.",
    "Nonbasic lands are Mountains.",
    "Spells you cast cost {1} less to cast.",
    "Spells cost {1} more to cast.",
    "Sacrifice a land: You gain 1 life.",
    "Sacrifice a creature: Add {C}{C}.",
    "Whenever a creature dies, each opponent loses 1 life.",
    "Whenever an artifact is put into a graveyard from the battlefield, you gain 1 life.",
    "{U}: You gain 1 life.",
)
