import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property LinkWatch watch

    readonly property Action linkedFiles: Action {
        text: qsTr("Linked Files…")
        onTriggered: dialog.open()
    }

    LinksDialog {
        id: dialog

        watch: commands.watch
    }
}
