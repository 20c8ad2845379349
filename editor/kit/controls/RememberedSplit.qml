import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// A SplitView whose sizes last until the layout is reset.
SplitView {
    id: split

    required property string key
    property var usual
    readonly property Connections resets: Connections {
        target: Preferences

        function onLayoutReset() {
            split.restoreState(split.usual);
        }
    }

    Component.onCompleted: {
        usual = saveState();
        restoreState(Preferences.value(key, usual));
    }
    onResizingChanged: {
        if (!resizing)
            Preferences.setValue(key, saveState());
    }

    handle: Rectangle {
        implicitWidth: 3
        implicitHeight: 3
        color: SplitHandle.hovered || SplitHandle.pressed ? Theme.accent : Theme.border
    }
}
