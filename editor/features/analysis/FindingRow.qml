import QtQuick
import Hexwright.Features

ListEntry {
    id: row

    required property Findings findings
    required property listRow entry
    required property int index
    readonly property bool accepted: entry.current

    objectName: "finding." + entry.detail
    implicitHeight: Math.max(44, implicitContentHeight + Theme.gap)
    rightPadding: buttons.width + 2 * Theme.gap
    text: accepted ? qsTr("%1\nAccepted: %2").arg(entry.title).arg(entry.text) : entry.title
    onClicked: findings.choose(index)

    contentItem: PlainLabel {
        text: row.text
        wrapMode: Text.Wrap
        color: row.accepted ? Theme.mutedText : row.entry.marked ? Theme.error : Theme.warning
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap + 2
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        DialogButton {
            id: fix

            objectName: "fix." + row.entry.detail
            visible: !row.accepted && row.entry.text !== ""
            implicitWidth: implicitContentWidth + 2 * Theme.gap
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            focusPolicy: Qt.TabFocus
            text: qsTr("Fix")
            Accessible.description: row.entry.text
            onClicked: row.findings.fix(row.index)

            Tip {
                text: row.entry.text
                visible: fix.hovered
            }
        }
        SmallButton {
            objectName: "accept." + row.entry.detail
            visible: !row.accepted && row.entry.key !== "" && row.findings.canAccept(row.index)
            iconName: "accept"
            text: qsTr("Accept it, with a reason…")
            onClicked: row.findings.offerToAccept(row.index)
        }
        SmallButton {
            objectName: "withdraw." + row.entry.detail
            visible: row.accepted
            iconName: "undo"
            text: qsTr("Accept it no longer")
            onClicked: row.findings.withdraw(row.index)
        }
    }
}
