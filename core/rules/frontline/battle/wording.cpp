#include "rules/frontline/battle/wording.h"

#include "rules/frontline/battle/battle.h"
#include "rules/frontline/wording.h"
#include "sim/real_time.h"

namespace hexwright::frontline::battle {
namespace {

RuleSection rulesOfPlay(const Settings& settings, const BattleSettings& battle)
{
    RuleSection play{Message::tr("The battle")};
    play.add(Message::tr("Mines"),
             Message::tr("Ore tiles that touch are one mine. Troops take it by being within %1 squares for %2 seconds "
                         "while no enemy is, and it stays yours when they leave.")
                 .arg(mineRadius)
                 .arg(battle.takeSeconds));
    play.add(
        Message::tr("Building"),
        Message::tr("Every %1 seconds you gain %2 ore, and %3 for each ore tile that you hold. A new troop appears "
                    "at your headquarters and walks to its rally point. You may have %4.")
            .arg(battle.paySeconds)
            .arg(settings.baseIncome)
            .arg(settings.oreIncome)
            .arg(battle.mostTroops));
    play.continueIf(battle.reserves > 0,
                    Message::tr("Reserves add %1 ore for every 100 morale that you have lost more than the other side.")
                        .arg(battle.reserves));
    play.add(Message::tr("Orders"),
             Message::tr("Both sides act at once, and an order stands until it is changed. A troop that is sent to a "
                         "place fights the enemies ahead of it, and then guards the place. One that is sent at an "
                         "enemy hunts it."));
    play.add(Message::tr("Retreat"),
             Message::tr("A troop that is sent to its own headquarters runs there at %1% of its speed, and does not "
                         "fight on the way. Within %2 squares of it, a troop heals fully in %3 seconds, while no enemy "
                         "is as near to it.")
                 .arg(retreatPercent)
                 .arg(yardRadius)
                 .arg(healSeconds));
    play.add(Message::tr("Fighting"),
             Message::tr("A troop deals its attack, and %1% more to one that it beats, less armour. Walls stop shots. "
                         "Slow ground, such as woods, halves their damage. A headquarters shoots for %2 a second.")
                 .arg(settings.counterBonus)
                 .arg(battle.headquartersAttack));
    return play;
}

} // namespace

Facts battleFiguresOf(const BattleSettings& battle, const Troop& troop, const Traits& traits)
{
    const int reload = troop.stats.reload;
    Facts figures{Message::tr("%1 HP").arg(healthOf(battle, troop, traits)),
                  Message::tr("attack %1 every %2.%3 s").arg(troop.stats.attack).arg(reload / 10).arg(reload % 10),
                  Message::tr("speed %1").arg(speedOf(troop, traits))};
    if (troop.range > 1)
        figures.push_back(Message::tr("shoots %1 squares").arg(reachOf(troop)));
    if (troop.armour > 0)
        figures.push_back(Message::tr("armour %1").arg(troop.armour));
    if (troop.stats.siege != 100)
        figures.push_back(Message::tr("%1 to a headquarters").arg(troop.siegeDamage()));
    if (troop.stats.setsUp)
        figures.push_back(Message::tr("reloads after a step"));
    return figures;
}

Facts battleTraitsOf(const BattleSettings& battle, const Traits& traits)
{
    Traits asInTurns = traits;
    asInTurns.march = asInTurns.mending = 0;
    asInTurns.outposts = false;
    Facts sentences = traitsOf(asInTurns);
    if (traits.march > 0)
        sentences.push_back(Message::tr("Its troops are %1% faster").arg(std::int64_t{traits.march} * marchPercent));
    if (traits.mending > 0)
        sentences.push_back(Message::tr("Its troops regain %1 health in %2 seconds, wherever they are")
                                .arg(std::int64_t{traits.mending} * battle.toughness)
                                .arg(battle.paySeconds));
    if (traits.outposts)
        sentences.push_back(Message::tr("Its new troops appear at its safe mine nearest to the rally point"));
    if (traits.drill != 100)
        sentences.push_back(Message::tr("Its troops have %1% of the usual health").arg(traits.drill));
    if (traits.morale != 100)
        sentences.push_back(Message::tr("It begins with %1% of the usual morale").arg(traits.morale));
    return sentences;
}

Rulebook rulesOfBattle(const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    const BattleSettings battle = battleOptions().readUsable(scenario.options);
    Rulebook book;
    book.goal.add(Message::tr("To win"),
                  Message::tr("Break the other side’s morale of %1: each second it loses 1 for each ore tile that you "
                              "hold. Or destroy its headquarters, which has %2 health.")
                      .arg(battle.morale)
                      .arg(settings.headquartersHp));
    book.goal.add(
        Message::tr("Time limit"),
        Message::tr("At %1, or if both sides lose at once, the side with more morale wins. Equal morale is a draw.")
            .arg(gameTimeText(battle.totalSeconds)));
    book.setUp.add(Message::tr("Seats"),
                   Message::tr("Two play, in real time. Each start is a headquarters, and each side has %1 ore.")
                       .arg(settings.startingOre));
    book.sections.push_back(rulesOfPlay(settings, battle));
    book.sections.push_back(
        troopRules(scenario, [&](const Troop& troop) { return battleFiguresOf(battle, troop, {}); }));
    book.sections.push_back(
        nationRules(scenario, [&](const Traits& traits) { return battleTraitsOf(battle, traits); }));
    return book;
}

} // namespace hexwright::frontline::battle
