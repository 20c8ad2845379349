pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The strip under the board that steps through a game.
Rectangle {
    id: bar

    required property PlayController play
    readonly property bool canAdvance: play.active && !play.over
    readonly property bool roomy: width >= 740
    readonly property int stepDisplay: width >= 600 ? AbstractButton.TextBesideIcon : AbstractButton.IconOnly

    implicitHeight: 44
    color: Theme.panel

    component Transport: IconButton {
        id: transport

        property string keys
        property string help

        tip: qsTr("%1 (%2)").arg(help).arg(shortcut.nativeText)
        palette.buttonText: Theme.text
        spacing: 2

        Shortcut {
            id: shortcut

            sequence: transport.keys
            enabled: transport.enabled && transport.visible
            onActivated: transport.clicked()
        }
    }

    EdgeLine {}

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap + 4
        spacing: 2

        Transport {
            objectName: "resetButton"
            iconName: "game-reset"
            text: qsTr("Reset")
            help: qsTr("Go back to the setup")
            keys: "Home"
            enabled: !bar.play.atStart
            onClicked: bar.play.reset()
        }
        Transport {
            objectName: "stepBackButton"
            iconName: "step-back"
            text: qsTr("Step back")
            help: qsTr("Take back one action")
            keys: "Left"
            enabled: !bar.play.atStart
            onClicked: bar.play.stepBack()
        }
        Transport {
            objectName: "playButton"
            iconName: bar.play.running ? "game-pause" : "game-run"
            icon.color: Theme.accent
            text: bar.play.running ? qsTr("Pause") : qsTr("Play")
            help: bar.play.running ? qsTr("Pause the game") : qsTr("Let the game run")
            keys: "P"
            enabled: bar.canAdvance
            onClicked: bar.play.running = !bar.play.running
        }
        Transport {
            objectName: "stepActionButton"
            display: bar.stepDisplay
            iconName: "step-action"
            text: qsTr("Action")
            help: qsTr("Play one action, such as a move or an attack")
            keys: "Right"
            enabled: bar.canAdvance
            onClicked: bar.play.stepAction()
        }
        Transport {
            objectName: "stepPhaseButton"
            display: bar.stepDisplay
            iconName: "step-phase"
            text: bar.play.realTime ? qsTr("Tick") : qsTr("Phase")
            help: bar.play.realTime ? qsTr("Play one tick") : qsTr("Play to the end of a phase of the round")
            keys: "Shift+Right"
            enabled: bar.canAdvance
            onClicked: bar.play.stepPhase()
        }
        Transport {
            objectName: "stepRoundButton"
            display: bar.stepDisplay
            iconName: "step-round"
            text: bar.play.realTime ? qsTr("Second") : qsTr("Round")
            help: bar.play.realTime ? qsTr("Play to the end of a second") : qsTr("Play to the end of a round")
            keys: "Ctrl+Right"
            enabled: bar.canAdvance
            onClicked: bar.play.stepRound()
        }
        PlainLabel {
            objectName: "playStatus"
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            text: bar.play.status
            padding: 5
            color: bar.play.over ? Theme.accentText : Theme.text
            font.bold: true
            background: Rectangle {
                visible: bar.play.over
                radius: height / 2
                color: Theme.accent
            }
        }
        PlainLabel {
            visible: bar.roomy
            rightPadding: 4
            text: bar.play.realTime ? bar.play.pace : qsTr("Speed")
            color: Theme.mutedText
        }
        HouseSlider {
            id: speed

            objectName: "speedSlider"
            Layout.preferredWidth: bar.roomy ? 90 : 60
            from: 0
            to: 6
            stepSize: 1
            snapMode: Slider.SnapAlways
            focusPolicy: Qt.TabFocus
            value: Math.log2(bar.play.speed)
            Accessible.name: qsTr("Speed")
            onMoved: bar.play.speed = 1 << Math.round(value)

            Tip {
                visible: speed.hovered || speed.pressed
                delay: 0
                text: bar.play.realTime ? qsTr("Speed: %1").arg(bar.play.pace) : qsTr("Actions a second: %1").arg(bar.play.speed)
            }
        }
    }
}
