pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Under the map: who wins, and what the solver's signs mean. Its height is fixed, or the map would jump during a stroke.
Pane {
    id: bar

    required property SolutionOverlay solution

    padding: 4
    leftPadding: Theme.gap
    contentWidth: 0
    contentHeight: rows.implicitHeight

    ColumnLayout {
        id: rows

        width: bar.availableWidth
        spacing: 0

        RowLayout {
            Layout.preferredHeight: 30
            Layout.fillHeight: false

            PlainLabel {
                objectName: "solutionHeadline"
                Layout.fillWidth: true
                text: bar.solution.headline
                font.bold: true
                elide: Text.ElideRight
            }
            JobBar {
                Layout.preferredWidth: 170
                Layout.fillWidth: false
                job: bar.solution.job
                titled: false
                visible: job.running && bar.solution.legend.length > 0
            }
            SmallButton {
                objectName: "closeSolution"
                iconName: "remove"
                text: qsTr("Stop solving")
                onClicked: bar.solution.shown = false
            }
        }
        Flow {
            Layout.fillWidth: true
            Layout.preferredHeight: 40
            spacing: 2

            Repeater {
                model: bar.solution.legend

                Row {
                    id: entry

                    required property badge modelData

                    spacing: 4
                    rightPadding: 2 * Theme.gap

                    BadgeView {
                        width: 30
                        height: 18
                        content: entry.modelData
                        fontSize: 12
                        border.color: Theme.border
                    }
                    PlainLabel {
                        objectName: "solutionKey." + entry.modelData.label
                        text: entry.modelData.meaning
                    }
                }
            }
        }
    }
}
