#include "sentences/ability_labels.h"

#include "base/typed_text.h"

#include <algorithm>
#include <set>

namespace hexwright {

std::vector<std::string> labelsOf(std::span<const Ability> abilities)
{
    std::set<std::string> taken;
    const auto claim = [&](std::string label) {
        std::ranges::transform(label, label.begin(), lowered);
        return taken.insert(std::move(label)).second;
    };
    std::vector<std::string> labels;
    for (const Ability& ability : abilities) {
        const std::string number = '#' + std::to_string(labels.size() + 1);
        std::string& label = labels.emplace_back(ability.name.empty() ? number : ability.name);
        while (!claim(label))
            label.append(" ").append(number);
    }
    return labels;
}

} // namespace hexwright
