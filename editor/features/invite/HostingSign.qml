import QtQuick
import QtQuick.Controls
import Hexwright.Features

// For the status bar, while the editor listens. A click leads to the tables.
IconButton {
    id: sign

    required property Invitations invitations

    objectName: "hostingSign"
    visible: invitations.hosting
    display: AbstractButton.TextOnly
    verticalPadding: 3
    text: invitations.status
    tip: ""
    onClicked: invitations.propose()

    contentItem: PlainLabel {
        text: "● " + sign.text
        color: sign.invitations.problem === "" ? Theme.good : Theme.warning
    }
}
