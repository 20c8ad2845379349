import QtQuick
import QtQuick.Controls
import Hexwright.Features

QtObject {
    id: commands

    required property Trials trials

    readonly property Action tryCard: Action {
        text: qsTr("Try the Card")
        shortcut: "F8"
        enabled: commands.trials.canTryCard
        onTriggered: commands.trials.tryCardOnView()
    }
}
