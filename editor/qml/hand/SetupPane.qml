import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// Before the first round: the briefing, and what each seat brings.
ColumnLayout {
    id: pane

    required property Seating seating

    spacing: 0

    PanelHeader {
        title: qsTr("Before the game")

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
