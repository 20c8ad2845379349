import QtQuick
import Hexwright.Features

ListEntry {
    id: row

    required property Findings findings
    required property findingEntry entry
    required property int index

    objectName: "finding." + entry.check
    implicitHeight: Math.max(44, implicitContentHeight + Theme.gap)
    rightPadding: buttons.width + 2 * Theme.gap
    text: entry.text
    onClicked: findings.choose(index)

    contentItem: PlainLabel {
        text: row.text
        wrapMode: Text.Wrap
        color: row.entry.accepted ? Theme.mutedText : row.entry.isError ? Theme.error : Theme.warning
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap + 2
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        DialogButton {
            id: fix

            objectName: "fix." + row.entry.check
            visible: row.entry.fixTitle !== ""
            implicitWidth: implicitContentWidth + 2 * Theme.gap
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            focusPolicy: Qt.TabFocus
            text: qsTr("Fix")
            Accessible.description: row.entry.fixTitle
            onClicked: row.findings.fix(row.index)

            Tip {
                text: row.entry.fixTitle
                visible: fix.hovered
            }
        }
        SmallButton {
            objectName: "accept." + row.entry.check
            visible: row.entry.acceptable
            iconName: "accept"
            text: qsTr("Accept it, with a reason…")
            onClicked: row.findings.offerToAccept(row.index)
        }
        SmallButton {
            objectName: "withdraw." + row.entry.check
            visible: row.entry.accepted
            iconName: "undo"
            text: qsTr("Stop accepting it")
            onClicked: row.findings.withdraw(row.index)
        }
    }
}
