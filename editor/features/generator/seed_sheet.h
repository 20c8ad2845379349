#pragma once

#include "generator/map_order.h"
#include "jobs/job.h"
#include "lists/row_list.h"

namespace hexwright {

/// Twelve seeds for one order, the fairest first. A row's key is its seed.
class SeedSheet : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The map maker owns it")
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(QVariantMap boards MEMBER m_boards NOTIFY filled)

public:
    Job* job() { return &m_job; }

    /// With `base`, and eleven seeds that come from it.
    void fill(const MapOrder& order, std::uint64_t base);
    void clear();

signals:
    void filled();

private:
    struct Candidate {
        std::uint64_t seed = 0;
        int fairness = 0;
        QVariant board;
    };

    static std::vector<Candidate> ranked(MapOrder order, std::uint64_t base, const Progress& progress);
    void show(const std::vector<Candidate>& candidates);

    QVariantMap m_boards; ///< by key, for a Thumbnail
    Job m_job;
};

} // namespace hexwright
