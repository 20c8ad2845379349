#include "cards/layout_forms.h"
#include "catalog/card_kinds.h"
#include "render/card_content.h"
#include "render/layout_style.h"

namespace hexwright {
namespace {

/// `titles` are in the order of the enumeration.
template <typename Enum>
Choices titledChoices(std::initializer_list<Message> titles)
{
    Choices choices;
    for (const Message& title : titles)
        choices.add(namesOf(Enum{}).at(choices.keys.size()), translated(title));
    return choices;
}

template <typename Enum>
void addBoxKeyword(const Binder<LayoutBox>& box, const QString& name, const Message& label, Enum LayoutBox::* member,
                   std::initializer_list<Message> titles)
{
    box.choice(name, label, nameOf((*box).*member), titledChoices<Enum>(titles),
               [member](LayoutBox& edited, const std::string& word) { edited.*member = *fromName<Enum>(word); });
}

Choices bindingChoices(const LayoutBox& box, std::span<const Card> cards)
{
    Choices choices = withNone({}, Message::tr("The same on every card"));
    std::vector<AnyKind> kinds = kindsOf(cards);
    // A stat that it shows already has its title, whatever cards there are.
    std::ranges::copy_if(allCardKinds(), std::back_inserter(kinds), [&](AnyKind kind) {
        return kind.own != nullptr && std::ranges::count(kind.own->stats, box.field, &OptionSpec::id) > 0;
    });
    for (const auto& [id, title] : boxFields(box.kind, kinds))
        choices.add(id, translated(title));
    if (box.kind == BoxKind::Picture)
        return choices;
    NameSet properties;
    if (box.field.starts_with(propertyFieldPrefix))
        properties.insert(box.field.substr(propertyFieldPrefix.size()));
    for (const Card& card : cards) {
        for (const auto& [name, value] : card.properties)
            properties.insert(name);
    }
    for (const std::string& name : properties)
        choices.add(std::string(propertyFieldPrefix) + name, translated(Message::tr("Property “%1”").arg(name)));
    return choices;
}

Choices iconChoices(const CardLayout& layout)
{
    NameSet names = namesIn(layout.icons, &LayoutFile::name);
    for (const std::string_view name : builtInIconNames())
        names.emplace(name);
    return nameChoices(names);
}

/// A number that has its field's icon keeps to that.
void bindBox(LayoutBox& box, const std::string& field)
{
    if (box.kind == BoxKind::Number && !box.icon.empty() && box.icon == box.field)
        box.icon = std::ranges::count(builtInIconNames(), field) > 0 ? field : std::string();
    box.field = field;
}

void addContentFields(const Binder<LayoutBox>& box, const CardLayout& layout, std::span<const Card> cards)
{
    box.choice("field", Message::tr("Shows"), box->field, bindingChoices(*box, cards), &bindBox)
        .explain(Message::tr("On a card that has nothing to show here, the box vanishes."));
    if (box->kind == BoxKind::Picture) {
        box.picture("picture", box->field.empty() ? Message::tr("Picture") : Message::tr("Without one"),
                    &LayoutBox::picture, static_cast<double>(box->place.width) / std::max(1, box->place.height));
        return;
    }
    if (box->field.empty() && box->kind != BoxKind::Icon)
        box.longText("text", Message::tr("Text"), &LayoutBox::text);
    if (box->kind != BoxKind::Text && box->field != "stats" && box->field != "emblem") {
        const bool byValue = box->kind == BoxKind::Icon && !box->field.empty();
        box.choice("icon", Message::tr("Icon"), &LayoutBox::icon,
                   withNone(iconChoices(layout),
                            byValue ? Message::tr("The one that the card names") : Message::tr("None")))
            .explain(byValue ? Message::tr("A number shows as so many icons.") : Message());
    }
}

void addWordFields(const Binder<LayoutBox>& box, const CardLayout& layout, CardKind kind)
{
    if (box->kind != BoxKind::Icon) {
        box.choice("font", Message::tr("Font"), &LayoutBox::font, fontChoices(layout, Message::tr("The layout's")));
        const Message label = Message::tr("Size (pt)");
        box.add(tenthsField(box.key("size"), label, box->size, LayoutBox::smallestSize, LayoutBox::largestSize,
                            box.changing(label, [](LayoutBox& edited, int size) { edited.size = size; })))
            .explain(Message::tr("Text that does not fit is set smaller."));
        box.toggle("bold", Message::tr("Bold"), &LayoutBox::bold);
        box.toggle("italic", Message::tr("Italic"), &LayoutBox::italic);
    }
    addColorFields(box, "color", Message::tr("Ink"), &LayoutBox::color, Message::tr("What reads best"), kind);
    addBoxKeyword(box, "across", Message::tr("Across"), &LayoutBox::across,
                  {Message::tr("Left"), Message::tr("Middle"), Message::tr("Right")});
    addBoxKeyword(box, "down", Message::tr("Down"), &LayoutBox::down,
                  {Message::tr("Top"), Message::tr("Middle"), Message::tr("Bottom")});
}

void addBoxPlaceFields(const Binder<LayoutBox>& box, const CardLayout& layout)
{
    const auto add = [&](const QString& name, const Message& label, int Box::* member, int min, int max) {
        box.add(tenthsField(box.key(name), label, box->place.*member, min, max,
                            box.changing(label, [member](LayoutBox& edited, int to) { edited.place.*member = to; })));
    };
    add("left", Message::tr("Left (mm)"), &Box::left, 0, layout.width - 1);
    add("top", Message::tr("Top (mm)"), &Box::top, 0, layout.height - 1);
    add("width", Message::tr("Width (mm)"), &Box::width, 1, layout.width);
    add("height", Message::tr("Height (mm)"), &Box::height, 1, layout.height);
    box.toggle("flows", Message::tr("Flows"), &LayoutBox::flows)
        .explain(Message::tr("Boxes that flow are one column. Long text takes room from the picture among them, or "
                             "pushes the others up, and an empty box gives its room away."));
}

} // namespace

Choices boxKindChoices()
{
    return titledChoices<BoxKind>(
        {Message::tr("Text"), Message::tr("Number"), Message::tr("Icon"), Message::tr("Picture")});
}

QString titleOfBox(const LayoutBox& box)
{
    if (!box.field.empty()) {
        const Choices choices = bindingChoices(box, {});
        return choices.titles.value(choices.keys.indexOf(qstring(box.field)), qstring(box.field));
    }
    if (box.kind != BoxKind::Text)
        return boxKindChoices().titles[static_cast<int>(box.kind)];
    return translated(box.text.empty() ? Message::tr("Panel")
                                       : Message::tr("“%1”").arg(qstring(box.text).simplified().toStdString()));
}

void addBoxFields(const Binder<CardLayout>& layout, int index, std::span<const Card> cards, CardKind kind)
{
    const Binder<LayoutBox> box = layout.elements("box", &CardLayout::boxes, {index});
    box.choice("kind", Message::tr("Kind"), nameOf(box->kind), boxKindChoices(),
               [](LayoutBox& edited, const std::string& word) {
                   edited.kind = *fromName<BoxKind>(word);
                   if (!bindingChoices(edited, {}).keys.contains(qstring(edited.field)))
                       edited.field.clear();
               });
    addContentFields(box, *layout, cards);
    if (box->kind != BoxKind::Picture)
        addWordFields(box, *layout, kind);
    box.add(sectionField("look", Message::tr("Shape")));
    addBoxKeyword(box, "shape", Message::tr("Shape"), &LayoutBox::shape,
                  {Message::tr("Rectangle"), Message::tr("Rounded"), Message::tr("Ellipse"), Message::tr("Hexagon")});
    addColorFields(box, "fill", Message::tr("Fill"), &LayoutBox::fill, Message::tr("None"), kind);
    addColorFields(box, "outline", Message::tr("Outline"), &LayoutBox::outline, Message::tr("None"), kind);
    box.add(sectionField("place", Message::tr("Place")));
    addBoxPlaceFields(box, *layout);
}

} // namespace hexwright
