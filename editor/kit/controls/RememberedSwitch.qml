import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// A command that is on or off, and stays so at the next start. Reset Layout resets those whose key begins "layout/".
Action {
    id: action

    required property string key
    property bool usual
    readonly property Connections resets: Connections {
        target: Preferences

        function onLayoutReset() {
            action.checked = Preferences.value(action.key, action.usual);
        }
    }

    checkable: true
    checked: Preferences.value(key, usual)
    onToggled: Preferences.setValue(key, checked)
}
