#pragma once

#include "clashes/clash_side.h"
#include "navigation/navigator.h"
#include "store/open_clashes.h"

namespace hexwright {

/// The clashes that merges have left open in the project, as rows, and the three sides of the chosen one. One that has
/// been settled stays in the list until the next save.
class ClashDesk : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the desk")
    Q_PROPERTY(int openCount READ openCount NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(bool hasSides READ hasSides NOTIFY changed)
    Q_PROPERTY(bool onMap READ onMap NOTIFY changed)
    Q_PROPERTY(bool canKeepBoth READ canKeepBoth NOTIFY changed)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(hexwright::ClashSide* mine READ mine CONSTANT)
    Q_PROPERTY(hexwright::ClashSide* theirs READ theirs CONSTANT)
    Q_PROPERTY(hexwright::ClashSide* result READ result CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    /// As ClashChoice.
    enum Choice { AsItIs, Mine, Theirs, Both };
    Q_ENUM(Choice)

    ClashDesk(Document& document, FileActions& files, Navigator& navigator);

    [[nodiscard]] int openCount() const { return static_cast<int>(openClashCount(m_document.project())); }
    /// For the bar above the map. Empty if there is nothing to settle or to save.
    [[nodiscard]] QString notice() const;
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] bool hasSides() const { return m_chosen >= 0 && m_clashes[m_chosen].hasSides(); }
    [[nodiscard]] bool onMap() const { return m_chosen >= 0 && !m_clashes[m_chosen].scenario.empty(); }
    [[nodiscard]] bool canKeepBoth() const { return m_chosen >= 0 && m_clashes[m_chosen].canKeepBoth; }
    [[nodiscard]] bool hasNext() const { return openCount() > (m_chosen >= 0 && isOpen(m_clashes[m_chosen]) ? 1 : 0); }
    /// Only what was done since open().
    [[nodiscard]] bool canUndo() const { return m_onView && m_document.history().index() > m_stepsBefore; }
    ClashSide* mine() { return &m_sides.at(0); }
    ClashSide* theirs() { return &m_sides.at(1); }
    ClashSide* result() { return &m_sides.at(2); }
    Job* job() { return &m_job; }

    /// Reads the clashes; opened() follows.
    Q_INVOKABLE void open();
    Q_INVOKABLE void close();
    Q_INVOKABLE void choose(int row);
    /// The next one that is open.
    Q_INVOKABLE void chooseNext();
    // Each is one undo step.
    Q_INVOKABLE void settle(hexwright::ClashDesk::Choice choice);
    Q_INVOKABLE void settleAll(hexwright::ClashDesk::Choice choice);
    /// Settles the chosen one as it is, and shows its place in the window.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void save() { m_files.save(); }

signals:
    void changed();
    void opened();
    void hexesWanted(const std::vector<hexwright::Cell>& hexes);

private:
    [[nodiscard]] bool isOpen(const OpenClash& clash) const;
    void followFile();
    void apply(const std::vector<OpenClash>& clashes, Choice choice);
    void refresh();
    void showSides(const SidesOfClash& sides);

    Document& m_document;
    FileActions& m_files;
    Navigator& m_navigator;
    std::vector<OpenClash> m_clashes;
    std::map<std::string, Choice> m_choices; ///< the last one made, by the clash's mark
    std::set<std::string> m_marksInFile;
    std::vector<Cell> m_hexes; ///< of the chosen one
    QString m_problem;
    QString m_scenarioOnView;
    int m_chosen = -1;
    int m_stepsBefore = 0;
    bool m_onView = false;
    bool m_gitWaits = false; ///< one of git's has been settled here
    std::array<ClashSide, 3> m_sides;
    Job m_job;
};

} // namespace hexwright
