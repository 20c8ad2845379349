import QtQuick.Controls
import Hexwright.Kit

TextField {
    id: input

    selectByMouse: true
    background: FieldBackground { focused: input.activeFocus }
}
