#include "undo/undo_list.h"

namespace hexwright {

UndoList::UndoList(Document& document, const FileActions& files) : m_document(document), m_files(files)
{
    // The stack signals at every move of a stroke, and the list needs only its end.
    connect(&document, &Document::historyChanged, this, [this] {
        if (!m_document.inGesture())
            refresh();
    });
    connect(&document, &Document::gestureEnded, this, &UndoList::refresh);
    connect(&files, &FileActions::pathChanged, this, &UndoList::refresh);
    refresh();
}

void UndoList::refresh()
{
    const QUndoStack& history = m_document.history();
    const int saved = m_files.path().isEmpty() ? -1 : history.cleanIndex();
    std::vector<Row> rows;
    for (int steps = 0; steps <= history.count(); ++steps) {
        rows.push_back({.key = QString::number(steps),
                        .title = steps == 0 ? tr("Before any change") : history.text(steps - 1),
                        .detail = steps == saved ? tr("saved") : QString(),
                        .current = steps == history.index(),
                        .inactive = steps > history.index()});
    }
    setRows(rows);
    emit refreshed();
}

} // namespace hexwright
