import QtQuick
import QtQuick.Controls
import Hexwright.Features

// The ways into the balance lab.
QtObject {
    id: commands

    required property Lab lab
    required property Navigator navigator
    readonly property bool available: navigator.hasScenario && !navigator.welcoming

    readonly property Action toggle: Action {
        text: commands.navigator.inLab ? qsTr("Leave the Lab") : qsTr("Open the Lab")
        shortcut: "F6"
        enabled: commands.available
        onTriggered: commands.navigator.inLab ? commands.navigator.showMap() : commands.lab.open(commands.lab.current)
    }
    readonly property Action games: Action {
        text: qsTr("Play Many Games")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Games)
    }
    readonly property Action sweep: Action {
        text: qsTr("Sweep Sizes and Values")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Sweep)
    }
    readonly property Action targets: Action {
        text: qsTr("Set and Check Targets")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Targets)
    }
    readonly property Action suggestions: Action {
        text: qsTr("Suggest Edits")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Suggestions)
    }
    readonly property Action playtests: Action {
        text: qsTr("Record Playtests")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Playtests)
    }
    readonly property Action results: Action {
        text: qsTr("Compare Kept Results")
        enabled: commands.available
        onTriggered: commands.lab.open(Lab.Results)
    }
    readonly property Action whenIdle: RememberedSwitch {
        key: "lab/suggestsWhenIdle"
        text: qsTr("Look for Suggestions When Idle")
        usual: true
    }
    readonly property Binding idleSearch: Binding {
        target: commands.lab.suggestions
        property: "whenIdle"
        value: commands.whenIdle.checked
    }
}
