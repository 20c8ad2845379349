pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// The tools, in a column beside the map. It becomes two if the window is low.
Rectangle {
    id: strip

    required property ToolCommands tools

    implicitWidth: column.implicitWidth + 7
    color: Theme.window

    Flow {
        id: column

        x: 3
        y: 3
        height: strip.height - 6
        flow: Flow.TopToBottom
        spacing: 2

        Repeater {
            model: strip.tools.edit.tools

            ActionButton {
                id: button

                required property listRow entry
                required property int index

                objectName: "tool." + entry.key
                visible: !entry.inactive
                implicitWidth: 36
                implicitHeight: 36
                iconName: entry.picture === "" ? entry.key : ""
                action: strip.tools.actionAt(index)

                Image {
                    anchors.centerIn: parent
                    source: button.entry.picture
                    sourceSize.width: 30
                    sourceSize.height: 30
                }
            }
        }
    }
    Rectangle {
        anchors.right: parent.right
        width: 1
        height: parent.height
        color: Theme.border
    }
}
