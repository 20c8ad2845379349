#pragma once

#include "preview/preview_board.h"
#include "project/selection.h"
#include "timeline/pressure_gauge.h"

namespace hexwright {

/// The board as it typically stands in the round that is picked on the timeline. It takes the place of the map.
class TypicalRound : public hexwright::PreviewBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline owns it")
    Q_PROPERTY(bool picked READ picked NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    TypicalRound(Document& document, Selection& selection, PressureGauge& gauge);

    void pointerPressed(const Pointer& /*pointer*/) override { leave(); }

    [[nodiscard]] bool picked() const { return m_selection.round() > 0; }
    /// A round is picked, and its board is there.
    [[nodiscard]] bool hasBoard() const { return m_boards && m_boards->boardIn(m_selection.round()) != nullptr; }
    [[nodiscard]] QString title() const;
    /// What there is to say of the round, or why it has no board.
    [[nodiscard]] QString notice() const;
    Q_INVOKABLE void leave();
    Job* job() { return &m_job; }

signals:
    void changed();

private:
    void refresh();

    Document& m_document;
    Selection& m_selection;
    PressureGauge& m_gauge;
    std::shared_ptr<const balance::TypicalBoards> m_boards;
    std::int64_t m_games = 0; ///< that they were chosen from
    int m_shown = 0;
    QString m_problem;
    Job m_job;
};

} // namespace hexwright
