import QtQuick
import Hexwright

// Round the sketch while it is being placed. Drag it to move the sketch, or its corner to size it.
Rectangle {
    id: frame

    required property SketchPlacer tracing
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
    x: (tracing.frame.x - canvas.view.x) * unit
    y: (tracing.frame.y - canvas.view.y) * unit
    width: tracing.frame.width * unit
    height: tracing.frame.height * unit
    color: "transparent"
    border.color: Theme.accent
    border.width: 2
    activeFocusOnTab: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Sketch. The arrow keys move it, + and − size it, and Enter is done")
    onVisibleChanged: (visible ? frame : canvas).forceActiveFocus()
    Keys.onLeftPressed: tracing.moveBy(-2 / unit, 0)
    Keys.onRightPressed: tracing.moveBy(2 / unit, 0)
    Keys.onUpPressed: tracing.moveBy(0, -2 / unit)
    Keys.onDownPressed: tracing.moveBy(0, 2 / unit)
    Keys.onReturnPressed: tracing.placing = false
    Keys.onEscapePressed: tracing.placing = false
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Plus || event.key === Qt.Key_Minus)
            tracing.widenBy((event.key === Qt.Key_Plus ? 4 : -4) / unit);
    }

    Grip {
        anchors.fill: parent
        cursorShape: Qt.SizeAllCursor
        onPressedChanged: frame.tracing.hold(pressed)
        onDragged: (right, down) => frame.tracing.moveBy(right / frame.unit, down / frame.unit)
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
            onPressedChanged: frame.tracing.hold(pressed)
            onDragged: right => frame.tracing.widenBy(right / frame.unit)
        }
    }
}
