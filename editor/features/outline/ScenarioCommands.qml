import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Commands on the project's list of scenarios.
QtObject {
    id: commands

    required property Outline outline
    required property Navigator navigator
    readonly property bool available: !navigator.playing && !navigator.welcoming && navigator.hasScenario

    signal inspectorNeeded

    readonly property Action duplicate: Action {
        text: qsTr("Duplicate Scenario")
        enabled: commands.available
        onTriggered: commands.outline.duplicateScenario()
    }
    readonly property Action rename: Action {
        text: qsTr("Rename Scenario")
        shortcut: "F2"
        enabled: commands.available
        onTriggered: {
            commands.inspectorNeeded();
            commands.outline.beginRenamingScenario();
        }
    }
    readonly property Action remove: Action {
        text: qsTr("Delete Scenario")
        enabled: commands.available
        onTriggered: commands.outline.deleteScenario()
    }
}
