pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property TileMapper mapper

    visible: mapper.fileName !== ""
    title: qsTr("Which tile of %1 is which type?").arg(mapper.fileName)
    staysOpen: true
    dismiss.objectName: "cancelMapping"
    confirm.objectName: "confirmMapping"
    confirm.text: qsTr("Import")
    onConfirmed: mapper.accept()
    onRejected: mapper.skip()
    width: Math.min(1200, Overlay.overlay.width - 8 * Theme.gap)
    height: Math.min(800, Overlay.overlay.height - 8 * Theme.gap)
    closePolicy: Popup.NoAutoClose
    onOpened: confirm.forceActiveFocus()

    Shortcut {
        sequence: "Esc"
        enabled: dialog.visible
        onActivated: dialog.mapper.skip()
    }
    RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 440
            spacing: Theme.gap

            ScrollList {
                id: list

                Layout.fillWidth: true
                Layout.fillHeight: true
                model: dialog.mapper

                delegate: ListEntry {
                    id: row

                    required property foreignTile entry

                    width: list.width
                    height: 40
                    leftPadding: 46
                    rightPadding: type.width + 3 * Theme.gap
                    text: entry.title
                    detail: entry.detail
                    onClicked: dialog.mapper.pointOut(entry.key)

                    Image {
                        x: 4
                        y: 2
                        source: row.entry.picture
                        sourceSize.width: 36
                        sourceSize.height: 36
                    }
                    PlainComboBox {
                        id: type

                        objectName: "field.tile." + row.entry.key
                        x: row.width - width - 1.5 * Theme.gap
                        y: 7
                        width: 130
                        titles: dialog.mapper.choices
                        chosen: row.entry.choice
                        Accessible.name: row.entry.title
                        onActivated: index => dialog.mapper.choose(row.entry.key, index)
                    }
                }
            }
            TickOption {
                objectName: "keepLooks"
                autoExclusive: false
                text: qsTr("Keep a type for each tile")
                checked: dialog.mapper.keepsLooks
                onToggled: dialog.mapper.keepsLooks = checked
            }
            WrappedLabel {
                text: dialog.mapper.keepsLooks ? qsTr("Each becomes a type of the scenario’s own, which behaves as you choose. Click one to see where it lies.") : qsTr("Each becomes the type that you choose, and its picture one of that type’s. Click one to see where it lies.")
                color: Theme.mutedText
            }
            // It keeps its room, since the layout misses a change of size while the dialog opens.
            WrappedLabel {
                opacity: dialog.mapper.hasLayers ? 1 : 0
                text: qsTr("A tile of a higher layer leaves its hex as the ground has it, unless you choose another type than Generic.")
                color: Theme.mutedText
            }
        }
        ThemedCanvas {
            Layout.fillWidth: true
            Layout.fillHeight: true
            controller: dialog.mapper.board
            Accessible.name: qsTr("The map as it would be")
        }
    }
}
