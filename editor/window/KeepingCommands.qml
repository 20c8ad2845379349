import QtQuick
import QtQuick.Controls
import Hexwright

// History, recovery and resizing, with their dialogs.
Item {
    id: commands

    required property Workspace workspace

    readonly property Action saveNamed: Action {
        text: qsTr("Save a Named Revision…")
        shortcut: "Ctrl+Alt+S"
        onTriggered: naming.open()
    }
    readonly property Action history: Action {
        text: qsTr("History…")
        shortcut: "Ctrl+H"
        enabled: !commands.workspace.playing
        onTriggered: commands.workspace.revisions.open()
    }
    readonly property Action recover: Action {
        text: qsTr("Recover Unsaved Work…")
        onTriggered: commands.workspace.recovery.offer()
    }
    readonly property Action resize: Action {
        text: qsTr("Resize the Map…")
        shortcut: "Ctrl+R"
        enabled: !commands.workspace.playing && commands.workspace.document.hasScenario
        onTriggered: {
            commands.workspace.outline.showMap();
            resizing.open();
        }
    }

    NameRevisionDialog {
        id: naming

        revisions: commands.workspace.revisions
    }
    HistoryDialog {
        id: historyDialog

        revisions: commands.workspace.revisions
    }
    RecoveryDialog {
        recovery: commands.workspace.recovery
    }
    ResizeDialog {
        id: resizing

        resizer: commands.workspace.resizer
    }
    Connections {
        target: commands.workspace.revisions

        function onOpened() {
            historyDialog.open();
        }
    }
}
