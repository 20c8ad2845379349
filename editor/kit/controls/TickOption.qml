import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// One of several choices or, without autoExclusive, a check box. The style's own cannot be seen in the dark theme.
RadioButton {
    id: option

    implicitHeight: 26
    leftPadding: 0
    Accessible.role: autoExclusive ? Accessible.RadioButton : Accessible.CheckBox

    indicator: TickBox {
        y: (option.height - height) / 2
        radius: option.autoExclusive ? height / 2 : 3
        ticked: option.checked
        focused: option.visualFocus || option.hovered
    }
}
