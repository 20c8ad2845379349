import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property ArtLoader loader
    required property Navigator navigator

    readonly property Action loadFiles: Action {
        text: qsTr("Load Art…")
        shortcut: "Ctrl+Shift+I"
        enabled: !commands.navigator.playing
        onTriggered: commands.loader.chooseFiles()
    }
    readonly property Action loadFolder: Action {
        text: qsTr("Load a Folder of Art…")
        enabled: commands.loadFiles.enabled
        onTriggered: commands.loader.chooseFolder()
    }

    LoadArtDialog { loader: commands.loader }
}
