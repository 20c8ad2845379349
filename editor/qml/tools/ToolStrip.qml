pragma ComponentBehavior: Bound
import QtQuick
import Hexwright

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

        Tool { tool: "select"; action: strip.tools.select }
        Tool { tool: "brush"; action: strip.tools.brush }
        Tool { tool: "fill"; action: strip.tools.fill }
        Tool { tool: "eraser"; action: strip.tools.eraser }
        Tool { tool: "stamp"; action: strip.tools.stamp }
        Tool { tool: "start"; action: strip.tools.start }
        Tool { tool: "breeder"; action: strip.tools.breeder }
        Tool { tool: "synthesizer"; action: strip.tools.synthesizer }
        Tool { tool: "spawn"; action: strip.tools.spawn }
        Tool { tool: "unit"; action: strip.tools.unit }
        Tool { tool: "lane"; action: strip.tools.lane }
        Tool { tool: "area"; action: strip.tools.area }
        Tool { tool: "ruler"; action: strip.tools.ruler }
    }
    Rectangle {
        anchors.right: parent.right
        width: 1
        height: parent.height
        color: Theme.border
    }
}
