#include "formats/tiled/element.h"

#include "base/hash.h"
#include "base/typed_text.h"

#include <QByteArray>

namespace hexwright::tiled {

const Element& Element::child(std::string_view wanted) const
{
    static const Element none;
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? none : *found;
}

Element* Element::find(std::string_view wanted)
{
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element& Element::add(std::string childName, std::vector<ElementAttribute> childAttributes)
{
    return children.emplace_back(Element{std::move(childName), std::move(childAttributes)});
}

const ElementAttribute* Element::attribute(std::string_view key) const
{
    const auto found = std::ranges::find(attributes, key, &ElementAttribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

bool Element::states(std::string_view key) const
{
    const ElementAttribute* found = attribute(key);
    return found != nullptr && found->form != ElementAttribute::Form::JsonOnly;
}

std::string Element::text(std::string_view key) const
{
    return states(key) ? attribute(key)->value : std::string();
}

double Element::real(std::string_view key, double missing) const
{
    const std::string typed = text(key);
    return typed.empty() ? missing : realIn(key, typed);
}

double Element::realIn(std::string_view key, std::string_view typed) const
{
    constexpr double largest = 1e12;
    if (const auto whole = parseInteger<int>(typed))
        return *whole;
    bool isNumber = false;
    const double number = QByteArrayView(typed).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number) || std::abs(number) > largest)
        throw Error(Message::tr("“%1” should be a number, and is “%2”").arg(key).arg(typed), place);
    return number;
}

int Element::integer(std::string_view key, int min, int max) const
{
    const double number = real(key);
    if (number < min || number > max || number != static_cast<int>(number))
        throw Error(Message::tr("“%1” should be a whole number from %2 to %3").arg(key).arg(min).arg(max), place);
    return static_cast<int>(number);
}

void Element::set(std::string_view key, std::string value)
{
    const auto found = std::ranges::find(attributes, key, &ElementAttribute::name);
    (found == attributes.end() ? attributes.emplace_back() : *found) = {std::string(key), std::move(value)};
}

void Element::set(std::string_view key, double value)
{
    if (std::string typed = attributeNumber(value); typed != text(key))
        set(key, std::move(typed));
}

void Element::setUnlessDefault(std::string_view key, double value, double assumed)
{
    if (value != assumed || states(key))
        set(key, value);
}

void Element::remove(std::string_view key)
{
    std::erase_if(attributes, [&](const ElementAttribute& each) { return each.name == key; });
}

std::uint64_t Element::hash() const
{
    constexpr std::hash<std::string> hashOf;
    Hasher hasher;
    hasher.add(hashOf(name), hashOf(data));
    for (const ElementAttribute& each : attributes)
        hasher.add(hashOf(each.name), hashOf(each.value));
    for (const Element& each : children)
        hasher.add(each.hash());
    return hasher.value();
}

std::string attributeNumber(double value)
{
    constexpr int digits = 13;
    return QByteArray::number(value == 0 ? 0 : value, 'g', digits).toStdString();
}

bool isLayerName(std::string_view name)
{
    return name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
}

} // namespace hexwright::tiled
