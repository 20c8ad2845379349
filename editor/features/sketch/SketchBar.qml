import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Shown while the sketch is being placed.
FloatingCard {
    id: bar

    required property SketchPlacer sketch

    padding: Theme.gap
    outline: Theme.accent

    RowLayout {
        spacing: Theme.gap

        PlainLabel {
            text: qsTr("Sketch")
            font.bold: true
        }
        PlainLabel {
            text: qsTr("Opacity")
        }
        HouseSlider {
            id: opacitySlider

            objectName: "sketchOpacity"
            Layout.preferredWidth: 120
            from: 10
            to: 100
            stepSize: 5
            value: bar.sketch.opacity
            Accessible.name: qsTr("Opacity")
            onPressedChanged: bar.sketch.hold(pressed)
            onMoved: bar.sketch.fadeTo(value)
        }
        PlainLabel {
            Layout.preferredWidth: 40
            text: qsTr("%1%").arg(opacitySlider.value)
        }
        SmallButton {
            objectName: "removeSketch"
            iconName: "delete"
            text: qsTr("Remove the sketch")
            onClicked: bar.sketch.remove()
        }
        DialogButton {
            objectName: "sketchDone"
            isDefault: true
            text: qsTr("Done")
            onClicked: bar.sketch.placing = false
        }
    }
}
