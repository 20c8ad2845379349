#include "edit/names.h"
#include "inspector/forms.h"
#include "serial/typed_value.h"

namespace hexwright {
namespace {

/// The rows of a map from names to values, of one thing or of several. A name that only some have is mixed.
template <typename Map, typename Shown, typename Parse>
void addNamedValues(const Binder<Map>& map, const NameSet& names, const Shown& shown, const Parse& parse)
{
    for (const std::string& name : names) {
        const Message label = Message::verbatim(name);
        const auto valueIn = [&](const Map& each) {
            const auto found = each.find(name);
            return found == each.end() ? std::nullopt : std::optional(found->second);
        };
        const auto value = valueIn(*map);
        const auto write = [name, parse](Map& edited, const std::string& typed) { edited[name] = parse(typed); };
        Field& field =
            map.add(textField(map.key(qstring(name)), label, value ? shown(*value) : "", map.changing(label, write)));
        field.control = Field::Control::Named;
        field.mixIf(map.differ(valueIn));
        field.remove = map.action(Message::tr("Remove “%1”").arg(name), [name](Map& edited) { edited.erase(name); });
        const auto rename =
            map.action(Message::tr("Rename “%1”").arg(name), [name](Map& edited, const std::string& to) {
                if (to == name || !edited.contains(name))
                    return;
                checkNewName(namesIn(edited, &Map::value_type::first), to);
                auto entry = edited.extract(name);
                entry.key() = to;
                edited.insert(std::move(entry));
            });
        field.relabel = [rename, prefix = map.key({})](const QString& to) {
            rename(to.toStdString());
            return prefix + to;
        };
    }
}

} // namespace

void addPropertyRows(const Binder<Properties>& properties, const QString& key, bool asSection, const NameSet& elsewhere)
{
    NameSet names;
    for (const Properties* each : properties.all())
        names.merge(namesIn(*each, &Properties::value_type::first));
    std::erase_if(names, [&](const std::string& name) { return elsewhere.contains(name); });
    const Message title = Message::tr("Properties (%1)").arg(std::ssize(names));
    properties.add(asSection ? sectionField(key, title, !names.empty()) : headingField(key, title))
        .explain(
            Message::tr("Your own data, which goes into exports. A value is text, a number, true, false, or JSON."));
    addNamedValues(properties, names, typedOfJson, jsonOfTyped);

    const Message add = Message::tr("Add a property");
    const std::string name = freeName(names, "property", "");
    properties
        .add(buttonField(key + ":add", add,
                         properties.action(add, [name](Properties& edited) { edited[name] = jsonOfTyped(""); })))
        .reveals = properties.key(qstring(name));
}

void addOtherOptionRows(const Binder<Options>& options, std::span<const OptionSpec> declared)
{
    NameSet names = namesIn(*options, &Options::value_type::first);
    const std::string name = freeName(names, "option", "");
    for (const OptionSpec& spec : declared)
        names.erase(std::string(spec.id));
    if (!names.empty() && !declared.empty())
        options.add(
            noteField("otherOptions", Message::tr("These are kept and exported, but the rules do not read them:")));
    addNamedValues(options, names, optionText, optionOfTyped);

    const Message add = Message::tr("Add another option");
    options
        .add(buttonField("addOption", add,
                         options.action(add, [name](Options& edited) { edited[name] = std::int64_t{0}; })))
        .reveals = options.key(qstring(name));
}

} // namespace hexwright
