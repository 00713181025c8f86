"""Card types, supertypes, and the families of subtypes (205)."""

from __future__ import annotations

PERMANENT_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})
CARD_TYPES = PERMANENT_TYPES | {"instant", "kindred", "sorcery"}
SUPERTYPES = frozenset({"basic", "legendary", "ongoing", "snow", "world"})


def _names(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


ARTIFACT_TYPES = _names("""
    map book clue food gold junk blood stone lander mutagen vehicle infinity treasure equipment incubator vibranium
    attraction bobblehead powerstone spacecraft contraption fortification
""")
ENCHANTMENT_TYPES = _names("""
    aura case plan role room rune saga class curse shard shrine cartouche background
""")
LAND_TYPES = _names("""
    cave gate lair mine town locus swamp tower desert forest island plains planet sphere urza's mountain power-plant
""")
PLANESWALKER_TYPES = _names("""
    oko ral dack guff jace jaya karn kaya koth niko szat teyo ugin urza will ajani basri bolas calix comet domri
    dovin grist jared jeska kaito kiora lolth lukka minsc nissa rowan samut serra sorin tasha tyvar wrenn arlinn
    ashiok dakkon dihada estrid garruk gideon huatli nahiri narset tamiyo teferi tibalt venser vivien vraska vronos
    yanggu zariel angrath bahamut chandra daretti davriel dellian elspeth kasmina liliana nixilis saheeli sarkhan
    sivitri xenagos yanling aminatou ellywick tezzeret elminster freyalise windgrace quintorius mordenkainen
""")
SPELL_TYPES = _names("""
    omen trap arcane lesson adventure
""")
CREATURE_TYPES = _names("""
    ox qu ape bat cat dog egg elf elk eye fox god hag imp kor myr orb orc rat spy toy ally army atog azra bard bear
    bird boar crab drix fish frog germ gith goat hero kavu kree mite mole monk ogre ooze orgg pest sand seal serf
    slug wall wolf worm wurm yeti alien angel beast bison c'tan camel child clown dalek demon devil djinn drake
    drone druid dryad dwarf elder gamer gamma giant gnoll gnome golem guest harpy hippo horse human hydra hyena
    kirin lamia leech lemur licid llama mount mouse ninja noble nomad nymph otter ouphe pilot plant prism rebel
    rhino robot rogue sable satyr scion scout servo shade shark sheep siren skunk slith sloth snail snake spawn
    spike squid synth troll utrom weird whale archer archon avatar badger beaver beeble cleric coward coyote dauthi
    doctor dragon efreet faerie ferret fungus goblin gorgon horror insect jackal knight kobold kraken lizard minion
    monger monkey moogle mutant mystic necron noggle oyster pirate possum rabbit ranger rigger shaman shi'ar skrull
    sliver sphinx spider spirit sponge thrull turtle volver walrus weasel wizard wombat wraith zombie zubera advisor
    aurochs balloon bringer camarid caribou carrier centaur chimera citizen cyclops demigod echidna eldrazi eternal
    fractal giraffe glimmer gremlin griffin hamster hellion homarid inhuman inkling kithkin lammasu lobster merfolk
    octopus peasant pegasus phoenix pincher praetor raccoon samurai serpent soldier soltari specter thopter tyranid
    unicorn vampire varmint villain warlock warrior antelope assassin astartes basilisk beholder capybara custodes
    cyberman deserter dinosaur elephant employee gargoyle halfling hedgehog illusion kangaroo lhurgoyf minotaur
    mongoose moonfolk nautilus nephilim pangolin platypus primarch scorpion skeleton sorcerer splinter squirrel
    starfish surrakar survivor symbiote tentacle thalakos tiefling treefolk vedalken werewolf armadillo artificer
    barbarian berserker blinkmoth brushwagg construct crocodile detective elemental graveborn jellyfish leviathan
    manticore masticore mercenary metathran nightmare pentavite performer phyrexian porcupine processor saproling
    scarecrow scientist sculpture tetravite time_lord trilobite wolverine aetherborn cockatrice flagbearer
    hippogriff homunculus inquisitor juggernaut reflection salamander dreadnought incarnation phelddagrif
    spellshaper nightstalker shapeshifter triskelavite assembly-worker
""")
BATTLE_TYPES = _names("siege")

# For each card type, the subtypes that go with it (205.3d).
SUBTYPES = {
    "artifact": ARTIFACT_TYPES,
    "battle": BATTLE_TYPES,
    "creature": CREATURE_TYPES,
    "enchantment": ENCHANTMENT_TYPES,
    "instant": SPELL_TYPES,
    "kindred": CREATURE_TYPES,
    "land": LAND_TYPES,
    "planeswalker": PLANESWALKER_TYPES,
    "sorcery": SPELL_TYPES,
}
ALL_TYPES = CARD_TYPES.union(SUPERTYPES, *SUBTYPES.values())


def family(subtype: str) -> frozenset[str]:
    """The subtypes of the same kind. One that the rules do not list, from a custom card, is a creature type."""
    return next((names for names in SUBTYPES.values() if subtype in names), CREATURE_TYPES)


# No rule looks for these, but for the legend rule, which needs a second card of the name, and for legendary spells
# (205.4e). Basic land types only give abilities.
IDLE_TYPES = CREATURE_TYPES.union(
    PLANESWALKER_TYPES,
    LAND_TYPES,
    ("legendary", "basic", "kindred", "blood", "bobblehead", "clue", "food", "gold", "powerstone", "treasure"),
    ("background", "cartouche", "curse", "rune", "shrine"),
)
