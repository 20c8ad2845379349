#pragma once

#include "grid/way_field.h"
#include "rules/arena/route.h"

#include <memory>

namespace hexwright::arena {

/// The fields by which a crowd hunts the same targets, or makes for its lanes.
struct SharedWays {
    /// All else that a field depends on.
    struct Walker {
        bool slowed = false;
        int dearestStep = 0;
        bool pastUnits = false;
        const Route* route = nullptr; ///< null for a hunter
        int range = 0;
        bool lobs = false;

        bool operator==(const Walker&) const = default;
    };

    std::vector<Hex> targets;
    std::vector<Hex> hidden;
    std::vector<std::pair<Walker, WayField>> fields;
};

/// They follow from the rest of the state, so a copy starts without them.
class SharedWaysHolder {
public:
    SharedWaysHolder() = default;
    SharedWaysHolder(const SharedWaysHolder& /*other*/) noexcept {}
    SharedWaysHolder(SharedWaysHolder&&) noexcept = default;
    SharedWaysHolder& operator=(SharedWaysHolder other) noexcept
    {
        m_ways = std::move(other.m_ways);
        return *this;
    }
    ~SharedWaysHolder() = default;

    SharedWays& get()
    {
        if (!m_ways)
            m_ways = std::make_unique<SharedWays>();
        return *m_ways;
    }

    /// A unit has come or gone there, or the ground has changed.
    void noteChange(Hex hex)
    {
        if (m_ways) [[unlikely]] {
            for (auto& [walker, field] : m_ways->fields)
                field.noteChange(hex);
        }
    }

    /// When the sight has changed, and so the goals.
    void forget() { m_ways.reset(); }

private:
    std::unique_ptr<SharedWays> m_ways;
};

} // namespace hexwright::arena
