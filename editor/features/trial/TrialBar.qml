import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Above the board while a card or a tile type is being tried.
PanelHeader {
    id: bar

    required property Trials trials
    required property Navigator navigator

    objectName: "trialBar"
    visible: title !== ""
    implicitHeight: 36
    title: trials.title

    TextButton {
        objectName: "restartTrial"
        Layout.rightMargin: 4
        text: qsTr("Start over")
        onClicked: bar.trials.startOver()
    }
    TextButton {
        objectName: "leaveTrial"
        Layout.rightMargin: Theme.gap - 2
        text: qsTr("Leave (F5)")
        onClicked: bar.navigator.setPlaying(false)
    }
}
