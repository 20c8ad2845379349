#include "forms/field.h"

#include "art/art_provider.h"
#include "model/typed_values.h"
#include "qtbase/text.h"
#include "render/pictures.h"

#include <QMetaEnum>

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

QString Field::controlFile() const
{
    if (control == Control::Heading || control == Control::Note)
        return {};
    return QMetaEnum::fromType<Control>().valueToKey(static_cast<int>(control)) + QStringLiteral("Control.qml");
}

bool Field::hasLabelBeside() const
{
    using enum field_kind::Kind;
    return std::ranges::count(std::array{Section, Item, Sentence, Button, Adder, More, Named, Gallery, Curve},
                              control) == 0;
}

Field& Field::explain(const Message& text)
{
    help = translated(text);
    return *this;
}

Field& Field::mixIf(bool differ)
{
    mixed = differ;
    if (mixed)
        value = control == Control::Choice ? QVariant(-1) : QVariant(QString());
    return *this;
}

Field sectionField(QString key, const Message& label, bool open)
{
    return labelled(Field::Control::Section, std::move(key), label, open);
}

Field foldedSection(QString key, const Message& label, std::function<Fields()> contents)
{
    Field field = sectionField(std::move(key), label, false);
    field.contents = std::move(contents);
    return field;
}

Field itemField(QString key, const Message& label)
{
    return labelled(Field::Control::Item, std::move(key), label, false);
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
    field.set = [min = field.min, max = field.max, label, set = std::move(set)](const QVariant& typed) {
        set(readWhole(typed.toString().toStdString(), min, max, unitNamedIn(label.english())));
    };
    return field;
}

Field optionalNumberField(QString key, const Message& label, std::optional<int> value, int min, int max,
                          std::function<void(std::optional<int>)> set)
{
    Field field = numberField(std::move(key), label, value.value_or(min), min, max, set);
    field.set = [setNumber = field.set, set = std::move(set)](const QVariant& typed) {
        typed.toString().trimmed().isEmpty() ? set(std::nullopt) : setNumber(typed);
    };
    if (!value) {
        field.value = QString();
        field.preview = translated(Message::tr("Any"));
    }
    return field;
}

Field rangeField(QString key, const Message& label, std::optional<Band> value, int max,
                 std::function<void(std::optional<Band>)> set)
{
    return textField(std::move(key), label, value ? shownBand(*value) : "",
                     [label, max, set = std::move(set)](const std::string& typed) {
                         set(typed.empty() ? std::nullopt
                                           : std::optional(readBand(typed, max, unitNamedIn(label.english()))));
                     });
}

Field decimalField(QString key, const Message& label, std::optional<double> value, double min, double max,
                   std::function<void(std::optional<double>)> set)
{
    return textField(std::move(key), label, value ? shownDecimal(*value) : "",
                     [label, min, max, set = std::move(set)](const std::string& typed) {
                         set(typed.empty() ? std::nullopt
                                           : std::optional(readDecimal(typed, min, max, unitNamedIn(label.english()))));
                     });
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

Field specField(QString key, const OptionSpec& spec, const OptionValue& value,
                const std::function<void(const OptionValue&)>& set)
{
    if (const auto* on = std::get_if<bool>(&value))
        return switchField(std::move(key), spec.title, *on, set).explain(spec.help);
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        Field field = numberField(std::move(key), spec.title, static_cast<int>(*number), spec.min, spec.max, nullptr);
        field.set = [min = field.min, max = field.max, unit = unitOfOption(spec), set](const QVariant& typed) {
            set(std::int64_t{readWhole(typed.toString().toStdString(), min, max, unit)});
        };
        return field.explain(spec.help);
    }
    if (spec.choices.empty()) {
        const auto setWord = [spec, set](const std::string& typed) { set(readTypedOption(spec, typed)); };
        return textField(std::move(key), spec.title, optionText(value), setWord).explain(spec.help);
    }
    Choices choices;
    for (std::size_t index = 0; index < spec.choices.size(); ++index)
        choices.add(spec.choices[index], translated(spec.choiceTitles.at(index)));
    return choiceField(std::move(key), spec.title, optionText(value), choices, set).explain(spec.help);
}

Field adderField(QString key, const Message& label, Choices choices, SetText add)
{
    return choosing(labelled(Field::Control::Adder, std::move(key), label, -1), std::move(choices), std::move(add));
}

Field moreField(QString key)
{
    return labelled(Field::Control::More, std::move(key), Message::tr("More settings"), -1);
}

Field pictureField(QString key, const Message& label, const Picture& value, std::function<void(const Picture&)> set)
{
    Field field = labelled(Field::Control::Picture, std::move(key), label, QVariant::fromValue(value));
    if (!value.empty()) {
        field.marked = imageOf(value, 1).isNull();
        field.preview = field.marked ? QString() : pictureArt(value);
        field.remove = [set] { set({}); };
    }
    field.set = [set = std::move(set)](const QVariant& picture) { set(picture.value<Picture>()); };
    return field;
}

Field galleryField(QString key, const Message& label, Choices pictures, int chosen, std::function<void(int)> choose)
{
    Field field = labelled(Field::Control::Gallery, std::move(key), label, chosen);
    field.choices = std::move(pictures);
    field.set = [choose = std::move(choose)](const QVariant& index) { choose(index.toInt()); };
    return field;
}

Field buttonField(QString key, const Message& label, std::function<void()> act)
{
    Field field = labelled(Field::Control::Button, std::move(key), label);
    field.set = [act = std::move(act)](const QVariant& /*nothing*/) { act(); };
    return field;
}

} // namespace hexwright
