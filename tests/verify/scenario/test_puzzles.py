"""Made-up puzzles in Forge's format, most of them beside a twin that cannot be solved."""

import pytest

import apnap
from apnap.notation.writing import to_mapping, to_yaml


def puzzle(*state, goal="Win", turns=1, active="human", phase="MAIN1", **metadata):
    head = [f"{key}:{value}" for key, value in {"Goal": goal, "Turns": turns, **metadata}.items()]
    (scenario,) = apnap.loads(
        "\n".join(["[metadata]", *head, "[state]", f"activeplayer={active}", f"activephase={phase}", *state])
    )
    assert to_yaml(apnap.loads(to_yaml(scenario))[0]) == to_yaml(scenario)
    return scenario


def verdict(*state, **keys):
    result = apnap.check(puzzle(*state, **keys))
    assert not result.faults and result.refuted_by != "step", result.reason
    return result.verdict


def shows(claim, *state, **keys):
    """The verdict on the board, as it is before anyone acts."""
    mapping = {key: value for key, value in to_mapping(puzzle(*state, **keys)).items() if key not in ("play", "forces")}
    return apnap.check(mapping | {"always": claim})


BEARS = "humanbattlefield=Grizzly Bears"
SHOCK = ("humanbattlefield=Mountain", "humanhand=Shock")
BIRD = "t:Bird,P:1,T:1,Cost:no cost,Color:U,Types:Creature-Bird,Keywords:Flying,Image:bird"


@pytest.mark.parametrize(
    ("common", "solvable", "twin"),
    [
        ([BEARS], "ailife=2", "ailife=3"),
        (["ailife=2"], BEARS, f"{BEARS}|SummonSick"),
        (["ailife=2", f"{BEARS}|SummonSick"], "removesummoningsickness=true", "removesummoningsickness=false"),
        (["ailife=2", BEARS], "aibattlefield=Hill Giant|Tapped", "aibattlefield=Hill Giant"),
        (["ailife=1", "aibattlefield=Hill Giant"], f"humanplay={BIRD}", "humanplay=T:w_1_1_soldier_lifelink"),
        (["ailife=2", BEARS], "aibattlefield=T:b_1_1_rat_noblock", "aibattlefield=T:b_1_1_rat"),
        (["ailife=2", *SHOCK, "aihand=Counterspell"], "aipersistentmana=U C", "aipersistentmana=U U"),
        (["ailife=2", BEARS, "aihand=Fog", "activephaseadvance=COMBAT_BEGIN"], "aimanapool=G", "aipersistentmana=G"),
        (["ailife=2", BEARS], "aiprecast=Shock->ai", "aiprecast=Fog"),
        (["ailife=2", "aibattlefield=Hill Giant|Id:4"], "humanprecast=Act of Treason->4", "humanprecast=Shock->4"),
        (["ailife=1", "humanhand=Mountain;Shock"], "humanlandsplayed=0", "humanlandsplayed=1"),
        (["p1life=2", "p0battlefield=Grizzly Bears"], "p1hand=Fog", "p2life=2"),
    ],
)
def test_the_state_decides(common, solvable, twin):
    assert (verdict(*common, solvable), verdict(*common, twin)) == ("proved", "refuted")


def test_turns_is_the_number_of_the_last_turn():
    state = ("ailife=2", BEARS, "humanlibrary=Wastes", "ailibrary=Wastes")
    assert verdict(*state, active="ai", phase="END_OF_TURN", turns=2) == "proved"
    assert verdict(*state, active="ai", phase="END_OF_TURN", turns=1) == "refuted"
    assert verdict(*state, "turn=2", active="ai", phase="END_OF_TURN", turns=2) == "refuted"


def test_a_puzzle_that_begins_in_cleanup_is_about_the_next_turn():
    state = ("ailife=2", f"{BEARS}|Tapped")
    result = apnap.check(puzzle(*state, "humanlibrary=Wastes", active="ai", phase="CLEANUP"))
    assert result.verdict == "proved" and "play ends with turn 2" in result.scope
    assert verdict(*state, active="ai", phase="CLEANUP") == "refuted"  # an unlisted library is empty


def test_blocks_are_still_to_be_declared():
    state = ("humanlife=3", "aibattlefield=Hill Giant|Tapped|Attacking")
    keys = {"goal": "Survive", "active": "ai", "phase": "COMBAT_DECLARE_BLOCKERS"}
    assert verdict(*state, BEARS, **keys) == "proved"
    assert verdict(*state, f"{BEARS}|Tapped", **keys) == "refuted"


def test_an_opponent_attacks_on_the_way_to_a_later_step():
    state = ("aibattlefield=Hill Giant", "activephaseadvance=COMBAT_DECLARE_BLOCKERS")
    assert verdict(*state, "humanlife=4", goal="Survive", active="ai") == "proved"
    assert verdict(*state, "humanlife=3", goal="Survive", active="ai") == "refuted"


def test_what_triggers_on_the_way_waits_for_a_response():
    state = ("humanlife=1", "ailife=2", "humanhand=Shock", "activephaseadvance=UPKEEP")
    assert verdict(*state, "humanbattlefield=Bitterblossom;Mountain|Tapped", phase="UNTAP") == "refuted"
    assert verdict(*state, "humanbattlefield=Bitterblossom;Mountain", phase="UNTAP") == "proved"


def test_a_spell_on_the_stack_can_be_answered():
    state = ("humanlife=2", "aiputonstack=Shock->human", "humanhand=Counterspell")
    assert verdict(*state, "humanbattlefield=Island;Island", goal="Survive", active="ai") == "proved"
    assert verdict(*state, "humanbattlefield=Island", goal="Survive", active="ai") == "refuted"


def test_an_extra_turn_comes_before_the_opponents_next():
    state = ("ailife=2", f"{BEARS}|Tapped", "humanlibrary=Wastes", "ailibrary=Wastes")
    keys = {"goal": "Win before opponent's next turn", "phase": "END_OF_TURN"}
    assert verdict(*state, "humanprecast=Time Vault:1", **keys) == "proved"
    assert verdict(*state, turns=9, **keys) == "refuted"


def test_permanents_are_destroyed_as_specified():
    state = (*SHOCK, "aibattlefield=Grizzly Bears;Hill Giant")
    goal = "Destroy Specified Creatures"
    assert verdict(*state, goal=goal, Targets="Creature.Green+OppCtrl,Creature.powerGE4") == "proved"
    assert verdict(*state, goal=goal) == "refuted"


def test_a_goal_is_reached_even_if_it_is_undone_later():
    state = ("humanhand=Ball Lightning", "humanmanapool=R R R")
    keys = {"goal": "Play the Specified Permanent", "Targets": "Card.YouCtrl+namedBall Lightning"}
    assert verdict(*state, **keys) == "proved"
    assert verdict(*state, TargetCount=2, **keys) == "refuted"


def test_to_destroy_is_not_to_gain_control():
    state, goal = ("humanmanapool=R R R", "aibattlefield=Grizzly Bears"), "Gain Control of Specified Permanents"
    assert verdict(*state, "humanhand=Act of Treason", goal=goal) == "proved"
    assert verdict(*state, "humanhand=Shock", goal=goal) == "refuted"


def on_the_battlefield(test):
    return f"any({test} for o in objects())"


@pytest.mark.parametrize(
    ("claim", "state"),
    [
        ('count(name="Insectile Aberration") == 1', ["humanplay=Delver of Secrets|Transformed"]),
        ('count(name="Bala Ged Sanctuary") == 1', ["humanplay=Bala Ged Recovery|Modal"]),
        (on_the_battlefield("o.power == 3"), ["humanplay=T:incubator_c_0_0_a_phyrexian|Transformed|Counters:P1P1=3"]),
        (on_the_battlefield("o.face_down and o.power == 2"), ["humanplay=Hill Giant|FaceDown:Manifested"]),
        (on_the_battlefield("o.power == 4"), ["humanplay=Bonesplitter|AttachedTo:1;Grizzly Bears|Id:1"]),
        (on_the_battlefield("o.attached_to == AI"), ["humanplay=Curse of the Pierced Heart|EnchantingPlayer:AI"]),
        (on_the_battlefield("o.attached_to == AI"), ["humanprecast=Curse of the Pierced Heart"]),
        (on_the_battlefield("o.attached_to == AI"), ["aiprecast=Curse of the Pierced Heart->AI"]),
        (on_the_battlefield("o.owner == AI and o.damage == 1"), [f"{BEARS}|Owner:AI|Damage:1|Set:M10|Art:2"]),
        (on_the_battlefield('o.has("menace")'), [f"{BEARS}|Suspected"]),
        ("count() == 0", [f"{BEARS}|PhasedOut"]),
        ('count(name="Hill Giant") == 2', ["humanplay=Clone|ExecuteScript:DBCopy->7;Hill Giant|Id:7"]),
        (
            'count(zone="exile") == 1',
            ["humanplay=Banisher Priest|ExecuteScript:TrigExile->7", "aiplay=Hill Giant|Id:7"],
        ),
        ('count(name="Spirit Token", controller=AI) == 1', ["aiprecast=Doomed Traveler:TrigToken"]),
        (
            "count(token=true) == 2",
            ["aiprecast=Opt:CustomScript:DB$ Token | TokenAmount$ 2 | TokenScript$ c_a_food_sac"],
        ),
        ("count(token=true) == 1 and AI.life == 20", ["aiplay=Soul Warden", "aiprecast=Doomed Traveler:TrigToken"]),
        ('Human.counters("energy") == 3 and AI.poison == 6', ["humancounters=ENERGY=3", "aicounters=POISON=6"]),
    ],
)
def test_the_board_is_as_listed(claim, state):
    result = shows(claim, *state)
    assert result.verdict == "proved", result.reason


@pytest.mark.parametrize(
    ("token", "test"),
    [
        ("T:gw_2_2_elf_knight_first_strike", 'o.colors == "GW" and o.is_a("Knight") and o.has("first strike")'),
        ("T:c_0_0_a_construct_total_artifacts", 'o.power == 1 and o.is_a("artifact")'),
        ("T:c_1_1_a_phyrexian_mite_toxic_noblock", 'o.has("toxic")'),
        ("T:c_0_1_eldrazi_spawn_sac", 'o.could_produce == "C"'),
        ("t:Rex,P:2,T:3,Color:R G,Types:Legendary-Creature-Dog,Keywords:", 'o.name == "Rex" and o.colors == "RG"'),
    ],
)
def test_a_token_is_as_its_name_says(token, test):
    result = shows(on_the_battlefield(test), f"humanplay={token}")
    assert result.verdict == "proved", result.reason


def test_a_card_in_exile_keeps_its_way_back():
    adventurer = ("humanmanapool=R R R", "humanexile=Bonecrusher Giant")
    keys = {"goal": "Play the Specified Permanent", "Targets": "Creature.YouCtrl"}
    assert verdict(adventurer[0], adventurer[1] + "|OnAdventure", **keys) == "proved"
    assert verdict(*adventurer, **keys) == "refuted"
    assert verdict("humanmanapool=U U", "humanexile=Augury Raven|Foretold|FaceDown", **keys) == "proved"
    jailer = (*SHOCK, "aibattlefield=Banisher Priest|Id:1")
    assert verdict(*jailer, "humanexile=Hill Giant|ExiledWith:1", **keys) == "proved"
    assert verdict(*jailer, "humanexile=Hill Giant", **keys) == "refuted"


def test_each_part_that_is_not_modelled_is_named_with_its_line():
    result = apnap.check(puzzle("humanplay=T:some_legend;Hill Giant|Wobbling", "weather=rain", goal="Dance"))
    assert result.verdict == "unsupported"
    for line, part in ((2, "Dance"), (7, "T:some_legend"), (7, "Wobbling"), (8, "weather")):
        assert f"<text>:{line}: this is not modelled: `{part}`" in result.reason


def test_a_script_that_could_mean_two_things_is_not_guessed():
    result = apnap.check(puzzle("aiprecast=Bestial Menace:DBNothing;Hill Giant:TrigToken"))
    assert result.verdict == "unsupported" and "<text>:7:" in result.reason


def test_the_scope_says_that_the_description_was_not_read():
    assert "the description was not read" in apnap.check(puzzle("ailife=2", BEARS, Description="Be quick.")).scope
    assert puzzle(Description="Be\nquick.", Difficulty="Rare").description == "Be\nquick."
    assert "description" not in apnap.check(puzzle("ailife=2", BEARS)).scope


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("humanlife=lots", "must be a whole number"),
        ("humanhnad=Shock", "did you mean `humanhand`"),
        ("humanhand: Shock", "is like `key=value`"),
        ("humanplay=Hill Giant|Taped", "did you mean `Tapped`"),
        ("humanplay=Bonesplitter|AttachedTo:3", "no card has `Id:3`"),
        ("humanplay=Hill Giant|Counters:P1P1", "counters are written like"),
        ("humanhand=Shock|Tapped", "only a permanent is tapped"),
        ("humanmanapool=R X", "no type of mana"),
        ("activephase=MAIN2", "duplicate key"),
        ("activephaseadvance=MAIN3", "is no phase"),
        ("[state]", "a file holds one puzzle"),
    ],
)
def test_a_mistake_is_reported_with_its_line(line, cause):
    with pytest.raises(apnap.Invalid, match=f"<text>:7: .*{cause}"):
        puzzle(line)
