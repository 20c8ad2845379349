import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Says that the project's file is no longer what was opened, until that is settled.
Pane {
    id: banner

    required property DiskWatch disk
    required property Document document
    required property FileActions files

    signal comparisonWanted

    visible: disk.notice !== ""
    padding: Theme.gap
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.warning
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        WrappedLabel {
            objectName: "diskNotice"
            text: banner.disk.notice
            color: Theme.warning
            Accessible.role: Accessible.AlertMessage
        }
        DialogButton {
            objectName: "compareWithDisk"
            visible: banner.disk.state !== DiskWatch.Unreadable
            text: qsTr("Compare…")
            onClicked: banner.comparisonWanted()
        }
        DialogButton {
            objectName: "keepBoth"
            visible: banner.disk.state !== DiskWatch.Unreadable
            text: banner.document.modified ? qsTr("Keep Both") : qsTr("Load the Changes")
            onClicked: banner.disk.keepBoth()
        }
        DialogButton {
            objectName: "saveMineAs"
            text: qsTr("Save Mine As…")
            onClicked: banner.files.saveAs()
        }
    }
}
