#include "base/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace hexwright {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lowered(letter) == lowered(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool sameIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> known)
{
    constexpr std::size_t longestTypedName = 64;
    if (typed.size() > longestTypedName)
        return std::nullopt;
    std::optional<std::string_view> nearest;
    std::size_t tooFar = typed.size() / 2 + 1;
    for (const std::string_view name : known) {
        if (name.size() >= typed.size() + tooFar)
            continue;
        if (const std::size_t distance = editDistance(typed, name); distance < tooFar) {
            tooFar = distance;
            nearest = name;
        }
    }
    return nearest;
}

std::string joined(std::span<const std::string_view> names)
{
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "" : ", ").append(name);
    return text;
}

} // namespace hexwright
