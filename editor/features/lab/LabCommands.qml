import QtQuick
import QtQuick.Controls
import Hexwright

// The ways into the balance lab.
QtObject {
    id: commands

    required property Workspace workspace
    readonly property bool available: workspace.document.hasScenario && !workspace.desktop.welcoming

    readonly property Action toggle: Action {
        text: commands.workspace.outline.inLab ? qsTr("Leave the Lab") : qsTr("Open the Lab")
        shortcut: "F6"
        enabled: commands.available
        onTriggered: commands.workspace.outline.inLab ? commands.workspace.showMap() : commands.workspace.showLab(commands.workspace.lab.current)
    }
    readonly property Action games: Action {
        text: qsTr("Play Many Games")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Games)
    }
    readonly property Action sweep: Action {
        text: qsTr("Sweep Sizes and Values")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Sweep)
    }
    readonly property Action targets: Action {
        text: qsTr("Set and Check Targets")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Targets)
    }
    readonly property Action suggestions: Action {
        text: qsTr("Suggest Edits")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Suggestions)
    }
    readonly property Action playtests: Action {
        text: qsTr("Record Playtests")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Playtests)
    }
    readonly property Action results: Action {
        text: qsTr("Compare Kept Results")
        enabled: commands.available
        onTriggered: commands.workspace.showLab(Lab.Results)
    }
    readonly property Action solve: Action {
        text: commands.workspace.solution.shown ? qsTr("Stop Solving") : qsTr("Solve")
        shortcut: "F7"
        enabled: commands.available
        onTriggered: {
            commands.workspace.solution.shown = !commands.workspace.solution.shown;
            if (commands.workspace.solution.shown)
                commands.workspace.showMap();
        }
    }
    readonly property Action whenIdle: RememberedSwitch {
        key: "lab/suggestsWhenIdle"
        text: qsTr("Look for Suggestions When Idle")
        usual: true
    }
    readonly property Binding idleSearch: Binding {
        target: commands.workspace.lab.suggestions
        property: "whenIdle"
        value: commands.whenIdle.checked
    }
}
