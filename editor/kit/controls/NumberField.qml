import QtQuick
import Hexwright.Kit

// A whole number outside any form, which a preview follows while it is typed.
HouseTextField {
    id: input

    required property string key
    required property int value
    required property int from
    required property int to
    property int settled // what a refusal goes back to
    property bool typing

    signal edited(int number)

    function showValue() {
        if (typing)
            return;
        problem = "";
        text = value;
        settled = value;
    }

    function step(by: int) {
        edited(Math.max(from, Math.min(value + by, to)));
        showValue();
    }

    objectName: "field." + key
    onValueChanged: showValue()
    onVisibleChanged: showValue()
    onTextEdited: {
        typing = true;
        problem = TypedNumbers.whyNotWhole(text, from, to);
        edited(problem === "" ? TypedNumbers.whole(text) : settled);
        typing = false;
    }
    onEditingFinished: {
        if (problem === "")
            showValue();
    }
    Component.onCompleted: showValue()
    Keys.onUpPressed: step(1)
    Keys.onDownPressed: step(-1)

    ProblemTip {
        name: input.key
        text: input.problem
    }
}
