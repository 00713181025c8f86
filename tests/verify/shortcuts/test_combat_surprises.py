"""Small combats in which something happens that the arithmetic of the fights does not show."""

import pytest
from tabletop import AFTER_COMBAT, advance, attack, block, board, card, cast, placed, verdict

pytestmark = pytest.mark.usefixtures("plan_every_combat")

SPIRIT = "create a 1/1 white Spirit creature token."
# The bear alone cannot kill the post, and there is always a stump to block it instead.
GANG = (attack("monk B, bear B"), block("any"), AFTER_COMBAT)
MONK = "This creature can't be blocked by more than one creature.\nWhenever this creature becomes blocked, "
FENCE = ["post 0/3", "stump*2 0/9"]


def spares_the_post(trigger, *others, **keys):
    monk = card("monk", "Creature — Monk", MONK + trigger, "1/9")
    return verdict(board(*GANG, A=[monk, "bear 2/2", *others], B=FENCE, always='post.zone == "battlefield"', **keys))


@pytest.mark.parametrize("gain", ["it gains lifelink until end of turn.", "put a lifelink counter on it."])
def test_lifelink_that_is_gained_in_the_fight_sets_off_a_trigger(gain):
    shrine = "shrine [Enchantment] Whenever you gain life, this enchantment deals 1 damage to target creature."
    assert spares_the_post(gain) == "proved"
    assert spares_the_post(gain, shrine) == "refuted"


def test_a_milled_card_changes_the_fighters():
    ghost = "ghost 1/1 As long as this card is in your graveyard, creatures you control get +1/+0."
    assert spares_the_post("mill a card.", library=["idle 1/1", ghost]) == "proved"
    assert spares_the_post("mill a card.", library=[ghost]) == "refuted"


def test_a_new_token_is_given_a_trigger():
    banner = (
        "banner [Enchantment] Spirits you control have"
        ' "When this creature enters, target creature gets +1/+0 until end of turn."'
    )
    assert spares_the_post(SPIRIT) == "proved"
    assert spares_the_post(SPIRIT, banner) == "refuted"


def test_a_new_token_counts_the_dead():
    banner = "banner [Enchantment] Spirits you control get +1/+1 for each creature card in your graveyard."
    shrine = f"shrine [Enchantment] At the beginning of your end step, {SPIRIT}"
    sizes = {"of": 'sum(each.power for each in objects(name="Spirit Token"))', "are": [1, 2]}
    play = (attack("bear B"), block("any"), advance("end"))
    assert verdict(board(*play, A=[banner, shrine, "bear 2/2"], B=["wall 3/9"], exactly=[sizes])) == "proved"


def test_only_a_creature_that_attacked_becomes_untapped():
    sentry = "sentry 0/2 At the beginning of your end step, untap this creature."
    orb = "orb [Artifact] Whenever a permanent becomes untapped, you gain 1 life."
    lives = {"of": "A.life", "are": [20, 21]}
    text = board(attack("any"), advance("end"), A=["one 0/3", sentry, "other 0/3", orb], exactly=[lives])
    assert verdict(text) == "proved"


def test_a_blocker_grows_as_it_is_dealt_damage():
    """It gets one counter, so it takes three damage to kill it."""
    hydra = "hydra 0/2 If damage would be dealt to you, put that many +1/+1 counters on this creature instead."
    play = (attack("ogre B, rat B"), block("stump ogre, hydra ogre"), AFTER_COMBAT)
    text = board(*play, A=["ogre 5/5", "rat 1/1"], B=["stump 0/9", hydra], possible='hydra.zone == "graveyard"')
    assert verdict(text) == "proved"


def test_an_aura_goes_with_the_player_it_enchants():
    curse = placed(
        card("curse", "Enchantment — Aura", "Enchant player\nCreatures you control get +0/+2."), attached="B"
    )
    play = (attack("bear B, ogre C"), block("any"), AFTER_COMBAT)
    sides = {"A": [curse, "bear 2/2", "ogre 2/1"], "B": {"life": 2}, "C": ["rat 1/1"]}
    assert verdict(board(*play, **sides, always='ogre.zone == "battlefield"')) == "refuted"


def test_an_aura_falls_off_a_creature_that_taps_to_attack():
    shell = placed(card("shell", "Enchantment — Aura", "Enchant untapped creature"), attached="crab")
    text = board(attack("any"), A=["one 0/3", "crab 0/3", "other 0/3", shell], always='shell.zone == "battlefield"')
    assert verdict(text) == "refuted"


def test_a_card_in_a_library_counts_the_dead():
    ghoul = card("ghoul", "Creature — Zombie", "~'s power is equal to the number of cards in your graveyard.", "*/1")
    play, sizes = (attack("bear B"), block("any"), AFTER_COMBAT), {"of": "ghoul.power", "are": [0, 1]}
    assert verdict(board(*play, A=["bear 2/2"], B=["wall 3/9"], library=[ghoul], exactly=[sizes])) == "proved"


def test_wither_gives_a_creature_a_trigger():
    monk = (
        "monk 1/9 As long as this creature has a -1/-1 counter on it, it has"
        ' "At the beginning of your end step, this creature deals 1 damage to target creature."'
    )
    play = (attack("monk B, bear B"), block("thorn monk, post bear, stump bear"), advance("end"))
    for fence in (["post 0/3", "stump 0/9"], ["stump 0/9", "post 0/3"]):
        text = board(*play, A=[monk, "bear 2/2"], B=[*fence, "thorn 1/9 Wither"], always='post.zone == "battlefield"')
        assert verdict(text) == "refuted"


def test_a_creature_transforms_when_what_kept_it_from_doing_so_dies():
    """702.145c."""
    wolf = placed("Tavern Ruffian", tapped=True, **{"as": "wolf"})
    sides = {
        "A": ["ox 3/3", "elk 4/4", "ram 2/5", "dusk {0} It becomes night."],
        "B": [wolf, "warden 1/1 Creatures can't transform.", "bat 2/6", "cat 3/7"],
    }
    play = ({"cast": "dusk"}, attack("any"), block("any"), AFTER_COMBAT)
    assert verdict(board(*play, **sides, always="wolf.power == 2")) == "refuted"


def test_wither_in_one_fight_toughens_a_blocker_in_another():
    """The post then survives two or three damage, though either looked lethal."""
    thorn = "thorn 0/9 As long as this creature has a -1/-1 counter on it, other creatures you control get +0/+2."
    play = (attack("imp B, ogre B"), block("thorn imp, post ogre, stump ogre"), AFTER_COMBAT)
    for fence in (["post 0/2", "stump 0/9"], ["stump 0/9", "post 0/2"]):
        sides = {"A": ["imp 1/1 Wither", "ogre 5/5"], "B": [thorn, *fence]}
        assert verdict(board(*play, **sides, exactly=[{"of": "post.damage", "are": [0, 1, 2, 3]}])) == "proved"
        assert verdict(board(*play, **sides, possible='post.zone == "graveyard"')) == "proved"


def test_a_trigger_sizes_up_a_milled_card():
    ghoul = card("ghoul", "Creature — Zombie", "~'s power is equal to the number of cards in your graveyard.", "*/1")
    shrine = "shrine [Enchantment] At the beginning of your end step, mill a card. You gain life equal to its power."
    play, lives = (attack("bear B"), block("any"), advance("end")), {"of": "A.life", "are": [21, 22]}
    assert verdict(board(*play, A=[shrine, "bear 2/2"], B=["wall 3/9"], library=[ghoul], exactly=[lives])) == "proved"


def test_a_token_brings_the_citys_blessing_only_if_nothing_has_died():
    """702.131b: the token is the tenth permanent."""
    shrine = f"shrine [Enchantment] At the beginning of your end step, {SPIRIT}"
    idol = card("idol", "Creature", "Ascend\nThis creature gets +2/+0 as long as you have the city's blessing.", "1/1")
    play, sizes = (attack("bear B"), block("any"), advance("end")), {"of": "idol.power", "are": [1, 3]}
    text = board(*play, A=[shrine, idol, "bear 2/2", "stone*6 0/1"], B=["wall 3/9"], exactly=[sizes])
    assert verdict(text) == "proved"


def test_a_creature_shrinks_when_its_equipment_is_sacrificed():
    banner = "banner [Enchantment] Equipped creatures you control get +0/+2."
    text = "At the beginning of your end step, sacrifice this artifact."
    sword = placed(card("sword", "Artifact — Equipment", text), attached="bear")
    play = (attack("bear B"), block("any"), advance("end"))
    text = board(*play, A=[banner, sword, "bear 2/2"], B=["wall 3/9"], always='bear.zone == "battlefield"')
    assert verdict(text) == "refuted"


def test_a_trigger_is_doubled_only_while_a_creature_that_nothing_names_lives():
    echo = (
        "echo [Enchantment] As long as you control a creature, if a triggered ability of an artifact you control"
        " triggers, that ability triggers an additional time."
    )
    orb = "orb [Artifact] At the beginning of your end step, you gain 1 life."
    play, lives = (attack("bear B"), block("any"), advance("end")), {"of": "A.life", "are": [21, 22]}
    assert verdict(board(*play, A=[echo, orb, "bear 2/2"], B=["wall 3/9"], exactly=[lives])) == "proved"


def test_a_finished_saga_goes_with_what_kept_it():
    """704.5s."""
    tale = placed(card("tale", "Enchantment — Saga", "I — You gain 1 life."), counters={"lore": 1})
    sides = {"A": ["bear 2/2 Enchantments you control can't be sacrificed.", tale], "B": ["wall 3/9"]}
    text = board(attack("bear B"), block("any"), AFTER_COMBAT, **sides, always='count(type="enchantment") == 1')
    assert verdict(text) == "refuted"


def test_the_crown_of_a_loser_brings_a_draw_that_sets_off_a_trigger():
    """725.4."""
    toll = "toll [Enchantment] At end of combat, each opponent loses 1 life."
    orb = "orb [Artifact] Whenever you draw a card, this artifact deals 1 damage to target creature."
    play = (attack("bear B"), block("post bear, stump bear"), advance("end"))
    for fence in (["post 0/3", "stump 0/9"], ["stump 0/9", "post 0/3"]):
        sides = {"A": [toll, orb, "bear 2/2"], "B": fence, "C": {"life": 1, "monarch": True}}
        assert verdict(board(*play, **sides, always='post.zone == "battlefield"')) == "refuted"


@pytest.mark.parametrize("until", ["until the next end step", "until your next end step"])
def test_a_boost_runs_out_as_the_end_step_begins(until):
    """500.4. The damage is still marked, and the oak's is then lethal."""

    def spares_the_bear(lasting):
        play = (cast("boon", "bear"), attack("bear B"), block("any"), advance("end"))
        own = ["bear 2/2", f"boon {{0}} Target creature gets +0/+3 {lasting}."]
        return verdict(board(*play, A=own, B=["post 1/9", "oak 3/9"], always='bear.zone == "battlefield"'))

    assert spares_the_bear("until end of turn") == "proved"
    assert spares_the_bear(until) == "refuted"


def test_a_fight_that_a_blocker_is_drawn_into_sets_off_a_trigger():
    monk = "monk 0/9 Flying\nWhenever this creature becomes blocked by a creature, this creature fights that creature."
    shrine = (
        "shrine [Enchantment] Whenever a creature you control fights, target creature gets -0/-1 until end of turn."
    )
    keys = {"B": [*FENCE, "net 0/9 Reach"], "always": 'post.zone == "battlefield"'}
    assert verdict(board(*GANG, A=[monk, "bear 2/2"], **keys)) == "proved"
    assert verdict(board(*GANG, A=[monk, "bear 2/2", shrine], **keys)) == "refuted"


@pytest.mark.parametrize("order", [1, -1])
def test_a_prepared_blocker_takes_its_spell_out_of_exile_as_it_dies(order):
    """722.3c. The ogre can kill either blocker, but not both."""
    jot = {"name": "Jot", "cost": "{W}", "type": "Sorcery", "text": "You gain 3 life."}
    scribe = card("scribe", "Creature — Otter", pt="0/1") | {"layout": "prepare", "second": jot}
    blockers = ["cub 0/1", placed(scribe, prepared=True)][::order]
    play = (attack("ogre B"), block("any"), AFTER_COMBAT)
    copies = {"of": 'count(zone="exile")', "are": [0, 1]}
    assert verdict(board(*play, A=["ogre 1/1"], B=blockers, exactly=[copies])) == "proved"


def test_the_attacker_has_the_initiative():
    own = {"initiative": True, "battlefield": ["monk 1/1 When this creature dies, you gain 1 life."]}
    lives = {"of": "A.life", "are": [20, 21]}
    assert verdict(board(attack("any"), block("any"), AFTER_COMBAT, A=own, B=["post 1/9"], exactly=[lives])) == "proved"
