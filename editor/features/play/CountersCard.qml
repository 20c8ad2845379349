import QtQuick
import Hexwright.Features

// The game's counters, over the board.
FloatingCard {
    id: card

    required property PlayController play

    visible: play.counters !== ""
    padding: Theme.gap

    PlainLabel {
        objectName: "counters"
        width: Math.min(implicitWidth, 220)
        maximumLineCount: 12
        text: card.play.counters
        font.bold: true
    }
}
