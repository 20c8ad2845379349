#include "formats/tiled/typed_properties.h"

#include "base/typed_text.h"
#include "formats/tiled/fields.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

#include <QLocale>

namespace hexwright::tiled {
namespace {

using Form = ElementAttribute::Form;

std::string numberOrText(const std::string& typed)
{
    if (const auto whole = parseInteger<std::int64_t>(typed))
        return std::to_string(*whole);
    bool isNumber = false;
    const double number = QByteArrayView(typed).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        return jsonText(typed);
    return QByteArray::number(number, 'f', QLocale::FloatingPointShortest).toStdString();
}

/// The first is the one that a new property gets.
std::vector<std::string_view> typesThatHold(const JsonValue& value)
{
    switch (value.type()) {
    case JsonType::Switch: return {"bool"};
    case JsonType::Object: return {"class"};
    case JsonType::List: return {"list"};
    case JsonType::Number:
        if (parseInteger<int>(value.compact()))
            return {"int", "float", "object"};
        return {"float"};
    default: return {"string", "color", "file", ""};
    }
}

/// Tiled's JSON has each item of a list as its type and its value.
void addListItem(Element& list, const JsonValue& json)
{
    Element& item = list.add("item");
    std::optional<JsonValue> value;
    if (json.type() == JsonType::Object) {
        JsonFields fields(json);
        const auto type = fields.find("type");
        if (type && type->type() == JsonType::Text)
            value = fields.find("value");
        for (const char* key : {"type", "propertytype"}) {
            if (const auto text = fields.find(key); value && text && text->type() == JsonType::Text)
                item.set(key, std::string(text->text()));
        }
    }
    setValueOfProperty(item, value.value_or(json));
}

std::string_view withoutJsonSuffix(std::string_view key)
{
    return key.ends_with(jsonSuffix) ? key.substr(0, key.size() - jsonSuffix.size()) : key;
}

/// The elements of a holder's properties, by their names.
class PropertyList {
public:
    explicit PropertyList(Element& holder) : m_holder(holder), m_list(holder.find("properties"))
    {
        if (m_list == nullptr)
            m_list = &holder.children.emplace_front(Element{"properties"});
        for (auto each = m_list->children.begin(); each != m_list->children.end(); ++each)
            m_named[each->text("name")] = each;
    }

    void erase(std::string_view name)
    {
        if (const auto found = m_named.find(name); found != m_named.end()) {
            m_list->children.erase(found->second);
            m_named.erase(found);
        }
    }

    void set(const std::string& key, const std::string& json)
    {
        // One that the designer gave a type keeps it, where ours would be JSON text.
        const std::string_view name = withoutJsonSuffix(key);
        const auto typed = m_named.find(name);
        const bool unpacks = name != key && typed != m_named.end() && json != R"("null")";
        erase(name == key ? key + std::string(jsonSuffix) : std::string(unpacks ? key : name));
        const auto found = unpacks ? typed : m_named.find(key);
        Element& property = found == m_named.end() ? m_list->add("property", {{"name", key}}) : *found->second;
        readOwnJson(unpacks ? textOfJson(json) : json,
                    [&](const JsonValue& value) { setValueOfProperty(property, value); });
    }

    void dropIfEmpty()
    {
        if (m_list->children.empty())
            m_holder.children.remove_if([&](const Element& child) { return &child == m_list; });
    }

private:
    Element& m_holder;
    Element* m_list;
    std::map<std::string, Element::Children::iterator, std::less<>> m_named;
};

} // namespace

Properties propertiesOf(const Element& holder)
{
    Properties properties;
    for (const Element& list : holder.children) {
        if (list.name != "properties")
            continue;
        for (const Element& property : list.children) {
            if (property.name == "property")
                properties[property.text("name")] = valueOfProperty(property);
        }
    }
    return properties;
}

std::string valueOfProperty(const Element& property)
{
    const std::string type = property.text("type");
    if (type == "class" || type == "list") {
        std::vector<std::string> items;
        for (const Element& item : property.children) {
            if (item.name == "item")
                items.push_back(valueOfProperty(item));
        }
        return readOwnJson(type == "list" ? jsonList(items, std::identity()) : jsonProperties(propertiesOf(property)),
                           std::mem_fn(&JsonValue::compact));
    }
    const ElementAttribute* stated = property.attribute("value");
    if (stated != nullptr && stated->form == Form::JsonOnly)
        return stated->value;
    const std::string& value = stated == nullptr ? property.data : stated->value;
    if (type == "bool")
        return value == "true" || value == "1" ? "true" : "false";
    return type == "int" || type == "float" || type == "object" ? numberOrText(value) : jsonText(value);
}

void setValueOfProperty(Element& property, const JsonValue& value)
{
    const std::vector<std::string_view> types = typesThatHold(value);
    const bool isNew = property.attribute("value") == nullptr && property.data.empty() && !property.states("type");
    if (isNew || std::ranges::count(types, property.text("type")) == 0) {
        property.set("type", std::string(types.front()));
        property.remove("propertytype");
    }
    property.remove("value");
    property.data.clear();
    property.children.clear();
    if (value.type() == JsonType::Object) {
        Element& members = property.add("properties");
        for (const JsonValue member : value.members())
            setValueOfProperty(members.add("property", {{"name", std::string(member.key())}}), member);
    } else if (value.type() == JsonType::List) {
        for (const JsonValue item : value.items())
            addListItem(property, item);
    } else if (value.type() == JsonType::Null) {
        property.attributes.push_back({"value", "null", Form::JsonOnly});
    } else {
        property.set("value", value.type() == JsonType::Text ? std::string(value.text()) : value.compact());
    }
}

void patchProperties(Element& holder, const Properties& before, const Properties& after)
{
    if (before == after)
        return;
    PropertyList list(holder);
    for (const auto& [key, json] : before) {
        const std::string name(withoutJsonSuffix(key));
        if (!after.contains(name) && !after.contains(name + std::string(jsonSuffix))) {
            list.erase(name);
            list.erase(key);
        }
    }
    for (const auto& [key, json] : after) {
        if (const auto old = before.find(key); old == before.end() || old->second != json)
            list.set(key, json);
    }
    list.dropIfEmpty();
}

void charge(ReadBudget& budget, const Properties& properties)
{
    budget.addFields(properties.size());
    for (const auto& [name, value] : properties)
        budget.addText(name.size() + value.size());
}

} // namespace hexwright::tiled
