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
    readonly property toolInHand tool: edit.inHand
    readonly property bool turns: tool.turnsParts || edit.holdsArt

    implicitHeight: 37
    color: Theme.window

    component VariantButton: ActionButton {
        required property int variant

        objectName: "variant." + iconName
        visible: bar.tool.has(variant)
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

            VariantButton { variant: ToolVariant.Box; iconName: "box"; action: bar.tools.box }
            VariantButton { variant: ToolVariant.Lasso; iconName: "lasso"; action: bar.tools.lasso }
            VariantButton { variant: ToolVariant.SameType; iconName: "same"; action: bar.tools.same }
            VariantButton { variant: ToolVariant.Freehand; iconName: "freehand"; action: bar.tools.freehand }
            VariantButton { variant: ToolVariant.Line; iconName: "line"; action: bar.tools.line }
            VariantButton { variant: ToolVariant.Ring; iconName: "ring"; action: bar.tools.ring }
            VariantButton { variant: ToolVariant.Hexagon; iconName: "hexagon"; action: bar.tools.hexagon }
            PlainLabel {
                Layout.leftMargin: 2
                Layout.rightMargin: Theme.gap
                visible: bar.tool.variant === ToolVariant.None && !bar.tool.turnsParts
                text: bar.tool.title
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
            ActionButton { iconName: "turn-left"; visible: bar.turns; action: bar.tools.turnLeft }
            ActionButton { iconName: "turn-right"; visible: bar.turns; action: bar.tools.turnRight }
            ActionButton { iconName: "flip-across"; visible: bar.turns; action: bar.tools.flipAcross }
            ActionButton { iconName: "flip-over"; visible: bar.turns; action: bar.tools.flipOver }
            ActionButton { iconName: "facing"; visible: (bar.tool.has(ToolVariant.Box) && !bar.edit.onCatalogueBoard) || bar.tool.placesFacing; action: bar.tools.faceRight }
            ActionButton { iconName: "keep-stamp"; visible: bar.tool.turnsParts; action: bar.tools.keepStamp }
        }
    }
    EdgeLine { anchors.bottom: parent.bottom }
}
