#include "lab/suggestions_tab.h"

#include "balance/wording.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

constexpr int suggestionsWanted = 3;
constexpr int mostExpertGames = 1000;
constexpr int millisecondsUntilIdle = 2000;

BoardOverlay tweakMarks(const balance::Suggestion& suggestion, bool done)
{
    using balance::TweakKind;
    const GridKind grid = suggestion.scenario.grid;
    BoardOverlay overlay;
    for (const balance::Tweak& tweak : suggestion.tweaks) {
        const bool moves = tweak.kind == TweakKind::MovePiece;
        for (std::size_t index = 0; !done && moves && index < tweak.from.size(); ++index)
            overlay.arrows.push_back({tweak.from[index], tweak.to[index]});
        if (!moves && (!done || tweak.kind == TweakKind::Remove))
            markCells(overlay, grid, tweak.from, done ? MarkKind::Changed : MarkKind::Erase);
        markCells(overlay, grid, tweak.to, MarkKind::Changed);
    }
    return overlay;
}

/// With playtests, the minutes depend on who plays, which the report explains.
Message titleWithMinutes(const balance::Suggestion& suggestion, const Project& project)
{
    const std::optional<balance::Pace> pace = paceToAimBy({}, suggestion.scenario);
    if (!pace || !project.playtests->empty())
        return suggestion.report.title;
    return Message::tr("%1 (about %2 min)")
        .arg(suggestion.report.title)
        .arg(balance::decimalText(pace->minutesFor(suggestion.games.after.meanRounds()).value, 0));
}

} // namespace

SuggestionsTab::SuggestionsTab(LabContext& context)
    : LabTab(context,
             {Message::tr("Suggestions"), Message::tr("Find Suggestions"),
              Message::tr("Looks for edits that bring the scenario to its targets or, if it has none, make its "
                          "seats even. Locked hexes and layers stay as they are.")})
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(millisecondsUntilIdle);
    connect(&m_idle, &QTimer::timeout, this, [this] { search(true); });
    connect(&context.meter, &Meter::cameToRest, this, [this](bool wantsSuggestions) {
        if (wantsSuggestions && m_whenIdle && !m_searched)
            m_idle.start();
    });
    connect(&context.meter, &Meter::botsChanged, this, &SuggestionsTab::noteEdit);
    connect(&context.document, &Document::changed, this, &SuggestionsTab::noteEdit);
    connect(job(), &Job::changed, this, &SuggestionsTab::changed);
}

void SuggestionsTab::setWhenIdle(bool wanted)
{
    m_whenIdle = wanted;
    m_idle.stop();
    if (!wanted && m_unasked && job()->running())
        reset();
    emit changed();
}

QString SuggestionsTab::news() const
{
    if (!m_found.empty())
        return tr("Suggestions: %1").arg(m_found.size());
    if (m_summary)
        return translated(m_summary->text);
    return m_searched ? tr("Looking for suggestions…") : QString();
}

void SuggestionsTab::run()
{
    document().commitDraft();
    search(false);
}

void SuggestionsTab::noteEdit()
{
    if (m_idle.isActive() && context().meter.outdated())
        m_idle.stop();
    if (m_searched && (*m_searched != document().scenario() || m_searchedWith != context().meter.bots()))
        reset();
}

void SuggestionsTab::forget()
{
    m_idle.stop();
    m_searched.reset();
    m_found.clear();
    m_summary.reset();
}

balance::KeptParts SuggestionsTab::kept() const
{
    using balance::TunedPart;
    constexpr auto partsOfLayers =
        std::to_array<std::pair<MapLayer, TunedPart>>({{MapLayer::Starts, TunedPart::Pieces},
                                                       {MapLayer::SpawnPoints, TunedPart::Pieces},
                                                       {MapLayer::Spawners, TunedPart::Pieces},
                                                       {MapLayer::Units, TunedPart::Pieces},
                                                       {MapLayer::Tiles, TunedPart::Tiles},
                                                       {MapLayer::Lanes, TunedPart::Lanes},
                                                       {MapLayer::Areas, TunedPart::Lanes}});
    balance::KeptParts parts = m_kept;
    for (const auto& [layer, part] : partsOfLayers) {
        if (document().layers()->guards(layer))
            parts.insert(part);
    }
    return parts;
}

void SuggestionsTab::search(bool unasked)
{
    reset();
    m_unasked = unasked;
    m_searched = document().scenario();
    m_searchedWith = context().meter.bots();
    const auto found = relayTo<balance::Suggestion>(std::bind_front(&SuggestionsTab::add, this));
    const balance::TuneRequest asked{.bots = m_searchedWith,
                                     .kept = kept(),
                                     .expertGames = m_expertGames,
                                     .wanted = suggestionsWanted,
                                     .threads = unasked ? spareThreads() : balance::allThreads(),
                                     .maxSeconds = balance::secondsForSuggestion * suggestionsWanted,
                                     .found = found};
    const std::optional<Band> minutes = document().scenario().targets.minutes;
    job()->start(
        minutes ? tr("Trying edits for a game of %1 to %2 minutes…").arg(minutes->least).arg(minutes->most)
                : tr("Trying edits…"),
        [](const LabSubject& subject, balance::TuneRequest request, const Progress& progress) {
            request.pace = paceToAimBy(subject.paceOfVariants({request.bots}, progress), subject.scenario);
            request.progress = progress;
            return tune(subject.scenario, request);
        },
        std::tuple(LabSubject(document(), files()), asked), [this](const balance::Tuning& tuning) { finish(tuning); },
        failing());
}

void SuggestionsTab::add(const balance::Suggestion& suggestion)
{
    m_found.push_back(suggestion);
    if (m_found.size() == 1)
        open(0);
    form()->refresh();
    emit changed();
}

void SuggestionsTab::finish(const balance::Tuning& tuning)
{
    m_summary = tuning.summary;
    for (std::size_t index = m_found.size(); index < tuning.suggestions.size(); ++index)
        add(tuning.suggestions[index]);
    if (m_found.empty())
        show(std::make_shared<const ResultForms>(ResultForms{tuning.report}), m_searched);
    form()->refresh();
    emit changed();
}

void SuggestionsTab::open(std::size_t index)
{
    m_open = index;
    const balance::Suggestion& suggestion = m_found.at(index);
    showWith(std::make_shared<const ResultForms>(ResultForms{suggestion.report}), *m_searched,
             {{Message::tr("Before"), {}, std::make_shared<const Scenario>(*m_searched), tweakMarks(suggestion, false)},
              {Message::tr("After"),
               {},
               std::make_shared<const Scenario>(suggestion.scenario),
               tweakMarks(suggestion, true)}});
}

void SuggestionsTab::apply()
{
    const Patch patch = m_found.at(m_open).patch;
    document().apply(patch, {document().viewpoint().scenario});
}

void SuggestionsTab::addLimits(Fields& rows)
{
    using enum balance::TunedPart;
    const auto addSwitch = [&](const char* key, const Message& title, const balance::KeptParts& parts) -> Field& {
        return rows.emplace_back(switchField(key, title, !m_kept.contains(*parts.begin()), [this, parts](bool on) {
            std::erase_if(m_kept, [&](balance::TunedPart part) { return parts.contains(part); });
            if (!on)
                m_kept.insert(parts.begin(), parts.end());
        }));
    };
    const Rules rules = document().scenario().rules;
    if (rules->readsCards()) {
        addSwitch("cards", Message::tr("Change cards"), {Cards, Decks})
            .explain(Message::tr(
                "The numbers of cards, decks, tile types and their abilities change, for this scenario alone."));
    }
    if (rules->reads(ScenarioList::Waves)) {
        addSwitch("waves", Message::tr("Change waves"), {Waves, Triggers})
            .explain(Message::tr("The numbers of triggers change too."));
    }
    addSwitch("options", Message::tr("Change options"), {Options});
    rows.push_back(numberField("expertGames", Message::tr("Games of experts"), m_expertGames, 0, mostExpertGames,
                               [this](int games) { m_expertGames = games; }));
    rows.back().explain(
        Message::tr("Experts play each suggestion so often, as far as the time allows. They are slow."));
}

Fields SuggestionsTab::fields()
{
    Fields rows;
    Choices bots;
    for (const QString& title : context().meter.botTitles())
        bots.add(std::to_string(bots.keys.size()), title);
    if (bots.keys.size() > 1) {
        rows.push_back(
            choiceField("bot", Message::tr("Bots"), std::to_string(context().meter.botChoice()), bots,
                        [this](const std::string& choice) { context().meter.chooseBot(std::stoi(choice)); }));
    }
    addLimits(rows);
    if (m_found.empty())
        return rows;
    rows.push_back(sectionField("found", Message::tr("Suggestions")));
    // Above the list, which grows while the search runs.
    rows.push_back(buttonField("apply", Message::tr("Apply This Suggestion"), [this] { apply(); }));
    for (std::size_t index = 0; index < m_found.size(); ++index) {
        Field& row = rows.emplace_back(noteField(QStringLiteral("found.%1").arg(index),
                                                 titleWithMinutes(m_found[index], document().project()),
                                                 m_found[index].experts == balance::ExpertVerdict::Contradicted));
        row.open = [this, index] { open(index); };
        row.isOpen = index == m_open;
    }
    if (m_summary)
        rows.push_back(noteField("summary", m_summary->text, m_summary->tone != Tone::Good));
    return rows;
}

} // namespace hexwright
