import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// A menu's item that shows its shortcut, and its text as it is.
MenuItem {
    id: item

    objectName: subMenu ? "menu." + text : ""
    // The layout knows its width only once it is shown, which is too late for the menu.
    implicitWidth: leftPadding + Math.ceil(title.implicitWidth + hint.implicitWidth) + 3 * Theme.gap + rightPadding
    implicitHeight: 26
    leftPadding: 26
    rightPadding: 12

    Shortcut {
        id: keys

        enabled: false
        sequence: item.action ? item.action.shortcut : undefined
    }

    arrow: null
    indicator: PlainLabel {
        x: Theme.gap
        height: item.height
        visible: item.checked
        text: "✓"
    }
    contentItem: RowLayout {
        opacity: item.enabled ? 1 : 0.4
        spacing: 2 * Theme.gap

        PlainLabel {
            id: title

            Layout.fillWidth: true
            text: item.text
        }
        PlainLabel {
            id: hint

            text: item.subMenu ? "›" : keys.nativeText
            color: Theme.mutedText
        }
    }
    background: Rectangle {
        color: item.highlighted ? Theme.selection : "transparent"
    }
}
