#pragma once

#include "base/message.h"
#include "model/option.h"
#include "model/picture.h"

#include <QStringList>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// What a choice field offers. Copies are cheap.
struct Choices {
    QStringList keys;
    QStringList titles;

    void add(std::string_view key, const QString& title);
};

/// One row of a form: what it shows, and what editing it does. Form.qml draws any list of them.
struct Field {
    Q_GADGET
    QML_VALUE_TYPE(field)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString control READ controlName CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(bool labelled READ hasLabelBeside CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)
    Q_PROPERTY(QVariant value MEMBER value CONSTANT)
    Q_PROPERTY(int min MEMBER min CONSTANT)
    Q_PROPERTY(int max MEMBER max CONSTANT)
    Q_PROPERTY(QStringList choices READ choiceTitles CONSTANT)
    Q_PROPERTY(bool marked MEMBER marked CONSTANT)
    Q_PROPERTY(bool mixed MEMBER mixed CONSTANT)
    Q_PROPERTY(bool nested MEMBER nested CONSTANT)
    Q_PROPERTY(QString look MEMBER look CONSTANT)
    Q_PROPERTY(bool raisable READ raisable CONSTANT)
    Q_PROPERTY(bool removable READ removable CONSTANT)
    Q_PROPERTY(bool opens READ opens CONSTANT)
    Q_PROPERTY(bool isOpen MEMBER isOpen CONSTANT)

public:
    /// Each that takes input is drawn by <its name>Control.qml.
    enum class Control {
        Section, ///< folds the rows up to the next one; `value` is whether it is open
        Item,    ///< the same for the rows whose keys begin as its own does, up to the last dot
        Heading,
        Note,
        Line,
        Paragraph,
        Number,
        Switch,
        Choice, ///< `value` is the index of the choice
        Adder,  ///< a choice that acts, and has no value
        Button,
        Named,   ///< a line whose label can be edited too
        Color,   ///< a line, and `look` is the colour on show
        Picture, ///< is set to a Picture, and `look` is its URL
        Bar,     ///< shows a share from 0 to 1, and `look` is its text
        Curve,   ///< shows a list of counts up to `max`, one for each choice
    };

    Control control = Control::Note;
    QString key; ///< unique in its form, and the same for as long as the row means the same
    QString label;
    QString help;
    QVariant value;
    int min = 0;
    int max = 0;
    Choices choices;
    bool marked = false; ///< calls for attention: an override, or a note that warns
    bool mixed = false;  ///< the things that it edits differ in it
    bool nested = false; ///< it is part of an item
    QString look;
    QString reveals; ///< the key of a row that setting this one adds
    std::function<void(const QVariant&)> set;
    std::function<QString(const QString&)> relabel; ///< returns the row's new key
    std::function<std::vector<Field>()> contents;   ///< of a section whose rows are made only while it is open
    std::function<void()> remove;
    std::function<void()> raise; ///< moves it up its list
    std::function<void()> open;  ///< makes the label a link
    bool isOpen = false;         ///< what the link leads to is on view

    [[nodiscard]] QString controlName() const;
    /// Other controls show the label themselves.
    [[nodiscard]] bool hasLabelBeside() const;
    [[nodiscard]] QStringList choiceTitles() const { return choices.titles; }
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
Field numberField(QString key, const Message& label, int value, int min, int max, std::function<void(int)> set);
Field switchField(QString key, const Message& label, bool value, std::function<void(bool)> set);
/// A value that is not among the choices is shown too, as the mistake that it is.
Field choiceField(QString key, const Message& label, std::string_view value, Choices choices, SetText set);
/// A switch, a number or a choice, as the declaration says, with its help.
Field specField(QString key, const OptionSpec& spec, const OptionValue& value,
                const std::function<void(const OptionValue&)>& set);
Field adderField(QString key, const Message& label, Choices choices, SetText add);
Field pictureField(QString key, const Message& label, const Picture& value, std::function<void(const Picture&)> set);
Field buttonField(QString key, const Message& label, std::function<void()> act);

} // namespace hexwright
