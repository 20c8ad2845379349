#pragma once

#include "edit/timeline_edits.h"
#include "parts/exposed.h"
#include "timeline/typical_round.h"
#include "timeline/wave_maker.h"

namespace hexwright {

/// A round on one of the layout's lines, or on the ruler above them.
struct TimelineCell {
    static constexpr int ruler = -1;

    int line = 0;
    int round = 1;

    bool operator==(const TimelineCell&) const = default;
};

/// The waves, breeders and triggers of the scenario on view, and all that can be done to them. A TimelineGrid shows it.
class Timeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::PressureGauge* gauge MEMBER gauge CONSTANT)
    Q_PROPERTY(hexwright::TypicalRound* typicalRound MEMBER typicalRound CONSTANT)
    Q_PROPERTY(hexwright::WaveMaker* maker MEMBER maker CONSTANT)
    /// The scenario has one.
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(bool hasPoints READ hasPoints NOTIFY changed)
    Q_PROPERTY(bool hasRows READ hasRows NOTIFY changed)
    Q_PROPERTY(bool hasEntries READ hasEntries NOTIFY changed)
    Q_PROPERTY(bool hasLimit READ hasLimit NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)
    Q_PROPERTY(bool ownsClipboard READ ownsClipboard NOTIFY clipboardChanged)

public:
    Timeline(Document& document, Selection& selection, FileActions& files);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Selection& selection() const { return m_selection; }
    [[nodiscard]] const TimelinePart& selected() const { return m_selection.onTimeline(); }
    [[nodiscard]] const TimelineLayout& layout() const { return m_layout; }
    [[nodiscard]] bool exists() const { return hasTimeline(m_document.scenario()); }
    [[nodiscard]] bool hasPoints() const { return m_layout.points > 0; }
    [[nodiscard]] bool hasRows() const { return !m_layout.rows.empty(); }
    [[nodiscard]] bool hasEntries() const { return !m_layout.tokens.empty(); }
    [[nodiscard]] bool hasLimit() const { return roundLimitOption(m_document.scenario()) != nullptr; }
    [[nodiscard]] int rounds() const { return m_layout.rounds; }
    [[nodiscard]] bool hasSelection() const { return !selected().empty(); }
    [[nodiscard]] static bool ownsClipboard();

    /// Where keys act, and new things go.
    [[nodiscard]] TimelineCell cursor() const { return m_cursor; }
    void setCursor(TimelineCell cell);
    /// Where Paste goes in place of the cursor.
    void setPointer(std::optional<TimelineCell> cell) { m_pointer = cell; }
    /// For the status bar. Empty while neither the pointer nor the keys are here.
    [[nodiscard]] const QString& hint() const { return m_hint; }
    void setHint(const QString& hint);

    /// Edits what is at the cursor, begins a wave there, or shows its round.
    void openAtCursor();
    /// Adds what is at the cursor to the selection, or takes it out.
    void toggleAtCursor();
    /// A row's piece on the map, or its trigger.
    void selectRow(int line);
    void selectAll();
    void move(TimelineShift shift, bool copies);
    void changeSelected(const Message& title, const std::function<void(Wave&)>& change);

    Q_INVOKABLE void beginWave() { begin(false); }
    Q_INVOKABLE void beginBoss() { begin(true); }
    Q_INVOKABLE void addTrigger();
    void setRounds(int rounds);
    /// Returns why it was refused, or nothing.
    Q_INVOKABLE QString enterRounds(const QString& typed);
    Q_INVOKABLE void cut();
    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();
    /// The copy follows the selection.
    Q_INVOKABLE void duplicate();

    Exposed<PressureGauge> gauge;
    Exposed<TypicalRound> typicalRound;
    Exposed<WaveMaker> maker;

signals:
    void changed();
    /// Before changed(), when the scenario is another one.
    void replaced();
    void cursorMoved();
    void hintChanged();
    void clipboardChanged();
    /// A trigger's form is there.
    void inspectorWanted();
    void revealRequested(hexwright::Cell cell);

private:
    void refresh();
    void followSelection();
    void begin(bool isBoss);
    /// Selects what the patch has added, but for twins.
    void add(const Patch& patch);
    [[nodiscard]] std::string pointOf(int line) const;

    Document& m_document;
    Selection& m_selection;
    TimelineLayout m_layout;
    TimelineCell m_cursor;
    std::optional<TimelineCell> m_pointer;
    QString m_hint;
};

} // namespace hexwright
