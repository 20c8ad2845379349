pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Window

ToolBar {
    id: bar

    required property Workspace workspace
    required property Commands commands
    readonly property bool editingMap: !workspace.navigator.playing && workspace.navigator.onMap

    padding: 4
    background: Rectangle {
        color: Theme.window

        EdgeLine { anchors.bottom: parent.bottom }
    }

    component Divider: Rectangle {
        Layout.leftMargin: 6
        Layout.rightMargin: 6
        implicitWidth: 1
        implicitHeight: 22
        color: Theme.border
    }

    component ModeButton: IconButton {
        display: AbstractButton.TextBesideIcon
        leftPadding: 10
        rightPadding: 12
        spacing: 4
        tip: qsTr("Switch between editing and playing (F5)")
    }

    RowLayout {
        anchors.fill: parent
        spacing: 2

        IconButton { iconName: "new"; action: bar.commands.newProject }
        IconButton { iconName: "open"; action: bar.commands.open }
        IconButton { iconName: "save"; action: bar.commands.save }
        Divider {}
        IconButton { objectName: "undoButton"; iconName: "undo"; tip: qsTr("Undo"); action: bar.commands.undo }
        IconButton { objectName: "redoButton"; iconName: "redo"; tip: qsTr("Redo"); action: bar.commands.redo }
        Divider {}
        EditButtons {
            visible: bar.editingMap
            tools: bar.commands.tools
        }
        TextButton {
            objectName: "keepCheckButton"
            visible: bar.workspace.navigator.playing
            action: bar.commands.replays.keepCheck
            help: qsTr("Keep this game with the scenario, to be played again after every edit")
        }
        Item { Layout.fillWidth: true }
        IconButton { objectName: "fairnessButton"; visible: !bar.workspace.navigator.playing && !bar.workspace.navigator.inLab; iconName: "fairness"; action: bar.commands.panels.fairness }
        IconButton { iconName: "zoom-out"; action: bar.commands.view.zoomOut }
        IconButton { iconName: "zoom-in"; action: bar.commands.view.zoomIn }
        IconButton { iconName: "fit"; action: bar.commands.view.fit }
        Divider {}
        ModeButton {
            objectName: "editMode"
            iconName: "rename"
            text: qsTr("Edit")
            checked: !bar.workspace.navigator.playing && !bar.workspace.navigator.inLab
            onClicked: bar.workspace.navigator.resumeEditing()
        }
        ModeButton {
            objectName: "playMode"
            iconName: "playtest"
            text: qsTr("Play")
            enabled: bar.commands.togglePlay.enabled
            checked: bar.workspace.navigator.playing
            onClicked: bar.workspace.navigator.setPlaying(true)
        }
        ModeButton {
            objectName: "labMode"
            iconName: "lab"
            text: qsTr("Lab")
            tip: qsTr("Is it fair, and how long does it play? (F6)")
            enabled: bar.commands.lab.available
            checked: bar.workspace.navigator.inLab
            onClicked: bar.workspace.lab.open(bar.workspace.lab.current)
        }
    }
}
