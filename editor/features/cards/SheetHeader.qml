pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// The columns' titles, which sort, and their edges.
Rectangle {
    id: header

    required property CardTable table
    required property SheetColumns columns
    required property int gutter
    required property real scrolled

    implicitHeight: 38
    clip: true
    color: Theme.window

    Repeater {
        model: header.table.sheet.columns

        IconButton {
            id: title

            required property int index
            required property sheetColumn modelData
            readonly property bool sorts: header.table.sortedBy === modelData.key

            objectName: "column." + modelData.key
            x: index === 0 ? 0 : header.gutter + header.columns.edgeOf(index) - header.scrolled
            z: header.columns.edges.length - index
            width: header.columns.spanOf(index) + (index === 0 ? header.gutter : 0)
            height: header.height
            leftPadding: index === 0 ? header.gutter + 6 : 6
            rightPadding: 7
            verticalPadding: 0
            focusPolicy: Qt.NoFocus
            text: modelData.title
            tip: modelData.help
            onClicked: header.table.sortBy(index)

            contentItem: PlainLabel {
                text: title.text
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                maximumLineCount: 2
                horizontalAlignment: title.modelData.alignment
                color: title.sorts ? Theme.accent : Theme.text
                font.pixelSize: 12
            }
            background: Rectangle {
                color: title.hovered ? Theme.hover : Theme.window

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: header.table.descending ? parent.height - 8 : -2
                    height: 10
                    visible: title.sorts
                    text: header.table.descending ? "▾" : "▴"
                    color: Theme.accent
                }
            }

            ColumnEdge {
                columns: header.columns
                column: title.modelData.key
                columnWidth: header.columns.spanOf(title.index)
                onFitWanted: fit(header.table.sheet.fittingWidth(title.index))
            }
        }
    }
}
