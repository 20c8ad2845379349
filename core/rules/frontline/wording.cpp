#include "rules/frontline/wording.h"

#include "base/word_lists.h"
#include "rules/frontline/options.h"
#include "view/fact_line.h"

namespace hexwright::frontline {

RuleSection troopRules(const Scenario& scenario, const std::function<std::vector<Message>(const Troop&)>& figures)
{
    const Army army(scenario, 0);
    RuleSection section{Message::tr("Troops")};
    const std::vector<int> common = forceOf(scenario, army, 0, {}).builds;
    for (const int index : common) {
        const Troop& troop = army.troops[index];
        std::vector facts{Message::tr("%1 ore").arg(troop.cost)};
        std::ranges::copy(figures(troop), std::back_inserter(facts));
        if (Message counters = countersOf(scenario, army, troop, common); !counters.empty())
            facts.push_back(std::move(counters));
        section.add(Message::verbatim(scenario.cards[troop.card].title()), factLine(facts));
    }
    return section;
}

RuleSection nationRules(const Scenario& scenario, const std::function<std::vector<Message>(const Traits&)>& sentences)
{
    RuleSection section{Message::tr("Nations")};
    std::set<std::string> offered;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start))
        std::ranges::copy(heroesOf(start), std::inserter(offered, offered.end()));
    for (const Card& card : scenario.cards) {
        if (card.ownKind != &nationKind() || !offered.contains(card.id))
            continue;
        const std::vector<Message> traits = sentences(nationStats().readUsable(card.stats));
        if (!traits.empty())
            section.add(Message::verbatim(card.title()), factLine(traits));
    }
    return section;
}

std::vector<Message> figuresOf(const Troop& troop, int steps)
{
    std::vector figures{Message::tr("attack %1").arg(troop.stats.attack), Message::tr("move %1").arg(steps)};
    if (troop.range > 1)
        figures.push_back(Message::tr("range %1").arg(troop.range));
    if (troop.armour > 0)
        figures.push_back(Message::tr("armour %1").arg(troop.armour));
    if (troop.stats.siege != 100)
        figures.push_back(Message::tr("%1 to a headquarters").arg(troop.siegeDamage()));
    if (troop.stats.setsUp)
        figures.push_back(Message::tr("moves or attacks, and never strikes back"));
    return figures;
}

Message countersOf(const Scenario& scenario, const Army& army, const Troop& troop, std::span<const int> rivals)
{
    std::vector<Message> prey;
    std::vector<Message> hunters;
    for (const int index : rivals) {
        const Troop& other = army.troops[index];
        if (troop.beats(other))
            prey.push_back(Message::verbatim(scenario.cards[other.card].title()));
        if (other.beats(troop))
            hunters.push_back(Message::verbatim(scenario.cards[other.card].title()));
    }
    std::vector<Message> facts;
    if (!prey.empty())
        facts.push_back(Message::tr("strong against %1").arg(commaSeparated(prey)));
    if (!hunters.empty())
        facts.push_back(Message::tr("weak against %1").arg(commaSeparated(hunters)));
    return factLine(facts);
}

std::vector<Message> traitsOf(const Traits& traits)
{
    std::vector<Message> sentences;
    const auto add = [&](int amount, Message pattern) {
        if (amount > 0)
            sentences.push_back(std::move(pattern).arg(amount));
    };
    add(traits.mining, Message::tr("Each ore tile yields %1 more"));
    add(traits.march,
        Message::tr("Its troops move %1 farther, but cannot attack once they are farther off than their own move"));
    add(traits.mending, Message::tr("Its troops regain %1 health as its turn begins"));
    add(traits.plunder, Message::tr("It gains %1% of the cost of each troop that it destroys"));
    add(traits.cover, Message::tr("Its troops take %1 less damage on ore or slow ground"));
    add(traits.flanking, Message::tr("Its attacks deal %1 more to a troop that another of its troops stands beside"));
    if (traits.outposts)
        sentences.push_back(Message::tr("It also builds on the ore that it holds"));
    return sentences;
}

Rulebook rulesOfTurns(const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    Rulebook book;
    book.rounds = settings.roundLimit;
    book.goal.add(Message::tr("To win"),
                  Message::tr("Bring the other headquarters from %1 health to none.").arg(settings.headquartersHp));
    book.goal.continueIf(settings.drain > 0,
                         Message::tr("Attack it, or hold more ore: as a side’s turn ends, its headquarters loses %1 "
                                     "for each ore tile that the other side holds more.")
                             .arg(settings.drain));
    book.goal.add(Message::tr("Round limit"),
                  Message::tr("After round %1 the healthier headquarters wins; if they are equal, the side whose "
                              "troops and ore are worth more; and then the side that moves second.")
                      .arg(settings.roundLimit));

    book.setUp.add(Message::tr("Seats"),
                   Message::tr("Two play, and seat 1 begins. Each start is a headquarters, and each side has %1 ore.")
                       .arg(settings.startingOre));
    book.setUp.continueIf(settings.secondOre > 0, Message::tr("Seat 2 has %1 more.").arg(settings.secondOre));

    RuleSection turn{Message::tr("A turn")};
    turn.add(Message::tr("Orders"),
             Message::tr("Give up to %1 orders a turn. Each builds a troop beside your headquarters, or lets one troop "
                         "move and then attack. A troop takes one order a turn, and none in the turn that it is built.")
                 .arg(settings.ordersPerTurn));
    turn.add(Message::tr("Ore"),
             Message::tr("A troop that stops on ore takes it, and it stays yours until an enemy stops there. From "
                         "round 2, your turn begins with %1 ore, and %2 for each tile that you hold.")
                 .arg(settings.baseIncome)
                 .arg(settings.oreIncome));
    turn.add(Message::tr("Moving"),
             Message::tr("Steps go along rows and columns, and past your own troops. Slow ground counts as its move "
                         "cost, but a single step is always allowed."));
    turn.add(Message::tr("Attacking"),
             Message::tr("A troop deals its attack, and %1% more to one that it beats. Armour takes its points off, "
                         "down to 1. Range is counted in steps, and one of the shortest ways must be clear of walls.")
                 .arg(settings.counterBonus));
    turn.continueIf(settings.strikeBack > 0, Message::tr("A surviving troop strikes back at an attacker beside it, "
                                                         "with %1% of its damage. All shares are rounded down.")
                                                 .arg(settings.strikeBack));
    book.sections.push_back(std::move(turn));
    book.sections.push_back(troopRules(scenario, [](const Troop& troop) {
        std::vector<Message> figures = figuresOf(troop, troop.stats.move);
        figures.insert(figures.begin(), Message::tr("%1 HP").arg(troop.hp));
        return figures;
    }));
    book.sections.push_back(nationRules(scenario, traitsOf));
    return book;
}

} // namespace hexwright::frontline
