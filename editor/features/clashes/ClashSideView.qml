pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// One version of a clashing part, over the buttons that choose it.
ColumnLayout {
    id: view

    required property string name
    required property string heading
    required property ClashSide side
    required property bool showsMap
    default property alias buttons: buttonRow.data

    Layout.preferredWidth: 100
    spacing: Theme.gap

    PlainLabel {
        text: view.heading
        font.bold: true
    }
    ThemedCanvas {
        id: canvas

        objectName: view.name + "Map"
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: view.showsMap
        controller: view.side.board
        Accessible.name: view.heading
    }
    ScrollList {
        id: lines

        objectName: view.name
        Layout.fillWidth: true
        Layout.fillHeight: !view.showsMap
        Layout.preferredHeight: 110
        model: view.side
        remark: qsTr("Not in this version")

        delegate: ColumnLayout {
            id: line

            required property listRow entry
            required property int index

            width: lines.width
            spacing: 0

            WrappedLabel {
                visible: text !== ""
                padding: Theme.gap
                bottomPadding: 2
                text: line.entry.detail
                color: Theme.mutedText
            }
            WrappedLabel {
                objectName: view.name + "." + line.index
                padding: 3
                leftPadding: Theme.gap
                text: line.entry.title
                color: line.entry.marked ? Theme.warning : Theme.text
                font.bold: line.entry.marked
            }
        }

        FieldBackground {
            z: -1
            parent: lines
            anchors.fill: parent
            focused: false
        }
    }
    Connections {
        target: view.side

        function onShown(fewHexes: bool) {
            // On a large map that fits the view, they would be too small to see.
            for (let step = 0; fewHexes && step < 40 && canvas.zoom < 0.2; ++step)
                canvas.zoomIn();
            lines.forceLayout();
            lines.positionViewAtIndex(Math.max(0, view.side.currentRow()), ListView.Contain);
        }
    }
    Row {
        id: buttonRow

        Layout.alignment: Qt.AlignHCenter
        spacing: Theme.gap
    }
}
