#pragma once

#include "forms/choices.h"
#include "model/parameter.h"
#include "project/document.h"
#include "sentences/glossary.h"

namespace hexwright {

/// What the names in one form can be. Each list is made once, however many fields show it.
class NameChoices {
public:
    /// `stock` are cards that are offered where the project has none of a kind.
    explicit NameChoices(Document& document, Shared<std::vector<Card>> stock = {})
        : m_document(document), m_stock(std::move(stock))
    {
    }

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Choices& of(const Referent& referent) const;
    [[nodiscard]] std::shared_ptr<const Glossary> glossary() const;

    /// Gives each name that `thing` cannot do without the first of its choices.
    template <typename Thing>
    void complete(Thing& thing, const Parameters<Thing>& parameters) const
    {
        for (const Parameter<Thing>& parameter : parameters) {
            if (parameter.names && parameter.presence != Presence::Optional && parameter.textIn(thing).empty())
                parameter.textIn(thing) = of(*parameter.names).keys.value(0).toStdString();
        }
    }

private:
    [[nodiscard]] Choices cardsOf(const std::vector<CardKind>& kinds) const;
    [[nodiscard]] Choices listOf(const Referent& referent) const;

    Document& m_document;
    Shared<std::vector<Card>> m_stock;
    mutable std::map<std::pair<ReferenceKind, std::vector<CardKind>>, Choices> m_lists;
    mutable std::shared_ptr<const Glossary> m_glossary;
};

} // namespace hexwright
