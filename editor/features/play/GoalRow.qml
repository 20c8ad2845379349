import QtQuick
import Hexwright.Features

// A way to win or to lose, or a bar of how near it is.
Item {
    id: row

    required property goalEntry entry
    required property real headingWidth
    readonly property color tint: entry.kind === "win" ? Theme.good : entry.kind === "loss" ? Theme.error : Theme.mutedText
    readonly property bool owned: entry.owner.label !== ""
    readonly property real above: entry.heading !== "" ? 5 : 1

    signal measured(real headingWidth)

    implicitHeight: above + body.height

    PlainLabel {
        x: Theme.gap
        y: row.above
        height: 18
        text: row.entry.heading
        color: row.tint
        font.bold: true
        font.pixelSize: 12
        onImplicitWidthChanged: row.measured(implicitWidth)
        Component.onCompleted: row.measured(implicitWidth)
    }
    Rectangle {
        id: body

        x: Theme.gap + row.headingWidth + 6
        y: row.above
        width: row.width - x - Theme.gap - 4
        height: Math.max(18, words.implicitHeight)
        radius: Theme.radius
        color: row.entry.isGauge ? Theme.hover : "transparent"

        Rectangle {
            width: body.width * row.entry.percent / 100
            height: body.height
            radius: body.radius
            color: row.owned ? row.entry.owner.tint : row.tint
            opacity: 0.3
        }
        BadgeView {
            id: owner

            width: row.owned ? implicitWidth : 0
            height: 18
            visible: row.owned
            content: row.entry.owner
        }
        PlainLabel {
            id: words

            objectName: "goal." + row.entry.kind + (row.entry.isGauge ? ".gauge" : "")
            x: owner.width + (row.entry.isGauge ? 5 : 0)
            width: body.width - x
            anchors.verticalCenter: parent.verticalCenter
            text: row.entry.text
            wrapMode: Text.Wrap
            font.bold: !row.entry.isGauge
            font.pixelSize: 12
        }
    }
}
