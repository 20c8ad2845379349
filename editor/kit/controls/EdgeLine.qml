import QtQuick
import Hexwright.Kit

// Along the top of its parent, unless it is anchored elsewhere.
Rectangle {
    width: parent.width
    height: 1
    color: Theme.border
}
