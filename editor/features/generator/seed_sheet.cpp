#include "generator/seed_sheet.h"

#include "base/error.h"
#include "generate/seeds.h"

#include <map>

namespace hexwright {

void SeedSheet::fill(const MapRequest& request, std::uint64_t base)
{
    m_job.start(
        tr("Comparing seeds…"), ranked, std::tuple(request, base),
        [this](const std::vector<BoardEntry>& seeds) { setEntries(seeds); },
        [this](const QString& /*cause*/) { clear(); });
}

void SeedSheet::abandon()
{
    m_job.cancel();
    clear();
}

std::vector<BoardEntry> SeedSheet::ranked(MapRequest request, std::uint64_t base, const Progress& progress)
{
    constexpr int seeds = 12;
    std::multimap<int, BoardEntry, std::greater<>> byFairness;
    for (int done = 0; const std::uint64_t seed : generate::seedsFrom(base, seeds)) {
        progress.report(done++, seeds);
        request.recipe.seed = seed;
        Scenario map;
        try {
            map = request.mapAfter(generate::Step::Specials);
        } catch (const Error&) {
            continue; // another seed may leave room; the preview says why one does not
        }
        // Twelve pictures of a huge map would hold up the window.
        const bool pictured = std::cmp_less(map.tiles.size(), cellsOfLongWork);
        const int fairness = generate::evennessOf(map).percent;
        byFairness.emplace(fairness, BoardEntry{.key = QString::number(seed),
                                                .title = tr("%1%").arg(fairness),
                                                .text = tr("Seed %1, fairness %2%").arg(seed).arg(fairness),
                                                .board = BoardSnapshot::of(pictured ? map : Scenario())});
    }
    std::vector<BoardEntry> entries;
    entries.reserve(byFairness.size());
    for (const auto& [fairness, entry] : byFairness)
        entries.push_back(entry);
    return entries;
}

} // namespace hexwright
