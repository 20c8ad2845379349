import Hexwright.Kit

IconButton {
    implicitWidth: 26
    implicitHeight: 26
    padding: 5
    icon.width: 16
    icon.height: 16
}
