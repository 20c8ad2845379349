pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The settings of the tool in hand. Its height never changes, or the map would jump; what does not fit scrolls.
Rectangle {
    id: bar

    required property ToolCommands tools
    readonly property EditController edit: tools.edit
    readonly property bool selecting: edit.tool === "select"
    readonly property bool turning: selecting || edit.tool === "stamp"

    implicitHeight: 37
    color: Theme.window

    component Manner: ActionButton {
        objectName: "manner." + iconName
        visible: Array.from(bar.edit.manners).includes(iconName)
    }

    Flickable {
        anchors.fill: parent
        anchors.bottomMargin: 1
        contentWidth: row.implicitWidth + 2 * row.x
        interactive: contentWidth > width
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        ScrollBar.horizontal: ScrollBar {
            height: 8
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        RowLayout {
            id: row

            x: 6
            height: parent.height
            enabled: bar.tools.available
            spacing: 1

            Manner { iconName: "box"; action: bar.tools.box }
            Manner { iconName: "lasso"; action: bar.tools.lasso }
            Manner { iconName: "same"; action: bar.tools.same }
            Manner { iconName: "freehand"; action: bar.tools.freehand }
            Manner { iconName: "line"; action: bar.tools.line }
            Manner { iconName: "ring"; action: bar.tools.ring }
            Manner { iconName: "hexagon"; action: bar.tools.hexagon }
            PlainLabel {
                Layout.leftMargin: 2
                Layout.rightMargin: Theme.gap
                visible: bar.edit.manners.length === 0 && bar.edit.tool !== "stamp"
                text: bar.edit.titleOf(bar.edit.tool)
                font.bold: true
            }
            Row {
                id: settings

                Layout.fillHeight: true
                spacing: row.spacing

                Repeater {
                    model: bar.edit.settings

                    ToolField {
                        anchors.verticalCenter: settings.verticalCenter
                        form: bar.edit.settings
                    }
                }
            }
            Item { implicitWidth: Theme.gap }
            ActionButton { iconName: "turn-left"; visible: bar.turning; action: bar.tools.turnLeft }
            ActionButton { iconName: "turn-right"; visible: bar.turning; action: bar.tools.turnRight }
            ActionButton { iconName: "flip-across"; visible: bar.turning; action: bar.tools.flipAcross }
            ActionButton { iconName: "flip-over"; visible: bar.turning; action: bar.tools.flipOver }
            ActionButton { iconName: "facing"; visible: (bar.selecting && !bar.edit.onBoard) || bar.tools.placesFacing; action: bar.tools.faceRight }
            ActionButton { iconName: "keep-stamp"; visible: bar.turning; action: bar.tools.keepStamp }
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 1
        color: Theme.border
    }
}
