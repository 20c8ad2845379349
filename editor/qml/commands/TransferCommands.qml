import QtQuick
import QtQuick.Controls
import Hexwright

// Import and export.
QtObject {
    id: commands

    required property Workspace workspace
    readonly property Transfers transfers: workspace.transfers

    readonly property Action importScenario: Action {
        text: qsTr("Import Scenario…")
        shortcut: "Ctrl+I"
        enabled: !commands.workspace.playing
        onTriggered: commands.transfers.importScenario()
    }
    readonly property Action exportScenario: Action {
        text: qsTr("Export Scenario…")
        shortcut: "Ctrl+Shift+E"
        enabled: commands.workspace.document.hasScenario
        onTriggered: commands.transfers.exportScenario()
    }
    readonly property Action exportAgain: Action {
        text: commands.transfers.lastExportName === "" ? qsTr("Export Again") : qsTr("Export Again to %1").arg(commands.transfers.lastExportName)
        shortcut: "Ctrl+E"
        enabled: commands.workspace.document.hasScenario
        onTriggered: commands.transfers.exportAgain()
    }
}
