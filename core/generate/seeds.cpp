#include "generate/seeds.h"

#include "base/random.h"
#include "measure/fairness.h"

namespace hexwright::generate {

std::uint64_t derivedSeed(std::uint64_t seed, int index)
{
    return deriveSeed(seed, index) % 1'000'000;
}

std::vector<std::uint64_t> seedsFrom(std::uint64_t base, int count)
{
    std::vector<std::uint64_t> seeds{base};
    for (int index = 1; std::ssize(seeds) < count; ++index) {
        if (const std::uint64_t seed = derivedSeed(base, index); std::ranges::count(seeds, seed) == 0)
            seeds.push_back(seed);
    }
    return seeds;
}

Evenness evennessOf(const ScenarioBody& map)
{
    const std::vector<SeatStanding> seats = measureFairness(map).seats;
    if (seats.size() < 2)
        return {};
    Evenness evenness;
    int measures = 0;
    int thousandths = 0;
    const auto measure = [&](Message title, auto valueOf) {
        constexpr int none = -1;
        std::vector<int> values(seats.size());
        std::ranges::transform(seats, values.begin(),
                               [&](const SeatStanding& seat) { return std::optional(valueOf(seat)).value_or(none); });
        const auto [least, most] = std::ranges::minmax(values);
        measures += most == none ? 0 : 1;
        if (least == none)
            return;
        thousandths += most == 0 ? 1000 : static_cast<int>(std::int64_t{1000} * least / most);
        evenness.spreads.push_back({std::move(title), least, most});
    };
    const auto walkTo = [](Landmark landmark) {
        return [landmark](const SeatStanding& seat) { return seat.walkTo(landmark); };
    };
    measure(Message::tr("Nearest tiles"), [](const SeatStanding& seat) { return seat.tiles; });
    measure(Message::tr("Their levels"), [](const SeatStanding& seat) { return seat.levels; });
    measure(Message::tr("Walk to an enemy"), walkTo(Landmark::Enemy));
    measure(Message::tr("Walk to a nexus"), walkTo(Landmark::Nexus));
    measure(Message::tr("Walk to a synthesizer"), walkTo(Landmark::Synthesizer));
    measure(Message::tr("Walk to a breeder"), walkTo(Landmark::Breeder));
    evenness.percent = thousandths / std::max(measures, 1) / 10;
    return evenness;
}

} // namespace hexwright::generate
