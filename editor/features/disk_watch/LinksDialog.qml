import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property LinkWatch watch

    title: qsTr("Linked Files")
    dismiss.objectName: "closeLinks"
    dismiss.text: qsTr("Close")
    defaultButton: dismiss
    width: Math.min(760, Overlay.overlay.width - 8 * Theme.gap)
    height: Math.min(600, windowHeight - 8 * Theme.gap)
    onOpened: links.forceActiveFocus()

    WrappedLabel {
        text: qsTr("These are read again when they change. What you edit here lasts until the same cell changes there.")
        color: Theme.mutedText
    }
    PointerList {
        id: links

        objectName: "linkedFiles"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 2
        model: dialog.watch.links
        remark: qsTr("None. Importing a table or choosing a picture links its file.")
        Accessible.name: dialog.title
    }
    PlainLabel {
        text: qsTr("The last reading")
        font.bold: true
    }
    PointerList {
        objectName: "linkChanges"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 3
        model: dialog.watch.changes
        remark: qsTr("Nothing has changed.")
        Accessible.name: qsTr("The last reading")
    }
    JobBar { job: dialog.watch.job }

    extraButtons: [
        DialogButton {
            objectName: "allowLinks"
            visible: dialog.watch.asksLeave
            text: qsTr("Allow These Files")
            onClicked: dialog.watch.allow()
        },
        DialogButton {
            objectName: "unlink"
            enabled: links.currentIndex >= 0 && links.count > 0
            text: qsTr("Unlink")
            onClicked: dialog.watch.unlink(links.currentIndex)
        },
        DialogButton {
            objectName: "readLinksAgain"
            enabled: links.count > 0
            text: qsTr("Read Again")
            onClicked: dialog.watch.readAgain()
        }
    ]
}
