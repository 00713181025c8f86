"""The names of keywords, modelled or not, so that a misspelt one can be told and no custom set can take one over."""


def _names(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


# 702
KEYWORD_ABILITIES = _names("""
    absorb affinity afflict afterlife aftermath amplify annihilator ascend assist aura_swap awaken backup banding
    bargain battle_cry bestow blitz bloodthirst boast bushido buyback cascade casualty champion changeling cipher cleave
    companion compleated conspire convoke craft crew cumulative_upkeep cycling dash daybound deathtouch decayed defender
    delve demonstrate dethrone devoid devour disguise disturb double_strike dredge echo embalm emerge enchant encore
    enlist entwine epic equip escalate escape eternalize evoke evolve exalted exhaust exploit extort fabricate fading
    fear firebending first_strike flanking flash flashback flying for_mirrodin! forecast foretell fortify freerunning
    frenzy fuse gift graft gravestorm harmonize haste haunt hexproof hidden_agenda hideaway horsemanship impending
    improvise increment indestructible infect ingest intimidate job_select jump-start kicker landcycling landwalk
    level_up lifelink living_metal living_weapon madness max_speed mayhem megamorph melee menace mentor miracle mobilize
    modular more_than_meets_the_eye morph multikicker mutate myriad nightbound ninjutsu offering offspring outlast
    overload paradigm partner persist phasing plot poisonous power-up protection prototype provoke prowess prowl rampage
    ravenous reach read_ahead rebound reconfigure recover reinforce renown replicate retrace riot ripple saddle scavenge
    shadow shroud skulk sneak solved soulbond soulshift space_sculptor spectacle splice split_second spree squad
    start_your_engines! station storied storm sunburst surge suspend teamwork tiered toxic training trample transfigure
    transmute tribute typecycling umbra_armor undaunted undying unearth unleash vanishing vigilance visit ward warp
    web-slinging wither
""")
# 701: those that are never explained on a card, and the rest, with those of digital cards.
BASIC_ACTIONS = _names("""
    activate attach cast counter create destroy discard double exchange exile play reveal sacrifice search shuffle tap
    triple untap
""")
KEYWORD_ACTIONS = _names("""
    abandon adapt airbend amass assemble behold blight bolster clash cloak collect conjure connive convert detain
    discover draft earthbend endure exert explore fateseal fight forage goad harness heal incorporate incubate intensify
    investigate learn manifest meld mill monstrosity planeswalk populate proliferate recruit regenerate scry seek
    support surveil suspect time_travel transform venture vote waterbend
""")
# 207.2c
ABILITY_WORDS = _names("""
    adamant addendum alliance battalion bloodrush celebration channel chroma cohort constellation converge
    council's_dilemma coven delirium descend disappear domain eerie eminence enrage fateful_hour fathomless_descent
    ferocious flurry formidable grandeur hellbent heroic imprint infusion inspired join_forces kinship landfall
    lieutenant magecraft metalcraft morbid opus pack_tactics paradox parley radiance raid rally renew repartee revolt
    secret_council spell_mastery strive survival sweep tempting_offer threshold undergrowth valiant vivid void
    will_of_the_council
""")
