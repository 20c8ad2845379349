import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Analysis analysis
    required property Navigator navigator

    readonly property Action markFindings: RememberedSwitch {
        key: "layout/markFindings"
        usual: true
        text: qsTr("Mark Findings on the Map")
    }
    readonly property Action solve: Action {
        text: commands.analysis.solution.shown ? qsTr("Stop Solving") : qsTr("Solve")
        shortcut: "F7"
        enabled: commands.navigator.hasScenario && !commands.navigator.welcoming
        onTriggered: {
            commands.analysis.solution.shown = !commands.analysis.solution.shown;
            if (commands.analysis.solution.shown)
                commands.navigator.showMap();
        }
    }

    Binding {
        target: commands.analysis.findings
        property: "marksMap"
        value: commands.markFindings.checked
    }
    AcceptDialog { findings: commands.analysis.findings }
}
