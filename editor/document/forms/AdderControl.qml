import Hexwright.Document

ChoiceControl {
    displayText: entry.label
    enabled: count > 0
}
