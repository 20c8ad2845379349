import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// One team's win rate, with its interval and the even share.
RowLayout {
    id: row

    required property meterBar entry

    objectName: "meter." + entry.key
    height: 24
    spacing: 6
    Accessible.role: Accessible.StaticText
    Accessible.name: entry.help

    HoverHandler {
        id: hover
    }
    BadgeView {
        Layout.leftMargin: Theme.gap
        content: row.entry.seats
    }
    Rectangle {
        id: track

        Layout.fillWidth: true
        implicitHeight: 12
        color: Theme.hover

        Rectangle {
            width: row.entry.rate * track.width
            height: track.height
            color: row.entry.seats.tint
        }
        Rectangle {
            x: row.entry.low * track.width
            y: 5
            width: Math.max(2, (row.entry.high - row.entry.low) * track.width)
            height: 2
            color: Theme.text
        }
        Rectangle {
            x: row.entry.even * track.width
            y: -6
            width: 1
            height: 24
            visible: row.entry.even > 0
            color: Theme.mutedText
        }
        Tip {
            text: row.entry.help
            visible: hover.hovered
        }
    }
    PlainLabel {
        objectName: row.objectName + ".figure"
        Layout.preferredWidth: 92
        horizontalAlignment: Text.AlignRight
        text: row.entry.figure
    }
    PlainLabel {
        objectName: row.objectName + ".change"
        Layout.preferredWidth: 48
        Layout.rightMargin: Theme.gap
        horizontalAlignment: Text.AlignRight
        text: row.entry.change
        color: row.entry.changeIsReal ? Theme.text : Theme.mutedText
        font.bold: row.entry.changeIsReal
    }
}
