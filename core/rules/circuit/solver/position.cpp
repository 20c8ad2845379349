#include "rules/circuit/solver/position.h"

#include "base/hash.h"

namespace hexwright::circuit {

Position::Position(int width, int height)
{
    for (int cell = 0; cell < width * height; ++cell) {
        const int q = cell % width;
        const int r = cell / width;
        m_free |= bitAt(cell);
        m_sides[0].edges[0] |= r == 0 ? bitAt(cell) : 0;
        m_sides[0].edges[1] |= r == height - 1 ? bitAt(cell) : 0;
        m_sides[1].edges[0] |= q == 0 ? bitAt(cell) : 0;
        m_sides[1].edges[1] |= q == width - 1 ? bitAt(cell) : 0;
    }
    for (const int colour : {0, 1}) {
        for (const int cell : EachBit(m_free)) {
            const Bits right = hasBit(atEdge(1, 1), cell) ? 0 : bitAt(cell + 1);
            const Bits below = hasBit(atEdge(0, 1), cell) ? 0 : bitAt(cell + width);
            join(colour, bitAt(cell) | right | below);
        }
        for (const Bits edge : m_sides[colour].edges)
            join(colour, edge);
    }
}

void Position::join(int colour, Bits cells)
{
    for (const int cell : EachBit(cells))
        m_sides[colour].around[cell] |= cells;
}

void Position::place(int colour, int cell)
{
    Side& side = m_sides[colour];
    m_free &= ~bitAt(cell);
    for (const int chain : EachBit(side.chains)) {
        if (hasBit(side.around[chain], cell))
            side.chains &= ~bitAt(chain);
    }
    const Bits touched = around(colour, cell);
    join(colour, touched);
    const bool atNear = hasBit(side.edges[0], cell);
    const bool atFar = hasBit(side.edges[1], cell);
    if (atNear && atFar)
        m_winner = colour;
    else if (atNear || atFar)
        side.edges[atNear ? 0 : 1] |= touched;
    else
        side.chains |= bitAt(cell);
}

/// A cell is of no use to a colour, and so to either, if all that it touches touch each other. Short of that, this
/// notes the single stones that would make it so: the colour's own by joining them, or the rival's by taking one away.
bool Position::isUseless(int colour, int cell, Killers& killers) const
{
    const Side& side = m_sides[colour];
    const Bits others = around(colour, cell) & ~bitAt(cell);
    const bool atNear = hasBit(side.edges[0], cell);
    const bool atFar = hasBit(side.edges[1], cell);
    if (atNear && atFar)
        return false;
    if (atNear || atFar) {
        const Bits edge = atEdge(colour, atNear ? 0 : 1);
        const Bits inland = others & ~edge;
        Bits joiners = others & edge;
        for (const int other : EachBit(inland))
            joiners &= side.around[other];
        killers[colour][cell] |= joiners;
        killers[1 - colour][cell] |= withoutLowest(inland) == 0 ? inland : 0;
        return inland == 0;
    }

    Bits joiners = others;
    Bits spoilers = others;
    for (const int other : EachBit(others)) {
        const Bits apart = others & ~side.around[other];
        joiners &= ~apart;
        if (apart != 0)
            spoilers &= bitAt(other) | (withoutLowest(apart) == 0 ? apart : 0);
    }
    killers[colour][cell] |= joiners;
    killers[1 - colour][cell] |= spoilers;
    return joiners == others;
}

/// `judged` are the cells whose killers are known. Returns whether it filled any.
bool Position::fillAt(int cell, Bits judged, Killers& killers, Filling& filling)
{
    killers[0][cell] = killers[1][cell] = 0;
    for (const int colour : {0, 1}) {
        if (isUseless(colour, cell, killers)) {
            place(1 - colour, cell);
            return true;
        }
    }
    for (const int colour : {0, 1}) {
        for (const int partner : EachBit(killers[colour][cell] & judged)) {
            if (hasBit(killers[colour][partner], cell)) {
                place(colour, cell);
                place(colour, partner);
                filling.captured[colour] |= bitAt(cell) | bitAt(partner);
                return true;
            }
        }
    }
    return false;
}

Position::Filling Position::fillIn(int mover)
{
    Filling filling;
    Killers killers;
    for (Bits judged = 0; m_winner == undecided && !isWithin(m_free, judged);) {
        const int cell = std::countr_zero(m_free & ~judged);
        judged = fillAt(cell, judged, killers, filling) ? 0 : judged | bitAt(cell);
    }
    for (const int cell : EachBit(m_winner == undecided ? m_free : 0)) {
        if (const Bits answers = killers[1 - mover][cell]; answers != 0) {
            filling.futile |= bitAt(cell);
            filling.answers |= bitAt(std::countr_zero(answers));
        }
    }
    return filling;
}

std::uint64_t Position::key(int mover) const
{
    Hasher hasher;
    hasher.add(mover, m_free, atEdge(0, 0), atEdge(0, 1));
    std::uint64_t key = hasher.value();
    for (const int cell : EachBit(m_free))
        key += scramble(around(0, cell) + goldenGamma * (cell + 1));
    return key;
}

} // namespace hexwright::circuit
