import Hexwright.Kit

// Why something was refused, if it was.
WrappedLabel {
    visible: text !== ""
    color: Theme.error
}
