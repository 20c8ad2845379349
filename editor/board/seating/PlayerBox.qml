pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Board

// A choice of a person or a bot.
ComboBox {
    id: box

    required property Seating seating
    required property string player

    signal chosen(string player)

    implicitWidth: 140
    implicitHeight: 22
    opacity: enabled ? 1 : 0.6
    popup.width: Math.max(width, 190)
    popup.x: width - popup.width
    model: seating.players
    displayText: seating.titleOf(player)
    onDownChanged: if (down) currentIndex = find(player)
    onActivated: index => {
        chosen(seating.players[index]);
        // After a click, the keys go back to the game.
        focus = visualFocus;
    }

    contentItem: PlainLabel {
        leftPadding: 6
        text: box.displayText
    }
    delegate: ChoiceEntry {
        text: box.seating.titleOf(modelData)
        highlighted: box.highlightedIndex === index
    }
}
