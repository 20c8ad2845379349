#pragma once

#include "model/limits.h"
#include "models/choices.h"

namespace hexwright {

/// Adds fields for the members of a T to a form. Each turns an entered value into a named change to the T.
template <typename T>
class Binder {
public:
    using Change = std::function<void(T&)>;
    using Commit = std::function<void(const Message& title, const Change&)>;

    Binder(Fields& fields, const T& value, Commit commit, QString keyPrefix = {})
        : m_fields(fields), m_value(value), m_commit(std::move(commit)), m_prefix(std::move(keyPrefix))
    {
    }

    const T& operator*() const { return m_value; }
    const T* operator->() const { return &m_value; }
    [[nodiscard]] QString key(const QString& name) const { return m_prefix + name; }
    /// The reference holds until the next field is added.
    Field& add(Field field) const { return m_fields.emplace_back(std::move(field)); }

    /// A function that commits write(T&, its arguments).
    template <typename Write>
    [[nodiscard]] auto action(Message title, const Write& write) const
    {
        return [commit = m_commit, title = std::move(title), write](const auto&... entered) {
            commit(title, [write, entered...](T& thing) { write(thing, entered...); });
        };
    }

    template <typename Write>
    [[nodiscard]] auto changing(const Message& label, const Write& write) const
    {
        return action(Message::tr("Change “%1”").arg(label), write);
    }

    template <typename Member>
    Field& number(const QString& name, const Message& label, Member member, int min, int max = limits::number) const
    {
        return add(numberField(key(name), label, m_value.*member, min, max, assigning(label, member)));
    }

    template <typename Member>
    Field& toggle(const QString& name, const Message& label, Member member) const
    {
        return add(switchField(key(name), label, m_value.*member, assigning(label, member)));
    }

    template <typename Member>
    Field& text(const QString& name, const Message& label, Member member) const
    {
        return add(textField(key(name), label, m_value.*member, assigning(label, member)));
    }

    template <typename Member>
    Field& longText(const QString& name, const Message& label, Member member) const
    {
        return add(longTextField(key(name), label, m_value.*member, assigning(label, member)));
    }

    template <typename Member>
    Field& choice(const QString& name, const Message& label, Member member, const Choices& choices) const
    {
        return add(choiceField(key(name), label, m_value.*member, choices, assigning(label, member)));
    }

    template <typename Enum, typename Owner>
    Field& enumeration(const QString& name, const Message& label, Enum Owner::* member) const
    {
        const auto write = [member](T& thing, const std::string& word) { thing.*member = *fromName<Enum>(word); };
        return add(choiceField(key(name), label, nameOf(m_value.*member), enumChoices<Enum>(), changing(label, write)));
    }

    /// For the members of one element of a list.
    template <typename Item, typename Owner>
    [[nodiscard]] Binder<Item> element(const QString& name, std::vector<Item> Owner::* list, std::size_t index) const
    {
        const auto commit = [outer = m_commit, list, index](const Message& title,
                                                            const std::function<void(Item&)>& change) {
            outer(title, [list, index, change](T& thing) { change((thing.*list).at(index)); });
        };
        return {m_fields, (m_value.*list)[index], commit, key(name) + QStringLiteral(".%1.").arg(index)};
    }

    template <typename List>
    [[nodiscard]] std::function<void()> removing(const Message& label, List list, std::size_t index) const
    {
        return action(Message::tr("Remove “%1”").arg(label), [list, index](T& thing) {
            (thing.*list).erase((thing.*list).begin() + static_cast<std::ptrdiff_t>(index));
        });
    }

    /// For each element, a heading with a button that removes it, and then what describe(Binder<Item>) adds.
    template <typename Item, typename Owner, typename Describe>
    void list(const QString& name, const Message& numbered, std::vector<Item> Owner::* items, Describe describe) const
    {
        for (std::size_t index = 0; index < (m_value.*items).size(); ++index) {
            const Message label = Message(numbered).arg(static_cast<std::int64_t>(index) + 1);
            const Binder<Item> item = element(name, items, index);
            add(headingField(item.key(QStringLiteral("heading")), label, removing(label, items, index)));
            describe(item);
        }
    }

private:
    template <typename Member>
    [[nodiscard]] auto assigning(const Message& label, Member member) const
    {
        return changing(label, [member](T& thing, const auto& entered) { thing.*member = entered; });
    }

    Fields& m_fields;
    const T& m_value;
    Commit m_commit;
    QString m_prefix;
};

} // namespace hexwright
