#include "play_file.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/bearers.h"
#include "rules/arena/events.h"
#include "support/test.h"

#include <QDir>

using namespace hexwright;

/// Says what is so at the end of a round, in the words of a play:
///
///   hero@0,0:20+poison lancer/1@1,0:5 2*spider@2,0:3 (stalker)@3,0 [nest]@4,0:4
///                      All units and breeders, in any order: with HP, statuses, and the seat of a drone or critter
///   said a b           The round's messages
///   events trap 2      How many of that kind it had. "refused 2" and "fired 2" are short for such facts
///   counter leaks 2, rad 3 0, anger 1, tile 1,0 wall, result win 2, error mite
class RoundFacts {
public:
    RoundFacts(const ArenaTable& table, int round)
        : m_table(table), m_state(arena::ArenaMatch::stateOf(table.match())), m_scenario(m_state.definition->scenario),
          m_round(round)
    {
    }

    /// The same line if it is true. What it leaves unsaid of refusals and errors is that there are none.
    [[nodiscard]] QString corrected(const QString& line) const
    {
        QStringList facts;
        for (const QString& fact : line.split(" | "))
            facts << (fact.contains('@') ? figures(fact) : truthOf(fact.split(' ')).join(' '));
        if (!line.contains("refused") && events("refused") != "0")
            facts << "refused " + events("refused");
        if (!line.contains("error") && m_table.game().halt() != nullptr)
            facts << "error " + halt();
        else if (m_state.round != m_round)
            facts << QString("in round %1").arg(m_state.round);
        return facts.join(" | ");
    }

private:
    [[nodiscard]] QString idOfCard(int card) const { return QString::fromStdString(m_scenario.cards[card].id); }

    [[nodiscard]] QString halt() const
    {
        const Halt* halt = m_table.game().halt();
        return halt == nullptr ? QString("none") : QString::fromStdString(halt->cause.english());
    }

    [[nodiscard]] QString events(const QString& kind) const
    {
        return QString::number(std::ranges::count_if(m_table.game().log(), [&](const LogEntry& entry) {
            return entry.round == m_round && entry.kind->id == kind.toStdString();
        }));
    }

    [[nodiscard]] QString figure(const arena::Spot& spot) const
    {
        const Actor actor = actorOf(m_state, spot);
        const QString at = "@" + QString::fromStdString(cellText(m_state.cellOf(hexOf(m_state, spot))));
        if (actor.egg)
            return "(" + idOfCard(actor.card) + ")" + at;
        QString name = spot.unit == arena::none ? "[" + idOfCard(actor.card) + "]" : idOfCard(actor.card);
        if (actor.count > 1)
            name.prepend(QString("%1*").arg(actor.count));
        if (actor.seat != wildSeat && !arena::isHeroId(idOf(m_state, spot)))
            name += QString("/%1").arg(actor.seat);
        QStringList statuses;
        for (const arena::Mark& mark : marksOn(m_state, idOf(m_state, spot))) {
            if (mark.kind == arena::Mark::Kind::Status)
                statuses << "+" + idOfCard(mark.subject);
        }
        statuses.sort();
        return name + at + ":" + QString::number(healthOf(m_state, spot)) + statuses.join("");
    }

    [[nodiscard]] QString figures(const QString& claimed) const
    {
        QStringList found;
        for (const arena::Spot& spot : everyoneNear(m_state, noHex, arena::anyDistance, true))
            found << figure(spot);
        return std::ranges::is_permutation(found, claimed.split(' ')) ? claimed : found.join(' ');
    }

    [[nodiscard]] QStringList messages() const
    {
        QStringList texts;
        for (const LogEntry& entry : m_table.game().log()) {
            if (entry.round == m_round && entry.event.type == arena::EventType::Message)
                texts << QString::fromStdString(m_state.definition->texts[entry.event.detail]);
        }
        return texts;
    }

    [[nodiscard]] QStringList truthOf(const QStringList& claim) const
    {
        const QString& key = claim.front();
        QStringList truth{key};
        if (key == "said")
            return truth << messages();
        if (key == "refused" || key == "fired")
            return truth << events(key == "fired" ? "ability" : key);
        if (key == "events")
            return truth << claim[1] << events(claim[1]);
        if (key == "error")
            return truth << (halt().contains("“" + claim[1] + "”") ? claim[1] : halt());
        if (key == "counter") {
            const auto& names = m_state.definition->counters;
            const auto index = std::ranges::find(names, claim[1].toStdString()) - names.begin();
            return truth << claim[1] << QString::number(m_state.counters.at(index));
        }
        if (key == "tile") {
            const Cell cell{claim[1].section(',', 0, 0).toInt(), claim[1].section(',', 1).toInt()};
            const TileTypeIndex type = m_state.places[m_state.graph().hexAt(cell)].tileType;
            return truth << claim[1] << QString::fromStdString(std::string(tileTypeId(m_scenario.tileTypes, type)));
        }
        if (key == "result") {
            truth << std::string(nameOf(m_state.outcome.result)).c_str();
            for (const int seat : m_state.outcome.winningSeats())
                truth << QString::number(seat);
            return truth;
        }
        for (int seat = 1; seat < claim.size() && (key == "rad" || key == "anger"); ++seat)
            truth << QString::number(key == "rad" ? m_state.seats[seat].rad : m_state.seats[seat].anger);
        return truth.size() > 1 ? truth : QStringList{"no such fact"};
    }

    const ArenaTable& m_table;
    const arena::State& m_state;
    const Scenario& m_scenario;
    int m_round;
};

// Plays each game of plays/*.txt: see play_file.h.
class PlaysTest : public QObject {
    Q_OBJECT

    std::vector<Play> m_plays;

    static QString faultOf(Play play)
    {
        const bool varies = std::ranges::any_of(play.rounds, [](const auto& each) { return each.second.size() > 1; });
        std::map<int, QStringList> unseen = play.rounds;
        for (play.setup.seed = 1; play.setup.seed <= (varies ? 16U : 2U); ++play.setup.seed) {
            ArenaTable table(play.setup);
            for (const auto& [round, lines] : play.rounds) {
                const RoundFacts facts(table.to(round), round);
                const auto line =
                    std::ranges::find_if(lines, [&](const auto& one) { return facts.corrected(one) == one; });
                if (line == lines.end())
                    return QString("round %1: %2\n%3").arg(round).arg(facts.corrected(lines.front()), table.log());
                unseen[round].removeAll(*line);
            }
        }
        for (const auto& [round, lines] : unseen) {
            if (!lines.empty())
                return "no seed gives " + lines.front();
        }
        return unseen.empty() ? "it expects nothing" : "";
    }

private slots:
    void comesOutAsWritten_data()
    {
        const QDir folder(HEXWRIGHT_SOURCE_DIR "/tests/core/arena/plays");
        const auto textOfFile = [&](const QString& name) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
        };
        QTest::addColumn<int>("index");
        for (const QString& name : folder.entryList({"*.txt"})) {
            for (const Play& play : readPlays(textOfFile(name), textOfFile("common"))) {
                QTest::newRow(qPrintable(play.title)) << static_cast<int>(m_plays.size());
                m_plays.push_back(play);
            }
        }
    }

    void comesOutAsWritten()
    {
        QFETCH(int, index);
        QString fault;
        const QString error = errorOf([&] { fault = faultOf(m_plays[index]); });
        QVERIFY2(error.isEmpty() && fault.isEmpty(), qPrintable(error + fault));
    }
};

HEXWRIGHT_TEST(PlaysTest)
