#include "rules/cache/cache.h"

#include "rules/board/board_rules.h"
#include "rules/board/square_match.h"

namespace hexwright::cache {
namespace {

using namespace board;

class CacheMatch final : public Copying<CacheMatch, SquareMatch> {
public:
    explicit CacheMatch(const Layout& layout) : Copying(layout)
    {
        if (countOf(Holds::First) + countOf(Holds::Second) > 0)
            throw Error(Message::tr("Cache has no pieces; remove cells to shape its board"));
    }

    void legalActions(std::vector<Action>& actions) const override
    {
        actions.clear();
        anyHolding(Holds::Nothing, [&](Cell cell) {
            actions.push_back(actionOf(Verb::Take, mover(), cell, cell));
            return false;
        });
    }

    /// Not the corner, while there is anything else.
    [[nodiscard]] Action playoutAction(Random& random) const override
    {
        const bool choice = countOf(Holds::Nothing) > 1;
        Action action = randomAction(random);
        while (choice && action.at == layout().box.min)
            action = randomAction(random);
        return action;
    }

    [[nodiscard]] ActionInfo info(const Action& action) const override
    {
        return {.offer = Offer::Direct, .title = Message::tr("Take at %1").arg(cellText(action.at))};
    }
    [[nodiscard]] Message whyNothingAt(Cell /*by*/, Cell at) const override
    {
        return objectionTo(actionOf(Verb::Take, mover(), at, at));
    }
    [[nodiscard]] TurnWords turnWords(std::optional<Cell> /*chosen*/) const override
    {
        return {Message::tr("Seat %1: take a cell, with all to its right and below").arg(mover())};
    }

    [[nodiscard]] BoardView view() const override
    {
        BoardView view = viewWith(TokenKind::Pawn, {});
        if (at(layout().box.min) == Holds::Blocked)
            view.poison.reset();
        return view;
    }

private:
    [[nodiscard]] Refusal judge(const Action& action) const override
    {
        if (verbOf(action) != Verb::Take)
            return Refusal::NoSuchAction;
        return at(action.at) == Holds::Nothing ? Refusal::None : Refusal::NoCell;
    }

    void play(const Action& action, EventSink* sink) override
    {
        Event event = eventOf(EventType::Take, mover(), action.at, action.at);
        for (int r = action.at.r; r <= layout().box.max.r; ++r) {
            for (int q = action.at.q; q <= layout().box.max.q; ++q) {
                event.amount += at({q, r}) == Holds::Nothing ? 1 : 0;
                block({q, r});
            }
        }
        if (sink != nullptr)
            sink->record(event);
    }

    /// Taking the corner takes everything. So the last cell loses, which also settles a board without its corner.
    [[nodiscard]] std::optional<int> verdict() const override
    {
        return anyHolding(Holds::Nothing, [](Cell /*cell*/) { return true; }) ? std::nullopt : std::optional(mover());
    }
};

class CacheRules final : public board::BoardRules {
public:
    explicit CacheRules(const Scenario& scenario) : BoardRules(scenario, optionSpecs()), m_opening(layout()) {}

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {Message::tr("Take turns to take a cell. Every cell that is neither above it nor to its left goes with "
                            "it. Whoever takes the marked corner, or the last cell, loses.")};
    }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }

    CacheMatch m_opening;
};

} // namespace

std::span<const OptionSpec> optionSpecs()
{
    static const std::vector<OptionSpec> specs = board::withClockOptions({}, {20, 5});
    return specs;
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<CacheRules>(scenario);
}

} // namespace hexwright::cache
