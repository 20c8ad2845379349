#pragma once

#include "forms/choices.h"
#include "model/limits.h"
#include "project/document.h"

#include <ranges>

namespace hexwright {

/// Adds fields for the members of a T to a form. Each turns an entered value into a named change to the T.
template <typename T>
class Binder {
public:
    using Change = std::function<void(T&)>;
    using Commit = std::function<void(const Message& title, const Change&)>;

    /// For several things at once. `commit` makes a change to each of them.
    Binder(Fields& fields, std::vector<const T*> values, Commit commit, QString keyPrefix = {})
        : m_fields(fields), m_values(std::move(values)), m_commit(std::move(commit)), m_prefix(std::move(keyPrefix))
    {
    }

    Binder(Fields& fields, const T& value, Commit commit, QString keyPrefix = {})
        : Binder(fields, std::vector{&value}, std::move(commit), std::move(keyPrefix))
    {
    }

    const T& operator*() const { return *m_values.front(); }
    const T* operator->() const { return m_values.front(); }
    [[nodiscard]] const std::vector<const T*>& all() const { return m_values; }

    template <typename Projection>
    [[nodiscard]] bool differ(const Projection& part) const
    {
        return std::ranges::any_of(m_values | std::views::drop(1), [&](const T* other) {
            return std::invoke(part, *other) != std::invoke(part, **this);
        });
    }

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
        return add(numberField(key(name), label, (**this).*member, min, max, assigning(label, member)))
            .mixIf(differ(member));
    }

    template <typename Member>
    Field& toggle(const QString& name, const Message& label, Member member) const
    {
        return add(switchField(key(name), label, (**this).*member, assigning(label, member))).mixIf(differ(member));
    }

    template <typename Member>
    Field& text(const QString& name, const Message& label, Member member) const
    {
        return add(textField(key(name), label, (**this).*member, assigning(label, member))).mixIf(differ(member));
    }

    template <typename Member>
    Field& longText(const QString& name, const Message& label, Member member) const
    {
        return add(longTextField(key(name), label, (**this).*member, assigning(label, member))).mixIf(differ(member));
    }

    template <typename Member>
    Field& choice(const QString& name, const Message& label, Member member, const Choices& choices) const
    {
        return add(choiceField(key(name), label, (**this).*member, choices, assigning(label, member)))
            .mixIf(differ(member));
    }

    /// For choices whose keys are numbers.
    Field& numberChoice(const QString& name, const Message& label, int T::* member, const Choices& choices) const
    {
        const auto write = [member](T& thing, const std::string& number) { thing.*member = std::stoi(number); };
        return choice(name, label, std::to_string((**this).*member), choices, write).mixIf(differ(member));
    }

    /// For what is no plain member: write(T&, the key that was chosen).
    template <typename Write>
    Field& choice(const QString& name, const Message& label, std::string_view value, const Choices& choices,
                  const Write& write) const
    {
        return add(choiceField(key(name), label, value, choices, changing(label, write)));
    }

    template <typename Enum, typename Owner>
    Field& enumeration(const QString& name, const Message& label, Enum Owner::* member) const
    {
        const auto write = [member](T& thing, const std::string& word) { thing.*member = *fromName<Enum>(word); };
        return choice(name, label, nameOf((**this).*member), enumChoices<Enum>(), write).mixIf(differ(member));
    }

    Field& picture(const QString& name, const Message& label, Picture T::* member, double aspect = 1) const
    {
        Field& field = add(pictureField(key(name), label, (**this).*member, assigning(label, member)));
        field.aspect = aspect;
        return field;
    }

    /// For what is inside one member, or inside what a function returns a reference to.
    template <typename Member, typename Part = std::remove_cvref_t<std::invoke_result_t<Member, T&>>>
    [[nodiscard]] Binder<Part> inside(const QString& name, Member member) const
    {
        std::vector<const Part*> parts;
        parts.reserve(m_values.size());
        for (const T* value : m_values)
            parts.push_back(&std::invoke(member, *value));
        const auto commit = [outer = m_commit, member](const Message& title, const std::function<void(Part&)>& change) {
            outer(title, [member, change](T& thing) { change(std::invoke(member, thing)); });
        };
        return {m_fields, std::move(parts), commit, key(name) + u'.'};
    }

    /// For the members of several elements of a list at once.
    template <typename Item, typename Owner>
    [[nodiscard]] Binder<Item> elements(const QString& name, std::vector<Item> Owner::* list,
                                        const std::vector<int>& indices) const
    {
        std::vector<const Item*> items;
        items.reserve(indices.size());
        for (const int index : indices)
            items.push_back(&((**this).*list)[index]);
        const auto commit = [outer = m_commit, list, indices = Shared(indices)](
                                const Message& title, const std::function<void(Item&)>& change) {
            outer(title, [list, indices, change](T& thing) {
                for (const int index : *indices)
                    change((thing.*list).at(index));
            });
        };
        return {m_fields, std::move(items), commit, key(name) + u'.'};
    }

    /// For the members of one element of a list.
    template <typename Item, typename Owner>
    [[nodiscard]] Binder<Item> element(const QString& name, std::vector<Item> Owner::* list, std::size_t index) const
    {
        return elements(name + QStringLiteral(".%1").arg(index), list, {static_cast<int>(index)});
    }

    template <typename List>
    [[nodiscard]] std::function<void()> removing(const Message& label, List list, std::size_t index) const
    {
        return action(Message::tr("Remove “%1”").arg(label), [list, index](T& thing) {
            (thing.*list).erase((thing.*list).begin() + static_cast<std::ptrdiff_t>(index));
        });
    }

    /// Null for the first.
    template <typename List>
    [[nodiscard]] std::function<void()> raising(const Message& label, List list, std::size_t index) const
    {
        if (index == 0)
            return nullptr;
        return action(Message::tr("Move “%1” up").arg(label),
                      [list, index](T& thing) { std::swap((thing.*list).at(index - 1), (thing.*list).at(index)); });
    }

    /// For each element, a heading with buttons that move and remove it, and then what describe(Binder<Item>) adds.
    template <typename Item, typename Owner, typename Describe>
    void list(const QString& name, const Message& numbered, std::vector<Item> Owner::* items, Describe describe) const
    {
        for (std::size_t index = 0; index < ((**this).*items).size(); ++index) {
            const Message label = Message(numbered).arg(static_cast<std::int64_t>(index) + 1);
            const Binder<Item> item = element(name, items, index);
            add(headingField(item.key(QStringLiteral("heading")), label, removing(label, items, index))).raise =
                raising(label, items, index);
            describe(item);
        }
    }

    /// The same, with each element folded away behind its summary.
    template <typename Item, typename Owner, typename Summary, typename Describe>
    void foldedList(const QString& name, std::vector<Item> Owner::* items, const Summary& summary,
                    Describe describe) const
    {
        for (std::size_t index = 0; index < ((**this).*items).size(); ++index) {
            const Binder<Item> item = element(name, items, index);
            const Message label = summary(*item);
            Field& heading = add(itemField(item.key(QStringLiteral("heading")),
                                           Message::tr("%1. %2").arg(static_cast<std::int64_t>(index) + 1).arg(label)));
            heading.remove = removing(label, items, index);
            heading.raise = raising(label, items, index);
            describe(item);
        }
    }

    /// A button that adds an element to the list that has the name `list` in this form.
    template <typename Item, typename Owner>
    Field& appender(const QString& name, const Message& label, const QString& list, std::vector<Item> Owner::* items,
                    const Item& fresh) const
    {
        Field& button = add(buttonField(key(name), label,
                                        action(label, [items, fresh](T& thing) { (thing.*items).push_back(fresh); })));
        button.reveals = key(list) + QStringLiteral(".%1.heading").arg(((**this).*items).size());
        return button;
    }

private:
    template <typename Member>
    [[nodiscard]] auto assigning(const Message& label, Member member) const
    {
        return changing(label, [member](T& thing, const auto& entered) { thing.*member = entered; });
    }

    Fields& m_fields;
    std::vector<const T*> m_values;
    Commit m_commit;
    QString m_prefix;
};

using ScenarioBinder = Binder<ProjectScenario>;
/// For the scenario on view. Each change is an undo step.
ScenarioBinder scenarioBinder(Fields& fields, Document& document);

/// For settings that are no part of the project, and so change at once. They must outlive the fields.
template <typename T>
Binder<T> settingsBinder(Fields& fields, T& settings, QString keyPrefix = {})
{
    return {fields, settings, [&settings](const Message& /*title*/, const auto& change) { change(settings); },
            std::move(keyPrefix)};
}

} // namespace hexwright
