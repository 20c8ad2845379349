#pragma once

#include "base/enum_names.h"
#include "base/error.h"
#include "model/option.h"

#include <algorithm>

namespace hexwright {

/// An option that is a member of the struct `Values`, and has that member's default.
template <typename Values>
struct MemberOption {
    OptionSpec spec;
    std::function<OptionValue(const Values&)> load;
    std::function<void(Values&, const OptionValue&)> store;
};

template <typename Values>
MemberOption<Values> numberOption(std::string_view id, int Values::* member, std::pair<int, int> range, Message title,
                                  Message help)
{
    const auto load = [member](const Values& from) { return OptionValue(std::int64_t{from.*member}); };
    return {OptionSpec{id, load({}), std::move(title), std::move(help), range.first, range.second}, load,
            [member](Values& to, const OptionValue& value) {
                to.*member = static_cast<int>(std::get<std::int64_t>(value));
            }};
}

template <typename Values>
MemberOption<Values> switchOption(std::string_view id, bool Values::* member, Message title, Message help)
{
    const auto load = [member](const Values& from) { return OptionValue(from.*member); };
    return {OptionSpec{id, load({}), std::move(title), std::move(help)}, load,
            [member](Values& to, const OptionValue& value) { to.*member = std::get<bool>(value); }};
}

/// `words` are the names of the enum that are allowed.
template <typename Values, typename Enum>
MemberOption<Values> choiceOption(std::string_view id, Enum Values::* member, std::span<const std::string_view> words,
                                  std::vector<Message> wordTitles, Message title, Message help)
{
    const auto load = [member](const Values& from) { return OptionValue(std::string(nameOf(from.*member))); };
    return {OptionSpec{id, load({}), std::move(title), std::move(help), 0, 0, words, std::move(wordTitles)}, load,
            [member](Values& to, const OptionValue& value) { to.*member = *fromName<Enum>(optionText(value)); }};
}

/// The id of a card of the OwnKind `kind`, or nothing.
template <typename Values>
MemberOption<Values> cardOption(std::string_view id, std::string Values::* member, std::string_view kind, Message title,
                                Message help)
{
    const auto load = [member](const Values& from) { return OptionValue(from.*member); };
    return {OptionSpec{id, load({}), std::move(title), std::move(help), 0, 0, {}, {}, false, kind}, load,
            [member](Values& to, const OptionValue& value) { to.*member = optionText(value); }};
}

/// All the options of one struct, or all the stats of one kind of card.
template <typename Values>
struct OptionTable {
    OptionTable(std::initializer_list<MemberOption<Values>> options) : rows(options)
    {
        std::ranges::transform(rows, std::back_inserter(specs), &MemberOption<Values>::spec);
    }

    /// Throws an Error for a value that its option refuses.
    [[nodiscard]] Values read(const Options& options) const
    {
        Values values;
        for (const MemberOption<Values>& row : rows)
            row.store(values, row.spec.valueIn(options));
        return values;
    }

    /// Such a value leaves the default, so that work can go on while a finding reports it.
    [[nodiscard]] Values readUsable(const Options& options) const
    {
        Values values;
        for (const MemberOption<Values>& row : rows) {
            try {
                row.store(values, row.spec.valueIn(options));
            } catch (const Error&) {
                continue;
            }
        }
        return values;
    }

    std::vector<MemberOption<Values>> rows;
    std::vector<OptionSpec> specs;
};

} // namespace hexwright
