#include "rules_offer/rules_offer.h"

#include "edit/scenario_edits.h"
#include "qtbase/text.h"
#include "samples/given_rules.h"
#include "samples/samples.h"

namespace hexwright {

RulesOffer::RulesOffer(Document& document, Navigator& navigator) : m_document(document), m_navigator(navigator)
{
    const auto dropReport = [this] {
        m_report.clear();
        emit changed();
    };
    connect(&document, &Document::settled, this, dropReport);
    connect(&navigator, &Navigator::playingChanged, this, dropReport);
}

QString RulesOffer::offer() const
{
    const Scenario& scenario = m_document.scenario();
    if (sampleForLayout(scenario) == nullptr)
        return {};
    return tr("“%1” is a layout, and Hexwright now has rules for %2. With them you can play it and use the lab. "
              "What you have made stays, and the cards and pieces that it lacks are added.")
        .arg(qstring(scenario.name), qstring(engineOf(scenario)));
}

bool RulesOffer::putOff() const
{
    return m_dismissed.contains(m_document.scenario().name) && !m_navigator.inLab();
}

void RulesOffer::accept()
{
    m_document.interrupt();
    try {
        const GivenRules given = withRulesGiven(m_document.scenario());
        if (!m_document.apply({Message::tr("Give the rules"), importScenario(given.scenario).change}))
            return;
        QStringList sentences;
        for (const Message& change : given.changes)
            sentences.append(tr("%1.").arg(sentence(change)));
        if (!given.obstacle.empty())
            sentences.append(tr("%1.").arg(sentence(given.obstacle)));
        m_report = sentences.join(u' ');
        emit changed();
    } catch (const Error& error) {
        m_document.refuse(error.message());
    }
}

void RulesOffer::dismiss()
{
    if (std::exchange(m_report, {}).isEmpty())
        m_dismissed.insert(m_document.scenario().name);
    emit changed();
}

} // namespace hexwright
