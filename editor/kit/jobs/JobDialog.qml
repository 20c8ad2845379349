import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// Covers the window while a job lasts.
HouseDialog {
    id: dialog

    required property Job job
    // It takes the input from the job's start, unseen until the job has lasted.
    property bool exclusive: false

    visible: exclusive ? job.running : job.lasting
    opacity: job.lasting ? 1 : 0
    dim: job.lasting
    title: job.title
    dismiss.text: ""
    closePolicy: Popup.NoAutoClose

    JobBar {
        Layout.fillWidth: true
        job: dialog.job
        titled: false
        visible: true
        Keys.onEscapePressed: dialog.job.cancel()
    }
}
