import QtQuick
import Hexwright.Features

PlainLabel {
    required property tonedText words

    text: words.text
    wrapMode: Text.Wrap
    color: words.tone === TextTone.Good ? Theme.good : words.tone === TextTone.Bad ? Theme.error : words.tone === TextTone.Doubtful ? Theme.warning : Theme.text
}
