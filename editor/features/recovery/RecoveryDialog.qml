pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

MessageBox {
    id: dialog

    required property Recovery recovery
    readonly property Connections offers: Connections {
        target: dialog.recovery

        function onOffered() {
            dialog.open();
        }

        function onExhausted() {
            dialog.close();
        }
    }

    width: 660
    title: qsTr("Recover unsaved work?")
    dismiss.objectName: "recoverLater"
    dismiss.text: qsTr("Later")
    text: qsTr("Hexwright ended before this work was saved. What you leave for later stays under File › Recover Unsaved Work.")
    onAboutToShow: dismiss.forceActiveFocus()
    onRejected: recovery.putOff()

    details: ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 300)
        model: dialog.recovery
        spacing: Theme.gap

        delegate: RowLayout {
            id: row

            required property listRow entry
            required property int index

            width: list.width - (list.contentHeight > list.height ? Theme.gap : 0)
            spacing: Theme.gap

            ColumnLayout {
                spacing: 0

                PlainLabel {
                    objectName: "leftover." + row.index
                    Layout.fillWidth: true
                    text: row.entry.title
                    font.bold: true
                    color: row.entry.marked ? Theme.warning : Theme.text
                }
                WrappedLabel {
                    text: row.entry.text === "" ? row.entry.detail : row.entry.detail + "\n" + row.entry.text
                    color: Theme.mutedText
                    font.pixelSize: 11
                }
            }
            DialogButton {
                readonly property bool leads: dialog.opened && row.index === 0 && visible

                objectName: "recover." + row.index
                visible: !row.entry.marked
                isDefault: true
                text: qsTr("Recover")
                Accessible.description: row.entry.title
                onLeadsChanged: if (leads) forceActiveFocus()
                Component.onCompleted: if (leads) forceActiveFocus()
                onClicked: dialog.recovery.recover(row.entry.key)
            }
            DialogButton {
                objectName: "discard." + row.index
                text: qsTr("Discard")
                Accessible.description: row.entry.title
                onClicked: dialog.recovery.discard(row.entry.key)
            }
        }
    }
}
