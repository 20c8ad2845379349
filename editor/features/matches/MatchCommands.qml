import QtQuick
import QtQuick.Controls
import Hexwright

// Matches under the clock.
Item {
    id: commands

    required property Workspace workspace

    readonly property Action propose: Action {
        text: qsTr("Play a Match…")
        shortcut: "Ctrl+M"
        enabled: commands.workspace.match.available && (!commands.workspace.match.active || commands.workspace.match.over)
        onTriggered: {
            commands.workspace.setPlaying(true);
            if (commands.workspace.playing) {
                commands.workspace.play.running = false;
                dialog.open();
            }
        }
    }

    MatchDialog {
        id: dialog

        match: commands.workspace.match
        seating: commands.workspace.seating
    }
}
