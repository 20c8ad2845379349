pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

Rectangle {
    id: panel

    required property Analysis analysis
    required property bool hasStarts
    required property Action shown
    readonly property MapOverlay overlay: analysis.overlay
    readonly property int figuresLeft: 38
    readonly property RememberedColumns columns: RememberedColumns {
        key: "layout/fairnessColumns"
        least: 24
    }

    visible: shown.checked
    implicitHeight: 68 + 26 * Math.max(2, Math.min(list.count, 6))
    color: Theme.panel

    Binding {
        target: panel.analysis.fairness
        property: "wanted"
        value: panel.shown.checked
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeader {
            title: panel.shown.text

            PlainComboBox {
                objectName: "field.overlay"
                Layout.preferredWidth: 150
                titles: panel.overlay.titles
                chosen: panel.overlay.kind
                Accessible.name: qsTr("Overlay")
                onActivated: index => panel.overlay.choose(index)
            }
            SmallButton {
                iconName: "remove"
                text: qsTr("Hide the fairness table")
                onClicked: panel.shown.trigger()
            }
        }
        WrappedLabel {
            visible: list.count === 0
            padding: Theme.gap
            text: !panel.hasStarts ? qsTr("A board game has no starts to compare. Win Rates shows whom it favours.") : qsTr("Place some starts to compare their seats.")
            color: Theme.mutedText
        }
        FairnessFigures {
            Layout.leftMargin: panel.figuresLeft
            Layout.preferredWidth: panel.width - panel.figuresLeft - Theme.gap
            Layout.preferredHeight: 30
            name: "fairnessHeading"
            cells: panel.analysis.fairness.headings
            columns: panel.columns
            isHeading: true
            onFitWanted: column => panel.columns.resize("fairness." + column, panel.analysis.fairness.fittingWidth(column))
        }
        ScrollList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.analysis.fairness

            delegate: ListEntry {
                id: row

                required property fairnessRow entry

                objectName: "fairness." + entry.seat
                width: list.width
                highlighted: panel.overlay.seat === entry.seat
                Accessible.name: qsTr("Show the distances from seat %1").arg(entry.seat)
                onClicked: panel.overlay.measureFrom(entry.seat)

                BadgeView {
                    x: Theme.gap
                    y: 2
                    width: 22
                    height: 22
                    content: row.entry.badge
                }
                FairnessFigures {
                    x: panel.figuresLeft
                    width: panel.width - x - Theme.gap
                    height: row.height
                    name: row.objectName
                    cells: row.entry.cells
                    columns: panel.columns
                }
            }
        }
    }
}
