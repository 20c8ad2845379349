pragma ComponentBehavior: Bound
import QtQuick
import Hexwright

Row {
    id: tools

    required property EditController edit

    spacing: 2

    Repeater {
        model: tools.edit.tools

        IconButton {
            id: button

            required property listRow entry

            objectName: "tool." + entry.key
            implicitWidth: 36
            implicitHeight: 36
            text: entry.title
            tip: qsTr("%1 (%2)").arg(entry.title).arg(entry.detail)
            iconName: entry.picture === "" ? entry.key : ""
            checked: entry.current
            onClicked: tools.edit.chooseTool(entry.key)

            Image {
                anchors.centerIn: parent
                source: button.entry.picture
                sourceSize.width: 30
                sourceSize.height: 30
            }
            Shortcut {
                sequence: button.entry.detail
                enabled: button.enabled
                onActivated: tools.edit.chooseTool(button.entry.key)
            }
        }
    }
}
