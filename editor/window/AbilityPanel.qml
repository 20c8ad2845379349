import QtQuick
import QtQuick.Layouts
import Hexwright.Window

// Beside the board in a game with abilities: those to use, and those to read.
Rectangle {
    id: panel

    required property Workspace workspace

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeader {
            visible: abilities.visible
            title: qsTr("Abilities")
        }
        AbilityList {
            id: abilities

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Math.max(contentHeight, 56), Math.max(panel.height * 0.55, panel.height - 170))
            visible: panel.workspace.hand.anyPerson
            hand: panel.workspace.hand
            onChosen: panel.workspace.mapWantsKeys()
        }
        PanelHeader {
            title: panel.workspace.play.cellName ? qsTr("At work on %1").arg(panel.workspace.play.cellName) : qsTr("At work")
        }
        CellNotes {
            Layout.fillWidth: true
            Layout.fillHeight: true
            play: panel.workspace.play
        }
    }
}
