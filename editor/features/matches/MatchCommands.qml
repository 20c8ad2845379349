import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Matches under the clock.
Item {
    id: commands

    required property MatchPlay match
    required property PlayController play
    required property Seating seating
    required property Navigator navigator

    readonly property Action propose: Action {
        text: qsTr("Play a Match…")
        shortcut: "Ctrl+M"
        enabled: commands.match.available && (!commands.match.active || commands.match.over)
        onTriggered: {
            commands.navigator.setPlaying(true);
            if (commands.navigator.playing) {
                commands.play.running = false;
                dialog.open();
            }
        }
    }

    MatchDialog {
        id: dialog

        match: commands.match
        seating: commands.seating
    }
}
