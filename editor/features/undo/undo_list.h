#pragma once

#include "file_menu/file_actions.h"
#include "lists/row_list.h"

namespace hexwright {

/// The states that undo and redo can reach, oldest first. A row's number is its number of steps.
class UndoList : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(int current READ current NOTIFY refreshed)

public:
    UndoList(Document& document, const FileActions& files);

    [[nodiscard]] int current() const { return m_document.history().index(); }

signals:
    void refreshed();

private:
    void refresh();

    Document& m_document;
    const FileActions& m_files;
};

} // namespace hexwright
