import QtQuick
import Hexwright.Document

// What FileActions asks and reports.
Item {
    id: dialogs

    required property FileActions files

    JobDialog {
        job: dialogs.files.job
    }
    MessageBox {
        id: question

        title: qsTr("Save the changes to “%1”?").arg(dialogs.files.name)
        text: qsTr("If you do not save them, they are lost.")
        dismiss.objectName: "cancelAnswer"
        confirm.objectName: "saveAnswer"
        confirm.text: qsTr("Save")
        onConfirmed: dialogs.files.saveAndGoOn()
        onOpened: confirm.forceActiveFocus()

        extraButtons: DialogButton {
            objectName: "discardAnswer"
            text: qsTr("Don't Save")
            onClicked: {
                question.close();
                dialogs.files.discardAndGoOn();
            }
        }
    }
    MessageBox {
        id: leaving

        title: qsTr("Leave “%1”?").arg(dialogs.files.name)
        dismiss.objectName: "stayAnswer"
        confirm.objectName: "leaveAnswer"
        confirm.text: qsTr("Leave")
        defaultButton: dismiss
        onConfirmed: dialogs.files.leave()
        onOpened: dismiss.forceActiveFocus()
    }
    MessageBox {
        id: report

        objectName: "reportDialog"
        dismiss.objectName: "closeReport"
        dismiss.text: qsTr("OK")
        defaultButton: dismiss
        onOpened: dismiss.forceActiveFocus()
    }
    Connections {
        target: dialogs.files

        function onCloseAgreed() {
            dialogs.Window.window.close();
        }

        function onLeavingQuestion(warning: string) {
            leaving.text = warning;
            leaving.open();
        }

        function onUnsavedQuestion() {
            question.open();
        }

        function onReported(title: string, text: string) {
            report.title = title;
            report.text = text;
            report.open();
        }
    }
}
