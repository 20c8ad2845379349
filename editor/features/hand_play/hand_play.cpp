#include "hand_play/hand_play.h"

#include "playback/card_facts.h"
#include "qtbase/text.h"
#include "render/colors.h"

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
        return seatToAct() == 0 ? tr("The rules are at work") : tr("Seat %1's turn").arg(seatToAct());
    }
    if (const AbilityOffer* ability = m_abilities.chosen())
        return tr("%1: click a marked hex").arg(translated(ability->title));
    return translated(m_words.prompt);
}

QString HandPlay::points() const
{
    return translated(m_words.points);
}

QString HandPlay::pickerTitle() const
{
    return m_pickerAt ? tr("Choose for hex %1").arg(qstring(cellText(*m_pickerAt))) : QString();
}

void HandPlay::closePicker()
{
    m_pickerAt.reset();
    show();
}

void HandPlay::choose(const QString& key)
{
    const auto chosen =
        std::ranges::find(m_offers, key, [this](const auto& offer) { return offerKey(*m_play.rules(), offer); });
    if (chosen == m_offers.end())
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
    closePicker();
    if (const AbilityOffer* ability = m_abilities.chosen(); ability != nullptr && ability->aims.size() == 1)
        m_play.hover(ability->aims.front());
}

void HandPlay::letGo()
{
    setActor(aiming() ? m_actor : std::nullopt);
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

void HandPlay::takeBack()
{
    if (canTakeBack())
        m_play.intervene(&Playback::takeBack);
}

const Token* HandPlay::unitAt(Cell cell) const
{
    const std::vector<Token>& tokens = m_play.board().tokens;
    const auto unit =
        std::ranges::find_if(tokens, [cell](const Token& token) { return token.at == cell && isUnit(token.kind); });
    return unit == tokens.end() ? nullptr : &*unit;
}

Row HandPlay::rowOf(const OfferedAction& offer) const
{
    const RuleSet& rules = *m_play.rules();
    return {.key = offerKey(rules, offer),
            .title = translated(offer.info.title),
            .detail = translated(costOf(offer.info)),
            .text = offer.action.card < 0 ? translated(offer.info.help)
                                          : cardFacts(rules.scenario().cards[offer.action.card], m_play.glossary())};
}

std::vector<OfferedAction> HandPlay::offersAt(Cell cell) const
{
    std::vector<OfferedAction> offers;
    std::ranges::copy_if(m_offers, std::back_inserter(offers), [&](const OfferedAction& offer) {
        return offer.byClickAlone() && offer.action.at == cell &&
               (offer.action.by == m_actor || offer.info.offer == Offer::Direct);
    });
    return offers;
}

std::optional<Action> HandPlay::unlistedAt(Cell cell) const
{
    return m_actor && m_play.active() ? presenter().unlistedAction(match(), seatToAct(), *m_actor, cell) : std::nullopt;
}

const OfferedWalk* HandPlay::walkTo(Cell cell) const
{
    const auto walk = std::ranges::find(m_walks, cell, [](const OfferedWalk& each) { return each.steps.back().at; });
    return walk == m_walks.end() ? nullptr : &*walk;
}

std::vector<CellMark> HandPlay::marks() const
{
    if (const AbilityOffer* ability = m_abilities.chosen())
        return aimMarks(*ability, presenter().info(match(), ability->action));
    return m_halfway ? furtherMarks(offersAt(*m_halfway)) : offerMarks(m_offers, m_walks, m_actor);
}

void HandPlay::preview(Cell cell, BoardOverlay& overlay) const
{
    if (const AbilityOffer* ability = m_abilities.chosen()) {
        if (m_play.active() && std::ranges::count(ability->aims, cell) > 0) {
            for (const Cell reached : presenter().reachOf(match(), m_abilities.aimedAt(cell)))
                overlay.marks.push_back({reached, MarkKind::Aim});
        }
    } else if (const OfferedWalk* walk = walkTo(cell)) {
        overlay.trails.push_back({routeOf(*walk), true});
    } else if (const std::optional<Action> action = unlistedAt(cell); action && !canPick(cell)) {
        if (std::vector<Cell> route = presenter().routeOf(match(), *action); !route.empty())
            overlay.trails.push_back({std::move(route), true});
    }
}

bool HandPlay::canPick(Cell cell) const
{
    return m_commanding && std::ranges::any_of(m_offers, [cell](const auto& offer) {
               return offer.onBoard() && offer.action.by == cell;
           });
}

void HandPlay::followGame()
{
    const std::vector<Token>& tokens = m_play.board().tokens;
    const auto active = std::ranges::find_if(tokens, &Token::active);
    m_commanding = active == tokens.end();
    m_countdown.stop();
    setActor(m_commanding ? std::nullopt : std::optional(active->at));
    if (awaited() && m_play.game()->position() == m_play.game()->length())
        m_play.setRunning(false);
}

void HandPlay::setActor(std::optional<Cell> actor)
{
    const Playback* game = m_play.game();
    const bool waits = game != nullptr && game->awaitsPerson();
    m_halfway.reset();
    m_actor = waits ? actor : std::nullopt;
    m_offers = waits ? offersOf(presenter(), match(), seatToAct(), m_actor) : std::vector<OfferedAction>();
    m_walks = m_actor ? presenter().walksFrom(match(), seatToAct(), *m_actor) : std::vector<OfferedWalk>();
    // A click on another unit that can act chooses that one.
    std::erase_if(m_walks, [this](const OfferedWalk& walk) { return canPick(walk.steps.back().at); });
    m_abilities.offer(m_actor ? presenter().abilityOffers(match(), seatToAct(), *m_actor)
                              : std::vector<AbilityOffer>());
    m_words = waits ? presenter().turnWords(match(), seatToAct(), m_actor) : TurnWords();
    closePicker();
}

void HandPlay::show()
{
    std::vector<Row> buttons;
    for (const Offer kind : {Offer::Button, Offer::EndTurn, Offer::ForChosen}) {
        for (const OfferedAction& offer : m_offers) {
            if (offer.info.offer == kind && (kind != Offer::ForChosen || offer.action.by == m_actor))
                buttons.push_back(rowOf(offer));
        }
    }
    m_buttons.setRows(buttons);

    std::vector<Row> choices;
    if (m_pickerAt) {
        for (const OfferedAction& offer : offersAt(*m_pickerAt))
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
    const std::vector<OfferedAction> offers = offersAt(cell);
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
    if (const OfferedWalk* walk = walkTo(cell)) {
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
        setActor(m_actor == cell ? std::nullopt : std::optional(cell));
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
    const std::vector<OfferedAction> offers = offersAt(m_halfway.value_or(cell));
    const auto chosen =
        std::ranges::find(offers, cell, [](const OfferedAction& offer) { return offer.info.secondClick; });
    if (chosen == offers.end())
        setActor(m_actor);
    else
        play(chosen->action);
}

void HandPlay::explain(Cell cell)
{
    if (!m_play.board().tiles.contains(cell) || cell == m_actor)
        return;
    const Token* unit = unitAt(cell);
    const bool own = unit != nullptr && unit->seat == seatToAct();
    const bool direct = m_offers.front().info.offer == Offer::Direct;
    const Message cause = m_actor || own || direct
                              ? presenter().whyNothingAt(match(), seatToAct(), m_actor.value_or(cell), cell)
                              : Message();
    emit refused(cause.empty() ? tr("Click one of the green cells.") : sentence(cause));
}

void HandPlay::play(const std::vector<Action>& actions)
{
    if (m_play.refereed()) {
        m_play.submit(actions.front());
        return;
    }
    PlayedRow row;
    m_play.intervene([&](Playback& game) { row = playInARow(game, actions); });
    if (row.actions == 0)
        emit refused(sentence(row.refusal));
    m_play.setRunning(!awaited());
}

void HandPlay::timeOut()
{
    if (const std::optional<Action> timeout = presenter().timeoutOf(match(), m_timed)) {
        play(*timeout);
        emit refused(tr("The time to choose has run out."));
    }
}

} // namespace hexwright
