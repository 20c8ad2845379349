#include "cli/game_options.h"

#include "base/typed_numbers.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "sim/playback.h"

#include <QStringList>

#include <limits>

namespace hexwright::cli {

std::uint64_t seedFrom(const Arguments& arguments)
{
    return arguments.number(seedOption, std::numeric_limits<std::uint64_t>::max()).value_or(1);
}

double secondsFrom(const Arguments& arguments, const CliParameter& parameter, double usual)
{
    if (!arguments.has(parameter))
        return usual;
    const double seconds = typedDecimal(arguments.text(parameter), TypedUnit::Seconds).value_or(0);
    if (!(seconds > 0 && seconds <= limits::number))
        throw Error(Message::tr("“%1” is not a number of seconds above 0").arg(arguments.text(parameter)),
                    Message::verbatim(parameter.names));
    return seconds;
}

std::vector<std::string> botsFrom(const Arguments& arguments)
{
    std::vector<std::string> bots = listFrom(arguments, botsOption);
    for (std::string& bot : bots) {
        std::ranges::transform(bot, bot.begin(), lowered);
        if (bot == personPlayer)
            throw Error(Message::tr("a person can play only in the editor"), Message::verbatim(botsOption.names));
    }
    return bots;
}

std::vector<std::string> listFrom(const Arguments& arguments, const CliParameter& parameter)
{
    std::vector<std::string> words;
    for (const std::string& value : arguments.all(parameter)) {
        for (const QString& word : qstring(value).split(','))
            words.push_back(word.trimmed().toStdString());
    }
    return words;
}

} // namespace hexwright::cli
