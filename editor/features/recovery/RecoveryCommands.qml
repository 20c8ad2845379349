import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Recovery recovery

    readonly property Action recover: Action {
        text: qsTr("Recover Unsaved Work…")
        onTriggered: commands.recovery.offer()
    }

    RecoveryDialog { recovery: commands.recovery }
}
