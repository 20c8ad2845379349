#include "host/scenario_shelf.h"

#include "catalog/catalog.h"
#include "files/files.h"
#include "formats/web/page.h"
#include "serial/scenario_json.h"

#include <QCryptographicHash>

namespace hexwright {

std::shared_ptr<const RuleSet> ShelvedScenario::rules()
{
    const std::scoped_lock lock(m_rulesMutex);
    if (!m_rules) {
        Notices notices;
        m_rules = makeRuleSet(readScenarioJson(stringView(m_json()), notices));
        m_json = {};
    }
    return m_rules;
}

QByteArray ShelvedScenario::kit()
{
    const std::scoped_lock lock(m_kitMutex);
    if (m_kit.isEmpty())
        m_kit = kitJson(rules()->scenario());
    return m_kit;
}

QString ScenarioShelf::versionOf(const QByteArray& scenarioJson)
{
    return QCryptographicHash::hash(scenarioJson, QCryptographicHash::Sha256).toHex();
}

std::shared_ptr<ShelvedScenario> ScenarioShelf::take(const QString& version, const QByteArray& json)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<ShelvedScenario> shelved = m_versions[version].lock();
    if (!shelved) {
        m_versions[version] = shelved = std::make_shared<ShelvedScenario>(
            [this, version, json] { return json.isEmpty() ? m_store.scenarioJson(version) : json; });
    }
    return shelved;
}

} // namespace hexwright
