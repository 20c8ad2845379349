#include "trial/trials.h"

#include "catalog/catalog.h"
#include "catalog/trial.h"
#include "model/card_fields.h"
#include "qtbase/text.h"

namespace hexwright {

Trials::Trials(Document& document, FileActions& files, Navigator& navigator, PlayController& play,
               std::function<bool()> showsOwnCard)
    : m_document(document), m_files(files), m_navigator(navigator), m_play(play),
      m_showsOwnCard(std::move(showsOwnCard))
{
    connect(&navigator, &Navigator::changed, this, &Trials::changed);
    connect(&play, &PlayController::gameReplaced, this, &Trials::changed);
}

void Trials::tryCard(const Card& card)
{
    open({.card = card.id}, &card);
}

void Trials::tryTileType(const TileType& type)
{
    open({.tileType = type.id}, nullptr);
}

bool Trials::canTryCard() const
{
    const Card* card = m_document.project().findCard(m_document.viewpoint().card);
    return m_navigator.onCards() && card != nullptr && findCardField("abilities")->usedBy(card->exactKind());
}

void Trials::tryCardOnView()
{
    const std::string id = m_document.committedViewpoint().card;
    if (canTryCard())
        open({.card = id}, m_showsOwnCard() ? nullptr : m_document.project().findCard(id));
}

void Trials::open(TrialSubject subject, const Card* version)
{
    subject.translate = [](const Message& words) { return translated(words).toStdString(); };
    const auto make = [&] {
        m_ring = makeRuleSet(trialOf(m_document.project(), m_document.scenario(), subject, version));
    };
    if (!m_files.attempt(tr("It cannot be tried yet"), make))
        return;
    m_navigator.makeWayForDetour();
    startOver();
    m_play.markForeign();
}

void Trials::startOver()
{
    auto game = std::make_unique<Playback>(m_ring, GameSetup{m_play.seed().toULongLong(), {std::string(personPlayer)}});
    game->step(Stride::Round);
    const bool goesOn = !game->awaitsPerson();
    m_play.adopt(m_ring, std::move(game));
    m_play.setRunning(goesOn);
}

QString Trials::title() const
{
    return m_ring && m_play.rules() == m_ring ? qstring(m_ring->scenario().name) : QString();
}

} // namespace hexwright
