import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property ToolCommands tools
    readonly property Connections requests: Connections {
        target: dialog.tools

        function onStampNameWanted() {
            name.text = dialog.tools.edit.clips.freeStampName();
            problem.text = "";
            dialog.open();
            name.forceActiveFocus();
            name.selectAll();
        }
    }

    width: 400
    title: qsTr("Keep as a stamp, for every project")
    defaultButton: keep

    RowLayout {
        spacing: Theme.gap

        PlainLabel {
            text: qsTr("Name")
            color: Theme.mutedText
        }
        TextField {
            id: name

            objectName: "field.stampName"
            Layout.fillWidth: true
            maximumLength: 60
            selectByMouse: true
            Accessible.name: qsTr("Name")
            background: FieldBackground { focused: name.activeFocus }
        }
    }
    PlainLabel {
        id: problem

        objectName: "stampProblem"
        Layout.fillWidth: true
        visible: text !== ""
        wrapMode: Text.Wrap
        color: Theme.error
    }

    buttons: [
        DialogButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        DialogButton {
            id: keep

            objectName: "keepStamp"
            text: qsTr("Keep")
            onClicked: {
                problem.text = dialog.tools.edit.clips.keepStamp(name.text, dialog.tools.edit.holdsClip);
                if (problem.text === "")
                    dialog.close();
            }
        }
    ]
}
