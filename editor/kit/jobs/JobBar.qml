import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// A job's progress and its Cancel button, once it has lasted a moment.
RowLayout {
    id: bar

    required property Job job
    property bool titled: true
    // The work keeps what it has finished.
    property bool keeps: false
    readonly property alias button: button

    signal cancelled

    visible: job.lasting
    spacing: Theme.gap

    PlainLabel {
        visible: bar.titled
        text: bar.job.title
    }
    ProgressBar {
        Layout.fillWidth: true
        indeterminate: bar.visible && bar.job.fraction < 0
        value: bar.job.fraction
        Accessible.name: bar.job.title
    }
    PlainLabel {
        objectName: "timeLeft"
        visible: bar.keeps
        text: bar.job.timeLeft
        color: Theme.mutedText
    }
    DialogButton {
        id: button

        objectName: "cancelJob"
        text: bar.keeps ? qsTr("Stop") : qsTr("Cancel")
        focus: true
        enabled: bar.job.canCancel
        onClicked: {
            if (bar.keeps)
                bar.job.stop();
            else
                bar.job.cancel();
            bar.cancelled();
        }
    }
}
