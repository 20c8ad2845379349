#pragma once

#include "generator/map_request.h"
#include "jobs/job.h"
#include "lists/keyed_list.h"
#include "preview/thumbnail.h"

namespace hexwright {

/// Twelve seeds for one request, the fairest first. A row's key is its seed.
class SeedSheet : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The generator owns it")
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    Job* job() { return &m_job; }

    /// With `base`, and eleven seeds that come from it.
    void fill(const MapRequest& request, std::uint64_t base);
    /// Empties it, and ends the work.
    void abandon();

private:
    static std::vector<BoardEntry> ranked(MapRequest request, std::uint64_t base, const Progress& progress);

    Job m_job;
};

} // namespace hexwright
