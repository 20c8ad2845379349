#include "formats/cards/effect_text.h"

#include "base/word_lists.h"
#include "model/card_fields.h"
#include "model/effect_kinds.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/scenario_version.h"
#include "table/table.h"

#include <QRegularExpression>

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

struct TermReader {
    std::string_view text;
    int min;
    int max;

    void operator()(int& number) const { number = wholeNumberIn(text, min, max); }
    void operator()(std::optional<int>& number) const { (*this)(number.emplace()); }
    void operator()(Amount& amount) const { (*this)(amount.emplace<int>()); }
    void operator()(auto& /*onlyInSentences*/) const {}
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
    std::string operator()(const Amount& amount) const { return std::to_string(std::get<int>(amount)); }
    std::string operator()(const auto& /*onlyInSentences*/) const { return {}; }
    std::string operator()(Stat stat) const { return std::string(nameOf(stat)); }
    std::string operator()(const std::optional<Cell>& cell) const { return cellText(cell.value_or(Cell{})); }
    std::string operator()(const std::string& words) const
    {
        static const QRegularExpression plain(R"(\A[\p{L}\p{N}_.-]+\z)");
        return plain.match(qstring(words)).hasMatch() ? words : jsonText(words);
    }
};

/// Those without a key come first.
const Parameters<Effect>& effectTerms()
{
    static const Parameters<Effect> terms = [] {
        Parameters<Effect> all = movedToFront(writtenEffectParameters(), &Parameter<Effect>::isKeyless);
        std::erase_if(all, [](const Parameter<Effect>& each) { return !isOfVersionOne(each); });
        return all;
    }();
    return terms;
}

/// Of the `known` parameters, only the thing's `own` may go without their keys.
template <typename Thing>
void readTerms(Thing& thing, std::span<const Term> terms, const Parameters<Thing>& known, const Parameters<Thing>& own)
{
    auto keyless = known.begin();
    const auto nextKeyless = [&](const Term& term) {
        keyless = std::find_if(keyless, known.end(), [&](const auto& each) {
            return each.isKeyless && findParameter(own, each.id) != nullptr;
        });
        if (keyless == known.end())
            throw Error(Message::tr("“%1” is a word too many; text of several words needs quotes").arg(term.value));
        return keyless++;
    };
    for (const Term& term : terms) {
        const auto hasKey = [&](const auto& each) { return sameIgnoringCase(each.id, term.key); };
        const auto parameter = term.key.empty() ? nextKeyless(term) : std::ranges::find_if(known, hasKey);
        if (parameter == known.end()) {
            std::vector<std::string_view> keys(known.size());
            std::ranges::transform(known, keys.begin(), &Parameter<Thing>::id);
            throw Error(Message::tr("“%1” is not one of %2").arg(term.key).arg(joined(keys)));
        }
        parameter->visit(thing, TermReader{term.value, parameter->min, parameter->max});
    }
}

/// Each with a space before it.
template <typename Thing>
std::string termsText(const Thing& thing, const Parameters<Thing>& known, const Parameters<Thing>& own)
{
    std::string text;
    for (const Parameter<Thing>& parameter : known) {
        const bool isOwn = findParameter(own, parameter.id) != nullptr;
        const bool isKeyless = isOwn && parameter.isKeyless;
        if (parameter.isSetIn(thing) || (isOwn && parameter.presence == Presence::Stated) ||
            (isKeyless && !parameter.template holds<std::string>()))
            text += (isKeyless ? " " : ' ' + std::string(parameter.id) + '=') + parameter.visit(thing, TermWriter());
    }
    return text;
}

} // namespace

std::string effectsText(const std::vector<Effect>& effects, const Glossary& glossary)
{
    if (!std::ranges::all_of(effects, [](const Effect& effect) { return isOfVersionOne(effect); }))
        return textOf(effects, glossary);
    std::string text;
    for (const Effect& effect : effects) {
        text.append(text.empty() ? "" : "; ").append(nameOf(effect.kind));
        text += termsText(effect, effectTerms(), specOf(effect.kind).parameters);
    }
    return text;
}

std::vector<Effect> effectsOfText(std::string_view text)
{
    static constexpr auto kinds = namesOf(EffectKind{});
    const std::span<const std::string_view> shortKinds(kinds.data(), static_cast<std::size_t>(EffectKind::Win) + 1);
    std::vector<Effect> effects;
    for (const Clause& clause : clausesIn(text)) {
        const Term& first = clause.front();
        const std::string kind = first.key.empty() ? first.value : first.key + '=' + first.value;
        if (std::ranges::none_of(shortKinds, [&](std::string_view each) { return sameIgnoringCase(each, kind); }))
            throw Error(Message::tr("“%1” is not one of %2").arg(kind).arg(joined(shortKinds)));
        Effect effect{keywordIn<EffectKind>(kind)};
        readTerms(effect, std::span(clause).subspan(1), effectTerms(), specOf(effect.kind).parameters);
        effects.push_back(std::move(effect));
    }
    return effects;
}

bool isSentenceOfEffects(std::string_view text)
{
    try {
        effectsOfText(text);
        return false;
    } catch (const Error&) {
        return looksLikeEffects(text);
    }
}

std::string tempersText(const std::vector<Temper>& tempers)
{
    std::string text;
    for (const Temper& temper : tempers)
        text.append(text.empty() ? "" : "; ").append(termsText(temper, temperParameters(), temperParameters()), 1);
    return text;
}

std::vector<Temper> tempersOfText(std::string_view text)
{
    std::vector<Temper> tempers;
    for (const Clause& clause : clausesIn(text))
        readTerms(tempers.emplace_back(), clause, temperParameters(), temperParameters());
    return tempers;
}

} // namespace hexwright
