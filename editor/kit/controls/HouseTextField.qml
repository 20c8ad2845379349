import QtQuick
import QtQuick.Controls
import Hexwright.Kit

TextField {
    id: input

    /// Why its text has been refused. A DialogButton waits until that is mended.
    property string problem

    selectByMouse: true
    Accessible.description: problem
    background: FieldBackground {
        focused: input.activeFocus
        border.color: input.problem !== "" ? Theme.error : focused ? Theme.accent : Theme.border
    }
}
