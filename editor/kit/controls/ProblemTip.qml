import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// Why its parent's text has been refused, where there is no room for a ProblemLabel.
Tip {
    id: tip

    required property string name

    visible: text !== "" && parent !== null && parent.visible
    delay: 0
    closePolicy: Popup.NoAutoClose
    contentItem: ProblemLabel {
        objectName: "problem." + tip.name
        text: tip.text
    }
}
