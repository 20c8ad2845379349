import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Showing the timeline, and adding to it.
QtObject {
    id: commands

    required property Timeline timeline
    required property Navigator navigator
    readonly property bool available: navigator.editingMap && !navigator.welcoming && timeline.exists

    readonly property Action shown: RememberedSwitch {
        key: "layout/timelineShown"
        usual: true
        text: qsTr("Timeline")
        shortcut: "Ctrl+Shift+T"
        enabled: commands.available
    }
    readonly property Action pressure: RememberedSwitch {
        key: "view/pressure"
        usual: true
        text: qsTr("Pressure on the Timeline")
        enabled: commands.available
    }

    readonly property Action addWave: Action {
        text: qsTr("Add a Wave…")
        enabled: commands.available
        onTriggered: {
            commands.unfold();
            commands.timeline.beginWave();
        }
    }
    readonly property Action addBoss: Action {
        text: qsTr("Add a Boss…")
        enabled: commands.available
        onTriggered: {
            commands.unfold();
            commands.timeline.beginBoss();
        }
    }
    readonly property Action addTrigger: Action {
        text: qsTr("Add a Trigger")
        enabled: commands.available
        onTriggered: commands.timeline.addTrigger()
    }

    function unfold() {
        if (!shown.checked)
            shown.trigger();
    }
}
