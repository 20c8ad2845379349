import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Welcome welcome
    required property Navigator navigator

    readonly property Action newProjectFrom: Action {
        text: qsTr("New From a Shape or Template…")
        shortcut: "Ctrl+Shift+N"
        onTriggered: commands.welcome.starter.begin(true)
    }
    readonly property Action newScenario: Action {
        text: qsTr("New Scenario…")
        shortcut: "Ctrl+T"
        enabled: !commands.navigator.playing
        onTriggered: commands.welcome.starter.begin(false)
    }
    readonly property Action showPage: Action {
        text: qsTr("Welcome Page")
        onTriggered: commands.navigator.welcoming = true
    }
    readonly property Action showAtStart: RememberedSwitch {
        key: "welcomeAtStart"
        text: qsTr("Show this page at the start")
        usual: true
    }

    NewDialog { starter: commands.welcome.starter }
}
