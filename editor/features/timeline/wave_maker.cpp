#include "timeline/wave_maker.h"

#include "edit/timeline_edits.h"
#include "forms/wave_fields.h"
#include "model/game_type.h"

namespace hexwright {

WaveMaker::WaveMaker(Document& document, Selection& selection)
    : m_document(document), m_selection(selection), m_form(document, [this] { return describe(); })
{
    connect(&document, &Document::settled, this, [this] {
        if (m_subject == Subject::Selected && !m_selection.onTimeline().waves.empty())
            m_form.refresh();
        else
            close();
    });
}

QString WaveMaker::title() const
{
    if (isNew())
        return m_subject == Subject::Boss ? tr("New boss") : tr("New wave");
    const auto count = static_cast<int>(m_selection.onTimeline().waves.size());
    return count == 1 ? tr("Wave") : tr("%n wave(s)", nullptr, count);
}

void WaveMaker::beginWave(const std::string& point, int round, bool isBoss)
{
    m_document.interrupt();
    const Choices cards = waveCardChoices(m_document);
    const QString card = cards.keys.contains(qstring(m_wave.card)) ? qstring(m_wave.card) : cards.keys.value(0);
    m_wave = {.round = round, .point = point, .card = card.toStdString(), .count = m_wave.count};
    m_boss = {.name = freeName(namesIn(*m_document.project().cards, &Card::name), tr("Boss").toStdString())};
    open(isBoss ? Subject::Boss : Subject::Wave, isBoss ? "boss.name" : "wave.count");
}

void WaveMaker::showSelected()
{
    m_document.interrupt();
    if (!m_selection.onTimeline().waves.empty())
        open(Subject::Selected, "wave.count");
}

void WaveMaker::open(Subject subject, const QString& key)
{
    m_subject = subject;
    m_form.refresh();
    emit changed();
    emit opened(key);
}

void WaveMaker::confirm()
{
    m_document.commitDraft();
    if (isNew()) {
        const std::string& scenario = m_document.viewpoint().scenario;
        const auto index = static_cast<int>(m_document.scenario().waves.size());
        if (!m_document.apply(
                m_subject == Subject::Boss
                    ? sendBoss(scenario, m_boss, m_wave.point, m_wave.round)
                    : bringingWaveCards(scenario, addWave(scenario, m_wave, m_document.symmetry()), waveStock())))
            return;
        m_selection.selectOnTimeline({.waves = {index}});
    }
    close();
}

void WaveMaker::close()
{
    if (m_subject == Subject::None)
        return;
    m_document.commitDraft();
    m_subject = Subject::None;
    emit closed();
}

Fields WaveMaker::describe()
{
    Fields fields;
    if (m_subject == Subject::Wave)
        addWaveFields(settingsBinder(fields, m_wave, "wave."), m_document, false);
    else if (m_subject == Subject::Boss)
        addBossFields(fields);
    else if (m_subject == Subject::Selected && !m_selection.onTimeline().waves.empty())
        addWaveFields(selectedWavesBinder(fields, m_document, m_selection, "wave."), m_document, true);
    return fields;
}

void WaveMaker::addBossFields(Fields& fields)
{
    const Binder<BossPlan> boss = settingsBinder(fields, m_boss, "boss.");
    boss.text("name", Message::tr("Name"), &BossPlan::name)
        .explain(Message::tr("It becomes a card, to which you can give a picture and abilities."));
    boss.number("hp", Message::tr("HP"), &BossPlan::hp, 1);
    boss.number("damage", Message::tr("Max damage"), &BossPlan::damage, 1);
    const Binder<Wave> arrival = settingsBinder(fields, m_wave, "boss.");
    arrival.choice("point", Message::tr("Spawn point"), &Wave::point, pointChoices(m_document.scenario()));
    arrival.number("round", Message::tr("In round"), &Wave::round, 1);
    boss.toggle("wins", Message::tr("Killing it wins"), &BossPlan::wins);
    if (teamsOf(m_document.scenario()).size() > 1) {
        boss.toggle("together", Message::tr("All play as one team"), &BossPlan::together)
            .explain(Message::tr("Otherwise the players are rivals, and the team that kills it wins."));
    }
}

} // namespace hexwright
