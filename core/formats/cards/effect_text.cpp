#include "formats/cards/effect_text.h"

#include "model/limits.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "table/table.h"

#include <QRegularExpression>

#include <variant>

namespace hexwright {
namespace {

/// "rounds=3", or a value without a key.
struct Term {
    std::string key;
    std::string value;
};

using Clause = std::vector<Term>;

std::string unquotedValue(const QString& value)
{
    if (value.startsWith('"'))
        return readOwnJson(value.toStdString(), [](const JsonValue& json) { return std::string(json.text()); });
    // Spreadsheets curl the quotes that one types.
    return (value.startsWith(u'“') || value.startsWith(u'„') ? value.sliced(1).chopped(1) : value).toStdString();
}

std::vector<Clause> clausesIn(std::string_view text)
{
    static const QRegularExpression token(
        R"re(\G\h*+(?:([;\r\n])|(?:(\w++)\h*=\h*)?("(?:[^"\\]++|\\.)*+"|[“„][^“”]*+[“”]|[^\s\h;"“„=]++)))re");
    const QString whole = qstring(text).trimmed();
    std::vector<Clause> clauses(1);
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(whole)) {
        end = match.capturedEnd();
        if (match.hasCaptured(1))
            clauses.emplace_back();
        else
            clauses.back().push_back({match.captured(2).toStdString(), unquotedValue(match.captured(3))});
    }
    if (end < whole.size())
        throw Error(Message::tr("“%1” has a stray = or quote").arg(text));
    std::erase_if(clauses, [](const Clause& clause) { return clause.empty(); });
    return clauses;
}

template <typename Enum>
Enum keywordIn(std::string_view word)
{
    if (const auto value = fromName<Enum>(word))
        return *value;
    throw Error(Message::tr("“%1” is not one of %2").arg(word).arg(joined(namesOf(Enum{}))));
}

struct TermReader {
    std::string_view text;
    int min;

    void operator()(int& number) const { number = wholeNumberIn(text, min, limits::number); }
    void operator()(std::optional<int>& number) const { (*this)(number.emplace()); }
    void operator()(std::string& words) const { words = text; }
    void operator()(Stat& stat) const { stat = keywordIn<Stat>(text); }
    void operator()(std::optional<Cell>& cell) const
    {
        const std::size_t comma = text.find(',');
        if (comma == std::string_view::npos)
            throw Error(Message::tr("“%1” is not a hex such as 4,5").arg(text));
        cell = {wholeNumberIn(text.substr(0, comma), -limits::coordinate, limits::coordinate),
                wholeNumberIn(text.substr(comma + 1), -limits::coordinate, limits::coordinate)};
    }
};

struct TermWriter {
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(const std::optional<int>& number) const { return std::to_string(number.value_or(0)); }
    std::string operator()(Stat stat) const { return std::string(nameOf(stat)); }
    std::string operator()(const std::optional<Cell>& cell) const { return cellText(cell.value_or(Cell{})); }
    std::string operator()(const std::string& words) const
    {
        static const QRegularExpression plain(R"(\A[\p{L}\p{N}_.-]+\z)");
        return plain.match(qstring(words)).hasMatch() ? words : jsonText(words);
    }
};

template <typename Thing>
struct Slot {
    std::string_view key;
    std::variant<int Thing::*, std::optional<int> Thing::*, std::string Thing::*, Stat Thing::*,
                 std::optional<Cell> Thing::*>
        member;
    int min = 0;
};

constexpr auto effectSlots = std::to_array<Slot<Effect>>({{"stat", &Effect::stat},
                                                          {"amount", &Effect::amount, -limits::number},
                                                          {"card", &Effect::card},
                                                          {"type", &Effect::type},
                                                          {"text", &Effect::text},
                                                          {"rounds", &Effect::rounds},
                                                          {"point", &Effect::point},
                                                          {"lane", &Effect::lane},
                                                          {"genus", &Effect::genus},
                                                          {"count", &Effect::count},
                                                          {"at", &Effect::at}});

constexpr auto temperSlots = std::to_array<Slot<Temper>>({{"name", &Temper::name},
                                                          {"anger", &Temper::anger},
                                                          {"hp", &Temper::hp, -limits::number},
                                                          {"ap", &Temper::ap, -limits::number},
                                                          {"damage", &Temper::damage, -limits::number}});

using BareKeys = std::vector<std::string_view>;

/// The slots whose values need no key, in their order.
BareKeys bareKeysOf(EffectKind kind)
{
    using enum EffectKind;
    switch (kind) {
    case Damage:
    case Heal:
    case Rad: return {"amount"};
    case Bonus: return {"stat", "amount"};
    case Spawn:
    case Breeder:
    case Evolve: return {"card"};
    case Tile: return {"type"};
    case Message: return {"text"};
    case Win: break;
    }
    return {};
}

template <typename Thing, std::size_t Count>
void readTerms(Thing& thing, std::span<const Term> terms, const std::array<Slot<Thing>, Count>& known,
               const BareKeys& bare)
{
    std::size_t bareTaken = 0;
    for (const Term& term : terms) {
        if (term.key.empty() && bareTaken == bare.size())
            throw Error(Message::tr("“%1” is a word too many; text of several words needs quotes").arg(term.value));
        const std::string_view key = term.key.empty() ? bare[bareTaken++] : std::string_view(term.key);
        const auto slot =
            std::ranges::find_if(known, [&](const auto& each) { return sameIgnoringCase(each.key, key); });
        if (slot == known.end()) {
            std::array<std::string_view, Count> keys;
            std::ranges::transform(known, keys.begin(), &Slot<Thing>::key);
            throw Error(Message::tr("“%1” is not one of %2").arg(key).arg(joined(keys)));
        }
        std::visit([&](auto member) { TermReader{term.value, slot->min}(thing.*member); }, slot->member);
    }
}

/// Each with a space before it.
template <typename Thing, std::size_t Count>
std::string termsText(const Thing& thing, const std::array<Slot<Thing>, Count>& known, const BareKeys& bare)
{
    static const Thing blank;
    std::string text;
    for (const Slot<Thing>& slot : known) {
        const bool isBare = std::ranges::count(bare, slot.key) > 0;
        const bool isSet = std::visit([&](auto member) { return thing.*member != blank.*member; }, slot.member);
        const bool isText = std::holds_alternative<std::string Thing::*>(slot.member);
        if (!isSet && !(isBare && !isText) && slot.key != "anger")
            continue;
        text += isBare ? " " : ' ' + std::string(slot.key) + '=';
        text += std::visit([&](auto member) { return TermWriter()(thing.*member); }, slot.member);
    }
    return text;
}

} // namespace

std::string effectsText(const std::vector<Effect>& effects)
{
    std::string text;
    for (const Effect& effect : effects) {
        text.append(text.empty() ? "" : "; ").append(nameOf(effect.kind));
        text += termsText(effect, effectSlots, bareKeysOf(effect.kind));
    }
    return text;
}

std::vector<Effect> effectsOfText(std::string_view text)
{
    std::vector<Effect> effects;
    for (const Clause& clause : clausesIn(text)) {
        const Term& first = clause.front();
        Effect effect{keywordIn<EffectKind>(first.key.empty() ? first.value : first.key + '=' + first.value)};
        readTerms(effect, std::span(clause).subspan(1), effectSlots, bareKeysOf(effect.kind));
        effects.push_back(std::move(effect));
    }
    return effects;
}

std::string tempersText(const std::vector<Temper>& tempers)
{
    std::string text;
    for (const Temper& temper : tempers)
        text.append(text.empty() ? "" : "; ").append(termsText(temper, temperSlots, {"name"}), 1);
    return text;
}

std::vector<Temper> tempersOfText(std::string_view text)
{
    std::vector<Temper> tempers;
    for (const Clause& clause : clausesIn(text))
        readTerms(tempers.emplace_back(), clause, temperSlots, {"name"});
    return tempers;
}

} // namespace hexwright
