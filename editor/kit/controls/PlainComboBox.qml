pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// Shows its titles as they were typed, and leaves it to its owner what is chosen.
ComboBox {
    id: control

    property list<string> titles
    property int chosen: -1
    property bool muted

    implicitHeight: 26
    model: titles
    displayText: titles[chosen] ?? ""
    onModelChanged: currentIndex = chosen
    onChosenChanged: currentIndex = chosen
    Component.onCompleted: currentIndex = chosen

    contentItem: PlainLabel {
        leftPadding: 6
        text: control.displayText
        color: control.muted ? Theme.mutedText : Theme.text
    }
    delegate: ChoiceEntry {
        highlighted: control.highlightedIndex === index
    }
}
