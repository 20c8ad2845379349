#include "forms/form_model.h"

#include "qtbase/text.h"

#include <QMetaProperty>

namespace hexwright {
namespace {

/// "waves.0." for the item "waves.0.heading".
QString prefixOfItem(const QString& key)
{
    return key.left(key.lastIndexOf(u'.') + 1);
}

/// QML copies a field whenever it reads from it, and its collector stops the window to destroy the copies.
template <typename Result, typename... Arguments>
void makeCheapToCopy(std::function<Result(Arguments...)>& function)
{
    if (function) {
        function = [shared = std::make_shared<std::function<Result(Arguments...)>>(std::move(function))](
                       Arguments... arguments) { return (*shared)(arguments...); };
    }
}

} // namespace

FormModel::FormModel(Document& document, std::function<Fields()> describe)
    : m_document(document), m_describe(std::move(describe))
{
    const auto forget = [this] {
        m_wanted.clear();
        m_refusals.clear();
    };
    connect(&document, &Document::cardShown, this, forget);
    connect(&document, &Document::scenarioReplaced, this, forget);
}

void FormModel::refresh()
{
    Fields shown;
    unfoldInto(shown, m_describe());
    markRefusals(shown);
    for (Field& field : shown) {
        field.contents = nullptr;
        makeCheapToCopy(field.set);
        makeCheapToCopy(field.relabel);
        makeCheapToCopy(field.assist);
        for (auto* action : {&field.remove, &field.raise, &field.open})
            makeCheapToCopy(*action);
    }
    setEntries(withoutSpares(std::move(shown)), m_document.isLarge());
}

/// A row reads only the properties and the value, and asks the form for all that it does.
bool FormModel::looksAlike(const QVariant& one, const QVariant& other) const
{
    const QMetaObject& type = Field::staticMetaObject;
    for (int index = 0; index < type.propertyCount(); ++index) {
        const QMetaProperty property = type.property(index);
        if (property.readOnGadget(one.constData()) != property.readOnGadget(other.constData()))
            return false;
    }
    const auto valueOf = [](const QVariant& field) { return static_cast<const Field*>(field.constData())->value; };
    return valueOf(one) == valueOf(other);
}

void FormModel::forgetRefusals()
{
    if (!std::exchange(m_refusals, {}).isEmpty())
        refresh();
}

void FormModel::markRefusals(Fields& fields)
{
    const QHash<QString, Refusal> known = std::exchange(m_refusals, {});
    for (Field& field : fields) {
        if (const auto refusal = known.find(field.key); refusal != known.end() && refusal->value == field.value) {
            field.problem = refusal->cause;
            field.refusedText = refusal->typed;
            m_refusals.insert(field.key, *refusal);
        }
    }
}

QString FormModel::trySetting(const Field& field, const QVariant& value)
{
    QString cause;
    const QObject listener;
    if (field.control == Field::Control::Number)
        connect(&m_document, &Document::refused, &listener, [&cause](const QString& given) { cause = given; });
    try {
        field.set(value);
    } catch (const Error& error) {
        cause = sentence(error.diagnostic().cause);
    }
    return cause;
}

void FormModel::unfoldInto(Fields& shown, Fields fields)
{
    using enum field_kind::Kind;
    struct Outer {
        QString prefix;
        bool isOpen = true;
    };
    bool sectionIsOpen = true;
    std::vector<Outer> outers;
    for (Field& field : fields) {
        while (!outers.empty() && (field.control == Section || !field.key.startsWith(outers.back().prefix)))
            outers.pop_back();
        field.depth = static_cast<int>(outers.size());
        const auto folding = std::span(outers).first(std::max(0, field.depth - (field.control == Sentence ? 1 : 0)));
        const bool isShown =
            field.control == Section || (sectionIsOpen && std::ranges::all_of(folding, &Outer::isOpen));
        const bool folds = field.control == Section || field.control == Item;
        if (folds) {
            field.value = m_isOpen.value(field.key, field.isOn());
            field.set = [this, key = field.key](const QVariant& value) { m_isOpen[key] = value.toBool(); };
        }
        if (field.control == Section)
            sectionIsOpen = field.isOn();
        else if (field.control == Item)
            outers.push_back({prefixOfItem(field.key), field.isOn()});
        else if (field.control == Choice)
            outers.push_back({field.key + u'.'});
        if (!isShown)
            continue;
        const auto contents = folds && field.isOn() ? field.contents : nullptr;
        shown.push_back(std::move(field));
        if (!contents)
            continue;
        const std::size_t first = shown.size();
        unfoldInto(shown, contents());
        for (Field& inner : std::span(shown).subspan(first))
            inner.depth += static_cast<int>(outers.size());
    }
}

Fields FormModel::withoutSpares(Fields fields)
{
    QHash<QString, Choices> spares;
    Fields kept;
    for (Field& field : fields) {
        if (field.spare && !m_wanted.contains(field.key)) {
            spares[prefixOfItem(field.key)].add(field.key.toStdString(), field.label);
            continue;
        }
        if (field.control == Field::Control::More) {
            field.choices = spares.take(prefixOfItem(field.key));
            field.preview = field.choices.titles.join(QStringLiteral(", "));
            field.set = [this, keys = field.choices.keys](const QVariant& index) { askFor(keys.value(index.toInt())); };
            if (field.choices.keys.isEmpty())
                continue;
        }
        kept.push_back(std::move(field));
    }
    return kept;
}

void FormModel::askFor(const QString& key)
{
    m_wanted.insert(key);
    refresh();
    complete();
    if (at<Field>(rowOf(key)).control == Field::Control::Button)
        set(key, true);
    else
        emit focusRequested(key);
}

void FormModel::reveal(const QString& key)
{
    for (qsizetype dot = key.indexOf(u'.'); dot >= 0; dot = key.indexOf(u'.', dot + 1)) {
        m_isOpen[key.left(dot)] = true;
        m_isOpen[key.left(dot) + ".heading"] = true;
    }
    refresh();
    complete();
    emit focusRequested(key);
}

void FormModel::set(const QString& key, const QVariant& value)
{
    m_document.commitDraft();
    if (rowOf(key) < 0)
        complete();
    const auto field = at<Field>(rowOf(key));
    m_wanted.insert(key);
    m_refusals.remove(key);
    if (const QString cause = field.set ? trySetting(field, value) : QString(); !cause.isEmpty())
        m_refusals.insert(key, {value.toString(), cause, field.value});
    if (field.reveals.isEmpty())
        refresh();
    else
        reveal(field.reveals);
    // Its control may have moved though the value has not.
    if (const int row = rowOf(key); row >= 0)
        announceChanged(row, 1);
    emit entered();
}

void FormModel::draft(const QString& key, const QString& text)
{
    m_document.setDraft([this, key, text] { set(key, text); });
}

TypingHelp FormModel::helpWith(const QString& key, const QString& text, int cursor) const
{
    const auto assist = at<Field>(rowOf(key)).assist;
    return assist ? assist(text, cursor) : TypingHelp();
}

void FormModel::draftLabel(const QString& key, const QString& text)
{
    m_document.setDraft([this, key, text] { setLabel(key, text); });
}

void FormModel::relabel(const QString& key, const QString& text)
{
    m_document.setDraft(nullptr);
    emit valueRequested(setLabel(key, text));
}

QString FormModel::setLabel(const QString& key, const QString& text)
{
    const auto change = at<Field>(rowOf(key)).relabel;
    const QString newKey = change ? change(text.trimmed()) : key;
    emit entered();
    return rowOf(key) < 0 ? newKey : key;
}

void FormModel::discardDraft()
{
    m_document.setDraft(nullptr);
    forgetRefusals();
    emit entered();
}

void FormModel::act(const QString& key, std::function<void()> Field::* action)
{
    m_document.commitDraft();
    if (const auto function = at<Field>(rowOf(key)).*action) {
        function();
        refresh();
    }
}

} // namespace hexwright
