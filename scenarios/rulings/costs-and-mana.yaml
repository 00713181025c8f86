# Official rulings on costs, mana and numbers, restated

id: r070-halana-and-alena
title: Negative power gives no counters
source: Halana and Alena, Partners ruling of 2021-11-19
rules: ["107.1b"]
board:
  A:
    battlefield:
      - {card: 'Halana and Alena, Partners', as: h}
      - {card: Sensory Deprivation, attached: h}
      - {card: Grizzly Bears, as: b, counters: {+1/+1: 1}}
play: [{advance: begin_combat}, {resolve: all}]
always: [b.power==3, b.counters("-1/-1")==0, b.has("haste")]
---
id: r094-heralds-horn
title: The Horn reduces only generic mana
source: Herald's Horn ruling of 2017-08-25
rules: ["118.7a"]
board:
  A:
    battlefield: [{card: Herald's Horn, chosen: Elf}]
    hand: [{card: Elvish Warrior, as: w}, {card: Elvish Visionary, as: v}]
    mana: GGGG
play: [{cast: w}, {check: [A.mana()==2]}, {cast: v}]
always: [A.mana()==1]
---
id: r109-spellseeker
title: Spellseeker counts X as zero
source: Spellseeker ruling of 2018-06-08
rules: ["202.3e"]
board:
  A: {hand: [{card: Spellseeker, as: s}], library: [{card: Blaze, as: f}, {card: Divination, as: d}]}
play: [{enter: s}]
exactly: [{of: f.zone, are: ['"hand"', '"library"']}]
always: [d.zone=="library"]
---
id: r143-droning-bureaucrats
title: X=0 stops tokens, lands and X creatures
source: Droning Bureaucrats ruling of 2006-02-01
rules: ["202.3e"]
board:
  A:
    battlefield:
      - {card: Dryad Arbor, as: d}
      - {card: Endless One, as: e, counters: {+1/+1: 2}}
      - {card: Grizzly Bears, as: b}
  B: {battlefield: [{card: Droning Bureaucrats, as: u}]}
play:
  - {activate: u, x: 0}
  - {attack: [[d, B]], illegal: true}
  - {attack: [[e, B]], illegal: true}
  - {attack: [[b, B]]}
  - {advance: main2}
always: [B.life==18]
---
id: r206-reaper-king
title: Reaper King's symbols are paid independently
source: Reaper King ruling of 2008-05-01
rules: ["107.4e"]
board:
  A: {hand: [{card: Reaper King, as: k}], mana: WUBCCCC}
play: [{cast: k}]
always: [k.zone=="battlefield", A.mana()==0]
---
id: r212-smother
title: Smother kills a plain token but not a big copy
source: Smother ruling of 2010-03-01
rules: ["202.3"]
board:
  A: {hand: [{card: Smother, as: a}, {card: Smother, as: b}], mana: BBBB}
  B: {battlefield: [{card: Craw Wurm, as: w, token: true}], hand: [{card: Advent of the Wurm, as: v}], mana: GGGW}
play: [{cast: a, targets: [w], illegal: true}, {cast: v}, {cast: a}]
always: [count(token=True)==1, w.zone=="battlefield"]
---
id: r245-cloudhoof-kirin
title: The Kirin counts X on the stack
source: Cloudhoof Kirin ruling of 2005-06-01
rules: ["202.3e"]
board:
  A: {battlefield: [Cloudhoof Kirin], hand: [{card: Swallowing Plague, as: s}], mana: BBBB}
  B: {battlefield: [{card: Indomitable Ancients, as: i}]}
play: [{cast: s, targets: [i], x: 2}]
exactly: [{of: 'count(zone="graveyard",name="Wastes")', are: [0, 4]}]
---
id: r258-chandra
title: Chandra's mana uses the stack at sorcery speed
source: Chandra, Novice Pyromancer ruling of 2019-07-12
rules: ["605.1a"]
board:
  A: {battlefield: [{card: 'Chandra, Novice Pyromancer', as: c}], hand: [{card: Shock, as: s}]}
play:
  - {cast: s, targets: [B], illegal: true}
  - {advance: begin_combat}
  - {activate: c, illegal: true, ability: 2}
  - {advance: main2}
  - {activate: c, hold: true, ability: 2}
  - {check: [A.mana()==0]}
  - {resolve: all}
always: [A.pool=="RR"]
---
id: r268-smother
title: Smother ignores X and kicker
source: Smother ruling of 2010-03-01
rules: ["202.3e"]
board:
  A: {hand: [{card: Smother, as: a}, {card: Smother, as: b}], mana: BBBB}
  B:
    hand: [{card: Endless One, as: e}]
    mana: CCCCC
    battlefield: [Vedalken Orrery, {card: Mutavault, as: v, tapped: true}, Forest]
play: [{cast: e, x: 5, pay: []}, {activate: v, ability: 2}, {cast: a, targets: [e]}, {cast: b, targets: [v]}]
always: [e.zone=="graveyard", v.zone=="graveyard"]
---
id: r305-oswald-fiddlebender
title: Oswald counts X as zero
source: Oswald Fiddlebender ruling of 2021-07-23
rules: ["202.3e"]
board:
  A:
    battlefield: [{card: Oswald Fiddlebender, as: o}, {card: Chalice of the Void, counters: {charge: 3}}]
    library: [{card: Sol Ring, as: s}, {card: Mind Stone, as: m}]
    mana: W
play: [{activate: o}]
exactly: [{of: s.zone, are: ['"library"', '"battlefield"']}]
always: [m.zone=="library"]
---
id: r306-mogg-salvage
title: Any opponent's Island makes the Salvage free
source: Mogg Salvage ruling of 2021-06-18
rules: ["118.9"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Mountain, tapped: true}], hand: [{card: Mogg Salvage, as: m}]}
  B: {battlefield: [{card: Ornithopter, as: o}]}
  C: {battlefield: [Island]}
play: [{cast: m, targets: [o]}]
always: [o.zone=="graveyard"]
---
id: r354-crossway-troublemakers
title: The Troublemakers draw once per death
source: Crossway Troublemakers ruling of 2021-11-19
rules: ["118.12"]
board:
  A: {battlefield: [Crossway Troublemakers, {card: Barony Vampire, as: v}]}
play: [{destroy: v}]
exactly: [{of: '(A.life,count(zone="hand",owner=A))', are: ['(20,0)', '(18,1)']}]
---
id: r370-nightmare-shepherd
title: The Shepherd's copy has X equal to zero
source: Nightmare Shepherd ruling of 2020-01-24
rules: ["107.3m"]
board:
  A: {battlefield: [Nightmare Shepherd], hand: [{card: Endless One, as: e}], mana: CCC}
play: [{cast: e, x: 3}, {destroy: e}]
always: [all(t.power==1 and t.mana_value==0 for t in objects(token=True))]
possible: [count(token=True)==1]
---
id: r417-wargate
title: Wargate for zero finds lands and X cards
source: Wargate ruling of 2009-05-01
rules: ["202.3"]
board:
  A:
    hand: [{card: Wargate, as: w}]
    library: [{card: Forest, as: f}, {card: Chalice of the Void, as: c}, {card: Sol Ring, as: s}]
    mana: GWU
play: [{cast: w, x: 0}]
possible: [f.zone=="battlefield", c.zone=="battlefield"]
always: [s.zone=="library"]
---
id: r425-mizzix-of-the-izmagnus
title: Mizzix's discount leaves mana value alone
source: Mizzix of the Izmagnus ruling of 2015-11-04
rules: ["202.3"]
board:
  A: {battlefield: [Mizzix of the Izmagnus], hand: [{card: Divination, as: d}], mana: U}
play: [{add_counters: A, kind: experience, amount: 2}, {cast: d}]
always: [A.counters("experience")==3]
---
id: r519-somberwald-sage
title: The Sage does not pay for unearth
source: Somberwald Sage ruling of 2012-05-01
rules: ["106.6"]
board:
  A:
    battlefield: [{card: Somberwald Sage, as: s}]
    graveyard: [{card: Dregscape Zombie, as: z}]
    hand: [{card: Walking Corpse, as: w}]
play: [{activate: z, illegal: true}, {cast: w}]
always: [w.zone=="battlefield"]
---
id: r575-cazur
title: Ukkima with negative power drains nothing
source: Cazur, Ruthless Stalker ruling of 2020-04-17
rules: ["107.1b"]
board:
  A: {battlefield: [{card: 'Ukkima, Stalking Shadow', as: u}, {card: Sensory Deprivation, attached: u}]}
play: [{destroy: u}]
always: [A.life==20, B.life==20]
---
id: r586-srams-expertise
title: The Expertise ignores cost reductions and allows costless cards
source: Sram's Expertise ruling of 2017-02-09
rules: ["202.3"]
board:
  A:
    battlefield: [Goblin Electromancer]
    hand: [{card: Sram's Expertise, as: s}, {card: Concentrate, as: c}, {card: Ancestral Vision, as: v}]
    mana: WWW
play: [{cast: s}]
always: [c.zone=="hand"]
exactly: [{of: v.zone, are: ['"hand"', '"graveyard"']}]
---
id: r635-conflagrate
title: Flashed-back Conflagrate counts X twice
source: Conflagrate ruling of 2021-03-19
rules: ["202.3e"]
board:
  A: {graveyard: [{card: Conflagrate, as: c}], hand: [2 Forest], mana: RR}
play: [{cast: c, targets: [B], x: 2, hold: true}]
always: [c.mana_value==5]
---
id: r657-dark-tutelage
title: The Tutelage counts the whole mana cost
source: Dark Tutelage ruling of 2010-08-15
rules: ["202.3"]
board:
  A: {battlefield: [Dark Tutelage], library: [Air Elemental, Forest]}
play: [{advance: {turn: 3, step: upkeep}}]
always: [A.life==15]
---
id: r686-quiet-contemplation
title: The Contemplation is paid on resolution
source: Quiet Contemplation ruling of 2014-09-20
rules: ["118.12"]
board:
  A: {battlefield: [Quiet Contemplation, {card: Island, as: i, tapped: true}], hand: [{card: Shock, as: s}], mana: R}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: s, targets: [B], hold: true}, {untap: i}]
exactly: [{of: b.tapped, are: ['True', 'False']}]
---
id: r839-break-the-ice
title: Break the Ice asks what a land could produce
source: Break the Ice ruling of 2021-06-18
rules: ["106.7"]
board:
  A: {hand: [{card: Break the Ice, as: i}], mana: BB}
  B: {battlefield: [{card: Wastes, as: w, tapped: true}, {card: Forest, as: f}]}
play: [{cast: i, targets: [f], illegal: true}, {cast: i, targets: [w]}]
always: [w.zone=="graveyard"]
---
id: r1877-omnath
title: Omnath's mana uses the stack
source: Omnath, Locus of Creation ruling of 2020-09-25
rules: ["605.5a"]
board:
  A: {battlefield: ['Omnath, Locus of Creation'], hand: [{card: Forest, as: f}, {card: Island, as: i}]}
play: [{land: f}, {enter: i, hold: true}, {check: [A.mana()==0]}, {resolve: all}]
always: [A.mana()==4, A.life==24]
---
id: r2126-silent-blade-oni
title: The Oni's free spell takes a kicker but no evoke
source: Silent-Blade Oni ruling of 2012-06-01
rules: ["118.9a"]
board:
  A: {battlefield: [{card: Silent-Blade Oni, as: o}, 4 Mountain]}
  B: {hand: [Burst Lightning]}
play: [{attack: [[o, B]]}, {advance: main2}]
possible: [B.life==10, B.life==12]
---
id: r5193-entreat-the-angels
title: A miracle keeps its mana value
source: Entreat the Angels ruling of 2017-03-14
rules: ["202.3"]
board:
  A: {library: [{card: Entreat the Angels, as: e}, Forest], mana: WWWW}
play: [{draw: A, hold: true}, {resolve: 1}]
possible: [e.zone=="stack" and e.mana_value==7]
---
id: r7336-phthisis
title: Phthisis adds a negative power
source: Phthisis ruling of 2021-03-19
rules: ["107.1b"]
board:
  A: {hand: [{card: Phthisis, as: p}], mana: BBBBBBB}
  B: {battlefield: [{card: Elvish Warrior, as: w}, {card: Sensory Deprivation, attached: w}]}
play: [{cast: p, targets: [w]}]
always: [B.life==18]
