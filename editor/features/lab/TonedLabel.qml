import QtQuick
import Hexwright.Features

PlainLabel {
    required property tonedText words

    text: words.text
    wrapMode: Text.Wrap
    color: words.tone === "good" ? Theme.good : words.tone === "bad" ? Theme.error : words.tone === "doubtful" ? Theme.warning : Theme.text
}
