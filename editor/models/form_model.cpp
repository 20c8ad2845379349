#include "models/form_model.h"

namespace hexwright {

FormModel::FormModel(Document& document, std::function<Fields()> describe)
    : m_document(document), m_describe(std::move(describe))
{
}

void FormModel::refresh()
{
    Fields shown;
    bool open = true;
    for (Field& field : m_describe()) {
        const bool isSection = field.control == Field::Control::Section;
        if (isSection) {
            open = m_sectionIsOpen.value(field.key, field.value.toBool());
            field.value = open;
            field.set = [this, key = field.key](const QVariant& value) { m_sectionIsOpen[key] = value.toBool(); };
        }
        if (open || isSection)
            shown.push_back(std::move(field));
    }
    setEntries(shown);
}

void FormModel::set(const QString& key, const QVariant& value)
{
    m_document.commitDraft();
    if (const auto setter = entry(key).value<Field>().set)
        setter(value);
    refresh();
    emit entered();
}

void FormModel::draft(const QString& key, const QString& text)
{
    m_document.setDraft([this, key, text] { set(key, text); });
}

void FormModel::commit()
{
    m_document.commitDraft();
}

void FormModel::discardDraft()
{
    m_document.setDraft(nullptr);
    emit entered();
}

void FormModel::remove(const QString& key)
{
    act(key, &Field::remove);
}

void FormModel::open(const QString& key)
{
    act(key, &Field::open);
}

void FormModel::act(const QString& key, std::function<void()> Field::* action)
{
    m_document.commitDraft();
    if (const auto function = entry(key).value<Field>().*action)
        function();
}

} // namespace hexwright
