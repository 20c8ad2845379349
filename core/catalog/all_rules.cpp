#include "catalog/all_rules.h"

namespace hexwright {

#define HEXWRIGHT_RULES(folder)                                                                                        \
    namespace folder {                                                                                                 \
    GameType gameType();                                                                                               \
    }
#include "rules/rules_list.h"

std::span<const Rules> allRules()
{
    static const std::vector<GameType> types{
#define HEXWRIGHT_RULES(folder) folder::gameType(),
#include "rules/rules_list.h"
    };
    static const std::vector<Rules> all = [] {
        std::vector<Rules> handles(types.begin(), types.end());
        handles.emplace_back();
        return handles;
    }();
    return all;
}

std::vector<std::string_view> namesOfAllRules()
{
    std::vector<std::string_view> names;
    for (const Rules rules : allRules())
        names.push_back(rules->name);
    return names;
}

Rules defaultRules()
{
    return allRules().front();
}

std::optional<Rules> findRules(std::string_view name)
{
    for (const Rules rules : allRules()) {
        if (sameIgnoringCase(rules->name, name))
            return rules;
    }
    return std::nullopt;
}

Rules rulesNamed(std::string_view name)
{
    if (const std::optional<Rules> rules = findRules(name))
        return *rules;
    throw Error(Message::tr("“%1” is not one of %2").arg(name).arg(joined(namesOfAllRules())));
}

Message titlesOfRules(bool (*fits)(Rules), const Message& lastTwo)
{
    Message titles;
    auto left = std::ranges::count_if(allRules(), fits);
    for (const Rules rules : allRules()) {
        if (!fits(rules))
            continue;
        Message pattern = --left == 0 ? lastTwo : Message::tr("%1, %2");
        titles = titles.empty() ? rules->title : std::move(pattern).arg(titles).arg(rules->title);
    }
    return titles;
}

} // namespace hexwright
