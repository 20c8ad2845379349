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

    function widestTitle(): real {
        let widest = 0;
        for (let index = 0; index < titles.length; ++index)
            widest = Math.max(widest, metrics.advanceWidth(titles[index]));
        return widest;
    }

    implicitHeight: 26
    popup.width: popup.visible ? Math.max(width, Math.min(widestTitle() + 4 * Theme.gap, 420)) : width
    popup.leftMargin: 0
    popup.rightMargin: 0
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

    FontMetrics {
        id: metrics

        font: control.font
    }
}
