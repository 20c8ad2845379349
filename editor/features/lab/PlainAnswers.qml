import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// What the meter has found, as the answers to three questions.
RowLayout {
    id: answers

    required property Meter meter

    component Answer: ColumnLayout {
        id: answer

        required property string question
        required property tonedText words

        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 1
        visible: words.text !== ""
        spacing: 0

        PlainLabel {
            text: answer.question
            font.bold: true
        }
        TonedLabel {
            objectName: answer.objectName + ".words"
            Layout.fillWidth: true
            words: answer.words
        }
    }

    opacity: meter.outdated && meter.problem === "" ? 0.45 : 1
    spacing: 2 * Theme.gap

    WrappedLabel {
        objectName: "noAnswers"
        visible: !works.visible
        text: answers.meter.problem !== "" ? qsTr("It cannot be played yet. %1").arg(answers.meter.problem) : qsTr("The bots are playing…")
    }
    Answer { id: works; objectName: "works"; question: qsTr("Does it work?"); words: answers.meter.face.works }
    Answer { objectName: "isFair"; question: qsTr("Is it fair?"); words: answers.meter.face.isFair }
    Answer { objectName: "lasts"; question: qsTr("How long does it play?"); words: answers.meter.face.lasts }
}
