#pragma once

#include "rules/circuit/solver/position.h"

#include <span>
#include <vector>

namespace hexwright::circuit {

/// Finds virtual connections by H-search, outwards from a colour's two edges. A connection is known by its carrier,
/// the free cells that it needs. A full one holds against any move, and a half one if its owner moves first.
class Connections {
public:
    /// The ways in which a colour would win if it were to move.
    struct Threats {
        Bits mustPlay = 0; ///< the cells on which the rival stops them all
        Bits carriers = 0; ///< of those that narrow mustPlay
    };

    Threats threatsOf(const Position& position, int colour);

private:
    // For each node. More would save positions, but no time.
    static constexpr std::size_t mostFulls = 6;
    static constexpr std::size_t mostHalves = 10;
    static constexpr int mostHalvesInAFull = 4;

    /// A few carriers, of which none lies within another.
    template <std::size_t Most>
    class Carriers {
    public:
        [[nodiscard]] std::span<const Bits> all() const { return std::span(m_all).first(m_count); }
        void clear() { m_count = 0; }

        [[nodiscard]] bool hasOneWithin(Bits carrier) const
        {
            for (const Bits known : all()) {
                if (isWithin(known, carrier))
                    return true;
            }
            return false;
        }

        /// Drops those that hold it. False if there is still no room.
        bool add(Bits carrier)
        {
            std::size_t kept = 0;
            for (const Bits known : all()) {
                m_all[kept] = known;
                kept += isWithin(carrier, known) ? 0 : 1;
            }
            if (kept == Most)
                return false;
            m_all[kept] = carrier;
            m_count = kept + 1;
            return true;
        }

    private:
        std::size_t m_count = 0;
        std::array<Bits, Most> m_all{};
    };

    struct Reached {
        int node = 0;
        Bits carrier = 0;
    };

    void findLinks(const Position& position, int colour);
    void spreadFrom(int edge);
    void extend(Reached from);
    void addFull(int node, Bits carrier);
    void addHalf(int node, Bits carrier);
    void combine(int node, std::span<const Bits> halves, Bits carrier, Bits shared, int more);
    Threats meetings();

    // A node is a free cell or a chain.
    Bits m_free = 0;
    Bits m_nodes = 0;
    std::array<Bits, 2> m_edges{};
    std::array<Bits, Position::mostCells> m_touching{};
    std::array<Bits, Position::mostCells> m_bridged{}; ///< nodes that touch two of the same free cells

    int m_edge = 0;
    std::array<std::array<Carriers<mostFulls>, Position::mostCells>, 2> m_fulls;
    std::array<Carriers<mostHalves>, Position::mostCells> m_halves;
    std::vector<Reached> m_queue;
    std::vector<Bits> m_threats;
};

} // namespace hexwright::circuit
