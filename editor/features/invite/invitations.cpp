#include "invite/invitations.h"

#include "catalog/catalog.h"
#include "playlog/played_games.h"
#include "qtbase/text.h"
#include "sim/playback.h"
#include "store/history.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexwright {
namespace {

QString reachText(const HostOptions& options)
{
    if (!options.publicUrl.isEmpty())
        return Invitations::tr("through %1").arg(options.publicUrl);
    return isPrivate(options) ? Invitations::tr("for this computer only") : Invitations::tr("for the local network");
}

Row tableRow(const TableInfo& table)
{
    QStringList names;
    for (const SeatLink& seat : table.seats) {
        if (!seat.name.isEmpty())
            names << seat.name;
    }
    // The start of its id tells it from others of the scenario.
    QStringList parts{table.id.left(4),
                      Invitations::tr("%1, revision %2").arg(table.scenario, table.revision.section(u' ', 0, 0))};
    if (!names.isEmpty())
        parts << names.join(u", ");
    return {.key = table.id,
            .title = parts.join(u" · "),
            .detail = table.begun || table.ended ? sentence(table.status) : Invitations::tr("Not begun"),
            .inactive = table.ended};
}

std::vector<Row> linkRows(const TableInfo& table)
{
    std::vector<Row> rows;
    rows.reserve(table.seats.size() + 1);
    for (const SeatLink& seat : table.seats) {
        rows.push_back({.key = QString::number(seat.seat),
                        .title = Invitations::tr("Seat %1").arg(seat.seat),
                        .detail = seat.name,
                        .text = seat.url});
    }
    rows.push_back({.key = QStringLiteral("watch"), .title = Invitations::tr("Watchers"), .text = table.watchUrl});
    return rows;
}

} // namespace

Invitations::Invitations(Document& document, FileActions& files) : form(document), m_document(document), m_files(files)
{
    connect(&form, &FormModel::entered, this, &Invitations::changed);
    // Through the job, so that a state arrives before the end of the work that led to it.
    connect(m_host.get(), &HostThread::changed, &m_job, [this](const HostState& state) {
        m_state = state;
        show();
    });
    connect(m_host.get(), &HostThread::trouble, this, &Invitations::fail);
    connect(&files, &FileActions::pathChanged, this, [this] { m_job.whenIdle([this] { followFile(); }); });
    connect(&files, &FileActions::adopted, this, [this] {
        m_job.whenIdle([this] {
            if (hosting())
                stop();
            m_source.clear();
            m_problem.clear();
            m_kept = {};
            m_putOff = false;
            form.setReach({});
            emit changed();
        });
    });
}

void Invitations::followFile()
{
    if (std::exchange(m_source, m_files.path()) == m_source)
        return;
    if (hosting())
        listen(*m_state.options); // after Save As
    else
        lookForKeptTables();
}

void Invitations::lookForKeptTables()
{
    if (m_source.isEmpty())
        return;
    enqueue([](const QString& source, const Progress& /*progress*/) { return keptTables(source); },
            std::tuple(m_source),
            [this](const KeptTables& kept) {
                m_kept = kept;
                if (canGoOn())
                    form.setReach(kept.options);
                emit changed();
            });
}

int Invitations::unfinished() const
{
    return static_cast<int>(std::ranges::count(m_state.tables, false, &TableInfo::ended));
}

bool Invitations::chosenIsUnderWay() const
{
    const auto chosen = std::ranges::find(m_state.tables, m_chosen, &TableInfo::id);
    return chosen != m_state.tables.end() && chosen->begun && !chosen->ended;
}

QString Invitations::status() const
{
    if (hosting())
        return tr("Hosting %1 · Open games: %2").arg(reachText(*m_state.options), QString::number(unfinished()));
    if (m_kept.held) {
        return tr("Another program, such as “hexwright serve”, hosts this project’s tables. Their games arrive here "
                  "as they end.");
    }
    if (canGoOn()) {
        return tr("Unfinished tables: %1. They were hosted %2, and can go on under the same links.")
            .arg(QString::number(m_kept.unfinished), reachText(m_kept.options));
    }
    return {};
}

void Invitations::propose()
{
    m_document.interrupt();
    m_problem.clear();
    if (!hosting())
        lookForKeptTables();
    using Prepared = std::pair<std::shared_ptr<const RuleSet>, QString>;
    const auto prepare = [](const Scenario& scenario, const Progress& /*progress*/) {
        try {
            const std::shared_ptr<const RuleSet> rules = makeRuleSet(scenario);
            return rules->seats().empty() ? Prepared(nullptr, tr("Place a start for each seat.")) : Prepared(rules, {});
        } catch (const Error&) {
            return Prepared(nullptr, causeOfThrow());
        }
    };
    enqueue(prepare, std::tuple(m_document.scenario()), [this](const Prepared& prepared) {
        form.setRules(prepared.first);
        if (!canOpen())
            m_problem = tr("The scenario cannot be played. %1").arg(prepared.second);
        emit changed();
        emit proposed();
    });
}

void Invitations::openTable()
{
    if (!canOpen() || !reachIsComplete())
        return;
    if (std::ranges::count(form.terms().players, personPlayer) == 0) {
        fail(tr("Give at least one seat to a person."));
        return;
    }
    m_files.saveThen(
        [this, scenario = form.rules()->scenario().name, terms = form.terms()] { openSaved(scenario, terms); });
}

void Invitations::openSaved(const std::string& scenario, SittingTerms terms)
{
    const Saved& saved = m_files.base();
    const ProjectScenario* held = saved.project.findScenario(scenario);
    if (held == nullptr) {
        fail(sentence(Message::tr("there is no scenario “%1”").arg(scenario)));
        return;
    }
    terms.questions = questionsOf(saved.project);
    HostOptions options = form.reach();
    options.source = m_files.path();
    const auto open = [](const SharedHost& host, const HostOptions& where, TableRequest request, const QString& hash,
                         const Progress& /*progress*/) {
        request.terms.revision = revisionStamp(where.source, hash);
        host->listen(where);
        return host->open(request).id;
    };
    enqueue(open,
            std::tuple(m_host, options, TableRequest{resolve(saved.project, *held), std::move(terms)}, saved.hash),
            [this](const QString& id) { choose(id); });
}

bool Invitations::reachIsComplete()
{
    m_document.commitDraft();
    m_problem =
        form.lacksProxyAddress() ? tr("Give the proxy’s address, such as https://play.example.org.") : QString();
    emit changed();
    return m_problem.isEmpty();
}

void Invitations::goOn()
{
    if (reachIsComplete())
        listen(form.reach());
}

void Invitations::listen(HostOptions options)
{
    options.source = m_source;
    const auto start = [](const SharedHost& host, const HostOptions& where, const Progress& /*progress*/) {
        host->listen(where);
        return true;
    };
    enqueue(start, std::tuple(m_host, options), [](bool /*listening*/) {});
}

void Invitations::putOff()
{
    m_putOff = true;
    emit changed();
}

void Invitations::stop()
{
    m_putOff = true;
    const auto end = [](const SharedHost& host, const Progress& /*progress*/) {
        host->stop();
        return true;
    };
    enqueue(end, std::tuple(m_host), [this](bool /*stopped*/) { lookForKeptTables(); });
}

void Invitations::choose(const QString& id)
{
    m_chosen = id;
    show();
}

void Invitations::closeChosen()
{
    const auto close = [](const SharedHost& host, const QString& id, const Progress& /*progress*/) {
        host->close(id);
        return true;
    };
    enqueue(close, std::tuple(m_host, m_chosen), [](bool /*closed*/) {});
}

void Invitations::copy(const QString& url)
{
    QGuiApplication::clipboard()->setText(url);
}

void Invitations::fail(const QString& cause)
{
    m_problem = cause;
    emit changed();
    emit troubled(cause);
}

void Invitations::show()
{
    const std::vector<TableInfo>& all = m_state.tables;
    if (!all.empty() && std::ranges::count(all, m_chosen, &TableInfo::id) == 0)
        m_chosen = all.back().id;
    std::vector<Row> rows;
    std::vector<Row> chosenLinks;
    for (const TableInfo& table : all) {
        rows.push_back(tableRow(table));
        rows.back().current = table.id == m_chosen;
        if (rows.back().current)
            chosenLinks = linkRows(table);
    }
    std::ranges::reverse(rows);
    tables.setRows(rows);
    links.setRows(chosenLinks);
    m_files.warnBeforeLeaving(unfinished() == 0
                                  ? QString()
                                  : tr("Games that are open to players: %1. They are kept, but their links do not work "
                                       "until you open the project again, or run “hexwright serve” on it.")
                                        .arg(unfinished()));
    emit changed();
}

} // namespace hexwright
