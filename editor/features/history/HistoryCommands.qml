import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Revisions revisions
    required property Navigator navigator

    readonly property Action saveNamed: Action {
        text: qsTr("Save a Named Revision…")
        shortcut: "Ctrl+Alt+S"
        onTriggered: naming.open()
    }
    readonly property Action history: Action {
        text: qsTr("History…")
        shortcut: "Ctrl+H"
        enabled: !commands.navigator.playing
        onTriggered: commands.revisions.open()
    }

    NameRevisionDialog {
        id: naming

        revisions: commands.revisions
    }
    HistoryDialog {
        id: historyDialog

        revisions: commands.revisions
    }
    Connections {
        target: commands.revisions

        function onOpened() {
            historyDialog.open();
        }
    }
}
