#include "rules/circuit/solver/proof_search.h"

namespace hexwright::circuit {

bool ProofSearch::moverWins(const Position& position, int mover, Effort& effort)
{
    m_effort = &effort;
    Node root{position, mover};
    assess(root);
    while (!root.known.solved())
        search(root, never, never, 0);
    return root.known.toWin == 0;
}

/// Fills the position in, and finds all that can be known of it without a search.
void ProofSearch::assess(Node& node)
{
    m_effort->spend();
    Knowledge& known = node.known;
    node.filling = node.position.fillIn(node.mover);
    if (node.position.winner() != Position::undecided) {
        node.position.winner() == node.mover ? known.win(0) : known.lose(0);
        return;
    }
    known.key = node.position.key(node.mover);
    if (const Knowledge* const met = m_table.find(known.key)) {
        known = *met;
        return;
    }

    const Connections::Threats threats = m_connections.threatsOf(node.position, 1 - node.mover);
    known.moves = threats.mustPlay & ~node.filling.futile;
    known.proof = threats.carriers | (known.moves != threats.mustPlay ? node.filling.answers : 0);
    // To call a move futile takes one other line of play that loses.
    if (known.moves == 0 && threats.carriers == 0)
        known.moves = threats.mustPlay;
    known.toWin = 1;
    known.toLose = std::popcount(known.moves);
    if (known.moves == 0)
        known.lose(known.proof);
    m_table.store(known);
}

void ProofSearch::search(Node& node, std::uint32_t winLimit, std::uint32_t loseLimit, std::size_t depth)
{
    Knowledge& known = node.known;
    if (const Knowledge* const met = m_table.find(known.key); met != nullptr && met->solved()) {
        known = *met;
        return;
    }
    const std::int64_t spentBefore = m_effort->spent();
    if (depth == m_children.size())
        m_children.emplace_back();
    std::vector<Node>& children = m_children[depth];
    expand(node, children);
    while (!known.solved()) {
        const auto [best, second] = choose(node, children);
        if (known.toWin >= winLimit || known.toLose >= loseLimit)
            break;
        // It stays with a move well past the next best, since each return to one has to expand it again.
        search(*best, loseLimit - known.toLose + best->known.toWin, std::min(winLimit, 2 * second + 1), depth + 1);
        learnFrom(*best, node);
    }
    known.work = workOf(known.work + m_effort->spent() - spentBefore);
    m_table.store(known);
}

void ProofSearch::expand(Node& node, std::vector<Node>& children)
{
    children.clear();
    for (const int move : EachBit(node.known.moves)) {
        if (!hasBit(node.known.moves, move))
            continue;
        Node& child = children.emplace_back(Node{node.position, 1 - node.mover, move});
        child.position.place(node.mover, move);
        assess(child);
        learnFrom(child, node);
    }
}

void ProofSearch::learnFrom(const Node& child, Node& node)
{
    Knowledge& known = node.known;
    if (child.known.toLose == 0) {
        known.win(child.known.proof | child.filling.captured[node.mover] | bitAt(child.move));
    } else if (child.known.toWin == 0) {
        const Bits refutation = child.known.proof | child.filling.captured[child.mover];
        known.moves &= refutation;
        known.proof |= refutation;
        if (known.moves == 0)
            known.lose(known.proof);
    }
}

/// Also brings the node's own guesses up to date.
ProofSearch::Choice ProofSearch::choose(Node& node, std::vector<Node>& children)
{
    // A move is no better than one that fills its cell as well.
    Bits worthTrying = node.known.moves;
    for (const Node& child : children) {
        if (hasBit(worthTrying, child.move))
            worthTrying &= child.position.free() | child.filling.captured[child.mover] | bitAt(child.move);
    }

    Choice choice;
    std::uint64_t sum = 0;
    for (Node& child : children) {
        if (!hasBit(worthTrying, child.move))
            continue;
        sum += child.known.toWin;
        if (choice.best == nullptr || child.known.toLose < choice.best->known.toLose)
            choice = {&child, choice.best != nullptr ? choice.best->known.toLose : never};
        else
            choice.second = std::min(choice.second, child.known.toLose);
    }
    node.known.toWin = choice.best->known.toLose;
    node.known.toLose = static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, never - 1));
    return choice;
}

} // namespace hexwright::circuit
