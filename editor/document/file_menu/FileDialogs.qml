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
        defaultButton: save
        onOpened: save.forceActiveFocus()

        buttons: [
            DialogButton {
                objectName: "discardAnswer"
                text: qsTr("Don't Save")
                onClicked: {
                    question.close();
                    dialogs.files.discardAndGoOn();
                }
            },
            DialogButton {
                objectName: "cancelAnswer"
                text: qsTr("Cancel")
                onClicked: question.close()
            },
            DialogButton {
                id: save

                objectName: "saveAnswer"
                text: qsTr("Save")
                onClicked: {
                    question.close();
                    dialogs.files.saveAndGoOn();
                }
            }
        ]
    }
    MessageBox {
        id: report

        objectName: "reportDialog"
        defaultButton: ok
        onOpened: ok.forceActiveFocus()

        buttons: DialogButton {
            id: ok

            objectName: "closeReport"
            text: qsTr("OK")
            onClicked: report.close()
        }
    }
    Connections {
        target: dialogs.files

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
