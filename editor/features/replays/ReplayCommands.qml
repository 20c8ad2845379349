import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Replays replays
    required property PlayController play
    required property Navigator navigator

    readonly property Action open: Action {
        text: qsTr("Open Replay…")
        shortcut: "Ctrl+Shift+O"
        onTriggered: commands.replays.openReplay()
    }
    readonly property Action save: Action {
        text: qsTr("Save Replay…")
        shortcut: "Ctrl+Shift+R"
        enabled: commands.navigator.playing && !commands.play.atStart
        onTriggered: commands.replays.saveReplay()
    }
    readonly property Action keepCheck: Action {
        text: qsTr("Keep as Check…")
        shortcut: "Ctrl+Shift+K"
        enabled: commands.replays.keeper.available && !commands.play.foreign
        onTriggered: commands.replays.keeper.propose()
    }

    KeepCheckDialog { keeper: commands.replays.keeper }
}
