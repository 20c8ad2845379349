pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Win rates beside the map, which settle after each edit.
Rectangle {
    id: panel

    required property Lab lab
    required property Navigator navigator
    required property Action shown
    readonly property Meter meter: lab.meter

    component Line: WrappedLabel {
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        visible: text !== ""
        font.pixelSize: 12
    }

    component Link: IconButton {
        display: AbstractButton.TextOnly
        padding: 2
        rightPadding: Theme.gap
        palette.buttonText: Theme.accent
        font.pixelSize: 12
    }

    objectName: "meterPanel"
    visible: shown.checked
    implicitHeight: 110 + 24 * Math.max(1, Math.min(list.count, 6)) + (length.visible ? 28 : 0) + (links.visible ? 22 : 0) + (warning.visible ? warning.implicitHeight : 0) + (skills.visible ? skills.implicitHeight : 0)
    color: Theme.panel

    Binding {
        target: panel.meter
        property: "wanted"
        value: panel.shown.checked && !panel.navigator.welcoming && !panel.navigator.playing && !panel.navigator.inLab
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.bottomMargin: 4
        spacing: 2

        PanelHeader {
            title: panel.shown.text

            PlainComboBox {
                objectName: "field.meterBots"
                Layout.preferredWidth: 130
                titles: panel.meter.botTitles
                chosen: panel.meter.botChoice
                Accessible.name: qsTr("Bots")
                onActivated: index => panel.meter.chooseBot(index)
            }
            SmallButton {
                iconName: "remove"
                text: qsTr("Hide the win rates")
                onClicked: panel.shown.trigger()
            }
        }
        Line {
            objectName: "meterProblem"
            topPadding: Theme.gap
            text: panel.meter.problem
            color: Theme.mutedText
        }
        ScrollList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            opacity: panel.meter.outdated ? 0.45 : 1
            model: panel.meter.face

            delegate: MeterRow {
                width: list.width
            }
        }
        LengthRow {
            id: length

            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            lab: panel.lab
        }
        TonedLabel {
            objectName: "meterVerdict"
            Layout.fillWidth: true
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            opacity: list.opacity
            words: panel.meter.face.verdict
            font.pixelSize: 12
        }
        Row {
            id: links

            Layout.leftMargin: Theme.gap - 2
            visible: panel.meter.face.asksWhy || panel.lab.suggestions.news !== ""
            opacity: list.opacity

            Link {
                objectName: "meterSuggest"
                visible: panel.meter.face.offAim && panel.lab.suggestions.news === ""
                text: qsTr("Suggest changes")
                tip: qsTr("Find edits that bring the scenario to what you want")
                font.bold: true
                onClicked: panel.lab.suggest()
            }
            Link {
                objectName: "meterNews"
                width: Math.min(implicitWidth, panel.width - 70)
                visible: text !== ""
                text: panel.lab.suggestions.news
                onClicked: panel.lab.open(Lab.Suggestions)
            }
            Link {
                objectName: "meterWhy"
                visible: panel.meter.face.asksWhy
                text: qsTr("Why?")
                tip: qsTr("Find what causes this")
                onClicked: panel.lab.explainMeter()
            }
        }
        TonedLabel {
            id: warning

            objectName: "meterWarning"
            Layout.fillWidth: true
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            visible: text !== ""
            opacity: list.opacity
            words: panel.meter.face.warning
            font.pixelSize: 12
        }
        Line {
            id: skills

            objectName: "meterSkills"
            opacity: list.opacity
            text: panel.meter.face.skills
        }
        Line {
            objectName: "meterLength"
            opacity: list.opacity
            text: panel.meter.face.length
        }
        Line {
            objectName: "meterBasis"
            text: panel.meter.face.basis
            color: Theme.mutedText
            font.pixelSize: 11
        }
    }
}
