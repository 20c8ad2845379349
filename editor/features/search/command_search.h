#pragma once

#include "lists/row_list.h"
#include "navigation/navigator.h"

namespace hexwright {

/// Finds commands by name. It reads them from the menus and the project, so nothing is listed for it.
/// A row's `text` says where the command lives and its `detail` is the shortcut.
class CommandSearch : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::RowList* withKeys READ withKeys CONSTANT)

public:
    CommandSearch(const Document& document, Navigator& navigator) : m_document(document), m_navigator(navigator) {}

    /// Those that have a shortcut, in the menus' order.
    RowList* withKeys() { return &m_withKeys; }

    /// Reads the commands as they are now, from a MenuBar.
    Q_INVOKABLE void collect(QObject* menuBar);
    /// Lists the commands that have all of the words, best first.
    Q_INVOKABLE void find(const QString& words);
    /// Whether there is such a row, and its command can be used now.
    Q_INVOKABLE bool canRun(int row) const;
    Q_INVOKABLE void run(int row);

private:
    struct Entry {
        Row row;
        std::function<void()> run;
    };

    void collectMenu(QObject& menu, const QString& outerPlace);
    void collectScenarios();
    void add(Row row, std::function<void()> run);

    const Document& m_document;
    Navigator& m_navigator;
    std::vector<Entry> m_all;
    std::vector<Entry> m_found;
    RowList m_withKeys;
};

} // namespace hexwright
