#pragma once

#include "file_menu/file_actions.h"
#include "forms/binder.h"

namespace hexwright {

// `card` is the one that the layout is tried on.

/// Of all but its boxes.
void addLayoutFields(const Binder<CardLayout>& layout, Document& document, FileActions& files, const Card& card);
/// For giving it to that card or to a deck.
void addGivingFields(Fields& fields, Document& document, const std::string& layout, const Card& card);

/// It can be bound to the properties of `cards`. Colours show as for `kind`.
void addBoxFields(const Binder<CardLayout>& layout, int index, std::span<const Card> cards, CardKind kind);
QString titleOfBox(const LayoutBox& box);
Choices boxKindChoices();

// The parts that both forms have.

/// For a number that is kept in tenths, and is typed with a point or a comma.
Field tenthsField(QString key, const Message& label, int tenths, int min, int max, std::function<void(int)> set);
/// `usual` is what the empty colour is called.
Fields colorFields(const QString& key, const Message& label, const std::string& value, const Message& usual,
                   std::optional<CardKind> kind, const SetText& set);
Choices fontChoices(const CardLayout& layout, const Message& usual);

template <typename Thing>
void addColorFields(const Binder<Thing>& thing, const QString& name, const Message& label, std::string Thing::* member,
                    const Message& usual, std::optional<CardKind> kind)
{
    const auto write = [member](Thing& edited, const std::string& color) { edited.*member = color; };
    for (Field& field :
         colorFields(thing.key(name), label, (*thing).*member, usual, kind, thing.changing(label, write)))
        thing.add(std::move(field));
}

} // namespace hexwright
