#include "rules/arena/text/table_rules.h"

#include "base/word_lists.h"
#include "model/game_type.h"
#include "rules/arena/definition.h"
#include "rules/arena/text/table_dice.h"
#include "sentences/sentences.h"
#include "view/descriptions.h"

namespace hexwright::arena {
namespace {

class TableRules {
public:
    TableRules(Rulebook& book, const Scenario& scenario)
        : m_book(book), m_scenario(scenario), m_parts(scenario), m_settings(m_parts.settings), m_glossary(scenario),
          m_titles(titlesIn(scenario.cards))
    {
    }

    void write()
    {
        m_book.rounds = m_settings.roundLimit;
        m_book.dice.insert(6); // for ties, if for nothing else
        addGoal(m_book.goal);
        addEndings(m_book.goal);
        addSetUp(m_book.setUp);
        m_book.sections = {round(), turn(), fighting()};
        addDice();
        m_book.sections.insert(m_book.sections.end(),
                               {wildTurn(), spawners(), newcomers(), terrain(), cardWordRules(m_parts), figures()});
    }

private:
    [[nodiscard]] bool hasSpawners() const { return m_parts.synthesizers || m_parts.breeders; }
    [[nodiscard]] bool hasOrders() const
    {
        return m_parts.breeders || (m_parts.synthesizers && m_parts.has(CardKind::Drone));
    }
    [[nodiscard]] bool hasWaves() const { return !m_scenario.waves.empty() || m_parts.has(EffectKind::Spawn); }
    [[nodiscard]] bool hasEvents() const
    {
        return m_settings.eventEvery > 0 && m_parts.decks.contains(DeckRole::Event);
    }
    [[nodiscard]] bool hasCommands() const { return m_parts.commandedUnits && m_settings.commandPoints > 0; }

    /// A counter's name alone does not tell how to move it.
    [[nodiscard]] Message whenOf(const Trigger& trigger) const
    {
        std::set<std::string> titles;
        for (const HeldEffect& held : effectsIn(m_scenario)) {
            if (held.effect.kind == EffectKind::Count && held.effect.name == trigger.subject && held.trigger == 0)
                titles.insert(held.card != nullptr ? held.card->title() : held.tileType->title());
        }
        std::vector<Message> counters;
        std::ranges::transform(titles, std::back_inserter(counters), Message::verbatim);
        const Message when = sentenceOf(trigger, m_glossary);
        return trigger.when != TriggerKind::Counter || counters.empty()
                   ? Message::tr("%1.").arg(when)
                   : Message::tr("%1. For how it counts, see %2.").arg(when).arg(commaSeparated(counters));
    }

    void addGoal(RuleSection& goal) const
    {
        const auto teams = teamsOf(m_scenario);
        const Message win = Message::tr("To win");
        switch (m_settings.goal) {
        case Goal::LastStanding:
            goal.addIf(teams.size() > 1, win,
                       Message::tr("Be the last team in the game. If the last ones fall together, it is a draw."));
            break;
        case Goal::Survive:
            goal.add(win, Message::tr("Still be in the game at the end of round %1.").arg(m_settings.roundLimit));
            break;
        case Goal::DestroyBreeders:
            goal.add(win, Message::tr("Destroy the last breeder. Every team that is still in then wins."));
            break;
        case Goal::HoldNexus:
            goal.add(win, Message::tr("Be the only team with a hero on a nexus at the end of a round, so many times in "
                                      "a row: %1.")
                              .arg(m_settings.holdRounds));
            break;
        }
        for (const Trigger& trigger : m_scenario.triggers) {
            const auto does = [&](EffectKind kind) {
                return std::ranges::count(trigger.effects, kind, &Effect::kind) > 0;
            };
            if (does(EffectKind::Win))
                goal.add(Message::tr("Won when"), whenOf(trigger));
            if (does(EffectKind::Lose))
                goal.add(Message::tr("Lost when"), whenOf(trigger));
        }
        for (const auto& [team, seats] : teams) {
            std::vector<Message> numbers;
            for (const int seat : seats)
                numbers.push_back(Message::verbatim(std::to_string(seat)));
            goal.addIf(seats.size() > 1, Message::tr("Team %1").arg(team),
                       Message::tr("Seats %1 win together, and their team is in while one of them is.")
                           .arg(commaSeparated(numbers)));
        }
    }

    [[nodiscard]] Message recoveryRule() const
    {
        if (m_settings.recovery == Recovery::Respawn) {
            return Message::tr("It leaves the board and loses one life of %1. With one left, it arrives on its start "
                               "before the next round’s waves, at full health and with all that it had gained. "
                               "Otherwise its seat is out, and its units and orders leave the board.")
                .arg(m_settings.heroLives);
        }
        if (m_settings.recovery == Recovery::Ally) {
            return Message::tr("Turn its token over. It lies there, safe from harm, to the end of the second round "
                               "after. If no team-mate has revived it by then, or none is standing, its seat is out, "
                               "and its units and orders leave the board.");
        }
        return Message::tr("Its seat is out, and its units and orders leave the board.");
    }

    void addEndings(RuleSection& goal) const
    {
        const bool contest = m_settings.goal == Goal::LastStanding && teamsOf(m_scenario).size() > 1;
        goal.addIf(m_parts.seats > 0, Message::tr("A hero at 0 HP"), recoveryRule());
        goal.continueIf(m_parts.seats > 0 && !contest, Message::tr("When every seat is out, all have lost."));
        goal.addIf(m_settings.goal != Goal::Survive, Message::tr("Time"),
                   Message::tr("If nobody has won by the end of round %1, nobody does.").arg(m_settings.roundLimit));
    }

    void addSetUp(RuleSection& setUp) const
    {
        setUp.add(Message::tr("Seats"),
                  Message::tr("Each player takes one: its hero’s token goes on its start, and the player takes the "
                              "hero’s card, the Rad (the money) and what it carries. Where heroes are listed with "
                              "slashes, choose one."));
        setUp.add(Message::tr("The rest"), Message::tr("Put out the pieces below. Keep the other tokens as a supply, "
                                                       "and the cards that are in no deck open for reference."));
        setUp.continueIf(!m_parts.decks.empty(), Message::tr("Lay the decks face down."));
        setUp.continueIf(m_parts.synthesizers && m_parts.decks.contains(DeckRole::Merchant),
                         Message::tr("Spread the merchant’s stock face up."));
    }

    [[nodiscard]] Message initiativeRule() const
    {
        if (m_settings.initiative == Initiative::Roll)
            return Message::tr("Each seat rolls a d6, and again on a tie. The highest goes first in this round.");
        if (m_settings.initiative == Initiative::Alternate)
            return Message::tr("Seats go by their numbers, and each round the next one begins.");
        return Message::tr("Seats go by their numbers.");
    }

    void addUpdate(RuleSection& round) const
    {
        round.add(Message::tr("Update"), Message::tr("Skip this in round 1."));
        round.continueIf(m_parts.has(Occasion::Update), Message::tr("Play the abilities of each update."));
        round.continueIf(!m_parts.effects.empty(), Message::tr("Count down all that lasts some rounds."));
        round.continueIf(m_parts.anyCard(&Card::bounty),
                         Message::tr("Take away the bounty that has lain since the round before last."));
        round.continueIf(hasSpawners(),
                         Message::tr("Turn over every spawner that is at work. One that is face up again is done, and "
                                     "its unit arrives: first the ordered ones, then the wild ones."));
        round.continueIf(m_parts.evolution, Message::tr("Turn over every egg. One that is face up again hatches, "
                                                        "before any other unit arrives."));
        round.continueIf(m_settings.income > 0, Message::tr("Each seat gets %1 Rad.").arg(m_settings.income));
    }

    [[nodiscard]] RuleSection round() const
    {
        RuleSection round{Message::tr("A round"), {}, true};
        addUpdate(round);
        round.addIf(!m_scenario.waves.empty(), Message::tr("Waves"), Message::tr("Those of this round arrive."));
        round.addIf(std::ranges::count(m_scenario.triggers, TriggerKind::Round, &Trigger::when) > 0,
                    Message::tr("Triggers"), Message::tr("Play those of this round."));
        round.addIf(hasEvents(), Message::tr("Event"),
                    m_settings.eventEvery == 1
                        ? Message::tr("From round %1 on, play the top event card.").arg(firstEventRound)
                        : Message::tr("In round %1, and then every %2 rounds, play the top event card.")
                              .arg(firstEventRound)
                              .arg(m_settings.eventEvery));
        round.addIf(m_parts.seats > 1, Message::tr("Order of play"), initiativeRule());
        round.addIf(m_parts.seats > 0, Message::tr("Heroes"), Message::tr("Each takes a turn."));
        round.addIf(hasCommands(), Message::tr("The seats’ other units"),
                    Message::tr("The seats go round in the same order. Each gives one more of its units a turn, or "
                                "passes for this round. A seat may do so for %1 of them a round.")
                        .arg(m_settings.commandPoints));
        round.addIf(m_parts.wildUnits, Message::tr("Wild units"),
                    Message::tr("They are of no seat, and the enemies of all. Any player moves them, by the list "
                                "below. Each takes a turn, the one longest on the board first. A unit that has arrived "
                                "before the heroes’ turns acts in the same round."));
        return round;
    }

    void addHeroActions(RuleSection& turn) const
    {
        turn.addIf(hasOrders(), Message::tr("Order, %1 AP").arg(orderAp),
                   Message::tr("A hero next to a spawner that has no order pays a unit’s cost in Rad, and lays its "
                               "token by the spawner, which is face up and now at work. The unit arrives there in the "
                               "second update, and is that seat’s."));
        turn.continueIf(m_parts.synthesizers && m_parts.has(CardKind::Drone),
                        Message::tr("A synthesizer makes any drone."));
        turn.continueIf(m_parts.breeders, Message::tr("A breeder makes what it spawns."));
        turn.continueIf(hasOrders() && m_settings.buildSeconds > 0,
                        Message::tr("Choose within %1 seconds, or lose the AP and that spawner for this round.")
                            .arg(m_settings.buildSeconds));
        turn.addIf(m_parts.synthesizers && m_parts.decks.contains(DeckRole::Merchant), Message::tr("Buy, no AP"),
                   Message::tr("A hero next to a synthesizer that has no order pays a card’s cost in Rad, and takes "
                               "it from the merchant’s stock."));
        turn.addIf(m_parts.has(CardKind::Item), Message::tr("Use an item, no AP"),
                   Message::tr("A hero plays an item that it carries, and discards it."));
        turn.addIf(m_parts.evolution && m_parts.commandedUnits, Message::tr("Evolve, no AP"),
                   Message::tr("In its hero’s turn, a seat picks a critter of its own, anywhere, and pays the cost of "
                               "what that evolves to."));
        turn.addIf(m_settings.recovery == Recovery::Ally, Message::tr("Revive, %1 AP").arg(reviveAp),
                   Message::tr("A hero restores a downed team-mate next to it to full health."));
    }

    [[nodiscard]] RuleSection turn() const
    {
        RuleSection turn{Message::tr("A turn")};
        turn.add({}, Message::tr("A unit has one turn a round. It spends its action points (AP) on these, in any order "
                                 "and as often as it can pay. What is left is lost."));
        turn.add(Message::tr("Step, 1 AP"),
                 Message::tr("Onto a free hex next to it: one without a wall, a unit or a spawner."));
        turn.add(Message::tr("Attack"), Message::tr("For the AP of its attack, at an enemy in range and in sight. All "
                                                    "who are not of its team are enemies."));
        turn.addIf(
            m_parts.has(Occasion::Use), Message::tr("Use an ability"),
            Message::tr("For the AP and Rad that it names. Its aim must be in range and in sight. One that costs "
                        "no AP can be tried once a turn."));
        addHeroActions(turn);
        return turn;
    }

    [[nodiscard]] RuleSection fighting() const
    {
        RuleSection rules{Message::tr("Fighting")};
        rules.add(Message::tr("Range and sight"),
                  Message::tr("Count the hexes to the target, and draw a line from centre to centre. Walls and "
                              "spawners block it; units and gaps in the map do not. A line along an edge needs only "
                              "one open side."));
        rules.add(Message::tr("Damage"), Message::tr("An attack always hits. Roll its damage, and mark that as wounds. "
                                                     "A unit dies when its wounds reach its HP."));
        rules.continueIf(m_parts.anyCard(&Card::armour),
                         Message::tr("Armour comes off each attack’s roll, and off no other damage."));
        rules.addIf(m_parts.has(CardKind::Equipment), Message::tr("Equipment"),
                    Message::tr("It adds its HP, AP and armour to its hero. If it has an attack, the hero may make "
                                "that in place of its own."));
        rules.addIf(m_parts.anyCard(&Card::push) || m_parts.has(EffectKind::Push), Message::tr("Push"),
                    Message::tr("It throws a survivor straight back by so many hexes, or pulls it, and stops before a "
                                "hex that is not free. Only the hex where it lands has an effect."));
        rules.addIf(m_parts.anyCard(&Card::bounty), Message::tr("Bounty"),
                    Message::tr("An enemy that a seat’s unit kills leaves its bounty on its hex, in Rad. Any hero that "
                                "enters takes it. It is gone in the second update."));
        rules.addIf(m_parts.anyCard([](const Card& card) { return !card.tempers.empty(); }), Message::tr("Anger"),
                    Message::tr("A hero gains one for each enemy that it kills. It has the bonuses of each temper on "
                                "its card from the moment that it reaches that anger."));
        rules.addIf(m_parts.swarms, Message::tr("Swarms"),
                    Message::tr("Swarm critters of one card and side stack, up to %1. A stack moves and attacks like "
                                "one figure. Damage goes to its most wounded member, and none carries over. A step "
                                "onto a partner that is not on a spawner merges them: all are healed, and the turn "
                                "goes on with full AP, at most twice a turn.")
                        .arg(largestSwarm));
        return rules;
    }

    void addDice()
    {
        std::vector<Roll> rolls;
        std::set<int> chances;
        rolls.reserve(m_parts.cards.size());
        for (const Card* card : m_parts.cards)
            rolls.push_back({card->minDamage, card->maxDamage});
        for (const Effect* effect : m_parts.effects) {
            if (const auto* roll = std::get_if<Roll>(&effect->amount))
                rolls.push_back(*roll);
        }
        for (const Ability* ability : m_parts.abilities)
            chances.insert(ability->chance);
        addDiceRules(m_book, rolls, chances);
        m_book.sections.back().add(Message::tr("Ties"),
                                   Message::tr("Where the rules leave several hexes or targets that are equally good, "
                                               "and no player has the choice, roll for it."));
        m_book.sections.back().continueIf(
            true, m_settings.tieOrder == TieOrder::Drawn
                      ? Message::tr("Roll too for the order of units that arrive together.")
                      : Message::tr("Units that arrive together come in the order of this sheet."));
    }

    [[nodiscard]] RuleSection wildTurn() const
    {
        RuleSection rules{Message::tr("A wild unit’s turn: again and again, the first that applies"), {}, true};
        if (!m_parts.wildUnits)
            return rules;
        rules.addIf(m_parts.anyCard([](const Card& card) {
            return card.kind == CardKind::Critter &&
                   std::ranges::count(card.abilities, Occasion::Use, &Ability::on) > 0;
        }),
                    Message::tr("Use an ability"),
                    Message::tr("The first that it can pay and aim, and each once a turn. It picks a unit as for an "
                                "attack, and a hex at or nearest to the nearest enemy. It has no Rad."));
        rules.add(Message::tr("Attack"), Message::tr("An enemy unit in range and in sight: the nearest, and of those "
                                                     "the one with the least health left. If it cannot pay, its turn "
                                                     "is over."));
        rules.addIf(m_parts.swarms, Message::tr("Merge"),
                    Message::tr("A step towards a swarm partner that its AP can reach: the nearest, and of those the "
                                "largest."));
        rules.addIf(m_parts.lanes, Message::tr("March"),
                    Message::tr("If it came with a lane, a step to that lane and along it, round whatever stands "
                                "there, towards the end that is farther from where it arrived. It stops marching for "
                                "good at that end, without a way on, or once an enemy is within a distance of %1.")
                        .arg(m_settings.laneSight));
        rules.add(Message::tr("Hunt"), Message::tr("A step along the shortest way to a hex from which it could attack "
                                                   "an enemy. If units block every way, it walks up to them."));
        return rules;
    }

    [[nodiscard]] RuleSection spawners() const
    {
        RuleSection rules{Message::tr("Spawners")};
        rules.addIf(
            m_parts.breeders, Message::tr("Breeders"),
            Message::tr("Without an order, a breeder is wild and always at work: it spawns one wild figure on its own "
                        "hex in every second update. An order wipes its progress. An enemy can attack it while no "
                        "unit stands on it, and at 0 HP it is destroyed, with any order."));
        rules.continueIf(m_parts.breeders && m_settings.wildDisruption,
                         Message::tr("While a seat’s unit is next to a wild breeder, and no wild unit is on it or next "
                                     "to it, turn it face up, and it rests."));
        rules.addIf(m_parts.synthesizers, Message::tr("Synthesizers"),
                    Message::tr("They are at work only on an order, and cannot be destroyed."));
        rules.addIf(hasOrders(), Message::tr("Losing an order"),
                    Message::tr("It is lost, with its Rad, the moment that an enemy is next to the spawner and no unit "
                                "of the payer’s team is on it or next to it. Turn the spawner face up."));
        rules.continueIf(hasOrders() && m_settings.orderGuard == OrderGuard::Any,
                         Message::tr("Without such a guard it is lost even with no enemy near."));
        rules.continueIf(hasOrders() && m_settings.orderGuard == OrderGuard::Hero,
                         Message::tr("It is also lost the moment that no hero of that team is on it or next to it."));
        return rules;
    }

    [[nodiscard]] RuleSection newcomers() const
    {
        RuleSection rules{Message::tr("Arriving")};
        rules.addIf(
            hasWaves() || hasOrders() || m_settings.recovery == Recovery::Respawn, Message::tr("Making room"),
            Message::tr(
                "A newcomer always gets its hex. Whoever stands there takes the newcomer’s lowest damage, and is "
                "pushed to the first free neighbour, clockwise from the arrow on this sheet’s map. "
                "With none free, that unit dies."));
        rules.addIf(hasWaves(), Message::tr("Waves"),
                    Message::tr("The first unit takes the spawn point, and the others the nearest free hexes. Arriving "
                                "sets off no tile."));
        rules.continueIf(
            hasWaves() && m_parts.swarms,
            Message::tr("Swarm critters come in stacks of %1, and do not merge as they arrive.").arg(largestSwarm));
        rules.addIf(
            m_parts.wildUnits && (hasWaves() || m_parts.breeders), Message::tr("Limit"),
            Message::tr("A wild unit stays away if there would be more than %1 wild figures.").arg(m_settings.wildCap));
        rules.addIf(m_parts.evolution, Message::tr("Evolving"),
                    Message::tr("The critter becomes an egg, which hatches as its next form in the second update, at "
                                "full health. An egg cannot act or guard, and any damage destroys it."));
        rules.continueIf(m_parts.evolution && m_parts.swarms,
                         Message::tr("A swarm evolves figure by figure: the most wounded goes to a free neighbour "
                                     "first, and the last stays. With no free neighbour, nothing happens."));
        return rules;
    }

    [[nodiscard]] Message whatGoesOff(const TileBehaviour& tile) const
    {
        Message effect = Message::tr("nothing happens");
        if (tile.drawsFrom && m_parts.decks.contains(*tile.drawsFrom))
            effect = Message::tr("play the top card of the deck for “%1” on it").arg(titleOf(*tile.drawsFrom));
        else if (tile.harmful)
            effect = Message::tr("it takes %1 damage").arg(m_settings.trapDamage);
        return Message::tr("When a hero or a drone enters, or a critter is forced there, %1. Then mark the tile as "
                           "spent.")
            .arg(effect);
    }

    [[nodiscard]] std::vector<Message> rulesOfTile(TileTypeIndex type) const
    {
        const TileBehaviour tile = behaviourOf(m_scenario.tileTypes, type);
        std::vector<Message> rules;
        if (tile.blocksWalking)
            rules.push_back(Message::tr("Nobody enters."));
        else if (tile.moveCost != 1)
            rules.push_back(
                Message::tr("A step onto it costs heroes and drones %1 AP, and critters 1.").arg(tile.moveCost));
        if (tile.blocksSight || tile.blocksWalking)
            rules.push_back(tile.blocksSight ? Message::tr("It blocks sight.")
                                             : Message::tr("It does not block sight."));
        if (tile.drawsFrom)
            rules.push_back(whatGoesOff(tile));
        if (tile.givesRad) {
            rules.push_back(
                Message::tr("A hero that enters gets %1 Rad. Then mark the tile as spent.").arg(m_settings.lootRad));
        }
        if (tile.objective && m_settings.goal == Goal::HoldNexus)
            rules.push_back(Message::tr("Hold it to win."));
        if (type >= firstCustomType) {
            for (const Ability& ability : m_scenario.tileTypes[type - firstCustomType].abilities)
                rules.push_back(sentenceOf(ability, m_glossary));
        }
        return rules;
    }

    [[nodiscard]] RuleSection terrain() const
    {
        RuleSection rules{Message::tr("Terrain")};
        for (const TileTypeIndex type : m_parts.tileTypes) {
            for (bool first = true; const Message& rule : rulesOfTile(type)) {
                rules.addIf(first, tileTypeTitle(m_scenario.tileTypes, type), rule);
                rules.continueIf(!std::exchange(first, false), rule);
            }
        }
        return rules;
    }

    [[nodiscard]] Message numbersOf(const Card& card) const
    {
        std::vector<Message> facts{titleOf(card.kind)};
        const auto addIf = [&](bool holds, Message fact) {
            if (holds)
                facts.push_back(std::move(fact));
        };
        const std::string damage = std::to_string(card.minDamage) +
                                   (card.maxDamage > card.minDamage ? "–" + std::to_string(card.maxDamage) : "");
        addIf(card.hp != 0, Message::tr("%1 HP").arg(card.hp));
        addIf(card.ap != 0, Message::tr("%1 AP").arg(card.ap));
        addIf(card.armour != 0, Message::tr("armour %1").arg(card.armour));
        addIf(card.maxDamage > 0,
              Message::tr("%1 damage at range %2 for %3 AP").arg(damage).arg(card.range).arg(card.attackAp));
        addIf(card.push != 0, Message::tr("push %1").arg(card.push));
        addIf(card.cost != 0, Message::tr("cost %1").arg(card.cost));
        addIf(card.bounty != 0, Message::tr("bounty %1").arg(card.bounty));
        addIf(card.swarm, Message::tr("swarm"));
        addIf(!card.spawns.empty(), Message::tr("spawns %1").arg(m_titles(card.spawns)));
        addIf(!card.evolvesTo.empty(), Message::tr("evolves to %1").arg(m_titles(card.evolvesTo)));
        return Message::tr("%1.").arg(commaSeparated(facts));
    }

    /// A card's layout may leave a number out, or show it only by an icon.
    [[nodiscard]] RuleSection figures() const
    {
        RuleSection rules{Message::tr("The numbers on the cards")};
        for (const Card* card : m_parts.cards) {
            if (isFigure(card->kind) || card->kind == CardKind::Breeder || card->kind == CardKind::Equipment)
                rules.add(Message::verbatim(card->title()), numbersOf(*card));
        }
        return rules;
    }

    Rulebook& m_book;
    const Scenario& m_scenario;
    PartsInUse m_parts;
    const Settings& m_settings;
    Glossary m_glossary;
    CardTitle m_titles;
};

} // namespace

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    TableRules(book, scenario).write();
}

} // namespace hexwright::arena
