#include "forms/form_model.h"

namespace hexwright {
namespace {

/// "waves.0." for the item "waves.0.heading".
QString prefixOfItem(const QString& key)
{
    return key.left(key.lastIndexOf(u'.') + 1);
}

} // namespace

FormModel::FormModel(Document& document, std::function<Fields()> describe)
    : m_document(document), m_describe(std::move(describe))
{
}

void FormModel::refresh()
{
    Fields shown;
    unfoldInto(shown, m_describe());
    setEntries(shown);
}

void FormModel::unfoldInto(Fields& shown, Fields fields)
{
    bool sectionIsOpen = true;
    QString item;
    bool itemIsOpen = true;
    for (Field& field : fields) {
        const bool isSection = field.control == Field::Control::Section;
        field.nested = !item.isEmpty() && field.key.startsWith(item);
        if (!isSection && (!sectionIsOpen || (field.nested && !itemIsOpen)))
            continue;
        if (!isSection && field.control != Field::Control::Item) {
            shown.push_back(std::move(field));
            continue;
        }
        const bool open = m_isOpen.value(field.key, field.value.toBool());
        (isSection ? sectionIsOpen : itemIsOpen) = open;
        item = isSection ? QString() : prefixOfItem(field.key);
        field.value = open;
        field.set = [this, key = field.key](const QVariant& value) { m_isOpen[key] = value.toBool(); };
        shown.push_back(field);
        if (open && field.contents)
            unfoldInto(shown, field.contents());
    }
}

void FormModel::reveal(const QString& key)
{
    for (qsizetype dot = key.indexOf(u'.'); dot >= 0; dot = key.indexOf(u'.', dot + 1)) {
        m_isOpen[key.left(dot)] = true;
        m_isOpen[key.left(dot) + ".heading"] = true;
    }
    refresh();
    emit focusRequested(key);
}

void FormModel::set(const QString& key, const QVariant& value)
{
    m_document.commitDraft();
    const auto field = at<Field>(rowOf(key));
    if (field.set)
        field.set(value);
    if (field.reveals.isEmpty())
        refresh();
    else
        reveal(field.reveals);
    emit entered();
}

void FormModel::draft(const QString& key, const QString& text)
{
    m_document.setDraft([this, key, text] { set(key, text); });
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
