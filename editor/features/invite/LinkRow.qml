import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// One link of a table, and the ways to pass it on.
ColumnLayout {
    id: row

    required property listRow entry
    required property Invitations invitations

    signal codeWanted

    spacing: 4

    RowLayout {
        spacing: 4

        PlainLabel {
            text: row.entry.title
            font.bold: true
        }
        PlainLabel {
            objectName: "player." + row.entry.key
            Layout.fillWidth: true
            leftPadding: 4
            text: row.entry.detail
        }
        TextButton {
            objectName: "copyLink." + row.entry.key
            text: copied.running ? qsTr("Copied") : qsTr("Copy")
            onClicked: {
                row.invitations.copy(row.entry.text);
                copied.restart();
            }

            Timer {
                id: copied

                interval: 1500
            }
        }
        TextButton {
            objectName: "openLink." + row.entry.key
            text: qsTr("Open in Browser")
            onClicked: Qt.openUrlExternally(row.entry.text)
        }
        TextButton {
            objectName: "showCode." + row.entry.key
            visible: row.invitations.reachesOthers
            text: qsTr("QR Code")
            onClicked: row.codeWanted()
        }
    }
    HouseTextField {
        objectName: "link." + row.entry.key
        Layout.fillWidth: true
        readOnly: true
        text: row.entry.text
        Accessible.name: row.entry.title
        onTextChanged: cursorPosition = 0
    }
}
