#pragma once

#include "grid/way_field.h"

#include <memory>

namespace hexwright::arena {

/// The fields by which a crowd hunts the same targets.
struct SharedWays {
    /// All else that a field depends on.
    struct Hunter {
        int range = 1;
        bool lobs = false;
        bool slowed = false;
        int dearestStep = 0;
        bool pastUnits = false;

        bool operator==(const Hunter&) const = default;
    };

    std::vector<Hex> targets;
    std::vector<Hex> hidden;
    std::vector<std::pair<Hunter, WayField>> fields;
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
        if (!m_ways)
            return;
        for (auto& [hunter, field] : m_ways->fields)
            field.noteChange(hex);
    }

    /// When the sight has changed, and so the goals.
    void forget() { m_ways.reset(); }

private:
    std::unique_ptr<SharedWays> m_ways;
};

} // namespace hexwright::arena
