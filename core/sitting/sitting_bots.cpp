#include "sitting/sitting_bots.h"

#include "sim/bots.h"
#include "sim/real_time.h"
#include "sitting/sitting_limits.h"

namespace hexwright {

class SittingBots::SeatBot final : public BotTurn {
public:
    SeatBot(std::shared_ptr<const RuleSet> rules, std::string name, int seat, std::uint64_t seed)
        : m_rules(std::move(rules)), m_name(std::move(name)), m_seat(seat), m_seed(seed)
    {
    }

    [[nodiscard]] int seat() const { return m_seat; }
    [[nodiscard]] const std::vector<Action>& choices() const { return m_choices; }

    std::shared_ptr<const int> ask(const Match& match, int step)
    {
        if (std::exchange(m_step, step) != step) {
            m_match = match.clone();
            m_choices.clear();
        }
        return m_loan = std::make_shared<const int>(step);
    }

    std::shared_ptr<const int> endLoan() { return std::exchange(m_loan, nullptr); }

    void think(const std::function<bool()>& mustStop) override
    {
        if (!m_match)
            return;
        m_mustStop = &mustStop;
        std::vector actions{choose()};
        while (std::ssize(actions) < limits::ordersOfACall && tickGoesOnAfter(actions.back()))
            actions.push_back(choose());
        if (!stopped())
            m_choices = std::move(actions);
        m_match.reset();
    }

private:
    [[nodiscard]] bool stopped() const { return *m_mustStop && (*m_mustStop)(); }

    bool tickGoesOnAfter(const Action& action)
    {
        return isRealTime(*m_rules) && m_rules->presenter().info(*m_match, action).offer != Offer::EndTurn &&
               m_match->apply(action, nullptr) && m_match->moment().awaits(m_seat);
    }

    /// People wait for it, so one that is at a loss takes any legal action.
    Action choose()
    {
        std::vector<Action> legal;
        try {
            if (!m_agent)
                m_agent = makeBot(*m_rules, m_name, m_seed, [this] { return stopped(); });
            return m_agent->ask(*m_match, m_seat, m_match->moment());
        } catch (const Error&) {
            m_agent.reset();
            m_match->legalActions(m_seat, legal);
        }
        return legal.front();
    }

    std::shared_ptr<const RuleSet> m_rules;
    std::string m_name;
    int m_seat;
    std::uint64_t m_seed;
    std::unique_ptr<Agent> m_agent;
    const std::function<bool()>* m_mustStop = nullptr; ///< while it thinks
    std::unique_ptr<Match> m_match;                    ///< until it has thought
    int m_step = -1;
    std::vector<Action> m_choices;
    std::shared_ptr<const int> m_loan;
};

SittingBots::SittingBots(std::shared_ptr<const RuleSet> rules, std::uint64_t gameSeed)
    : m_rules(std::move(rules)), m_gameSeed(gameSeed)
{
}

SittingBots::~SittingBots() = default;

std::unique_ptr<BotTurn> SittingBots::lend(const SittingGame& game)
{
    for (const auto& [seat, player] : game.players()) {
        if (player == personPlayer || !game.awaits(seat))
            continue;
        if (const auto lentAt = m_lentAt[seat].lock(); lentAt && *lentAt == game.stepOf(seat))
            continue;
        std::unique_ptr<SeatBot> bot = std::exchange(m_idle[seat], nullptr);
        if (!bot)
            bot = std::make_unique<SeatBot>(m_rules, player, seat, botSeed(m_gameSeed, seat));
        m_lentAt[seat] = bot->ask(game.match(), game.stepOf(seat));
        return bot;
    }
    return nullptr;
}

std::vector<Action> SittingBots::takeBack(std::unique_ptr<BotTurn> turn, const SittingGame& game)
{
    if (!turn)
        return {};
    std::unique_ptr<SeatBot> bot(static_cast<SeatBot*>(turn.release()));
    const int seat = bot->seat();
    const std::shared_ptr<const int> loan = bot->endLoan();
    if (loan != m_lentAt[seat].lock() || *loan != game.stepOf(seat) || bot->choices().empty())
        return {};
    return (m_idle[seat] = std::move(bot))->choices();
}

} // namespace hexwright
