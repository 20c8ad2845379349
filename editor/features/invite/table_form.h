#pragma once

#include "forms/form_model.h"
#include "host/host.h"
#include "sim/rule_set.h"

namespace hexwright {

/// What there is to choose for a new table: its players, its timer, who can reach it, and the questions at the end.
class TableForm : public hexwright::FormModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The invitations own their form")

public:
    explicit TableForm(Document& document);

    /// Null for a scenario that cannot be played. What was chosen for the same scenario stays.
    void setRules(std::shared_ptr<const RuleSet> rules);
    [[nodiscard]] const RuleSet* rules() const { return m_rules.get(); }
    /// The players, their picks and the timer.
    [[nodiscard]] const SittingTerms& terms() const { return m_terms; }

    void setReach(const HostOptions& options);
    /// Without a source.
    [[nodiscard]] HostOptions reach() const;
    [[nodiscard]] bool lacksProxyAddress() const { return m_reach == "proxy" && m_proxy.empty(); }

private:
    Fields describe();
    void addSeatFields(Fields& fields, std::size_t index);
    void addReachFields(Fields& fields);
    void addQuestionFields(Fields& fields);

    std::shared_ptr<const RuleSet> m_rules;
    SittingTerms m_terms;
    std::string m_reach = "computer";
    QString m_address;
    std::string m_proxy;
    std::optional<int> m_port;
};

/// Whether only this computer can open its links.
bool isPrivate(const HostOptions& options);

} // namespace hexwright
