import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

HouseDialog {
    id: dialog

    required property CardImporter importer

    visible: importer.fileName !== ""
    title: qsTr("Import the cards of %1").arg(importer.fileName)
    width: 720
    height: Math.min(640, Overlay.overlay.height - 8 * Theme.gap)
    closePolicy: Popup.NoAutoClose
    defaultButton: confirm
    onOpened: changes.forceActiveFocus()

    Shortcut {
        sequence: "Esc"
        enabled: dialog.visible
        onActivated: dialog.importer.skip()
    }
    Form {
        Layout.fillWidth: true
        Layout.preferredHeight: 72
        form: dialog.importer.form
        // Enter in a field shows what it changes, and leaves the dialog open.
        Keys.onReturnPressed: event => event.accepted = true
        Keys.onEnterPressed: event => event.accepted = true
    }
    PlainLabel {
        objectName: "importProblem"
        Layout.fillWidth: true
        wrapMode: Text.Wrap
        text: dialog.importer.problem || qsTr("What will change")
        font.bold: dialog.importer.problem === ""
        color: dialog.importer.problem ? Theme.error : Theme.text
    }
    PointerList {
        id: changes

        objectName: "cardChanges"
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: dialog.importer.changes
        remark: dialog.importer.problem || dialog.importer.job.running ? "" : qsTr("Nothing.")
        Accessible.name: qsTr("What will change")
    }
    JobBar {
        job: dialog.importer.job
        titled: false
    }

    buttons: [
        DialogButton {
            objectName: "cancelCards"
            text: qsTr("Cancel")
            onClicked: dialog.importer.skip()
        },
        DialogButton {
            id: confirm

            objectName: "confirmCards"
            text: qsTr("Import")
            enabled: dialog.importer.ready
            onClicked: dialog.importer.accept()
        }
    ]
}
