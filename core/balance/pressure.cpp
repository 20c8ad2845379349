#include "balance/pressure.h"

#include "balance/ledger_figures.h"
#include "balance/wording.h"

#include <cmath>

namespace hexwright::balance {
namespace {

std::map<int, RoundShares> sharesByRound(const std::map<Ledger::Pair, std::int64_t>& counts, const Ledger& ledger)
{
    std::map<int, RoundShares> shares;
    for (const auto& [key, games] : counts)
        shares[key.first][key.second] = meanOf(games, ledger.rounds.at(key.second - 1).games);
    return shares;
}

/// The first few, and one of each of several lengths up to the longest.
std::set<std::int64_t> gamesToChooseFrom(const BatchResult& result)
{
    constexpr std::int64_t firstFew = 8;
    const Tally& tally = result.tally;
    std::set<std::int64_t> games;
    for (std::int64_t game = 0; game < std::min(firstFew, tally.games); ++game)
        games.insert(result.shard.of(result.plan.games).first + game);
    for (const double share : {0.5, 0.75, 0.9, 1.0})
        games.insert(tally.firstGameOfLength.at(tally.rounds.percentile(share)));
    return games;
}

/// One game, round by round, at the moments at which a LedgerKeeper looks.
struct WatchedGame {
    std::vector<BoardView> boards;
    std::vector<double> wildHealth;

    WatchedGame(const Batch& batch, std::int64_t number, const Progress& progress)
    {
        Playback game(batch.rules(), batch.setupOf(number));
        while (std::ssize(boards) < Ledger::mostRounds && game.stepOnce()) {
            progress.check();
            const Moment now = game.match().moment();
            if (now.round > std::ssize(boards) && (now.seats != 0 || now.roundOver)) {
                boards.push_back(game.match().view());
                wildHealth.push_back(static_cast<double>(game.match().wildForce().health));
            }
        }
    }

    /// A round costs as much as its pressure is off the mean, and more where most games differ in having it at all.
    [[nodiscard]] double distanceFrom(const Pressure& pressure) const
    {
        const double peak = std::max(std::ranges::max(pressure.rounds, {}, &RoundPressure::wildHealth).wildHealth, 1.0);
        double distance = 0;
        for (std::size_t index = 0; const RoundPressure& round : pressure.rounds) {
            distance +=
                index < wildHealth.size()
                    ? round.going * std::abs(wildHealth[index] - round.wildHealth) / peak + (1 - round.going) / 2
                    : round.going / 2;
            ++index;
        }
        return distance;
    }
};

} // namespace

Pressure pressureOf(const BatchResult& result)
{
    const Ledger& ledger = result.tally.ledger;
    if (ledger.rounds.empty())
        return {};
    Pressure pressure{.games = ledger.rounds.front().games,
                      .triggers = sharesByRound(ledger.triggered, ledger),
                      .breeders = sharesByRound(ledger.bred, ledger)};
    for (const RoundCounts& round : ledger.rounds) {
        pressure.rounds.push_back({meanOf(round.games, pressure.games), meanOf(round.lost, pressure.games),
                                   meanOf(round.wildFigures, round.games), meanOf(round.wildHealth, round.games),
                                   meanOf(round.healthLost, round.games)});
    }
    return pressure;
}

Message describeRound(const Pressure& pressure, int round)
{
    if (round < 1 || round > std::ssize(pressure.rounds))
        return pressure.games == 0 ? Message() : Message::tr("No game has lasted until round %1.").arg(round);
    const RoundPressure& then = pressure.rounds[round - 1];
    Message text = Message::tr("Round %1 typically has %2 wild figures on the board, with %3 health in all, and costs "
                               "the players %4 health.")
                       .arg(round)
                       .arg(decimalText(then.wildFigures))
                       .arg(decimalText(then.wildHealth, 0))
                       .arg(decimalText(then.healthLost));
    const auto add = [&](Message sentence, double share) {
        const bool looksWhole = share < 1 && (share < 0.01 || share > 0.99);
        text = Message::tr("%1 %2").arg(text).arg(std::move(sentence).arg(percentText(share, looksWhole ? 1 : 0)));
    };
    if (then.going < 1)
        add(Message::tr("%1 of games last this long."), then.going);
    if (then.lost > 0)
        add(Message::tr("%1 of games are lost in it."), then.lost);
    return text;
}

TypicalBoards::TypicalBoards(const BatchResult& result, const Progress& progress, const Scenario* withArt)
{
    const Pressure pressure = pressureOf(result);
    if (pressure.rounds.empty())
        return;
    const Batch batch(withArt != nullptr ? *withArt : *result.scenario, result.plan);
    std::vector<double> distances; // of the game that each round is taken from
    for (const std::int64_t number : gamesToChooseFrom(result)) {
        WatchedGame game(batch, number, progress);
        const double distance = game.distanceFrom(pressure);
        m_rounds.resize(std::max(m_rounds.size(), game.boards.size()));
        distances.resize(m_rounds.size(), std::numeric_limits<double>::infinity());
        for (std::size_t index = 0; index < game.boards.size(); ++index) {
            if (distance < distances[index]) {
                distances[index] = distance;
                m_rounds[index] = {number, std::move(game.boards[index])};
            }
        }
    }
}

} // namespace hexwright::balance
