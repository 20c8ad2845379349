import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Window

// Beside the board in a game with abilities: those to use, and those to read.
Rectangle {
    id: panel

    required property Workspace workspace

    color: Theme.panel

    RememberedSplit {
        anchors.fill: parent
        key: "layout/abilities"
        orientation: Qt.Vertical

        SplitPane {
            visible: panel.workspace.hand.anyPerson

            PanelHeader {
                title: qsTr("Abilities")
            }
            AbilityList {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Math.min(Math.max(contentHeight, 56), Math.max(panel.height * 0.55, panel.height - 170))
                hand: panel.workspace.hand
                onChosen: panel.workspace.mapWantsKeys()
            }
        }
        SplitPane {
            SplitView.minimumHeight: 84

            PanelHeader {
                title: panel.workspace.play.cellName ? qsTr("In effect on %1").arg(panel.workspace.play.cellName) : qsTr("In effect")
            }
            CellNotes {
                Layout.fillWidth: true
                Layout.fillHeight: true
                play: panel.workspace.play
            }
        }
    }
}
