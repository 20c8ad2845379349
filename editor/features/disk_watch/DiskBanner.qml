import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Says that the project's file is no longer what was opened, or has a copy beside it, until that is settled.
Pane {
    id: banner

    required property DiskWatch disk
    required property Document document
    required property FileActions files
    readonly property bool aboutCopy: disk.state === DiskWatch.Copied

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
            visible: banner.disk.state !== DiskWatch.Unreadable && !banner.aboutCopy
            text: qsTr("Compare…")
            onClicked: banner.comparisonWanted()
        }
        DialogButton {
            objectName: "loadFromDisk"
            visible: banner.disk.state === DiskWatch.Switched || (banner.disk.state === DiskWatch.Replaced && banner.disk.inGit)
            text: banner.disk.hasEdits ? qsTr("Load It, with My Unsaved Edits") : qsTr("Load It")
            onClicked: banner.disk.load()
        }
        DialogButton {
            objectName: "keepBoth"
            visible: banner.disk.state === DiskWatch.Ahead || banner.disk.state === DiskWatch.Replaced
            text: banner.document.modified ? qsTr("Keep Both") : qsTr("Load the Changes")
            onClicked: banner.disk.keepBoth()
        }
        DialogButton {
            objectName: "mergeCopy"
            visible: banner.aboutCopy
            text: qsTr("Merge It")
            onClicked: banner.disk.mergeCopy()
        }
        DialogButton {
            objectName: "ignoreCopy"
            visible: banner.aboutCopy
            text: qsTr("Keep It Apart")
            onClicked: banner.disk.ignoreCopy()
        }
        DialogButton {
            objectName: "saveMineAs"
            visible: !banner.aboutCopy
            text: qsTr("Save Mine As…")
            onClicked: banner.files.saveAs()
        }
    }
}
