#include "formats/tabletop/table_rules.h"

#include "formats/print/sheet_text.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

/// A notecard does not scroll.
constexpr qsizetype lettersOnANote = 450;
constexpr qsizetype mostNotes = 200;

QStringList linesOf(const RuleSection& section)
{
    QStringList lines;
    for (int number = 0; const RuleEntry& entry : section.entries)
        lines << (leadOf(entry, section.numbered ? ++number : 0) + u' ' + translated(entry.text)).trimmed();
    return lines;
}

/// Broken between lines where it can be, and else between words.
QStringList notesOf(const QString& text)
{
    QStringList notes;
    for (QStringView left = text; !left.isEmpty() && notes.size() <= mostNotes;) {
        const QStringView most = left.left(lettersOnANote);
        qsizetype length = left.size() <= lettersOnANote ? left.size() : most.lastIndexOf(u'\n');
        if (length <= 0)
            length = most.lastIndexOf(u' ');
        if (length <= 0)
            length = most.size() - (most.back().isHighSurrogate() ? 1 : 0);
        notes << left.left(length).toString();
        left = left.mid(length).trimmed();
    }
    return notes;
}

/// Its pages are the states of one notecard.
void addNotecard(SavedObject& saved, const QList<std::pair<QString, QString>>& pages, const TablePlace& place)
{
    QJsonObject first;
    QJsonObject others;
    for (int number = 1; const auto& [title, text] : pages) {
        QJsonObject note = saved.object(
            "Notecard", QStringLiteral("%1 (%2/%3)").arg(title, QString::number(number), QString::number(pages.size())),
            place);
        note["Description"] = saved.plain(text);
        if (number == 1)
            first = note;
        else
            others[QString::number(number)] = note;
        ++number;
    }
    if (!others.isEmpty())
        first["States"] = others;
    saved.add(first);
}

} // namespace

void addRulesAndDice(SavedObject& saved, const Scenario& scenario, double x, Notices& notices)
{
    const SheetText sheet(scenario);
    QList<std::pair<QString, QString>> pages;
    QStringList whole;
    for (const RuleSection& section : sheet.sections) {
        const QString title = translated(section.title);
        const QString text = linesOf(section).join(u'\n');
        whole << title.toUpper() + u'\n' + text;
        for (const QString& note : notesOf(text))
            pages.append({title, note});
    }
    if (pages.size() > mostNotes) {
        pages.resize(mostNotes);
        notices.push_back(
            {Message::tr("the notecard stops after %1 pages, and the rest is only in the notebook").arg(mostNotes)});
    }
    if (!pages.isEmpty()) {
        saved.addNotebookTab(translated(Message::tr("Rules")), whole.join("\n\n"));
        addNotecard(saved, pages, {x + 4, 5});
    }
    if (sheet.rounds > 0) {
        QJsonObject counter = saved.object("Counter", translated(Message::tr("Round")), {x + 2, 1});
        counter["Counter"] = QJsonObject{{"value", 1}};
        saved.add(counter);
    }
    for (int index = 0; const int sides : sheet.dice)
        saved.add(saved.object(QStringLiteral("Die_%1").arg(sides), {}, {x + 1 + 1.5 * index++, -2, 1}));
}

} // namespace hexwright
