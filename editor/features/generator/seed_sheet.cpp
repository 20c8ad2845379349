#include "generator/seed_sheet.h"

#include "base/error.h"
#include "generate/seeds.h"
#include "qtbase/text.h"

#include <numeric>

namespace hexwright {

SeedSheet::SeedSheet()
{
    connect(&m_job, &Job::changed, this, [this] {
        if (m_ratings->done != m_ratingsShown)
            show();
    });
}

void SeedSheet::fill(const MapRequest& request, std::uint64_t base)
{
    m_outdated = true;
    m_job.start(
        tr("Comparing seeds…"), drawn, std::tuple(request, base),
        [this](std::vector<Seed> seeds) {
            take(std::move(seeds));
            rate();
        },
        [this](const QString& /*cause*/) { take({}); });
    emit changed();
}

void SeedSheet::abandon()
{
    m_job.cancel();
    take({});
}

void SeedSheet::hold(bool held)
{
    m_held = held;
    show();
}

void SeedSheet::wait()
{
    m_job.wait([this] { return !m_outdated; });
}

std::vector<SeedSheet::Seed> SeedSheet::drawn(MapRequest request, std::uint64_t base, const Progress& progress)
{
    constexpr int count = 12;
    std::vector<Seed> seeds;
    for (const std::uint64_t seed : generate::seedsFrom(base, count)) {
        progress.check();
        request.recipe.seed = seed;
        try {
            const Scenario map = request.mapAfter(generate::Step::Specials);
            // Twelve pictures of a huge map would hold up the window.
            const bool pictured = std::cmp_less(map.tiles.size(), cellsOfLongWork);
            seeds.push_back({seed, map, BoardSnapshot::of(pictured ? map : Scenario())});
        } catch (const Error&) {
            continue; // another seed may leave room; the preview says why one does not
        }
    }
    return seeds;
}

void SeedSheet::take(std::vector<Seed> seeds)
{
    m_seeds = std::move(seeds);
    m_order.resize(m_seeds.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    m_ratings = std::make_shared<Ratings>();
    m_ratings->ofSeeds.resize(m_seeds.size());
    m_outdated = false;
    show();
}

void SeedSheet::rate()
{
    // Maps that cannot be played stay unrated, and the preview says why.
    m_job.start(
        tr("Comparing seeds…"),
        [](const std::vector<Seed>& seeds, const std::shared_ptr<Ratings>& ratings, const Progress& progress) {
            for (int index = 0; index < std::ssize(seeds); ++index, ++ratings->done) {
                progress.report(index, std::ssize(seeds));
                ratings->ofSeeds[index] =
                    balance::rateMap(seeds[index].map, balance::allThreads(), progress.part(index, std::ssize(seeds)));
            }
            return true;
        },
        std::tuple(m_seeds, m_ratings), [](bool /*done*/) {});
}

void SeedSheet::show()
{
    m_ratingsShown = m_ratings->done;
    const auto placeOf = [this](std::size_t index) {
        return std::pair(index < m_ratingsShown ? -m_ratings->ofSeeds[index].evenness() : 1, index);
    };
    if (!m_held)
        std::ranges::sort(m_order, {}, placeOf);
    m_ranked = m_ratingsShown == m_seeds.size() && std::ranges::is_sorted(m_order, {}, placeOf);
    std::vector<BoardEntry> entries;
    entries.reserve(m_order.size());
    for (const std::size_t index : m_order) {
        const QString seed = QString::number(m_seeds[index].number);
        BoardEntry& entry = entries.emplace_back(BoardEntry{.key = seed, .board = m_seeds[index].picture});
        entry.title = entry.text = tr("Seed %1").arg(seed);
        if (index < m_ratingsShown && m_ratings->ofSeeds[index].allWins() > 0) {
            const balance::MapRating& rating = m_ratings->ofSeeds[index];
            entry.title = translated(rating.text());
            entry.text = tr("Seed %1: the sides win %2 in %n game(s)", nullptr, static_cast<int>(rating.games))
                             .arg(seed, entry.title);
        }
    }
    setEntries(entries);
    emit changed();
}

} // namespace hexwright
