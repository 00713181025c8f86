"""The requests of the workbench, answered without a browser."""

import json

import pytest

import apnap
import apnap.scenarios
from apnap.model.errors import Invalid
from apnap.notation.writing import to_mapping
from apnap.web import service

CARDS = [
    {"name": "Zap", "cost": "{R}", "type": "Instant", "text": "Zap deals 2 damage to any target."},
    {"name": "Surge", "cost": "{X}{R}", "type": "Sorcery", "text": "Surge deals X damage to any target."},
    {
        "name": "Either",
        "cost": "{R}",
        "type": "Instant",
        "text": "Kicker {1}\nChoose one —\n• Destroy target creature.\n• Target player draws a card.",
    },
    {"name": "Hider", "cost": "{G}", "type": "Creature — Elf", "pt": "1/1", "text": "Hexproof"},
    {"name": "Flier", "cost": "{W}", "type": "Creature — Bird", "pt": "2/2", "text": "Flying"},
]
DRAFT = {
    "cards": CARDS,
    "board": [
        {
            "player": "A",
            "mana": "enough",
            "battlefield": [{"card": "Flier"}],
            "hand": [{"card": name} for name in ("Zap", "Surge", "Either")],
        },
        {"player": "B", "mana": "enough", "battlefield": [{"card": "Hider"}], "hand": [{"card": "Surge"}]},
    ],
}


def ask(kind, **fields):
    return json.loads(json.dumps(service.answer({"kind": kind, **fields}, lambda news: None)))


def text_of(**keys):
    return ask("write", draft=DRAFT | keys)["text"]


def legality(found, key="label"):
    return {each[key]: each["legal"] for each in found}


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"kind": "open"},
        {"kind": "read", "text": 7},
        {"kind": "write", "draft": []},
        {"kind": "write", "draft": {"board": {"A": {}}}},
        {"kind": "write", "draft": {"board": [], "play": 3}},
        {"kind": "library", "start": -1},
        {"kind": "choices", "draft": DRAFT, "step": {"fly": "Zap"}},
        {"kind": "line", "text": "board: {}", "outcome": 5},
    ],
)
def test_a_bad_request_is_refused(request_):
    with pytest.raises(Invalid):
        service.answer(request_, print)


def test_the_name_of_a_file_is_only_text(tmp_path):
    (file := tmp_path / "real.yaml").write_text("title: Secret\n")
    assert "Secret" not in json.dumps(ask("read", text=str(file)))


@pytest.mark.parametrize(
    ("query", "first"),
    [("grizzly", "Grizzly Bears"), ("bolt light", "Lightning Bolt"), ("humilty", "Humility"), ("forest", "Forest")],
)
def test_cards_are_found_as_they_are_typed(query, first):
    assert ask("search", query=query)["cards"][0]["name"] == first


def test_a_card_comes_with_its_facts_and_what_is_not_modelled():
    (token,) = ask("search", query="3/3 green Beast creature token")["cards"]
    assert [token["faces"][0][key] for key in ("type", "size", "colors")] == ["Creature — Beast", "3/3", "G"]
    odd = "cards: [{name: Odd, type: Artifact, text: Juggle twice.}]\nboard: {A: {hand: [Odd, Nothing At All]}}"
    cards = ask("read", text=odd)["cards"]
    assert "Juggle twice" in cards["Odd"]["problems"][0]
    assert cards["Nothing At All"]["faces"] == []


def test_a_draft_loses_nothing_of_any_ruling_on_a_page():
    for ruling in ask("library", query="for_all")["rulings"]:
        written = ask("write", draft=ask("read", text=ruling["text"])["draft"])["text"]
        assert to_mapping(apnap.loads(written)[0]) == to_mapping(apnap.loads(ruling["text"])[0])


@pytest.mark.conformance
def test_the_library_lists_every_bundled_ruling():
    assert ask("library")["total"] == len(apnap.load(apnap.scenarios.__path__[0]))


def test_unchanged_sections_stay_as_they_were_written_unless_they_lean_on_another():
    text = "# why\nboard:\n  A: {hand: [Forest]}  # here\n# the claim\nalways: [A.life == 20]\n"
    draft = ask("read", text=text)["draft"]
    written = ask("write", draft=draft | {"always": ["A.life == 3"]}, text=text)["text"]
    assert written == "# why\nboard:\n  A: {hand: [Forest]}  # here\n# the claim\nalways:\n  - A.life == 3\n"
    text = "always: &same [A.life == 20]\npossible: *same\n"
    written = ask("write", draft=ask("read", text=text)["draft"] | {"always": []}, text=text)["text"]
    assert written == "possible:\n  - A.life == 20\n"


def test_problems_are_placed():
    assert ask("read", text="title: x\nturn: soon\n")["problem"]["line"] == 2
    assert "second scenario" in ask("read", text="title: x\n---\ntitle: y\n")["problem"]["cause"]
    problem = ask("write", draft={"board": [], "never": ["A.won", "nobody.won"]})["problem"]
    assert (problem["section"], problem["index"], problem["line"]) == ("never", 1, 3)


def test_actions_are_those_that_the_engine_allows_after_the_steps_so_far():
    def casts(*play):
        found = ask("actions", draft=DRAFT | {"play": list(play)})["actions"]
        return {(each["step"]["by"], each["step"]["cast"]): each["legal"] or each["rules"][0] for each in found}

    assert casts() == {("A", "Zap"): True, ("A", "Surge"): True, ("A", "Either"): True, ("B", "Surge"): "117.1a"}
    after = casts({"cast": "Zap", "targets": ["B"], "hold": True})
    assert after == {("A", "Surge"): "117.1a", ("A", "Either"): True, ("B", "Surge"): "117.1a"}


def test_there_are_no_actions_after_an_illegal_step():
    with pytest.raises(Invalid, match=r"step 1: .*hexproof"):
        ask("actions", draft=DRAFT | {"play": [{"cast": "Zap", "targets": ["Hider"]}]})


def test_costs_modes_x_and_targets_are_offered():
    def choices(**step):
        return ask("choices", draft=DRAFT, step=step)

    zap, either = choices(cast="Zap"), choices(cast="Either", modes=[1])
    assert legality(zap["targets"]) == {"A": True, "B": True, "Flier": True, "Hider": False}
    assert (zap["x"], zap["modes"], zap["using"]) == (False, [], [])
    assert legality(either["targets"]) == {"Flier": True, "Hider": False}
    assert (len(either["modes"]), either["using"]) == (2, ["kicker"])
    assert choices(cast="Surge", by="A")["x"]
    assert choices(cast="Zap", targets=["B"])["targets"] == []
    assert "702.11b" in choices(cast="Zap", targets=["Hider"])["rules"]


def test_attacks_and_then_blocks_are_offered():
    assert ask("actions", draft=DRAFT)["combat"]["creatures"] == [{"ref": "Flier", "label": "Flier", "able": ["B"]}]
    combat = ask("actions", draft=DRAFT | {"play": [{"attack": [["Flier", "B"]]}]})["combat"]
    assert (combat["kind"], combat["creatures"][0]["able"]) == ("block", [])


def test_every_field_of_the_menus_makes_a_question_in_english():
    menus = ask("menus")
    arguments = {"counter": '"charge"', "type": '"Elf"', "keyword": '"flying"', "player": "A", "object": "it", "": ""}
    arguments["dungeon"] = '"Undercity"'
    asked = [
        f"{subject}.{field['name']}" + (f"({arguments[field['argument']]})" if "argument" in field else "")
        for subject, key in (("it", "object_fields"), ("A", "player_fields"))
        for field in menus[key]
    ]
    board = [{"player": "A", "battlefield": [{"card": "Forest", "as": "it", "commander": True}]}]
    assert len(asked) > 25
    nouns = ask("write", draft={"board": board, "observe": asked})["nouns"]
    assert list(nouns) == asked
    assert [noun for noun in nouns.values() if "(" in noun or "_" in noun] == []


def test_each_outcome_has_the_board_that_its_line_ends_on():
    text = text_of(play=[{"cast": "Zap"}])
    outcomes = ask("outcomes", text=text)["outcomes"]
    lives = sorted(tuple(side["life"] for side in each["board"]["sides"]) for each in outcomes)
    assert lives == [("18", "20"), ("20", "18"), ("20", "20")]
    for number, outcome in enumerate(outcomes):
        frames = ask("line", text=text, outcome=number)["frames"]
        assert [len(frame["board"]["stack"]) for frame in frames[:3]] == [0, 1, 0]
        assert frames[-1]["board"] == outcome["board"]


def test_a_counterexample_can_be_stepped_through():
    text = text_of(for_all={"n": "1.."}, play=[{"lose_life": "B", "amount": "n"}], always=["B.life > 10"])
    example = ask("explain", text=text)["counterexample"]
    assert example["values"] == ["n = 10"]
    frames = ask("line", text=example["text"], refuting=True)["frames"]
    assert [frame["board"]["sides"][1]["life"] for frame in frames] == ["20", "10"]


def test_the_examples_are_answered_with_the_starter_cards():
    answers = [ask("explain", text=each["text"]) for each in ask("examples")["examples"]]
    assert [each["verdict"] for each in answers] == [None, None, None, None, "refuted", "proved", "proved"]
    assert all(each["answer"] for each in answers)


def test_a_card_that_stands_for_any_of_a_library_is_drawn_and_can_be_named():
    seek = "Search your library for a card, put that card into your hand, then shuffle."
    relics = [{"name": f"Relic {letter}", "cost": "{1}", "type": "Artifact"} for letter in "ABCDEFGHIJKL"]
    odd = [{**relic, "type": "Enchantment"} if place % 2 else relic for place, relic in enumerate(relics)]
    side = {"player": "A", "mana": "enough", "hand": [{"card": "Seek"}], "library": [{"card": r["name"]} for r in odd]}
    cards = [*odd, {"name": "Seek", "cost": "{B}", "type": "Sorcery", "text": seek}]
    draft = {"cards": cards, "board": [side], "play": [{"cast": "Seek"}], "observe": ["A.life"]}
    (outcome,) = ask("outcomes", text=ask("write", draft=draft)["text"])["outcomes"]
    (found,) = outcome["board"]["sides"][0]["zones"]["hand"]
    assert any(found["name"] in choice["text"] for choice in outcome["choices"])
    assert legality(ask("actions", draft=draft)["actions"])[f"Cast {found['name']}"] is True


def test_what_can_be_used_from_elsewhere_or_by_another_player_is_offered():
    cards = [
        {"name": "Again", "cost": "{U}", "type": "Instant", "text": "Draw a card.\nFlashback {U}"},
        {"name": "Well", "type": "Artifact", "text": "{1}: You gain 1 life. Any player may activate this ability."},
    ]
    own = {"battlefield": [{"card": "Well"}], "graveyard": [{"card": "Again"}, {"card": "Zap"}]}
    board = [{"player": "A", "mana": "enough", **own}, {"player": "B", "mana": "enough"}]
    found = ask("actions", draft={"cards": [*CARDS, *cards], "board": board})["actions"]
    offered = [(each["step"]["by"], each["label"], each["legal"]) for each in found]
    assert offered == [("A", "Cast Again", True), ("A", "Activate Well", True), ("B", "Activate Well", True)]
