pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright

ColumnLayout {
    id: panel

    required property Findings findings

    spacing: 0

    PanelHeader {
        title: qsTr("Checks")

        PlainLabel {
            objectName: "findingCount"
            rightPadding: Theme.gap
            text: list.count === 0 ? qsTr("Nothing found") : qsTr("%n finding(s)", "", list.count)
            color: list.count === 0 ? Theme.mutedText : Theme.error
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 44, 132)
        model: panel.findings

        delegate: ListEntry {
            id: finding

            required property listRow entry
            required property int index

            objectName: "finding." + entry.detail
            width: list.width
            implicitHeight: Math.max(44, implicitContentHeight + Theme.gap)
            text: entry.title
            onClicked: panel.findings.choose(index)

            contentItem: PlainLabel {
                text: finding.text
                wrapMode: Text.Wrap
                color: finding.entry.marked ? Theme.error : Theme.warning
            }
        }
    }
}
