#pragma once

#include "forms/binder.h"
#include "model/card_fields.h"
#include "project/document.h"

namespace hexwright {

/// What the names in one form can be. Each list is made once, however many fields show it.
class NameChoices {
public:
    explicit NameChoices(const Document& document) : m_document(document) {}

    [[nodiscard]] const Choices& of(const Referent& referent) const;
    [[nodiscard]] GridKind grid() const { return m_document.scenario().grid; }

private:
    const Document& m_document;
    mutable std::map<std::pair<ReferenceKind, std::vector<CardKind>>, Choices> m_lists;
};

// The fields that the declarations call for.
void addCardField(const Binder<Card>& card, const CardField& field, const NameChoices& choices);
void addTriggerFields(const Binder<Trigger>& trigger, const NameChoices& choices);

} // namespace hexwright
