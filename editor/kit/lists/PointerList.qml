pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Kit

// A RowList in a frame, with one row chosen by a click or the arrow keys.
ScrollList {
    id: list

    property bool detailBelow

    signal chosen(int row)

    function choose(row: int) {
        if (row < 0 || row >= count)
            return;
        currentIndex = row;
        chosen(row);
    }

    activeFocusOnTab: true
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    Accessible.role: Accessible.List
    Keys.onUpPressed: choose(currentIndex - 1)
    Keys.onDownPressed: choose(currentIndex + 1)

    delegate: RowEntry {
        id: row

        objectName: list.objectName + "." + index
        implicitHeight: implicitContentHeight + 10
        verticalPadding: 5
        highlighted: ListView.isCurrentItem
        focusPolicy: Qt.NoFocus
        onClicked: {
            list.forceActiveFocus();
            list.choose(index);
        }

        contentItem: GridLayout {
            columns: list.detailBelow ? 1 : 2
            rowSpacing: 0

            WrappedLabel {
                text: row.text
                color: row.entry.marked ? Theme.warning : Theme.text
            }
            PlainLabel {
                Layout.maximumWidth: list.detailBelow ? list.width : list.width / 3
                visible: text !== ""
                text: row.detail
                color: Theme.mutedText
                font.pixelSize: 11
            }
        }
    }

    FieldBackground {
        z: -1
        parent: list
        anchors.fill: parent
        focused: list.activeFocus
    }
}
