pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright

ComboBox {
    id: control

    required property field entry
    required property FormModel form
    readonly property int chosen: Number(entry.value)

    objectName: "field." + entry.key
    implicitHeight: 26
    model: entry.choices
    displayText: chosen < 0 ? "" : entry.choices[chosen]
    Accessible.name: entry.label
    onModelChanged: currentIndex = chosen
    onChosenChanged: currentIndex = chosen
    Component.onCompleted: currentIndex = chosen
    onActivated: index => form.set(entry.key, index)

    contentItem: PlainLabel {
        leftPadding: 6
        text: control.displayText
    }
    delegate: ListEntry {
        required property int index
        required property string modelData

        objectName: "choice." + modelData
        width: ListView.view.width
        text: modelData
        highlighted: control.highlightedIndex === index
    }
}
