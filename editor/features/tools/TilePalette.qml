pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

ColumnLayout {
    id: panel

    required property EditController edit

    readonly property Swatches swatches: edit.swatches
    readonly property bool crowded: swatches.total > 24
    required property Action loadArt
    /// The height that it may take below its header.
    required property real room
    // Not its implicit height, since a Qt 6.4 layout misses a size that changes while it is being laid out.
    readonly property real usualHeight: 40 + Math.max(130, crowded ? room : Math.min(room, grid.contentHeight + (swatches.anyArt ? 50 : 0)))

    signal typeWanted
    signal formWanted(string type)

    spacing: 0

    PanelHeader {
        title: qsTr("Tiles")

        SmallButton {
            objectName: "editTileType"
            iconName: "rename"
            text: qsTr("Edit the tile type")
            enabled: panel.swatches.ownType !== ""
            onClicked: panel.formWanted(panel.swatches.ownType)
        }
        SmallButton {
            objectName: "loadArt"
            iconName: "sketch"
            action: panel.loadArt
        }
        SmallButton {
            objectName: "addTileType"
            iconName: "add"
            text: qsTr("Add a tile type")
            onClicked: panel.typeWanted()
        }
    }
    HouseTextField {
        objectName: "field.tileFilter"
        Layout.fillWidth: true
        Layout.margins: 4
        Layout.bottomMargin: 0
        implicitHeight: 26
        visible: panel.crowded || text !== ""
        placeholderText: qsTr("Find a tile type")
        placeholderTextColor: Theme.mutedText
        Accessible.name: placeholderText
        onTextChanged: panel.swatches.filter = text
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: {
            clear();
            focus = false;
        }
    }
    GridView {
        id: grid

        objectName: "tiles"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.margins: 4
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: Math.floor(width / Math.max(1, Math.floor(width / 66)))
        cellHeight: 56
        cacheBuffer: 0
        model: panel.swatches.types
        ScrollBar.vertical: ScrollBar {
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            width: 8
        }

        Connections {
            target: panel.swatches

            function onCurrentMoved(row: int) {
                grid.forceLayout();
                grid.positionViewAtIndex(row, GridView.Contain);
            }
        }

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
            onDoubleClicked: panel.formWanted(entry.key)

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
    // It keeps its room while it is empty, or the types would move from under the pointer.
    ListView {
        id: strip

        objectName: "variants"
        Layout.fillWidth: true
        Layout.preferredHeight: 50
        visible: panel.swatches.anyArt
        orientation: ListView.Horizontal
        leftMargin: 4
        clip: true
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        model: panel.swatches.variants
        ScrollBar.horizontal: ScrollBar {
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            height: 8
        }

        delegate: PictureButton {
            id: variant

            required property listRow entry
            required property int index

            objectName: "tileVariant." + entry.key
            y: 3
            width: 40
            height: 40
            picture: entry.picture
            text: entry.title
            checked: entry.current
            onClicked: panel.edit.chooseTileVariant(index)

            IconButton {
                anchors.fill: parent
                visible: variant.index === 0
                iconName: "dice"
                text: variant.text
                focusPolicy: Qt.NoFocus
                checked: variant.checked
                onClicked: variant.clicked()
            }
        }

        EdgeLine {
            parent: strip
            width: strip.width
        }
    }
}
