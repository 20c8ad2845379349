import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Generating maps, and evening them out.
Item {
    id: commands

    required property MapGenerator generator
    required property MapEvener evener
    required property Navigator navigator
    readonly property bool onMap: navigator.editingMap && !navigator.welcoming

    readonly property Action generate: Action {
        text: qsTr("Generate a Map…")
        shortcut: "Ctrl+G"
        enabled: !commands.navigator.playing
        onTriggered: commands.generator.begin(commands.navigator.welcoming)
    }
    readonly property Action generateAgain: Action {
        text: qsTr("Generate Starts and Specials…")
        shortcut: "Ctrl+Shift+G"
        enabled: commands.onMap
        onTriggered: commands.generator.beginAgain()
    }
    readonly property Action evenOut: Action {
        text: qsTr("Even Out…")
        enabled: commands.onMap
        onTriggered: commands.evener.begin()
    }
    readonly property Action addLanes: Action {
        text: qsTr("Add Lanes")
        enabled: commands.onMap
        onTriggered: commands.generator.addLanes()
    }

    GeneratorDialog {
        generator: commands.generator
    }
    EvenOutDialog {
        evener: commands.evener
    }
}
