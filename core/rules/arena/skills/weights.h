#pragma once

namespace hexwright::arena::skills {

/// What the skilled bots care about, each in hundredths. A unit's might is the root of its health times its damage a
/// round, and a "blow" is the mean hit.
struct Weights {
    // What a unit is worth.
    int hero = 0;         ///< a hero's might, against another unit's
    int heroHealth = 0;   ///< each point of a hero's health, besides
    int lastLife = 0;     ///< of the game
    int punch = 0;        ///< each point of damage a round, besides
    int spareLife = 0;    ///< of a fresh hero
    int expendable = 0;   ///< a hero that has many lives to spare
    int downed = 0;       ///< of a fresh hero, over the turns that a team-mate needs to revive it
    int range = 0;        ///< what each hex adds to an attack
    int speed = 0;        ///< what each AP adds, besides its blows
    int secondWeapon = 0; ///< of its damage
    int armour = 0;       ///< of what it would take off the enemies' mean hit
    int knack = 0;        ///< of what its abilities seem to do in a round
    int passing = 0;      ///< of a bonus that does not last
    int status = 0;
    int reserve = 0; ///< a unit that there is no command point for
    int egg = 0;     ///< of what will hatch
    int anger = 0;   ///< in blows

    // What else a side has.
    int order = 0;      ///< of the unit
    int item = 0;       ///< of what it seems to do
    int itemOnSale = 0; ///< of that
    int rad = 0;        ///< of the best that it buys
    int drop = 0;       ///< of Rad in hand
    int game = 0;       ///< of a side's material
    int hold = 0;       ///< of the game, for the last round on the nexus
    int rivalHold = 0;

    // What the others' losses are worth.
    int rival = 0;
    int oneOfRivals = 0;
    int wild = 0;
    int breeder = 0;     ///< of its young
    int lastBreeder = 0; ///< of the game, where breeders are the goal
    int stake = 0;       ///< of what a death would do for the goal
    int ward = 0;        ///< the same, for one of its own
    int quarry = 0;      ///< of that, for all the health that it takes

    // Of the loss, by whether the attacker's turn comes before the victim's, with it or after it.
    int threatFirst = 0;
    int threatEven = 0;
    int threatLater = 0;
    int wildThreat = 0; ///< of those
    int heroThreat = 0; ///< of those, to a hero
    int chanceFirst = 0;
    int chanceEven = 0;
    int chanceLater = 0;
    int heroChance = 0; ///< of those, against a hero
    int stray = 0;      ///< of the damage of an attacker that has a better victim
    int orderRisk = 0;  ///< of an order that an enemy could disrupt

    // What a step nearer is worth, in blows.
    int pace = 0;
    int urgency = 0;   ///< more, by the round limit
    int lead = 0;      ///< more, for a side that has all the material
    int boldness = 0;  ///< of the threats, which it no longer heeds by the round limit
    int mission = 0;   ///< towards a place that wins, in hundredths of the game
    int hunt = 0;      ///< more towards a quarry, in hundredths of its stake
    int nexusStep = 0; ///< more towards the nexus
    int errandStep = 0;
    int errand = 0;      ///< of what an errand brings
    int shopping = 0;    ///< of that, for a shop
    int company = 0;     ///< towards its hero or a team-mate
    int heroCompany = 0; ///< a hero's, towards a team-mate or its own units
};

} // namespace hexwright::arena::skills
