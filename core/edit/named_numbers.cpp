#include "edit/named_numbers.h"

#include "base/spelling.h"
#include "edit/names.h"
#include "model/card_fields.h"
#include "model/game_type.h"
#include "model/parameter_walk.h"

namespace hexwright {
namespace {

/// In lower case, with a hyphen for whatever a shell, a list or a path would take amiss.
std::string pathWordOf(std::string_view name)
{
    std::string word;
    for (std::size_t at = 0; at < name.size(); ++at) {
        constexpr std::string_view curlyApostrophe = "’";
        const char letter = lowered(name[at]);
        if (name.substr(at).starts_with(curlyApostrophe))
            at += curlyApostrophe.size() - 1;
        else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                 static_cast<unsigned char>(letter) > 127)
            word += letter;
        else if (letter != '\'' && !word.empty() && word.back() != '-')
            word += '-';
    }
    if (word.ends_with('-'))
        word.pop_back();
    return word;
}

/// The same for all ways to type it.
std::string spellingOfPath(std::string_view path)
{
    std::string letters = pathWordOf(path);
    std::erase(letters, '-');
    return letters;
}

/// One step of a path, and the way to it.
class PathStep {
public:
    PathStep(std::string start, Message words) : path(std::move(start)), title(std::move(words)) {}

    /// The second of a name has a 2 after it. A last step may share its name with one that leads on.
    PathStep next(std::string name, Message words, bool isLast = false)
    {
        const std::string spelling = (isLast ? "=" : ".") + spellingOfPath(name);
        int& number = m_taken[spelling];
        ++number;
        // An ability may be called "Blast 2".
        while (number > 1 && !m_taken.emplace(spelling + std::to_string(number), 1).second)
            ++number;
        if (number > 1) {
            name += std::to_string(number);
            words = words.empty() ? words : Message::tr("%1 (%2)").arg(std::move(words)).arg(number);
        }
        return {path + '.' + name, title.empty() ? words : Message::tr("%1, %2").arg(title).arg(words)};
    }

    std::string path;
    Message title;

private:
    std::map<std::string, int> m_taken;
};

bool hasSay(const auto& /*part*/, std::string_view /*id*/)
{
    return true;
}

bool hasSay(const UnitSet& set, std::string_view id)
{
    return id != "count" || set.pick != Pick::All;
}

bool hasSay(const Ability& ability, std::string_view id)
{
    return id != "range" || ability.on != Occasion::Use || ability.aim != Aiming::Self;
}

/// Lists the numbers of a holder, and sets one of them on the way.
class NumberWalk {
public:
    explicit NumberWalk(NumberHolder holder, std::optional<std::pair<int, int>> indexAndValue = {})
        : m_holder(std::move(holder)), m_setting(std::move(indexAndValue))
    {
    }

    /// It works on a copy of the holder, unless the scenario may be changed.
    template <typename Whole>
    void through(Whole& scenario)
    {
        PathStep root(m_holder.path, {});
        const auto visit = [&]<typename Part>(Part& part) {
            std::conditional_t<std::is_const_v<Part>, std::remove_const_t<Part>, Part&> own = part;
            walk(root, own);
        };
        switch (m_holder.kind) {
        case HolderKind::Card:
            m_idleFields = scenario.rules->idleCardFields(scenario.options);
            visit(scenario.cards.at(m_holder.index));
            break;
        case HolderKind::TileType: visit(scenario.tileTypes.at(m_holder.index)); break;
        case HolderKind::Deck: visit(scenario.decks.at(m_holder.index)); break;
        case HolderKind::Wave: visit(scenario.waves.at(m_holder.index)); break;
        case HolderKind::Trigger: visit(scenario.triggers.at(m_holder.index)); break;
        case HolderKind::Start: visit(scenario.pieces.at(m_holder.index)); break;
        case HolderKind::Rules:
            m_options = scenario.rules->options;
            visit(scenario.options);
            break;
        }
    }

    std::vector<NamedNumber> numbers;

private:
    void walk(PathStep& root, Card& card)
    {
        for (const CardField& field : fieldsOf(card)) {
            if (!field.holds<int>() || !field.usedBy(card.exactKind()))
                continue;
            int value = field.numberIn(card);
            NamedNumber& offered = offer(root, field, value);
            offered.isField = true;
            offered.isLeftOut = offered.isLeftOut || std::ranges::count(m_idleFields, field.id) > 0;
            field.set(card, std::int64_t{value});
        }
        effects(root, card.effects);
        abilities(root, card.abilities);
    }

    void walk(PathStep& root, TileType& type)
    {
        if (const TileBehaviour& usual = specOf(type.behavesAs).behaviour; !usual.blocksWalking) {
            const Parameter<TileType> moveCost{
                "moveCost",      {}, Message::tr("Move cost"), Message::tr("What a step onto it costs."), 1,
                limits::moveCost};
            offerOptional(root, moveCost, type.moveCost, usual.moveCost).isField = true;
        }
        abilities(root, type.abilities);
    }

    void walk(PathStep& root, Deck& deck)
    {
        for (DeckEntry& entry : deck.cards) {
            PathStep step = root.next(pathWordOf(entry.card), {});
            const Message title = Message::tr("Copies of “%1”").arg(entry.card);
            offer(step, Parameter<Deck>{"copies", {}, title, {}, 0, limits::deckCopies}, entry.copies);
        }
        if (m_setting)
            checkDeckSize(deck);
    }

    void walk(PathStep& root, Wave& wave)
    {
        using Key = Parameter<Wave>;
        offer(root, Key{"count", {}, Message::tr("Count")}.from(1), wave.count);
        offer(root, Key{"round", {}, Message::tr("In round")}.from(1), wave.round);
        offer(root, Key{"every", {}, Message::tr("Rounds between")}.from(1).optional(), wave.every);
        offer(root, Key{"until", {}, Message::tr("Until round")}.from(1).optional(), wave.until);
        offer(root, Key{"grows", {}, Message::tr("More each time")}.optional(), wave.grows);
    }

    void walk(PathStep& root, Trigger& trigger)
    {
        for (const Parameter<Trigger>& parameter : parametersOf(trigger))
            offerParameter(root, trigger, parameter);
        conditions(root, trigger.conditions);
        effects(root, trigger.effects);
    }

    void walk(PathStep& root, Piece& start)
    {
        offer(root, Parameter<Piece>{"rad", {}, Message::tr("Rad"), Message::tr("What the seat begins with.")},
              start.rad);
    }

    void walk(PathStep& root, Options& options)
    {
        for (const OptionSpec& option : m_options) {
            if (!option.isWorthVarying || !std::holds_alternative<std::int64_t>(option.defaultValue))
                continue;
            std::optional<int> value;
            offerOptional(root, Parameter<Options>{option.id, {}, option.title, option.help, option.min, option.max},
                          value, option.numberIn(options))
                .path = option.id;
            if (value)
                options[std::string(option.id)] = std::int64_t{*value};
        }
    }

    NamedNumber& offer(PathStep& step, const auto& parameter, int& value)
    {
        const auto index = static_cast<int>(numbers.size());
        if (m_setting && m_setting->first == index)
            value = m_setting->second;
        PathStep last = step.next(std::string(parameter.id), parameter.title, true);
        const bool isLeftOut = parameter.id == "times" ? value == 1
                                                       : value == 0 && (parameter.presence == Presence::Optional ||
                                                                        parameter.id == "collide");
        numbers.push_back({std::move(last.path), parameter.id, std::move(last.title), parameter.help, value,
                           parameter.min, parameter.max, parameter.minOffered, isLeftOut, m_holder, index, m_ability});
        return numbers.back();
    }

    NamedNumber& offerOptional(PathStep& step, const auto& parameter, std::optional<int>& value, int assumed)
    {
        int number = value.value_or(assumed);
        const bool isSet = m_setting && m_setting->first == std::ssize(numbers);
        NamedNumber& offered = offer(step, parameter, number);
        if (isSet)
            value = number;
        return offered;
    }

    void offerAmount(PathStep& step, Parameter<Effect> parameter, Amount& amount)
    {
        if (auto* number = std::get_if<int>(&amount)) {
            offer(step, parameter, *number);
        } else if (auto* roll = std::get_if<Roll>(&amount)) {
            parameter.id = "least";
            parameter.title = Message::tr("Lowest roll");
            offer(step, parameter, roll->least);
            parameter.id = "most";
            parameter.title = Message::tr("Highest roll");
            offer(step, parameter, roll->most);
        }
    }

    template <typename Part>
    void offerParameter(PathStep& step, Part& part, const Parameter<Part>& parameter)
    {
        if (!hasSay(part, parameter.id))
            return;
        parameter.visit(part, [&]<typename Value>(Value& value) {
            if constexpr (std::is_same_v<Value, int>) {
                offer(step, parameter, value);
            } else if constexpr (std::is_same_v<Value, std::optional<int>>) {
                // Only a count that is left out stands for a number.
                if (value || parameter.presence != Presence::Optional)
                    offerOptional(step, parameter, value, 1).isLeftOut = false;
            } else if constexpr (std::is_same_v<Value, Amount>) {
                offerAmount(step, parameter, value);
            }
        });
    }

    /// All at any depth, under one step.
    void parts(PathStep step, auto& whole)
    {
        forEachParameter(whole, [&](auto& part, const auto& parameter) { offerParameter(step, part, parameter); });
    }

    void conditions(PathStep& step, std::vector<Condition>& list)
    {
        for (Condition& condition : list)
            parts(step.next("if", findParameter(abilityParameters(), "if")->title), condition);
    }

    void effects(PathStep& step, std::vector<Effect>& list)
    {
        for (Effect& effect : list)
            parts(step.next(std::string(nameOf(effect.kind)), specOf(effect.kind).title), effect);
    }

    void abilities(PathStep& root, std::vector<Ability>& list)
    {
        for (Ability& ability : list) {
            ++m_ability;
            const std::string word = pathWordOf(ability.name);
            PathStep step = root.next(word.empty() ? std::string(nameOf(ability.on)) : word, {});
            for (const Parameter<Ability>& parameter : parametersOf(ability))
                offerParameter(step, ability, parameter);
            parts(step.next("watch", findParameter(abilityParameters(), "watch")->title), ability.watch);
            conditions(step, ability.conditions);
            effects(step, ability.effects);
        }
    }

    NumberHolder m_holder;
    std::span<const OptionSpec> m_options;
    std::vector<std::string_view> m_idleFields;
    std::optional<std::pair<int, int>> m_setting;
    int m_ability = -1;
};

/// How much of the path names the holder, with the dot; 0 if it names another.
std::size_t lengthNaming(const NumberHolder& holder, std::string_view path)
{
    const std::size_t dot = path.find('.');
    if (holder.kind == HolderKind::Rules || dot == std::string_view::npos)
        return 0;
    if (holder.kind > HolderKind::TileType)
        return spellingOfPath(path.substr(0, dot)) == spellingOfPath(holder.path) ? dot + 1 : 0;
    return sameIgnoringCase(path.substr(0, holder.path.size() + 1), holder.path + '.') ? holder.path.size() + 1 : 0;
}

/// An id may have dots of its own, so the longest that fits is meant. Letter case counts only between two such.
NumberHolder holderNamedBy(const Scenario& scenario, std::string_view path)
{
    const std::vector<NumberHolder> holders = holdersIn(scenario);
    if (path.find('.') == std::string_view::npos)
        return holders.back();
    const auto best = std::ranges::max_element(holders, {}, [&](const NumberHolder& holder) {
        return std::pair(lengthNaming(holder, path), path.starts_with(holder.path));
    });
    if (lengthNaming(*best, path) > 0)
        return *best;
    std::vector<std::string_view> names;
    for (const NumberHolder& holder : std::span(holders).first(holders.size() - 1))
        names.emplace_back(holder.path);
    const std::string_view typed = path.substr(0, path.find('.'));
    throw unknownName(Message::tr("the scenario has no card, tile type, deck, wave, trigger or seat “%1”").arg(typed),
                      typed, names);
}

} // namespace

std::vector<NumberHolder> holdersIn(const Scenario& scenario)
{
    std::vector<NumberHolder> holders;
    NameSet taken;
    // A holder gives way to an earlier one of its name.
    const auto add = [&](HolderKind kind, int index, std::string path, const char* suffix) {
        if (path.empty() || taken.contains(path))
            path = freeName(taken, path + suffix, "");
        holders.push_back({kind, index, *taken.insert(std::move(path)).first});
    };
    for (int index = 0; const Card& card : scenario.cards)
        add(HolderKind::Card, index++, card.id, "-card");
    for (int index = 0; const TileType& type : scenario.tileTypes)
        add(HolderKind::TileType, index++, type.id, "-tile");
    for (int index = 0; const Deck& deck : scenario.decks)
        add(HolderKind::Deck, index++, pathWordOf(deck.name), "-deck");
    for (int index = 0; index < std::ssize(scenario.waves); ++index)
        add(HolderKind::Wave, index, "wave" + std::to_string(index + 1), "-wave");
    for (int index = 0; index < std::ssize(scenario.triggers); ++index)
        add(HolderKind::Trigger, index, "trigger" + std::to_string(index + 1), "-trigger");
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        if (piece.kind == PieceKind::Start && scenario.rules->reads(piece.kind, PieceField::Rad))
            add(HolderKind::Start, index, "seat" + std::to_string(piece.seat), "-start");
    }
    holders.push_back({HolderKind::Rules});
    return holders;
}

std::vector<NamedNumber> numbersOf(const Scenario& scenario, const NumberHolder& holder)
{
    NumberWalk walk(holder);
    walk.through(scenario);
    return std::move(walk.numbers);
}

NamedNumber numberAt(const Scenario& scenario, std::string_view path)
{
    const NumberHolder holder = holderNamedBy(scenario, path);
    const std::string_view typed = path.substr(lengthNaming(holder, path));
    const auto firstStepOf = [](std::string_view rest) { return spellingOfPath(rest.substr(0, rest.find('.'))); };
    const std::vector<NamedNumber> numbers = numbersOf(scenario, holder);
    std::vector<std::string_view> all;
    std::vector<std::string_view> ofThatAbility;
    for (const NamedNumber& number : numbers) {
        const std::string_view rest =
            all.emplace_back(std::string_view(number.path).substr(lengthNaming(holder, number.path)));
        if (spellingOfPath(rest) == spellingOfPath(typed))
            return number;
        if (firstStepOf(rest) == firstStepOf(typed))
            ofThatAbility.push_back(rest);
    }
    Message cause = Message::tr("“%1” has no number “%2”").arg(titleOf(scenario, holder)).arg(typed);
    // Those all begin alike, so the nearest would say little.
    if (!ofThatAbility.empty())
        throw Error(Message::tr("%1; there are %2").arg(std::move(cause)).arg(joined(ofThatAbility)));
    throw unknownName(std::move(cause), typed, all);
}

void setNumber(Scenario& scenario, const NamedNumber& number, int value)
{
    NumberWalk(number.holder, std::pair(number.index, value)).through(scenario);
}

Message titleOf(const Scenario& scenario, const NumberHolder& holder)
{
    switch (holder.kind) {
    case HolderKind::Card: return Message::verbatim(scenario.cards[holder.index].title());
    case HolderKind::TileType: return Message::verbatim(scenario.tileTypes[holder.index].title());
    case HolderKind::Deck: return Message::verbatim(scenario.decks[holder.index].name);
    case HolderKind::Wave: return Message::tr("Wave %1").arg(holder.index + 1);
    case HolderKind::Trigger: return Message::tr("Trigger %1").arg(holder.index + 1);
    case HolderKind::Start: return Message::tr("Seat %1").arg(scenario.pieces[holder.index].seat);
    case HolderKind::Rules: break;
    }
    return scenario.rules->title;
}

const Ability* abilityOf(const Scenario& scenario, const NamedNumber& number)
{
    if (number.ability < 0)
        return nullptr;
    const int index = number.holder.index;
    return &(number.holder.kind == HolderKind::Card ? scenario.cards[index].abilities
                                                    : scenario.tileTypes[index].abilities)
                .at(number.ability);
}

} // namespace hexwright
