#include "balance/even/even_budget.h"
#include "balance/even/even_out.h"
#include "balance/even/start_shifter.h"
#include "balance/seat_verdict.h"
#include "generate/seeds.h"

namespace hexwright::balance {
namespace {

constexpr int mostLayoutsPlayed = 4;

/// The first four steps of a recipe, under its own seed or another.
class LayoutSource {
public:
    LayoutSource(const generate::Recipe& recipe, const Scenario& sample, const Options& ruleOptions)
        : m_recipe(recipe), m_sample(sample), m_ruleOptions(ruleOptions),
          m_name(generateMap(recipe, sample, generate::Step::Layout).name)
    {
    }

    [[nodiscard]] Scenario mapOf(std::uint64_t seed) const
    {
        generate::Recipe layout = m_recipe;
        layout.seed = seed;
        Scenario map = generateMap(layout, m_sample);
        map.name = m_name;
        for (const auto& [id, value] : m_ruleOptions)
            map.options[id] = value;
        storeRecipe(map, m_recipe);
        map.properties["generator.layoutSeed"] = '"' + std::to_string(seed) + '"';
        return map;
    }

    /// The seeds to try in turn: the recipe's own unless it is hopeless, and then others, the most promising first.
    [[nodiscard]] std::vector<std::uint64_t> seedsToPlay(const EvenOptions& options) const
    {
        constexpr int hopeless = StartShifter::oneRival * 2 / 5;
        // Walks foretell the games only where three seats or more vie for land.
        if (m_recipe.players == 2 || !m_recipe.rules->reads(TileField::Owner))
            return generate::seedsFrom(m_recipe.seed, mostLayoutsPlayed);
        const std::vector<std::uint64_t> seeds = generate::seedsFrom(m_recipe.seed, 8 + m_recipe.players);
        std::vector<std::pair<int, std::uint64_t>> misses(seeds.size());
        const bool retries = m_recipe.players <= mostSidesForRetries;
        forEachOnThreads(std::ssize(seeds), {options.threads, options.progress}, [&](std::int64_t index) {
            options.progress.report(index, std::ssize(seeds));
            const int miss = missOf(mapOf(seeds[index]), options.progress);
            misses[index] = {index == 0 && retries && miss < hopeless ? -1 : miss, seeds[index]};
        });
        options.progress.check();
        std::ranges::sort(misses);
        std::vector<std::uint64_t> best(retries ? mostLayoutsPlayed : 1);
        std::ranges::copy(misses | std::views::values | std::views::take(best.size()), best.begin());
        return best;
    }

private:
    static int missOf(const Scenario& map, const Progress& progress)
    {
        const generate::LayoutFacts site(map, {}, {});
        const MapImages symmetry = symmetryOfGround(map);
        const MapDraft draft(map, site, symmetry);
        StartShifter shifter(draft, symmetry, progress);
        std::ignore = shifter.shifted();
        return shifter.worstMiss();
    }

    const generate::Recipe& m_recipe;
    const Scenario& m_sample;
    const Options& m_ruleOptions;
    std::string m_name;
};

} // namespace

EvenedMap generateFairMap(const generate::Recipe& recipe, const Scenario& sample, const Options& ruleOptions,
                          const EvenOptions& options)
{
    const LayoutSource source(recipe, sample, ruleOptions);
    if (const std::optional<Message> obstacle = obstacleToEvening(source.mapOf(recipe.seed)))
        throw Error(*obstacle);
    const auto meritOf = [](const EvenedMap& evened) {
        return std::tuple(evened.wasPlayedOut(), evened.isFair(), !evened.after.isLopsided(), evened.after.evenness());
    };
    EvenedMap best;
    int played = 0;
    Progress left = options.progress.between(1, 20, 20);
    for (const std::uint64_t seed : source.seedsToPlay({options.threads, options.progress.between(0, 1, 20)})) {
        EvenedMap evened = evenOut(source.mapOf(seed), seed, {options.threads, left.between(0, 7, 8), true});
        left = left.between(7, 8, 8);
        evened.otherLayout = seed == recipe.seed ? std::nullopt : std::optional(seed);
        if (++played == 1 || meritOf(best) < meritOf(evened))
            best = std::move(evened);
        best.layouts = played;
        // With few wins a side, some side misses by chance on any layout.
        constexpr std::int64_t tellingWins = 40;
        const bool mayBeChance = !best.after.isLopsided() && best.after.allWins() < tellingWins * recipe.players;
        if (best.isFair() || !best.wasPlayedOut() || mayBeChance)
            break;
    }
    if (best.isFair())
        markAsFair(best.map);
    return best;
}

} // namespace hexwright::balance
