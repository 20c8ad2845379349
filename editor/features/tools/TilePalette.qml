pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

ColumnLayout {
    id: panel

    required property EditController edit

    signal typeWanted

    spacing: 0

    PanelHeader {
        title: qsTr("Tiles")

        SmallButton {
            objectName: "addTileType"
            iconName: "add"
            text: qsTr("Add a tile type")
            onClicked: panel.typeWanted()
        }
    }
    GridView {
        id: grid

        Layout.fillWidth: true
        Layout.margins: 4
        Layout.preferredHeight: Math.min(contentHeight, 4.3 * cellHeight)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: Math.floor(width / Math.max(1, Math.floor(width / 66)))
        cellHeight: 56
        model: panel.edit.tileTypes
        ScrollBar.vertical: ScrollBar {}

        delegate: IconButton {
            id: swatch

            required property listRow entry

            objectName: "tile." + entry.key
            width: grid.cellWidth
            height: grid.cellHeight
            padding: 2
            text: entry.title
            tip: ""
            checked: entry.current
            onClicked: panel.edit.chooseTileType(entry.key)

            contentItem: ColumnLayout {
                spacing: 0

                Image {
                    Layout.alignment: Qt.AlignHCenter
                    source: swatch.entry.picture
                    sourceSize.width: 38
                    sourceSize.height: 38
                }
                PlainLabel {
                    Layout.fillWidth: true
                    horizontalAlignment: Text.AlignHCenter
                    text: swatch.text
                    font.pixelSize: 11

                    Tip {
                        text: swatch.entry.detail !== "" ? swatch.entry.detail : swatch.text
                        visible: swatch.hovered
                    }
                }
            }
        }
    }
}
