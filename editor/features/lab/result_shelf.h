#pragma once

#include "balance/any_result.h"
#include "file_menu/file_actions.h"
#include "store/results.h"

namespace hexwright {

/// The results and revisions in the project's file. A result is kept with the revision that was played, so one of an
/// edited scenario waits for the save.
class ResultShelf : public QObject {
    Q_OBJECT

public:
    explicit ResultShelf(FileActions& files);

    /// Oldest first, as of the last listed().
    [[nodiscard]] const std::vector<KeptResult>& results() const { return m_listing.results; }
    [[nodiscard]] const std::vector<Revision>& revisions() const { return m_listing.revisions; }
    /// Why the file could not be read or written.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] bool anyWaiting() const { return !m_waiting.empty(); }
    Job* job() { return &m_job; }

    void keep(balance::PacedResult played);
    void drop(qint64 number);
    /// Others may have written to the file.
    void list();

signals:
    void listed();
    void batchPlayed(const std::shared_ptr<const hexwright::balance::BatchResult>& batch);

private:
    using Waiting = std::vector<std::shared_ptr<const balance::PacedResult>>;

    struct Listing {
        std::vector<KeptResult> results;
        std::vector<Revision> revisions;
        Waiting kept;
    };

    void visitFile(std::optional<qint64> dropped);

    FileActions& m_files;
    Waiting m_waiting;
    Listing m_listing;
    QString m_problem;
    Job m_job;
};

} // namespace hexwright
