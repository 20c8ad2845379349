pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Document

// In a corner of the map: a button, and under it the layers to hide, lock and paint on.
FloatingCard {
    id: card

    required property Layers layers
    required property Action toggle
    required property real mostHeight
    /// What stands under the list.
    property alias footer: foot.data

    outline: card.layers.anyGuarded ? Theme.warning : Theme.border

    ColumnLayout {
        spacing: 0

        RowLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                visible: card.toggle.checked
                leftPadding: Theme.gap
                text: qsTr("Layers")
                font.bold: true
            }
            SmallButton {
                objectName: "freeLayers"
                visible: card.toggle.checked && card.layers.anyGuarded
                iconName: "unlocked"
                text: qsTr("Show and unlock all layers")
                onClicked: card.layers.showAndUnlockAll()
            }
            SmallButton {
                objectName: "layersButton"
                iconName: "layers"
                text: card.layers.anyGuarded ? qsTr("Layers (some are hidden or locked)") : qsTr("Layers")
                checked: card.toggle.checked
                onClicked: card.toggle.trigger()
            }
        }
        ScrollList {
            id: list

            objectName: "layers"
            Layout.preferredWidth: 270
            Layout.preferredHeight: Math.min(26 * count, Math.max(104, card.mostHeight - foot.implicitHeight - 32))
            visible: card.toggle.checked
            model: card.layers

            delegate: Row {
                id: row

                required property layerEntry entry

                ListEntry {
                    objectName: "paintOn." + row.entry.key
                    width: list.width - 52
                    text: row.entry.title
                    enabled: row.entry.takesPaint
                    hoverEnabled: enabled
                    faint: !row.entry.shown
                    highlighted: row.entry.current
                    onClicked: card.layers.paintOn(row.entry.key)
                }
                SmallButton {
                    objectName: "show." + row.entry.key
                    iconName: row.entry.shown ? "shown" : "hidden"
                    icon.color: row.entry.shown ? Theme.mutedText : Theme.warning
                    text: (row.entry.shown ? qsTr("Hide “%1”") : qsTr("Show “%1”")).arg(row.entry.title)
                    onClicked: card.layers.toggleShown(row.entry.key)
                }
                SmallButton {
                    objectName: "lock." + row.entry.key
                    visible: !row.entry.decoration
                    iconName: row.entry.locked ? "locked" : "unlocked"
                    icon.color: row.entry.locked ? Theme.warning : Theme.mutedText
                    text: (row.entry.locked ? qsTr("Unlock “%1”") : qsTr("Lock “%1”")).arg(row.entry.title)
                    onClicked: card.layers.toggleLocked(row.entry.key)
                }
            }
        }
        Column {
            id: foot

            Layout.preferredWidth: list.Layout.preferredWidth
            visible: card.toggle.checked
        }
    }
}
