#include "generator/seed_sheet.h"

#include "base/error.h"
#include "generate/seeds.h"
#include "preview/thumbnail.h"

namespace hexwright {

void SeedSheet::fill(const MapOrder& order, std::uint64_t base)
{
    m_job.start(
        tr("Comparing seeds…"), ranked, std::tuple(order, base),
        [this](const std::vector<Candidate>& candidates) { show(candidates); },
        [this](const QString& /*cause*/) { show({}); });
}

void SeedSheet::clear()
{
    m_job.cancel();
    show({});
}

std::vector<SeedSheet::Candidate> SeedSheet::ranked(MapOrder order, std::uint64_t base, const Progress& progress)
{
    constexpr int seeds = 12;
    std::vector<Candidate> candidates;
    for (int done = 0; const std::uint64_t seed : generate::seedsFrom(base, seeds)) {
        progress.report(done++, seeds);
        order.recipe.seed = seed;
        Scenario map;
        try {
            map = order.mapAfter(generate::Step::Specials);
        } catch (const Error&) {
            continue; // another seed may leave room; the preview says why one does not
        }
        // Twelve pictures of a huge map would hold up the window.
        const bool pictured = std::cmp_less(map.tiles.size(), cellsOfLongWork);
        const int fairness = generate::evennessOf(map).percent;
        candidates.insert(std::ranges::upper_bound(candidates, fairness, std::greater(), &Candidate::fairness),
                          {seed, fairness, Thumbnail::boardOf(pictured ? map : Scenario())});
    }
    return candidates;
}

void SeedSheet::show(const std::vector<Candidate>& candidates)
{
    std::vector<Row> rows;
    m_boards.clear();
    for (const Candidate& candidate : candidates) {
        const QString seed = QString::number(candidate.seed);
        rows.push_back({.key = seed,
                        .title = tr("%1%").arg(candidate.fairness),
                        .text = tr("Seed %1, fairness %2%").arg(seed).arg(candidate.fairness)});
        m_boards[seed] = candidate.board;
    }
    setRows(rows);
    emit filled();
}

} // namespace hexwright
