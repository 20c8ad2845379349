import QtQuick
import Hexwright.Kit

// A flat button that shows a square picture in its own colours.
IconButton {
    id: button

    required property string picture

    padding: 3
    contentItem: Image {
        source: button.picture
        sourceSize.width: 48
        sourceSize.height: 48
        fillMode: Image.PreserveAspectFit
    }
}
