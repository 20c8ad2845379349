import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// Shows a designer's text as it was typed.
Label {
    textFormat: Text.PlainText
    color: Theme.text
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
}
