import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Exports exports
    required property Navigator navigator

    readonly property Action exportScenario: Action {
        text: qsTr("Export Scenario…")
        shortcut: "Ctrl+Shift+E"
        enabled: commands.navigator.hasScenario
        onTriggered: commands.exports.exportScenario()
    }
    readonly property Action exportAgain: Action {
        text: commands.exports.lastExportName === "" ? qsTr("Export Again") : qsTr("Export Again to %1").arg(commands.exports.lastExportName)
        shortcut: "Ctrl+E"
        enabled: commands.navigator.hasScenario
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

    TargetsDialog {
        id: targetsDialog

        exports: commands.exports
    }
    ExportDialog {
        exports: commands.exports
    }
}
