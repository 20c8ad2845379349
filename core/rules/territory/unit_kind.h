#pragma once

#include "model/scenario.h"

#include <numeric>

namespace hexwright::territory {

/// Counts stop at a billion, so that two of them can always be added.
constexpr void addCapped(int& count, std::int64_t more)
{
    count = static_cast<int>(std::min<std::int64_t>(count + more, 1'000'000'000));
}

/// A card of the kind `unit`, whose fields say what each number means. The defaults are a plain army's.
struct UnitKind {
    std::int16_t card = -1;
    int cost = 1;
    int hp = 1;
    int speed = 100;
    int carries = 0;
    int builds = 0;

    /// A wounded one counts.
    [[nodiscard]] int unitsWith(int health) const { return hp == 1 ? health : (health + hp - 1) / hp; }
};

constexpr int mostKinds = 8;

/// The first is what a tile without a config spawns.
std::vector<UnitKind> unitKindsOf(const Scenario& scenario);
/// Nothing if the rules can play so many.
std::optional<Message> whyTooMany(std::span<const UnitKind> kinds);

/// The health of the units on a tile.
struct Garrison {
    std::array<int, mostKinds> byKind{};

    [[nodiscard]] std::int64_t health() const { return std::reduce(byKind.begin(), byKind.end(), std::int64_t{0}); }
    [[nodiscard]] int units(std::span<const UnitKind> kinds) const
    {
        int units = 0;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            addCapped(units, kinds[kind].unitsWith(byKind[kind]));
        return units;
    }

    bool operator==(const Garrison&) const = default;
};

} // namespace hexwright::territory
