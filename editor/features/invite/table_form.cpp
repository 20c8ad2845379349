#include "invite/table_form.h"

#include "playlog/played_games.h"
#include "qtbase/text.h"
#include "seating/seating.h"
#include "view/rule_words.h"

namespace hexwright {
namespace {

constexpr QLatin1String everyAddress("0.0.0.0");

} // namespace

bool isPrivate(const HostOptions& options)
{
    const QString& address = options.address;
    return options.publicUrl.isEmpty() &&
           (address.isEmpty() || address.startsWith(u"127.") || address == u"::1" || address == u"localhost");
}

TableForm::TableForm(Document& document) : FormModel(document, [this] { return describe(); }) {}

void TableForm::setRules(std::shared_ptr<const RuleSet> rules)
{
    const auto sameSeat = [](const SeatInfo& one, const SeatInfo& other) {
        return one.seat == other.seat && one.heroes == other.heroes;
    };
    const bool same = rules && m_rules && rules->scenario().name == m_rules->scenario().name &&
                      rules->scenario().rules == m_rules->scenario().rules &&
                      std::ranges::equal(rules->seats(), m_rules->seats(), sameSeat);
    m_rules = std::move(rules);
    if (!same) {
        const std::size_t seats = m_rules ? m_rules->seats().size() : 0;
        m_terms = {.players = std::vector(seats, std::string(personPlayer)), .picks = std::vector<SeatPick>(seats)};
    }
    refresh();
}

void TableForm::setReach(const HostOptions& options)
{
    m_reach = options.publicUrl.isEmpty() ? "network" : "proxy";
    if (isPrivate(options))
        m_reach = "computer";
    m_address = options.address;
    m_proxy = options.publicUrl.toStdString();
    m_port = options.port;
    refresh();
}

HostOptions TableForm::reach() const
{
    return {.address = m_address, .port = m_port, .publicUrl = m_reach == "proxy" ? qstring(m_proxy) : QString()};
}

Fields TableForm::describe()
{
    Fields fields;
    if (m_rules) {
        fields.push_back(sectionField("players", Message::tr("Who plays “%1”").arg(m_rules->scenario().name)));
        for (std::size_t index = 0; index < m_rules->seats().size(); ++index)
            addSeatFields(fields, index);
    }
    if (const int seconds = m_rules ? m_rules->presenter().menuSeconds() : 0; seconds > 0) {
        fields
            .emplace_back(switchField("timed", Message::tr("%1 s to order").arg(seconds), m_terms.timed,
                                      [this](bool on) { m_terms.timed = on; }))
            .explain(Message::tr("The rules’ timer. Without it, players take as long as they like."));
    }
    addReachFields(fields);
    addQuestionFields(fields);
    return fields;
}

void TableForm::addSeatFields(Fields& fields, std::size_t index)
{
    const SeatInfo& seat = m_rules->seats()[index];
    const QString key = QStringLiteral("table.seat%1").arg(seat.seat);
    Choices players;
    for (const QString& player : Seating::playersOf(m_rules->scenario().rules))
        players.add(player.toStdString(), Seating::titleOf(player));
    fields.push_back(choiceField(key, Message::tr("Seat %1").arg(seat.seat), m_terms.players[index], players,
                                 [this, index](const std::string& player) { m_terms.players[index] = player; }));
    if (seat.heroes.size() < 2)
        return;
    const std::string& hero = m_terms.picks[index].hero;
    fields.push_back(choiceField(key + ".hero", titleUnder(m_rules->scenario().rules, CardKind::Hero),
                                 hero.empty() ? seat.heroes.front() : hero, Seating::heroesOf(*m_rules, seat),
                                 [this, index](const std::string& id) { m_terms.picks[index].hero = id; }));
}

void TableForm::addReachFields(Fields& fields)
{
    fields.push_back(sectionField("reaching", Message::tr("Who can reach it")));
    Choices ways;
    ways.add("computer", tr("This computer only"));
    ways.add("network", tr("The local network"));
    ways.add("proxy", tr("Through a proxy"));
    fields
        .emplace_back(choiceField("reach", Message::tr("Open to"), m_reach, ways,
                                  [this](const std::string& way) {
                                      m_reach = way;
                                      m_address = way == "network" ? everyAddress : QLatin1String();
                                  }))
        .explain(Message::tr("It holds for all tables of this project. Whoever has a seat’s link can play that seat."));
    if (m_reach == "network")
        fields.push_back(noteField("reach.note", Message::tr("Not encrypted, so use a network that you trust.")));
    if (m_reach == "proxy") {
        fields
            .emplace_back(textField("reach.proxy", Message::tr("Its address"), m_proxy,
                                    [this](const std::string& url) { m_proxy = url; }))
            .explain(Message::tr("What players open, such as https://play.example.org. The proxy runs on this "
                                 "computer, and passes them on to the port below."));
    }
    fields
        .emplace_back(optionalNumberField("port", Message::tr("Port"), m_port, 0,
                                          std::numeric_limits<std::uint16_t>::max(),
                                          [this](std::optional<int> port) { m_port = port; }))
        .explain(Message::tr("If empty, that of the project’s links, or else the usual one. 0 takes a free one."))
        .preview = tr("As usual");
}

void TableForm::addQuestionFields(Fields& fields)
{
    fields.push_back(sectionField("questions", Message::tr("Questions after the game")));
    std::vector<std::string> questions = questionsOf(document().project());
    questions.resize(mostQuestions);
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const auto set = [this, questions, index](const std::string& text) {
            std::vector<std::string> changed = questions;
            changed[index] = text;
            document().apply(setQuestions(std::move(changed)));
        };
        fields
            .emplace_back(textField(QStringLiteral("question%1").arg(index + 1),
                                    Message::tr("Question %1").arg(static_cast<std::int64_t>(index) + 1),
                                    questions[index], set))
            .help = qstring(questions[index]);
    }
}

} // namespace hexwright
