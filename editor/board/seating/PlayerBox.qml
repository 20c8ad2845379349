import QtQuick
import Hexwright.Board

// A choice of a person or a bot.
PlainComboBox {
    required property Seating seating
    required property string player

    signal picked(string player)

    implicitWidth: 140
    implicitHeight: 22
    opacity: enabled ? 1 : 0.6
    titles: Array.from(seating.players, each => seating.titleOf(each))
    chosen: seating.players.indexOf(player)
    displayText: seating.titleOf(player)
    onActivated: index => picked(seating.players[index])
}
