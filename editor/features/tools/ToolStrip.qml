pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// The tools, in a column beside the map. It becomes two if the window is low.
Rectangle {
    id: strip

    required property ToolCommands tools

    implicitWidth: column.implicitWidth + 7
    color: Theme.window

    component Tool: ActionButton {
        id: button

        required property string tool
        readonly property string picture: strip.tools.edit.pictureOf(tool === "unit" && strip.tools.edit.onBoard ? "pawn" : tool)

        objectName: "tool." + tool
        visible: strip.tools.offers(tool)
        implicitWidth: 36
        implicitHeight: 36
        iconName: picture === "" ? tool : ""

        Image {
            anchors.centerIn: parent
            source: button.picture
            sourceSize.width: 30
            sourceSize.height: 30
        }
    }

    Flow {
        id: column

        x: 3
        y: 3
        height: strip.height - 6
        flow: Flow.TopToBottom
        spacing: 2

        Repeater {
            model: strip.tools.edit.tools

            Tool {
                required property string modelData
                required property int index

                tool: modelData
                action: strip.tools.actionAt(index)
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
