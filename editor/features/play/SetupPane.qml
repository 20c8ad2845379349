import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Before the first round: the briefing, and what each seat brings.
ColumnLayout {
    id: pane

    required property Seating seating
    required property Action playMatch

    spacing: 0

    PanelHeader {
        title: qsTr("Before the game")

        Button {
            objectName: "proposeMatch"
            Layout.preferredHeight: 26
            Layout.rightMargin: 4
            visible: pane.playMatch.enabled
            focusPolicy: Qt.TabFocus
            text: qsTr("Match…")
            onClicked: pane.playMatch.trigger()
        }
        Button {
            objectName: "beginGame"
            Layout.preferredHeight: 26
            Layout.rightMargin: Theme.gap
            focusPolicy: Qt.TabFocus
            text: qsTr("Begin")
            font.bold: true
            onClicked: pane.seating.begin()
        }
    }
    Form {
        Layout.fillWidth: true
        Layout.fillHeight: true
        form: pane.seating.form
    }
}
