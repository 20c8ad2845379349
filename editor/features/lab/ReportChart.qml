import QtQuick
import Hexwright.Features

ChartItem {
    id: picture

    textColor: Theme.text
    mutedColor: Theme.mutedText
    gridColor: Theme.border
    accentColor: Theme.accent
    groundColor: Theme.panel
    Accessible.role: Accessible.Chart

    HoverHandler {
        id: hover
    }
    Tip {
        x: Math.min(hover.point.position.x + 2 * Theme.gap, picture.width - width)
        y: hover.point.position.y + 2 * Theme.gap
        delay: 0
        text: hover.hovered ? picture.tipAt(hover.point.position) : ""
        visible: text !== ""
    }
}
