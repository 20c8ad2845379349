import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property TableImporter importer

    visible: importer.fileName !== ""
    title: qsTr("Import %1").arg(importer.fileName)
    staysOpen: true
    dismiss.objectName: "cancelTable"
    confirm.objectName: "confirmTable"
    confirm.text: qsTr("Import")
    confirm.enabled: importer.ready
    onConfirmed: importer.accept()
    onRejected: importer.skip()
    width: Math.min(920, Overlay.overlay.width - 8 * Theme.gap)
    height: Math.min(720, Overlay.overlay.height - 8 * Theme.gap)
    closePolicy: Popup.NoAutoClose
    onOpened: changes.forceActiveFocus()

    Shortcut {
        sequence: "Esc"
        enabled: dialog.visible
        onActivated: dialog.importer.skip()
    }
    // Fixed, since a Qt 6.4 layout misses a size that changes while it is being laid out.
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: 114

        SheetTabs {
            id: tabs

            width: parent.width
            visible: dialog.importer.hasSheets
            importer: dialog.importer
        }
        Form {
            anchors.fill: parent
            anchors.topMargin: dialog.importer.hasSheets ? tabs.height : 0
            form: dialog.importer.form
            // Enter in a field shows what it changes, and leaves the dialog open.
            Keys.onReturnPressed: event => event.accepted = true
            Keys.onEnterPressed: event => event.accepted = true
        }
    }
    ColumnPreviews {
        Layout.fillWidth: true
        columns: dialog.importer.columns
        questioned: dialog.importer.questioned
    }
    WrappedLabel {
        objectName: "importProblem"
        text: dialog.importer.problem || qsTr("What will change")
        font.bold: dialog.importer.problem === ""
        color: dialog.importer.questioned >= 0 ? Theme.warning : dialog.importer.problem ? Theme.error : Theme.text
    }
    PointerList {
        id: changes

        objectName: "tableChanges"
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: dialog.importer.changes
        remark: dialog.importer.problem || dialog.importer.job.running ? "" : qsTr("Nothing.")
        Accessible.name: qsTr("What will change")
    }
    TickOption {
        objectName: "linkTable"
        autoExclusive: false
        text: qsTr("Link the file: read it again whenever it changes")
        checked: dialog.importer.linked
        onToggled: dialog.importer.linked = checked
    }
    JobBar {
        job: dialog.importer.job
        titled: false
    }

    extraButtons: DialogButton {
        objectName: "dismissDoubts"
        visible: dialog.importer.questioned >= 0
        text: qsTr("None of These")
        onClicked: dialog.importer.dismissDoubts()
    }
}
