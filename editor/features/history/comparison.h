#pragma once

#include "edit/difference.h"
#include "jobs/job.h"
#include "lists/row_list.h"
#include "preview/preview_board.h"

namespace hexwright {

/// The differences between two versions of a project: as rows, and on the map of one scenario at a time.
class Comparison : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The revisions own the comparison")
    Q_PROPERTY(hexwright::PreviewBoard* board READ board CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(bool showsBefore READ showsBefore WRITE setShowsBefore NOTIFY changed)
    Q_PROPERTY(QString scenario READ scenario NOTIFY changed)
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)

public:
    using Version = Work<Project()>;

    PreviewBoard* board() { return &m_board; }
    Job* job() { return &m_job; }
    [[nodiscard]] bool showsBefore() const { return m_showsBefore; }
    void setShowsBefore(bool before);
    [[nodiscard]] QString scenario() const;

    /// The map is that of `scenario`, unless only others differ.
    void compare(Version before, Version after, const std::string& scenario);
    void clear(const QString& remark = {});
    Q_INVOKABLE void pointOut(int row);

signals:
    void changed();

private:
    struct Outcome {
        Project before;
        Project after;
        std::vector<Difference> differences;
        std::map<std::string, BoardOverlay> overlays; ///< for each scenario that differs
    };

    static Outcome compared(const Version& before, const Version& after, const Progress& progress);
    void show(Outcome outcome, const std::string& scenario);
    void showMap(const std::string& scenario);

    Outcome m_outcome;
    std::string m_scenario;
    bool m_showsBefore = false;
    QString m_remark; ///< why there are no rows
    PreviewBoard m_board;
    Job m_job;
};

} // namespace hexwright
