import QtQuick
import QtQuick.Controls
import Hexwright

// Generating maps, and locking hexes against it.
Item {
    id: commands

    required property Workspace workspace
    readonly property bool onMap: !workspace.playing && !workspace.desktop.welcoming && workspace.document.hasScenario && workspace.outline.onMap

    readonly property Action generate: Action {
        text: qsTr("Generate a Map…")
        shortcut: "Ctrl+G"
        enabled: !commands.workspace.playing
        onTriggered: commands.workspace.maker.begin(commands.workspace.desktop.welcoming)
    }
    readonly property Action generateAgain: Action {
        text: qsTr("Generate Starts and Specials…")
        shortcut: "Ctrl+Shift+G"
        enabled: commands.onMap
        onTriggered: commands.workspace.maker.beginAgain()
    }
    readonly property Action addLanes: Action {
        text: qsTr("Add Lanes")
        enabled: commands.onMap
        onTriggered: commands.workspace.maker.addLanes()
    }
    readonly property Action lock: Action {
        text: qsTr("Lock Hexes")
        shortcut: "K"
        enabled: commands.onMap && commands.workspace.edit.hasSelection
        onTriggered: commands.workspace.edit.locks.setLocked(true)
    }
    readonly property Action unlock: Action {
        text: qsTr("Unlock Hexes")
        shortcut: "Shift+K"
        enabled: commands.lock.enabled && commands.workspace.edit.locks.any
        onTriggered: commands.workspace.edit.locks.setLocked(false)
    }
    readonly property Action unlockAll: Action {
        text: qsTr("Unlock All Hexes")
        enabled: commands.onMap && commands.workspace.edit.locks.any
        onTriggered: commands.workspace.edit.locks.unlockAll()
    }

    GeneratorDialog {
        maker: commands.workspace.maker
    }
}
