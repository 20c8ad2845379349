import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Games in a browser.
Item {
    id: commands

    required property Invitations invitations
    required property Navigator navigator

    readonly property Action invite: Action {
        text: qsTr("Invite…")
        enabled: commands.navigator.hasScenario || commands.invitations.hosting
        onTriggered: commands.invitations.propose()
    }

    InviteDialog { invitations: commands.invitations }
}
