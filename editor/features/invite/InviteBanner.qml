import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Offers to go on with the tables of a project that has been opened.
Pane {
    id: banner

    required property Invitations invitations

    visible: invitations.offersToGoOn
    padding: Theme.gap
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.accent
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        WrappedLabel {
            objectName: "keptTables"
            text: banner.invitations.status
            Accessible.role: Accessible.AlertMessage
        }
        DialogButton {
            objectName: "goOnHosting"
            text: qsTr("Go On Hosting")
            onClicked: banner.invitations.goOn()
        }
        DialogButton {
            objectName: "putOffHosting"
            text: qsTr("Not Now")
            onClicked: banner.invitations.putOff()
        }
    }
}
