import Hexwright.Board

BoardCanvas {
    background: Theme.board
    dark: Theme.dark
}
