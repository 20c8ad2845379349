import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Says that a merge has left clashes, until they are settled and saved.
Pane {
    id: banner

    required property ClashDesk desk

    visible: desk.notice !== ""
    padding: Theme.gap
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.warning
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        WrappedLabel {
            objectName: "clashNotice"
            text: banner.desk.notice
            color: Theme.warning
            Accessible.role: Accessible.AlertMessage
        }
        DialogButton {
            objectName: "showClashes"
            text: qsTr("Show the Clashes…")
            onClicked: banner.desk.open()
        }
        DialogButton {
            objectName: "saveSettled"
            visible: banner.desk.openCount === 0
            text: qsTr("Save")
            onClicked: banner.desk.save()
        }
    }

    ClashDialog {
        id: dialog

        desk: banner.desk
    }
    Connections {
        target: banner.desk

        function onOpened() {
            dialog.open();
        }
    }
}
