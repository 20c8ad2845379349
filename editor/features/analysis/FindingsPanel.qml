pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

ColumnLayout {
    id: panel

    required property Findings findings

    spacing: 0

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 2
        color: Theme.border
    }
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
        Layout.preferredHeight: Math.min(count * 60, 168, 0.3 * panel.parent.height)
        model: panel.findings

        delegate: FindingRow {
            width: list.width
            findings: panel.findings
        }
    }
}
