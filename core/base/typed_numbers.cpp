#include "base/typed_numbers.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/typed_text.h"

#include <array>
#include <cmath>
#include <limits>

namespace hexwright {
namespace {

constexpr std::string_view typedFigures = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;
constexpr double secondsInAMinute = 60;
constexpr double secondsInAnHour = 3600;

/// In lower case, with one spelling of each blank, dash and sign, and without the words that lead up to a number.
std::string plainlyTyped(std::string_view text)
{
    using Respelling = std::pair<std::string_view, std::string_view>;
    static const std::vector<Respelling> respellings({{"\u00a0", " "},
                                                      {"\u202f", " "},
                                                      {"\u2009", " "},
                                                      {"−", "-"},
                                                      {"–", "-"},
                                                      {"—", "-"},
                                                      {"…", ".."},
                                                      {"...", ".."},
                                                      {"×", "x"},
                                                      {"’", "'"}});
    std::string plain;
    while (!text.empty()) {
        const auto found =
            std::ranges::find_if(respellings, [&](const Respelling& each) { return text.starts_with(each.first); });
        if (found == respellings.end())
            plain += lowered(text.front());
        else
            plain += found->second;
        text.remove_prefix(found == respellings.end() ? 1 : found->first.size());
    }
    std::string_view rest = withoutOuterBlanks(plain);
    for (const std::string_view lead : {"about", "ca.", "etwa", "~", "from", "von", "between", "zwischen"}) {
        if (rest.starts_with(lead))
            rest = withoutOuterBlanks(rest.substr(lead.size()));
    }
    return std::string(rest);
}

bool hasThreeFiguresAt(std::string_view text, std::size_t at)
{
    return std::min(text.find_first_not_of(typedFigures, at), text.size()) == at + 3;
}

/// Without what parts its thousands. A lone point or comma does so only in a number that has to be whole.
std::string withoutThousands(std::string_view digits, bool isWhole)
{
    const std::size_t first = digits.find_first_not_of(typedFigures);
    if (first == 0 || first > 3 || digits.front() == '0')
        return std::string(digits);
    const char mark = digits[first];
    std::string figures(digits.substr(0, first));
    std::string_view rest = digits.substr(first);
    for (; rest.starts_with(mark) && hasThreeFiguresAt(rest, 1); rest.remove_prefix(4))
        figures += rest.substr(1, 3);
    const bool mayBeFraction = digits.size() == first + 4 && (mark == '.' || mark == ',');
    if (rest.starts_with(mark) || std::string_view("., '").find(mark) == nowhere || (mayBeFraction && !isWhole))
        return std::string(digits);
    return figures.append(rest);
}

std::optional<double> valueOfDigits(std::string_view digits, bool isWhole)
{
    std::string figures = withoutThousands(digits, isWhole);
    const std::size_t mark = std::min(figures.find_first_of(".,"), figures.size());
    figures.erase(mark, 1);
    if (figures.empty() || figures.find_first_not_of(typedFigures) != nowhere)
        return std::nullopt;
    double value = 0;
    for (const char figure : figures)
        value = 10 * value + (figure - '0');
    return value / std::pow(10.0, static_cast<double>(figures.size() - mark));
}

/// "1h30" is {"1", "h"} and {"30", ""}.
struct TypedPart {
    std::string_view digits;
    std::string_view word;
};

std::vector<TypedPart> typedParts(std::string_view text)
{
    std::vector<TypedPart> parts;
    while (!text.empty()) {
        std::size_t end = text.find_first_not_of("0123456789.,");
        while (end < text.size() && (text[end] == ' ' || text[end] == '\'') && hasThreeFiguresAt(text, end + 1))
            end = text.find_first_not_of("0123456789.,", end + 1);
        end = std::min(end, text.size());
        const std::size_t next = std::min(text.find_first_of(typedFigures, end), text.size());
        const std::string_view word = withoutOuterBlanks(text.substr(end, next - end));
        parts.push_back({text.substr(0, end), word.substr(0, word.find_last_not_of(".,") + 1)});
        text.remove_prefix(next);
    }
    return parts;
}

struct UnitWords {
    TypedUnit unit;
    double size; ///< in seconds, for a time
    std::string_view words;
};

const UnitWords* unitOfWord(std::string_view word)
{
    static const std::vector<UnitWords> known({
        {TypedUnit::Seconds, secondsInAnHour, "|h|hr|hrs|hour|hours|std|stunde|stunden|"},
        {TypedUnit::Seconds, secondsInAMinute, "|m|min|mins|minute|minutes|minuten|'|"},
        {TypedUnit::Seconds, 1, "|s|sec|secs|second|seconds|sek|sekunde|sekunden|"},
        {TypedUnit::Percent, 1, "|%|percent|per cent|prozent|points|punkte|"},
        {TypedUnit::Millimetres, 1, "|mm|"},
        {TypedUnit::Millimetres, 10, "|cm|"},
        {TypedUnit::None, 1,
         "|x|round|rounds|runde|runden|turns|game|games|spiele|partien|hex|hexes|tiles|felder|seats|players|spieler|"
         "copies|px|pt|hp|ap|"},
    });
    const std::string sought = '|' + std::string(word) + '|';
    const auto found =
        std::ranges::find_if(known, [&](const UnitWords& each) { return each.words.find(sought) != nowhere; });
    return found == known.end() ? nullptr : &*found;
}

bool isLengthOfTime(TypedUnit unit)
{
    return unit == TypedUnit::Minutes || unit == TypedUnit::MinutesARound || unit == TypedUnit::Seconds;
}

/// Reads one number, which has been made plain.
class AmountReader {
public:
    /// `typed` is what messages quote.
    AmountReader(std::string_view typed, TypedUnit unit, bool isWhole)
        : m_typed(withoutOuterBlanks(typed)), m_unit(unit), m_isWhole(isWhole)
    {
    }

    [[nodiscard]] std::optional<double> read(std::string_view text) const
    {
        text = withoutOuterBlanks(text);
        const bool isNegative = text.starts_with('-');
        const std::vector<TypedPart> parts =
            typedParts(withoutOuterBlanks(text.substr(isNegative || text.starts_with('+') ? 1 : 0)));
        if (parts.empty())
            return std::nullopt;
        const std::optional<double> amount = amountOf(parts);
        return amount && isNegative ? std::optional(-*amount) : amount;
    }

    [[nodiscard]] std::optional<int> readInteger(std::string_view text) const
    {
        constexpr double roundingError = 1e-6;
        const std::optional<double> amount = read(text);
        const bool fits = amount && std::abs(*amount) <= std::numeric_limits<int>::max() &&
                          std::abs(*amount - std::round(*amount)) < roundingError;
        return fits ? std::optional(static_cast<int>(std::lround(*amount))) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<double> amountOf(std::span<const TypedPart> parts) const
    {
        const auto [digits, word] = parts.front();
        const std::optional<double> first = valueOfDigits(digits, m_isWhole);
        if (!first)
            return std::nullopt;
        if (parts.size() == 2 && (word == "e" || word == "e+" || word == "e-") && parts[1].word.empty()) {
            const std::optional<int> power = parseInteger<int>(parts[1].digits);
            const double base = valueOfDigits(digits, false).value_or(0);
            return power ? std::optional(base * std::pow(10.0, word == "e-" ? -*power : *power)) : std::nullopt;
        }
        if (parts.size() == 1 && word.empty())
            return m_unit == TypedUnit::Percent && m_isWhole && *first < 1 ? 100 * *first : *first;
        if (isLengthOfTime(m_unit)) {
            const std::optional<double> seconds = secondsOf(parts);
            return seconds ? std::optional(*seconds / bareSeconds()) : std::nullopt;
        }
        const std::optional<double> size = sizeOf(word);
        return size && parts.size() == 1 ? std::optional(*first * *size) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> sizeOf(std::string_view word) const
    {
        const UnitWords* named = unitOfWord(word);
        if (named == nullptr)
            return std::nullopt;
        if (named->unit != (isLengthOfTime(m_unit) ? TypedUnit::Seconds : m_unit))
            throw Error(Message::tr("“%1” is in a unit that does not fit here").arg(m_typed));
        return named->size;
    }

    [[nodiscard]] double bareSeconds() const { return m_unit == TypedUnit::Seconds ? 1 : secondsInAMinute; }

    /// What the first number of "1:30", "1:30 min" or "1:30:00" counts.
    [[nodiscard]] std::optional<double> sizeOnClock(std::span<const TypedPart> parts) const
    {
        if (!parts.back().word.empty())
            return sizeOf(parts.back().word);
        if (parts.size() == 2 && m_unit == TypedUnit::Minutes && valueOfDigits(parts[0].digits, false) >= 10) {
            throw Error(Message::tr("“%1” could be hours and minutes, or minutes and seconds; write “%1 h” or “%1 min”")
                            .arg(m_typed));
        }
        return parts.size() > 2 || m_unit == TypedUnit::Minutes ? secondsInAnHour : secondsInAMinute;
    }

    /// Each part counts something smaller than the one before: what it names, or else a sixtieth.
    [[nodiscard]] std::optional<double> secondsOf(std::span<const TypedPart> parts) const
    {
        const bool isClock = parts.front().word == ":";
        std::optional<double> size = isClock ? sizeOnClock(parts) : sizeOf(parts.front().word);
        double seconds = 0;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const auto [digits, word] = parts[index];
            const double before = size.value_or(0);
            if (index > 0)
                size = isClock || word.empty() ? std::optional(before / secondsInAMinute) : sizeOf(word);
            const std::optional<double> count = valueOfDigits(digits, m_isWhole && size < secondsInAnHour);
            if (!size || !count || *size < 1 || (index > 0 && *count * *size >= before) ||
                (isClock && (word == ":") == (index + 1 == parts.size())))
                return std::nullopt;
            seconds += *count * *size;
        }
        return seconds;
    }

    std::string_view m_typed;
    TypedUnit m_unit;
    bool m_isWhole;
};

using TypedHalves = std::pair<std::string_view, std::string_view>;

/// At the first of the words that it has. A dash at the start is a sign.
std::optional<TypedHalves> typedHalves(std::string_view text, std::initializer_list<std::string_view> words)
{
    for (const std::string_view word : words) {
        if (const std::size_t at = text.find(word, 1); at != nowhere)
            return TypedHalves(text.substr(0, at), text.substr(at + word.size()));
    }
    return std::nullopt;
}

std::optional<TypedHalves> endsOfTypedRange(std::string_view text)
{
    return typedHalves(text, {"..", "to", "bis", " and ", " und ", "-"});
}

/// Throws an Error if nothing has been typed, or no time where one is meant.
void refuseWhatIsNoAmount(std::string_view text, TypedUnit unit)
{
    if (text.empty())
        throw Error(Message::tr("a number is needed here"));
    if (isLengthOfTime(unit) && !typedDecimal(text, unit))
        throw Error(Message::tr("“%1” is not a length of time, such as 45, 45 min or 1h30").arg(text));
}

} // namespace

TypedUnit unitNamedIn(std::string_view label)
{
    const std::string plain = plainlyTyped(label);
    const auto names = [&](std::string_view word) { return plain.find(word) != nowhere; };
    if (names("%") || names("percent") || names("(points)"))
        return TypedUnit::Percent;
    if (names("minutes"))
        return names(" round") ? TypedUnit::MinutesARound : TypedUnit::Minutes;
    if (names("seconds") || names("(s)"))
        return TypedUnit::Seconds;
    return names("(mm)") ? TypedUnit::Millimetres : TypedUnit::None;
}

std::optional<double> typedDecimal(std::string_view text, TypedUnit unit)
{
    return AmountReader(text, unit, false).read(plainlyTyped(text));
}

std::optional<int> typedWhole(std::string_view text, TypedUnit unit)
{
    return AmountReader(text, unit, true).readInteger(plainlyTyped(text));
}

std::optional<std::pair<int, int>> typedRange(std::string_view text, TypedUnit unit)
{
    const std::string plain = plainlyTyped(text);
    const std::optional<TypedHalves> ends = endsOfTypedRange(plain);
    if (!ends)
        return std::nullopt;
    const AmountReader reader(text, unit, true);
    const std::optional<int> last = reader.readInteger(ends->second);
    if (!last)
        return std::nullopt;
    // The unit of "1-2 h" is that of both ends, but not that of "45-1h".
    const std::string lastWord(typedParts(withoutOuterBlanks(ends->second)).back().word);
    std::optional<int> first = reader.readInteger(std::string(ends->first) + lastWord);
    if (!first || *first > *last)
        first = reader.readInteger(ends->first);
    return first ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

std::optional<std::uint64_t> typedLargeNumber(std::string_view text)
{
    const std::string plain = plainlyTyped(text);
    return parseInteger<std::uint64_t>(withoutThousands(plain.substr(plain.starts_with('+') ? 1 : 0), true));
}

std::optional<std::pair<int, int>> typedSize(std::string_view text)
{
    const std::string plain = plainlyTyped(text);
    const std::optional<TypedHalves> sides = typedHalves(plain, {"by", "mal", "*", "x"});
    const std::optional<int> width = sides ? typedWhole(sides->first) : std::nullopt;
    const std::optional<int> height = sides ? typedWhole(sides->second) : std::nullopt;
    return width && height ? std::optional(std::pair(*width, *height)) : std::nullopt;
}

std::pair<std::string, std::string> rangeAndStep(std::string_view text)
{
    const std::string plain = plainlyTyped(text);
    const std::optional<TypedHalves> halves = typedHalves(plain, {"in steps of", "step", "by", "schritt", ":"});
    if (halves && endsOfTypedRange(halves->first))
        return {std::string(halves->first), std::string(halves->second)};
    return {std::string(text), "1"};
}

std::vector<std::string> typedList(std::string_view text)
{
    std::vector<std::string> items;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        const bool partsThousands = rest.starts_with(",0") && hasThreeFiguresAt(rest, 1);
        if (!rest.empty() && rest.front() != ';' && (rest.front() != ',' || partsThousands))
            continue;
        if (const std::string_view item = withoutOuterBlanks(text.substr(begin, at - begin)); !item.empty())
            items.emplace_back(item);
        begin = at + 1;
    }
    return items;
}

int readWhole(std::string_view text, int min, int max, TypedUnit unit)
{
    text = withoutOuterBlanks(text);
    if (const std::optional<int> number = typedWhole(text, unit); number && *number >= min && *number <= max)
        return *number;
    refuseWhatIsNoAmount(text, unit);
    Message cause = Message::tr("“%1” is not a whole number from %2 to %3");
    if (isLengthOfTime(unit)) {
        cause = unit == TypedUnit::Seconds ? Message::tr("“%1” is not a whole number of seconds from %2 to %3")
                                           : Message::tr("“%1” is not a whole number of minutes from %2 to %3");
    }
    throw Error(std::move(cause).arg(text).arg(min).arg(max));
}

double readDecimal(std::string_view text, double min, double max, TypedUnit unit)
{
    text = withoutOuterBlanks(text);
    if (const std::optional<double> number = typedDecimal(text, unit); number && *number >= min && *number <= max)
        return *number;
    refuseWhatIsNoAmount(text, unit);
    throw Error(
        Message::tr("“%1” is not a number from %2 to %3").arg(text).arg(shownDecimal(min)).arg(shownDecimal(max)));
}

std::string shownDecimal(double number)
{
    constexpr double finest = 1e6;
    std::array<char, std::numeric_limits<double>::max_exponent10 + 16> digits{};
    // Adding 0 drops the sign of -0.
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                         std::round(number * finest) / finest + 0.0, std::chars_format::fixed)
                               .ptr};
}

} // namespace hexwright
