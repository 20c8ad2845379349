import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Resizer resizer
    required property Navigator navigator

    readonly property Action resize: Action {
        text: qsTr("Resize the Map…")
        shortcut: "Ctrl+R"
        enabled: !commands.navigator.playing && commands.navigator.hasScenario
        onTriggered: {
            commands.navigator.showMap();
            dialog.open();
        }
    }

    ResizeDialog { id: dialog; resizer: commands.resizer }
}
