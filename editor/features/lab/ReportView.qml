pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// Draws any ReportModel.
ScrollList {
    id: view

    required property ReportModel report
    readonly property string subject: report.title
    readonly property RememberedColumns columns: RememberedColumns {
        key: "layout/reportColumns"
        least: 48
    }

    model: report
    leftMargin: 2 * Theme.gap
    bottomMargin: 3 * Theme.gap
    activeFocusOnTab: true
    Accessible.role: Accessible.Document
    Accessible.name: subject
    Keys.onDownPressed: flick(0, -600)
    Keys.onUpPressed: flick(0, 600)
    onSubjectChanged: positionViewAtBeginning()

    delegate: ReportRow {
        width: view.width - 5 * Theme.gap
        report: view.report
        columns: view.columns
    }
}
