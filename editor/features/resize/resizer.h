#pragma once

#include "edit/resize.h"
#include "jobs/job.h"
#include "lists/row_list.h"
#include "model/game_type.h"
#include "parts/exposed.h"
#include "preview/preview_board.h"
#include "project/document.h"

#include <QSize>

namespace hexwright {

/// The Resize dialog: works out a resize of the scenario on view, shows it, and applies just what it showed.
class Resizer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the resizer")
    Q_PROPERTY(hexwright::PreviewBoard* board READ board CONSTANT)
    Q_PROPERTY(hexwright::RowList* losses MEMBER m_losses CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(bool dropsPieces READ dropsPieces NOTIFY changed)
    /// Pieces, ways or walls.
    Q_PROPERTY(bool losesMuch READ losesMuch NOTIFY changed)
    Q_PROPERTY(bool hasSize READ hasSize NOTIFY changed)
    Q_PROPERTY(bool hasOnlySize READ hasOnlySize NOTIFY changed)
    Q_PROPERTY(QSize size READ size NOTIFY changed)
    Q_PROPERTY(int longestSide READ longestSide NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit Resizer(Document& document);

    PreviewBoard* board() { return &m_board; }
    Job* job() { return &m_job; }
    [[nodiscard]] bool ready() const { return m_result && !(m_result->added.empty() && m_result->removed.empty()); }
    [[nodiscard]] bool dropsPieces() const;
    [[nodiscard]] bool losesMuch() const;
    /// It can be given a width and a height.
    [[nodiscard]] bool hasSize() const { return hasBoardSize(m_document.scenario()); }
    /// A board game, which has no margin to grow.
    [[nodiscard]] bool hasOnlySize() const { return m_document.scenario().rules->board.has_value(); }
    /// As it is now, within the limits.
    [[nodiscard]] QSize size() const;
    [[nodiscard]] int longestSide() const { return longestSideOf(m_document.scenario()); }

    /// `side` counts in the order of Side.
    Q_INVOKABLE void preview(int grow, int side, bool stretch);
    Q_INVOKABLE void previewSize(int width, int height);
    Q_INVOKABLE void pointOut(int loss);
    Q_INVOKABLE void apply();
    Q_INVOKABLE void close();

signals:
    void changed();
    void applied();

private:
    struct Plan {
        Resized resized;
        BoardView board;
        BoardOverlay overlay;
    };

    static Plan planned(const Scenario& scenario, const Resize& resize, const Progress& progress);
    void want(const Resize& resize);
    void refresh();
    void show(Plan plan);
    void showNothing(const QString& problem);

    Document& m_document;
    std::optional<Resize> m_wanted; ///< while the dialog is open
    std::optional<Resized> m_result;
    QString m_summary;
    QString m_problem;
    PreviewBoard m_board;
    Exposed<RowList> m_losses;
    Job m_job;
};

} // namespace hexwright
