import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// Covers the window while a job lasts.
HouseDialog {
    id: dialog

    required property Job job

    visible: job.lasting
    title: job.title
    closePolicy: Popup.NoAutoClose

    JobBar {
        Layout.fillWidth: true
        job: dialog.job
        titled: false
        Keys.onEscapePressed: dialog.job.cancel()
    }
}
