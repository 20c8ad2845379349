import QtQuick
import QtQuick.Layouts
import Hexwright.Kit

// As wide as its layout, in as many lines as it takes.
PlainLabel {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
