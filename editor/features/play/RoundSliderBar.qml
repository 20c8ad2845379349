pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The game's rounds, to scrub through, and the buttons that run until a kind of event.
Rectangle {
    id: bar

    required property PlayController play
    readonly property Stepper stepper: play.stepper

    signal noticed(string text)

    implicitHeight: 80
    color: Theme.panel

    Connections {
        target: bar.stepper

        function onNoticed(text: string) {
            bar.noticed(text);
        }
    }

    component Key: Shortcut {
        enabled: bar.visible
    }

    Key {
        sequence: "Ctrl+Left"
        onActivated: bar.stepper.goByRounds(-1)
    }
    Key {
        sequence: "PgUp"
        onActivated: bar.stepper.goByRounds(-10)
    }
    Key {
        sequence: "PgDown"
        onActivated: bar.stepper.goByRounds(10)
    }
    Key {
        sequence: "End"
        onActivated: bar.stepper.goToEnd()
    }
    Key {
        sequence: "Esc"
        enabled: bar.stepper.busy
        onActivated: bar.stepper.stop()
    }

    RowLayout {
        anchors.fill: parent
        anchors.rightMargin: Theme.gap
        anchors.bottomMargin: 6
        spacing: 0

        RoundSlider {
            id: strip

            objectName: "roundSlider"
            Layout.fillWidth: true
            Layout.fillHeight: true
            play: bar.play
            dark: Theme.dark
            ink: Theme.mutedText
            accent: Theme.accent
            Accessible.role: Accessible.Slider
            Accessible.name: qsTr("Round slider")

            Tip {
                x: strip.tipX - width / 2
                y: -height - 2
                visible: strip.tip !== ""
                closePolicy: Popup.NoAutoClose
                delay: 200
                text: strip.tip
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.topMargin: 17
            spacing: 0

            PlainLabel {
                Layout.alignment: Qt.AlignHCenter
                Layout.preferredHeight: 24
                visible: !bar.stepper.busy
                opacity: kinds.count > 0 ? 1 : 0
                verticalAlignment: Text.AlignVCenter
                text: qsTr("Run until")
                color: Theme.mutedText
            }
            Button {
                objectName: "stopButton"
                Layout.fillWidth: true
                Layout.preferredHeight: 24
                visible: bar.stepper.busy
                focusPolicy: Qt.TabFocus
                text: qsTr("Stop (Esc)")
                onClicked: bar.stepper.stop()
            }
            Row {
                Repeater {
                    id: kinds

                    model: strip.kinds

                    SmallButton {
                        id: until

                        required property int index
                        required property milestoneButton modelData

                        objectName: "until." + modelData.icon
                        enabled: bar.play.active && !bar.play.over
                        icon.source: "qrc:/icons/board/" + modelData.icon + ".svg"
                        icon.color: modelData.color
                        text: modelData.text
                        tip: qsTr("%1 (%2)").arg(text).arg(keys.nativeText)
                        onClicked: bar.stepper.runUntil(index)

                        Shortcut {
                            id: keys

                            sequence: "Ctrl+" + (until.index + 1)
                            enabled: until.enabled && until.visible
                            onActivated: until.clicked()
                        }
                    }
                }
            }
        }
    }
}
