#include "model/design_aids.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "rules/board/square_match.h"
#include "sim/objectives.h"
#include "sim/time_control.h"

namespace hexwright::cache {
namespace {

using namespace board;

constexpr Verb takeVerb{"take", 1};
enum class CacheEvent : std::uint8_t { Take = firstGameEvent };

class CacheMatch final : public CopyableMatch<CacheMatch, SquareMatch> {
public:
    static constexpr std::array verbs{takeVerb};

    explicit CacheMatch(const Layout& layout) : CopyableMatch(layout) {}

    [[nodiscard]] BoardView view() const override
    {
        BoardView view = viewWith(TokenKind::Pawn, {});
        if (at(layout().box.min) == Occupant::Blocked)
            view.poison.reset();
        return view;
    }

private:
    void addLegalActions(int seat, std::vector<Action>& actions) const override
    {
        anyHolding(Occupant::Nothing, [&](Cell cell) {
            actions.push_back(actionOf(takeVerb, seat, cell, cell));
            return false;
        });
    }

    [[nodiscard]] Refusal judge(const Action& action) const override
    {
        if (!takeVerb.isOf(action))
            return Refusal::NoSuchAction;
        return at(action.at) == Occupant::Nothing ? Refusal::None : Refusal::NoCell;
    }

    void play(const Action& action, EventSink* sink) override
    {
        Event event = eventOf(CacheEvent::Take, mover(), action.at, action.at);
        for (int r = action.at.r; r <= layout().box.max.r; ++r) {
            for (int q = action.at.q; q <= layout().box.max.q; ++q) {
                event.amount += at({q, r}) == Occupant::Nothing ? 1 : 0;
                block({q, r});
            }
        }
        if (sink != nullptr)
            sink->record(event);
    }

    /// Taking the corner takes everything. So the last cell loses, which also settles a board without its corner.
    [[nodiscard]] std::optional<int> decidedWinner() const override
    {
        return anyHolding(Occupant::Nothing, [](Cell /*cell*/) { return true; }) ? std::nullopt
                                                                                 : std::optional(mover());
    }
};

struct CachePresenter final : BoardPresenter {
    [[nodiscard]] Message narrate(const Event& event) const override
    {
        if (event.type == CacheEvent::Take)
            return Message::tr("Seat %1 takes at %2. Cells gone: %3")
                .arg(event.subject.seat)
                .arg(cellText(event.at))
                .arg(event.amount);
        return BoardPresenter::narrate(event);
    }
    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {Message::tr("Take turns to take a cell. Every cell that is neither above it nor to its left goes with "
                            "it. Whoever takes the marked corner, or the last cell, loses.")};
    }
    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override
    {
        const CacheMatch& game = CacheMatch::of(match);
        const int left = game.countOf(Occupant::Nothing);
        const auto most = static_cast<int>(std::ranges::count(game.layout().opening, Occupant::Nothing));
        const Gauge cells{Message::tr("Cells left: %1 of %2").arg(left).arg(most), left, most};
        return {Objective{Objective::Kind::Win,
                          Message::tr("Make the other side take the marked corner, or the last cell"),
                          {cells}}};
    }

    [[nodiscard]] TurnWords turnWords(const Match& /*match*/, int seat, std::optional<Cell> /*chosen*/) const override
    {
        return {Message::tr("Seat %1: take a cell, with all to its right and below").arg(seat)};
    }
    [[nodiscard]] ActionInfo info(const Match& /*match*/, const Action& action) const override
    {
        return {.offer = Offer::Direct, .title = Message::tr("Take at %1").arg(cellText(action.at))};
    }
    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell /*by*/, Cell at) const override
    {
        return whyRefused(match, actionOf(takeVerb, seat, at, at));
    }
};

struct CacheHints final : SearchHints {
    /// Not the corner, while there is anything else.
    [[nodiscard]] Action playoutAction(const Match& match, int seat, Random& random) const override
    {
        const CacheMatch& game = CacheMatch::of(match);
        const bool choice = game.countOf(Occupant::Nothing) > 1;
        Action action = randomAction(match, seat, random);
        while (choice && action.at == game.layout().box.min)
            action = randomAction(match, seat, random);
        return action;
    }
};

[[maybe_unused]] void reportUnits(const Scenario& scenario, const checks::Report& report)
{
    board::reportStrayPieces(scenario, report, true,
                             Message::tr("Cache has no pieces; remove cells to shape its board"));
}

void markPoison(BoardView& view, const ScenarioBody& scenario)
{
    if (const Cell corner = scenario.tiles.bounds().min; board::isRegular(scenario) && scenario.hasGround(corner))
        view.poison = corner;
}

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    addBoardRules(book, scenario, Message::tr("Make the other side take the marked corner, or else the last cell."),
                  {RuleEntry{Message::tr("Take"),
                             Message::tr("Choose a cell that is not taken. Mark it as taken, with every cell that is "
                                         "neither above it nor to its left.")}});
}

} // namespace

GameType gameType()
{
    GameType type = board::boardGame(
        "cache", Message::tr("Cache"), GridKind::Square,
        eventTable({{CacheEvent::Take, "take", Message::tr("Cells taken"), EventKind::IsAction | EventKind::Enters}}));
    type.pieces.clear();
    addClockOptions(type, {20, 5});
    if constexpr (withDesignAids) {
        type.checks = {board::wrongGrid,
                       board::tooLarge,
                       {"board.cache-pieces", CheckWeight::StopsPlay, reportUnits, "piece.off-map"},
                       board::unusedPieces};
    }
    type.samples = {"boards/stack.json", "boards/reserve.json", "boards/cascade.json", "boards/staircase.json"};
    type.addToView = markPoison;
    type.addTokens = [](TokenSupply& supply, const Scenario& scenario) {
        board::addMarkers(supply, scenario, Message::tr("Taken"));
    };
    type.addRules = addTableRules;
    type.makeRules = makeRules<RulesOf<CacheMatch, CachePresenter, CacheHints>>;
    return type;
}

} // namespace hexwright::cache
