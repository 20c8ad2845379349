#pragma once

#include "generate/sizes.h"
#include "model/scenario.h"

namespace hexwright::balance {

/// Of one sweep, and so also of one axis.
constexpr int mostPoints = 1000;
/// Throws an Error that names that limit.
void checkPointCount(std::int64_t count);

enum class AxisKind { Grow, Size, Width, Height, Seats, Heroes, Option, CardNumber };

/// One thing that a sweep varies. Its id and values are spelled as the scenario spells them.
struct SweepAxis {
    std::string id; ///< "grow", "size", "width", "height", "seats", "heroes", an option's id, or a NamedNumber's path
    std::vector<std::string> values;

    [[nodiscard]] AxisKind kind() const;
    bool operator==(const SweepAxis&) const = default;
};

/// An axis that a form can offer.
struct AxisChoice {
    std::string id;
    Message title;
    Message help;
    std::string suggested; ///< values, as one would type them
    std::string group;     ///< of a number: the id of the first that the same card, tile type or ability offers
    Message groupTitle;
};

/// The board's axes first, then the options, then the numbers of each card and tile type.
std::vector<AxisChoice> axesOf(const Scenario& scenario, const generate::SizePresets& presets);

/// Reads "1,2,5", "-2..4", "1-5", "10..50:10", or "all" where the values can be listed. Letter case and spaces do not
/// count, and a value that is repeated counts once. Throws an Error that says what is allowed, with the nearest name.
SweepAxis readAxis(const Scenario& scenario, const generate::SizePresets& presets, std::string_view id,
                   std::string_view values);

/// The heroes of a value such as "warden+breaker".
std::vector<std::string> heroesOfPairing(std::string_view pairing);
/// The names in "heroes=a+b,c+a", as typed. None for another axis.
std::vector<std::string> heroesVariedBy(std::string_view assignment);

} // namespace hexwright::balance
