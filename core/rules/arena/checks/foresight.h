#pragma once

#include "rules/arena/checks/sites.h"

#include <set>

namespace hexwright::arena {

/// What readings can come to in a scenario, which must outlive it, and so which conditions and sets are in vain.
/// Each `why…` gives an empty message unless it is sure.
class Foresight {
public:
    /// A counter's name, and whether it is each unit's own.
    using Counter = std::pair<std::string_view, bool>;

    Foresight(const Scenario& scenario, std::span<const Site> sites);

    [[nodiscard]] bool isGiven(std::string_view status) const { return m_statuses.contains(status); }
    /// It is counted, but only down.
    [[nodiscard]] bool neverRises(const Counter& counter) const
    {
        return m_counters.contains(counter) && m_counters.at(counter).most == 0;
    }
    [[nodiscard]] bool hasGenus(std::string_view genus) const { return m_genera.contains(genus); }

    [[nodiscard]] Message whyNeverHold(std::span<const Condition> conditions, const Site& site) const
    {
        return whyNeverHold(conditions, site, site.hasOther());
    }
    [[nodiscard]] Message whyEmpty(const UnitSet& set, const Site& site) const
    {
        return whyEmpty(set, site, site.hasOther());
    }

    /// It reads a party or a blow that its site does not have.
    static Message whyOutOfPlace(const Reading& reading, const Site& site, bool hasOther);
    static Message noOther() { return Message::tr("there is no other unit here"); }

private:
    struct Span {
        std::int64_t least = 0;
        std::int64_t most = 0;
        Message whyZero;
    };

    // In the conditions of a set there is always an other.
    [[nodiscard]] Message whyNeverHold(std::span<const Condition> conditions, const Site& site, bool hasOther) const;
    [[nodiscard]] Message whyEmpty(const UnitSet& set, const Site& site, bool hasOther) const;
    /// Before `times`.
    [[nodiscard]] Span spanOf(const Reading& reading, const Site& site, bool hasOther) const;

    std::set<std::string_view> m_statuses;
    std::set<std::string_view> m_genera;
    std::map<Counter, Span> m_counters;
};

} // namespace hexwright::arena
