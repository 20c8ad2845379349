#include "host/host.h"

#include "host/host_limits.h"
#include "host/reception.h"
#include "qtbase/text.h"
#include "serial/scenario_json.h"
#include "sim/playback.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTimer>

namespace hexwright {
namespace {

constexpr int usualHostPort = 8437;

/// 128 bits from the system's generator.
QString drawSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

QByteArray jsonOfRequest(const TableRequest& request)
{
    return QByteArray::fromStdString(writeScenarioJson(request.scenario));
}

/// With a player for each seat. Throws an Error for an unknown bot or a bad pick.
SittingTerms termsAtSeats(SittingTerms terms, const std::shared_ptr<const RuleSet>& rules)
{
    if (terms.players.empty())
        terms.players.emplace_back(personPlayer);
    terms.players = playerOfEachSeat(*rules, std::move(terms.players));
    terms.hosted = true;
    return terms;
}

/// With its id, seed and links. Throws an Error for what a Sitting refuses.
StoredTable drawTable(const TableRequest& request, const std::shared_ptr<const RuleSet>& rules)
{
    SittingTerms terms = termsAtSeats(request.terms, rules);
    if (terms.id.empty())
        terms.id = drawSecret().toStdString();
    if (!request.seedGiven)
        terms.seed = QRandomGenerator::system()->generate64();
    const Sitting trial(rules, terms, {}, [](std::span<const std::string>) {});

    StoredTable table{.id = qstring(terms.id), .scenario = qstring(request.scenario.name), .terms = termsJson(terms)};
    table.secrets[watcher] = drawSecret();
    for (std::size_t i = 0; i < terms.players.size(); ++i) {
        if (terms.players[i] == personPlayer)
            table.secrets[rules->seats()[i].seat] = drawSecret();
    }
    return table;
}

std::optional<SittingTerms> termsOfTable(const HostedTable& table)
{
    try {
        return readTermsJson(table.stored().terms);
    } catch (const Error&) {
        return std::nullopt; // loading it tells why
    }
}

/// By the table's own rules, since an edit may have left the scenario unplayable. It wakes the table. None if that is
/// damaged, or the terms do not fit it.
std::vector<std::string> playersAt(HostedTable& table, const SittingTerms& terms)
{
    try {
        const std::shared_ptr<ShelvedScenario> scenario = table.scenario();
        return scenario ? termsAtSeats(terms, scenario->rules()).players : std::vector<std::string>();
    } catch (const Error&) {
        return {}; // opening a new table tells why
    }
}

bool isUnfinished(const std::shared_ptr<HostedTable>& table)
{
    return !table->closed() && !table->damaged() && !table->summary().ended;
}

} // namespace

class Host::Parts {
public:
    Parts(Host& host, const HostOptions& options, Deliver deliver);
    ~Parts();
    Q_DISABLE_COPY_MOVE(Parts)

    std::vector<TableInfo> open(const TableRequest& request, int count);
    std::vector<TableInfo> resume(const TableRequest& request, int most);
    [[nodiscard]] std::vector<TableInfo> infos() const;
    void close(const QString& id);
    void tend(HostedTable::Clock::time_point time);

private:
    std::shared_ptr<HostedTable> adopt(StoredTable stored);
    int takePort(std::optional<int> wanted);
    void tell(const Message& trouble);
    [[nodiscard]] TableInfo infoOf(const HostedTable& table) const;

    Host& m_host;
    Deliver m_deliver;
    std::atomic<bool> m_changed = false;
    std::mutex m_toldMutex;
    std::map<QString, HostedTable::Clock::time_point> m_told;
    HostAddress m_address;
    QString m_base;
    TableStore m_store;
    ScenarioShelf m_shelf{m_store};
    std::vector<std::shared_ptr<HostedTable>> m_tables;
    Reception m_reception{m_address};
    HttpServer m_server{std::bind_front(&Reception::answer, &m_reception), m_address.proxied()};
    QTimer m_timer;
    bool m_tending = false;
};

Host::Parts::Parts(Host& host, const HostOptions& options, Deliver deliver)
    : m_host(host), m_deliver(std::move(deliver)), m_address(options.address, options.publicUrl),
      m_store(options.source, options.folder)
{
    for (StoredTable& stored : m_store.tables()) {
        if (const std::shared_ptr<HostedTable> table = adopt(std::move(stored)); !table->stored().settled)
            table->wake();
    }
    const int port = takePort(options.port);
    m_store.rememberReach({options.address, port, options.publicUrl});
    m_base = m_address.base(port);
    m_server.start();
    QObject::connect(&m_timer, &QTimer::timeout, &host, [this] { tend(HostedTable::Clock::now()); });
    m_timer.start(std::chrono::milliseconds(200));
}

Host::Parts::~Parts()
{
    for (const std::shared_ptr<HostedTable>& table : m_tables)
        table->stop();
}

std::shared_ptr<HostedTable> Host::Parts::adopt(StoredTable stored)
{
    TableServices services{m_store, m_shelf, [this] { m_changed = true; }, std::bind_front(&Parts::tell, this)};
    m_tables.push_back(std::make_shared<HostedTable>(std::move(stored), std::move(services)));
    m_reception.addLinksOf(m_tables.back());
    return m_tables.back();
}

int Host::Parts::takePort(std::optional<int> wanted)
{
    const std::optional<int> earlier = m_store.reach().port;
    const int first = wanted > 0 ? *wanted : earlier.value_or(wanted.value_or(usualHostPort));
    if (const std::optional<int> port = m_server.bind(m_address.listening(), first))
        return *port;
    const bool linksHaveIt = first == earlier && std::ranges::any_of(m_tables, isUnfinished);
    if (!wanted && linksHaveIt) {
        throw Error(Message::tr("another program has port %1, which the links of unfinished games have. End it, or "
                                "choose another port")
                        .arg(first));
    }
    const std::optional<int> free = wanted > 0 ? std::nullopt : m_server.bind(m_address.listening(), 0);
    if (!free) {
        throw Error(Message::tr("port %1 of %2 is taken, or not ours to use")
                        .arg(first)
                        .arg(m_address.listening().toString().toStdString()));
    }
    if (linksHaveIt)
        tell(Message::tr("another program has port %1, so earlier links now need port %2").arg(first).arg(*free));
    return *free;
}

void Host::Parts::tell(const Message& trouble)
{
    const QString text = translated(trouble);
    const std::scoped_lock lock(m_toldMutex);
    const auto now = HostedTable::Clock::now();
    std::erase_if(m_told, [&](const auto& told) { return now > told.second + std::chrono::minutes(10); });
    if (m_told.emplace(text, now).second)
        QMetaObject::invokeMethod(&m_host, [&host = m_host, text] { emit host.trouble(text); }, Qt::QueuedConnection);
}

std::vector<TableInfo> Host::Parts::open(const TableRequest& request, int count)
{
    if (std::ranges::count_if(m_tables, isUnfinished) + count > hostLimits::unfinishedTables)
        throw Error(
            Message::tr("at most %1 tables may be unfinished; close some first").arg(hostLimits::unfinishedTables));
    const QByteArray json = jsonOfRequest(request);
    const QString version = ScenarioShelf::versionOf(json);
    const std::shared_ptr<ShelvedScenario> scenario = m_shelf.take(version, json);
    std::vector<TableInfo> opened;
    while (std::ssize(opened) < count) {
        StoredTable stored = drawTable(request, scenario->rules());
        stored.version = version;
        m_store.add(stored, json);
        const std::shared_ptr<HostedTable> table = adopt(std::move(stored));
        table->wake();
        opened.push_back(infoOf(*table));
    }
    emit m_host.tablesChanged();
    return opened;
}

std::vector<TableInfo> Host::Parts::resume(const TableRequest& request, int most)
{
    const QString version = ScenarioShelf::versionOf(jsonOfRequest(request));
    const SittingTerms& wanted = request.terms;
    std::vector<TableInfo> found;
    for (auto table = m_tables.rbegin(); table != m_tables.rend() && std::ssize(found) < most; ++table) {
        const StoredTable& stored = (*table)->stored();
        const std::optional<SittingTerms> terms = termsOfTable(**table);
        if (!isUnfinished(*table) || stored.scenario != qstring(request.scenario.name) || !terms ||
            terms->picks != wanted.picks || terms->timed != wanted.timed ||
            (request.seedGiven && terms->seed != wanted.seed))
            continue;
        const bool fits = stored.version == version && terms->questions == wanted.questions;
        if ((fits || (*table)->summary().begun) && playersAt(**table, wanted) == terms->players)
            found.insert(found.begin(), infoOf(**table))->outdated = stored.version != version;
    }
    return found;
}

TableInfo Host::Parts::infoOf(const HostedTable& table) const
{
    TableSummary summary = table.summary();
    TableInfo info{table.stored().id, table.stored().scenario,
                   qstring(termsOfTable(table).value_or(SittingTerms()).revision)};
    for (const auto& [seat, secret] : table.stored().secrets) {
        const QString url = m_base + Reception::pathOf(secret);
        if (seat == watcher)
            info.watchUrl = url;
        else
            info.seats.push_back({seat, url, summary.names[seat]});
    }
    info.status = table.damaged() ? Message::tr("Damaged") : Message::verbatim(summary.status.toStdString());
    info.begun = summary.begun;
    info.ended = summary.ended;
    return info;
}

std::vector<TableInfo> Host::Parts::infos() const
{
    std::vector<TableInfo> infos;
    for (const std::shared_ptr<HostedTable>& table : m_tables) {
        if (!table->closed())
            infos.push_back(infoOf(*table));
    }
    return infos;
}

void Host::Parts::close(const QString& id)
{
    const auto found = std::ranges::find(m_tables, id, [](const auto& table) { return table->stored().id; });
    if (found == m_tables.end())
        return;
    (*found)->close();
    m_reception.removeLinksOf(**found);
    emit m_host.tablesChanged();
}

void Host::Parts::tend(HostedTable::Clock::time_point time)
{
    if (m_tending) // a delivery may come back here, and may open or close tables
        return;
    const QScopedValueRollback guard(m_tending, true);
    for (const std::shared_ptr<HostedTable>& table : std::vector(m_tables)) {
        try {
            if (table->tend(m_deliver, time))
                std::erase(m_tables, table);
        } catch (const Error& error) {
            tell(error.message());
        }
    }
    if (m_changed.exchange(false))
        emit m_host.tablesChanged();
}

Host::Host(const HostOptions& options, Deliver deliver)
    : m_parts(std::make_unique<Parts>(*this, options, std::move(deliver)))
{
}

Host::~Host() = default;

TableInfo Host::open(const TableRequest& request)
{
    return m_parts->open(request, 1).front();
}

std::vector<TableInfo> Host::open(const TableRequest& request, int count)
{
    return m_parts->open(request, count);
}

std::vector<TableInfo> Host::resume(const TableRequest& request, int most)
{
    return m_parts->resume(request, most);
}

std::vector<TableInfo> Host::tables() const
{
    return m_parts->infos();
}

void Host::close(const QString& id)
{
    m_parts->close(id);
}

void Host::deliverNow()
{
    m_parts->tend(HostedTable::Clock::time_point::max());
}

} // namespace hexwright
