- rules: 300.1-300.2b
  status: modelled
  note: An object with several types follows the rules of each.
- rules: 301.1-301.5f, 301.7-301.7b
  status: modelled
  note: Artifacts, Equipment and Vehicles.
- rules: '301.6'
  status: refused
  note: Fortifications.
  cards: ^fortify\b
- rules: 302.1-302.7
  status: modelled
  note: Creatures.
- rules: 303.1-303.4j, 303.4m-303.7a
  status: modelled
  note: Enchantments, Auras and Roles.
- rules: 303.4k
  status: modelled
  note: An Aura that is attached as it is turned face up is judged face up.
- rules: 304.1-304.5
  status: modelled
  note: Instants.
- rules: 305.1-305.9
  status: modelled
  note: Lands, land plays and basic land types.
- rules: 306.1-306.9
  status: modelled
  note: Planeswalkers.
- rules: 307.1-307.5
  status: modelled
  note: Sorceries, and their timing.
- rules: 307.5a
  status: modelled
  note: Asking whether a spell was cast outside sorcery timing.
- rules: 308.1-308.3
  status: modelled
  note: Kindred cards; the older word is read as the newer.
- rules: 309.1-309.7
  status: modelled
  note: Dungeons. Every player owns the four that tournaments allow.
- rules: 310.1-310.12b
  status: modelled
  note: Battles, their protectors, and Sieges.
- rules: 311.1-315.7
  status: refused
  note: Planes, phenomena, vanguards, schemes and conspiracies.
  refusal: card-from-outside-the-deck
  says: cards of this type
