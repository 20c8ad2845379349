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
    HouseTextField {
        id: input

        objectName: "field." + side.key
        Layout.preferredWidth: 60
        text: side.value
        validator: RegularExpressionValidator { regularExpression: /([1-9]\d{0,3})?/ }
        Accessible.name: side.label
        onTextEdited: {
            if (text !== "")
                side.edited(Math.min(Number(text), side.longest));
        }
        onEditingFinished: text = Qt.binding(() => side.value)
        Keys.onUpPressed: side.edited(Math.min(side.value + 1, side.longest))
        Keys.onDownPressed: side.edited(Math.max(side.value - 1, 1))
    }
}
