import QtQuick
import Hexwright.Document

// Not a SpinBox, which keeps what is typed to itself until it loses the focus, so that Save would miss it.
LineControl {
    id: control

    function step(by: int) {
        form.commit();
        if (!entry.mixed && entry.number + by >= entry.min && entry.number + by <= entry.max)
            form.set(entry.key, entry.number + by);
    }

    rightPadding: steppers.width + 4
    Keys.onUpPressed: step(1)
    Keys.onDownPressed: step(-1)

    component StepButton: SmallButton {
        implicitWidth: 22
        implicitHeight: 22
        padding: 5
        icon.width: 12
        icon.height: 12
        focusPolicy: Qt.NoFocus
        tip: ""
    }

    Row {
        id: steppers

        visible: !control.entry.mixed
        anchors.right: parent.right
        anchors.rightMargin: 2
        anchors.verticalCenter: parent.verticalCenter

        StepButton {
            objectName: "less." + control.entry.key
            iconName: "subtract"
            text: qsTr("Less")
            enabled: control.entry.number > control.entry.min
            onClicked: control.step(-1)
        }
        StepButton {
            objectName: "more." + control.entry.key
            iconName: "add"
            text: qsTr("More")
            enabled: control.entry.number < control.entry.max
            onClicked: control.step(1)
        }
    }
}
