#include "generate/sizes.h"

#include "base/error.h"
#include "base/typed_numbers.h"
#include "edit/names.h"

namespace hexwright::generate {
namespace {

constexpr int sideForLanes = 15;
/// Bases stand on a rectangle two hexes inside the map, and each needs this much of its outline.
constexpr std::int64_t outlinePerSeat = 5;
constexpr std::string_view sizePrefix = "size.";

struct Sides {
    int width = 0;
    int height = 0;

    [[nodiscard]] bool hold(int players) const
    {
        const std::int64_t outline = 2 * (std::int64_t{width} - 5) + 2 * (std::int64_t{height} - 5);
        return std::min(width, height) >= sideForLanes && outline >= outlinePerSeat * players;
    }
    [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * height; }
};

std::optional<Sides> sidesOf(std::string_view text)
{
    const std::optional<std::pair<int, int>> size = typedSize(text);
    return size ? std::optional(Sides{size->first, size->second}) : std::nullopt;
}

void setSides(Recipe& recipe, std::string_view text)
{
    const std::optional<Sides> sides = sidesOf(text);
    if (!sides)
        throw Error(Message::tr("“%1” is not a size such as 40x30").arg(text));
    setParameter(recipe, "width", std::to_string(sides->width));
    setParameter(recipe, "height", std::to_string(sides->height));
}

bool isSizeSetting(const Setting& setting)
{
    return setting.name.starts_with(sizePrefix);
}

/// The first edit makes the usual sizes the project's own.
Patch changePresets(Message title, std::function<void(SizePresets&)> change)
{
    return {std::move(title), [change = std::move(change)](Project& project) {
                SizePresets presets = sizePresetsOf(project);
                change(presets);
                if (presets == sizePresetsOf(project))
                    return;
                std::erase_if(project.settings, isSizeSetting);
                for (const SizePreset& preset : presets)
                    project.settings.push_back({std::string(sizePrefix) + preset.name, preset.size});
            }};
}

} // namespace

SizePresets sizePresetsOf(const Project& project)
{
    SizePresets presets;
    for (const Setting& setting : project.settings) {
        if (isSizeSetting(setting))
            presets.push_back({setting.name.substr(sizePrefix.size()), setting.value});
    }
    if (presets.empty())
        return {{"small", "21x21"}, {"medium", "33x33"}, {"large", "69x69"}, {"marathon", "89x89"}};
    return presets;
}

std::string sizeText(const Recipe& recipe)
{
    return std::to_string(recipe.width) + 'x' + std::to_string(recipe.height);
}

void setSize(Recipe& recipe, std::string_view text, const SizePresets& presets)
{
    auto preset = std::ranges::find(presets, text, &SizePreset::name);
    if (preset == presets.end())
        preset = std::ranges::find_if(presets, [&](const auto& each) { return sameIgnoringCase(each.name, text); });
    if (preset == presets.end() && !sidesOf(text)) {
        std::vector<std::string_view> names(presets.size());
        std::ranges::transform(presets, names.begin(), &SizePreset::name);
        throw Error(
            Message::tr("“%1” is not a size; give one of %2, or one such as 40x30").arg(text).arg(joined(names)));
    }
    setSides(recipe, preset == presets.end() ? text : preset->size);
}

int smallestSide(int players)
{
    int side = sideForLanes;
    while (!Sides{side, side}.hold(players))
        ++side;
    return side;
}

void checkFit(const Recipe& recipe, const SizePresets& presets)
{
    if (Sides{recipe.width, recipe.height}.hold(recipe.players))
        return;
    std::map<std::int64_t, std::string_view> namesByArea;
    for (const SizePreset& preset : presets) {
        if (const std::optional<Sides> sides = sidesOf(preset.size); sides && sides->hold(recipe.players))
            namesByArea.emplace(sides->area(), preset.name);
    }
    const auto withSizes = [&](Message text) {
        return std::move(text)
            .arg(recipe.players)
            .arg(recipe.width)
            .arg(recipe.height)
            .arg(smallestSide(recipe.players));
    };
    if (namesByArea.empty()) {
        throw Error(withSizes(Message::tr(
            "%1 seats and nine crossings do not fit on %2x%3; the smallest square that holds them is %4x%4")));
    }
    throw Error(withSizes(Message::tr("%1 seats and nine crossings do not fit on %2x%3; the smallest square that holds "
                                      "them is %4x%4, and the smallest preset is “%5”"))
                    .arg(namesByArea.begin()->second));
}

Patch setSizePreset(std::string name, std::string size)
{
    Message title = Message::tr("Set the size “%1”").arg(name);
    return changePresets(std::move(title), [name = std::move(name), size = std::move(size)](SizePresets& presets) {
        Recipe sized;
        setSides(sized, size);
        checkFit(sized, {});
        if (const auto old = std::ranges::find(presets, name, &SizePreset::name); old != presets.end()) {
            old->size = sizeText(sized);
            return;
        }
        checkNewName({}, name);
        presets.push_back({name, sizeText(sized)});
    });
}

Patch renameSizePreset(std::string name, std::string newName)
{
    Message title = Message::tr("Rename “%1”").arg(name);
    return changePresets(std::move(title),
                         [name = std::move(name), newName = std::move(newName)](SizePresets& presets) {
                             const auto preset = std::ranges::find(presets, name, &SizePreset::name);
                             if (preset == presets.end() || newName == name)
                                 return;
                             checkNewName(namesIn(presets, &SizePreset::name), newName);
                             preset->name = newName;
                         });
}

Patch removeSizePreset(std::string name)
{
    Message title = Message::tr("Remove “%1”").arg(name);
    return changePresets(std::move(title), [name = std::move(name)](SizePresets& presets) {
        std::erase_if(presets, [&](const SizePreset& preset) { return preset.name == name; });
        if (presets.empty())
            throw Error(Message::tr("a project keeps at least one size preset"));
    });
}

} // namespace hexwright::generate
