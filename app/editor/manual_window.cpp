#include "manual_window.h"

#include "files/files.h"
#include "qtbase/text.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace hexwright {
namespace {

QUrl pageUrl(const QString& file)
{
    return {"qrc:/manual/" + file};
}

QString pageText(const QUrl& page)
{
    return QString::fromUtf8(readFile(u':' + page.path()));
}

QUrl pageOf(const QListWidgetItem& item)
{
    return item.data(Qt::UserRole).toUrl();
}

} // namespace

ManualWindow::ManualWindow()
{
    setWindowTitle(translated(Message::tr("Hexwright Manual")));
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(1090, 720);
    m_search->setPlaceholderText(translated(Message::tr("Search the manual")));
    m_search->setClearButtonEnabled(true);
    m_pages->setFixedWidth(230);
    m_pages->setSpacing(1);
    auto* back = new QToolButton;
    back->setArrowType(Qt::LeftArrow);
    back->setToolTip(translated(Message::tr("The page before")));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->addWidget(back, 0, 0);
    layout->addWidget(m_search, 0, 1);
    layout->addWidget(m_pages, 1, 0, 1, 2);
    layout->addWidget(m_page, 0, 2, 2, 1);
    layout->setColumnStretch(2, 1);

    connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::markCurrentPage);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_page->find(m_search->text()))
            search(m_search->text());
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item == nullptr)
            return;
        m_page->setSource(pageOf(*item));
        m_page->find(m_search->text());
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { close(); });
    listPages();
    m_pages->setCurrentRow(0);
}

void ManualWindow::present()
{
    show();
    raise();
    activateWindow();
}

void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& file) {
        (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, pageUrl(file));
    };
    add(QStringLiteral("Hexwright"), QStringLiteral("README.md"));
    const QRegularExpression tableRow(QStringLiteral(R"(^\| \[(.+?)\]\((.+?\.md)\))"),
                                      QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& row : tableRow.globalMatch(pageText(pageUrl(QStringLiteral("README.md")))))
        add(row.captured(1), row.captured(2));
}

void ManualWindow::search(const QString& words)
{
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* item = m_pages->item(row);
        item->setHidden(!pageText(pageOf(*item)).contains(words, Qt::CaseInsensitive));
        if (first == nullptr && !item->isHidden())
            first = item;
    }
    if (first != nullptr && (m_pages->currentItem() == nullptr || m_pages->currentItem()->isHidden()))
        m_pages->setCurrentItem(first);
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(words);
}

void ManualWindow::markCurrentPage(const QUrl& page)
{
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (pageOf(*m_pages->item(row)).path() == page.path())
            m_pages->setCurrentRow(row);
    }
}

} // namespace hexwright
