import QtQuick
import QtQuick.Controls
import Hexwright.Features

QtObject {
    id: commands

    required property Tour tour

    readonly property Action toggle: Action {
        text: commands.tour.running ? qsTr("End the Tour") : qsTr("Take the Tour")
        shortcut: "Ctrl+F1"
        onTriggered: commands.tour.running ? commands.tour.end() : commands.tour.begin()
    }
    readonly property Action next: Action {
        text: qsTr("Next Step of the Tour")
        shortcut: "Alt+PgDown"
        enabled: commands.tour.running && !commands.tour.atVerdict
        onTriggered: commands.tour.move(1)
    }
    readonly property Action back: Action {
        text: qsTr("Previous Step of the Tour")
        shortcut: "Alt+PgUp"
        enabled: commands.tour.running && commands.tour.step > 0
        onTriggered: commands.tour.move(-1)
    }
}
