pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

SplitPane {
    id: panel

    required property Findings findings
    /// The most that its list takes unless it is dragged.
    required property real room

    PanelHeader {
        title: qsTr("Checks")

        PlainLabel {
            objectName: "findingCount"
            rightPadding: Theme.gap
            text: panel.findings.summary
            color: panel.findings.anyOpen ? Theme.error : Theme.mutedText
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: Math.min(count * 60, 168, panel.room)
        model: panel.findings

        delegate: FindingRow {
            width: list.width
            findings: panel.findings
        }
    }
}
