#pragma once

#include "base/message.h"
#include "forms/typing_help.h"
#include "lists/gadget.h"
#include "model/option.h"
#include "model/picture.h"
#include "model/targets.h"

#include <QStringList>
#include <QVariant>

namespace hexwright {

/// What a choice field offers. Copies are cheap.
struct Choices {
    QStringList keys;
    QStringList titles;

    void add(std::string_view key, const QString& title);
};

namespace field_kind {
Q_NAMESPACE
QML_NAMED_ELEMENT(FieldKind)
/// Each that takes input is drawn by <its name>Control.qml.
enum class Kind {
    Section, ///< folds the rows up to the next one; `value` is whether it is open
    Item,    ///< the same for the rows whose keys begin as its own does, up to the last dot
    Heading,
    Note,
    Line, ///< shows `preview` while it is empty, as a Number does
    Paragraph,
    Sentence, ///< is read while it is typed, and shows even while its item is folded. `preview` is a remark on it
    Number,
    Switch,
    Choice, ///< `value` is the index of the choice. Rows whose keys continue its own are part of it
    Adder,  ///< a choice that acts, and has no value
    More,   ///< offers the spare rows before it whose keys are its own up to the last dot. `preview` lists them
    Button,
    Named,   ///< a line whose label can be edited too
    Color,   ///< a line, and `preview` is the colour on show
    Picture, ///< is set to a Picture, and `preview` is its URL
    Gallery, ///< a choice whose keys are the URLs of pictures
    Bar,     ///< shows a share from 0 to 1, and `preview` is its text
    Curve,   ///< shows a list of counts up to `max`, one for each choice
};
Q_ENUM_NS(Kind)
} // namespace field_kind

/// One row of a form: what it shows, and what editing it does. Form.qml draws any list of them.
struct Field {
    Q_GADGET
    QML_VALUE_TYPE(field)
    Q_PROPERTY(QString controlFile READ controlFile CONSTANT)
    Q_PROPERTY(QString text READ text CONSTANT)
    Q_PROPERTY(QList<QString> previewLines READ previewLines CONSTANT)
    Q_PROPERTY(int number READ number CONSTANT)
    Q_PROPERTY(double share READ share CONSTANT)
    Q_PROPERTY(bool isOn READ isOn CONSTANT)
    Q_PROPERTY(bool labelled READ hasLabelBeside CONSTANT)
    Q_PROPERTY(QList<QString> choices READ choiceTitles CONSTANT)
    Q_PROPERTY(QList<QString> choiceKeys READ choiceKeys CONSTANT)
    Q_PROPERTY(bool raisable READ raisable CONSTANT)
    Q_PROPERTY(bool removable READ removable CONSTANT)
    Q_PROPERTY(bool opens READ opens CONSTANT)

public:
    using Control = field_kind::Kind;

    GADGET_PROPERTY(hexwright::field_kind::Kind, control) = Control::Note;
    GADGET_PROPERTY(QString, key); ///< unique in its form, and the same for as long as the row means the same
    GADGET_PROPERTY(QString, label);
    GADGET_PROPERTY(QString, help);
    QVariant value;
    GADGET_PROPERTY(int, min) = 0;
    GADGET_PROPERTY(int, max) = 0;
    Choices choices;
    GADGET_PROPERTY(bool, marked) = false; ///< calls for attention: an override, or a note that warns
    GADGET_PROPERTY(bool, mixed) = false;  ///< the things that it edits differ in it
    GADGET_PROPERTY(int, depth) = 0;       ///< how many items and choices it is part of
    bool spare = false;                    ///< it is left out until a More field asks for it
    GADGET_PROPERTY(QString, preview);
    GADGET_PROPERTY(double, aspect) = 0; ///< width by height of the shape that a picture fills; 0 if it shows whole
    QString reveals;                     ///< the key of a row that setting this one adds
    GADGET_PROPERTY(QString, problem);   ///< why what was typed has been refused
    QString refusedText;
    std::function<void(const QVariant&)> set; ///< throws an Error to refuse, which the form shows beside the field
    std::function<QString(const QString&)> relabel; ///< returns the row's new key
    std::function<std::vector<Field>()> contents;   ///< of a section or item whose rows are made only while it is open
    std::function<TypingHelp(const QString& text, int cursor)> assist;
    std::function<void()> remove;
    std::function<void()> raise;           ///< moves it up its list
    std::function<void()> open;            ///< makes the label a link
    GADGET_PROPERTY(bool, isOpen) = false; ///< what the link leads to is on view

    // The value, as each control reads it.
    [[nodiscard]] QString text() const { return problem.isEmpty() ? value.toString() : refusedText; }
    [[nodiscard]] int number() const { return value.toInt(); }
    [[nodiscard]] double share() const { return value.toDouble(); }
    [[nodiscard]] bool isOn() const { return value.toBool(); }
    Q_INVOKABLE int countAt(int choice) const { return value.value<QList<int>>().value(choice); }

    [[nodiscard]] QStringList previewLines() const { return preview.split(u'\n'); }
    /// Empty for a field that is only its label.
    [[nodiscard]] QString controlFile() const;
    /// Other controls show the label themselves.
    [[nodiscard]] bool hasLabelBeside() const;
    [[nodiscard]] QStringList choiceTitles() const { return choices.titles; }
    [[nodiscard]] QStringList choiceKeys() const { return choices.keys; }
    [[nodiscard]] bool removable() const { return remove != nullptr; }
    [[nodiscard]] bool raisable() const { return raise != nullptr; }
    [[nodiscard]] bool opens() const { return open != nullptr; }
    Field& explain(const Message& text);
    /// A mixed field shows no value.
    Field& mixIf(bool differ);
};

using Fields = std::vector<Field>;
using SetText = std::function<void(const std::string&)>;

Field sectionField(QString key, const Message& label, bool open = true);
Field foldedSection(QString key, const Message& label, std::function<Fields()> contents);
Field itemField(QString key, const Message& label);
Field headingField(QString key, const Message& label, std::function<void()> remove = nullptr);
Field noteField(QString key, const Message& text, bool warns = false);
/// Spaces round a line of text are dropped.
Field textField(QString key, const Message& label, std::string_view value, SetText set);
Field longTextField(QString key, const Message& label, std::string_view value, SetText set);
// These four read what people type (base/typed_numbers.h), in the unit that their label names.
Field numberField(QString key, const Message& label, int value, int min, int max, std::function<void(int)> set);
/// An empty line is no number.
Field optionalNumberField(QString key, const Message& label, std::optional<int> value, int min, int max,
                          std::function<void(std::optional<int>)> set);
/// "40–60", from 0 to `max`. An empty line is no range.
Field rangeField(QString key, const Message& label, std::optional<Band> value, int max,
                 std::function<void(std::optional<Band>)> set);
/// An empty line is no number.
Field decimalField(QString key, const Message& label, std::optional<double> value, double min, double max,
                   std::function<void(std::optional<double>)> set);
Field switchField(QString key, const Message& label, bool value, std::function<void(bool)> set);
/// A value that is not among the choices is shown too, as the mistake that it is.
Field choiceField(QString key, const Message& label, std::string_view value, Choices choices, SetText set);
/// A switch, a number or a choice, as the declaration says, with its help.
Field specField(QString key, const OptionSpec& spec, const OptionValue& value,
                const std::function<void(const OptionValue&)>& set);
Field adderField(QString key, const Message& label, Choices choices, SetText add);
Field moreField(QString key);
Field pictureField(QString key, const Message& label, const Picture& value, std::function<void(const Picture&)> set);
/// `chosen` is -1 for none, which a click on the chosen picture sets too.
Field galleryField(QString key, const Message& label, Choices pictures, int chosen, std::function<void(int)> choose);
Field buttonField(QString key, const Message& label, std::function<void()> act);

} // namespace hexwright
