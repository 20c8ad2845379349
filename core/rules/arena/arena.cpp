#include "rules/arena/arena.h"

#include "rules/arena/arena_match.h"
#include "rules/arena/bots/builder.h"
#include "rules/arena/bots/rush.h"
#include "rules/arena/bots/strength.h"
#include "rules/arena/engine/setup.h"
#include "rules/arena/presenter.h"
#include "rules/arena/script_player.h"
#include "rules/arena/text/notation.h"

namespace hexwright::arena {
namespace {

/// A bot decides from the visible state and its own dice alone.
template <Action (*Decide)(const State&, Random&)>
std::unique_ptr<Agent> makeArenaBot(const RuleSet& /*rules*/, std::uint64_t seed)
{
    return makePolicyBot(seed, [](const Match& match, int /*seat*/, Random& random) {
        return Decide(ArenaMatch::stateOf(match), random);
    });
}

struct ArenaHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return builderAction(ArenaMatch::stateOf(match), random);
    }
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        return prospectsOf(ArenaMatch::stateOf(match), seat);
    }
};

class ArenaRules final : public RuleSet {
public:
    explicit ArenaRules(const Scenario& scenario) : m_definition(scenario), m_board(emptyBoard(m_definition))
    {
        for (const int index : m_definition.starts) {
            const Piece& start = scenario.pieces[index];
            m_seats.push_back({start.seat, m_board.seats[start.seat].team, heroesOf(start), start.loadout});
        }
    }

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const override
    {
        Chance chance = dealChance(m_definition, seed);
        State opening = setUp(m_board, chance, picks);
        return std::make_unique<ArenaMatch>(std::move(opening), std::move(chance));
    }

    [[nodiscard]] std::string actionText(const Action& action) const override
    {
        return notationOf(m_definition, action);
    }

    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(m_definition, seat, text);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return std::make_unique<ScriptPlayer>(m_definition, script, seat);
    }

private:
    Definition m_definition;
    State m_board;
    ArenaPresenter m_presenter{m_definition};
    ArenaHints m_hints;
    std::vector<SeatInfo> m_seats;
};

} // namespace

std::vector<BotInfo> arenaBots()
{
    return {BotInfo{"builder", Message::tr("Earns Rad, orders and guards drones, buys, evolves, and then fights."),
                    makeArenaBot<builderAction>},
            BotInfo{"rush", Message::tr("Goes for the nearest enemy."), makeArenaBot<rushAction>}};
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<ArenaRules>(scenario);
}

} // namespace hexwright::arena
