pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property ArtLoader loader

    visible: loader.asking
    title: qsTr("Load art")
    staysOpen: true
    defaultButton: null
    dismiss.objectName: "cancelArt"
    confirm.objectName: "confirmArt"
    confirm.text: qsTr("Load")
    confirm.enabled: loader.canLoad
    confirm.isDefault: true
    onConfirmed: loader.accept()
    onRejected: loader.cancel()
    width: Math.min(1200, Overlay.overlay.width - 8 * Theme.gap)
    height: Math.min(800, Overlay.overlay.height - 6 * Theme.gap)
    closePolicy: Popup.NoAutoClose
    onOpened: grid.forceActiveFocus()

    extraButtons: PlainLabel {
        objectName: "artSummary"
        height: 28
        rightPadding: Theme.gap
        text: dialog.loader.summary
        color: Theme.mutedText
    }

    Shortcut {
        sequence: "Esc"
        enabled: dialog.visible
        onActivated: dialog.loader.cancel()
    }
    RowLayout {
        spacing: 2 * Theme.gap

        GridView {
            id: grid

            function walk(by: int, modifiers: int) {
                currentIndex = Math.max(0, Math.min(count - 1, currentIndex + by));
                if (count > 0)
                    dialog.loader.select(currentIndex, false, (modifiers & Qt.ShiftModifier) !== 0);
            }

            readonly property int columns: Math.max(1, Math.floor((width - 10) / 96))

            objectName: "artPictures"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            cacheBuffer: 0
            currentIndex: -1
            boundsBehavior: Flickable.StopAtBounds
            cellWidth: Math.floor((width - 10) / columns)
            cellHeight: 116
            model: dialog.loader.pictures
            activeFocusOnTab: true
            keyNavigationEnabled: false
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Pictures")
            Keys.onLeftPressed: event => walk(-1, event.modifiers)
            Keys.onRightPressed: event => walk(1, event.modifiers)
            Keys.onUpPressed: event => walk(-columns, event.modifiers)
            Keys.onDownPressed: event => walk(columns, event.modifiers)
            Keys.onReturnPressed: dialog.loader.accept()
            Keys.onPressed: event => {
                if (event.matches(StandardKey.SelectAll))
                    dialog.loader.selectAll();
            }
            ScrollBar.vertical: ScrollBar {
                policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            delegate: MouseArea {
                id: cell

                required property listRow entry
                required property int index

                objectName: "art." + entry.text
                width: grid.cellWidth
                height: grid.cellHeight
                hoverEnabled: true
                onClicked: mouse => {
                    grid.forceActiveFocus();
                    grid.currentIndex = index;
                    dialog.loader.select(index, (mouse.modifiers & Qt.ControlModifier) !== 0, (mouse.modifiers & Qt.ShiftModifier) !== 0);
                }

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 1
                    radius: Theme.radius
                    color: cell.entry.current ? Theme.selection : cell.containsMouse ? Theme.hover : "transparent"
                }
                Column {
                    x: 4
                    y: 4
                    width: cell.width - 8

                    Image {
                        anchors.horizontalCenter: parent.horizontalCenter
                        source: cell.entry.picture
                        sourceSize.width: 76
                        sourceSize.height: 76
                        opacity: cell.entry.inactive ? 0.25 : 1
                    }
                    PlainLabel {
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        text: cell.entry.title
                    }
                    PlainLabel {
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        text: cell.entry.detail
                        color: Theme.mutedText
                        font.pixelSize: 11
                    }
                }
                Tip {
                    text: cell.entry.text
                    visible: cell.containsMouse
                }
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 340
            spacing: 0

            ThemedCanvas {
                Layout.fillWidth: true
                Layout.preferredHeight: 220
                controller: dialog.loader.board
                Accessible.name: qsTr("The pictures on a map")
            }
            Form {
                objectName: "artForm"
                Layout.fillWidth: true
                Layout.fillHeight: true
                form: dialog.loader.form
            }
        }
    }
}
