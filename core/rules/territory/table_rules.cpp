#include "rules/territory/table_rules.h"

#include "base/word_lists.h"
#include "model/game_type.h"
#include "rules/territory/options.h"
#include "rules/territory/unit_kind.h"

namespace hexwright::territory {
namespace {

class TableRules {
public:
    explicit TableRules(const Scenario& scenario)
        : m_scenario(scenario), m_settings(optionTable().readUsable(scenario.options)), m_kinds(unitKindsOf(scenario)),
          m_teams(teamsOf(scenario))
    {
        constexpr int levelsOftenReached = 8;
        for (int level = 1; level <= std::min(levelsOftenReached, m_settings.highestLevel); ++level)
            m_levels.insert(level);
        scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) {
            m_types.insert(tile.type);
            m_levels.insert(std::max<int>(tile.level, 1));
        });
    }

    void write(Rulebook& book) const
    {
        book.rounds = m_settings.roundLimit;
        book.dice.insert(6);
        addGoal(book.goal);
        book.setUp.add(
            Message::tr("Seats"),
            Message::tr("Each player takes one, with its tokens. Its start is its home base, and it owns the "
                        "tiles with its colour and number. A tile is of level 1 unless the board shows "
                        "another, as “L3”."));
        book.setUp.add(Message::tr("Tokens"),
                       Message::tr("Units have a side for the march, and one for a garrison. Markers overrule the "
                                   "board. Tally markers count what is unfinished: steps, units, wounds and updates."));
        book.sections = {round(), orders(), marching(), claims(), terrain(), kinds(), dormantTiles()};
    }

private:
    [[nodiscard]] bool anyTile(auto holds) const
    {
        return std::ranges::any_of(m_types, [&](TileTypeIndex type) {
            const TileBehaviour tile = behaviourOf(m_scenario.tileTypes, type);
            return !tile.blocksWalking && std::invoke(holds, tile);
        });
    }

    void addGoal(RuleSection& goal) const
    {
        goal.addIf(m_teams.size() > 1, Message::tr("To win"),
                   Message::tr("Be the last team with a home base. A seat that loses its own is out."));
        for (const auto& [team, seats] : m_teams) {
            std::vector<Message> numbers;
            for (const int seat : seats)
                numbers.push_back(Message::verbatim(std::to_string(seat)));
            goal.addIf(seats.size() > 1, Message::tr("Team %1").arg(team),
                       Message::tr("Seats %1 win together. Their units cross each other’s tiles, and join each other’s "
                                   "garrisons.")
                           .arg(commaSeparated(numbers)));
        }
        goal.add(Message::tr("Time"),
                 Message::tr("If nobody has won by the end of round %1, nobody does.").arg(m_settings.roundLimit));
    }

    [[nodiscard]] RuleSection round() const
    {
        RuleSection round{Message::tr("A round"), {}, true};
        round.add(Message::tr("Order of play"),
                  Message::tr("Each seat rolls a d6, and again on a tie. The highest goes first in this round."));
        round.add(Message::tr("Update"),
                  Message::tr("Also in round 1. A home base, and an owned tile that spawns, adds as many units to its "
                              "garrison as its level. An owned tile that produces adds its level to its stockpile; if "
                              "that holds %1 × its level, it spends so much and rises one level, up to %2. A home base "
                              "that produces still spawns.")
                      .arg(m_settings.levelCost)
                      .arg(m_settings.highestLevel));
        round.continueIf(anyTile(&TileBehaviour::objective), Message::tr("An owned nexus always does both."));
        round.add(Message::tr("Orders"),
                  Message::tr("Seat by seat, each gives up to %1.").arg(m_settings.ordersPerRound));
        round.add(Message::tr("Marching"),
                  Message::tr("Seat by seat, the whole garrison of every tile with a path sets out, and all its forces "
                              "move, those that set out first before the others."));
        return round;
    }

    [[nodiscard]] RuleSection orders() const
    {
        RuleSection rules{Message::tr("Orders, each for a tile of your own")};
        rules.add(Message::tr("Rule"), Message::tr("Set it to spawn, to produce or to do nothing."));
        rules.continueIf(m_kinds.size() > 1, Message::tr("The same order may choose the kind of unit that it spawns."));
        rules.add(Message::tr("Path"),
                  Message::tr("Lead its one path to any tile, with two markers of one letter. It takes the quickest "
                              "way, whatever lies on it; roll among equal ones. It stays until it is changed or its "
                              "tile is lost."));
        rules.add(Message::tr("Halt"), Message::tr("Clear its path. Forces keep to the way that they set out on."));
        return rules;
    }

    [[nodiscard]] RuleSection marching() const
    {
        RuleSection rules{Message::tr("Marching")};
        rules.add(Message::tr("Speed"), Message::tr("Hexes a round: %1.").arg(m_settings.speed));
        rules.continueIf(
            !m_scenario.lanes.empty() && m_settings.laneSpeed > m_settings.speed,
            Message::tr("A force that starts on a lane and keeps to it goes %1.").arg(m_settings.laneSpeed));
        rules.add(Message::tr("Fighting"),
                  Message::tr("A force that enters a tile which is not its team’s trades one for one with the enemy "
                              "forces there, and then with the garrison, even an unowned one."));
        rules.add(Message::tr("Claiming"),
                  Message::tr("Those left are spent on the tile until it falls, and the rest go on. If they are too "
                              "few, mark them as claimed: that never heals, and counts for whoever comes next. A taken "
                              "tile is yours at level 1, without its rule, stockpile and path."));
        rules.add(Message::tr("Arriving"), Message::tr("Where its path ends, a force joins the garrison. Forces of one "
                                                       "kind on one hex with one goal become one."));
        return rules;
    }

    [[nodiscard]] Message unitsByLevel(int factor) const
    {
        std::vector<Message> steps;
        for (const std::int64_t level : m_levels) {
            const std::int64_t claimHp = level * (level + 1) / 2 * m_settings.claimHp * factor;
            steps.push_back(Message::tr("%2 at L%1")
                                .arg(level)
                                .arg((claimHp + m_settings.claimDamage - 1) / m_settings.claimDamage));
        }
        return Message::tr("%1.").arg(commaSeparated(steps));
    }

    [[nodiscard]] RuleSection claims() const
    {
        const bool nexuses = anyTile(&TileBehaviour::objective);
        RuleSection rules{Message::tr("Units that it takes to claim a tile")};
        rules.add(Message::tr("Plain ground"), unitsByLevel(1));
        rules.addIf(anyTile([](const TileBehaviour& tile) { return !tile.isPlain() && !tile.objective; }),
                    Message::tr("Special ground"), unitsByLevel(m_settings.specialFactor));
        rules.addIf(nexuses, Message::tr("Nexus"), unitsByLevel(m_settings.nexusFactor));
        rules.add(Message::tr("Home base"), unitsByLevel(m_settings.homeFactor));
        rules.add(Message::tr("Other levels"),
                  Message::tr("(1 + … + level) × %1 ÷ %2, times %3 on special ground, %4 on a nexus and %5 on a home "
                              "base, rounded up.")
                      .arg(m_settings.claimHp)
                      .arg(m_settings.claimDamage)
                      .arg(m_settings.specialFactor)
                      .arg(m_settings.nexusFactor)
                      .arg(m_settings.homeFactor));
        return rules;
    }

    [[nodiscard]] RuleSection terrain() const
    {
        RuleSection rules{Message::tr("Terrain")};
        for (const TileTypeIndex type : m_types) {
            const TileBehaviour tile = behaviourOf(m_scenario.tileTypes, type);
            if (tile.isPlain())
                continue;
            const Message ground =
                tile.objective ? Message::tr("It counts as a nexus.") : Message::tr("Special ground.");
            rules.add(tileTypeTitle(m_scenario.tileTypes, type),
                      tile.blocksWalking ? Message::tr("Nobody enters.") : ground);
            rules.continueIf(!tile.blocksWalking && tile.moveCost > 1,
                             Message::tr("A step onto it counts as %1 hexes; keep what is left for the next round.")
                                 .arg(tile.moveCost));
            rules.continueIf(tile.harmful, Message::tr("Unless it is its team’s, it kills %1% of a force that enters, "
                                                       "rounded up, before any fight.")
                                               .arg(m_settings.trapLoss));
        }
        return rules;
    }

    [[nodiscard]] RuleSection kinds() const
    {
        RuleSection rules{Message::tr("Kinds of unit")};
        for (const UnitKind& kind : m_kinds) {
            if (kind.card < 0)
                continue;
            rules.add(Message::verbatim(m_scenario.cards[kind.card].title()),
                      Message::tr("Cost %1, %2 HP, speed %3%.").arg(kind.cost).arg(kind.hp).arg(kind.speed));
            rules.continueIf(&kind == &m_kinds.front(),
                             Message::tr("A tile spawns these unless it has chosen others."));
            rules.continueIf(kind.carries > 0,
                             Message::tr("Each picks up %1 stockpile from its seat’s tiles on the way, "
                                         "and leaves it where its path ends.")
                                 .arg(kind.carries));
            rules.continueIf(kind.builds > 0,
                             Message::tr("Where its path ends, each is spent for %1 stockpile, and the tile rises as "
                                         "far as that pays for.")
                                 .arg(kind.builds));
        }
        rules.addIf(
            !rules.entries.empty(), {},
            Message::tr("A tile pays a unit’s cost out of its level, and keeps the rest for the next update, as "
                        "a force keeps part of a step. Fights and traps go by HP, and in a garrison the "
                        "toughest fight first. Wounds never heal, and each unit claims as one."));
        return rules;
    }

    [[nodiscard]] RuleSection dormantTiles() const
    {
        RuleSection rules{Message::tr("When a seat is out")};
        rules.addIf(std::ranges::count(m_scenario.pieces, PieceKind::Start, &Piece::kind) > 2, {},
                    Message::tr("Its units and paths leave the board, and its tiles go dormant: they do nothing, and "
                                "are crossed freely. Such a tile goes, with its level, rule and stockpile, to the seat "
                                "whose units stand on it in so many updates in a row: %1.")
                        .arg(m_settings.occupyRounds));
        return rules;
    }

    const Scenario& m_scenario;
    Settings m_settings;
    std::vector<UnitKind> m_kinds;
    std::map<int, std::set<int>> m_teams;
    std::set<TileTypeIndex> m_types;
    std::set<int> m_levels;
};

} // namespace

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    TableRules(scenario).write(book);
}

} // namespace hexwright::territory
