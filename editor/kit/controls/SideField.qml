import QtQuick
import QtQuick.Layouts
import Hexwright.Kit

// The length of a map's side: a slider for the usual sizes, and a field for any.
RowLayout {
    id: side

    required property string key
    required property string label
    required property int value
    required property int longest

    signal edited(int tiles)

    function takeFocus() {
        input.forceActiveFocus();
        input.selectAll();
    }

    spacing: Theme.gap

    HouseSlider {
        Layout.fillWidth: true
        from: 3
        to: Math.min(64, side.longest)
        stepSize: 1
        value: side.value
        focusPolicy: Qt.NoFocus
        Accessible.name: side.label
        onMoved: side.edited(value)
    }
    NumberField {
        id: input

        Layout.preferredWidth: 60
        key: side.key
        value: side.value
        from: 1
        to: side.longest
        Accessible.name: side.label
        onEdited: tiles => side.edited(tiles)
    }
}
