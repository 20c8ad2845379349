pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Kit

// Shows a RowList. It is one stop for Tab, and Up and Down then pick.
ScrollList {
    id: list

    /// Marked rows are faint, where they would otherwise stand out.
    property bool dimsMarked
    readonly property RowList rows: model as RowList

    signal picked(string key)

    function pickRow(row: int) {
        if (row < 0 || row >= count)
            return;
        positionViewAtIndex(row, ListView.Contain);
        picked(rows.row(row).key);
    }

    activeFocusOnTab: true
    keyNavigationEnabled: false
    Accessible.role: Accessible.List
    Keys.onUpPressed: pickRow(rows.currentRow() - 1)
    Keys.onDownPressed: pickRow(rows.currentRow() + 1)

    delegate: ListEntry {
        required property listRow entry

        objectName: list.objectName + "." + entry.key
        width: list.width
        focusPolicy: Qt.NoFocus
        text: entry.title
        detail: entry.detail
        marked: entry.marked && !list.dimsMarked
        faint: entry.marked && list.dimsMarked
        highlighted: entry.current
        onClicked: list.picked(entry.key)
    }

    FocusFrame {
        parent: list
        visible: list.activeFocus
    }
}
