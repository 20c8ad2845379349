import QtQuick
import QtQuick.Controls
import Hexwright

// Commands on the project's list of scenarios.
QtObject {
    id: commands

    required property Workspace workspace
    readonly property bool available: !workspace.playing && !workspace.desktop.welcoming && workspace.document.hasScenario

    signal inspectorNeeded

    readonly property Action create: Action {
        text: qsTr("New Scenario…")
        shortcut: "Ctrl+T"
        enabled: !commands.workspace.playing
        onTriggered: commands.workspace.desktop.starter.begin(false)
    }
    readonly property Action duplicate: Action {
        text: qsTr("Duplicate Scenario")
        enabled: commands.available
        onTriggered: commands.workspace.outline.duplicateScenario()
    }
    readonly property Action rename: Action {
        text: qsTr("Rename Scenario")
        shortcut: "F2"
        enabled: commands.available
        onTriggered: {
            commands.inspectorNeeded();
            commands.workspace.outline.beginRenamingScenario();
        }
    }
    readonly property Action remove: Action {
        text: qsTr("Delete Scenario")
        enabled: commands.available
        onTriggered: commands.workspace.outline.deleteScenario()
    }
}
