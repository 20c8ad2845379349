#pragma once

#include "lists/row_list.h"
#include "navigation/navigator.h"

namespace hexwright {

/// Finds commands and the project's things by name. It reads them from the menus and the project, so nothing is listed
/// for it. A row's `text` says what it is or where it lives, and its `detail` is a command's shortcut.
class CommandSearch : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::RowList* withKeys READ withKeys CONSTANT)
    Q_PROPERTY(int leftOut MEMBER m_leftOut NOTIFY found)

public:
    CommandSearch(Document& document, Selection& selection, Navigator& navigator)
        : m_document(document), m_selection(selection), m_navigator(navigator)
    {
    }

    /// Those that have a shortcut, in the menus' order.
    RowList* withKeys() { return &m_withKeys; }

    /// Reads the project as it is now, and the commands from a MenuBar.
    Q_INVOKABLE void collect(QObject* menuBar);
    /// Lists the best of those that have all of the words.
    Q_INVOKABLE void find(const QString& words);
    /// Whether there is such a row, and its command can be used now.
    Q_INVOKABLE bool canRun(int row) const;
    Q_INVOKABLE void run(int row);

signals:
    void found();
    // After going there.
    void cardReached();
    void placeReached(hexwright::Cell cell);

private:
    struct Entry {
        Row row;
        std::function<void()> run;
        QString name;  ///< its title, as it is searched
        QString words; ///< all that it can be found by
    };

    void collectMenu(QObject& menu, const QString& outerPlace);
    void collectProject();
    void collectMap(const ProjectScenario& scenario);
    void add(Row row, std::function<void()> run, const QString& alias = {});
    /// Adds something that is gone to, from any page or game.
    void addPlace(Row row, std::function<void()> go, const QString& alias = {});

    Document& m_document;
    Selection& m_selection;
    Navigator& m_navigator;
    std::vector<Entry> m_all;
    std::vector<std::size_t> m_found;
    int m_leftOut = 0; ///< how many more have the words
    RowList m_withKeys;
};

} // namespace hexwright
