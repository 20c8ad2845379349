#pragma once

#include "sitting/sitting.h"
#include "sitting/sitting_game.h"

namespace hexwright {

/// Lends each seat's bot out for one choice, or in real time for all of a tick. One that does not come back with that
/// is replaced by a fresh one.
class SittingBots {
public:
    SittingBots(std::shared_ptr<const RuleSet> rules, std::uint64_t gameSeed);
    ~SittingBots();
    SittingBots(const SittingBots&) = delete;
    SittingBots& operator=(const SittingBots&) = delete;

    /// As Sitting::takeBotTurn().
    [[nodiscard]] std::unique_ptr<BotTurn> lend(const SittingGame& game);
    /// What it has chosen, if that is still wanted. Lent again for the same position, it chooses the same.
    [[nodiscard]] std::vector<Action> takeBack(std::unique_ptr<BotTurn> turn, const SittingGame& game);

private:
    class SeatBot;

    std::shared_ptr<const RuleSet> m_rules;
    std::uint64_t m_gameSeed;
    // By seat.
    std::map<int, std::unique_ptr<SeatBot>> m_idle;
    std::map<int, std::weak_ptr<const int>> m_lentAt; ///< the step, for as long as the borrower keeps the bot
};

} // namespace hexwright
