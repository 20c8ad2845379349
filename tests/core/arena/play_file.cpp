#include "play_file.h"

#include "base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace hexwright {
namespace {

QJsonObject objectOfBareKeys(QString keys)
{
    static const QRegularExpression word(R"(\b(?!true\b|false\b)([A-Za-z]+))");
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(("{" + keys.replace(word, "\"\\1\"") + "}").toUtf8(), &error);
    if (document.isNull())
        throw Error(Message::verbatim((error.errorString() + ": " + keys).toStdString()));
    return document.object();
}

QJsonObject abilityOfLine(const QString& words)
{
    if (!words.contains(" -> "))
        return abilityOfLine("on: always -> trait, trait: " + words);
    QStringList effects;
    for (const QString& effect : words.section(" -> ", 1).split("; "))
        effects << "{do: " + (effect.startsWith("say ") ? "message, text: " + effect.mid(4) : effect) + "}";
    return objectOfBareKeys(words.section(" -> ", 0, 0) + ", effects: [" + effects.join(", ") + "]");
}

class PlayReader {
public:
    Play read(const QString& text, const QString& common)
    {
        for (const auto& card :
             QJsonDocument::fromJson(QByteArray::fromStdString(std::string(commonCards)).replace('\'', '"')).array())
            m_holders[card.toObject()["id"].toString()] = card.toObject();
        for (const QString& line : common.split('\n', Qt::SkipEmptyParts)) {
            if (text.contains(line.section(' ', 0, 0)))
                readLine(line);
        }
        const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
        m_play.title = lines.front();
        for (const QString& line : lines.mid(1))
            readLine(line);

        for (auto& [id, holder] : m_holders) {
            holder["id"] = id;
            append(m_scenario, holder.contains("behavesAs") ? "tileTypes" : "cards", holder);
        }
        m_play.setup.json = QJsonDocument(m_scenario).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
        return m_play;
    }

private:
    static void append(QJsonObject& to, const QString& key, const QJsonObject& item)
    {
        QJsonArray list = to[key].toArray();
        list << item;
        to[key] = list;
    }

    static void overlay(QJsonObject& to, const QJsonObject& fields)
    {
        for (const QString& key : fields.keys())
            to[key] = fields[key];
    }

    void readLine(const QString& line)
    {
        static const QRegularExpression bareValue(R"((?<=[=\[,])(?!true)([A-Za-z]+))");
        const QString first = line.section(' ', 0, 0);
        const QString second = line.section(' ', 1, 1);
        QString rest = line.section(' ', 1);
        if (first == "map") {
            m_play.setup.rows.clear();
            for (const QString& row : rest.split('/'))
                m_play.setup.rows.push_back(row.toStdString());
        } else if (first == "pieces") {
            m_play.setup.pieces = rest.replace(bareValue, "'\\1'").toStdString();
        } else if (first == "with") {
            overlay(m_scenario, objectOfBareKeys(rest));
        } else if (first == "round") {
            m_play.rounds[second.chopped(1).toInt()] << line.section(' ', 2);
        } else if (second == "is") {
            overlay(m_holders[first], objectOfBareKeys(line.section(' ', 2)));
        } else if (second == "has") {
            const auto position = static_cast<int>(m_holders[first]["abilities"].toArray().size());
            QJsonObject ability{{"name", QString(QChar('a' + position))}};
            overlay(ability, abilityOfLine(line.section(' ', 2)));
            append(m_holders[first], "abilities", ability);
        } else {
            m_play.setup.script.push_back(line.toStdString());
        }
    }

    Play m_play{.setup = TableSetup{.rows = {"......."}}};
    QJsonObject m_scenario;
    std::map<QString, QJsonObject> m_holders;
};

} // namespace

std::vector<Play> readPlays(const QString& text, const QString& common)
{
    std::vector<Play> plays;
    for (const QString& one : ("\n" + text).split("\n# ", Qt::SkipEmptyParts))
        plays.push_back(PlayReader().read(one, common));
    return plays;
}

} // namespace hexwright
