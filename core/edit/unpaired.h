#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace hexwright {

/// Two versions of a list whose things have no ids. Pair the likeliest first: what is left is gone, or fresh.
template <typename Thing>
struct Unpaired {
    Unpaired(std::span<const Thing> from, std::span<const Thing> to)
    {
        for (const Thing& thing : from)
            gone.push_back(&thing);
        for (const Thing& thing : to)
            fresh.push_back(&thing);
    }

    /// Takes each two that have the same key out of the lists, and calls paired(was, now).
    void pairBy(const auto& keyOf, const auto& paired)
    {
        std::multimap<decltype(keyOf(*fresh.front())), const Thing**> waiting;
        for (const Thing*& now : fresh)
            waiting.emplace(keyOf(*now), &now);
        std::erase_if(gone, [&](const Thing* was) {
            const auto key = keyOf(*was);
            const auto twin = waiting.lower_bound(key);
            if (twin == waiting.end() || twin->first != key)
                return false;
            paired(*was, *std::exchange(*waiting.extract(twin).mapped(), nullptr));
            return true;
        });
        std::erase(fresh, nullptr);
    }

    std::vector<const Thing*> gone;
    std::vector<const Thing*> fresh;
};

} // namespace hexwright
