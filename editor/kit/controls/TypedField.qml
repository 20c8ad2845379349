import QtQuick
import Hexwright.Kit

// A value outside any form, which is entered by Enter or by leaving. To refuse it, set `problem`.
HouseTextField {
    id: input

    required property string key
    required property string value

    signal entered(string typed)

    function showValue() {
        problem = "";
        text = value;
    }

    function enter() {
        problem = "";
        if (text !== value)
            entered(text);
        if (problem === "") {
            text = value;
            focus = false;
        }
    }

    objectName: "field." + key
    onValueChanged: showValue()
    onVisibleChanged: showValue()
    onEditingFinished: enter()
    Component.onCompleted: showValue()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        showValue();
        focus = false;
    }

    ProblemTip {
        name: input.key
        text: input.problem
    }
}
