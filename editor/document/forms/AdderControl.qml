import Hexwright

ChoiceControl {
    displayText: entry.label
    enabled: count > 0
}
