import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// A button for a scenario, in a row of equal ones.
ItemDelegate {
    id: card

    required property boardEntry entry

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    padding: Theme.gap
    text: entry.title
    focusPolicy: Qt.StrongFocus
    Accessible.description: entry.detail + "\n" + entry.text
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: 2 * Theme.radius
        color: card.hovered ? Theme.hover : Theme.window
        border.color: card.hovered || card.activeFocus ? Theme.accent : Theme.border
        border.width: card.activeFocus ? 2 : 1
    }
}
