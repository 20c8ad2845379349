import QtQuick
import Hexwright.Features

// Round the sketch while it is being placed. Drag it to move the sketch, or its corner to size it.
Rectangle {
    id: frame

    required property SketchPlacer sketch
    required property BoardCanvas canvas
    readonly property real unit: canvas.width / Math.max(canvas.view.width, 0.001)

    component Grip: MouseArea {
        property point grabbed

        signal dragged(real right, real down)

        hoverEnabled: true
        onPressed: mouse => grabbed = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            if (pressed)
                dragged(mouse.x - grabbed.x, mouse.y - grabbed.y);
        }
    }

    objectName: "sketchFrame"
    x: (sketch.frame.x - canvas.view.x) * unit
    y: (sketch.frame.y - canvas.view.y) * unit
    width: sketch.frame.width * unit
    height: sketch.frame.height * unit
    color: "transparent"
    border.color: Theme.accent
    border.width: 2
    activeFocusOnTab: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Sketch. The arrow keys move it, + and − size it, and Enter is done")
    onVisibleChanged: (visible ? frame : canvas).forceActiveFocus()
    Keys.onLeftPressed: sketch.moveBy(-2 / unit, 0)
    Keys.onRightPressed: sketch.moveBy(2 / unit, 0)
    Keys.onUpPressed: sketch.moveBy(0, -2 / unit)
    Keys.onDownPressed: sketch.moveBy(0, 2 / unit)
    Keys.onReturnPressed: sketch.placing = false
    Keys.onEscapePressed: sketch.placing = false
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Plus || event.key === Qt.Key_Minus)
            sketch.widenBy((event.key === Qt.Key_Plus ? 4 : -4) / unit);
    }

    Grip {
        anchors.fill: parent
        cursorShape: Qt.SizeAllCursor
        onPressedChanged: frame.sketch.hold(pressed)
        onDragged: (right, down) => frame.sketch.moveBy(right / frame.unit, down / frame.unit)
    }
    Rectangle {
        objectName: "sketchCorner"
        x: frame.width - 8
        y: frame.height - 8
        width: 14
        height: 14
        color: Theme.accent
        border.color: Theme.accentText

        Grip {
            anchors.fill: parent
            cursorShape: Qt.SizeFDiagCursor
            onPressedChanged: frame.sketch.hold(pressed)
            onDragged: right => frame.sketch.widenBy(right / frame.unit)
        }
    }
}
