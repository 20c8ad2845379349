#include "balance/even/rating.h"

#include "balance/even/even_budget.h"
#include "balance/wording.h"
#include "base/whole_root.h"
#include "sim/bots.h"

#include <bit>

namespace hexwright::balance {
namespace {

/// In per cent of an equal share.
struct ShareBand {
    std::int64_t least = 0;
    std::int64_t most = 0;
};

constexpr ShareBand fairBandFor(std::size_t sides)
{
    return sides == 2 ? ShareBand{80, 120} : ShareBand{50, 200};
}

/// Whether each side is inside, or misses by no more than so many tenths of a standard deviation.
bool allWithin(const MapRating& rating, ShareBand band, int tenths = 0)
{
    const std::int64_t all = rating.allWins();
    const std::int64_t whole = 100 * std::ssize(rating.sides);
    const auto noiseAt = [&](std::int64_t end) { return wholeRoot(all * end * (whole - end)) * tenths / 10; };
    return std::ranges::all_of(rating.sides, [&](const SideWins& side) {
        return side.wins * whole >= all * band.least - noiseAt(band.least) &&
               side.wins * whole <= all * band.most + noiseAt(band.most);
    });
}

} // namespace

std::int64_t MapRating::allWins() const
{
    std::int64_t all = 0;
    for (const SideWins& side : sides)
        all += side.wins;
    return all;
}

bool MapRating::isFair() const
{
    return allWins() > 0 && allWithin(*this, fairBandFor(sides.size()));
}

bool MapRating::isWellInside() const
{
    return allWins() > 0 && allWithin(*this, sides.size() == 2 ? ShareBand{89, 111} : ShareBand{66, 150});
}

bool MapRating::isLopsided() const
{
    // The more sides, the likelier one of them misses by chance.
    const int tenths = 10 + 2 * static_cast<int>(std::bit_width(sides.size() * sides.size()));
    return !allWithin(*this, fairBandFor(sides.size()), tenths);
}

int MapRating::evenness() const
{
    const std::int64_t all = allWins();
    const std::int64_t count = std::ssize(sides);
    if (all == 0 || count < 2)
        return 0;
    std::int64_t astray = 0;
    for (const SideWins& side : sides)
        astray += std::abs(side.wins * count - all);
    return static_cast<int>(100 - 50 * astray / (all * (count - 1)));
}

Message MapRating::text() const
{
    constexpr std::size_t mostListed = 4;
    if (allWins() == 0)
        return Message::tr("no winner");
    if (sides.size() > mostListed) {
        const auto [worst, best] = std::ranges::minmax(sides, {}, &SideWins::wins);
        return Message::tr("%1 to %2")
            .arg(percentText(shareOf(worst).value, 0))
            .arg(percentText(shareOf(best).value, 0));
    }
    // Rounding the running sum makes them add up to 100.
    std::string text;
    std::int64_t wins = 0;
    for (std::int64_t told = 0; const SideWins& side : sides) {
        wins += side.wins;
        const std::int64_t sum = (200 * wins / allWins() + 1) / 2;
        text += (text.empty() ? "" : " : ") + std::to_string(sum - std::exchange(told, sum));
    }
    return Message::verbatim(text);
}

MapRating& MapRating::operator+=(const MapRating& more)
{
    games += more.games;
    rounds += more.rounds;
    for (std::size_t index = 0; index < sides.size(); ++index)
        sides[index].wins += more.sides[index].wins;
    return *this;
}

std::optional<Message> obstacleToEvening(const ScenarioBody& map)
{
    constexpr int mostTiles = 20'000;
    if (!map.rules->isPlayable())
        return Message::tr("a layout without rules cannot be played, so it cannot be evened out");
    if (map.rules->board || map.grid != GridKind::Hex)
        return Message::tr("only territory and arena maps of hexes can be evened out");
    if (teamsOf(map).size() < 2)
        return Message::tr("it takes starts of two sides or more to even out a map");
    if (map.tiles.size() > mostTiles)
        return Message::tr("a map of more than %1 tiles is too large to be evened out").arg(mostTiles);
    return std::nullopt;
}

MapRating playRating(const Scenario& map, std::uint64_t seed, GameRange games, int threads, const Progress& progress,
                     Skill skill)
{
    if (const std::optional<Message> obstacle = obstacleToEvening(map))
        throw Error(*obstacle);
    const Batch batch(map, {.seed = seed, .lineup = Lineup{.bots = {botOf(skill)}}});
    const Tally tally = batch.play(games, {threads, progress});
    progress.check();

    MapRating rating{tally.games};
    for (const auto& [rounds, times] : tally.rounds.counts())
        rating.rounds += rounds * times;
    std::map<int, std::size_t> sideOfTeam;
    for (std::size_t index = 0; const SeatInfo& seat : batch.rules()->seats()) {
        const auto [side, isNew] = sideOfTeam.emplace(seat.team, rating.sides.size());
        if (isNew)
            rating.sides.push_back({{}, tally.wins[index]});
        rating.sides[side->second].seats.push_back(seat.seat);
        ++index;
    }
    return rating;
}

MapRating rateMap(const Scenario& map, int threads, const Progress& progress)
{
    const EvenBudget budget(map, threads, progress.between(0, 0, 1));
    MapRating rating = budget.trial;
    return rating += playRating(map, 0, {rating.games, budget.quickGames}, threads, progress);
}

} // namespace hexwright::balance
