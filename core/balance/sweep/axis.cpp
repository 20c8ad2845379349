#include "balance/sweep/axis.h"

#include "base/spelling.h"
#include "base/typed_text.h"
#include "catalog/catalog.h"
#include "edit/board_size.h"
#include "edit/named_numbers.h"
#include "edit/names.h"
#include "model/limits.h"
#include "model/typed_values.h"

namespace hexwright::balance {
namespace {

/// In the order of AxisKind.
constexpr auto boardAxes = std::to_array<std::string_view>({"grow", "size", "width", "height", "seats", "heroes"});

/// Without the empty ones.
std::vector<std::string> piecesOfText(std::string_view text, char separator)
{
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (const std::string_view piece = withoutOuterBlanks(text.substr(0, end)); !piece.empty())
            pieces.emplace_back(piece);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

/// Of "5", "-2..4" or "10..50:10". A range may fall.
std::vector<int> numbersIn(std::string_view text, int min, int max, TypedUnit unit = TypedUnit::None)
{
    const auto [ends, stepText] = rangeAndStep(text);
    const std::optional<int> only = typedWhole(ends, unit);
    const auto range = only ? std::optional(std::pair(*only, *only)) : typedRange(ends, unit);
    const std::optional<int> step = typedWhole(stepText, unit);
    if (!range || !step || *step == 0)
        throw Error(Message::tr("“%1” is not a whole number, or a range such as 1-5 or 10-50 by 10").arg(text));
    const auto [first, last] = *range;
    for (const int end : {first, last}) {
        if (end < min || end > max)
            throw Error(Message::tr("%1 is not from %2 to %3").arg(end).arg(min).arg(max));
    }
    const std::int64_t stride = std::abs(std::int64_t{*step}) * (last < first ? -1 : 1);
    const std::int64_t count = (std::int64_t{last} - first) / stride + 1;
    checkPointCount(count);
    std::vector<int> numbers(count);
    for (std::int64_t index = 0; index < count; ++index)
        numbers[index] = static_cast<int>(first + index * stride);
    return numbers;
}

/// Letter case counts only where two names differ in nothing else. `unknown` has a place for the name.
std::size_t indexOfName(std::string_view typed, std::span<const std::string_view> known, Message unknown)
{
    auto found = std::ranges::find(known, typed);
    if (found == known.end())
        found = std::ranges::find_if(known, [&](std::string_view name) { return sameIgnoringCase(name, typed); });
    if (found != known.end())
        return found - known.begin();
    throw unknownName(std::move(unknown).arg(typed), typed, known);
}

using Values = std::vector<std::string>;
using ReadValues = std::function<Values(const std::string& item)>;

ReadValues numberReader(int min, int max, TypedUnit unit = TypedUnit::None)
{
    return [=](const std::string& item) {
        Values values;
        for (const int number : numbersIn(item, min, max, unit))
            values.push_back(std::to_string(number));
        return values;
    };
}

Values sizesIn(const std::string& item, const generate::SizePresets& presets)
{
    std::vector<std::string_view> names(presets.size());
    std::ranges::transform(presets, names.begin(), &generate::SizePreset::name);
    if (std::ranges::any_of(names, [&](std::string_view name) { return sameIgnoringCase(name, item); }) ||
        (!sameIgnoringCase(item, "all") && item.find_first_of("0123456789") != 0))
        return {std::string(names[indexOfName(item, names, Message::tr("there is no size “%1”"))])};
    if (sameIgnoringCase(item, "all"))
        return {names.begin(), names.end()};
    if (typedSize(item)) {
        generate::Recipe recipe;
        setSize(recipe, item, presets);
        return {sizeText(recipe)};
    }
    Values squares;
    for (const int side : numbersIn(item, 1, limits::mapSide))
        squares.push_back(generate::sizeText({.width = side, .height = side}));
    return squares;
}

Values boardSizesIn(const std::string& item, const Scenario& scenario)
{
    if (!typedRange(rangeAndStep(item).first)) {
        const BoardSize size = readBoardSize(item, scenario);
        checkBoardSize(scenario, size);
        return {boardSizeText(size)};
    }
    Values sizes;
    for (const int side : numbersIn(item, 1, longestSideOf(scenario)))
        sizes.push_back(boardSizeText(boardSizeOfSide(scenario, side)));
    return sizes;
}

Values pairingsIn(const std::string& item, const Scenario& scenario)
{
    std::vector<std::string_view> heroes;
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Hero)
            heroes.emplace_back(card.id);
    }
    if (heroes.empty())
        throw Error(Message::tr("the scenario has no heroes"));
    Values pairings;
    if (sameIgnoringCase(item, "all")) {
        checkPointCount(std::ssize(heroes) * std::ssize(heroes));
        for (const std::string_view first : heroes) {
            for (const std::string_view second : heroes)
                pairings.push_back(std::string(first).append("+").append(second));
        }
        return pairings;
    }
    for (const std::string& hero : heroesOfPairing(item)) {
        (pairings.empty() ? pairings.emplace_back() : pairings.back() += '+')
            .append(heroes[indexOfName(hero, heroes, Message::tr("there is no hero “%1”"))]);
    }
    return pairings;
}

ReadValues optionReader(const OptionSpec& option)
{
    if (std::holds_alternative<std::int64_t>(option.defaultValue))
        return numberReader(option.min, option.max, unitOfOption(option));
    return [&option](const std::string& item) {
        if (!sameIgnoringCase(item, "all"))
            return Values{optionText(option.parse(item))};
        return option.choices.empty() ? Values{"false", "true"} : Values(option.choices.begin(), option.choices.end());
    };
}

/// Also spells `id` as the scenario does.
ReadValues readerOfAxis(const Scenario& scenario, const generate::SizePresets& presets, std::string& id)
{
    if (id.find('.') != std::string::npos) {
        const NamedNumber number = numberAt(scenario, id);
        id = number.path;
        return numberReader(number.min, number.max, unitNamedIn(number.title.english()));
    }
    const std::span<const OptionSpec> options = scenario.rules->options;
    std::vector<std::string_view> names(boardAxes.begin(), boardAxes.end());
    const bool sized = hasBoardSize(scenario);
    std::erase_if(names, [&](std::string_view name) {
        return sized ? name == "seats" || (name == "heroes" && scenario.rules->ownKindAs(CardKind::Hero) == nullptr)
                     : name == "width" || name == "height";
    });
    const std::size_t firstOption = names.size();
    std::ranges::transform(options, std::back_inserter(names), &OptionSpec::id);
    const std::size_t index =
        indexOfName(id, names, Message::tr("“%1” is neither an axis nor a card’s number, such as CARD.hp"));
    id = names[index];
    switch (SweepAxis{id}.kind()) {
    case AxisKind::Grow: return numberReader(-limits::mapSide / 2, limits::mapSide / 2);
    case AxisKind::Size:
        return [&, sized](const std::string& item) {
            return sized ? boardSizesIn(item, scenario) : sizesIn(item, presets);
        };
    case AxisKind::Width:
    case AxisKind::Height: return numberReader(1, longestSideOf(scenario));
    case AxisKind::Seats: return numberReader(1, limits::seats);
    case AxisKind::Heroes: return [&scenario](const std::string& item) { return pairingsIn(item, scenario); };
    default: return optionReader(options[index - firstOption]);
    }
}

} // namespace

void checkPointCount(std::int64_t count)
{
    if (count > mostPoints)
        throw Error(
            Message::tr("that makes at least %1 variations, and a sweep can have %2").arg(count).arg(mostPoints));
}

AxisKind SweepAxis::kind() const
{
    if (const auto* const found = std::ranges::find(boardAxes, id); found != boardAxes.end())
        return static_cast<AxisKind>(found - boardAxes.begin());
    return id.find('.') == std::string::npos ? AxisKind::Option : AxisKind::CardNumber;
}

SweepAxis readAxis(const Scenario& scenario, const generate::SizePresets& presets, std::string_view id,
                   std::string_view values)
try {
    SweepAxis axis{std::string(withoutOuterBlanks(id))};
    const ReadValues read = readerOfAxis(scenario, presets, axis.id);
    for (const std::string& item : typedList(values)) {
        for (std::string& value : read(item)) {
            if (std::ranges::find(axis.values, value) == axis.values.end())
                axis.values.push_back(std::move(value));
        }
        checkPointCount(std::ssize(axis.values));
    }
    if (axis.values.empty())
        throw Error(Message::tr("it has no values; give some such as 1, 2, 5 or 1-5"));
    return axis;
} catch (const Error& error) {
    throw Error(error.diagnostic().cause, Message::tr("axis %1").arg(withoutOuterBlanks(id)));
}

std::vector<std::string> heroesOfPairing(std::string_view pairing)
{
    return piecesOfText(pairing, '+');
}

std::vector<std::string> heroesVariedBy(std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos ||
        !sameIgnoringCase(withoutOuterBlanks(assignment.substr(0, equals)), "heroes"))
        return {};
    std::string values(assignment.substr(equals + 1));
    std::ranges::replace(values, ',', '+');
    return heroesOfPairing(values);
}

} // namespace hexwright::balance
