pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright

// Who plays a seat.
ComboBox {
    id: box

    required property Seating seating
    required property int seat
    required property string player

    objectName: "field.player." + seat
    implicitWidth: 140
    implicitHeight: 22
    popup.width: 190
    popup.x: width - popup.width
    model: seating.players
    displayText: seating.titleOf(player)
    Accessible.name: qsTr("Player of seat %1").arg(seat)
    onDownChanged: if (down) currentIndex = find(player)
    onActivated: index => {
        seating.setPlayer(seat, seating.players[index]);
        // After a click, the keys go back to the game.
        focus = visualFocus;
    }

    contentItem: PlainLabel {
        leftPadding: 6
        text: box.displayText
    }
    delegate: ListEntry {
        required property int index
        required property string modelData

        objectName: "choice." + modelData
        width: ListView.view.width
        text: box.seating.titleOf(modelData)
        highlighted: box.highlightedIndex === index
    }
}
