#include "manual_page.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace hexwright {
namespace {

constexpr int widestPicture = 760;

void typesetTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(palette.mid());
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

/// Qt colours them for the system's theme, which need not be the editor's.
void colourLinks(const QTextBlock& block, const QPalette& palette)
{
    QTextCharFormat link;
    link.setForeground(palette.link());
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (range.format.anchorHref().isEmpty())
            continue;
        QTextCursor words(block);
        words.setPosition(block.position() + range.start);
        words.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        words.mergeCharFormat(link);
    }
}

void typesetBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(18);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({ManualPage::anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    cursor.setBlockFormat(format);
    colourLinks(block, palette);
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent)
{
    setOpenExternalLinks(true);
    document()->setDocumentMargin(20);
}

QString ManualPage::anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(QStringLiteral("[^\\w -]"), QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(source().resolved(name), type);
    typeset();
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    QVariant bytes = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource || bytes.isNull())
        return bytes;
    const QImage picture = QImage::fromData(bytes.toByteArray());
    QImage fitted = picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * devicePixelRatio()),
                                          Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    return fitted;
}

void ManualPage::typeset()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typesetBlock(block, palette());
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, palette());
    }
    edit.endEditBlock();
}

} // namespace hexwright
