import QtQuick
import QtQuick.Controls
import Hexwright

// Import and export, with their dialogs.
Item {
    id: commands

    required property Workspace workspace
    readonly property Exports exports: workspace.exports

    readonly property Action importFile: Action {
        text: qsTr("Import a Map, Table or Project…")
        shortcut: "Ctrl+I"
        enabled: !commands.workspace.playing
        onTriggered: commands.workspace.imports.chooseFile()
    }
    readonly property Action exportScenario: Action {
        text: qsTr("Export Scenario…")
        shortcut: "Ctrl+Shift+E"
        enabled: commands.workspace.document.hasScenario
        onTriggered: commands.exports.exportScenario()
    }
    readonly property Action exportAgain: Action {
        text: commands.exports.lastExportName === "" ? qsTr("Export Again") : qsTr("Export Again to %1").arg(commands.exports.lastExportName)
        shortcut: "Ctrl+E"
        enabled: commands.workspace.document.hasScenario
        onTriggered: commands.exports.exportAgain()
    }
    readonly property Action exportAll: Action {
        text: qsTr("Export All Targets")
        shortcut: "Ctrl+Alt+E"
        enabled: commands.exports.hasTargets
        onTriggered: commands.exports.exportAll()
    }
    readonly property Action targets: Action {
        text: qsTr("Export Targets…")
        onTriggered: targetsDialog.open()
    }

    TileMappingDialog {
        mapper: commands.workspace.imports.tiles
    }
    TableImportDialog {
        importer: commands.workspace.imports.tables
    }
    TargetsDialog {
        id: targetsDialog

        exports: commands.exports
    }
    ExportDialog {
        exports: commands.exports
    }
}
