import QtQuick
import QtQuick.Controls
import Hexwright.Features

QtObject {
    id: commands

    required property SketchPlacer sketch
    required property Navigator navigator

    readonly property Action choose: Action {
        text: qsTr("Choose a Sketch to Trace…")
        enabled: commands.navigator.editingMap
        onTriggered: commands.sketch.choose()
    }
    readonly property Action place: Action {
        text: qsTr("Move, Size or Remove the Sketch")
        enabled: commands.navigator.editingMap && commands.sketch.present
        onTriggered: commands.sketch.placing = true
    }
}
