#include "models/field.h"

#include "qtbase/text.h"

#include <array>

namespace hexwright {
namespace {

Field labelled(Field::Control control, QString key, const Message& label, QVariant value = {})
{
    return {.control = control, .key = std::move(key), .label = translated(label), .value = std::move(value)};
}

Field choosing(Field field, Choices choices, SetText set)
{
    field.set = [keys = choices.keys, set = std::move(set)](const QVariant& index) {
        set(keys.value(index.toInt()).toStdString());
    };
    field.choices = std::move(choices);
    return field;
}

} // namespace

void Choices::add(std::string_view key, const QString& title)
{
    keys.append(qstring(key));
    titles.append(title);
}

QString Field::controlName() const
{
    constexpr std::array names{"Section", "Heading", "Note",   "Line",  "Paragraph",
                               "Number",  "Switch",  "Choice", "Adder", "Button"};
    return names.at(static_cast<std::size_t>(control));
}

Field& Field::explain(const Message& text)
{
    help = translated(text);
    return *this;
}

Field sectionField(QString key, const Message& label, bool open)
{
    return labelled(Field::Control::Section, std::move(key), label, open);
}

Field headingField(QString key, const Message& label, std::function<void()> remove)
{
    Field field = labelled(Field::Control::Heading, std::move(key), label);
    field.remove = std::move(remove);
    return field;
}

Field noteField(QString key, const Message& text, bool warns)
{
    Field field = labelled(Field::Control::Note, std::move(key), text);
    field.marked = warns;
    return field;
}

Field textField(QString key, const Message& label, std::string_view value, SetText set)
{
    Field field = labelled(Field::Control::Line, std::move(key), label, qstring(value));
    field.set = [set = std::move(set)](const QVariant& text) { set(text.toString().trimmed().toStdString()); };
    return field;
}

Field longTextField(QString key, const Message& label, std::string_view value, SetText set)
{
    Field field = labelled(Field::Control::Paragraph, std::move(key), label, qstring(value));
    field.set = [set = std::move(set)](const QVariant& text) { set(text.toString().toStdString()); };
    return field;
}

Field numberField(QString key, const Message& label, int value, int min, int max, std::function<void(int)> set)
{
    Field field = labelled(Field::Control::Number, std::move(key), label, value);
    // A file may hold a value that the form would not have allowed. It must show as it is.
    field.min = std::min(min, value);
    field.max = std::max(max, value);
    field.set = [min = field.min, max = field.max, set = std::move(set)](const QVariant& typed) {
        bool isNumber = false;
        const int number = typed.toInt(&isNumber);
        if (isNumber)
            set(std::clamp(number, min, max));
    };
    return field;
}

Field switchField(QString key, const Message& label, bool value, std::function<void(bool)> set)
{
    Field field = labelled(Field::Control::Switch, std::move(key), label, value);
    field.set = [set = std::move(set)](const QVariant& on) { set(on.toBool()); };
    return field;
}

Field choiceField(QString key, const Message& label, std::string_view value, Choices choices, SetText set)
{
    if (!value.empty() && !choices.keys.contains(qstring(value)))
        choices.add(value, translated(Message::tr("%1 (does not fit)").arg(value)));
    const auto index = static_cast<int>(choices.keys.indexOf(qstring(value)));
    return choosing(labelled(Field::Control::Choice, std::move(key), label, index), std::move(choices), std::move(set));
}

Field adderField(QString key, const Message& label, Choices choices, SetText add)
{
    return choosing(labelled(Field::Control::Adder, std::move(key), label, -1), std::move(choices), std::move(add));
}

Field buttonField(QString key, const Message& label, std::function<void()> act)
{
    Field field = labelled(Field::Control::Button, std::move(key), label);
    field.set = [act = std::move(act)](const QVariant& /*nothing*/) { act(); };
    return field;
}

} // namespace hexwright
