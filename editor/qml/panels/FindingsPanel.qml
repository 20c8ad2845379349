pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright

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
            text: list.count === 0 ? qsTr("Nothing found") : qsTr("%n finding(s)", "", list.count)
            color: list.count === 0 ? Theme.mutedText : Theme.error
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 56, 168)
        model: panel.findings

        delegate: ListEntry {
            id: finding

            required property listRow entry
            required property int index

            objectName: "finding." + entry.detail
            width: list.width
            implicitHeight: Math.max(44, implicitContentHeight + Theme.gap)
            rightPadding: Theme.gap + 4 + (fix.visible ? fix.width + 4 : 0)
            text: entry.title
            onClicked: panel.findings.choose(index)

            contentItem: PlainLabel {
                text: finding.text
                wrapMode: Text.Wrap
                color: finding.entry.marked ? Theme.error : Theme.warning
            }

            DialogButton {
                id: fix

                objectName: "fix." + finding.entry.detail
                anchors.right: parent.right
                anchors.rightMargin: Theme.gap + 4
                anchors.verticalCenter: parent.verticalCenter
                visible: finding.entry.text !== ""
                implicitWidth: implicitContentWidth + 2 * Theme.gap
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                focusPolicy: Qt.TabFocus
                text: qsTr("Fix")
                Accessible.description: finding.entry.text
                onClicked: panel.findings.fix(finding.index)

                Tip {
                    text: finding.entry.text
                    visible: fix.hovered
                }
            }
        }
    }
}
