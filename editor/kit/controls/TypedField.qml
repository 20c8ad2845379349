import QtQuick
import Hexwright.Kit

// A value outside any form, which is entered by Enter or by leaving. To refuse it, set `problem`.
HouseTextField {
    id: input

    required property string key
    required property string value

    signal entered(string typed)
    /// By Enter or Esc, after which nothing has the keys.
    signal dismissed

    function showValue() {
        problem = "";
        text = value;
    }

    function enter() {
        problem = "";
        if (text !== value)
            entered(text);
        if (problem === "")
            text = value;
    }

    function dismiss() {
        if (problem !== "")
            return;
        focus = false;
        dismissed();
    }

    objectName: "field." + key
    onValueChanged: showValue()
    onVisibleChanged: showValue()
    onEditingFinished: enter()
    onReleased: {
        // Later, since the click has yet to place the cursor. Qt 6.4's linter does not know that this is a function.
        if (selectedText === "" && problem === "")
            Qt.callLater(selectAll); // qmllint disable
    }
    Component.onCompleted: showValue()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: {
        showValue();
        dismiss();
    }
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.accepted) {
            enter();
            dismiss();
        }
    }

    ProblemTip {
        name: input.key
        text: input.problem
    }
}
