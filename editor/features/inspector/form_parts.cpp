#include "inspector/forms.h"

namespace hexwright {

void addScopeFields(Fields& fields, const Document& document, const Scope& scope, bool used,
                    const std::function<void()>& dropOverride, const QString& keyPrefix)
{
    if (!used)
        return;
    const std::string& scenario = document.viewpoint().scenario;
    Choices choices;
    choices.add("shared", translated(Message::tr("All scenarios")));
    choices.add("own", translated(Message::tr("Only “%1”").arg(scenario)));
    fields.push_back(choiceField(keyPrefix + "scope", Message::tr("Edit for"), scope.own ? "own" : "shared", choices,
                                 [choose = scope.choose](const std::string& key) { choose(key == "own"); }));
    fields.back().explain(
        Message::tr("Scenarios share the project's cards, decks and tile types, but one can override them."));
    // These show before the first change makes an override, so that the rows below do not move under the pointer.
    if (!scope.own && !dropOverride)
        return;
    Message note = scope.own ? Message::tr("This is the version that “%1” plays. Other scenarios do not change.")
                             : Message::tr("This is the project's version, which “%1” overrides with its own.");
    fields.push_back(noteField(keyPrefix + "overrideNote", std::move(note).arg(scenario), true));
    fields.push_back(buttonField(keyPrefix + "dropOverride", Message::tr("Drop the override"), [dropOverride, scope] {
        if (dropOverride)
            dropOverride();
        scope.choose(false);
    }));
}

void addOptionalPlace(const Binder<std::optional<Cell>>& place, GridKind grid, const Message& otherwise)
{
    const Message fixed = Message::tr("At a fixed hex");
    const auto fix = [](std::optional<Cell>& edited, bool on) { edited = on ? std::optional(Cell()) : std::nullopt; };
    const std::optional<Cell> at = *place;
    place.add(switchField(place.key("fixed"), fixed, at.has_value(), place.changing(fixed, fix))).explain(otherwise);
    if (!at)
        return;
    for (const auto& [label, axis] : axesOf(grid)) {
        const auto write = [axis = axis](std::optional<Cell>& edited, int value) { edited.value().*axis = value; };
        place.add(numberField(place.key(axis == &Cell::q ? "q" : "r"), label, *at.*axis, -limits::coordinate,
                              limits::coordinate, place.changing(label, write)));
    }
}

} // namespace hexwright
