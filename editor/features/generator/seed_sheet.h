#pragma once

#include "generator/map_request.h"
#include "jobs/job.h"
#include "lists/keyed_list.h"
#include "preview/thumbnail.h"

#include <atomic>

namespace hexwright {

/// Twelve seeds for one request. Their pictures come first, and then games rank them. A row's key is its seed.
class SeedSheet : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The generator owns it")
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(bool held MEMBER m_held WRITE hold NOTIFY changed)
    Q_PROPERTY(bool outdated MEMBER m_outdated NOTIFY changed)
    Q_PROPERTY(bool ranked MEMBER m_ranked NOTIFY changed)

public:
    SeedSheet();

    Job* job() { return &m_job; }

    /// With `base`, and eleven seeds that come from it.
    void fill(const MapRequest& request, std::uint64_t base);
    /// Empties it, and ends the work.
    void abandon();
    /// While it is held, rates still come in, but no seed changes its place.
    void hold(bool held);
    /// Blocks until the pictures are there.
    void wait();

signals:
    void changed();

private:
    struct Seed {
        std::uint64_t number = 0;
        Scenario map;
        BoardSnapshot picture;
    };

    /// The work fills them in turn, and leaves alone those that it has counted as done.
    struct Ratings {
        std::vector<balance::MapRating> ofSeeds;
        std::atomic<std::size_t> done = 0;
    };

    static std::vector<Seed> drawn(MapRequest request, std::uint64_t base, const Progress& progress);
    void take(std::vector<Seed> seeds);
    void rate();
    void show();

    std::vector<Seed> m_seeds;
    std::vector<std::size_t> m_order; ///< of m_seeds, as they are shown
    std::shared_ptr<Ratings> m_ratings = std::make_shared<Ratings>();
    std::size_t m_ratingsShown = 0;
    bool m_held = false;
    bool m_outdated = false; ///< the seeds on show are of an earlier request
    bool m_ranked = false;   ///< all are rated, and in order
    Job m_job;
};

} // namespace hexwright
