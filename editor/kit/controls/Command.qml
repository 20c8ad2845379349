import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// A menu's item that shows its shortcut, and its text as it is.
MenuItem {
    id: item

    readonly property string hint: subMenu ? "›" : keys.nativeText

    objectName: subMenu ? "menu." + text : ""
    // The layout knows its width only once it is shown, which is too late for the menu.
    implicitWidth: leftPadding + Math.ceil(metrics.advanceWidth(text + hint)) + 3 * Theme.gap + rightPadding
    implicitHeight: 26
    leftPadding: 26
    rightPadding: 12

    FontMetrics {
        id: metrics

        font: item.font
    }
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
            Layout.fillWidth: true
            text: item.text
        }
        PlainLabel {
            text: item.hint
            color: Theme.mutedText
        }
    }
    background: Rectangle {
        color: item.highlighted ? Theme.selection : "transparent"
    }
}
