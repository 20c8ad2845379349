#pragma once

#include "lists/row_list.h"
#include "preview/preview_board.h"

namespace hexwright {

/// One version of a clashing part: its lines, of which those that differ are marked, and its map.
class ClashSide : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns its sides")
    Q_PROPERTY(hexwright::PreviewBoard* board READ board CONSTANT)

public:
    PreviewBoard* board() { return &m_board; }

signals:
    /// Its rows and its map are new. The first row that differs is the current one.
    void shown(bool fewHexes);

private:
    PreviewBoard m_board;
};

} // namespace hexwright
