import Hexwright

BoardCanvas {
    background: Theme.board
    dark: Theme.dark
}
