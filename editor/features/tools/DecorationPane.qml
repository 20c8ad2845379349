pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// Under the list of layers: what adds a decoration layer, and what edits the current one.
Column {
    id: pane

    required property DecorationActions actions

    spacing: 3

    EdgeLine { width: pane.width }
    Row {
        TextButton {
            objectName: "addLayer"
            width: pane.width - 3 * 26
            height: 26
            text: qsTr("Add a layer")
            help: qsTr("For decoration, which the rules ignore.")
            onClicked: pane.actions.add()
        }
        SmallButton {
            objectName: "raiseLayer"
            iconName: "move-up"
            text: qsTr("Move the layer up")
            enabled: pane.actions.hasCurrent
            onClicked: pane.actions.move(true)
        }
        SmallButton {
            objectName: "lowerLayer"
            iconName: "move-down"
            text: qsTr("Move the layer down, also below the tiles")
            enabled: pane.actions.hasCurrent
            onClicked: pane.actions.move(false)
        }
        SmallButton {
            objectName: "deleteLayer"
            iconName: "delete"
            text: qsTr("Delete the layer")
            enabled: pane.actions.hasCurrent
            onClicked: pane.actions.remove()
        }
    }
    Repeater {
        model: pane.actions.form

        FormRow {
            width: pane.width
            form: pane.actions.form
        }
    }
}
