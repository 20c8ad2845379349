#pragma once

#include "host/table_store.h"
#include "sim/rule_set.h"

namespace hexwright {

/// One version of a scenario, as all of its tables share it. Each part is made when first asked for, by whoever asks.
class ShelvedScenario {
public:
    explicit ShelvedScenario(std::function<QByteArray()> json) : m_json(std::move(json)) {}

    /// Throws an Error if it cannot be read or played.
    [[nodiscard]] std::shared_ptr<const RuleSet> rules();
    [[nodiscard]] QByteArray kit();

private:
    std::function<QByteArray()> m_json;
    std::mutex m_rulesMutex;
    std::shared_ptr<const RuleSet> m_rules;
    std::mutex m_kitMutex;
    QByteArray m_kit;
};

/// The versions that loaded tables use. Any thread may ask.
class ScenarioShelf {
public:
    explicit ScenarioShelf(TableStore& store) : m_store(store) {}

    static QString versionOf(const QByteArray& scenarioJson);
    /// Without `json`, it comes from the store.
    [[nodiscard]] std::shared_ptr<ShelvedScenario> take(const QString& version, const QByteArray& json = {});

private:
    TableStore& m_store;
    std::mutex m_mutex;
    std::map<QString, std::weak_ptr<ShelvedScenario>> m_versions;
};

} // namespace hexwright
