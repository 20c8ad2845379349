#include "hand_play/hand_play.h"

#include "playback/card_facts.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "sim/real_time.h"

namespace hexwright {
namespace {

QString offerKey(const RuleSet& rules, const OfferedAction& offer)
{
    return offer.info.offer == Offer::EndTurn ? QStringLiteral("end") : qstring(rules.actionText(offer.action));
}

} // namespace

HandPlay::HandPlay(PlayController& play) : m_play(play)
{
    play.setClickHandler([this](const Pointer& pointer) { return click(pointer); });
    play.setPreview([this](Cell cell, BoardOverlay& overlay) { preview(cell, overlay); });
    connect(&play, &PlayController::positionChanged, this, &HandPlay::followGame);
    connect(&play, &PlayController::cellChanged, this, &HandPlay::clickPreviewChanged);
    connect(this, &HandPlay::changed, this, &HandPlay::clickPreviewChanged);
    connect(&m_countdown, &Countdown::changed, this, &HandPlay::secondsLeftChanged);
    connect(&m_countdown, &Countdown::ranOut, this, &HandPlay::timeOut);
}

bool HandPlay::anyPerson() const
{
    return m_play.active() && (std::ranges::count(m_play.game()->setup().players, personPlayer) > 0 || canTakeBack());
}

QColor HandPlay::tint() const
{
    return seatColor(seatToAct());
}

QString HandPlay::prompt() const
{
    if (!awaited()) {
        if (m_play.over() || m_play.atStart())
            return m_play.status();
        if (looksBack())
            return tr("These choices are made. Press Play to go on");
        if (m_play.active() && choosesInSecret(*m_play.rules()) && match().moment().roundOver)
            return m_play.status();
        return seatToAct() == 0 ? tr("The game is playing itself") : tr("Seat %1's turn").arg(seatToAct());
    }
    if (const AbilityOffer* ability = m_abilities.chosen())
        return tr("%1: click a marked hex").arg(translated(ability->title));
    return m_pickerAt ? tr("Choose from the list beside the board") : translated(m_words.prompt);
}

QString HandPlay::points() const
{
    return translated(m_words.points);
}

std::optional<OfferedAction> HandPlay::playedAt(Cell cell) const
{
    if (aiming() || m_halfway || m_pickerAt)
        return std::nullopt;
    const std::vector<OfferedAction> offers = m_choice.offersAt(cell);
    if (offers.empty()) {
        const auto walk = std::ranges::find(m_walks, cell, [](const OfferedAction& each) { return each.action.at; });
        return walk == m_walks.end() ? std::nullopt : std::optional(*walk);
    }
    return offers.size() == 1 && offers.front().info.offer == Offer::OnHex ? std::optional(offers.front())
                                                                           : std::nullopt;
}

QString HandPlay::clickPreview() const
{
    const std::optional<Cell> cell = m_play.hovered();
    const std::optional<OfferedAction> offer = cell ? playedAt(*cell) : std::nullopt;
    if (!offer || offer->info.apCost == 0)
        return {};
    Message text = offer->risky ? Message::tr("%1 into danger: %2") : Message::tr("%1: %2");
    return translated(std::move(text).arg(offer->info.title).arg(m_choice.costAndRest(offer->info)));
}

QString HandPlay::pickerTitle() const
{
    return m_pickerAt ? tr("Choose for cell %1").arg(qstring(cellText(*m_pickerAt))) : QString();
}

void HandPlay::closePicker()
{
    m_pickerAt.reset();
    show();
}

void HandPlay::choose(const QString& key)
{
    const auto chosen =
        std::ranges::find(m_choice.offers, key, [this](const auto& offer) { return offerKey(*m_play.rules(), offer); });
    if (chosen == m_choice.offers.end())
        return;
    const Action action = chosen->action;
    const bool staysChosen = chosen->info.offer == Offer::ForChosen;
    play(action);
    if (staysChosen && canPick(action.by))
        setActor(action.by);
}

void HandPlay::chooseAbility(int row)
{
    if (const Message cause = m_abilities.toggle(row); !cause.empty())
        emit refused(sentence(cause));
    if (const AbilityOffer* ability = m_abilities.chosen(); ability != nullptr && ability->atOnce) {
        play(ability->action);
        return;
    }
    closePicker();
    if (const AbilityOffer* ability = m_abilities.chosen(); ability != nullptr && ability->aims.size() == 1)
        m_play.hover(ability->aims.front());
}

void HandPlay::letGo()
{
    setActor(aiming() ? m_choice.actor : std::nullopt);
}

void HandPlay::pointAtNext(int steps)
{
    std::vector<Cell> cells;
    for (const CellMark& mark : marks()) {
        if (mark.kind != MarkKind::Selected)
            cells.push_back(mark.at);
    }
    const auto count = std::ssize(cells);
    if (count == 0)
        return;
    const auto now = std::ranges::find_if(cells, [this](Cell cell) { return cell == m_play.hovered(); });
    m_play.hover(now == cells.end() ? cells.front() : cells[((now - cells.begin() + steps) % count + count) % count]);
}

void HandPlay::clickAtPointer()
{
    if (const std::optional<Cell> cell = m_play.hovered())
        m_play.pointerPressed({*cell, Qt::LeftButton});
}

bool HandPlay::looksBack() const
{
    return m_play.active() && choosesInSecret(*m_play.rules()) && m_play.game()->position() < m_play.game()->length();
}

bool HandPlay::canTakeBack() const
{
    if (!m_play.active() || m_play.refereed() || !m_play.game()->canTakeBack() || looksBack())
        return false;
    return !choosesInSecret(*m_play.rules()) ||
           (match().moment().secretChoices && m_play.game()->steps().back().chosenByPerson);
}

void HandPlay::takeBack()
{
    if (canTakeBack())
        m_play.intervene(&Playback::takeBack);
}

Row HandPlay::rowOf(const OfferedAction& offer) const
{
    const RuleSet& rules = *m_play.rules();
    return {.key = offerKey(rules, offer),
            .title = translated(offer.info.title),
            .detail = translated(costOf(offer.info)),
            .text = offer.action.card < 0 || !offer.info.help.empty()
                        ? translated(offer.info.help)
                        : cardFacts(rules.scenario().cards[offer.action.card], m_play.glossary())};
}

std::optional<Action> HandPlay::unlistedAt(Cell cell) const
{
    return m_play.active() ? m_choice.unlistedAt(presenter(), match(), cell) : std::nullopt;
}

std::vector<CellMark> HandPlay::marks() const
{
    if (const AbilityOffer* ability = m_abilities.chosen())
        return aimMarks(*ability, presenter().info(match(), ability->action));
    return m_halfway ? furtherMarks(m_choice.offersAt(*m_halfway))
                     : offerMarks(m_choice.offers, m_walks, m_choice.actor);
}

void HandPlay::preview(Cell cell, BoardOverlay& overlay) const
{
    if (const AbilityOffer* ability = m_abilities.chosen()) {
        if (m_play.active() && std::ranges::count(ability->aims, cell) > 0) {
            for (const Cell reached : presenter().reachOf(match(), m_abilities.aimedAt(cell)))
                overlay.marks.push_back({reached, MarkKind::Aim});
        }
    } else if (m_halfway && m_choice.actor) {
        overlay.arrows.push_back({*m_choice.actor, *m_halfway});
    } else if (const OfferedWalk* walk = m_choice.walkTo(cell)) {
        overlay.trails.push_back({routeOf(*walk), true});
        if (walk->attacks)
            overlay.arrows.push_back({walk->steps.back().by, cell, BoardArrow::Kind::Blow});
    } else if (const std::optional<Action> action = unlistedAt(cell); action && !canPick(cell)) {
        if (std::vector<Cell> route = presenter().routeOf(match(), *action); !route.empty())
            overlay.trails.push_back({std::move(route), true});
    }
}

void HandPlay::followGame()
{
    m_countdown.stop();
    setActor(std::nullopt);
    if (awaited() && m_play.game()->position() == m_play.game()->length())
        m_play.setRunning(false);
}

void HandPlay::setActor(std::optional<Cell> actor)
{
    const Playback* game = m_play.game();
    const bool waits = game != nullptr && game->awaitsPerson() && !isRealTime(game->rules()) && !looksBack();
    m_halfway.reset();
    m_choice = waits ? TurnChoice(presenter(), match(), m_play.board(), seatToAct(), actor) : TurnChoice();
    // A click on another unit that can act chooses that one.
    std::erase_if(m_choice.walks, [this](const OfferedWalk& walk) { return canPick(walk.steps.back().at); });
    m_walks.clear();
    for (const OfferedWalk& walk : m_choice.walks)
        m_walks.push_back({walk.steps.back(), infoOf(presenter(), match(), walk), walk.risky});
    m_abilities.offer(m_choice.actor ? presenter().abilityOffers(match(), seatToAct(), *m_choice.actor)
                                     : std::vector<AbilityOffer>());
    m_words = waits ? presenter().turnWords(match(), seatToAct(), m_choice.actor) : TurnWords();
    closePicker();
}

void HandPlay::show()
{
    std::vector<Row> buttons;
    for (const Offer kind : {Offer::Button, Offer::EndTurn, Offer::ForChosen}) {
        for (const OfferedAction& offer : m_choice.offers) {
            if (offer.info.offer == kind && (kind != Offer::ForChosen || offer.action.by == m_choice.actor))
                buttons.push_back(rowOf(offer));
        }
    }
    m_buttons.setRows(buttons);

    std::vector<Row> choices;
    if (m_pickerAt) {
        for (const OfferedAction& offer : m_choice.offersAt(*m_pickerAt))
            choices.push_back(rowOf(offer));
    }
    m_picker.setRows(choices);
    m_play.showOffers(marks());
    emit changed();
}

bool HandPlay::click(const Pointer& pointer)
{
    const Cell cell = pointer.cell;
    if (!awaited())
        return false;
    if (aiming()) {
        aimAt(cell);
        return true;
    }
    if (m_halfway) {
        finishAt(cell);
        return true;
    }
    const std::vector<OfferedAction> offers = m_choice.offersAt(cell);
    if (offers.empty())
        return clickBesideOffers(pointer);
    if (offers.front().info.secondClick) {
        m_halfway = cell;
        show();
        return true;
    }
    if (const Offer kind = offers.front().info.offer;
        offers.size() == 1 && (kind == Offer::OnHex || kind == Offer::Direct)) {
        play(offers.front().action);
        return true;
    }
    for (const OfferedAction& offer : offers) {
        if (offer.info.offer == Offer::TimedMenu) {
            m_timed = offer.action;
            m_countdown.start(presenter().menuSeconds());
        }
    }
    m_pickerAt = cell;
    show();
    return true;
}

bool HandPlay::clickBesideOffers(const Pointer& pointer)
{
    const Cell cell = pointer.cell;
    if (m_pickerAt) {
        closePicker();
        return true;
    }
    if (const OfferedWalk* walk = m_choice.walkTo(cell)) {
        // A copy, since playing renews the walks.
        play(std::vector(walk->steps));
        return true;
    }
    if (const auto action = unlistedAt(cell);
        action && (!canPick(cell) || pointer.modifiers.testFlag(Qt::ShiftModifier))) {
        play(*action);
        return true;
    }
    if (canPick(cell)) {
        setActor(m_choice.actor == cell ? std::nullopt : std::optional(cell));
        return true;
    }
    explain(cell);
    return false;
}

void HandPlay::aimAt(Cell cell)
{
    const int row = m_abilities.chosenRow();
    const bool allowed = std::ranges::count(m_abilities.chosen()->aims, cell) > 0;
    const Action action = m_abilities.aimedAt(cell);
    play(action);
    // The game has said why not, and the aiming goes on.
    if (!allowed) {
        setActor(action.by);
        chooseAbility(row);
    }
}

void HandPlay::finishAt(Cell cell)
{
    const std::vector<OfferedAction> offers = m_choice.offersAt(m_halfway.value_or(cell));
    const auto chosen =
        std::ranges::find(offers, cell, [](const OfferedAction& offer) { return offer.info.secondClick; });
    if (chosen == offers.end())
        setActor(m_choice.actor);
    else
        play(chosen->action);
}

void HandPlay::explain(Cell cell)
{
    if (!m_play.board().tiles.contains(cell) || cell == m_choice.actor)
        return;
    const Message cause = m_choice.whyNothingAt(presenter(), match(), m_play.board(), cell);
    emit refused(cause.empty() ? tr("Click one of the green cells.") : sentence(cause));
}

void HandPlay::play(const std::vector<Action>& actions)
{
    // Or the marked cell would tell the next person what was chosen.
    if (choosesInSecret(*m_play.rules()))
        m_play.pointerLeft();
    if (m_play.refereed()) {
        m_play.submit(actions.front());
        return;
    }
    PlayedRow row;
    m_play.intervene([&](Playback& game) {
        row = playInARow(game, actions);
        // A quick bot's next secret choice shows nothing, so the person need not wait a tick for it.
        constexpr std::chrono::milliseconds patience(15);
        while (choosesInSecret(game.rules()) && !game.match().moment().roundOver && game.isReadyWithin(patience) &&
               game.stepOnce()) {
        }
    });
    if (row.actions == 0)
        emit refused(sentence(row.refusal));
    else if (row.actions < actions.size() && awaited())
        emit refused(tr("Something has happened on the way, so the walk stops here."));
    runOn();
}

void HandPlay::runOn()
{
    if (!choosesInSecret(*m_play.rules()) || !match().moment().roundOver) {
        m_play.setRunning(!awaited());
        return;
    }
    // There must be time to see the choices that have ended the round.
    constexpr int holdAtSlowest = 8000;
    QTimer::singleShot(holdAtSlowest / m_play.speed(), this, [this, position = m_play.game()->position()] {
        if (m_play.active() && m_play.game()->position() == position)
            m_play.setRunning(true);
    });
}

void HandPlay::timeOut()
{
    if (const std::optional<Action> timeout = presenter().timeoutOf(match(), m_timed)) {
        play(*timeout);
        emit refused(tr("The time to choose has run out."));
    }
}

} // namespace hexwright
