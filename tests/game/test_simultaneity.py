"""What happens at one moment: the moves of one verb, and instructions that take the place of one of several events."""

from made_up import cast, named, proves, relic, spell

CUB = named("Cub", "cub")
SORT = "Reveal the top two cards of your library. Put an enchantment card from among them onto the battlefield"


def sorting(text):
    cards = [spell("Sort", f"{SORT} and the rest into your graveyard."), relic("Idol", text)]
    return cards, {"hand": ["Sort"], "library": ["Idol", CUB]}, [cast("Sort")]


def test_a_permanent_does_not_replace_a_move_that_is_made_as_it_enters():
    proves(
        *sorting("If a creature card would be put into a graveyard from anywhere, exile it instead."),
        'cub.zone == "graveyard"',
    )


def test_a_permanent_enters_with_the_rest_already_gone():
    proves(*sorting("When ~ enters, if there is a creature card in your graveyard, you gain 3 life."), "A.life == 23")


def test_one_verb_triggers_a_one_or_more_ability_once():
    text = "Put target creature card from your graveyard into your hand"
    text += " and target land card from your graveyard on top of your library."
    cards = [spell("Riddle", text), relic("Bell", "Whenever one or more cards leave your graveyard, you gain 1 life.")]
    a = {"battlefield": ["Bell"], "hand": ["Riddle"], "graveyard": [CUB, "Forest"]}
    proves(cards, a, [cast("Riddle")], "A.life == 21", 'cub.zone == "hand"')


def test_a_card_that_cannot_enter_is_among_the_rest():
    cards, a, play = sorting("Creatures get +1/+1.")
    bar = relic("Bar", "Permanent cards in graveyards and libraries can't enter the battlefield.")
    proves([*cards, bar], a, play, 'count(zone="graveyard") == 3', b=["Bar"])
