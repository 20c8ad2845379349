import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property MapEvener evener
    readonly property bool working: evener.evening.job.running

    component Side: ColumnLayout {
        id: side

        required property string title
        required property PreviewBoard board

        Layout.preferredWidth: 1
        spacing: Theme.gap

        PlainLabel {
            objectName: side.objectName + "Title"
            Layout.fillWidth: true
            text: side.title
            font.bold: true
        }
        ThemedCanvas {
            Layout.fillWidth: true
            Layout.fillHeight: true
            controller: side.board
            Accessible.name: side.title
        }
    }

    title: qsTr("Even out this map")
    staysOpen: true
    confirm.objectName: "confirmEvenOut"
    confirm.text: working || evener.hasChanges ? qsTr("Change the Map") : ""
    confirm.enabled: evener.hasChanges
    dismiss.objectName: "closeEvenOut"
    dismiss.text: working || evener.hasChanges ? qsTr("Cancel") : qsTr("Close")
    defaultButton: working || evener.hasChanges ? confirm : dismiss
    onConfirmed: evener.apply()
    width: Math.min(1600, Overlay.overlay.width - 6 * Theme.gap)
    height: Math.min(900, Overlay.overlay.height - 6 * Theme.gap)
    onOpened: outcome.forceActiveFocus()
    onClosed: evener.close()

    Connections {
        target: dialog.evener

        function onBegun() {
            dialog.open();
        }

        function onFinished() {
            dialog.close();
        }
    }
    RowLayout {
        spacing: 2 * Theme.gap

        Side {
            objectName: "evenBefore"
            title: dialog.evener.beforeTitle
            board: dialog.evener.before
        }
        Side {
            objectName: "evenAfter"
            visible: dialog.evener.hasChanges
            title: dialog.evener.afterTitle
            board: dialog.evener.after
        }
    }
    EveningView {
        id: outcome

        Layout.fillHeight: false
        Layout.minimumHeight: 56
        evening: dialog.evener.evening
        cancellable: false
    }
}
