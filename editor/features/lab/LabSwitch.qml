pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// A row of titles, of which one is chosen.
Flow {
    id: bar

    required property list<string> titles
    required property int chosen

    signal picked(int index)

    spacing: 2

    Repeater {
        model: bar.titles

        IconButton {
            required property int index
            required property string modelData

            objectName: bar.objectName + "." + index
            display: AbstractButton.TextOnly
            leftPadding: 10
            rightPadding: 10
            text: modelData
            tip: ""
            checked: bar.chosen === index
            Accessible.role: Accessible.PageTab
            onClicked: bar.picked(index)
        }
    }
}
