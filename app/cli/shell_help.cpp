#include "cli/shell_help.h"

#include "qtbase/text.h"

#include <QStringList>

namespace hexwright::cli {
namespace {

bool isOption(const CliParameter& parameter)
{
    return parameter.names.starts_with('-');
}

QStringList spellingsOf(const CliParameter& parameter)
{
    return qstring(parameter.names).split(u',');
}

/// Text that troff takes for neither a request nor an escape.
QString roff(QString text)
{
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', u' ');
}

/// Inside single quotes, and there inside the brackets of a zsh specification.
QString zshText(const Message& help)
{
    return translated(help).replace(u'\\', "\\\\").replace(u']', "\\]").replace(u'\'', "'\\''");
}

} // namespace

Message programSummary()
{
    return Message::tr("Keeps, checks and plays the scenarios of a hex tabletop game.");
}

Message exitStatusHelp()
{
    return Message::tr(
        "Exit status: 0 done; 1 a check found an error, a target was missed, or a replay diverged; 2 bad "
        "usage or input, with nothing written; 130 stopped early.");
}

QString manPage(std::span<const Command> commands)
{
    QStringList lines{".TH HEXWRIGHT 1 \"\" Hexwright",
                      ".SH NAME",
                      "hexwright \\- keep, check and play hex-map scenarios",
                      ".SH SYNOPSIS",
                      ".B hexwright",
                      ".IR COMMAND \" [\" OPTIONS ]",
                      ".SH DESCRIPTION",
                      roff(translated(programSummary())),
                      roff(translated(exitStatusHelp())),
                      ".SH COMMANDS"};
    for (const Command& command : commands) {
        lines << ".SS " + qstring(command.name) << roff(sentence(command.help));
        for (const CliParameter& parameter : command.parameters) {
            lines << ".TP"
                  << "\\fB" + roff(spellingsOf(parameter).join(", ")) + "\\fI " + roff(qstring(parameter.valueName)) +
                         "\\fR"
                  << roff(translated(parameter.help));
        }
        lines << ".PP"
              << roff(translated(Message::tr("Example: hexwright %1 %2").arg(command.name).arg(command.example)));
    }
    lines << ".SH SEE ALSO" << ".BR hexwright\\-editor (1),"
          << "whose F1 opens the whole manual.";
    return lines.join(u'\n');
}

QString bashCompletion(std::span<const Command> commands)
{
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        QStringList options{"--help"};
        for (const CliParameter& parameter : command.parameters) {
            if (isOption(parameter))
                options += spellingsOf(parameter);
        }
        names += qstring(command.name);
        cases += QStringLiteral("        %1) words='%2' ;;\n").arg(names.last(), options.join(u' '));
    }
    return QStringLiteral(R"sh(_hexwright() {
    local word=${COMP_WORDS[COMP_CWORD]} words=
    if ((COMP_CWORD == 1)); then
        words='%1 --help --version'
    elif [[ $word == -* ]]; then
        case ${COMP_WORDS[1]} in
%2        esac
    fi
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _hexwright hexwright)sh")
        .arg(names.join(u' '), cases);
}

QString zshCompletion(std::span<const Command> commands)
{
    QStringList lines{"#compdef hexwright", "if ((CURRENT == 2)); then", "    _values command \\"};
    for (const Command& command : commands)
        lines << QStringLiteral("        '%1[%2]' \\").arg(qstring(command.name), zshText(command.help));
    lines << "" << "    return" << "fi" << "case $words[2] in";
    for (const Command& command : commands) {
        lines << QStringLiteral("%1) _arguments \\").arg(qstring(command.name));
        for (const CliParameter& parameter : command.parameters) {
            for (const QString& name : isOption(parameter) ? spellingsOf(parameter) : QStringList()) {
                const QString value = parameter.count == CliParameter::Flag ? "" : ":value:_files";
                lines << QStringLiteral("    '*%1[%2]%3' \\").arg(name, zshText(parameter.help), value);
            }
        }
        lines << "    '*:file:_files' ;;";
    }
    lines << "esac";
    return lines.join(u'\n');
}

} // namespace hexwright::cli
