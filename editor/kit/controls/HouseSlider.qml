import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// The style's own handle cannot be seen in the dark theme.
Slider {
    id: slider

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: slider.topPadding + (slider.availableHeight - height) / 2
        implicitWidth: 14
        implicitHeight: 14
        radius: 7
        color: slider.pressed || slider.visualFocus ? Theme.accent : Theme.text
        border.color: Theme.panel
    }
}
