import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// The progress of Even out, and then what it came to.
ColumnLayout {
    id: view

    required property Evening evening
    property bool cancellable: true

    spacing: 4

    JobBar {
        visible: view.evening.job.running
        job: view.evening.job
        button.objectName: "cancelEvening"
        button.visible: view.cancellable
        onCancelled: view.evening.cancel()
    }
    WrappedLabel {
        objectName: "eveningVerdict"
        visible: text !== ""
        text: view.evening.verdict
        color: view.evening.fair ? Theme.good : Theme.warning
    }
    WrappedLabel {
        objectName: "eveningChanges"
        visible: text !== ""
        text: view.evening.changes === "" ? "" : qsTr("The marked hexes have changed. %1").arg(view.evening.changes)
        color: Theme.mutedText
    }
}
