pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Kit

// Shows a RowList. It is one stop for Tab, and Up and Down then pick.
ScrollList {
    id: list

    readonly property RowList rows: model as RowList

    signal picked(string key, int row)

    function pickRow(row: int) {
        if (row < 0 || row >= count)
            return;
        positionViewAtIndex(row, ListView.Contain);
        picked(rows.row(row).key, row);
    }

    activeFocusOnTab: true
    keyNavigationEnabled: false
    Accessible.role: Accessible.List
    Keys.onUpPressed: pickRow(rows.currentRow() - 1)
    Keys.onDownPressed: pickRow(rows.currentRow() + 1)

    delegate: RowEntry {
        objectName: list.objectName + "." + entry.key
        focusPolicy: Qt.NoFocus
        onClicked: list.picked(entry.key, index)
    }

    FocusFrame {
        parent: list
        visible: list.activeFocus
    }
}
