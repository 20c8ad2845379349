#pragma once

#include "lists/keyed_list.h"
#include "sim/presenter.h"

namespace hexwright {

struct AbilityEntry {
    Q_GADGET
    QML_VALUE_TYPE(abilityEntry)

public:
    QString key;
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, terms);
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(QString, whyNot); ///< empty while it can be used
    GADGET_PROPERTY(bool, chosen) = false;

    bool operator==(const AbilityEntry&) const = default;
};

/// The abilities of the unit that is to act, and the one that is being aimed.
class AbilityChoice {
public:
    /// With none chosen.
    void offer(std::vector<AbilityOffer> offers);
    /// Chooses that one, or lets go of it if it was chosen. Returns why it cannot be used, if so.
    Message toggle(int row);

    /// Null if none is.
    [[nodiscard]] const AbilityOffer* chosen() const { return m_chosen ? &m_offers[*m_chosen] : nullptr; }
    [[nodiscard]] int chosenRow() const { return m_chosen.value_or(-1); }
    /// The chosen one aimed at a hex, whether or not that is allowed.
    [[nodiscard]] Action aimedAt(Cell cell) const;
    KeyedList* entries() { return &m_entries; }

private:
    void show();

    std::vector<AbilityOffer> m_offers;
    std::optional<int> m_chosen;
    KeyedList m_entries;
};

} // namespace hexwright
