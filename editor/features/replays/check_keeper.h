#pragma once

#include "lists/row_list.h"
#include "playback/play_controller.h"
#include "project/document.h"

#include <set>

namespace hexwright {

/// "Keep as Check": turns the game on view, up to its last whole round, into a saved check of the scenario.
class CheckKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The replays own it")
    Q_PROPERTY(bool available READ available NOTIFY availableChanged)
    Q_PROPERTY(int rounds READ rounds NOTIFY draftChanged)
    Q_PROPERTY(hexwright::RowList* suggestions READ suggestions CONSTANT)

public:
    CheckKeeper(Document& document, PlayController& play);

    /// A round has been played to its end.
    [[nodiscard]] bool available() const;
    Q_INVOKABLE void propose();

    [[nodiscard]] int rounds() const { return static_cast<int>(m_record.rounds.size()); }
    /// A ticked row is `current`.
    RowList* suggestions() { return &m_suggestions; }
    Q_INVOKABLE void toggle(int row);
    /// Returns why not, or nothing once the check is kept.
    Q_INVOKABLE QString keep(const QString& name);

signals:
    void availableChanged();
    void draftChanged();
    void proposed(const QString& name);
    void kept(const QString& text);

private:
    void showSuggestions();

    Document& m_document;
    PlayController& m_play;
    RecordedGame m_record;
    std::vector<Expectation> m_suggested;
    std::set<int> m_ticked;
    RowList m_suggestions;
};

} // namespace hexwright
