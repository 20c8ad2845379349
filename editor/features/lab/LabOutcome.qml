pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// What a tab's work came to.
ColumnLayout {
    id: outcome

    required property LabTab tab

    component Line: WrappedLabel {
        Layout.leftMargin: 2 * Theme.gap
        Layout.rightMargin: 2 * Theme.gap
        visible: text !== ""
    }

    spacing: 4

    Line {
        objectName: "reportTitle"
        Layout.topMargin: 1.5 * Theme.gap
        text: outcome.tab.report.title
        font.bold: true
        font.pixelSize: 17
    }
    Line {
        objectName: "reportBasis"
        text: outcome.tab.report.basis
        color: Theme.mutedText
    }
    Line {
        objectName: "staleReport"
        text: outcome.tab.stale ? qsTr("These figures are not of the scenario as it is now.") : ""
        color: Theme.warning
    }
    LabSwitch {
        objectName: "view"
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        titles: outcome.tab.views
        chosen: outcome.tab.view
        onPicked: index => outcome.tab.showView(index)
    }
    RememberedSplit {
        id: results

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 9
        visible: outcome.tab.showsBoard || outcome.tab.showsReport
        key: "layout/labOutcome"
        orientation: Qt.Vertical

        ThemedCanvas {
            objectName: "labBoard"
            SplitView.minimumHeight: 120
            implicitHeight: Math.round(0.44 * results.height)
            visible: outcome.tab.showsBoard
            controller: outcome.tab.board
            Accessible.name: qsTr("Map")

            OverlayLegend {
                anchors.bottom: parent.bottom
                anchors.left: parent.left
                anchors.margins: Theme.gap
                rightPadding: Theme.gap
                visible: meaning !== ""
                closable: false
                meaning: outcome.tab.meaning
                legend: outcome.tab.legend
            }
        }
        ReportView {
            objectName: "report"
            SplitView.minimumHeight: 100
            visible: outcome.tab.showsReport
            report: outcome.tab.report
        }
    }
    Line {
        objectName: "labRemark"
        Layout.fillHeight: true
        padding: 6 * Theme.gap
        horizontalAlignment: Text.AlignHCenter
        text: outcome.tab.remark
        color: outcome.tab.failed ? Theme.error : Theme.mutedText
    }
}
