import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Says what reading the linked files again has changed, or why it could not be done.
Pane {
    id: banner

    required property LinkWatch watch

    signal detailsWanted

    visible: watch.notice !== ""
    padding: Theme.gap
    background: Rectangle {
        color: Theme.panel
        border.color: banner.watch.warns ? Theme.warning : Theme.accent
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        WrappedLabel {
            objectName: "linkNotice"
            text: banner.watch.notice
            maximumLineCount: 2
            elide: Text.ElideRight
            color: banner.watch.warns ? Theme.warning : Theme.text
            Accessible.role: Accessible.AlertMessage
        }
        DialogButton {
            objectName: "showLinkChanges"
            text: banner.watch.asksLeave ? qsTr("Review…") : qsTr("Show All…")
            onClicked: banner.detailsWanted()
        }
        DialogButton {
            objectName: "undoLinkChanges"
            visible: banner.watch.canUndo
            text: qsTr("Undo")
            onClicked: banner.watch.undo()
        }
        DialogButton {
            objectName: "dismissLinkNotice"
            text: qsTr("Dismiss")
            onClicked: banner.watch.dismiss()
        }
    }
}
