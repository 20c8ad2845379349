import QtQuick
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
    staysOpen: true
    confirm.objectName: "keepStamp"
    confirm.text: qsTr("Keep")
    onConfirmed: {
        problem.text = tools.edit.clips.keepStamp(name.text, tools.edit.holdsClip);
        if (problem.text === "")
            close();
    }

    RowLayout {
        spacing: Theme.gap

        PlainLabel {
            text: qsTr("Name")
            color: Theme.mutedText
        }
        HouseTextField {
            id: name

            objectName: "field.stampName"
            Layout.fillWidth: true
            maximumLength: 60
            Accessible.name: qsTr("Name")
        }
    }
    ProblemLabel {
        id: problem

        objectName: "stampProblem"
    }
}
