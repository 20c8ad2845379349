#pragma once

#include "model/properties.h"
#include "store/clashes.h"

namespace hexwright {

// The tools for joining two edits of one value. Where both changed the same part otherwise, that is a clash.

template <typename Value>
bool clashIn(const Value& base, const Value& ours, const Value& theirs)
{
    return ours != base && theirs != base && ours != theirs;
}

/// For a value that cannot be taken apart.
template <typename Value>
Value joinWhole(const Value& base, const Value& ours, const Value& theirs, const Message& title, const Clashes& clashes)
{
    if (clashIn(base, ours, theirs))
        return clashes.pick(base, ours, theirs, title);
    return ours == base ? theirs : ours;
}

/// Key by key. `title` takes the key.
template <typename Map>
Map joinMaps(const Map& base, const Map& ours, const Map& theirs, const Message& title, const Clashes& clashes)
{
    Map keys = base;
    keys.insert(theirs.begin(), theirs.end());
    Map joined = ours;
    for (const auto& entry : keys) {
        const auto in = [&](const Map& map) {
            const auto found = map.find(entry.first);
            return found == map.end() ? std::nullopt : std::optional(found->second);
        };
        if (const auto value = joinWhole(in(base), in(ours), in(theirs), Message(title).arg(entry.first), clashes))
            joined[entry.first] = *value;
        else
            joined.erase(entry.first);
    }
    return joined;
}

/// Joins a struct member by member. Those that are not named count as one more, so a new member is never lost.
template <typename Thing>
class MemberJoin {
public:
    MemberJoin(Thing base, Thing ours, Thing theirs, const Clashes& clashes)
        : m_base(std::move(base)), m_ours(std::move(ours)), m_theirs(std::move(theirs)), m_clashes(clashes)
    {
    }

    /// join(base, ours, theirs, clashes) is called if both changed the member.
    MemberJoin& with(auto member, const auto& join)
    {
        auto& base = m_base.*member;
        auto& ours = m_ours.*member;
        auto& theirs = m_theirs.*member;
        if (clashIn(base, ours, theirs))
            ours = join(base, ours, theirs, m_clashes);
        else if (ours == base)
            ours = theirs;
        base = theirs = ours;
        return *this;
    }

    MemberJoin& each(const Message& title, auto... members)
    {
        const auto join = [&](const auto& base, const auto& ours, const auto& theirs, const Clashes& clashes) {
            return joinWhole(base, ours, theirs, title, clashes);
        };
        (with(members, join), ...);
        return *this;
    }

    MemberJoin& byKey(const Message& title, auto member)
    {
        return with(member, [&](const auto& base, const auto& ours, const auto& theirs, const Clashes& clashes) {
            return joinMaps(base, ours, theirs, title, clashes);
        });
    }

    /// Its properties and unknown keys, and then all that is left.
    Thing finish()
    {
        if constexpr (requires { m_ours.properties; })
            byKey(Message::tr("the property “%1”"), &Thing::properties);
        if constexpr (requires { m_ours.unknown; })
            byKey(Message::tr("the key “%1”"), &Thing::unknown);
        return joinWhole(m_base, m_ours, m_theirs, Message::tr("some detail"), m_clashes);
    }

private:
    Thing m_base;
    Thing m_ours;
    Thing m_theirs;
    const Clashes& m_clashes;
};

} // namespace hexwright
