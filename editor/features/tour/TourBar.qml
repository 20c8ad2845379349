import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The tour's step, in a bar of its own so that it covers nothing, and a frame round the control that it speaks of.
Pane {
    id: bar

    required property Tour tour
    required property TourCommands commands
    /// The switches of the panels that steps speak of.
    property list<Action> panels
    /// Shown at the last step.
    property alias verdict: verdictHolder.data
    readonly property RememberedSwitch hiddenPanel: {
        for (let index = 0; index < panels.length; ++index) {
            const panel = panels[index] as RememberedSwitch;
            if (panel.key === tour.panel && !panel.checked)
                return panel;
        }
        return null;
    }

    component Choice: DialogButton {
        focusPolicy: Qt.TabFocus
    }

    objectName: "tour"
    visible: tour.offered || tour.running
    contentHeight: lines.implicitHeight
    padding: 6
    leftPadding: 12
    background: Rectangle {
        color: Theme.selection

        EdgeLine { anchors.bottom: parent.bottom }
    }

    ColumnLayout {
        id: lines

        width: parent.width
        spacing: 4

        RowLayout {
            spacing: Theme.gap

            PlainLabel {
                objectName: "tourTitle"
                text: bar.tour.title
                font.bold: true
            }
            WrappedLabel {
                objectName: "tourText"
                text: bar.tour.text
                Accessible.role: Accessible.AlertMessage
            }
            Choice {
                objectName: "tourPanel"
                visible: bar.hiddenPanel !== null
                isDefault: true
                text: bar.hiddenPanel ? qsTr("Show %1").arg(bar.hiddenPanel.text) : ""
                onClicked: bar.hiddenPanel.trigger()
            }
            Choice {
                objectName: "takeTour"
                visible: bar.tour.offered
                isDefault: true
                text: bar.commands.toggle.text
                onClicked: bar.tour.begin()
            }
            Choice {
                objectName: "tourBack"
                visible: bar.commands.back.enabled
                text: qsTr("Back")
                onClicked: bar.commands.back.trigger()
            }
            Choice {
                objectName: "tourSkip"
                visible: bar.commands.next.enabled
                text: qsTr("Skip")
                onClicked: bar.commands.next.trigger()
            }
            Choice {
                objectName: "endTour"
                isDefault: bar.tour.atVerdict && !bar.tour.astray && !bar.hiddenPanel
                text: bar.tour.offered ? qsTr("No, Thanks") : bar.commands.toggle.text
                onClicked: bar.tour.end()
            }
        }
        ColumnLayout {
            id: verdictHolder

            visible: bar.tour.atVerdict && !bar.tour.astray && !bar.hiddenPanel
        }
    }
    ControlFollower {
        objectName: "tourFrame"
        parent: bar.Window.contentItem
        z: 10
        names: bar.enabled ? bar.tour.controls : []

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: "transparent"
            border.color: "#f07800"
            border.width: 3
        }
    }
}
